import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { type Level, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'

export interface AbilitySummary {
  readonly name: string
  readonly support: Level
  readonly toHit?: number
  readonly saveDc?: number
  readonly averageDamage?: number
  readonly note?: string
}

export interface CreatureSummary extends Pick<Sheet, 'name' | 'ac' | 'hp' | 'cr' | 'initiative'> {
  readonly abilities: readonly AbilitySummary[]
}

/** The damage is that of the first blow in the ordinary case, rounded as stat blocks round it. A list of spells has none. */
export function summarizeAbility(ability: Ability): AbilitySummary {
  const steps = allSteps(ability)
  const { level, note } = supportOf(ability)
  const isList = (ability.casting?.spells.length ?? 0) > 1
  const parts = isList ? undefined : steps.find((step) => step.do === 'damage')?.parts
  return {
    name: ability.name,
    support: level,
    toHit: steps.find((step) => step.do === 'attack')?.bonus ?? ability.casting?.bonus,
    saveDc: steps.find((step) => step.do === 'save')?.dc ?? ability.casting?.dc,
    averageDamage: parts
      ?.filter(({ when = [] }) => when.every(({ not }) => not))
      .reduce((sum, { dice }) => sum + Math.floor(meanOf(dice)), 0),
    note,
  }
}

export function summarize({ name, ac, hp, cr, initiative, abilities }: Sheet): CreatureSummary {
  return { name, ac, hp, cr, initiative, abilities: abilities.map(summarizeAbility) }
}

export function crText(cr: number): string {
  return cr > 0 && cr < 1 ? `1/${1 / cr}` : `${cr}`
}
