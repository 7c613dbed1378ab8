import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf, takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import { type Side, sideOf } from '@encounter-lab/tabletop/creature.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { Caveat } from '../api/types.ts'
import { byWeight, type Gap, gapsOf, isMajor, realFightOf } from '../creatures/gaps.ts'
import { gapText, realFightText } from '../text/gaps.ts'
import { listText } from '../text/words.ts'

export const SIDES_APART = 'The sides can’t reach each other: no way leads from one to the other.'

export const HIDDEN_IS_KNOWN =
  'Everyone knows where a hidden creature is, and attacks it with disadvantage.'

const MOST_NAMES = 3

/** What several abilities have in common is said once. */
function abilityGaps(abilities: readonly Ability[]): string[] {
  const notesByOwners = new Map<string, string[]>()
  for (const note of new Set(abilities.flatMap(({ missing = [] }) => missing))) {
    const owners = abilities.filter(({ missing }) => missing?.includes(note))
    const names = owners.map(({ name }) => name)
    const listed =
      names.length > MOST_NAMES ? `${names[0]} and ${names.length - 1} more` : listText(names)
    const { level } = supportOf(owners.find(takesEffect) ?? (owners[0] as Ability))
    const heading = `${listed} (${level})`
    notesByOwners.set(heading, [...(notesByOwners.get(heading) ?? []), note])
  }
  return [...notesByOwners].map(([heading, notes]) => `${heading}: ${notes.join(' ')}`)
}

interface WeighedCaveat extends Caveat {
  /** The share by which its side could be stronger or weaker than it is played. */
  readonly weight: number
}

/** From this share of its side's strength on, a creature's major gap could change the fight. */
const MAJOR_SHARE = 0.04

/** Creatures that are listed as one: under the name that was given, or else under the kind's, which numbered twins share. */
interface Group {
  readonly name: string
  readonly side: Side
  readonly members: [Combatant, ...Combatant[]]
}

function groupsOf(creatures: readonly Combatant[]): Group[] {
  const groups: Group[] = []
  for (const creature of creatures) {
    const { sheet, team } = creature
    const name = creature.name.replace(/ \d+$/, '') === sheet.name ? sheet.name : creature.name
    const twins = groups.find(
      ({ name: other, members: [first] }) =>
        other === name && first.sheet === sheet && first.team === team,
    )
    if (twins) twins.members.push(creature)
    else groups.push({ name, side: sideOf(creature.entity), members: [creature] })
  }
  return groups
}

/** By XP, which doesn't depend on how much of a creature is played. A side with heroes has none to go by. */
function shareOfSide({ members }: Group, creatures: readonly Combatant[]): number {
  const side = creatures.filter(({ team }) => team === members[0].team)
  const xpOf = (some: readonly Combatant[]): number => sum(some.map(({ sheet }) => sheet.xp))
  return side.every(({ sheet }) => sheet.xp > 0)
    ? xpOf(members) / xpOf(side)
    : members.length / side.length
}

function swimmerCaveats(
  { name, side, members: [{ sheet }] }: Group,
  share: number,
): WeighedCaveat[] {
  const { fly, swim = 0, walk } = sheet.speeds
  if (fly || swim <= 2 * walk) return []
  const fact = `${name} is a swimmer, and maps have no water: it moves ${walk} feet`
  const weight = share * (walk < 20 ? 1 : 0)
  if (weight < MAJOR_SHARE) return [{ text: `${fact}.`, rank: 'minor', weight }]
  const realFight = realFightOf({ realCreature: 'stronger' }, side)
  const text = `${fact}, ${realFightText(realFight)}.`
  return [{ text, rank: 'major', summary: text, realFight, weight }]
}

function groupCaveats(group: Group, share: number): WeighedCaveat[] {
  const { name, side, members } = group
  const [{ sheet }] = members
  const isInLair = members.some((member) => member.isInLair)
  const couldChangeFight = (gap: Gap): boolean =>
    isMajor(gap) && share * gap.weight >= MAJOR_SHARE && (isInLair || gap.ability.cost !== 'lair')
  const gaps = gapsOf(sheet)
  const major = gaps.filter(couldChangeFight).map((gap): WeighedCaveat => {
    const summary = `${name}: ${gapText(gap, side)}.`
    const text = `${summary} ${gap.ability.missing?.join(' ')}`
    const realFight = realFightOf(gap, side)
    return { text, rank: 'major', summary, realFight, weight: share * gap.weight }
  })
  const rest = gaps.filter((gap) => !couldChangeFight(gap))
  const weight = share * (rest[0]?.weight ?? 0)
  const minor = abilityGaps(rest.map(({ ability }) => ability)).map(
    (text): WeighedCaveat => ({ text: `${name}, ${text}`, rank: 'minor', weight }),
  )
  return [...major, ...minor, ...swimmerCaveats(group, share)]
}

function editionCaveats(sheets: readonly Sheet[]): string[] {
  const older = [...new Set(sheets.filter(({ edition }) => edition).map(({ name }) => name))]
  if (older.length === 0) return []
  const has = older.length > 1 ? 'have 2014 stat blocks' : 'has a 2014 stat block'
  return [`${listText(older)} ${has}. The fight has the 2024 rules, conditions and spells.`]
}

/** All that makes this fight less than the one its author has in mind, the weightiest first. */
export function caveatsOf({ creatures, definitions }: Fight, notes: readonly string[]): Caveat[] {
  const general = [
    ...editionCaveats(creatures.map(({ sheet }) => sheet)),
    ...(definitions.entrants.some(({ hidden }) => hidden) ? [HIDDEN_IS_KNOWN] : []),
    ...notes,
  ]
  const weighed = groupsOf(creatures)
    .flatMap((group) => groupCaveats(group, shareOfSide(group, creatures)))
    .sort(byWeight)
    .map(({ weight: _, ...caveat }) => caveat)
  const all = ranked([...weighed, ...general.map(generalCaveat)])
  return [...new Map(all.map((caveat) => [caveat.text, caveat])).values()]
}

export const generalCaveat = (text: string): Caveat => ({ text, rank: 'general' })

const RANKS: readonly Caveat['rank'][] = ['major', 'general', 'minor']

export function ranked(caveats: readonly Caveat[]): Caveat[] {
  return RANKS.flatMap((wanted) => caveats.filter(({ rank }) => rank === wanted))
}
