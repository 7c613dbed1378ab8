import type {
  EffectSpec,
  Grants,
  Modifiers,
  MundaneDefence,
  Speeds,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  DAMAGE_TYPES,
  type DamageType,
  SCORE_NAMES,
  SCORES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { brightPartOf } from '@encounter-lab/rules-5e/state/numbers.ts'
import { capitalized, diceText, listText, signed } from '../words.ts'
import type { Context } from './context.ts'
import { rollClauses } from './rolls.ts'
import { type Clause, phrase, withArticle, withoutBlanks } from './sentences.ts'
import { BENEFIT_TEXT, hindranceText } from './terms.ts'
import { either } from './tests.ts'

export function speedsText({ walk, hover, ...others }: Speeds): string {
  const more = Object.entries(others).map(([gait, feet]) => `${gait} ${feet} ft`)
  return withoutBlanks([`${walk} ft`, ...more, hover && 'hovers']).join(', ')
}

export function damageTypesText(types: readonly DamageType[]): string {
  return `${types.length === DAMAGE_TYPES.length ? 'all' : listText(types)} damage`
}

export function glowText(modifiers: Modifiers): string {
  const { glow = 0, sunlight } = modifiers
  const bright = brightPartOf(modifiers)
  const parts = withoutBlanks([
    bright > 0 && `${sunlight ? 'sunlight' : 'bright light'} out to ${bright} ft`,
    glow > bright &&
      `dim ${sunlight && !('zone' in modifiers && modifiers.zone) ? 'sunlight' : 'light'} out to ${glow} ft`,
  ])
  return `sheds ${listText(parts)}`
}

function mundaneText({ types, immune, unless }: MundaneDefence): string {
  return phrase(
    `has ${immune ? 'immunity' : 'resistance'} to ${damageTypesText(types)} from nonmagical attacks`,
    unless && `that aren’t ${listText(unless, 'or')}`,
  )
}

const GAITS = ['fly', 'climb', 'swim', 'burrow'] as const

function formPredicates({
  creature,
  sheet,
  keeps,
  spells,
  temporaryHp,
  persists,
  optional,
  size,
  speeds,
  ac,
  saves = {},
}: NonNullable<EffectSpec['form']>): string[] {
  const { walk, hover } = speeds ?? {}
  const gaits = withoutBlanks(
    GAITS.map((gait) => speeds?.[gait] && `a ${gait} speed of ${speeds[gait]} ft`),
  )
  const bonuses = SCORES.flatMap((score) =>
    saves[score] === undefined ? [] : `${SCORE_NAMES[score]} ${signed(saves[score])}`,
  )
  return withoutBlanks([
    creature && `has the stat block of ${withArticle(sheet?.name ?? creature)}`,
    keeps &&
      {
        hp: 'keeps its HP',
        scores: 'keeps its HP, creature type and mental scores',
        spellcasting: 'keeps its HP, creature type, mental scores, spellcasting and weapons',
        type: 'keeps its HP and its creature type',
        mind: 'keeps its HP, mental scores and class features',
        mindAndSpells:
          'keeps its HP, mental scores, class features and spells without a costly component',
      }[keeps],
    spells && `can still cast ${listText(spells)}`,
    temporaryHp &&
      (persists
        ? 'has the HP of its first form as temporary HP'
        : 'gains that creature’s HP as temporary HP, and reverts when they are gone'),
    optional && 'can revert as a bonus action',
    size && `is ${capitalized(size)}`,
    ac && `has AC ${ac}`,
    speeds && `has ${listText([`a speed of ${walk} ft`, ...gaits])}`,
    hover && BENEFIT_TEXT.hovers,
    bonuses.length && `saves with ${listText(bonuses)}`,
  ])
}

/** "can’t take reactions" and "can’t take bonus actions" make one predicate. */
function joinedBans(predicates: readonly string[]): string[] {
  const ban = 'can’t '
  const bans = predicates.filter((one) => one.startsWith(ban)).map((one) => one.slice(ban.length))
  const shortened = bans.map((one, at) =>
    one.startsWith('take ') && bans.every((other) => other.startsWith('take ')) && at > 0
      ? one.slice('take '.length)
      : one,
  )
  return withoutBlanks([
    bans.length > 0 && ban + listText(shortened, 'or'),
    ...predicates.filter((one) => !one.startsWith(ban)),
  ])
}

/** All that a trait or an effect does to the context's target, but for conditions and triggers. */
export function modifierClauses(
  modifiers: Grants & Pick<EffectSpec, 'form' | 'lowersStrength'>,
  context: Context,
): Clause[] {
  const { hindrances = [], benefits = [], mundane = [], rolls = [], form } = modifiers
  const { ac, leastAc, baseAc, speed, fly, grow, becomes, glow, weapons } = modifiers
  const { senses = {}, jump, reactionsFrom, lowersStrength } = modifiers
  const { resists, immune, conditionImmune, wards, absorbs } = modifiers
  const predicates = withoutBlanks([
    ...(form ? formPredicates(form) : []),
    ...joinedBans(
      hindrances
        .filter((one) => one !== 'weaponCorroded')
        .map((hindrance) => hindranceText(hindrance, context.owner)),
    ),
    conditionImmune?.length && `can’t be ${either(conditionImmune)}`,
    ...benefits.map((benefit) => BENEFIT_TEXT[benefit]),
    ac && `has a ${signed(ac)} ${ac > 0 ? 'bonus' : 'penalty'} to AC`,
    leastAc && `has an AC of at least ${leastAc}`,
    baseAc && `has an unarmoured AC of ${baseAc} plus its Dexterity modifier`,
    speed && `has its speed ${speed > 0 ? 'increased' : 'reduced'} by ${Math.abs(speed)} ft`,
    fly && `has a fly speed ${fly === 'speed' ? 'equal to its speed' : `of ${fly} ft`}`,
    becomes && `is ${capitalized(becomes)}`,
    grow &&
      `is ${Math.abs(grow) === 1 ? 'one size' : `${Math.abs(grow)} sizes`} ${grow > 0 ? 'larger' : 'smaller'}`,
    resists?.length && `has resistance to ${damageTypesText(resists)}`,
    immune?.length && `has immunity to ${damageTypesText(immune)}`,
    ...mundane.map(mundaneText),
    absorbs && `regains HP from ${damageTypesText(absorbs)} instead of taking it`,
    wards && `can’t be Charmed or Frightened by ${withArticle(either(wards))}`,
    weapons && `makes attacks that count as ${listText(weapons)}`,
    glow && glowText(modifiers),
    ...Object.entries(senses).map(([sense, feet]) => feet && `has ${sense} out to ${feet} ft`),
    jump && `can jump ${jump} ft`,
    reactionsFrom && `has a reaction for each of its ${reactionsFrom}`,
    lowersStrength && `loses ${diceText(lowersStrength)} Strength, and dies at a score of 0`,
  ])
  return [
    ...predicates.map((predicate) => ({ subject: context.target, predicate })),
    ...rollClauses(rolls, context),
    // It speaks of the penalty, and so follows that.
    ...(hindrances.includes('weaponCorroded')
      ? [{ subject: context.target, predicate: hindranceText('weaponCorroded', context.owner) }]
      : []),
  ]
}
