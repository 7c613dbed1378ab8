import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { withSpells } from './spells/innate.ts'
import { STAT_BLOCKS } from './stat-blocks.ts'

export const BESTIARY: readonly Sheet[] = STAT_BLOCKS.map(withSpells)
