import { capitalized, diceText, signed } from '@encounter-lab/lab/text/words.ts'
import { type Dice, meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import { diceIn } from './formula.ts'
import type { Activity, FoundryMonsterItem } from './item.ts'

/** An activity, with the item and the actor that its numbers depend on. */
export interface FoundryUse {
  readonly item: FoundryMonsterItem
  readonly activity: Activity
  readonly actor: Actor
}

function isRanged({ item, activity }: FoundryUse): boolean {
  const stated = activity.attack.type.value
  return stated
    ? stated === 'ranged'
    : item.type.value.endsWith('R') ||
        (!!item.range.long && !item.range.reach && !item.properties.includes('thr'))
}

function modifierFor(use: FoundryUse): number {
  const { item, activity, actor } = use
  const of = (score: string): number => actor.variables.get(`abilities.${score}.mod`) ?? 0
  const { ability, type } = activity.attack
  if (ability === 'spellcasting' || (!ability && type.classification === 'spell'))
    return actor.variables.get('attributes.spell.mod') ?? 0
  if (ability) return of(ability)
  const isFinesse = item.properties.includes('fin') || item.type.value === 'natural'
  if (activity.type === 'save') return of(activity.save.dc.calculation)
  return isFinesse ? Math.max(of('str'), of('dex')) : of(isRanged(use) ? 'dex' : 'str')
}

/** "Melee Attack Roll: +4, reach 5 ft", or the 2014 wording of it. */
export function attackText(use: FoundryUse, edition: number, stated?: string): string | undefined {
  const { item, activity, actor } = use
  const extra = actor.evaluate(activity.attack.bonus)
  if (extra === undefined) return undefined
  const proficiency = item.proficient === undefined || item.proficient ? actor.proficiency : 0
  const own = activity.attack.flat
    ? extra
    : modifierFor(use) + proficiency + extra + Number(item.magicalBonus)
  const bonus = signed(stated ? Number(stated) : own)
  const { value, long } = item.range.value ? item.range : activity.range
  const isThrown = !isRanged(use) && !!long
  const range = `range ${value}${long && `/${long}`} ft`
  const reach = `reach ${item.range.reach || (!isThrown && value) || (item.properties.includes('rch') ? 10 : 5)} ft`
  const [kind, distance] = isThrown
    ? ['Melee or Ranged', `${reach}. or ${range}`]
    : isRanged(use)
      ? ['Ranged', range]
      : ['Melee', reach]
  if (edition === 2024) return `${kind} Attack Roll: ${bonus}, ${distance}`
  const attackType = activity.attack.type.classification === 'spell' ? 'Spell' : 'Weapon'
  return `${kind} ${attackType} Attack: ${bonus} to hit, ${distance}., one target`
}

export function amountText(dice: Dice): string {
  return dice.count === 0 ? diceText(dice) : `${Math.floor(meanOf(dice))} (${diceText(dice)})`
}

/** With no dice of its own, a versatile weapon has the next larger die. */
function twoHanded({
  damage: { base, versatile },
  properties,
}: FoundryMonsterItem): FoundryMonsterItem['damage']['base'] {
  if (!base || !properties.includes('ver')) return base
  const larger = base.formula.replace(/d(4|6|8|10)\b/, (_, sides) => `d${Number(sides) + 2}`)
  return { ...base, formula: versatile?.formula || larger }
}

/** "5 (1d6 + 2) Slashing", for each kind of damage. */
export function damageTexts(use: FoundryUse, isTwoHanded: boolean): string[] | undefined {
  const { item, activity } = use
  const base = isTwoHanded ? twoHanded(item) : item.damage.base
  const addsModifier = base?.formula.includes('d') && !base.formula.includes('@mod')
  const own =
    base?.formula && activity.damage.includeBase
      ? [{ ...base, formula: `${base.formula}+${addsModifier ? '@mod' : ''}+${item.magicalBonus}` }]
      : []
  const texts = [...own, ...activity.damage.parts].map(({ formula, type }) => {
    const dice = diceIn(formula.replaceAll('@mod', `${modifierFor(use)}`), use.actor)
    return dice && `${amountText(dice)} ${capitalized(type)}`
  })
  return texts.length > 0 && texts.every((text) => text !== undefined) ? texts : undefined
}

export function saveDc({ activity, actor }: FoundryUse): number | undefined {
  const { calculation, formula } = activity.save.dc
  if (!calculation) return formula ? actor.evaluate(formula) : undefined
  const modifier = actor.variables.get(
    calculation === 'spellcasting' ? 'attributes.spell.mod' : `abilities.${calculation}.mod`,
  )
  return modifier === undefined ? undefined : 8 + actor.proficiency + modifier
}
