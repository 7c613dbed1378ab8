import { define, traitOf } from './definition.ts'
import type { Tag } from './trait.ts'

/** Marks an entity and its dependents as templates: queries skip them unless they name this tag. */
export const Template: Tag = traitOf(define('Template'))
