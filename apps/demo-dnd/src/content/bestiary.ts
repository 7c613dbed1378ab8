import type { Sheet } from '../rules/fifth/vocabulary/sheet.ts'
import sheets from './bestiary.json' with { type: 'json' }

/** The SRD's creatures, by name. `pnpm bestiary` writes the data. */
export const BESTIARY = sheets as unknown as readonly Sheet[]
