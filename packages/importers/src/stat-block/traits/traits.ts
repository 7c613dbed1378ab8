import { keptUp } from '@encounter-lab/content/builders.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { countOf, type Rule } from '../grammar/grammar.ts'
import { AS_BONUS, NOT_A_NEW_CLAUSE } from '../grammar/wording.ts'
import { readAfter, readCircumstance } from '../phrases/circumstances.ts'
import type { AbilityBuilder, Mutable, Tests } from '../prose/ability-builder.ts'
import { TRAIT_DEFENCE_CLAUSES } from './defences.ts'
import { TRAIT_DESCRIPTION_LEAD_INS } from './descriptions.ts'
import { MOVEMENT_TRAIT_CLAUSES } from './movement.ts'
import { benefitRule, eventOf } from './parts.ts'
import { REGENERATION_CLAUSES } from './regeneration.ts'
import { TRAIT_ROLL_CLAUSES } from './rolls.ts'
import { TRIGGER_CLAUSES, TRIGGER_LEAD_INS } from './triggers.ts'

/** The rest of the sentence says what a creature has for as long as it is near. */
function describeAura(
  builder: AbilityBuilder,
  ...[withSelf, who = '', feet, phrase = '']: string[]
): boolean {
  const { name } = builder.ability
  const isFriendly = !!withSelf || /friendly|all(?:y|ie)/i.test(who)
  const kind = who.replace(/\b(?:friendly|allied|ally|allies|other)\b/gi, '').trim()
  const ofKind: Tests | undefined =
    readCircumstance(builder, kind) ??
    (withSelf && /^[a-z]+s$/i.test(kind)
      ? [{ is: 'named', names: [kind.slice(0, -1).toLowerCase()] }]
      : undefined)
  const tests = readCircumstance(builder, phrase)
  if (!ofKind || !tests || !builder.isPassiveTrait) return false
  const when: Tests = [...ofKind, ...tests]
  // The tests are asked only as a creature enters, so they must be of what never changes.
  if (!when.every(({ is }) => ['type', 'named', 'size', 'foe'].includes(is))) return false
  const isSelf = { is: 'itself' } as const
  const inside: Mutable<EffectSpec> = { name: `In ${name}` }
  const zone = {
    shape: { form: 'emanation' as const, size: Number(feet) },
    side: isFriendly ? ('allies' as const) : undefined,
    when: withSelf
      ? when.map((test) => ({ is: 'any' as const, tests: [isSelf, test] }))
      : [...when, { ...isSelf, not: true as const }],
    inside,
  }
  if (!builder.grant({ triggers: keptUp(name, { zone }) as Mutable<Trigger>[] })) return false
  builder.container = { when: [], steps: [] }
  builder.enterTargetSteps(builder.undecidedSteps)
  return !!Object.assign(builder, { effect: inside, effectMode: 'describing' })
}

function readTraitCircumstance(builder: AbilityBuilder, link = '', phrase = ''): boolean {
  const tests = builder.isPassiveTrait && readAfter(builder, link, phrase)
  return !!tests && builder.onlyIf(tests)
}

const STANDARD_ACTION = '(?:dash|disengage|dodge|hide)'
const STANDARD_ACTIONS = `(${STANDARD_ACTION}(?:,? (?:or )?${STANDARD_ACTION}){0,3})`

function takeAsBonusAction(builder: AbilityBuilder, list = '', phrase = ''): boolean {
  const options = list.match(new RegExp(STANDARD_ACTION, 'gi'))?.map(capitalized) ?? []
  const tests = readCircumstance(builder, phrase, true)
  if (!tests || !builder.isEmpty || !builder.setCost('bonus')) return false
  builder.ability.when.push(...tests)
  return builder.addSteps({ do: 'use', options })
}

const BURSTS = '(?:explodes|bursts|erupts|shatters)'
const IN_A_BURST = `(?: (?:in|into|with) (?:an? (?:burst|flash) of )?(?:…|darkness)(?: and ${NOT_A_NEW_CLAUSE}[a-z]{1,12}(?=\\.))?)?`

export const TRAIT_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['§ has the following flaws:(?= )', (builder) => builder.isPassiveTrait],
  ...TRIGGER_LEAD_INS,
  ...TRAIT_DESCRIPTION_LEAD_INS,
  ['it partially freezes[;,]', (builder) => eventOf(builder) === 'damaged'],
  [
    "(?:(?<=§ |^it )(and) (?:any |all |its )?|each |any |all |(?=allies |enemies |creatures |friendly ))([a-z -]{1,40}) within <feet> of (?:§|it)(?: ((?:that|who) [^.,]{1,60}?))?(?= (?:has|have|can't be|gains?) )",
    describeAura,
  ],
  ['(while |when |as long as |(?:if|unless) (?=§ |it )|(?=in ))<phrase>,', readTraitCircumstance],
  [
    '(while |(?=in ))([^.,:]{1,60}?)(?::|(?= (?:§ |it )?(?:has|regains|can) ))',
    readTraitCircumstance,
  ],
  [
    `${AS_BONUS} (?:while|when|if) <phrase>,`,
    (builder, phrase) => readTraitCircumstance(builder, '', phrase) && builder.setCost('bonus'),
  ],
  [
    'has (?:two|three) heads(?:\\.| and)(?= (?:(?:it|§) )?(?:is resistant|has advantage))',
    (builder) => builder.isPassiveTrait,
  ],
  [
    '(?:in addition|additionally|also|furthermore),?(?= §| it| difficult| when| a creature| any| each)',
    (builder) => {
      if (builder.ability.cost !== 'passive' || builder.save) return false
      builder.container = builder.ability
      builder.hasTarget = false
      builder.subject = 'self'
      return true
    },
  ],
]

export const TRAIT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ...TRIGGER_CLAUSES,
  ...REGENERATION_CLAUSES,
  ...TRAIT_DEFENCE_CLAUSES,
  ...MOVEMENT_TRAIT_CLAUSES,
  ...TRAIT_ROLL_CLAUSES,
  [
    `${BURSTS} when it dies|(?:when|if) (?:§|it) (?:dies|is (?:reduced to 0 hit points|destroyed|killed|slain)|(?:drops|falls) to 0 hit points),? (?:it|§|its …) ${BURSTS}${IN_A_BURST}`,
    (builder) => builder.ability.cost === 'passive' && builder.triggerOn('death'),
  ],
  [
    `can (?:attempt to |take the )?${STANDARD_ACTIONS}(?: action)? ${AS_BONUS}(?: on each of its turns)?(?: (?:if|while|when) <phrase>)?`,
    takeAsBonusAction,
  ],
  [`(?<=bonus action to )${STANDARD_ACTIONS}`, takeAsBonusAction],
  [
    'has (twenty-four|<count>) (…)\\. used … regrow when § finishes a long rest',
    (builder, words, count, things) => {
      const { ability, context } = builder
      const attack = builder.attackNamed(things)?.name
      if (!attack || !builder.isPassiveTrait) return false
      ability.resources = [{ name: things, count: count ? countOf(words) : 24 }]
      return !!context.links?.push({
        to: attack,
        parts: { spends: [{ pool: things, amount: 1 }] },
      })
    },
  ],
  [
    "th(?:is|e) (?:movement|move) doesn't provoke opportunity attacks",
    ({ steps }) => {
      const step = steps.at(-1)
      const move = step?.do === 'each' ? step.steps.at(-1) : step
      return move?.do === 'move' && Object.assign(move, { safe: true })
    },
  ],
  benefitRule(
    'can make opportunity attacks against (?:enemies|creatures) (?:who|that) (?:disengage|take the disengage action)',
    'ignoresDisengage',
  ),
  benefitRule('can take one reaction on every turn(?: (?:of|in) combat)?', 'reactive'),
]
