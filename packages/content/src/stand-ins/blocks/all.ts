import type { Block } from '../../packs/schema.ts'
import { ACTION_BLOCKS } from './actions.ts'
import { ATTACK_BLOCKS } from './attacks.ts'
import { COMPANION } from './companion.ts'
import { PASSIVE_BLOCKS } from './passive.ts'
import { REACTION_BLOCKS } from './reactions.ts'

export const BLOCKS: readonly Block[] = [
  ...ATTACK_BLOCKS,
  ...REACTION_BLOCKS,
  ...ACTION_BLOCKS,
  ...PASSIVE_BLOCKS,
  COMPANION,
]
