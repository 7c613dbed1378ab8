import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { type Dice, MOST_DICE } from '@encounter-lab/tabletop/dice.ts'
import { capitalized, diceText, grouped } from '../text/words.ts'
import type { Place } from './place.ts'

/** Says why a field refuses a value, in words for the user. */
export class FieldError extends Error {}

export function refuse(message: string): never {
  throw new FieldError(message)
}

/** The label of each value. */
export type Options<Value extends string = string> = Readonly<Partial<Record<Value, string>>>

interface FieldOf<Kind, Value> {
  readonly kind: Kind
  readonly label: string
  readonly value: Value
  /** Few abilities need it, so it can be hidden while it is empty. */
  readonly isRare?: boolean
  /** The whole ability with this value. It may throw a `FieldError`. */
  readonly set: (value: Value) => Ability
}

export type TypedField = FieldOf<'text' | 'number' | 'dice', string> & {
  /** What it means to leave it empty, where that is allowed. */
  readonly placeholder?: string
  /** It takes nothing but digits, so a phone can show its number pad. */
  readonly isDigits?: boolean
}

export type Field =
  | TypedField
  | FieldOf<'flag', boolean>
  | (FieldOf<'choice', string> & { readonly options: Options })
  | (FieldOf<'choices', readonly string[]> & { readonly options: Options })

/** What can be added to a group, by its label. */
export type Additions = Readonly<Record<string, () => Ability>>

export interface Group {
  readonly title: string
  readonly fields?: readonly Field[]
  readonly groups?: readonly Group[]
  readonly additions?: Additions
  /** What follows "Add" on the list of those, which tells it from the lists above and below. */
  readonly adds?: string
  readonly remove?: () => Ability
  /** Its fields speak for themselves, so its title need not be seen. */
  readonly isRow?: boolean
  /** It can be hidden while it has no groups. */
  readonly isRare?: boolean
  /** It holds something that has no field. */
  readonly hasMore?: boolean
  /** What it is, where it has no fields at all. */
  readonly words?: string
}

/** The group of what is at the place. Its fields have to be made first, for `hasMore`. */
export function groupAt<Value>(place: Place<Value>, group: Group): Group {
  return { remove: place.remove, hasMore: place.hasMore, ...group }
}

export function rare(field: Field): Field {
  return { ...field, isRare: true }
}

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string = (value) => value,
): Options<Value> {
  const entries = values.map((value) => [value, capitalized(labelOf(value))])
  return Object.fromEntries(entries)
}

export type Bounds = readonly [least: number, most: number]

export const FEET: Bounds = [0, 5280]
export const DC: Bounds = [0, 100]
export const BONUS: Bounds = [-100, 100]
export const FEW: Bounds = [1, 100]

const compact = (text: string): string => text.replace(/\s/g, '').replace(/[−–]/g, '-')

function parseWhole(text: string, [least, most]: Bounds): number {
  const number = /^[+-]?\d+$/.test(compact(text)) ? Number(compact(text)) : Number.NaN
  return number >= least && number <= most
    ? number
    : refuse(`Give a whole number from ${least} to ${grouped(most)}.`)
}

export function numberField(
  label: string,
  { value, set }: Pick<Place<number>, 'value' | 'set'>,
  bounds: Bounds,
): Field {
  return {
    kind: 'number',
    label,
    isDigits: bounds[0] >= 0,
    value: `${value}`,
    set: (text) => set(parseWhole(text, bounds)),
  }
}

export function optionalNumberField(
  label: string,
  { value, set }: Pick<Place<number | undefined>, 'value' | 'set'>,
  bounds: Bounds,
  placeholder = 'None',
): Field {
  return {
    kind: 'number',
    label,
    placeholder,
    isDigits: bounds[0] >= 0,
    value: `${value ?? ''}`,
    set: (text) => set(text.trim() ? parseWhole(text, bounds) : undefined),
  }
}

const MOST_SIDES = 1000
const MOST_BONUS = 100_000

function parseDice(text: string): Dice {
  // A stat block's "7 (2d6)" may be pasted whole.
  const formula = compact(text).replace(/^\d+\((.*)\)$/, '$1')
  const [, count, sides, bonus, flat] =
    /^(?:(\d*)d(\d+)([+-]\d+)?|([+-]?\d+))$/i.exec(formula) ??
    refuse('Give dice such as 2d6 + 3, or a plain number.')
  const dice = flat
    ? { count: 0, sides: 1, bonus: Number(flat) }
    : { count: Number(count || 1), sides: Number(sides), bonus: Number(bonus ?? 0) }
  if (dice.count > MOST_DICE) refuse(`Give at most ${grouped(MOST_DICE)} dice.`)
  if (dice.sides < 1 || dice.sides > MOST_SIDES)
    refuse(`A die has from 1 to ${grouped(MOST_SIDES)} sides.`)
  if (Math.abs(dice.bonus) > MOST_BONUS) refuse(`Add at most ${grouped(MOST_BONUS)}.`)
  return dice
}

export function diceField(label: string, { value, set }: Place<Dice>): Field {
  return { kind: 'dice', label, value: diceText(value), set: (text) => set(parseDice(text)) }
}

export function flagField(label: string, { value, set }: Place<true | undefined>): Field {
  return { kind: 'flag', label, value: !!value, set: (isOn) => set(isOn || undefined) }
}

export function choiceField<Value extends string>(
  label: string,
  { value, set }: Pick<Place<Value>, 'value' | 'set'>,
  options: Options<NoInfer<Value>>,
): Field {
  return {
    kind: 'choice',
    label,
    value,
    options: value in options ? options : { ...optionsOf([value]), ...options },
    set: (picked) => set(picked as Value),
  }
}

export function optionalChoiceField<Value extends string>(
  label: string,
  { value, set }: Pick<Place<Value | undefined>, 'value' | 'set'>,
  none: string,
  options: Options<NoInfer<Value>>,
): Field {
  return choiceField<string>(
    label,
    { value: value ?? '', set: (picked) => set((picked as Value) || undefined) },
    { '': none, ...options },
  )
}

export function choicesField<Value extends string>(
  label: string,
  { value, set }: Pick<Place<readonly Value[]>, 'value' | 'set'>,
  options: Options<NoInfer<Value>>,
): Field {
  return { kind: 'choices', label, value, options, set: (picked) => set(picked as Value[]) }
}

/** A list of choices that means nothing while it is empty. */
export function someChoicesField<Value extends string>(
  label: string,
  { value, set }: Place<readonly Value[]>,
  options: Options<NoInfer<Value>>,
): Field {
  const setSome = (picked: readonly Value[]): Ability =>
    picked.length > 0 ? set(picked) : refuse('It needs one at least. Add another first.')
  return choicesField(label, { value, set: setSome }, options)
}
