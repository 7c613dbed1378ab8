import {
  modifierOf,
  proficiencyOf,
  SCORES,
  type Score,
} from '../../../rules/fifth/vocabulary/terms.ts'
import { refuse } from '../../refusal.ts'
import { at, listAt, nameAt, numberAt } from '../fields.ts'

/** Before Foundry 10, `system` was called `data`. */
export const systemOf = (document: unknown): unknown =>
  at(document, 'system') ?? at(document, 'data')

export interface Item {
  readonly id: string
  readonly name: string
  readonly type: string
  readonly system: unknown
  readonly effects: readonly unknown[]
}

interface Change {
  readonly effect: string
  readonly path: string
  readonly mode: string
  readonly value: string
}

/** By number until Foundry 14, and by name since. Foundry applies them in this order. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override']
const MOST_EFFECTS = 500

export const isEquipped = ({ system }: Item): boolean => at(system, 'equipped') === true

/** Attunement was once a number, with 1 for "required" and 2 for "attuned". */
export function isAwake({ system }: Item): boolean {
  return !['required', '1'].includes(nameAt(system, 'attunement')) || at(system, 'attuned') === true
}

function changesOf(record: unknown, items: readonly Item[]): Change[] {
  const transferred = (item: Item): unknown[] =>
    item.effects.filter((effect) => at(effect, 'transfer') === true)
  const isInUse = (item: Item): boolean =>
    item.type !== 'spell' && at(item.system, 'equipped') !== false && isAwake(item)
  const titleOf = (effect: unknown): string => nameAt(effect, 'name') || nameAt(effect, 'label')
  const byId = new Map(items.map((item) => [item.id, item]))
  const originOf = (effect: unknown): Item | undefined =>
    byId.get(nameAt(effect, 'origin').split('.').at(-1) || '.')
  // Older versions copy an item's effects onto the actor, and the copy is the one that counts.
  const own = listAt(record, 'effects')
  const copied = new Set(own.map(originOf))
  const effects = [
    ...own.filter((effect) => [originOf(effect)].every((item) => !item || isInUse(item))),
    ...items.filter((item) => isInUse(item) && !copied.has(item)).flatMap(transferred),
  ]
  if (effects.length > MOST_EFFECTS)
    refuse('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  const isPassing = (effect: unknown): boolean =>
    ['seconds', 'rounds', 'turns', 'value'].some((unit) => at(effect, `duration.${unit}`))
  const changes = effects
    .filter((effect) => at(effect, 'disabled') !== true && !isPassing(effect))
    .flatMap((effect) =>
      [...listAt(effect, 'changes'), ...listAt(effect, 'system.changes')].map((change) => ({
        effect,
        change,
      })),
    )
  if (changes.length > MOST_EFFECTS)
    refuse('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  return changes
    .map(({ effect, change }) => ({
      effect: titleOf(effect),
      path: nameAt(change, 'key').replace(/^(?:system|data)\./, ''),
      mode: nameAt(change, 'type') || (MODES[numberAt(change, 'mode') ?? 2] ?? ''),
      value: nameAt(change, 'value'),
    }))
    .sort((one, other) => MODES.indexOf(one.mode) - MODES.indexOf(other.mode))
}

const APPLY = new Map<string, (own: number, value: number) => number>([
  ['add', (own, value) => own + value],
  ['subtract', (own, value) => own - value],
  ['multiply', (own, value) => own * value],
  ['upgrade', Math.max],
  ['downgrade', Math.min],
  ['override', (_, value) => value],
])

/** An exported actor holds only what was typed in. This gives its fields with their effects applied. */
export class Actor {
  readonly system: unknown
  readonly items: readonly Item[]
  readonly level: number
  readonly proficiency: number
  readonly scores: Record<Score, number>
  /** What formulas may refer to. */
  readonly terms = new Map<string, number>()
  /** Formulas with dice, or with more than sums and products. */
  readonly unread: string[] = []
  private readonly flags: unknown
  private readonly changes: readonly Change[]
  private readonly unused: Set<Change>

  constructor(record: unknown) {
    this.system = systemOf(record)
    this.flags = at(record, 'flags.dnd5e')
    this.items = listAt(record, 'items').map((item) => ({
      ...{ id: nameAt(item, '_id'), name: nameAt(item, 'name'), type: nameAt(item, 'type') },
      ...{ system: systemOf(item), effects: listAt(item, 'effects') },
    }))
    this.changes = changesOf(record, this.items)
    this.unused = new Set(this.changes)
    this.level = 0
    for (const { name, system } of this.ofType('class')) {
      const levels = numberAt(system, 'levels') ?? 1
      this.terms.set(`classes.${nameAt(system, 'identifier') || name.toLowerCase()}.levels`, levels)
      this.level += levels
    }
    this.proficiency = proficiencyOf(Math.max(this.level, numberAt(this.system, 'details.cr') ?? 0))
    this.terms
      .set('details.level', this.level)
      .set('prof', this.proficiency)
      .set('attributes.prof', this.proficiency)
    const scores = SCORES.map(
      (score) => [score, this.number(`abilities.${score}.value`, 10)] as const,
    )
    for (const [score, value] of scores) this.terms.set(`abilities.${score}.mod`, modifierOf(value))
    this.scores = Object.fromEntries(scores) as Record<Score, number>
  }

  ofType(type: string): Item[] {
    return this.items.filter((item) => item.type === type)
  }

  /** Such as "10 + @abilities.dex.mod". One that can't be worked out is remembered. */
  evaluate(formula: string): number | undefined {
    const factorOf = (text: string): number =>
      text.startsWith('@')
        ? (this.terms.get(text.slice(1)) ?? Number.NaN)
        : Number(text || Number.NaN)
    const sum = formula
      .replace(/\s/g, '')
      .replace(/-(?=[\d@])/g, '+-1*')
      .split('+')
      .filter(Boolean)
      .reduce(
        (total, term) => total + term.split('*').reduce((all, one) => all * factorOf(one), 1),
        0,
      )
    if (Number.isFinite(sum)) return sum
    this.unread.push(formula)
    return undefined
  }

  /** `usual` stands for a blank field. */
  number(path: string, usual = 0): number {
    const own = nameAt(this.system, path)
    return this.take(path).reduce(
      (total, change) => {
        const [apply, value] = [APPLY.get(change.mode), this.evaluate(change.value)]
        if (!apply) this.unused.add(change)
        return apply && value !== undefined ? apply(total, value) : total
      },
      (own ? this.evaluate(own) : undefined) ?? usual,
    )
  }

  /** The field's own words, then those that effects give it. */
  words(path: string): string[] {
    const own = listAt(this.system, path).map((value) => nameAt({ value }, 'value'))
    return [...own, ...this.take(path).map(({ value }) => value)].filter(Boolean)
  }

  hasFlag(name: string): boolean {
    return this.take(`flags.dnd5e.${name}`).length > 0 || at(this.flags, name) === true
  }

  /** The effects that change something that was never asked for. */
  unusedEffects(): string[] {
    return [...this.unused].map(({ effect }) => effect)
  }

  private take(path: string): Change[] {
    const changes = this.changes.filter((change) => change.path === path)
    for (const change of changes) this.unused.delete(change)
    return changes
  }
}
