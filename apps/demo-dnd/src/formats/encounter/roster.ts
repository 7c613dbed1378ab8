import { DEFAULT_TACTIC } from '../../ai/fifth/tactics.ts'
import { BESTIARY } from '../../content/bestiary.ts'
import { withSpells } from '../../content/spells/innate.ts'
import type { Side } from '../../rules/creature.ts'
import type { Setup } from '../../rules/fifth/setup.ts'
import { type Arrival, type Entrant, MOST_COMBATANTS } from '../../rules/fifth/setup.ts'
import { conditionEffect } from '../../rules/fifth/standard.ts'
import { Kit } from '../../rules/fifth/state/kit.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { allSteps } from '../../rules/fifth/vocabulary/walk.ts'
import { findNamed, keyOf, quoted, refuse } from '../refusal.ts'
import { withDamageScaled } from './damage-scale.ts'
import { abilityOfExtra } from './extras.ts'
import { heroOf } from './heroes.ts'
import { notesOf } from './notes.ts'
import { COMBATANT_LIMIT, type EncounterFile, HERO_KEYS, type Listed } from './schema.ts'

/** One combatant, with the entry of the file that it comes from. */
interface Member {
  readonly where: string
  readonly side: Side
  readonly listed: Listed
  readonly sheet: Sheet
  name: string
}

export interface Roster {
  readonly sheets: readonly Sheet[]
  readonly summons: Setup['summons']
  readonly entrants: readonly Entrant[]
  /** For each entrant, its place in the file. */
  readonly places: readonly string[]
  /** Those of all the combatants, each with its name. */
  readonly notes: readonly string[]
}

function baseOf(listed: Listed, known: readonly Sheet[], where: string): Sheet {
  if ((listed.monster === undefined) === (listed.class === undefined))
    refuse(where, 'Give either a "class" and a "level", or a "monster".')
  if (listed.monster === undefined) return heroOf(listed, where)
  const stray = HERO_KEYS.find((key) => listed[key] !== undefined)
  if (stray)
    refuse(`${where}.${stray}`, 'This is for heroes. A monster takes "overrides" and "extras".')
  return findNamed(known, listed.monster, 'monster', `${where}.monster`)
}

export function sheetOf(listed: Listed, known: readonly Sheet[], where: string): Sheet {
  const { overrides, extras = [], damageScale } = listed
  const plain = baseOf(listed, known, where)
  const added = extras.map((given, at) => abilityOfExtra(given, `${where}.extras[${at}]`))
  const whole = withSpells({ ...plain, abilities: [...plain.abilities, ...added] })
  const base = damageScale === undefined ? whole : withDamageScaled(whole, damageScale)
  if (!overrides) return base
  const { speeds, scores, saves, skills, senses } = overrides
  return {
    ...base,
    ...overrides,
    speeds: { ...base.speeds, ...speeds },
    scores: { ...base.scores, ...scores },
    saves: { ...base.saves, ...saves },
    skills: { ...base.skills, ...skills },
    senses: { ...base.senses, ...senses },
  }
}

/** Numbers those that share a name, so that each has its own. */
function numberTwins(members: readonly Member[]): void {
  const given = members.map(({ name }) => keyOf(name))
  const taken = new Set(given)
  for (const [at, member] of members.entries()) {
    if (given.indexOf(given[at] ?? '') === given.lastIndexOf(given[at] ?? '')) continue
    let number = 1
    while (taken.has(keyOf(`${member.name} ${number}`))) number++
    member.name = `${member.name} ${number}`
    taken.add(keyOf(member.name))
  }
}

function arrivalOf(member: Member, members: readonly Member[]): Arrival | undefined {
  const { round, whenBloodied, whenDown } = member.listed.arrives ?? {}
  const cue = whenBloodied ?? whenDown
  if (cue === undefined) return round === undefined ? undefined : { round }
  const where = `${member.where}.arrives`
  const watched = findNamed(members, cue, 'combatant', where)
  if (watched === member) refuse(where, `${member.name} can’t wait for itself.`)
  return { entrant: members.indexOf(watched), is: whenBloodied ? 'bloodied' : 'down' }
}

function spentOf({ listed, sheet, where }: Member): Record<string, number> {
  if (!listed.spent) return {}
  const pools = new Kit(sheet, []).pools.filter(({ perTurn }) => !perTurn)
  const spent = Object.entries(listed.spent)
  return Object.fromEntries(
    spent.map(([name, count]) => [
      findNamed(pools, name, 'limited resource', `${where}.spent`).name,
      count,
    ]),
  )
}

/** Only what leaves something lasting can be running. */
export function lastingPowersOf({ turnPowers }: Kit): Power[] {
  return turnPowers.filter(({ opening, steps, target }) => {
    const isPlaced = target?.aim === 'area' && target.shape?.form !== 'emanation'
    return (
      !isPlaced &&
      [...opening, ...steps].some((step) => step.do === 'effect' || step.do === 'temporaryHp')
    )
  })
}

/** Each goes by its own name, and by its spell's. */
export function lastingChoicesOf(kit: Kit): { name: string; power: string }[] {
  return lastingPowersOf(kit).flatMap(({ name, spell }) => [
    { name, power: name },
    ...(spell ? [{ name: spell.name, power: name }] : []),
  ])
}

function runningOf({ listed, sheet, where }: Member): string[] {
  if (!listed.running) return [...(sheet.running ?? [])]
  const choices = lastingChoicesOf(new Kit(sheet, []))
  return listed.running.map(
    (name, at) =>
      findNamed(choices, name, 'lasting spell or feature', `${where}.running[${at}]`).power,
  )
}

function checkState({ listed, sheet, where }: Member): void {
  const {
    hp = sheet.hp,
    deathSaves = !!listed.class,
    feetUp,
    at,
    count = 1,
    conditions = [],
  } = listed
  if (hp > sheet.hp)
    refuse(
      `${where}.hp`,
      `This is over its maximum of ${sheet.hp}. To raise that, give "overrides": { "hp": ${hp} }.`,
    )
  if (hp === 0 && !deathSaves)
    refuse(`${where}.hp`, 'Only a creature with "deathSaves" can start at 0 hit points.')
  if (feetUp && !sheet.speeds.fly) refuse(`${where}.feetUp`, `${sheet.name} can’t fly.`)
  if (at && count > 1)
    refuse(
      `${where}.at`,
      `${count} creatures would overlap there. List them one by one, or leave out "at".`,
    )
  const immunity = conditions.find((condition) => sheet.conditionImmune?.includes(condition))
  if (immunity) refuse(`${where}.conditions`, `${sheet.name} is immune to ${quoted(immunity)}.`)
}

/** Adds whatever the sheets can summon. Returns where each is, by the name that they call it. */
function addSummons(sheets: Sheet[], known: readonly Sheet[]): Record<string, number> {
  const summons = new Map<string, number>()
  for (const { name, abilities } of sheets) {
    for (const step of abilities.flatMap(allSteps)) {
      if (step.do !== 'summon' || summons.has(step.creature)) continue
      const sheet = step.sheet ?? findNamed(known, step.creature, 'monster', `creatures (${name})`)
      summons.set(step.creature, sheets.push(withSpells(sheet)) - 1)
    }
  }
  return Object.fromEntries(summons)
}

export function rosterOf(file: EncounterFile): Roster {
  const known = [...file.creatures, ...BESTIARY]
  for (const [at, { name }] of file.creatures.entries()) {
    if (findNamed(known, name, '', '') !== known[at])
      refuse(`creatures[${at}].name`, `An earlier creature is named ${quoted(name)} too.`)
  }
  const total = [...file.party, ...file.foes].reduce((sum, { count = 1 }) => sum + count, 0)
  if (total > MOST_COMBATANTS) refuse('', `There are ${total} combatants. ${COMBATANT_LIMIT}`)

  const members = (['party', 'foes'] as const).flatMap((side) =>
    file[side].flatMap((listed, at) => {
      const where = `${side}[${at}]`
      const sheet = sheetOf(listed, known, where)
      const name = listed.name ?? sheet.name
      return Array.from(
        { length: listed.count ?? 1 },
        (): Member => ({ where, side, listed, sheet, name }),
      )
    }),
  )
  numberTwins(members)
  // Equal overrides make equal monsters, which share their initiative.
  const contentOf = new Map(
    [...new Set(members.map(({ sheet }) => sheet))].map((sheet) => [sheet, JSON.stringify(sheet)]),
  )
  const byContent = new Map([...contentOf].map(([sheet, content]) => [content, sheet]))
  const contents = [...byContent.keys()]
  const entrants = members.map((member): Entrant => {
    const { name, side, listed } = member
    const {
      at,
      feetUp,
      hp,
      temporaryHp,
      surprised,
      inLair,
      deathSaves = !!listed.class,
      conditions,
    } = listed
    checkState(member)
    return {
      ...{ name, side, feetUp, hp, temporaryHp, surprised, inLair, deathSaves },
      sheet: contents.indexOf(contentOf.get(member.sheet) ?? ''),
      tactic: listed.tactic ?? file.tactics[side] ?? DEFAULT_TACTIC,
      at: at && { x: at[0], y: at[1] },
      reserve: file.holdBack[side],
      spent: spentOf(member),
      running: runningOf(member),
      effects: conditions?.map(conditionEffect),
      arrives: arrivalOf(member, members),
    }
  })
  const sheets = [...byContent.values()]
  const summons = addSummons(sheets, known)
  const notes = members.flatMap(({ name, listed }) =>
    notesOf(listed).map(({ text }) => `${name}: ${text}`),
  )
  return { sheets, summons, entrants, notes, places: members.map(({ where }) => where) }
}
