import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { mythicEntries } from '../../../stat-block/mythic.ts'
import { AFTER_REST, entryOf, perDay, recharge } from '../fields.ts'
import type { FoundryMonsterItem } from './item.ts'
import { descriptionOf, type LinkContext } from './text.ts'

const COSTS: readonly Cost[] = ['action', 'bonus', 'reaction', 'legendary', 'lair']

/** Items that only explain a heading. */
const SECTION_INTRO = /^(?:legendary actions|regional effects)$/i
const ATTACK_TEMPLATE = '[[/attack extended]]. [[/damage average extended]].'

function limitOf(item: FoundryMonsterItem): string | undefined {
  if (item.recharge.value) return recharge(item.recharge.value)
  const [only, other] = item.activities.values()
  const { max, per, recovery } = item.uses.max || other || !only ? item.uses : only.uses
  const { period = per, formula = '' } = recovery[0] ?? {}
  if (period === 'recharge') return recharge(formula || 6)
  if (!max || max === '0') return undefined
  if (/^(?:turn|round)/.test(period)) return `${max}/Turn`
  return period === 'sr' && max === '1' ? AFTER_REST : perDay(max)
}

/**
 * A weapon from the equipment list has its attack only in its fields, so text is made from them.
 */
function htmlOf({ description, activities, type }: FoundryMonsterItem): string {
  const isAttack = [...activities.values()].some(({ type }) => type === 'attack')
  if (!isAttack || /\[\[\/attack|to hit|attack roll:/i.test(description.value))
    return description.value
  const hasRules =
    type.value === 'natural' ||
    /\d|damage|saving|target|creature|\bhits?\b/i.test(description.value)
  return `${ATTACK_TEMPLATE} ${hasRules ? description.value : ''}`
}

export function entriesOf(owner: LinkContext, resistances: string): StatBlockEntry[] {
  const entries: StatBlockEntry[] = []
  for (const item of owner.items) {
    const [first] = item.activities.values()
    const { type = '', value, cost: actionCost = '' } = first?.activation ?? {}
    const isAbility =
      item.kind === 'feat' ||
      item.kind === 'weapon' ||
      (item.kind !== 'spell' && type && type !== 'none')
    if (!isAbility || SECTION_INTRO.test(item.name)) continue
    const cost =
      (!item.properties.includes('trait') && COSTS.find((one) => one === type)) || 'passive'
    const actions = Number(value || actionCost)
    const entry = entryOf(
      cost,
      item.name,
      descriptionOf(htmlOf(item), item, owner),
      /^legendary resistance$/i.test(item.name) && resistances ? resistances : limitOf(item),
      (cost === 'legendary' || type === 'mythic') && actions > 1 && `Costs ${actions} Actions`,
    )
    const isMythic = type === 'mythic' || /^mythic actions$/i.test(item.name)
    entries.push(...(isMythic ? mythicEntries([entry]) : [entry]))
  }
  // The options are items of their own, and this one only says when they happen.
  const hasLair = entries.some(({ cost }) => cost === 'lair')
  return entries.filter(
    ({ title, cost }) => !(hasLair && cost !== 'lair' && /^lair actions$/i.test(title)),
  )
}
