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

const SECONDS = new Map(
  Object.entries({ turns: 6, rounds: 6, seconds: 1, minutes: 60, hours: 3600, days: 86_400 }),
)

/** How long an effect lasts, or 0 if it has no end. Foundry 14 gives a value and its units. */
export function secondsOf(effect: unknown): number {
  const at = (field: string): number => Number(nameAt(effect, `duration.${field}`)) || 0
  const older = [...SECONDS].map(([unit, seconds]) => at(unit) * seconds)
  return Math.max(at('value') * (SECONDS.get(nameAt(effect, 'duration.units')) ?? 1), ...older)
}

export interface TimedEffect {
  readonly name: string
  readonly counts: boolean
}

/** What an actor's enabled effects change. One with an end counts only from `leastSeconds` up. */
export function changesOf(
  record: unknown,
  items: readonly FoundryHeroItem[],
  leastSeconds: number,
): { changes: Change[]; timed: TimedEffect[] } {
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
    ...own.filter(
      (effect) =>
        secondsOf(effect) > 0 || [originOf(effect)].every((item) => !item || isInUse(item)),
    ),
    ...items.filter((item) => isInUse(item) && !copied.has(item)).flatMap(transferred),
  ]
  if (effects.length > MOST_EFFECTS)
    throwInputError('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  const enabled = effects.filter((effect) => valueAt(effect, 'disabled') !== true)
  const counts = (effect: unknown): boolean =>
    secondsOf(effect) === 0 || secondsOf(effect) >= leastSeconds
  const timed = enabled
    .filter((effect) => secondsOf(effect) > 0 && changesIn(effect).length > 0)
    .map((effect) => ({ name: titleOf(effect), counts: counts(effect) }))
  const changes = enabled.filter(counts).flatMap((effect) =>
    changesIn(effect).map((change) => ({
      effect,
      change,
    })),
  )
  if (changes.length > MOST_EFFECTS)
    throwInputError('effects', `This is past the limit of ${MOST_EFFECTS} effects.`)
  const inOrder = changes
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
  return { changes: inOrder, timed }
}
