// How long an effect lasts, and what can end it sooner.

import type { Bond, Duration, EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceText, listText } from '../words.ts'
import type { Context } from './context.ts'
import { damageTypesText } from './modifiers.ts'
import {
  clausesText,
  phrase,
  type Sentence,
  say,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { either } from './tests.ts'
import { triggerOccasion } from './triggers.ts'

function untilText(
  { edge, of, turns = 1, rolled }: Duration,
  context: Context,
  upTo: boolean,
): string {
  if (rolled) return `for ${diceText(rolled)} rounds`
  if (of === 'current') return 'for the rest of the turn'
  if (of === 'lair') return 'until initiative 20 of the next round'
  if (turns > 1) return `for ${upTo ? 'up to ' : ''}${turns} rounds`
  return `until the ${edge} of ${of === 'source' ? context.owner : context.target}’s next turn`
}

export function durationText({ until, concentration, tied }: EffectSpec, context: Context): string {
  return phrase(
    until && untilText(until, context, !!concentration),
    concentration && (until ? '(Concentration)' : `while ${context.owner} concentrates`),
    tied && `${until ? 'or ' : ''}until ${context.parentEffectName ?? 'that effect'} ends`,
  )
}

export function onlyEnds({ steps }: Trigger): boolean {
  return steps.length === 1 && steps[0]?.do === 'end'
}

/** The DC of a grapple that is escaped as the rules have it. */
export function grappleDc({ conditions, escape: way }: EffectSpec): number | undefined {
  const isUsual =
    conditions?.includes('grappled') &&
    way?.by === 'bearer' &&
    way.skills?.join() === 'athletics,acrobatics' &&
    !way.disadvantage &&
    !way.leavesProne
  return isUsual ? way.dc : undefined
}

function causeSentences(effect: EffectSpec, noun: string, context: Context): Sentence[] {
  const { triggers = [], needsSource, concentration, conditions, tether, leash } = effect
  const { owner, target, reach } = context
  // Every grapple ends when the grappler is incapacitated or out of reach.
  const isGrapple = conditions?.includes('grappled')
  const distance = isGrapple && tether === reach ? undefined : (tether ?? leash)
  const occasions = triggers.filter(onlyEnds).map((trigger) => triggerOccasion(trigger, context))
  const plain = withoutBlanks([
    ...occasions.map(({ event, ifClause }) => !ifClause && event),
    needsSource === 'alive' && { subject: owner, predicate: 'dies' },
    needsSource === 'standing' && { subject: owner, predicate: 'drops to 0 HP' },
    effect.endsOutside && { subject: target, predicate: 'leaves the area' },
    needsSource === 'able' &&
      !isGrapple &&
      !concentration && { subject: owner, predicate: 'is Incapacitated' },
    distance && {
      subject: effect.zone ? noun : target,
      predicate: `is more than ${distance} ft from ${owner}`,
    },
  ])
  const causes = withoutBlanks([
    plain.length > 0 && `if ${clausesText(plain, 'or')}`,
    ...occasions.map(({ event, time, ifClause }) =>
      event ? ifClause && `when ${clausesText([event])}, ${ifClause}` : phrase(time, ifClause),
    ),
  ])
  return withoutBlanks([
    causes.length > 0 && say(noun, `ends ${causes.join(', or ')}`),
    effect.cureDc &&
      say(
        'a cure',
        `works only if ${target} succeeds on a DC ${effect.cureDc} Constitution saving throw`,
      ),
    effect.returnsWithin && say(target, `comes back within ${effect.returnsWithin} ft of ${owner}`),
  ])
}

function escapeSentences(effect: EffectSpec, noun: string, { target }: Context): Sentence[] {
  if (!effect.escape || grappleDc(effect)) return []
  const { by, dc, save, skills = ['athletics'], disadvantage, leavesProne, magic } = effect.escape
  const who = { bearer: target, others: 'an ally', anyone: `${target} or an ally` }[by]
  const check =
    dc &&
    phrase(
      `with a DC ${dc} ${save ? `${SCORE_NAMES[save]} saving throw` : `${either(skills)} check`}`,
      disadvantage && 'at disadvantage',
    )
  const price = leavesProne ? `, which leaves ${target} Prone` : ''
  return [
    say(who, phrase(`can take ${magic ? 'a Magic' : 'an'} action to end ${noun}`, check) + price),
  ]
}

export function objectText({ ac, hp, vulnerable, immune }: Bond): string {
  const numbers = withoutBlanks([
    `AC ${ac}`,
    `${hp} HP`,
    vulnerable?.length && `vulnerable to ${listText(vulnerable)}`,
    immune?.length && `immune to ${damageTypesText(immune)}`,
  ])
  return numbers.join('; ')
}

function bondSentences({ bond }: EffectSpec, { target }: Context): Sentence[] {
  return bond ? [say(`destroying the bond (${objectText(bond)})`, `frees ${target}`)] : []
}

function expelSentences({ expel }: EffectSpec, { owner }: Context): Sentence[] {
  if (!expel) return []
  return withOpeningClauses(
    [`if ${owner} takes ${expel.damage} or more damage from inside in one turn`],
    [
      say(
        owner,
        `must succeed on a DC ${expel.dc} Constitution saving throw or spit out all it has swallowed`,
      ),
    ],
  )
}

/** `noun` is what the sentences call the effect. */
export function endingSentences(effect: EffectSpec, noun: string, context: Context): Sentence[] {
  return [
    ...causeSentences(effect, noun, context),
    ...escapeSentences(effect, noun, context),
    ...bondSentences(effect, context),
    ...expelSentences(effect, context),
  ]
}
