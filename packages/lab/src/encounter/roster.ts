import { isHero } from '@encounter-lab/content/heroes/plan.ts'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { HEROIC_INSPIRATION } from '@encounter-lab/content/srd/common.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import {
  type Arrival,
  type Entrant,
  MOST_COMBATANTS,
} from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import { allSteps, creaturesIn } from '@encounter-lab/rules-5e/schema/walk.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { DEFAULT_TACTIC } from '@encounter-lab/tactics/tactics.ts'
import { findNamed, hint, keyOf, quoted, throwInputError } from '../files/input-error.ts'
import { awaitedBy, findMember, idOf, type Member, membersOf } from './members.ts'
import { notesOf } from './notes.ts'
import {
  COMBATANT_LIMIT,
  type EncounterFile,
  type ListedCombatant,
  type OwnCreature,
} from './schema.ts'
import { monsterOf, sheetOf } from './sheets.ts'

interface SheetedMember extends Member {
  /** The place of its entry in the file. */
  readonly where: string
  readonly sheet: Sheet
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

function arrivalOf(member: SheetedMember, members: readonly Member[]): Arrival | undefined {
  const { round, whenBloodied } = member.listed.arrives ?? {}
  const cue = awaitedBy(member.listed)
  if (cue === undefined) return round === undefined ? undefined : { round }
  const where = `${member.where}.arrives`
  const names = members.map(({ name }) => name)
  const awaited =
    findMember(members, cue) ??
    throwInputError(
      where,
      `It waits for ${quoted(cue)}, who is not in the encounter.${hint(cue, names)}`,
    )
  if (awaited === member) throwInputError(where, `${member.name} can’t wait for itself.`)
  return { entrant: members.indexOf(awaited), is: whenBloodied ? 'bloodied' : 'down' }
}

/** What version 1 called a resource. */
const FORMER_RESOURCES = new Map(
  ['Resourceful', 'Heroic Warrior'].map((name) => [keyOf(name), HEROIC_INSPIRATION]),
)

export function presentResourceName(name: string): string {
  return FORMER_RESOURCES.get(keyOf(name)) ?? name
}

function spentOf({ listed, sheet, where }: SheetedMember): Record<string, number> {
  if (!listed.spent) return {}
  const pools = new CompiledCreature(sheet, []).pools.filter(({ perTurn }) => !perTurn)
  const spent = Object.entries(listed.spent)
  return Object.fromEntries(
    spent.map(([name, count]) => [
      findNamed(pools, presentResourceName(name), 'limited resource', `${where}.spent`).name,
      count,
    ]),
  )
}

/** Only what leaves something lasting can be running. */
export function lastingPowersOf({ turnPowers, powers }: CompiledCreature): Power[] {
  const begunWithAnAttack = powers.filter(
    ({ on, cost, target, poolCosts }) =>
      on === 'attacking' && cost === 'free' && target?.aim === 'self' && poolCosts.length > 0,
  )
  return [...turnPowers, ...begunWithAnAttack].filter(({ opening, steps, target }) => {
    const isPlaced = target?.aim === 'area' && target.shape?.form !== 'emanation'
    return (
      !isPlaced &&
      [...opening, ...steps].some((step) => step.do === 'effect' || step.do === 'temporaryHp')
    )
  })
}

/** Each goes by its own name, and by its spell's. */
export function lastingChoicesOf(compiled: CompiledCreature): { name: string; power: string }[] {
  return lastingPowersOf(compiled).flatMap(({ name, spell }) => [
    { name, power: name },
    ...(spell ? [{ name: spell.name, power: name }] : []),
  ])
}

function runningOf({ listed, sheet, where }: SheetedMember): string[] {
  if (!listed.running) return [...(sheet.running ?? [])]
  const choices = lastingChoicesOf(new CompiledCreature(sheet, []))
  return listed.running.map(
    (name, at) =>
      findNamed(choices, name, 'lasting spell or feature', `${where}.running[${at}]`).power,
  )
}

function checkState({ listed, sheet, where }: SheetedMember): void {
  const {
    hp = sheet.hp,
    deathSaves = isHero(listed),
    feetUp,
    at,
    count = 1,
    conditions = [],
  } = listed
  if (hp > sheet.hp)
    throwInputError(
      `${where}.hp`,
      `This is over its maximum of ${sheet.hp}. To raise that, give "overrides": { "hp": ${hp} }.`,
    )
  if (hp === 0 && !deathSaves)
    throwInputError(`${where}.hp`, 'Only a creature with "deathSaves" can start at 0 hit points.')
  if (feetUp && !sheet.speeds.fly) throwInputError(`${where}.feetUp`, `${sheet.name} can’t fly.`)
  if (at && count > 1)
    throwInputError(
      `${where}.at`,
      `${count} creatures would overlap there. List them one by one, or leave out "at".`,
    )
  const immunity = conditions.find((condition) => sheet.conditionImmune?.includes(condition))
  if (immunity)
    throwInputError(`${where}.conditions`, `${sheet.name} is immune to ${quoted(immunity)}.`)
}

/** Adds whatever the sheets can summon or turn into. Returns where each is, by the name that they call it. */
function addSummons(sheets: Sheet[], creatures: readonly OwnCreature[]): Record<string, number> {
  const summons = new Map<string, number>()
  for (const { name, abilities } of sheets) {
    for (const step of creaturesIn(abilities.flatMap(allSteps))) {
      if (summons.has(step.creature)) continue
      const sheet = step.sheet ?? monsterOf(step.creature, creatures, `creatures (${name})`)
      summons.set(step.creature, sheets.push(withSpells(sheet)) - 1)
    }
  }
  return Object.fromEntries(summons)
}

export function rosterOf(file: EncounterFile): Roster {
  const ids = file.creatures.map((creature) => keyOf(idOf(creature)))
  const twin = file.creatures.find((_, at) => ids.indexOf(ids[at] ?? '') < at)
  if (twin)
    throwInputError(
      `creatures[${file.creatures.indexOf(twin)}].${twin.id ? 'id' : 'name'}`,
      `An earlier creature is named ${quoted(idOf(twin))} too.`,
    )
  const total = [...file.party, ...file.foes].reduce((sum, { count = 1 }) => sum + count, 0)
  if (total > MOST_COMBATANTS)
    throwInputError('', `There are ${total} combatants. ${COMBATANT_LIMIT}`)

  const sheetsByEntry = new Map(
    (['party', 'foes'] as const).flatMap((side) =>
      file[side].map((listed, at) => [listed, sheetOf(listed, file, `${side}[${at}]`)]),
    ),
  )
  const sheetFor = (listed: ListedCombatant): Sheet => sheetsByEntry.get(listed) as Sheet
  const members = membersOf(file, (listed) => listed.name ?? sheetFor(listed).name).map(
    (member): SheetedMember => ({
      ...member,
      where: `${member.side}[${member.index}]`,
      sheet: sheetFor(member.listed),
    }),
  )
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
      hidden,
      inLair,
      deathSaves = isHero(listed),
      conditions,
    } = listed
    const ambushers = members.filter((other) => other.side !== side && !other.listed.arrives)
    const surprised =
      listed.surprised ??
      ((ambushers.length > 0 && ambushers.every((other) => other.listed.hidden)) || undefined)
    checkState(member)
    return {
      ...{ name, side, feetUp, hp, temporaryHp, surprised, hidden, inLair, deathSaves },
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
  const summons = addSummons(sheets, file.creatures)
  const notes = members.flatMap(({ name, listed }) =>
    notesOf(listed).map(({ text }) => `${name}: ${text}`),
  )
  return { sheets, summons, entrants, notes, places: members.map(({ where }) => where) }
}
