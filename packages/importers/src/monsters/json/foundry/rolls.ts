import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import { feetOfMetres } from '../../../metres.ts'
import { type Amount, amountsIn } from './formula.ts'
import type { Activity, FoundryMonsterItem } from './item.ts'

// The figures that Foundry rolls, by the rules of its dnd5e system.

/** An activity, with the item and the actor that its numbers depend on. */
export interface FoundryUse {
  readonly item: FoundryMonsterItem
  readonly activity: Activity
  readonly actor: Actor
}

/** Zero if the field is blank. */
export function feetIn(length: string, units: string, actor: Actor): number {
  const value = actor.evaluate(length) ?? 0
  return units === 'm' ? feetOfMetres(value) : value
}

/** No reach is this long, so a lone distance past it is a range. */
const LONGEST_REACH = 30

export interface Distances {
  readonly isMelee: boolean
  /** Zero if the item does not give it. */
  readonly reach: number
  /** "20/60" or "120". Empty if it has none. */
  readonly range: string
}

export function distancesOf({ item, activity, actor }: FoundryUse): Distances {
  const isOwn = item.range.value || item.range.reach
  const given = activity.range.override || !isOwn ? activity.range : item.range
  const [value = 0, long = 0, reach = 0] = [given.value, given.long, given.reach].map((length) =>
    feetIn(length, given.units, actor),
  )
  const stated = activity.attack.type.value
  const isThrown = item.properties.includes('thr')
  const isRanged = stated
    ? stated === 'ranged'
    : item.type.value.endsWith('R') || (!reach && !isThrown && (long > 0 || value > LONGEST_REACH))
  // Older versions keep a melee weapon's reach where a range would be.
  const hasRange =
    value > 0 &&
    (isRanged ||
      (isThrown && value > 10) ||
      long > value ||
      (reach > 0 && value > reach && !stated))
  return {
    isMelee: !isRanged,
    reach: isRanged ? 0 : reach || (hasRange ? 0 : value),
    range: hasRange ? `${value}${long > value ? `/${long}` : ''}` : '',
  }
}

export const isSpellAttack = ({ attack }: Activity): boolean =>
  attack.type.classification === 'spell'

/** Foundry's key for a kind of attack, such as "mwak" for a melee weapon attack. */
function attackKey(use: FoundryUse): string {
  return `${distancesOf(use).isMelee ? 'm' : 'r'}${isSpellAttack(use.activity) ? 's' : 'w'}ak`
}

function modifierFor(use: FoundryUse): number {
  const { item, activity, actor } = use
  const of = (score: string): number =>
    actor.variables.get(
      score === 'spellcasting' ? 'attributes.spell.mod' : `abilities.${score}.mod`,
    ) ?? 0
  if (activity.attack.ability) return of(activity.attack.ability)
  if (activity.type === 'save') return of(activity.save.dc.calculation || activity.save.ability)
  if (isSpellAttack(activity)) return of('spellcasting')
  const takesBetter =
    item.properties.includes('fin') || item.type.value === 'natural' || item.kind !== 'weapon'
  return takesBetter ? Math.max(of('str'), of('dex')) : of(distancesOf(use).isMelee ? 'str' : 'dex')
}

/** A part that can't be worked out counts as nothing, and the actor keeps it for a note. */
export function attackBonus(use: FoundryUse): number {
  const { item, activity, actor } = use
  const modifier = modifierFor(use)
  const extra = actor.evaluate(activity.attack.bonus.replaceAll('@mod', `${modifier}`)) ?? 0
  if (activity.attack.flat) return extra
  const proficiency = item.proficient === undefined || item.proficient ? actor.proficiency : 0
  const onAll = actor.number(`bonuses.${attackKey(use)}.attack`)
  return modifier + proficiency + extra + (actor.evaluate(item.magicalBonus) ?? 0) + onAll
}

type DamagePart = Activity['damage']['parts'][number]

/** With no dice of its own, a versatile weapon has the next larger die. */
function twoHanded({
  damage: { base, versatile },
  properties,
}: FoundryMonsterItem): DamagePart | undefined {
  if (!base || !properties.includes('ver')) return base
  const larger = base.formula.replace(/d(4|6|8|10)\b/, (_, sides) => `d${Number(sides) + 2}`)
  return { ...base, formula: versatile?.formula || larger }
}

function baseParts({ item, activity }: FoundryUse, isTwoHanded: boolean): DamagePart[] {
  const base = isTwoHanded ? twoHanded(item) : item.damage.base
  if (!base?.formula || activity.type !== 'attack' || activity.damage.includeBase === false)
    return []
  const addsModifier =
    /d\d/.test(base.formula) &&
    !base.formula.includes('@mod') &&
    !(isSpellAttack(activity) && item.type.value === 'natural')
  return [{ ...base, formula: `${base.formula}${addsModifier ? '+@mod' : ''}` }]
}

/** Undefined if a formula can't be worked out. */
export function damageOf(use: FoundryUse, isTwoHanded = false): Amount[] | undefined {
  const { item, activity, actor } = use
  const base = baseParts(use, isTwoHanded)
  const parts = [...base, ...activity.damage.parts].filter(
    ({ formula, types }) => formula && !/healing|temphp/.test(types.join()),
  )
  const onFirst =
    activity.type === 'attack'
      ? [
          base.length > 0 || !item.damage.base ? item.magicalBonus : '',
          ...actor.formulas(`bonuses.${attackKey(use)}.damage`),
        ]
      : []
  const amounts = parts.map(({ formula, types }, at) =>
    amountsIn(
      [formula, ...(at === 0 ? onFirst : [])].join('+').replaceAll('@mod', `(${modifierFor(use)})`),
      types,
      actor,
    ),
  )
  return amounts.every((amount) => amount !== undefined) ? amounts.flat() : undefined
}

export function saveDc({ activity, actor }: FoundryUse): number | undefined {
  const { calculation, formula } = activity.save.dc
  if (calculation === 'spellcasting') return actor.variables.get('attributes.spell.dc')
  if (SCORES.some((score) => score === calculation))
    return actor.variables.get(`abilities.${calculation}.dc`)
  return formula ? actor.evaluate(formula) : undefined
}

export interface Area {
  /** In the rules' word, and in lower case. */
  readonly shape: string
  readonly size: number
  readonly width: number
}

const SHAPES = new Map(Object.entries({ radius: 'emanation', circle: 'sphere', square: 'cube' }))

export function areaOf({ activity, actor }: FoundryUse): Area | undefined {
  const { type, size, width, units } = activity.target.template
  const feet = feetIn(size, units, actor)
  return feet > 0
    ? { shape: SHAPES.get(type) ?? type, size: feet, width: feetIn(width, units, actor) || 5 }
    : undefined
}
