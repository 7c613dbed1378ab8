import type { LibraryEntry } from './in-page.ts'

/** What the user did, and where. A double click may do no more than a single one. */
export interface Gesture {
  readonly label: string
  /** The name of the Library's row that it was in. */
  readonly row?: string | undefined
  /** The addresses of all tabs, before it and after. */
  readonly addresses: readonly string[]
  readonly screen: string
}

interface Changes {
  readonly added: LibraryEntry[]
  readonly removed: LibraryEntry[]
  readonly deleted: LibraryEntry[]
  readonly broughtBack: LibraryEntry[]
  readonly edited: LibraryEntry[]
}

const HEADINGS: Record<string, string> = {
  encounter: 'Encounters',
  party: 'Parties',
  hero: 'Heroes',
  monster: 'Monsters',
  map: 'Maps',
  fight: 'Fights',
}

export function rowsFor(entries: readonly LibraryEntry[]): string[] {
  return entries.map(
    ({ kind, name, isDeleted }) => `${isDeleted ? 'Deleted' : HEADINGS[kind]}: ${name}`,
  )
}

function changesBetween(before: readonly LibraryEntry[], after: readonly LibraryEntry[]): Changes {
  const earlier = new Map(before.map((entry) => [entry.id, entry]))
  const changed = (test: (old: LibraryEntry, now: LibraryEntry) => boolean): LibraryEntry[] =>
    after.filter((now) => earlier.has(now.id) && test(earlier.get(now.id) as LibraryEntry, now))
  return {
    added: after.filter(({ id }) => !earlier.has(id)),
    removed: before.filter(({ id }) => !after.some((now) => now.id === id)),
    deleted: changed((old, now) => !old.isDeleted && now.isDeleted),
    broughtBack: changed((old, now) => old.isDeleted && !now.isDeleted),
    edited: changed((old, now) => old.content !== now.content || old.name !== now.name),
  }
}

/** How many entries a gesture may change in one way, and which. */
type Rule = readonly [
  change: keyof Changes,
  least: number,
  most: number,
  fits: (entry: LibraryEntry) => unknown,
]

function rulesFor({ label, row, screen, addresses }: Gesture): Rule[] {
  const isOpen = ({ id }: LibraryEntry): boolean =>
    addresses.some((address) => address.includes(`/${id}`))
  const isRow = ({ name }: LibraryEntry): boolean => name === row
  const isKind =
    (...kinds: string[]) =>
    ({ kind }: LibraryEntry): boolean =>
      kinds.includes(kind)
  const anything = (): boolean => true
  const editing: Rule[] = [
    ['added', 0, 1, isOpen],
    ['edited', 0, 1, (entry) => isOpen(entry) && entry.kind === 'encounter'],
  ]
  if (/^(Back|Forward|Reload|A second tab|The other tab|Restoring)$/.test(label)) return []
  if (/^Bring (it )?back$/.test(label)) return [['broughtBack', 1, 1, row ? isRow : isOpen]]
  if (label === 'Bring back the old') return [['edited', 0, 1, isKind('encounter')]]
  if (/^Keep this /.test(label)) return [['added', 1, 1, isKind(label.split(' ')[2] ?? '')]]
  const offered: Rule[] = /^(Undo|Go back to it)$/.test(label)
    ? [['broughtBack', 0, 1, anything]]
    : []
  if (screen === 'library') {
    if (label === 'Delete') return [['deleted', 1, 1, isRow]]
    if (label === 'Copy') return [['added', 1, 1, ({ name }) => name.endsWith('(copy)')]]
    if (label === 'Remove for good')
      return [['removed', 1, 1, (one) => isRow(one) && one.isDeleted]]
    const count = Number(/^Remove these (\d+)/.exec(label)?.[1])
    if (count) return [['removed', count, count, ({ isDeleted }) => isDeleted]]
    if (label === 'Use') return editing
    if (label.startsWith('Also change it in'))
      return [['edited', 1, Number.POSITIVE_INFINITY, isKind('encounter')]]
    return [...offered, ['edited', 0, row ? 1 : 0, anything]]
  }
  if (screen === 'import')
    return label.startsWith('Keep')
      ? [...editing, ['added', 0, 3, isKind('party', 'hero', 'monster')]]
      : offered
  if (screen === 'play')
    return [
      ...offered,
      ['added', 0, 1, isOpen],
      ['deleted', 0, Number(label === 'Restart'), isOpen],
      // What was undone is kept when something takes its place.
      ['added', 0, 1, ({ kind, isDeleted }) => kind === 'fight' && isDeleted],
    ]
  return [
    ...offered,
    ...editing,
    ['added', 0, Number(/^(New creature|Make your own)/.test(label)), isKind('monster')],
    ['edited', 0, 1, isKind('monster')],
  ]
}

/** What storage did that the gesture gives no reason for, or failed to do. */
export function unexpectedChanges(
  gesture: Gesture,
  before: LibraryEntry[],
  after: LibraryEntry[],
): string[] {
  const changes = changesBetween(before, after)
  const missing = rulesFor(gesture).flatMap(([change, least, most, fits]) => {
    const explained = changes[change].filter(fits).slice(0, most)
    for (const entry of explained) changes[change].splice(changes[change].indexOf(entry), 1)
    return explained.length < least ? `${explained.length} ${change}, and not ${least}` : []
  })
  const unexplained = Object.entries(changes).flatMap(([change, entries]) =>
    entries.map(({ kind, name }: LibraryEntry) => `The ${kind} ${name} was ${change}`),
  )
  return [...missing, ...unexplained]
}
