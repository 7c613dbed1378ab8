import {
  modifierOf,
  proficiencyOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import { type BeyondClass, classesOf } from './classes.ts'
import { type Modifier, modifiersOf } from './modifiers.ts'
import { type Worn, wornOf } from './worn.ts'

const USUAL_LIMIT = 20

/** Beyond numbers the scores from 1. */
export const idOf = (score: Score): number => SCORES.indexOf(score) + 1
export const wordOf = (score: Score): string => SCORE_NAMES[score].toLowerCase()

/** A restriction on a score names its limit, or which score may be picked. Few say when it holds. */
const isLasting = ({ restriction }: Modifier): boolean =>
  !/^(?:while|when|for \d)/i.test(restriction)

/** An export holds only what was chosen and typed in. This works out what the site's sheet shows. */
export class Character {
  readonly record: unknown
  readonly classes: readonly BeyondClass[]
  readonly level: number
  readonly proficiency: number
  readonly worn: Worn
  readonly scores: Record<Score, number>
  private readonly modifiers: readonly Modifier[]

  constructor(record: unknown) {
    this.record = record
    this.classes = classesOf(record)
    this.level = sum(this.classes.map(({ level }) => level))
    this.proficiency = proficiencyOf(this.level)
    this.worn = wornOf(record)
    this.modifiers = modifiersOf(record, this.classes, this.worn)
    const scores = SCORES.map((score) => [score, this.scoreOf(score)])
    this.scores = Object.fromEntries(scores)
  }

  /** Those that hold all the time, unless `holds` says otherwise. */
  all(
    type: string,
    subtypes: readonly string[] | undefined,
    holds = ({ restriction }: Modifier): boolean => restriction === '',
  ): Modifier[] {
    return this.modifiers.filter(
      (one) => one.type === type && (subtypes?.includes(one.subtype) ?? true) && holds(one),
    )
  }

  has(type: string, ...subtypes: string[]): boolean {
    return this.all(type, subtypes).length > 0
  }

  amountOf({ value = 0, score, addsProficiency }: Modifier): number {
    return (
      value +
      (score ? modifierOf(this.scores[score]) : 0) +
      (addsProficiency ? this.proficiency : 0)
    )
  }

  bonus(...subtypes: string[]): number {
    return sum(this.all('bonus', subtypes).map((one) => this.amountOf(one)))
  }

  /** What the player typed in by hand, for the whole character or for the thing with this id. */
  adjustment(type: number, id?: number): number | undefined {
    const found = listAt(this.record, 'characterValues').find(
      (one) =>
        valueAt(one, 'typeId') === type && (id === undefined || nameAt(one, 'valueId') === `${id}`),
    )
    return numberAt(found, 'value')
  }

  private scoreOf(score: Score): number {
    const stat = (key: string): number | undefined =>
      numberAt(
        listAt(this.record, key).find((one) => valueAt(one, 'id') === idOf(score)),
        'value',
      )
    const valuesOf = (all: readonly Modifier[]): number[] => all.map(({ value = 0 }) => value)
    const subtypes = [`${wordOf(score)}-score`]
    const raises = this.all('bonus', subtypes, isLasting)
    const higherLimits = this.all('bonus', ['ability-score-maximum'], (one) => one.score === score)
    const base = stat('stats') ?? 10
    const limit = Math.max(
      base,
      USUAL_LIMIT + sum(valuesOf(higherLimits)),
      ...raises.map(({ restriction }) =>
        Number(/maximum (?:of|is now) (\d+)/i.exec(restriction)?.[1] ?? 0),
      ),
    )
    const own = Math.min(limit, base + sum(valuesOf(raises))) + (stat('bonusStats') ?? 0)
    return stat('overrideStats') || Math.max(own, ...valuesOf(this.all('set', subtypes, isLasting)))
  }
}
