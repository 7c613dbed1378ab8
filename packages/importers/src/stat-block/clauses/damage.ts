import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { damageTypesOf, partsOf, type Rule, SELF } from '../grammar/grammar.ts'
import { BE, TAKE, TARGET_NOUN } from '../grammar/wording.ts'
import { durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import { readTargets } from '../phrases/targets.ts'
import { negated, readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'

function dealDamage(builder: AbilityBuilder, damage: string): boolean {
  const damageStep = { do: 'damage' as const, parts: partsOf(damage) }
  // An attack that is borrowed from another entry has its damage already.
  const isRestated =
    builder.steps === builder.attack?.hit &&
    !builder.damageStep &&
    builder.steps[0]?.do === 'damage'
  if (isRestated) builder.steps[0] = damageStep
  else if (!builder.addStepOnSubject(damageStep)) return false
  builder.damageStep = damageStep
  return true
}

/** "Or" replaces the damage before it, and "plus" adds to it. */
function addConditionalDamage(
  builder: AbilityBuilder,
  conjunction = '',
  damage = '',
  phrase = '',
): boolean {
  const { damageStep } = builder
  const tests = readTests(phrase, builder.ability.name)?.tests
  if (!damageStep || !tests?.length) return false
  if (conjunction.toLowerCase() === 'or') {
    if (tests.length > 1) return false
    for (const part of damageStep.parts) part.when = tests.map(negated)
  }
  damageStep.parts.push(...partsOf(damage).map((part) => ({ ...part, when: tests })))
  return true
}

export const EACH_TURN =
  "at the (start|end) of (?:each of )?(its|§'s|the (?:target|creature)'s) turns?"

const FROM_A_WOUND =
  '(?: (?:due to|from) (?:blood loss|bleeding|(?:an?|the) (?:[a-z]{1,20} )?wound))?'

export function turnEventOf(startOrEnd: string, whose: string): TriggerEvent {
  const isStart = startOrEnd.toLowerCase() === 'start'
  if (whose.startsWith(SELF)) return isStart ? 'sourceTurnStart' : 'sourceTurnEnd'
  return isStart ? 'turnStart' : 'turnEnd'
}

function addEachTurn(
  builder: AbilityBuilder,
  step: Mutable<Step>,
  startOrEnd: string,
  whose: string,
): boolean {
  const triggers = [{ on: turnEventOf(startOrEnd, whose), steps: [step] }]
  return (
    builder.subject === 'target' &&
    ((!builder.startsWorseFailure && builder.amendEffect({ triggers })) ||
      builder.addEffect({ triggers }))
  )
}

/** "While grappled" and the like need an effect to refer to. */
const canLast = ({ effect }: AbilityBuilder, duration = ''): boolean =>
  !!(effect ?? durationOf(duration))

/** For a clause whose subject is the user and whose object is the target. */
function forcedMove(
  kind: 'push' | 'pull',
  feet: string | undefined,
  upTo: boolean,
): Extract<Step, { do: 'push' | 'pull' }> {
  return { do: kind, feet: Number(feet), ...(upTo && { upTo }) }
}

function onTarget(builder: AbilityBuilder, step: Mutable<Step>): boolean {
  builder.subject = 'target'
  return builder.addStepOnSubject(step)
}

const addsStep =
  (step: 'kill' | 'drop' | 'stabilize' | 'breakConcentration' | 'flee') =>
  (builder: AbilityBuilder): boolean =>
    builder.addStepOnSubject({ do: step })

/** Damage, healing, death and forced movement. */
export const DAMAGE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${TAKE} (?:another |an additional )?<damage> ${EACH_TURN}${OPTIONAL_DURATION}`,
    (builder, damage, startOrEnd, whose, duration) =>
      canLast(builder, duration) &&
      addEachTurn(builder, { do: 'damage', parts: partsOf(damage) }, startOrEnd, whose) &&
      builder.amendEffect({ ...durationOf(duration) }),
  ],
  [
    'takes? ongoing <damage>|takes? <dice> ongoing <damageTypes> damage',
    (builder, damage, dice, type) =>
      addEachTurn(
        builder,
        { do: 'damage', parts: partsOf(damage || `${dice} ${type}`) },
        'end',
        'its',
      ),
  ],
  [
    `${EACH_TURN},? (?:it|(?:the|an?) (?:[a-z]+ed )?${TARGET_NOUN}) (?:takes <damage>|loses <dice> hit points${FROM_A_WOUND})`,
    (builder, startOrEnd, whose, damage, dice) =>
      !!builder.effect &&
      Object.assign(builder, { subject: 'target' }) &&
      addEachTurn(
        builder,
        damage ? { do: 'damage', parts: partsOf(damage) } : { do: 'bleed', dice: diceOf(dice) },
        startOrEnd,
        whose,
      ),
  ],
  [
    `loses? <dice> hit points${FROM_A_WOUND} ${EACH_TURN}${FROM_A_WOUND}${OPTIONAL_DURATION}`,
    (builder, dice, startOrEnd, whose, duration) =>
      canLast(builder, duration) &&
      addEachTurn(builder, { do: 'bleed', dice: diceOf(dice) }, startOrEnd, whose) &&
      builder.amendEffect({ ...durationOf(duration) }),
  ],
  ['(or|plus) <damage> if <phrase>', addConditionalDamage],
  [
    'plus <damage>',
    ({ damageStep }, damage) => !!damageStep && damageStep.parts.push(...partsOf(damage)),
  ],
  [
    '(?:takes|(?:th(?:e|is) attack|§) (?:deals|does)) an (?:extra|additional) <damage>',
    // Part of the same damage step, so that it forces no second Concentration save.
    ({ damageStep, branch, steps }, damage) => {
      const when = branch?.steps === steps ? branch.when : undefined
      return (
        !!damageStep && damageStep.parts.push(...partsOf(damage).map((part) => ({ ...part, when })))
      )
    },
  ],
  [`(?:${TAKE} )?(?:an (?:extra|additional) |another )?<damage>`, dealDamage],
  [
    '(?:(?:th(?:is|e) attack )?(?:deal(?:s|ing)?|does)|inflict(?:s|ing)) <damage>(?: to (?:it|them|the target))?',
    (builder, damage) =>
      builder.hasTarget &&
      Object.assign(builder, { subject: 'target' }) &&
      dealDamage(builder, damage),
  ],
  [
    'each creature within <feet> of the space it left takes <damage>',
    (builder, feet, damage) =>
      builder.steps.at(-1)?.do === 'move' &&
      builder.addSteps({
        do: 'each',
        target: { aim: 'area', shape: { form: 'emanation', size: Number(feet) }, leftBehind: true },
        steps: [{ do: 'damage', parts: partsOf(damage) }],
      }),
  ],

  [
    '(?:have its )?(?:hit point|hp) max(?:imum)? (?:decreases|(?:is )?reduced) by (?:(?:an |the )?(?:amount )?equal to the (?:total )?(?:<damageTypes> )?damage(?: taken| dealt| it took| it takes)?|an equal amount|th(?:e same|at) amount)(?: until (?:it|the target) finishes a (?:short or )?long rest)?(,? and § regains hit points equal to that amount)?',
    (builder, type, feeds) =>
      builder.addStepOnSubject({
        do: 'drain',
        type: damageTypesOf(type)[0],
        ...(feeds && { feeds: true }),
      }),
  ],
  [
    '(?:creatures and flammable objects in the [a-z]{1,20} start|starts) burning',
    (builder) => builder.addStepOnSubject({ do: 'effect', effect: BURNING as Mutable<EffectSpec> }),
  ],
  [
    'dies( and turns to dust)? if (?:it is )?reduced to 0 hit points by this attack',
    (builder, dust) =>
      builder.onlyIf([{ is: 'dropped' }]) &&
      builder.addStepOnSubject({ do: 'kill', ...(dust && { destroysBody: true }) }),
  ],
  [
    '§ (?:then )?(?:re)?gains (?:a number of |the same (?:number|amount) of |equal )?(temporary )?hit points(?:(?<=(?:same|equal) .{0,40})| equal to (half )?(?:of )?(?:the |that |this )?(?:total )?(?:amount of )?(?:<damageTypes> )?(?:damage|amount)(?: dealt| taken| it dealt| the (?:creature|target) takes)?)',
    (builder, isTemporary, half, named) => {
      const [type] = damageTypesOf(named)
      const { parts = [] } = builder.damageStep ?? {}
      const isWhole = !type || parts.every((part) => part.type === type)
      // Temporary hit points from several targets would not add up.
      const isOfMany = ['area', 'all'].includes(builder.container.target?.aim ?? '')
      return (
        parts.length > 0 &&
        !(isTemporary && isOfMany) &&
        builder.addSteps({
          do: 'leech',
          share: half ? 0.5 : 1,
          ...(!isWhole && { type }),
          ...(isTemporary && { temporary: true }),
        })
      )
    },
  ],
  [
    '(?:have its )?str(?:ength)? score (?:decreases|(?:is )?reduced) by <dice>\\. (?:the|a) (?:target|creature) dies if this(?: effect| attack)? reduces (?:that score|its str(?:ength)?(?: score)?) to 0(?:\\. otherwise,? the reduction lasts until (?:it|the target|the creature) finishes a (?:short or )?long rest)?',
    (builder, dice) =>
      builder.addEffect({ name: 'Strength drained', stacks: true, lowersStrength: diceOf(dice) }),
  ],
  [
    `(?:an? ${TARGET_NOUN} reduced to 0 hit points by this (?:damage|attack) (?:dies|(is disintegrated)))`,
    (builder, dust) =>
      builder.onlyIf([{ is: 'dropped' }]) &&
      onTarget(builder, { do: 'kill', ...(dust && { destroysBody: true }) }),
  ],
  ['dies?', addsStep('kill')],
  [
    'loses? (?:its )?concentration(?: on (?:any|a|the) spell(?: it is concentrating on)?)?',
    addsStep('breakConcentration'),
  ],
  [
    '(?:must )?(?:immediately )?uses? its reaction(?:, if available,)? to move (?:up to )?its (?:full )?speed (?:directly )?away from §',
    addsStep('flee'),
  ],
  [`(?:drops?|${BE} reduced) to 0 hit points`, addsStep('drop')],
  ['becomes stable', addsStep('stabilize')],
  [
    'regains? <dice> hit points',
    (builder, dice) => builder.addStepOnSubject({ do: 'heal', dice: diceOf(dice) }),
  ],
  [
    'gains? <dice> temp(?:orary)? hit points',
    (builder, dice) => builder.addStepOnSubject({ do: 'temporaryHp', dice: diceOf(dice) }),
  ],
  [
    `(?:(?:${BE} )?(?:pushed|shoved|flung|thrown|hurled|knocked|blown)|pushes the ${TARGET_NOUN})(?: back(?:ward)?| away)? (up to )?<feet>(?: (?:straight |directly )?(?:away(?: from (?:§|itself|it))?|back(?:wards?)?)(?: in a direction following the (?:line|cone))?)?`,
    (builder, upTo, feet) => onTarget(builder, forcedMove('push', feet, !!upTo)),
  ],
  [
    `(?:(?:${BE} )?pulled|(?:pulls|moves) the ${TARGET_NOUN}) (up to )?<feet> (?:straight |directly )?(?:toward|closer to) (?:§|itself|it)`,
    (builder, upTo, feet) => onTarget(builder, forcedMove('pull', feet, !!upTo)),
  ],
  [
    'pulls ([^,.]{1,200}?) up to <feet> straight toward it(?:self)?',
    (builder, targets, feet) =>
      !!readTargets(builder, targets.replace(/grappled creature/i, 'creature grappled by §')) &&
      builder.addStepOnSubject(forcedMove('pull', feet, true)),
  ],
]
