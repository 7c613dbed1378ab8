import type { Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Duration, EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { attackTargeting, stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { effect, flat, heal, MINUTE, provided, THIS_TURN } from '../builders.ts'
import type { SpellChange } from '../packs/changes.ts'

type Dice = DamagePart['dice']

/** Adds to one damage roll of a spell: the first of this type, or of any. */
function addToDamage(
  usage: Usage,
  damagesLater: boolean,
  amount: number,
  type?: DamageType,
): Usage {
  const fits = (part: DamagePart): boolean => !type || part.type === type
  const first = stepsOf({ ...usage, opening: [] }).find(
    (step) => step.do === 'damage' && step.parts.some(fits),
  )
  const onFirstRoll = (by: string, until?: Duration): Usage => {
    // Those of two features add up, so they need two names.
    const once = effect(type ? `Empowered (${type})` : 'Empowered', {
      quiet: true,
      ...(until && { until }),
      rolls: [
        { on: ['damage'], bonus: flat(amount), once: true, when: [{ is: 'by', names: [by] }] },
      ],
    })
    return { ...usage, opening: [once, ...(usage.opening ?? [])] }
  }
  const { name } = usage.spell ?? usage.continues ?? usage
  const mayDealNone = !first || usage.steps?.[0]?.do === 'attack'
  if (damagesLater && mayDealNone && !type) return onFirstRoll(name)
  if (first?.do !== 'damage') return usage
  const lasting = usage.steps?.find(
    (step) => step.do === 'effect' && stepsOf({ steps: [step] }).includes(first),
  )
  const isByChance =
    !type &&
    stepsOf(usage).some(
      (step) => step.do === 'chance' && stepsOf({ steps: [step] }).includes(first),
    )
  const isByGrip = !type && first.parts[0]?.when
  if (lasting?.do === 'effect') return onFirstRoll(lasting.effect.name)
  if (usage.target?.repeats || usage.target?.onward || isByChance || isByGrip)
    return onFirstRoll(name, THIS_TURN)
  const text = JSON.stringify(first)
  const raised = first.parts.map((part) =>
    part === first.parts.find(fits)
      ? { ...part, dice: { ...part.dice, bonus: part.dice.bonus + amount } }
      : part,
  )
  return {
    ...usage,
    steps: rewrite(usage.steps, (step) =>
      JSON.stringify(step) === text ? { ...first, parts: raised } : step,
    ),
  }
}

const plus = (dice: Dice, amount = 0): Dice => ({ ...dice, bonus: dice.bonus + amount })
const highest = ({ count, sides, bonus }: Dice): Dice => flat(count * sides + bonus)

/** A touch stays a touch. */
const further = (feet: number | undefined, by = 0): number | undefined =>
  feet && feet >= 10 ? feet + by : feet

function changedPart(part: DamagePart, { damage }: SpellChange): DamagePart {
  const isRaised = damage?.every && (damage.type ?? part.type) === part.type
  return { ...part, dice: plus(part.dice, isRaised ? damage.amount : 0) }
}

/** What an effect deals later is left as it is. */
function maximized(step: Step): Step {
  if (step.do === 'damage')
    return { ...step, parts: step.parts.map((part) => ({ ...part, dice: highest(part.dice) })) }
  const inner = (['steps', 'otherwise', 'hit', 'miss', 'fail', 'success'] as const).flatMap(
    (key) => {
      const steps = (step as Partial<Record<typeof key, Step[]>>)[key]
      return steps ? [[key, steps.map(maximized)]] : []
    },
  )
  return { ...step, ...Object.fromEntries(inner) }
}

function forAMinute({ concentration, ...spec }: EffectSpec): EffectSpec {
  return concentration ? { ...spec, until: MINUTE } : spec
}

/** These changes reach what the casting leaves behind, too. */
function changedLastingStep(step: Step, change: SpellChange): Step {
  switch (step.do) {
    case 'heal':
      return change.maximizesHealing ? { ...step, dice: highest(step.dice) } : step
    case 'extra':
      return { ...step, dice: { ...step.dice, sides: change.extraDie ?? step.dice.sides } }
    case 'effect':
    case 'summon':
      return change.withoutConcentration && step.effect
        ? { ...step, effect: forAMinute(step.effect) }
        : step
    default:
      return step
  }
}

function changedStep(step: Step, change: SpellChange): Step {
  switch (step.do) {
    case 'damage':
      return { ...step, parts: step.parts.map((part) => changedPart(part, change)) }
    case 'attack':
      return {
        ...step,
        range: further(step.range, change.range),
        hit: [...step.hit, ...(change.onHit ?? [])],
      }
    default:
      return changedLastingStep(step, change)
  }
}

function withHealing(step: Step, change: SpellChange): Step[] {
  const { healing, afterHealing = [] } = change
  const changed = (steps: readonly Step[]): Step[] =>
    steps.flatMap((one) => withHealing(one, change))
  switch (step.do) {
    case 'heal':
      // Each of those who share the healing gets the whole bonus.
      return step.divided && healing
        ? [
            step,
            provided([{ is: 'hasHealed' }, { is: 'hurt' }], [heal(flat(healing))]),
            ...afterHealing,
          ]
        : [{ ...step, dice: plus(step.dice, healing) }, ...afterHealing]
    case 'healFully':
      return [step, ...afterHealing]
    case 'if':
      return [
        {
          ...step,
          steps: changed(step.steps),
          otherwise: step.otherwise && changed(step.otherwise),
        },
      ]
    default:
      return [step]
  }
}

/** These changes are for what the casting does at once, and not for what it leaves behind. */
function changedFirstStep(step: Step, change: SpellChange): Step[] {
  const { half } = change
  return half && (step.do === 'attack' || step.do === 'save')
    ? [{ ...step, half }]
    : withHealing(step, change)
}

/** A spell attack that names no target takes one foe in its range. */
function withSecondTarget({ target, steps }: Usage, near: number | undefined): Usage['target'] {
  if (!near) return target
  const [first] = steps ?? []
  const own = target ?? (first?.do === 'attack' ? attackTargeting(first) : undefined)
  return own?.aim === 'creature' && (own.count ?? 1) === 1 ? { ...own, count: 2, near } : target
}

/** With `damagesLater`, a bonus to one damage roll can wait for what the running spell allows. */
export function withSpellChange(
  usage: Usage,
  change: SpellChange | undefined,
  damagesLater: boolean,
): Usage {
  if (!change) return usage
  const { damage, closing, spares, subtle } = change
  const { spell } = usage
  const target = withSecondTarget(usage, change.secondTarget)
  const changed: Usage = {
    ...usage,
    cost: change.cost ?? usage.cost,
    target: target && {
      ...target,
      range: further(target.range, change.range),
      ...(spares && target.aim === 'area' && { spares }),
    },
    steps: rewrite(usage.steps, (step) => changedStep(step, change))?.flatMap((step) =>
      changedFirstStep(change.maximizesDamage ? maximized(step) : step, change),
    ),
    ...(usage.opening && {
      opening: rewrite(usage.opening, (step) => changedLastingStep(step, change)),
    }),
    ...(change.withoutMaterial && spell && { spell: { ...spell, costly: undefined } }),
    ...(closing && { closing: [...(usage.closing ?? []), ...closing] }),
    ...(subtle && spell && { verbal: undefined, spell: { ...spell, subtle, somatic: undefined } }),
  }
  return damage && !damage.every
    ? addToDamage(changed, damagesLater, damage.amount, damage.type)
    : changed
}
