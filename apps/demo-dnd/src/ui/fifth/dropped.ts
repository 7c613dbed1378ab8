import { placeOfDropped } from '@encounter-lab/rules-5e/queries/weapons.ts'
import type { Effect } from '@encounter-lab/rules-5e/state/effect.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import Broadsword from '~icons/game-icons/broadsword'
import Torch from '~icons/game-icons/torch'
import type { DroppedItem } from '../game/view.ts'
import { iconNamed } from './icons/powers.ts'

/** The rules hold it as a small zone. */
export function isDroppedTorch({ kind }: Effect): boolean {
  return kind.name === 'Dropped torch'
}

/** The weapons and torches that lie on the ground. */
export function droppedItemsOf({ creatures, zones }: Fight): DroppedItem[] {
  const weapons = creatures.flatMap(({ effects }) =>
    effects.filter(({ kind }) => kind.flags.weaponDropped),
  )
  return [
    ...weapons.map((effect): DroppedItem => {
      const { x, y } = placeOfDropped(effect)
      const weapon = effect.weapon ?? 'weapon'
      const name = `${effect.bearer.name}’s ${weapon}`
      return { key: effect.entity.id(), name, icon: iconNamed(weapon) ?? Broadsword, x, y }
    }),
    ...zones.filter(isDroppedTorch).map(({ entity, layout: { centre } }) => ({
      key: entity.id(),
      name: 'A burning torch',
      icon: Torch,
      x: centre.x,
      y: centre.y,
    })),
  ]
}
