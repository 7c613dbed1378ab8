import type { Item } from '../../packs/schema.ts'
import { AMMUNITION } from './ammunition.ts'
import { MAGIC_ARMOR, MAGIC_SHIELDS } from './armor.ts'
import { CLOTHING } from './clothing.ts'
import { IMPLEMENTS } from './implements.ts'
import { JEWELLERY } from './jewellery.ts'
import { POTIONS } from './potions.ts'
import { RINGS } from './rings.ts'
import { RODS } from './rods.ts'
import { SCORE_ITEMS } from './scores.ts'
import { STAFFS } from './staffs.ts'
import { SPELL_SCROLL } from './stored-spells.ts'
import { SUMMONING_ITEMS } from './summoning.ts'
import { UNPLAYED_ITEMS } from './unplayed.ts'
import { WANDS } from './wands.ts'
import { MAGIC_WEAPONS } from './weapons.ts'

export const ITEMS: readonly Item[] = [
  ...MAGIC_WEAPONS,
  ...AMMUNITION,
  ...MAGIC_ARMOR,
  ...MAGIC_SHIELDS,
  ...POTIONS,
  SPELL_SCROLL,
  ...RINGS,
  ...WANDS,
  ...STAFFS,
  ...RODS,
  ...SCORE_ITEMS,
  ...CLOTHING,
  ...JEWELLERY,
  ...IMPLEMENTS,
  ...SUMMONING_ITEMS,
  ...UNPLAYED_ITEMS,
]
