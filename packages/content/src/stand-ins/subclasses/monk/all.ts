import type { Subclass } from '../../../packs/schema.ts'
import { BODILY_MONKS } from './bodily.ts'
import { MAGICAL_MONKS } from './magical.ts'

export const MONK_TRADITIONS: readonly Subclass[] = [...BODILY_MONKS, ...MAGICAL_MONKS]
