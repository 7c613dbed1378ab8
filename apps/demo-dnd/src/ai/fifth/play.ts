import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Kit } from '../../rules/fifth/state/kit.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Shape, Step } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import { occasionFor } from './occasion.ts'
import type { Outlook } from './outlook.ts'
import { profileOf, rangeOf } from './profile.ts'
import { prospectOf } from './prospect.ts'

/** Enough to keep a resource from being spent on a trifle, and to prefer the lower slot. */
function priceOf(kit: Kit, { draws, spell }: Power): number {
  let price = spell?.slot ? 1.3 * spell.level : 0
  for (const { pool, amount } of draws) {
    const { count = 1, recharge, perTurn } = kit.pools[pool] ?? {}
    if (!recharge && !perTurn) price += Math.min(amount, (3 * amount) / count + 0.3)
  }
  return price
}

/** What a running spell or a shape adds in a round, through the powers that it opens up. */
function accessOf(kit: Kit, power: Power): number {
  const [first] = power.opening.length > 0 ? power.opening : power.steps
  if (first?.do !== 'effect') return 0
  const { name } = first.effect
  const profile = profileOf({ kit })
  let most = 0
  for (const { index, cost, target, when, ability } of kit.turnPowers) {
    const isOpened =
      target?.from === name ||
      when?.some((test) => test.is === 'under' && !test.not && test.names.includes(name))
    if (!isOpened || ability !== power.ability || index === power.index) continue
    const punch = (profile.punches[index] ?? 0) * (target?.aim === 'area' ? 1.3 : 1)
    most = Math.max(
      most,
      cost === 'action' ? punch - Math.max(profile.melee, profile.ranged) : punch * 0.8,
    )
  }
  return most
}

/** Moves and ways to slip off are a matter of footwork. */
function isFootwork({
  steps: [first, second],
  isStandard,
  borrowsStandard,
  attack,
}: Power): boolean {
  if (isStandard) return !attack && first?.do !== 'escape' && first?.do !== 'firstAid'
  if (first?.do === 'effect') return !!first.effect.knacks?.includes('disengaged')
  return borrowsStandard || first?.do === 'dash' || (first?.do === 'move' && !second)
}

/** Steps whose worth can be told from the sheets, as long as nothing unusual is on the target. */
const FORESEEABLE: readonly Step['do'][] = [
  'attack',
  'save',
  'damage',
  'effect',
  'heal',
  'temporaryHp',
  'preserve',
]

function isPlain(step: Step): boolean {
  switch (step.do) {
    case 'save':
      return (
        !step.advantageWhen && !step.disadvantageWhen && !step.success && step.fail.every(isPlain)
      )
    case 'damage':
      return step.parts.every(({ when }) => !when)
    default:
      return step.do === 'effect' || step.do === 'push'
  }
}

/** Steps that a power brings on each creature, and how often. */
export interface Share {
  readonly steps: readonly Step[]
  readonly times: number
}

/** With what a zone goes on to do to those who are in it. */
function sharesOf(kit: Kit, { steps, opening: [first] }: Power): Share[] {
  const share = (own: readonly Step[] | undefined, times: number): Share[] =>
    own?.length ? [{ steps: own, times }] : []
  if (first?.do === 'moveZone' && steps.length === 0) {
    const laying = kit.powers.flatMap(({ opening: [step] }) =>
      step?.do === 'effect' && step.effect.name === first.name ? step.effect : [],
    )
    return share(laying[0]?.zone?.steps, 1)
  }
  const zone = first?.do === 'effect' ? first.effect.zone : undefined
  if (!zone) return share(steps, 1)
  const repeats = zone.on?.includes('stride')
    ? 2
    : zone.shape.form === 'emanation'
      ? 1.5
      : zone.difficult
        ? 0.8
        : 0.5
  return [
    ...share(steps, 1),
    ...share(zone.inside && [{ do: 'effect', effect: zone.inside }], 0.5),
    ...share(zone.steps, repeats + (steps.length === 0 && !zone.on?.includes('end') ? 0.4 : 0)),
  ]
}

function acrossOf(shape: Shape | undefined): number {
  if (!shape) return 0
  const squares = shape.size / FEET_PER_SQUARE
  if (shape.form === 'emanation') return 2 * squares + 2
  return shape.form === 'sphere' || shape.form === 'cylinder' ? 2 * squares : squares
}

export type Aim = 'foes' | 'allies' | 'anyone' | 'area' | 'self'

function aimOf({ target }: Power): Aim {
  if (target?.aim === 'area' || target?.aim === 'all') return 'area'
  if (target?.aim === 'creature') return target.side ?? 'anyone'
  return target?.aim === 'corpse' ? 'anyone' : 'self'
}

/** A power, with all that a tactic can know about it before the fight. */
export class Play {
  readonly power: Power
  readonly aim: Aim
  readonly occasion: number
  readonly price: number
  readonly access: number
  readonly shares: readonly Share[]
  /** In squares: how far it gets at most, and where it works best. */
  readonly range: number
  readonly bestRange: number
  /** How near a thrown weapon has to come to lose nothing by range. */
  readonly fairRange: number
  /** How many squares wide its area is at most. */
  readonly across: number
  /** How many creatures it takes at most, and what each after the first counts for. */
  readonly count: number
  readonly further: number
  /** A power that ends by casting itself again is worth nearly two. */
  readonly encore: number
  /** A slot spent on a lasting boon. */
  readonly isInvestment: boolean
  readonly isAttack: boolean
  readonly isFirstAid: boolean
  readonly isVolley: boolean
  readonly isForAllies: boolean
  /** The same spell from the next slot up. */
  stronger: Play | undefined = undefined
  /** The latest guess at its worth, the search that it was for, and whether it was only taken over from the stronger one. */
  guess = 0
  guessedIn = -1
  isOutclassed = false
  /** By the kit of the target: all its shares together. */
  private readonly prospects: (Outlook | undefined)[]
  readonly isFootwork: boolean
  readonly isSurge: boolean
  /** Whether it can be one of the uses of a routine. */
  readonly isInRoutine: boolean
  /** Its prospects are a fair guess at its worth, or even the very thing against a plain target. */
  readonly isForeseeable: boolean
  readonly isPlain: boolean
  /** It only heals, so that its prospect is the very thing on anyone. */
  readonly isAid: boolean

  constructor({ kit, fight }: Combatant, power: Power) {
    const { target, steps } = power
    this.power = power
    this.aim = aimOf(power)
    this.occasion = occasionFor(power)
    this.price = priceOf(kit, power)
    this.access = accessOf(kit, power)
    this.shares = sharesOf(kit, power)
    const feet =
      this.aim === 'area'
        ? (target?.range ?? 0) + (target?.shape?.size ?? 1000)
        : (target?.range ?? 1000)
    this.range = target?.from ? 1000 : Math.ceil(feet / FEET_PER_SQUARE)
    this.bestRange = target?.from || this.aim === 'self' ? this.range : rangeOf(power)
    this.fairRange = power.attack?.range ? power.attack.range / FEET_PER_SQUARE : this.bestRange
    this.across = acrossOf(target?.shape)
    this.count = target?.count ?? (this.aim === 'area' ? 1000 : 1)
    this.further = target?.repeats ? 0 : target?.onward ? 0.3 : 0.9
    this.encore = power.closing[0]?.do === 'use' ? 1.8 : 1
    this.isFirstAid = steps[0]?.do === 'firstAid' || steps[0]?.do === 'stabilize'
    this.isInvestment =
      !!power.spell?.slot && target?.side === 'allies' && steps[0]?.do === 'effect'
    this.isAttack = !!power.attack
    this.isVolley = !!target?.repeats
    this.isForAllies = target?.side === 'allies'
    this.prospects = fight.catalogue.kits.map(() => undefined)
    this.isFootwork = isFootwork(power)
    this.isAid = steps.length === 1 && (steps[0]?.do === 'heal' || steps[0]?.do === 'preserve')
    this.isSurge = steps[0]?.do === 'surge'
    this.isInRoutine = !!kit.multiattack[0]?.next.some((next) => next.power === power)
    this.isForeseeable = !steps[0] || FORESEEABLE.includes(steps[0].do)
    this.isPlain = this.shares.every((share) => share.steps.every(isPlain))
  }

  prospectOn(actor: Combatant, target: Combatant): Outlook {
    return this.prospects[target.kit.index] ?? this.foresee(actor, target)
  }

  private foresee(actor: Combatant, target: Combatant): Outlook {
    const prospect = prospectOf(actor, this.power, this.shares, target)
    this.prospects[target.kit.index] = prospect
    return prospect
  }
}
