import {
  modifierOf,
  proficiencyOf,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { at, listAt, nameAt, numberAt } from '../fields.ts'
import { type Change, changesOf } from './effects.ts'
import { type FoundryHeroItem, identifierOf, systemOf } from './item.ts'

/** Numbers that grow with a class's level, such as a monk's speed. */
function scalesOf(heroClass: unknown, levels: number): [key: string, value: number][] {
  return listAt(heroClass, 'advancement').flatMap((one): [string, number][] => {
    if (nameAt(one, 'type') !== 'ScaleValue') return []
    const key =
      nameAt(one, 'configuration.identifier') ||
      nameAt(one, 'title').toLowerCase().replaceAll(' ', '-')
    const steps = Object.entries(Object(at(one, 'configuration.scale')))
    const reached = steps.findLast(([from]) => Number(from) <= levels)
    return [[key, reached ? Number(nameAt(reached[1], 'value') || Number.NaN) : 0]]
  })
}

/** Where version 6 keeps a bonus to a roll. */
function movedTo(path: string): string {
  return path
    .replace(/^bonuses\.(\w+ak)\.(\w+)$/, 'rolls.$2.$1.bonus')
    .replace(/^bonuses\.abilities\.(\w+)$/, 'rolls.ability.$1.bonus')
    .replace(/^(abilities\.\w+)\.bonuses\.(\w+)$/, '$1.$2.roll.bonus')
    .replace('init.bonus', 'init.roll.bonus')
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
  readonly items: readonly FoundryHeroItem[]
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
    for (const item of this.ofType('class')) {
      const { system } = item
      const levels = numberAt(system, 'levels') ?? 1
      const identifier = identifierOf(item)
      this.terms.set(`classes.${identifier}.levels`, levels)
      this.level += levels
      for (const [key, value] of scalesOf(system, levels))
        this.terms.set(`scale.${identifier}.${key}`, value)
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

  ofType(type: string): FoundryHeroItem[] {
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

  /** Of a field that has moved, give each place. `usual` stands for a blank one. */
  number(place: string | readonly string[], usual = 0): number {
    const paths = [place].flat().flatMap((path) => [path, movedTo(path)])
    const own = paths.map((path) => nameAt(this.system, path)).find(Boolean)
    return this.take(...paths).reduce(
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

  private take(...paths: string[]): Change[] {
    const changes = this.changes.filter((change) => paths.includes(change.path))
    for (const change of changes) this.unused.delete(change)
    return changes
  }
}
