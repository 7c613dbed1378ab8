import { readEntry } from '@encounter-lab/importers/stat-block/entry.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { findNamed } from '@encounter-lab/lab/files/input-error.ts'
import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import {
  type Choice,
  choiceToUse,
  PASS,
  type Question,
  turnQuestion,
} from '@encounter-lab/rules-5e/queries/question.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CONDITION,
  CONDITIONS,
  type Condition,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { provideTactics, runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { type Fight, fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter, isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import type { World } from 'ecs-schedule'
import { LoadedDice, logOf } from './loaded-dice.ts'

export function allScores(value: number): Record<Score, number> {
  return Object.fromEntries(SCORES.map((score) => [score, value])) as Record<Score, number>
}

/** An action from a stat block's words, where "§" is its owner. */
export function action(title: string, text: string, cost: Ability['cost'] = 'action'): Ability {
  const ability = readEntry({ cost, title, text }, { names: [], formSpeeds: {} }, 'it')
  if (ability.missing) throw new Error(ability.missing.join(' '))
  return ability
}

/** Plain in every way, so that a test names only what it is about. */
export const DUMMY: Sheet = {
  name: 'Dummy',
  size: 'medium',
  types: ['humanoid'],
  cr: 0,
  xp: 0,
  proficiency: 2,
  ac: 10,
  hp: 100,
  initiative: 0,
  speeds: { walk: 30 },
  scores: allScores(10),
  saves: allScores(0),
  abilities: [
    action('Sword', 'Melee Attack Roll: +4, reach 5 feet. Hit: 1d8 + 3 Slashing damage.'),
    action('Bow', 'Ranged Attack Roll: +4, range 80/320 feet. Hit: 1d6 Piercing damage.'),
  ],
}

/** A monster's name, or the fields of an encounter file's combatant, with changes to the dummy. */
type CreatureSpec = string | { readonly sheet?: Partial<Sheet>; readonly [field: string]: unknown }

/**
 * A fight on a drawn map, in which each letter is a creature's top-left square and its name.
 * Capitals are the party. They act in the order of `creatures`, and do only what the test says,
 * but take every reaction. Dice show 1 unless they are loaded.
 */
export class Arena {
  readonly world: World
  readonly dice = new LoadedDice()
  /** A queue of destinations for the moves that abilities grant. */
  readonly moves: Point[] = []
  /** A queue of legendary and lair actions. */
  readonly legendary: Choice[] = []
  /** Reactions that nobody takes, by a part of their names. */
  readonly declined: string[] = []
  private queued: Choice | undefined
  private tactic: Tactic | undefined

  constructor(
    drawing: string,
    creatures: Readonly<Record<string, CreatureSpec>> = {},
    map: object = {},
  ) {
    const rows = drawing.trim().split(/\s+/)
    const letters = [...new Set([...Object.keys(creatures), ...(drawing.match(/[a-z]/gi) ?? [])])]
    const entrants = letters.map((name) => {
      const spec = creatures[name] ?? {}
      const { sheet, ...fields } = typeof spec === 'string' ? { monster: spec, sheet: {} } : spec
      const y = rows.findIndex((row) => row.includes(name))
      const kind =
        'class' in fields || 'classes' in fields ? { species: 'Elf', feats: [] } : { monster: name }
      const listed = { name, ...kind, at: [rows[y]?.indexOf(name), y], ...fields }
      return { listed, sheet: { ...DUMMY, ...sheet, name } }
    })
    const side = (pattern: RegExp): object[] =>
      entrants.map(({ listed }) => listed).filter(({ name }) => pattern.test(name))
    const { setup } = encounterOf({
      map: { rows: rows.map((row) => row.replace(/[a-z]/gi, '.')), ...map },
      party: side(/[A-Z]/),
      foes: side(/[a-z]/),
      creatures: entrants.map(({ sheet }) => sheet),
    })
    this.world = prepareFight(setup, { log: true })
    provideTactics(this.world, { smart: (question) => this.answer(question) })
    startFight(this.world, 1)
    for (const [at, name] of letters.entries())
      this.get(name).entity.write(Initiative, 'total', 100 - at)
    this.world.write(Encounter, 'active', this.get(letters[0] ?? '').entity)
    this.world.add(InjectedRng(this.dice.roll))
  }

  get fight(): Fight {
    return fightOf(this.world)
  }

  get(name: string): Combatant {
    return (
      this.fight.creatures.find((one) => one.name === name) ??
      findNamed(this.fight.creatures, name, 'creature', '')
    )
  }

  conditions(name: string): Condition[] {
    return CONDITIONS.filter((condition) => this.get(name).is(CONDITION[condition]))
  }

  /** The uses that are left of a resource. */
  left(name: string, resource: string): number | undefined {
    const { compiled, pools } = this.get(name)
    return pools[compiled.pools.findIndex((pool) => pool.name === resource)]?.left
  }

  effects(name: string): string[] {
    return this.get(name).effects.map(({ kind }) => kind.name)
  }

  log(kind?: LogEntry['kind']): string[] {
    return logOf(this.world, kind)
  }

  /** Queues the results of the next d20s. */
  roll(...faces: number[]): this {
    this.dice.next(20, ...faces)
    return this
  }

  /** Queues the results of the next dice with this many sides. */
  show(sides: number, ...faces: number[]): this {
    this.dice.next(sides, ...faces)
    return this
  }

  /** Lets turns pass until this creature is to choose. */
  turnOf(name: string): this {
    return this.runUntil(({ active, turn }) => active.name === name && turn.stage === 'acting')
  }

  /** Ends the turn under way, and starts no other. */
  endTurn(): this {
    return this.runUntil(({ turn }) => turn.stage === 'starting')
  }

  /** Lets a creature's coming turn go by. */
  wait(name: string): this {
    return this.turnOf(name).endTurn()
  }

  choice(name: string, ability: string, target?: string | Point): Choice {
    const power = findNamed(this.get(name).compiled.powers, ability, 'ability', name)
    return typeof target === 'string'
      ? choiceToUse(power, this.get(target).index)
      : choiceToUse(power, undefined, target)
  }

  /** Why the creature could not choose this on its turn. */
  refusal(name: string, choice: Choice): string | undefined {
    return whyIllegal(turnQuestion(this.turnOf(name).get(name)), choice)
  }

  choose(name: string, choice: Choice): this {
    this.turnOf(name).queued = choice
    runStep(this.world)
    return this
  }

  use(name: string, ability: string, target?: string | Point): this {
    return this.choose(name, this.choice(name, ability, target))
  }

  move(name: string, x: number, y: number, z = 0): this {
    return this.choose(name, { kind: 'move', to: { x, y, z } })
  }

  /** Leaves the creature's coming turn to a tactic. Returns the events of that turn. */
  play(name: string, tactic: Tactic): LogEntry[] {
    const entries = (): readonly LogEntry[] => allEntries(this.world.getOrThrow(CombatLog))
    this.turnOf(name).tactic = tactic
    const before = entries().length
    this.endTurn().tactic = undefined
    return entries().slice(before)
  }

  private answer(question: Question): Choice {
    if (this.tactic && question.actor === this.fight.active) return this.tactic(question)
    const to = question.kind === 'move' && this.moves.shift()
    if (to) return { kind: 'move', to }
    if (question.kind === 'legendary' || question.kind === 'lair')
      return this.legendary.shift() ?? PASS
    const powers = question.powers.filter(
      ({ name }) => !this.declined.some((part) => name.includes(part)),
    )
    if (question.kind !== 'turn')
      return powers.length < question.powers.length && !powers[0]
        ? PASS
        : reckless({ ...question, powers })
    const choice = this.queued ?? PASS
    this.queued = undefined
    return choice
  }

  private runUntil(isThere: (fight: Fight) => boolean): this {
    while (isOngoing(this.world) && !isThere(this.fight)) runStep(this.world)
    return this
  }
}
