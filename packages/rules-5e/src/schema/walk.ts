import type { Ability, Usage } from './ability.ts'
import type { CastingParameters } from './castings.ts'
import { withCastings } from './castings.ts'
import type { Modifiers } from './effect.ts'
import type { ChanceStep, Step } from './steps.ts'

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
      return step.steps
    case 'move':
      return step.trample?.steps ?? []
    case 'summon':
      return step.effect ? [{ do: 'effect', effect: step.effect }] : []
    case 'effect': {
      const { after = [], expiry = [], zone } = step.effect
      const inside: Step[] = zone?.inside ? [{ do: 'effect', effect: zone.inside }] : []
      return [...triggerSteps(step.effect), ...after, ...expiry, ...(zone?.steps ?? []), ...inside]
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

export function allSteps(ability: Ability): Step[] {
  return usagesOf(ability).flatMap(stepsOf)
}

/** The step, and those below it that go by the same roll. */
export function rowsOf(step: ChanceStep): ChanceStep[] {
  const [next] = step.otherwise ?? []
  return next?.do === 'chance' && next.sameRoll ? [step, ...rowsOf(next)] : [step]
}
