// Each of these runs in the page, and so uses nothing from outside itself.

export interface LibraryEntry {
  readonly id: string
  readonly kind: string
  readonly name: string
  readonly isDeleted: boolean
  /** Changes whenever a record's content does. */
  readonly content: string
  readonly entries?: number
}

/** What the Library should list, once the writes under way are done. */
export async function storedEntries(): Promise<LibraryEntry[]> {
  const result = <Value>(request: IDBRequest<Value>): Promise<Value> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
  const database = await result(indexedDB.open('encounter-lab'))
  const read = async (): Promise<LibraryEntry[]> => {
    const transaction = database.transaction(['records', 'fights'], 'readwrite')
    const [records = [], fights = []] = await Promise.all(
      ['records', 'fights'].map((name) => result(transaction.objectStore(name).getAll())),
    )
    return [...records, ...fights.filter(({ isUntouched }) => !isUntouched)].map(
      ({ id, kind = 'fight', name, isDeleted, data }) => ({
        ...{ id, kind, name, isDeleted: !!isDeleted, content: JSON.stringify(data ?? '') },
        entries: data?.foes && data.party.length + data.foes.length,
      }),
    )
  }
  let [last, now] = [[] as LibraryEntry[], await read()]
  do {
    await new Promise((resolve) => setTimeout(resolve, 20))
    ;[last, now] = [now, await read()]
  } while (JSON.stringify(last) !== JSON.stringify(now))
  database.close()
  return now
}

export interface Control {
  readonly kind: 'button' | 'text' | 'select' | 'board'
  readonly label: string
  /** The name of the Library's row that it is in. */
  readonly row: string | undefined
}

/**
 * Scrolls one of the controls into view, and marks it. `chances` are random shares, of which it
 * uses some.
 */
export function markControl(chances: number[]): (Control & { x: number; y: number }) | undefined {
  const chance = (): number => chances.pop() ?? 0
  document.querySelector('[data-walk]')?.removeAttribute('data-walk')
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  // A group comes first, so that a long list does not crowd out the rest.
  const groups = [
    'nav a, a[href^="#"], .notices button',
    'button:enabled',
    'button.primary:enabled, .turn-ending button:enabled, [aria-keyshortcuts="S"], .reaction button',
    '.library li button, .import-bar button, .editor-bar button, .side button, .bestiary li button',
    'select:enabled, summary, label:has([type=checkbox]:enabled), [type=range]',
    'input:is([type=text], [type=number], [type=search]):enabled:not([readonly]), textarea',
    '.board-frame',
  ]
    .map((selector) =>
      [...within.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility()),
    )
    .filter(({ length }) => length > 0)
  const group = groups[Math.floor(chance() * groups.length)] ?? []
  const element = group[Math.floor(chance() * group.length)]
  if (!element) return undefined
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const kind = element.matches('.board-frame')
    ? 'board'
    : element.matches('select')
      ? 'select'
      : element.matches('input:not([type=range]), textarea')
        ? 'text'
        : 'button'
  const { left, top, width, height } = element.getBoundingClientRect()
  const [across, down] = kind === 'board' ? [chance(), chance()] : [0.5, 0.5]
  const [x, y] = [left + across * width, top + down * height]
  if (!element.contains(document.elementFromPoint(x, y))) return undefined
  element.dataset.walk = ''
  const label = element.ariaLabel ?? (element.closest('label') ?? element).textContent.slice(0, 40)
  const row = element.closest('.library li')?.ariaLabel ?? undefined
  return { kind, label: kind === 'board' ? 'the board' : label.trim(), row, x, y }
}

export interface Tour {
  readonly fault?: string
  /** Each row of the Library, as "Heading: name". */
  readonly listed: string[]
}

/** Follows each tab, and then goes Back to where it began. */
export async function tourTabs(): Promise<Tour> {
  const SCREENS = {
    Play: ['#/play/', 'main.play, .encounters .open-failure'],
    Encounters: ['#/encounters', 'main.encounters'],
    Build: ['#/build/', 'main.build, .open-failure'],
    Simulate: ['#/simulate/', 'main.simulate, .open-failure'],
    Library: ['#/library', '.library [role=status] p, .library li'],
  }
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 10))
  const settles = async (isThere: () => unknown): Promise<boolean> => {
    for (const end = Date.now() + 15_000; Date.now() < end; await pause()) {
      if (!isThere()) continue
      await pause()
      if (isThere()) return true
    }
    return false
  }
  const start = location.hash
  const listed: string[] = []
  let steps = 0
  for (const [name, [address = '', screen = '']] of Object.entries(SCREENS)) {
    const tab = [...document.querySelectorAll<HTMLElement>('nav a')].find(
      ({ textContent }) => textContent === name,
    )
    const { left = 0, top = 0, width = 0, height = 0 } = tab?.getBoundingClientRect() ?? {}
    if (!tab?.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      return { fault: `The ${name} tab is covered`, listed }
    if (!location.hash.startsWith(address)) {
      tab.click()
      steps++
    }
    const isThere = (): unknown =>
      location.hash.startsWith(address) && tab.ariaCurrent && document.querySelector(screen)
    if (!(await settles(isThere))) return { fault: `${name} led to ${location.hash}`, listed }
  }
  for (const row of document.querySelectorAll('.library li'))
    listed.push(`${row.closest('section')?.ariaLabel}: ${row.ariaLabel}`)
  history.go(-steps)
  const isBack = (): unknown =>
    location.hash === start && document.querySelector('main:not([aria-busy])')
  return (await settles(isBack)) ? { listed } : { fault: `Back led to ${location.hash}`, listed }
}
