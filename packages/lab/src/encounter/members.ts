import { classNameOf } from '@encounter-lab/content/heroes/plan.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { keyOf } from '../files/input-error.ts'
import type { EncounterFile, ListedCombatant, OwnCreature } from './schema.ts'

/** One combatant, with the entry of the file that it comes from. */
export interface Member {
  readonly side: Side
  /** Of its entry, in its side. */
  readonly index: number
  readonly listed: ListedCombatant
  /** No other member has it. */
  name: string
}

type Cast = Pick<EncounterFile, 'party' | 'foes' | 'creatures'>

/** What `monster` calls one of the file's own creatures. */
export function idOf({ id, name }: OwnCreature): string {
  return id ?? name
}

export function refersTo({ monster = '' }: ListedCombatant, id: string): boolean {
  return keyOf(monster) === keyOf(id)
}

export function ownCreatureOf(
  { creatures }: Pick<Cast, 'creatures'>,
  listed: ListedCombatant,
): OwnCreature | undefined {
  return creatures.find((creature) => refersTo(listed, idOf(creature)))
}

export function nameOfListed(listed: ListedCombatant, creatures: OwnCreature[] = []): string {
  const own = ownCreatureOf({ creatures }, listed)
  return listed.name ?? own?.name ?? listed.monster ?? classNameOf(listed)
}

/** Room is left for a number, within the longest name. */
export function unusedId(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(keyOf))
  let id = name
  for (let number = 2; keys.has(keyOf(id)); number++) id = `${name.slice(0, 90)} #${number}`
  return id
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

export function membersOf(
  file: Cast,
  nameOf = (listed: ListedCombatant): string => nameOfListed(listed, file.creatures),
): Member[] {
  const members = (['party', 'foes'] as const).flatMap((side) =>
    file[side].flatMap((listed, index) =>
      Array.from({ length: listed.count ?? 1 }, () => ({
        side,
        index,
        listed,
        name: nameOf(listed),
      })),
    ),
  )
  numberTwins(members)
  return members
}

/** The id or the name of the combatant that a latecomer waits for. */
export function awaitedBy({ arrives }: ListedCombatant): string | undefined {
  return arrives?.whenBloodied ?? arrives?.whenDown
}

/** An entry's id stands for the first of its members. */
export function findMember(members: readonly Member[], idOrName: string): Member | undefined {
  const key = keyOf(idOrName)
  return (
    members.find(({ listed }) => keyOf(listed.id ?? '') === key) ??
    members.find(({ name }) => keyOf(name) === key)
  )
}

/** The member gets an entry of its own, in the same place in the order. */
function withId<File extends Cast>(
  file: File,
  members: Member[],
  member: Member,
  id: string,
): File {
  const { side, index, listed } = member
  const twins = members.filter((one) => one.side === side && one.index === index)
  const before = twins.indexOf(member)
  const after = twins.length - before - 1
  const entries = [
    ...(before > 0 ? [{ ...listed, count: before }] : []),
    { ...listed, id, count: undefined },
    ...(after > 0 ? [{ ...listed, id: undefined, count: after }] : []),
  ]
  return { ...file, [side]: file[side].toSpliced(index, 1, ...entries) }
}

/** The same fight, with each latecomer waiting for an id, which outlasts a change of name or number. */
export function withAwaitedIds<File extends Cast>(file: File): File {
  const entries = [...file.party, ...file.foes]
  const names = new Set(entries.flatMap((listed) => awaitedBy(listed) ?? []))
  let changed = file
  for (const name of names) {
    const members = membersOf(changed)
    const member = findMember(members, name)
    if (!member || keyOf(member.listed.id ?? '') === keyOf(name)) continue
    const isFirst = member.listed.id && findMember(members, member.listed.id) === member
    const taken = members.flatMap((one) => [one.name, one.listed.id ?? ''])
    const id =
      (isFirst && member.listed.id) ||
      unusedId(`${name.slice(0, 80)} (awaited)`, [...taken, ...names])
    if (!isFirst) changed = withId(changed, members, member, id)
    const waiting = (listed: ListedCombatant): ListedCombatant =>
      awaitedBy(listed) === name
        ? { ...listed, arrives: listed.arrives?.whenDown ? { whenDown: id } : { whenBloodied: id } }
        : listed
    changed = { ...changed, party: changed.party.map(waiting), foes: changed.foes.map(waiting) }
  }
  return changed
}
