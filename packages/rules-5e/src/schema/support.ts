import type { Ability } from './ability.ts'
import type { Sheet } from './sheet.ts'

export type Level = 'automated' | 'approximated' | 'ignored' | 'noncombat'

export interface Support {
  readonly level: Level
  readonly note?: string
}

export function takesEffect(ability: Ability): boolean {
  const { steps, opening, variants, multiattacks, grants, resources, builtIn } = ability
  return !!(
    steps?.length ||
    opening ||
    variants?.length ||
    multiattacks?.length ||
    grants ||
    resources ||
    builtIn
  )
}

/** Follows from the data alone, so nothing can claim more than it does. */
export function supportOf(ability: Ability): Support {
  if (!ability.missing?.length) return { level: takesEffect(ability) ? 'automated' : 'noncombat' }
  return {
    level: takesEffect(ability) ? 'approximated' : 'ignored',
    note: ability.missing.join(' '),
  }
}

export function isFullyAutomated(sheet: Sheet): boolean {
  return sheet.abilities.every(({ missing }) => !missing?.length)
}
