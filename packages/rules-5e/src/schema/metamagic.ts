import type { Metamagic, Usage, Variant } from './ability.ts'
import { rewrite } from './rewrite.ts'
import type { DamagePart, Step } from './steps.ts'
import type { DamageType } from './terms.ts'
import { ROUNDS_IN_A_MINUTE } from './terms.ts'

/** False or undefined where the option does not apply to the spell. */
type Changes = Partial<Usage> | false | undefined

export const TRANSMUTABLE: readonly DamageType[] = [
  'acid',
  'cold',
  'fire',
  'lightning',
  'thunder',
  'poison',
]

const STEADY_CONCENTRATION: Step = {
  do: 'if',
  when: [{ is: 'under', names: ['Concentration'], self: true }],
  steps: [
    {
      do: 'effect',
      effect: {
        name: 'Extended',
        concentration: true,
        quiet: true,
        rolls: [{ on: ['concentration'], edge: 'advantage' }],
      },
    },
  ],
}

function withDamage({ steps }: Variant, change: (part: DamagePart) => DamagePart): Changes {
  const changed = rewrite(steps, (step) =>
    step.do === 'damage' ? { ...step, parts: step.parts.map(change) } : step,
  )
  return JSON.stringify(changed) !== JSON.stringify(steps) && { steps: changed }
}

function lastingTwiceAsLong(step: Step): Step {
  if (step.do !== 'effect' || step.effect.until?.turns !== ROUNDS_IN_A_MINUTE) return step
  const until = { ...step.effect.until, turns: 2 * ROUNDS_IN_A_MINUTE }
  return { ...step, effect: { ...step.effect, until } }
}

function extended({ opening, steps }: Variant): Changes {
  const needsConcentration = JSON.stringify([opening, steps]).includes('"concentration":true')
  return (
    needsConcentration && {
      ...rewrite({ opening, steps }, lastingTwiceAsLong),
      closing: [STEADY_CONCENTRATION],
    }
  )
}

/** What a Metamagic option changes in a casting. */
export function changesBy({ option, count, type }: Metamagic, casting: Variant): Changes {
  const { spell, cost, target, steps } = casting
  if (!spell) return undefined
  const forcesSave = steps?.[0]?.do === 'save'
  switch (option) {
    case 'careful':
      return (
        target?.aim === 'area' &&
        !target.side &&
        forcesSave && { target: { ...target, spares: count } }
      )
    case 'distant':
      return (
        !!target?.range && {
          target: { ...target, range: target.range === 5 ? 30 : 2 * target.range },
        }
      )
    case 'empowered':
      return withDamage(casting, (part) => ({ ...part, rerolls: count }))
    case 'extended':
      return extended(casting)
    case 'heightened':
      return (
        target?.aim === 'creature' &&
        (target.count ?? 1) === 1 &&
        forcesSave && {
          steps: rewrite(steps, (step) =>
            step.do === 'save' ? { ...step, disadvantageWhen: [] } : step,
          ),
        }
      )
    case 'quickened':
      return cost === 'action' && { cost: 'bonus', spell: { ...spell, quickened: true } }
    case 'subtle':
      return {
        verbal: undefined,
        spell: { ...spell, subtle: spell.costly ? undefined : true, somatic: undefined },
      }
    case 'transmuted':
      return withDamage(casting, (part) =>
        type && TRANSMUTABLE.includes(part.type) ? { ...part, type } : part,
      )
    case 'twinned':
      return (
        target &&
        spell.addsTargets && {
          target: { ...target, count: (target.count ?? 1) + 1 },
          spell: { ...spell, level: Math.min(9, spell.level + 1) },
          // Its effects are of another level than the plain spell's.
          steps: structuredClone(steps),
        }
      )
  }
}
