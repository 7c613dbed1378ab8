import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import type { Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { TARGET_NOUN } from '../grammar/wording.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../prose/ability-builder.ts'
import { repeatOnce, saveToEnd } from './endings.ts'
import { grapple } from './grapples.ts'
import { enterSaveOutcome, outcomeSteps } from './labelled-saves.ts'

/** A trigger that repeats the latest save at this event, and ends the effect on a success. */
function saveEnds({ save }: AbilityBuilder, on: Trigger['on'], when?: Tests): Mutable<Trigger>[] {
  return save ? [{ on, when, steps: saveToEnd(save.step) }] : []
}

function triggerOnGaze(builder: AbilityBuilder, feet = ''): boolean {
  const when: Tests = [
    { is: 'foe' },
    { is: 'within', feet: Number(feet) },
    { is: 'seeing' },
    { is: 'seeing', self: true },
  ]
  return (
    builder.isPassiveTrait &&
    builder.triggerOn('otherTurnStart', when) &&
    Object.assign(builder, { subject: 'target' }) &&
    true
  )
}

/** Adds a variant of the attack that grapples and deals no damage. */
function grappleInsteadOfDamage(builder: AbilityBuilder, dc = ''): boolean {
  const { ability, attack } = builder
  if (!attack) return false
  const hit: Steps = []
  ability.variants = [{ name: `${ability.name} (grapple)`, steps: [{ ...attack, hit }] }]
  builder.enterTargetSteps(hit)
  const isGrappled = grapple(builder, '', dc)
  builder.enterTargetSteps(builder.undecidedSteps)
  return isGrappled
}

const isCharm = ({ effect }: AbilityBuilder): boolean => !!effect?.conditions?.includes('charmed')

export const MULTI_SENTENCE_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:if|when) a creature (?:that can see §'s eyes )?starts its turn within <feet> of §(?: and the two of them can see each other)?, § can force (?:it|the creature) to(?= make)`,
    triggerOnGaze,
  ],
  ['otherwise, a creature that fails the save', enterSaveOutcome(({ step }) => step.fail)],
  [
    'if its saving throw result is <n> or lower, the (?:poisoned )?target',
    (builder, most) =>
      builder.save?.step.dc === Number(most) + 5 &&
      enterSaveOutcome(({ step }) => outcomeSteps(step, 'badFail'))(builder),
  ],
]

/**
 * Lasting effects whose text runs over several sentences, such as petrification and a vampire's
 * charm.
 */
export const MULTI_SENTENCE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'must repeat the save at the end of its next turn, becoming petrified on a failure or ending the effect on a success',
    (builder) =>
      repeatOnce(builder) &&
      builder.secondFailureSteps?.push({
        do: 'effect',
        effect: { name: builder.ability.name, conditions: ['petrified'] },
      }),
  ],
  [
    // No duration is set, since the minutes outlast most fights.
    'is instead poisoned for <dice> minutes and unconscious while poisoned in this way',
    (builder) =>
      builder.addEffect({
        conditions: ['poisoned', 'unconscious'],
        blockedByImmunityTo: 'poisoned',
      }),
  ],
  [
    '§ must (?:take|use) a bonus action on … to continue [a-z]+ing(?: the [a-z]+)?\\. (?:it|§) can stop [a-z]+ing at any time\\. the [a-z]+ ends if § (?:is|becomes) incapacitated',
    (builder) => isCharm(builder) && builder.effect?.needsSource === 'able',
  ],
  ['ignores the (?:songs?|music|melod(?:y|ies)) of (?:other |any other )?(?:§|…)', isCharm],
  [
    paraphrase(
      `(?:if the|a) charmed ${TARGET_NOUN}~ more than 5 feet (?:away )?from §~ must move~ toward § by the most direct route(?:, trying to get within 5 feet)?`,
      'target creature turn',
    ),
    (builder) => isCharm(builder) && builder.amendEffect({ hindrances: ['lured'] }),
  ],
  [
    paraphrase(
      "(?:it|the (?:charmed )?(?:target|creature)) doesn't avoid opportunity attacks,? but before moving into damaging terrain~ and whenever it takes damage from a source other than §~ repeats? the save",
      'lava or pit target creature',
    ),
    (builder) =>
      isCharm(builder) &&
      builder.amendEffect({
        triggers: [
          ...saveEnds(builder, 'nearsHazard'),
          ...saveEnds(builder, 'damaged', [{ is: 'byOwner', not: true }]),
        ],
      }),
  ],
  [
    `the charmed ${TARGET_NOUN} regards § as a trusted friend to be heeded and protected(?:\\. although the ${TARGET_NOUN} isn't under §'s control, it takes §'s requests or actions in the most favou?rable way it can)?`,
    isCharm,
  ],
  [
    `the charmed ${TARGET_NOUN} obeys §'s (?:(?:verbal|spoken|telepathic)(?: or)? ){0,2}commands`,
    (builder) =>
      isCharm(builder) &&
      builder.amendEffect({ hindrances: ['dominated'], blockedByImmunityTo: 'charmed' }),
  ],
  [
    `if the ${TARGET_NOUN} suffers any harm(?: or receives a suicidal command)?, it can repeat the save, ending the effect(?: on itself)? on a success`,
    (builder) =>
      isCharm(builder) && builder.amendEffect({ triggers: saveEnds(builder, 'damaged') }),
  ],
  [
    "each time § or (?:its|§'s) (?:allies|companions) do anything harmful to the target, it can repeat the save, ending the effect on itself on a success\\. otherwise, the effect lasts 24 hours or until § (?:dies|is destroyed), is on a different plane of existence (?:from|than) the target, or (?:ends the effect as a bonus action|takes a bonus action to end the effect)",
    (builder) =>
      isCharm(builder) &&
      builder.amendEffect({ needsSource: 'alive', triggers: saveEnds(builder, 'damaged') }),
  ],
  [
    '§ can have no more than one humanoid and up to three beasts charmed at a time',
    (builder) => {
      const { save, effect } = builder
      if (!save || !effect || !isCharm(builder)) return false
      const upTo = (limit: number): Steps => [{ do: 'effect', effect: { ...effect, limit } }]
      const when: Tests = [{ is: 'type', types: ['beast'] }]
      save.step.fail = [{ do: 'if', when, steps: upTo(3), otherwise: upTo(1) }]
      return true
    },
  ],
  [
    'instead of dealing damage, § can grapple the target \\(escape DC <n>\\)',
    grappleInsteadOfDamage,
  ],
  [
    'if the target dies, § regains <dice> hit points',
    ({ save }, dice) => {
      const steps: Steps = [
        { do: 'each', target: { aim: 'self' }, steps: [{ do: 'heal', dice: diceOf(dice) }] },
      ]
      return !!save && merge(save.step, { fail: [{ do: 'if', when: [{ is: 'dead' }], steps }] })
    },
  ],
]
