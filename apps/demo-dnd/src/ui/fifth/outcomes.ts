import { chanceOf } from '@encounter-lab/lab/text/abilities/chances.ts'
import { capitalized, listText, percent } from '@encounter-lab/lab/text/words.ts'
import type { Area } from '@encounter-lab/rules-5e/board/area.ts'
import { previewAmounts } from '@encounter-lab/rules-5e/queries/estimate.ts'
import { caughtBy } from '@encounter-lab/rules-5e/queries/targets.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { CONDITION, DAMAGE } from '@encounter-lab/rules-5e/schema/terms.ts'
import { flatten } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { TooltipLine } from '../game/view.ts'

/** The types of damage and the conditions that the power inflicts, and that the target is immune to. */
function immunitiesTo(
  { steps }: Power,
  { status: { immune, conditionImmune } }: Combatant,
): string[] {
  const names = flatten(steps).flatMap((step): string[] => {
    if (step.do === 'damage')
      return step.parts.flatMap(({ type }) => (immune & DAMAGE[type] ? `${type} damage` : []))
    if (step.do !== 'effect') return []
    const { blockedByImmunityTo = [], conditions = [] } = step.effect
    return conditions
      .concat(blockedByImmunityTo)
      .filter((condition) => conditionImmune & CONDITION[condition])
      .map(capitalized)
  })
  return [...new Set(names)]
}

/** "Ogre: 65% to hit, about 7 damage", and the reasons for that chance. */
export function expectedOutcomeOn(
  actor: Combatant,
  power: Power,
  target: Combatant,
  area?: Area,
): { text: string; outcome: string; reasons: string } {
  const use = beginUse(actor, power, target)
  use.area = area
  const chance = chanceOf(use, power)
  const { damage, healing } = previewAmounts(use, power.steps)
  const immunities = immunitiesTo(power, target)
  const each = power.target?.repeats && (power.target.count ?? 1) > 1 ? ' each' : ''
  const parts = [
    chance && `${percent(chance.chance)} ${chance.of}`,
    damage > 0 && `about ${Math.max(1, Math.round(damage))} damage${each}`,
    immunities.length > 0 && `immune to ${listText(immunities)}`,
    healing > 0 && `heals about ${Math.round(Math.min(healing, target.max - target.hp))}`,
  ].filter(Boolean)
  const outcome = parts.length > 0 ? `: ${parts.join(', ')}` : ''
  return {
    text: target.name + outcome,
    outcome,
    reasons: chance?.reasons.join(', ') ?? '',
  }
}

export function areaOutcomeLines(
  actor: Combatant,
  power: Power,
  area: Area | undefined,
): TooltipLine[] {
  const targeting = power.target as Targeting
  const caught = caughtBy(actor, targeting, area)
  const isHostile = targeting.side !== 'allies'
  const friends = isHostile ? caught.filter((one) => actor.sidesWith(one)) : []
  const others = caught.filter((one) => !friends.includes(one))
  // Those with the same odds share a line, so that a crowd leaves room for the board.
  const linesOn = (creatures: readonly Combatant[], prefix: string): TooltipLine[] => {
    const alike = new Map<string, { names: string[]; outcome: string; reasons: string }>()
    for (const one of creatures) {
      const { outcome, reasons } = expectedOutcomeOn(actor, power, one, area)
      const { names = [] } = alike.get(outcome + reasons) ?? {}
      alike.set(outcome + reasons, { names: [...names, one.name], outcome, reasons })
    }
    return [...alike.values()].map(({ names, outcome, reasons }) => ({
      text: prefix + listText(names) + outcome,
      detail: reasons,
    }))
  }
  return [
    ...friends
      .flatMap((one) => linesOn([one], 'Ally '))
      .map((line): TooltipLine => ({ ...line, tone: 'warning' })),
    ...linesOn(others, ''),
    ...(caught.length === 0 ? [{ text: 'Nobody that it can affect is in the area' }] : []),
    ...(isHostile && others.length > 0 && friends.length === 0
      ? [{ text: 'No allies in the area', tone: 'good' } as const]
      : []),
  ]
}
