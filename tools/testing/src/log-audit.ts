// Reads a log as text, as a player does, and checks it against the dice that were really rolled.
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { transcriptOf } from '@encounter-lab/lab/text/transcript.ts'
import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { provideTactics, runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { scatter } from '@encounter-lab/rules-5e/systems/scatter.ts'
import { InjectedRng, sum } from '@encounter-lab/tabletop/dice.ts'
import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import { isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'
import seedrandom from 'seedrandom'

const DICE = /(\d*)d(\d+) \[([^\]]*)\]/g
const PARENTHESES = / \([^()]*\)/g
const SUM = /(−?\d+(?: [+−] \d+)*) = (−?\d+)/g

const numberOf = (text = ''): number => Number(text.replace('−', '-').replace(' ', ''))

function assertThat(condition: boolean, message: string): void {
  if (!condition) throw new Error(message)
}

/** Each die that a line shows for the first time, as the range of the generator's numbers that give it. */
function diceIn(line: string): (readonly [number, number])[] {
  const fresh = line.replace(
    /\d+d\d+ \[[^\]]*\](?: [+−] \d+)?(?: \(no less than 0\))? \((?:[^()]*; )?same roll\)/g,
    '',
  )
  return [...fresh.matchAll(DICE)].flatMap(([, , sides, faces = '']) =>
    [...faces.matchAll(/(?:^|, |rerolled to )(\d+)/g)].map(
      ([, face]) => [(Number(face) - 1) / Number(sides), Number(face) / Number(sides)] as const,
    ),
  )
}

/** The lines show each number that the generator gave, once, and no other die. */
function checkDice(lines: readonly string[], rolled: readonly number[]): void {
  const left = rolled.toSorted((one, other) => one - other)
  for (const [from, to] of lines.flatMap(diceIn).sort(([, one], [, other]) => one - other)) {
    const at = left.findIndex((number) => number >= from && number < to)
    assertThat(at >= 0, `A die was never rolled:\n${lines.join('\n')}`)
    left.splice(at, 1)
  }
  assertThat(left.length === 0, `${left.length} dice are not shown:\n${lines.join('\n')}`)
}

/** The line with a number in place of each roll. */
function evaluated(line: string): string {
  const roll = new RegExp(`${DICE.source}(?: keeps (\\d+))?`, 'g')
  return line.replace(roll, (_, count, _sides, list: string, kept) => {
    const faces = list.split(', ').map((face) => Number(face.split(' ').at(-1)))
    assertThat(!!kept || faces.length === Number(count || 1), `The dice are miscounted: ${line}`)
    const best = /\bdisadvantage \(/.test(line) ? Math.min(...faces) : Math.max(...faces)
    assertThat(!kept || Number(kept) === best, `The wrong die is kept: ${line}`)
    return kept ?? `${sum(faces)}`
  })
}

/**
 * Whether words such as "halved" or "doubled" explain the change from one amount of damage to the
 * other.
 */
function isValidAdjustment(words: string, from: number, to: number, isLater: boolean): boolean {
  const halvings = words.split('halved').length - 1
  // What one type of a blow has left over goes to the next.
  if (halvings > 0)
    return (
      to === Math.floor(from / 2 ** halvings) || (isLater && to === Math.ceil(from / 2 ** halvings))
    )
  if (words.startsWith('doubled')) return to === 2 * from
  return words === 'reduced' ? to < from : to === 0
}

function amountOf(damagePart: string, line: string, isLater: boolean): number[] {
  const [, first, changes = ''] =
    /(?:^|= )(\d+) [a-z]+((?:, [a-z ]+ to \d+)*)$/.exec(damagePart) ?? []
  let amount = Number(first)
  for (const [, words = '', to] of changes.matchAll(/, ([a-z ]+) to (\d+)/g)) {
    assertThat(
      isValidAdjustment(words, amount, Number(to), isLater),
      `"${words}" is wrong: ${line}`,
    )
    amount = Number(to)
  }
  return first ? [amount] : []
}

/** Returns how many sums the line has. */
function checkSums(line: string): number {
  let bare = evaluated(line)
  while (bare.search(PARENTHESES) >= 0) bare = bare.replace(PARENTHESES, '')
  const sums = [...bare.matchAll(SUM)]
  assertThat(sums.length === line.split(' = ').length - 1, `A sum can't be read: ${line}`)
  for (const [, terms = '', total] of sums)
    assertThat(
      sum(terms.split(/ (?=[+−])/).map(numberOf)) === numberOf(total),
      `A sum is wrong: ${line}`,
    )
  const [headline = '', ...details] = bare.split(' · ')
  const taken = / takes (\d+) from /.exec(headline)
  if (taken) {
    const amounts = details.flatMap((damagePart, at) => amountOf(damagePart, line, at > 0))
    assertThat(sum(amounts) === Number(taken[1]), `The damage does not add up: ${line}`)
  }
  const test = / (passes|fails) the .* = (−?\d+) against DC ([\d.]+)/.exec(bare)
  if (test)
    assertThat(
      numberOf(test[2]) >= Number(test[3]) === (test[1] === 'passes'),
      `The verdict is wrong: ${line}`,
    )
  return sums.length
}

/** The die that would break a tie in initiative has a million sides, so the text says only who won. */
function rollOffOf(entry: LogEntry): string[] {
  const { sides, die } = (entry.kind === 'initiative' && entry.tiebreak) || {}
  return sides ? [`d${sides} [${die}]`] : []
}

function recordingWorld(setup: Setup, seed: number, rolled: number[]): World {
  const world = prepareFight(setup, { log: true })
  const random = seedrandom.alea(`${seed}`)
  world.add(InjectedRng(() => rolled[rolled.push(random()) - 1] as number))
  return world
}

interface Audit {
  readonly world: World
  readonly lines: string[]
  dice: number
  sums: number
}

/** Plays a fight, and throws at the first step whose lines hide a die, invent one or add up wrongly. */
export function auditFight(setup: Setup, seed: number, tactic?: Tactic): Audit {
  const placementRolls: number[] = []
  scatter(fightOf(recordingWorld(setup, seed, placementRolls)))
  const rolled: number[] = []
  const world = recordingWorld(setup, seed, rolled)
  if (tactic) provideTactics(world, { smart: tactic })
  const audit: Audit = { world, lines: [], dice: 0, sums: 0 }
  let seen = 0
  const check = (): void => {
    const entries = allEntries(world.get(CombatLog)).slice(seen)
    const lines = transcriptOf(entries)
    seen += entries.length
    audit.lines.push(...lines)
    audit.dice += rolled.length
    audit.sums += sum(lines.map(checkSums))
    checkDice([...lines, ...entries.flatMap(rollOffOf)], rolled.splice(0))
  }
  startFight(world, seed)
  rolled.splice(0, placementRolls.length)
  for (check(); isOngoing(world); check()) runStep(world)
  return audit
}
