import { DEFAULT_TACTIC } from '../../ai/fifth/tactics.ts'
import { BESTIARY } from '../../content/bestiary.ts'
import type { Side } from '../../rules/creature.ts'
import { type Arrival, type Entrant, MOST_COMBATANTS } from '../../rules/fifth/setup.ts'
import { conditionEffect } from '../../rules/fifth/standard.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { allSteps } from '../../rules/fifth/vocabulary/walk.ts'
import { findNamed, keyOf, quoted, refuse } from '../refusal.ts'
import { COMBATANT_LIMIT, type EncounterFile, type Listed } from './schema.ts'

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
  readonly entrants: readonly Entrant[]
  /** For each entrant, its place in the file. */
  readonly places: readonly string[]
}

function sheetOf(
  { monster, overrides, ...rest }: Listed,
  known: readonly Sheet[],
  where: string,
): Sheet {
  if (rest.class !== undefined || rest.level !== undefined) {
    refuse(
      where,
      'Heroes by class and level are not supported yet. Give a "monster", with "deathSaves": true.',
    )
  }
  const base = findNamed(
    known,
    monster ?? refuse(where, 'Give a "monster".'),
    'monster',
    `${where}.monster`,
  )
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
  const limited = sheet.abilities.filter(({ uses }) => uses)
  return Object.fromEntries(
    Object.entries(listed.spent ?? {}).map(([name, count]) => [
      findNamed(limited, name, 'ability with limited uses', `${where}.spent`).name,
      count,
    ]),
  )
}

function checkState({ listed, sheet, where }: Member): void {
  const { hp = sheet.hp, deathSaves, feetUp, at, count = 1, conditions = [] } = listed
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

/** Adds whatever the sheets can summon, under the names that they call them by. */
function addSummons(sheets: Sheet[], known: readonly Sheet[]): void {
  for (const { name, abilities } of sheets) {
    for (const step of abilities.flatMap(allSteps)) {
      if (step.do !== 'summon') continue
      const found = findNamed(known, step.creature, 'monster', `creatures (${name})`)
      if (!sheets.some((sheet) => sheet.name === step.creature))
        sheets.push({ ...found, name: step.creature })
    }
  }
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
  const byContent = new Map(members.map(({ sheet }) => [JSON.stringify(sheet), sheet]))
  const contents = [...byContent.keys()]
  const entrants = members.map((member): Entrant => {
    const { name, side, listed } = member
    const { at, feetUp, hp, temporaryHp, surprised, inLair, deathSaves, conditions } = listed
    checkState(member)
    return {
      ...{ name, side, feetUp, hp, temporaryHp, surprised, inLair, deathSaves },
      sheet: contents.indexOf(JSON.stringify(member.sheet)),
      tactic: listed.tactic ?? file.tactics[side] ?? DEFAULT_TACTIC,
      at: at && { x: at[0], y: at[1] },
      spent: spentOf(member),
      effects: conditions?.map(conditionEffect),
      arrives: arrivalOf(member, members),
    }
  })
  const sheets = [...byContent.values()]
  addSummons(sheets, known)
  return { sheets, entrants, places: members.map(({ where }) => where) }
}
