import { evaluate } from '@encounter-lab/content/packs/formula.ts'
import { PackError } from '@encounter-lab/content/packs/pack-error.ts'
import {
  modifierOf,
  proficiencyOf,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import { type Change, changesOf, type TimedEffect } from './effects.ts'
import { type FoundryHeroItem, identifierOf, itemOf, systemOf } from './item.ts'

/** Numbers that grow with a class's level, such as a monk's speed. */
function scalesOf(heroClass: unknown, levels: number): [key: string, value: number][] {
  return listAt(heroClass, 'advancement').flatMap((one): [string, number][] => {
    if (nameAt(one, 'type') !== 'ScaleValue') return []
    const key =
      nameAt(one, 'configuration.identifier') ||
      nameAt(one, 'title').toLowerCase().replaceAll(' ', '-')
    const steps = Object.entries(Object(valueAt(one, 'configuration.scale')))
    const reached = steps.findLast(([from]) => Number(from) <= levels)
    return [[key, reached ? Number(nameAt(reached[1], 'value') || Number.NaN) : 0]]
  })
}

/** Where version 6 keeps a bonus to a roll. */
function version6Path(path: string): string {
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
  readonly variables = new Map<string, number>()
  /** Enabled effects that have an end. */
  readonly timedEffects: readonly TimedEffect[]
  /** Formulas with dice, or with a name that is not known. */
  readonly unreadFormulas: string[] = []
  private readonly flags: unknown
  private readonly changes: readonly Change[]
  private readonly unused: Set<Change>

  /** An effect that ends counts only if it lasts `leastSeconds` or more. */
  constructor(record: unknown, leastSeconds: number = Number.POSITIVE_INFINITY) {
    this.system = systemOf(record)
    this.flags = valueAt(record, 'flags.dnd5e')
    this.items = listAt(record, 'items').map(itemOf)
    const { changes, timed } = changesOf(record, this.items, leastSeconds)
    this.changes = changes
    this.timedEffects = timed
    this.unused = new Set(this.changes)
    this.level = 0
    for (const item of this.ofType('class')) {
      const { system } = item
      const levels = numberAt(system, 'levels') ?? 1
      const identifier = identifierOf(item)
      this.variables.set(`classes.${identifier}.levels`, levels)
      this.level += levels
      for (const [key, value] of scalesOf(system, levels))
        this.variables.set(`scale.${identifier}.${key}`, value)
    }
    const cr = Number(nameAt(this.system, 'details.cr')) || 0
    this.proficiency = proficiencyOf(Math.max(this.level, cr))
    this.variables
      .set('details.cr', cr)
      .set('details.level', this.level)
      .set('prof', this.proficiency)
      .set('attributes.prof', this.proficiency)
    const scores = SCORES.map(
      (score) => [score, this.number(`abilities.${score}.value`, 10)] as const,
    )
    for (const [score, value] of scores)
      this.variables
        .set(`abilities.${score}.value`, value)
        .set(`abilities.${score}.mod`, modifierOf(value))
    this.scores = Object.fromEntries(scores) as Record<Score, number>
  }

  ofType(type: string): FoundryHeroItem[] {
    return this.items.filter((item) => item.type === type)
  }

  /** Evaluates a formula such as "10 + @abilities.dex.mod", or adds it to `unreadFormulas`. */
  evaluate(formula: string): number | undefined {
    const value = this.numberIn(formula)
    if (value === undefined) this.unreadFormulas.push(formula)
    return value
  }

  /** What one item adds to a roll, or without an item what the actor adds by itself. */
  bonusFrom(item: FoundryHeroItem | undefined, path: string): number {
    const paths = [path, version6Path(path)]
    const changes = this.changes.filter((one) => one.item === item && paths.includes(one.path))
    for (const change of changes) this.unused.delete(change)
    const own = item ? [] : paths.flatMap((one) => nameAt(this.system, one) || [])
    return [...own.slice(0, 1), ...changes.map(({ value }) => value)].reduce(
      (total, formula) => total + ((item ? this.numberIn(formula) : this.evaluate(formula)) ?? 0),
      0,
    )
  }

  private numberIn(formula: string): number | undefined {
    const arithmetic = formula
      .replace(/@([\w.]+(?:-[a-z][\w.]*)*)/g, (_, name) => `(${this.variables.get(name)})`)
      .replace(/(?<=^|[-+*/(,])\s*\+/g, '')
      .trim()
    // Most are plain numbers, or blank.
    if (/^-?\d+(?:\.\d+)?$|^$/.test(arithmetic)) return Number(arithmetic)
    try {
      const value = evaluate(arithmetic, { round: Math.round, abs: Math.abs })
      return typeof value === 'number' && Number.isFinite(value) ? value : undefined
    } catch (error) {
      if (error instanceof PackError) return undefined
      throw error
    }
  }

  /** A number with its effects applied. If the field has moved between versions, give each path. */
  number(path: string | readonly string[], fallback = 0): number {
    const paths = [path].flat().flatMap((one) => [one, version6Path(one)])
    const own = paths.map((one) => nameAt(this.system, one)).find(Boolean)
    return this.useChanges(...paths).reduce(
      (total, change) => {
        const [apply, value] = [APPLY.get(change.mode), this.evaluate(change.value)]
        if (!apply) this.unused.add(change)
        return apply && value !== undefined ? apply(total, value) : total
      },
      (own ? this.evaluate(own) : undefined) ?? fallback,
    )
  }

  /** The field's own values, then those that effects add. */
  strings(path: string): string[] {
    const own = listAt(this.system, path).map((value) => nameAt({ value }, 'value'))
    return [...own, ...this.useChanges(path).map(({ value }) => value)].filter(Boolean)
  }

  /** The formulas that add up to a bonus, which may have dice. */
  formulas(path: string): string[] {
    return [path, version6Path(path)].flatMap((one) => this.strings(one))
  }

  hasFlag(name: string): boolean {
    return this.useChanges(`flags.dnd5e.${name}`).length > 0 || valueAt(this.flags, name) === true
  }

  /** Those to a field which the importer never read. */
  unusedChanges(): Change[] {
    return [...this.unused]
  }

  private useChanges(...paths: string[]): Change[] {
    const changes = this.changes.filter((change) => paths.includes(change.path))
    for (const change of changes) this.unused.delete(change)
    return changes
  }
}
