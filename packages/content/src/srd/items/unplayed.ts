// The items that do nothing here. Which have a bearing on a fight is model-labelled.

import type { Item } from '../../packs/schema.ts'
import { attuned, item, type Rarity } from './parts.ts'

function noncombat(
  make: typeof item,
  byRarity: Partial<Record<Rarity, readonly string[]>>,
): Item[] {
  return Object.entries(byRarity).flatMap(([rarity, names]) =>
    names.map((name) => make(name, rarity as Rarity, { noncombat: true, ...ALIASES[name] })),
  )
}

const ALIASES: Readonly<Record<string, { aliases: string[] }>> = {
  'Efficient Quiver': { aliases: ['Quiver of Ehlonna'] },
  'Handy Haversack': { aliases: ["Heward's Handy Haversack"] },
  'Marvelous Pigments': { aliases: ["Nolzur's Marvelous Pigments"] },
}

const NONCOMBAT: readonly Item[] = [
  ...noncombat(item, {
    common: ['Bead of Nourishment'],
    uncommon: [
      'Bag of Holding',
      'Efficient Quiver',
      'Eyes of Minute Seeing',
      'Gloves of Thievery',
      'Helm of Comprehending Languages',
      'Immovable Rod',
      'Ring of Swimming',
      'Rope of Climbing',
      'Sending Stones',
      'Wand of Magic Detection',
      'Wand of Secrets',
    ],
    rare: [
      'Chime of Opening',
      'Folding Boat',
      'Handy Haversack',
      'Oil of Etherealness',
      'Potion of Clairvoyance',
      'Potion of Mind Reading',
    ],
    'very rare': ['Manual of Golems', 'Marvelous Pigments', 'Potion of Longevity'],
    legendary: ['Sovereign Glue'],
  }),
  ...noncombat(attuned, {
    uncommon: ['Hat of Disguise', 'Medallion of Thoughts', 'Ring of Mind Shielding'],
    'very rare': ['Crystal Ball', 'Ring of Regeneration'],
    legendary: [
      'Crystal Ball of Mind Reading',
      'Crystal Ball of Telepathy',
      'Crystal Ball of True Seeing',
    ],
  }),
]

function ignored(
  make: typeof item,
  name: string,
  rarity: Rarity,
  missing: string,
  ...aliases: string[]
): Item {
  return make(name, rarity, { aliases, ability: { missing: [missing] } })
}

const NO_TRAVEL = 'It takes nobody out of the fight.'
const NO_MOUNT = 'There is no mount to wear them.'

// biome-ignore format: a table
const IGNORED: readonly Item[] = [
  ignored(attuned, 'Amulet of Proof against Detection and Location', 'uncommon', 'Divination spells can still target its wearer.'),
  ignored(attuned, 'Amulet of the Planes', 'very rare', NO_TRAVEL),
  ignored(item, 'Apparatus of the Crab', 'legendary', 'Nobody can ride or fight in it.', 'Apparatus of Kwalish'),
  ignored(item, 'Bag of Devouring', 'very rare', 'It swallows nobody.'),
  ignored(attuned, 'Candle of Invocation', 'very rare', 'It is never lit.'),
  ignored(item, 'Cubic Gate', 'legendary', NO_TRAVEL),
  ignored(item, 'Deck of Illusions', 'uncommon', 'It makes no illusion.'),
  ignored(attuned, 'Dragon Orb', 'artifact', 'It casts no spell, and calls no dragon.', 'Orb of Dragonkind'),
  ignored(item, 'Efreeti Bottle', 'very rare', 'It is never opened.'),
  ignored(item, 'Eversmoking Bottle', 'uncommon', 'It makes no smoke.'),
  ignored(item, 'Feather Token', 'rare', 'Neither its whip, its bird nor its tree appears.', "Quaal's Feather Token", ...['Anchor', 'Bird', 'Fan', 'Swan Boat', 'Tree', 'Whip'].flatMap((kind) => [`Feather Token (${kind})`, `Quaal's Feather Token (${kind})`])),
  { ...ignored(attuned, 'Hat of Many Spells', 'very rare', 'It casts no spell that its wearer lacks.'), attunableBy: ['Wizard'] },
  ignored(attuned, 'Helm of Teleportation', 'rare', 'It teleports nobody.'),
  ignored(item, 'Horseshoes of a Zephyr', 'very rare', NO_MOUNT),
  ignored(item, 'Horseshoes of Speed', 'rare', NO_MOUNT),
  ignored(attuned, 'Instant Fortress', 'rare', 'No tower grows from it.', "Daern's Instant Fortress"),
  ignored(item, 'Iron Flask', 'legendary', 'It neither traps nor releases a creature.'),
  ignored(item, 'Mirror of Life Trapping', 'very rare', 'It traps nobody.'),
  ignored(item, 'Mysterious Deck', 'legendary', 'No card is drawn.', 'Deck of Many Things'),
  ignored(item, 'Philter of Love', 'uncommon', 'It charms nobody.'),
  ignored(attuned, 'Pipes of the Sewers', 'uncommon', 'They neither call nor sway rats.'),
  ignored(item, 'Portable Hole', 'rare', 'It opens no hole.'),
  ignored(attuned, 'Ring of X-ray Vision', 'rare', 'Its wearer doesn’t see through walls.'),
  ignored(item, 'Robe of Useful Items', 'uncommon', 'No patch is taken off it.'),
  ignored(attuned, 'Rod of Absorption', 'very rare', 'It absorbs no spell, and gives no slot.'),
  ignored(item, 'Rod of Security', 'very rare', NO_TRAVEL),
  ignored(item, 'Sphere of Annihilation', 'legendary', 'It is not on the map.'),
  ignored(attuned, 'Talisman of the Sphere', 'legendary', 'There is no sphere for it to move.'),
  ignored(item, 'Universal Solvent', 'legendary', 'It frees nothing that sticks to a Mimic.'),
  ignored(attuned, 'Wand of Enemy Detection', 'rare', 'It points to no hidden foe.'),
  ignored(attuned, 'Wand of Wonder', 'rare', 'None of its effects is played.'),
  ignored(item, 'Well of Many Worlds', 'legendary', NO_TRAVEL),
]

export const UNPLAYED_ITEMS: readonly Item[] = [...NONCOMBAT, ...IGNORED]
