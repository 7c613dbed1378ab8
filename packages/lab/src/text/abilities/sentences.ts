import { listText } from '../words.ts'

export interface Clause {
  readonly subject: string
  readonly predicate: string
}

/** Kept in parts until the end, so that steps can share a sentence and a subject. */
export interface Sentence {
  /** What comes before the clauses, such as "on a hit". */
  readonly leads: readonly string[]
  readonly clauses: readonly Clause[]
  /** A stat block's shorter form, for where nothing leads up to it. */
  readonly heading?: string
}

export type Optional<Item> = Item | false | 0 | '' | undefined

export function withoutBlanks<Item>(items: readonly Optional<Item>[]): Item[] {
  return items.filter((item): item is Item => !!item)
}

export function phrase(...parts: Optional<string>[]): string {
  return withoutBlanks(parts).join(' ')
}

export function say(subject: string, predicate: string): Sentence {
  return { leads: [], clauses: [{ subject, predicate }] }
}

/** Puts the leads before the first sentence. The others follow on from it. */
export function withOpeningClauses(
  leads: readonly Optional<string>[],
  sentences: readonly Sentence[],
): Sentence[] {
  return sentences.map((sentence, at) =>
    at === 0 ? { ...sentence, leads: [...withoutBlanks(leads), ...sentence.leads] } : sentence,
  )
}

/** Items with the same key, in the order in which the keys first appear. */
export function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    groups.set(key, [...(groups.get(key) ?? []), item] as [Item, ...Item[]])
  }
  return [...groups.values()]
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/** A list whose items may be lists themselves. */
export function series(
  items: readonly string[],
  last = 'and',
  isCrowded = items
    .slice(0, -1)
    .some((item) => /,| and | or (?!smaller|fewer|more|less)/.test(item)),
): string {
  return isCrowded && items.length > 1
    ? `${items.slice(0, -1).join(', ')}, ${last} ${items.at(-1)}`
    : listText(items, last)
}

/** "is pushed and is knocked Prone" needs its verb only once. */
function withVerbOnce(predicates: readonly string[]): readonly string[] {
  const verbs = predicates.map(
    (one) => /^(?:is|can|has(?= an? | \w*(?:advantage|resistance))|regains) /.exec(one)?.[0],
  )
  const [verb] = verbs
  return verb && verbs.every((one) => one === verb)
    ? predicates.map((one, at) => (at > 0 ? one.slice(verb.length) : one))
    : predicates
}

const DURATION = / (?:until the .*|for the rest of the turn)$/

/** Neighbouring clauses with one subject name it once. */
export function clausesText(clauses: readonly Clause[], last = 'and'): string {
  const runs: { subject: string; predicates: string[] }[] = []
  for (const [at, { subject, predicate: whole }] of clauses.entries()) {
    // A duration that the next clause shares is said there.
    const [duration] = DURATION.exec(whole) ?? []
    const isShared = duration && clauses[at + 1]?.predicate.endsWith(duration)
    const predicate = isShared ? whole.slice(0, -duration.length) : whole
    const run = runs.at(-1)
    if (run?.subject === subject) run.predicates.push(predicate)
    else runs.push({ subject, predicates: [predicate] })
  }
  const texts = runs.map(({ subject, predicates }) =>
    phrase(subject, series(withVerbOnce(predicates), last)),
  )
  return series(texts, last)
}

/** Whatever followed it in a sentence would seem to fall under its condition. */
export function isConditional({ predicate }: Clause): boolean {
  return /\b(?:if|unless|while)\b/.test(predicate)
}

const MOST_CLAUSES = 3

/** Continues the last sentence with the next ones, where that stays clear. */
export function continued(before: readonly Sentence[], after: readonly Sentence[]): Sentence[] {
  const [last, [next, ...rest]] = [before.at(-1), after]
  if (!last || !next) return [...before, ...after]
  const clauses = [...last.clauses, ...next.clauses]
  const fits =
    [last, next].every(({ leads, heading }) => leads.length === 0 && !heading) &&
    clauses.length <= MOST_CLAUSES &&
    !clauses.some(({ predicate }) => / if /.test(predicate)) &&
    !last.clauses.some(isConditional)
  return fits ? [...before.slice(0, -1), { leads: [], clauses }, ...rest] : [...before, ...after]
}

export function sentencesOf(clauses: readonly Clause[]): Sentence[] {
  return clauses.reduce<Sentence[]>(
    (before, { subject, predicate }) => continued(before, [say(subject, predicate)]),
    [],
  )
}

export function sentenceText({ leads, clauses, heading }: Sentence): string {
  if (heading && leads.length === 0) return heading
  const opening = leads.map((lead, at) => {
    const isSecondIf = lead.startsWith('if ') && leads[at - 1]?.startsWith('if ')
    return at === 0 ? lead : isSecondIf ? ` and ${lead.slice('if '.length)}` : `, ${lead}`
  })
  return withoutBlanks([opening.join(''), clausesText(clauses)]).join(', ')
}

export function withArticle(noun: string): string {
  return `${/^(?:[aeio]|u(?!ni)|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`
}

export function timesText(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`
}

export function uncapitalized(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1)
}
