import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { StatBlockEntry } from '../../../stat-block/entry.ts'
import { mythicEntries } from '../../../stat-block/mythic.ts'
import { readTitle, splitTitle } from '../../../stat-block/title/read.ts'
import { AFTER_REST, entryOf, perDay, recharge } from '../fields.ts'
import type { Activity, FoundryMonsterItem } from './item.ts'
import { textOf } from './item-text.ts'
import type { LinkContext } from './text.ts'

const COSTS: readonly Cost[] = ['action', 'bonus', 'reaction', 'legendary', 'lair']

/** Items that only explain a heading. */
const SECTION_INTRO = /^(?:legendary actions|regional effects)$/i

/** The one that using the item starts with, and not a rider or a check to escape. */
function mainActivity({ activities }: FoundryMonsterItem): Activity | undefined {
  const all = [...activities.values()]
  const withCost = all.filter(({ activation }) => [...COSTS, 'mythic'].includes(activation.type))
  return (
    withCost.find(({ type }) => type === 'attack') ??
    withCost.find(({ type }) => type !== 'check') ??
    all[0]
  )
}

function limitOf(item: FoundryMonsterItem, { actor }: LinkContext): string | undefined {
  if (item.recharge.value) return recharge(item.recharge.value)
  const main = mainActivity(item)
  // Each spell of a list has uses of its own.
  const isOneOfList = main?.type === 'cast' && item.activities.size > 1
  const { max, per, recovery } = item.uses.max || !main || isOneOfList ? item.uses : main.uses
  const { period = per, formula = '' } = recovery[0] ?? {}
  if (period === 'recharge') return recharge(formula || 6)
  if (!max || max === '0') return undefined
  const count = Math.max(1, Math.floor(actor.evaluate(max) ?? 1))
  if (/^(?:turn|round)/.test(period)) return `${count}/${period === 'turn' ? 'Turn' : 'Round'}`
  return period === 'sr' && count === 1 ? AFTER_REST : perDay(count)
}

/** The name, without a limit that differs from the one in the item's fields. */
function nameWithout(limit: string | undefined, title: string, notes: string[]): string {
  const usesIn = (words: string): string | undefined => {
    const { uses } = readTitle({ cost: 'action', title: `Name (${words})`, text: '' })
    return uses && /day|rest|recharge/i.test(words) ? `${uses.count} ${uses.recharge}` : undefined
  }
  const { name, limits } = splitTitle(title)
  const stale = limit && limits.find((one) => usesIn(one) && usesIn(one) !== usesIn(limit))
  if (!stale) return title
  notes.push(`${name}: its name says “${stale}”, but Foundry has “${limit}”, which is used.`)
  const rest = limits.flatMap((one) => one.split(/[,;] /)).filter((one) => !usesIn(one))
  return rest.length > 0 ? `${name} (${rest.join('; ')})` : name
}

export function entriesOf(
  owner: LinkContext,
  resistances: string,
  notes: string[],
): StatBlockEntry[] {
  const entries: StatBlockEntry[] = []
  for (const item of owner.items) {
    const main = mainActivity(item)
    const { type = '', value, cost: actionCost = '' } = main?.activation ?? {}
    const isAbility =
      item.kind === 'feat' ||
      item.kind === 'weapon' ||
      (item.kind !== 'spell' && type && type !== 'none')
    if (!isAbility || SECTION_INTRO.test(item.name)) continue
    const cost =
      (!item.properties.includes('trait') && COSTS.find((one) => one === type)) || 'passive'
    const actions = Number(value || actionCost)
    const limit =
      /^legendary resistance\b/i.test(item.name) && resistances ? resistances : limitOf(item, owner)
    const threshold = Number(main?.attack.critical.threshold || 20)
    if (threshold < 20)
      notes.push(`${item.name}: its critical hit on a ${threshold} is not played.`)
    const entry = entryOf(
      cost,
      nameWithout(limit, item.name, notes),
      textOf(item, owner, notes),
      limit,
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
