import type { Subclass } from '../../../packs/schema.ts'
import { MAGICAL_FIGHTERS } from './magical.ts'
import { TRAINED_FIGHTERS } from './trained.ts'

export const FIGHTER_ARCHETYPES: readonly Subclass[] = [...TRAINED_FIGHTERS, ...MAGICAL_FIGHTERS]
