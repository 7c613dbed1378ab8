import type { Subclass } from '../../../packs/schema.ts'
import { ANIMAL_PATHS } from './animals.ts'
import { MAGICAL_PATHS } from './magical.ts'
import { WARRIOR_PATHS } from './warriors.ts'

export const BARBARIAN_PATHS: readonly Subclass[] = [
  ...ANIMAL_PATHS,
  ...WARRIOR_PATHS,
  ...MAGICAL_PATHS,
]
