import type { Sheet } from '../rules/fifth/vocabulary/sheet.ts'
import sheets from './bestiary.json' with { type: 'json' }
import { withSpells } from './spells/innate.ts'

/** The SRD's creatures, by name. `pnpm bestiary` writes the data. */
export const BESTIARY: readonly Sheet[] = (sheets as unknown as readonly Sheet[]).map(withSpells)
