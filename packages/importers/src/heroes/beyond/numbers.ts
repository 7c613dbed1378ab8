import { byScore } from '@encounter-lab/content/heroes/scores.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  CONDITIONS,
  DAMAGE_TYPES,
  modifierOf,
  type Score,
  SIZES,
  type Size,
  SKILL_SCORES,
  SKILLS,
  type Skill,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { HeroFacts } from '../facts.ts'
import { listAt, numberAt, valueAt } from '../fields.ts'
import { armorClassOf } from './armor-class.ts'
import { type Character, idOf, wordOf } from './character.ts'
import type { Modifier } from './modifiers.ts'
import { armorKindOf } from './worn.ts'

/** The `typeId` of each among the `characterValues`. */
const TYPED_SAVE = { total: 38, otherBonus: 39, magicBonus: 40, training: 41 }
const TYPED_SKILL = { total: 23, otherBonus: 24, magicBonus: 25, training: 26 }
/** How many times the Proficiency Bonus counts, by the `training` that was typed in. */
const TRAINING = [undefined, 0, 0.5, 1, 2]
const FIXED_HIT_POINTS = 1

// Each of these is in the order of Beyond's ids, from 1 on.
const MOVEMENTS = {
  walk: 'walking',
  burrow: 'burrowing',
  climb: 'climbing',
  fly: 'flying',
  swim: 'swimming',
}
const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight']

const SKILL_IDS: Readonly<Record<Skill, number>> = {
  ...{ athletics: 2, acrobatics: 3, stealth: 5 },
  ...{ investigation: 8, medicine: 13, perception: 14 },
}
const SIZE_IDS: Readonly<Record<number, Size>> = { 2: 'tiny', 3: 'small', 4: 'medium', 5: 'large' }

function hitPointsOf(character: Character): Pick<HeroFacts, 'hp' | 'hpLeft' | 'temporaryHp'> {
  const { record, classes, level, scores } = character
  const fixed = classes.map(({ definition, level: levels }, at) => {
    const die = numberAt(definition, 'hitDice') ?? 8
    return levels * (die / 2 + 1) + (at === 0 ? die / 2 - 1 : 0)
  })
  const isFixed = valueAt(record, 'preferences.hitPointType') === FIXED_HIT_POINTS
  const perLevel = character.all('bonus', ['hit-points-per-level'])
  const hp =
    numberAt(record, 'overrideHitPoints') ||
    Math.max(
      level,
      sum([
        isFixed ? sum(fixed) : numberAt(record, 'baseHitPoints') || sum(fixed),
        level * modifierOf(scores.con),
        ...perLevel.map(({ value = 0, classLevel = level }) => value * classLevel),
        numberAt(record, 'bonusHitPoints') ?? 0,
      ]),
    )
  return {
    hp,
    hpLeft: Math.max(0, hp - (numberAt(record, 'removedHitPoints') ?? 0)),
    temporaryHp: numberAt(record, 'temporaryHitPoints'),
  }
}

/** `subtypes` are all that a modifier may call this roll. */
function rollBonusOf(
  character: Character,
  score: Score,
  subtypes: string[],
  typed?: [types: typeof TYPED_SAVE, id: number],
): number {
  const adjustment = (key: keyof typeof TYPED_SAVE): number | undefined =>
    typed && character.adjustment(typed[0][key], typed[1])
  const has = (type: string): boolean => character.has(type, ...subtypes)
  const isHalf = has('half-proficiency') || has('half-proficiency-round-up')
  const training =
    TRAINING[adjustment('training') ?? 0] ??
    (has('expertise') ? 2 : has('proficiency') ? 1 : isHalf ? 0.5 : 0)
  const round = has('half-proficiency-round-up') ? Math.ceil : Math.floor
  return (
    adjustment('total') ??
    sum([
      modifierOf(character.scores[score]),
      round(training * character.proficiency),
      character.bonus(...subtypes),
      adjustment('otherBonus') ?? 0,
      adjustment('magicBonus') ?? 0,
    ])
  )
}

const checksOf = (score: Score): string[] => ['ability-checks', `${wordOf(score)}-ability-checks`]

function typedDistance(
  { record }: Character,
  list: string,
  key: string,
  id: number,
): number | undefined {
  return numberAt(
    listAt(record, list).find((one) => valueAt(one, key) === id),
    'distance',
  )
}

function speedsOf(character: Character): Partial<Speeds> {
  const { armor, shield } = character.worn
  const holds = ({ restriction }: Modifier): boolean =>
    /heavy armor/i.test(restriction)
      ? armorKindOf(armor) !== 'heavy'
      : restriction === '' || /already higher/i.test(restriction)
  const speeds: Record<string, number> = {}
  for (const [at, [mode, word]] of Object.entries(MOVEMENTS).entries()) {
    const set = character.all('set', [`innate-speed-${word}`, `speed-${word}`], holds)
    const base = Math.max(
      numberAt(character.record, `race.weightSpeeds.normal.${mode}`) ?? 0,
      ...set.map(({ value = 0 }) => value),
    )
    const bonuses = ['speed', `speed-${word}`, ...(armor || shield ? [] : ['unarmored-movement'])]
    const bonus = sum(character.all('bonus', bonuses, holds).map(({ value = 0 }) => value))
    // One that is set to no value is the walking speed.
    const ofWalk = set.some(({ value }) => value === undefined) ? (speeds.walk ?? 0) : 0
    const feet =
      typedDistance(character, 'customSpeeds', 'movementId', at + 1) ??
      Math.max(base && base + bonus, ofWalk)
    if (feet > 0) speeds[mode] = feet
  }
  return speeds
}

function sensesOf(character: Character): Senses {
  const entries = SENSES.map((sense, at) => {
    const valuesOf = (type: string): number[] =>
      character.all(type, [sense], () => true).map(({ value = 0 }) => value)
    const feet = Math.max(0, ...valuesOf('set-base')) + sum(valuesOf('sense'))
    return [sense, typedDistance(character, 'customSenses', 'senseId', at + 1) ?? feet] as const
  })
  return Object.fromEntries(entries.filter(([, feet]) => feet > 0))
}

export function numbersOf(character: Character): Partial<HeroFacts> {
  const subtypesOf = (type: string): string[] =>
    character.all(type, undefined).map(({ subtype }) => subtype)
  const immunities = subtypesOf('immunity')
  const skills = SKILLS.map((skill) => {
    const score = SKILL_SCORES[skill]
    return [
      skill,
      rollBonusOf(character, score, [skill, ...checksOf(score)], [TYPED_SKILL, SKILL_IDS[skill]]),
    ]
  })
  return {
    scores: character.scores,
    ac: armorClassOf(character),
    ...hitPointsOf(character),
    saves: byScore((score) =>
      rollBonusOf(
        character,
        score,
        ['saving-throws', `${wordOf(score)}-saving-throws`],
        [TYPED_SAVE, idOf(score)],
      ),
    ),
    skills: Object.fromEntries(skills),
    initiative: rollBonusOf(character, 'dex', ['initiative', ...checksOf('dex')]),
    speeds: speedsOf(character),
    senses: sensesOf(character),
    size:
      SIZES.find((size) => character.has('size', size)) ??
      SIZE_IDS[numberAt(character.record, 'race.sizeId') ?? 0],
    resistant: subtypesOf('resistance'),
    vulnerable: subtypesOf('vulnerability'),
    // The rest are such as disease and magical sleep.
    immune: DAMAGE_TYPES.filter((type) => immunities.includes(type)),
    conditionImmune: CONDITIONS.filter((condition) => immunities.includes(condition)),
  }
}
