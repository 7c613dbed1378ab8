import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import sheets from './bestiary.json' with { type: 'json' }

/** The SRD's creatures by name, with their spells only named. `pnpm tool bestiary` writes the data. */
export const STAT_BLOCKS = sheets as unknown as readonly Sheet[]
