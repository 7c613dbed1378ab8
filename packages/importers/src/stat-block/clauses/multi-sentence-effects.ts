import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../ability-builder.ts'
import type { Rule } from '../grammar.ts'
import { TARGET_NOUN } from '../wording.ts'
import { repeatOnce } from './endings.ts'
import { grapple } from './grapples.ts'
import { enterSaveOutcome, outcomeSteps } from './saves-2024.ts'

const END: Steps = [{ do: 'end' }]

/** A trigger that repeats the latest save at this event, and ends the effect on a success. */
function saveEnds({ save }: AbilityBuilder, on: Trigger['on'], when?: Tests): Mutable<Trigger>[] {
  if (!save) return []
  const { scores, dc } = save.step
  return [{ on, when, steps: [{ do: 'save', scores, dc, fail: [], success: END }] }]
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

/** A later hit adds to the wound's damage with no save, and closing the wound ends all of it. */
function infernalWound(builder: AbilityBuilder, ...[first = '', more = '', dc]: string[]): boolean {
  const { save } = builder
  if (!save || builder.steps !== save.step.fail) return false
  const name = 'Infernal wound'
  const bleeding = (dice: string): Steps => {
    const effect: Mutable<EffectSpec> = {
      name,
      stacks: true,
      escape: { by: 'anyone', dc: Number(dc), skills: ['medicine'] },
      triggers: [
        { on: 'turnStart', steps: [{ do: 'bleed', dice: diceOf(dice) }] },
        { on: 'healed', when: [{ is: 'magical' }], steps: END },
      ],
      after: [{ do: 'lift', name }],
    }
    return [{ do: 'effect', effect }]
  }
  save.step.fail.push(...bleeding(first))
  save.parentSteps.push({
    do: 'if',
    when: [{ is: 'under', names: [name] }],
    steps: bleeding(more),
    otherwise: save.parentSteps.splice(-1),
  })
  return true
}

function luringSong(builder: AbilityBuilder): boolean {
  const triggers = [
    ...saveEnds(builder, 'turnEnd'),
    ...saveEnds(builder, 'nearsHazard'),
    ...saveEnds(builder, 'damaged', [{ is: 'byOwner', not: true }]),
  ]
  return builder.addEffect({
    conditions: ['charmed', 'incapacitated'],
    blockedByImmunityTo: 'charmed',
    hindrances: ['lured'],
    needsSource: 'able',
    triggers,
  })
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
    'lose <dice> hit points at the start of each of its turns due to an infernal wound\\. each time § hits the wounded target with this attack, the damage dealt by the wound increases by <dice>\\. any creature can take an action to stanch the wound with a successful DC <n> wisdom \\(medicine\\) check\\. the wound also closes if the target receives magical healing',
    infernalWound,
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
    "be charmed until the song ends\\. § must take a bonus action on … to continue singing\\. it can stop singing at any time\\. the song ends if § is incapacitated\\. while charmed by §, a target is incapacitated and ignores the songs of …\\. if the charmed target is more than 5 feet away from §, the (?:target )?must move on its turn toward § by the most direct route(?:, trying to get within 5 feet)?\\. it doesn't avoid opportunity attacks, but before moving into damaging terrain, such as lava or a pit, and whenever it takes damage from a source other than §, (?:a|the) target can repeat the save\\. a (?:creature|charmed target) can also repeat the save at the end of each of its turns\\. if (?:a creature's saving throw|the save) is successful, the effect ends on it",
    luringSong,
  ],
  [
    `the charmed ${TARGET_NOUN} regards § as a trusted friend to be heeded and protected\\. although the target isn't under §'s control, it takes §'s requests or actions in the most favou?rable way it can`,
    isCharm,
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
