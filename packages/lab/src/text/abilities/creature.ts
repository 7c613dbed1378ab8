import type { Ability, Resource, Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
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
  /** Such as "recharge 5-6" or "3/day". */
  readonly limit?: string
  readonly note?: string
}

export interface CreatureSummary extends Pick<Sheet, 'name' | 'ac' | 'hp' | 'cr' | 'initiative'> {
  readonly abilities: readonly AbilitySummary[]
}

/** The damage is that of the first blow in the ordinary case, rounded as stat blocks round it. A list of spells has none. */
function limitText({ count, recharge, perTurn }: Uses): string {
  if (recharge && recharge > 1) return `recharge ${recharge}${recharge < 6 ? '-6' : ''}`
  return `${count}/${perTurn ? 'turn' : recharge ? 'round' : 'day'}`
}

/** `resources` are those of its creature, of which it may spend one in place of uses of its own. */
export function summarizeAbility(
  ability: Ability,
  resources: readonly Resource[] = [],
): AbilitySummary {
  const uses = ability.uses ?? resources.find(({ name }) => name === ability.spends?.[0]?.pool)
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
    limit: uses && limitText(uses),
    note,
  }
}

export function summarize({ name, ac, hp, cr, initiative, abilities }: Sheet): CreatureSummary {
  const resources = abilities.flatMap((ability) => ability.resources ?? [])
  const summaries = abilities.map((ability) => summarizeAbility(ability, resources))
  return { name, ac, hp, cr, initiative, abilities: summaries }
}

export function crText(cr: number): string {
  return cr > 0 && cr < 1 ? `1/${1 / cr}` : `${cr}`
}
