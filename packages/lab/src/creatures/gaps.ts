import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { RealFight } from '../api/types.ts'
import { condition } from './signs/conditions.ts'
import { damage, lackingAbility, multiattack, weakestReading } from './signs/damage.ts'
import { defence, healing } from './signs/defences.ts'
import { limit, weakness } from './signs/drawbacks.ts'
import { benefit, spells, summons } from './signs/other-strengths.ts'
import type { GapKind, Sign, SignReader } from './signs/sign.ts'
import { type Unplayed, unplayedOf } from './unplayed.ts'
import { roundDamageOf } from './usual-damage.ts'

/** From this weight on, a gap could change the answer. */
const MAJOR_WEIGHT = 0.2

/** An ability that is not played in full. */
export interface Gap extends Sign {
  readonly ability: Ability
  /** None of it is played. */
  readonly isWhole: boolean
  /** What the real creature is, beside the one that is played. */
  readonly realCreature: 'stronger' | 'weaker' | 'unknown'
}

const REAL_CREATURE: Partial<Record<GapKind, Gap['realCreature']>> = {
  weakness: 'weaker',
  limit: 'weaker',
  unclear: 'unknown',
  negligible: 'unknown',
}

const RULE_WORDS =
  /\b(?:damage|attacks?|sav(?:es?|ing)|hit points|hp|turn|round|action|speed|condition|spells?|\d*d\d+|dc \d+)\b/

/** It only explains a figure of the stat block. */
const COUNTED_ALREADY = /\((?:already )?included[^)]*\)\.?$/

const NEGLIGIBLE: Sign = { kind: 'negligible', weight: 0.01 }

/** Those that tend to weigh most are first. */
const STRENGTHS: readonly SignReader[] = [
  multiattack,
  damage,
  lackingAbility,
  summons,
  condition,
  healing,
  defence,
  spells,
  weakestReading,
  benefit,
]

const SLIGHT = 0.05

/** The first that is major, or else the weightiest. */
function strengthIn(unplayed: Unplayed, sheet: Sheet): Sign | undefined {
  let best: Sign | undefined
  for (const read of STRENGTHS) {
    const sign = read(unplayed, sheet)
    if (sign && isMajor(sign)) return sign
    if (sign && sign.weight > (best?.weight ?? 0)) best = sign
  }
  return best
}

function signIn(unplayed: Unplayed, sheet: Sheet): Sign {
  if (unplayed.ability.cost === 'passive' && COUNTED_ALREADY.test(unplayed.words)) return NEGLIGIBLE
  const ownHarm = weakness(unplayed, sheet)
  if (ownHarm) return ownHarm
  const strength = strengthIn(unplayed, sheet)
  // A limit that comes with an unplayed strength is, as a rule, a limit on that.
  if (strength && strength.weight > SLIGHT) return strength
  const sign = limit(unplayed, sheet) ?? strength
  if (sign) return sign
  const { ability, isWhole, words } = unplayed
  const hasRules = RULE_WORDS.test(words)
  // One more thing to choose from never makes a creature weaker.
  if (isWhole && ability.cost !== 'passive')
    return { kind: 'benefit', weight: hasRules ? 0.1 : 0.04 }
  return hasRules || (isWhole && !words) ? { kind: 'unclear', weight: SLIGHT } : NEGLIGIBLE
}

export const byWeight = (one: { weight: number }, other: { weight: number }): number =>
  other.weight - one.weight

/** No gap counts for more than tripling the creature, however little of that is played. */
const MOST_WEIGHT = 2

/** Judges each gap of a sheet whose spells are filled in. The weightiest is first. */
export const gapsOf = memoized((sheet: Sheet): readonly Gap[] =>
  sheet.abilities
    .filter(({ missing }) => missing?.length)
    .map((ability): Gap => {
      const unplayed = unplayedOf(ability)
      const { kind, weight } = signIn(unplayed, sheet)
      const realCreature = REAL_CREATURE[kind] ?? 'stronger'
      return { ability, isWhole: unplayed.isWhole, kind, weight, realCreature }
    })
    .sort(byWeight)
    .map((gap) => ({ ...gap, weight: Math.min(MOST_WEIGHT, gap.weight) })),
)

export const isMajor = ({ weight }: { weight: number }): boolean => weight >= MAJOR_WEIGHT

export function realFightOf({ realCreature }: Pick<Gap, 'realCreature'>, side: Side): RealFight {
  if (realCreature === 'unknown') return 'unknown'
  return (realCreature === 'stronger') === (side === 'foes') ? 'deadlier' : 'safer'
}

/** The least concern of a creature with a major gap, or with damage far from the usual. */
export const NEEDS_A_LOOK = 1

/** How much a creature needs a look. */
export function concernOf(sheet: Sheet): number {
  const gaps = gapsOf(sheet)
  const { far } = roundDamageOf(sheet)
  const weight = sum(gaps.map((gap) => gap.weight)) + (far ? MAJOR_WEIGHT : 0)
  return far || gaps.some(isMajor) ? NEEDS_A_LOOK + weight : weight / (1 + weight)
}
