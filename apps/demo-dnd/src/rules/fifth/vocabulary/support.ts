import type { Ability } from './ability.ts'
import type { Sheet } from './sheet.ts'

export type Level = 'automated' | 'approximated' | 'ignored' | 'noncombat'

export interface Support {
  readonly level: Level
  readonly note?: string
}

/** Tells whether a spell matters in a fight and yet has no effect. */
export type LacksSpell = (name: string) => boolean

export function takesEffect({ steps, variants, routines, grants }: Ability): boolean {
  return !!(steps?.length || variants?.length || routines?.length || grants)
}

/** Follows from the data alone, so nothing can claim more than it does. */
export function supportOf(ability: Ability, lacksSpell: LacksSpell): Support {
  const spells = (ability.casting?.spells ?? []).map(({ name }) => name).filter(lacksSpell)
  const gaps = [...(ability.missing ?? [])]
  if (spells.length > 0) gaps.push(`Does not cast ${spells.join(', ')}.`)
  if (gaps.length === 0) return { level: takesEffect(ability) ? 'automated' : 'noncombat' }
  return { level: takesEffect(ability) ? 'approximated' : 'ignored', note: gaps.join(' ') }
}

export function isFullyAutomated(sheet: Sheet, lacksSpell: LacksSpell): boolean {
  return sheet.abilities.every((ability) => supportOf(ability, lacksSpell).note === undefined)
}
