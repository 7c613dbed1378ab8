import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { listAt, nameAt, valueAt } from '../fields.ts'
import { changesIn, type FoundryHeroItem, meetsAttunement } from './item.ts'

export interface Change {
  readonly effect: string
  /** The item or the feature that it comes from. */
  readonly item: FoundryHeroItem | undefined
  readonly path: string
  readonly mode: string
  readonly value: string
}

/** By number until Foundry 14, and by name since. Foundry applies them in this order. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override']
const MOST_EFFECTS = 500

/** The changes that an actor's enabled, permanent effects make. */
export function changesOf(record: unknown, items: readonly FoundryHeroItem[]): Change[] {
  const transferred = (item: FoundryHeroItem): unknown[] =>
    item.effects.filter((effect) => valueAt(effect, 'transfer') === true)
  const isInUse = (item: FoundryHeroItem): boolean =>
    item.type !== 'spell' && valueAt(item.system, 'equipped') !== false && meetsAttunement(item)
  const titleOf = (effect: unknown): string => nameAt(effect, 'name') || nameAt(effect, 'label')
  const byId = new Map(items.map((item) => [item.id, item]))
  const originOf = (effect: unknown): FoundryHeroItem | undefined =>
    byId.get(nameAt(effect, 'origin').split('.').at(-1) || '.')
  const holders = new Map(items.flatMap((item) => item.effects.map((effect) => [effect, item])))
  // Older versions copy an item's effects onto the actor, and the copy is the one that counts.
  const own = listAt(record, 'effects')
  const copied = new Set(own.map(originOf))
  const effects = [
    ...own.filter((effect) => [originOf(effect)].every((item) => !item || isInUse(item))),
    ...items.filter((item) => isInUse(item) && !copied.has(item)).flatMap(transferred),
  ]
  if (effects.length > MOST_EFFECTS)
    throwInputError('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  const isTemporary = (effect: unknown): boolean =>
    ['seconds', 'rounds', 'turns', 'value'].some((unit) => valueAt(effect, `duration.${unit}`))
  const changes = effects
    .filter((effect) => valueAt(effect, 'disabled') !== true && !isTemporary(effect))
    .flatMap((effect) =>
      changesIn(effect).map((change) => ({
        effect,
        change,
      })),
    )
  if (changes.length > MOST_EFFECTS)
    throwInputError('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  return changes
    .map(({ effect, change }) => ({
      effect: titleOf(effect),
      item: holders.get(effect) ?? originOf(effect),
      path: nameAt(change, 'key').replace(/^(?:system|data)\./, ''),
      mode:
        nameAt(change, 'type') ||
        (MODES[Number(nameAt(change, 'mode') || 2)] ?? nameAt(change, 'mode')),
      value: nameAt(change, 'value'),
    }))
    .sort((one, other) => MODES.indexOf(one.mode) - MODES.indexOf(other.mode))
}
