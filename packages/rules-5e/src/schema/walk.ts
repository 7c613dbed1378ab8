import type { Ability, Usage } from './ability.ts'
import type { CastingParameters } from './castings.ts'
import { withCastings } from './castings.ts'
import type { Duration, Modifiers, Trigger } from './effect.ts'
import type { Sheet } from './sheet.ts'
import type { AttackStep, ChanceStep, DamagePart, Step } from './steps.ts'
import type { Targeting } from './targeting.ts'

function triggerSteps(modifiers: Modifiers | undefined): Step[] {
  return (modifiers?.triggers ?? []).flatMap(({ steps }) => steps)
}

function innerSteps(step: Step): readonly Step[] {
  switch (step.do) {
    case 'attack':
      return [...step.hit, ...(step.miss ?? [])]
    case 'save':
      return [...step.fail, ...(step.badFail ?? []), ...(step.success ?? [])]
    case 'if':
    case 'chance':
      return [...step.steps, ...(step.otherwise ?? [])]
    case 'each':
    case 'afterwards':
    case 'throw':
    case 'landOn':
    case 'count':
      return step.steps
    case 'check':
      return [...step.fail, ...(step.success ?? [])]
    case 'move':
      return step.trample?.steps ?? []
    case 'summon':
      return step.effect ? [{ do: 'effect', effect: step.effect }] : []
    case 'effect': {
      const { after = [], expiry = [], whenDropped = [], zone } = step.effect
      const toHelper = step.effect.escape?.toHelper ?? []
      const inside: Step[] = zone?.inside ? [{ do: 'effect', effect: zone.inside }] : []
      return [
        ...triggerSteps(step.effect),
        ...after,
        ...expiry,
        ...(zone?.steps ?? []),
        ...inside,
        ...whenDropped,
        ...toHelper,
        ...(step.effect.bond?.whenDestroyed ?? []),
      ]
    }
    default:
      return []
  }
}

/** The steps and all those inside them, each before its own inner ones. */
export function flatten(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...flatten(innerSteps(step))])
}

/** The ability itself if it has steps, each of its variants, and each trigger that it grants. */
export function usagesOf(
  ability: Ability,
): (Usage & { readonly parameters?: CastingParameters })[] {
  const { steps, opening, variants = [], grants, uses: _, ...shared } = withCastings(ability)
  const { name, magical } = ability
  return [
    ...(steps?.length || opening ? [{ ...shared, steps, opening }] : []),
    ...variants.map((variant) => ({ ...shared, ...variant })),
    ...(grants?.triggers ?? []).map(
      (trigger): Usage => ({ name, magical, cost: 'passive', ...trigger }),
    ),
  ]
}

export function stepsOf({
  opening = [],
  steps = [],
  closing = [],
}: Pick<Usage, 'opening' | 'steps' | 'closing'>): Step[] {
  return flatten([...opening, ...steps, ...closing])
}

/** Whom an attack takes, where its ability names no target. */
export function attackTargeting({ reach = 0, range = 0, longRange = 0 }: AttackStep): Targeting {
  return { aim: 'creature', side: 'foes', range: Math.max(reach, range, longRange) }
}

export function allSteps(ability: Ability): Step[] {
  return usagesOf(ability).flatMap(stepsOf)
}

/** The damage that steps deal to all who are in an area, whatever they roll. */
export function areaDamageOf(steps: readonly Step[]): DamagePart[] {
  return steps.flatMap((step) => {
    if (step.do === 'save') return areaDamageOf(step.fail)
    return step.do === 'damage' ? step.parts.filter(({ when }) => !when) : []
  })
}

/** The step, and those below it that go by the same roll. */
export function rowsOf(step: ChanceStep): ChanceStep[] {
  const [next] = step.otherwise ?? []
  return next?.do === 'chance' && next.sameRoll ? [step, ...rowsOf(next)] : [step]
}

/** Whether a trigger is meant for one turn only, as "at the end of its next turn" is. */
export function firesOnce({ on, when, steps }: Trigger, until: Duration | undefined): boolean {
  if (!when && steps.some((step) => step.do === 'end')) return true
  if (until?.edge !== 'end' || (until.turns ?? 1) > 1) return false
  return until.of === 'bearer' ? /^turn/.test(on) : until.of === 'source' && /^source/.test(on)
}

/** The stat blocks that steps bring into a fight, by a summons or as a form. */
export function creaturesIn(
  steps: readonly Step[],
): { creature: string; sheet?: Sheet | undefined }[] {
  return steps.flatMap((step) => {
    const { creature, sheet } =
      (step.do === 'summon' ? step : step.do === 'effect' && step.effect.form) || {}
    return creature === undefined ? [] : { creature, sheet }
  })
}
