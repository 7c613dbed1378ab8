import { flat } from '../../builders.ts'
import type { Item } from '../../packs/schema.ts'

export const ITEMS: readonly Item[] = [
  {
    name: 'Cloak of Protection',
    rarity: 'uncommon',
    attunement: true,
    ability: { grants: { ac: 1, rolls: [{ on: ['save'], bonus: flat(1) }] } },
  },
  ...[1, 2, 3].map(
    (plus): Item => ({
      name: `+${plus} Weapon`,
      aliases: [`Weapon +${plus}`],
      base: { kind: 'weapon' },
      weaponChange: { bonus: plus, damage: plus, tags: ['enchanted'] },
      ability: { builtIn: `Its {base} is magical, and adds ${plus} to attack and damage rolls.` },
    }),
  ),
]
