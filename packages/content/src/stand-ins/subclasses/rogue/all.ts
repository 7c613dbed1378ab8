import type { Subclass } from '../../../packs/schema.ts'
import { MAGICAL_ROGUES } from './magical.ts'
import { WORLDLY_ROGUES } from './worldly.ts'

export const ROGUE_ARCHETYPES: readonly Subclass[] = [...WORLDLY_ROGUES, ...MAGICAL_ROGUES]
