import type { Feat } from '../../packs/schema.ts'
import { EPIC_BOONS } from './epic-boons.ts'
import { FIGHTING_STYLES } from './fighting-styles.ts'
import { GENERAL_FEATS } from './general.ts'
import { HERITAGE_FEATS } from './heritage.ts'
import { MAGIC_FEATS } from './magic.ts'
import { ORIGIN_FEATS } from './origin.ts'
import { WEAPON_FEATS } from './weapons.ts'

export const OTHER_FEATS: readonly Feat[] = [
  ...ORIGIN_FEATS,
  ...FIGHTING_STYLES,
  ...WEAPON_FEATS,
  ...MAGIC_FEATS,
  ...GENERAL_FEATS,
  ...HERITAGE_FEATS,
  ...EPIC_BOONS,
]
