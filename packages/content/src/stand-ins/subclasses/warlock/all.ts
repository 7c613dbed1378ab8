import type { Subclass } from '../../../packs/schema.ts'
import { HEXBLADE, UNDEAD, UNDYING } from './deathly.ts'
import { FATHOMLESS, GREAT_OLD_ONE } from './eldritch.ts'
import { ARCHFEY, CELESTIAL, GENIE } from './planar.ts'

export const WARLOCK_PATRONS: readonly Subclass[] = [
  HEXBLADE,
  CELESTIAL,
  GREAT_OLD_ONE,
  ARCHFEY,
  UNDYING,
  FATHOMLESS,
  GENIE,
  UNDEAD,
]
