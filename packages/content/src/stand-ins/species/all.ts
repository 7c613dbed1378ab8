import type { Species } from '../../packs/schema.ts'
import { BEASTLIKE } from './beastlike.ts'
import { HUMANLIKE } from './humanlike.ts'
import { MAGICAL } from './magical.ts'

export const OTHER_SPECIES: readonly Species[] = [...HUMANLIKE, ...MAGICAL, ...BEASTLIKE].map(
  (species) => ({ ...species, bodily: true }),
)
