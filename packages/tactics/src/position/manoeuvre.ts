import {
  grantedAllowance,
  turnAllowance,
} from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Situation } from '../estimate/situation.ts'
import { chooseIfLegal } from '../movement/shared-moves.ts'
import type { Option } from '../plan/aiming.ts'
import { isAvailable, optionOf } from '../plan/aiming.ts'
import { conflicts } from '../plan/shortlist.ts'
import { WEIGHTS } from '../weights.ts'
import { Places } from './places.ts'

/** A power that does nothing but place or guard its user. */
export interface Manoeuvre {
  readonly power: Power
  readonly dashes: boolean
  readonly disengages: boolean
  readonly dodges: boolean
  /** A teleport or a leap, which goes by its own allowance. */
  readonly move: MoveStep | undefined
}

export function manoeuvreOf(power: Power): Manoeuvre | undefined {
  const { steps, harms, target } = power
  const [first] = steps
  const hasEffect = (fits: (effect: EffectSpec) => unknown): boolean =>
    steps.some((step) => step.do === 'effect' && fits(step.effect))
  const isPlainMove =
    first?.do === 'move' &&
    steps.length === 1 &&
    !first.toward &&
    !first.trample &&
    !first.movesTarget
  const manoeuvre = {
    power,
    dashes: first?.do === 'dash',
    disengages: hasEffect(({ benefits }) => benefits?.includes('disengaged')),
    dodges: hasEffect(({ name }) => name === DODGING.name),
    move: isPlainMove ? first : undefined,
  }
  const { dashes, disengages, dodges, move } = manoeuvre
  const isOnItself = !harms && (!target || target.aim === 'self')
  return isOnItself && (dashes || disengages || dodges || move) ? manoeuvre : undefined
}

const UNWATCHED: MoveStep = { do: 'move', gait: 'speed', distance: 'full', safe: true }

/** Where the manoeuvre would let it go. */
function placesWith(situation: Situation, { dashes, disengages, move }: Manoeuvre): Places {
  const { actor, places, position } = situation
  if (move) return new Places(situation, grantedAllowance(actor, move))
  const slipsAway = disengages && position.foes.some(({ leavingCost }) => leavingCost > 0)
  if (!dashes && !slipsAway) return places
  const { feet, flies } = turnAllowance(actor, 1)
  return new Places(situation, {
    feet: feet + (dashes ? actor.speed : 0),
    flies,
    step: disengages ? UNWATCHED : undefined,
  })
}

/** By how much it would end its turn better off. */
function gainOf(situation: Situation, manoeuvre: Manoeuvre): number {
  const { places, position, actor } = situation
  const after = placesWith(situation, manoeuvre)
  const gain =
    after.best.cost < places.best.cost
      ? (after.destination()?.gain ?? 0) - (places.destination()?.gain ?? 0)
      : 0
  if (!manoeuvre.dodges || actor.speed === 0) return gain
  position.costAt(after.best.space)
  return gain + WEIGHTS.dodging * position.danger
}

/** The best manoeuvre at this cost that leaves room for `beside`, if any is worth more than `floor`. */
export function bestManoeuvre(
  situation: Situation,
  question: Question,
  cost: 'action' | 'bonus',
  floor: number,
  beside?: Power,
): Option | undefined {
  const { actor, powerIndex } = situation
  if (actor[cost] === 0) return undefined
  let best: Option | undefined
  for (const manoeuvre of powerIndex.manoeuvres) {
    const { power } = manoeuvre
    if (power.cost !== cost || !isAvailable(question, power)) continue
    if (beside && conflicts(power, beside)) continue
    const { price } = powerIndex.of(power)
    const overhead =
      price > 0
        ? WEIGHTS.manoeuvreOverPrice * price +
          WEIGHTS.leastGainOfLimitedMove * situation.profile.threat
        : 0
    const value = gainOf(situation, manoeuvre) - overhead
    if (value > (best?.value ?? floor) && chooseIfLegal(question, power))
      best = optionOf(power, value)
  }
  return best
}
