import { hasMultiattackLeft, hasUses, isExclusive } from '@encounter-lab/rules-5e/queries/costs.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { zoneNamed } from '@encounter-lab/rules-5e/queries/zones.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { ROLL } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { profileOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import { WEIGHTS } from '../weights.ts'
import type { Option } from './aiming.ts'
import { optionOf, restOfMultiattack } from './aiming.ts'
import type { CostGroup } from './cost-groups.ts'
import { NEED } from './cost-groups.ts'
import { guessFor, highest } from './guesses.ts'
import type { Search } from './options.ts'
import { overheadOf } from './options.ts'
import type { PowerInfo } from './power-info.ts'

export function conflicts(one: Power, other: Power): boolean {
  return (isExclusive(one) && isExclusive(other)) || (one.concentrates && other.concentrates)
}

/** What a turn can still pay with, as bits that match `CostGroup.needs`. */
export function actionsLeftOf(actor: Combatant): number {
  const hasAction = actor.action > 0 || hasMultiattackLeft(actor)
  return (
    (hasAction
      ? NEED.action | NEED.anyAction
      : actor.surgeActions + actor.hasteActions > 0
        ? NEED.anyAction
        : 0) |
    (actor.bonus > 0 ? NEED.bonus : 0) |
    (actor.slotSpentInTurn === actor.fight.turn.serial ? 0 : NEED.slot)
  )
}

/** A first sifting, far cheaper than the rules' own judgement, which comes later. */
function mayBeUsable(
  situation: Situation,
  { power, precondition, isConditional }: CostGroup,
): boolean {
  const { actor } = situation
  if (
    (precondition !== 0 && (situation.metPreconditions & precondition) === 0) ||
    !hasUses(actor, power)
  )
    return false
  if (!isConditional) return true
  if (power.target?.from && !zoneNamed(actor, power.target.from)) return false
  return !!power.on || holds(power.when, actor, actor)
}

/** A foe can be felled only once, so what that adds to the first blow is not added to the rest. */
export function laterWorth(
  situation: Situation,
  { power, value, target, walkCost }: Option,
): number {
  const expectedDamage = situation.profile.expectedDamages[power.index] ?? 0
  if (expectedDamage === 0) return value
  const priority = target ? situation.weightsOf(target).current().priority : WEIGHTS.mostPriority
  return Math.min(
    value,
    WEIGHTS.laterAttack * expectedDamage * (1 + WEIGHTS.priorityOfLaterAttacks * (priority - 1)) -
      walkCost,
  )
}

/** Of the uses of one Multiattack, the best comes first. */
export function withRest(
  actor: Combatant,
  power: Power,
  value: number,
  values: readonly number[],
): number {
  return value * 1.01 + restOfMultiattack(actor, power, values)
}

/** The powers that are worth a close look, each with a guess at its worth. */
export class Shortlist {
  /** Where there are Multiattacks: by power, what one use is worth. */
  values: number[] | undefined = undefined
  private readonly infos: PowerInfo[] = []
  private readonly guesses: number[] = []
  /** Of the most promising blow and the most promising shot: the place, and what it could be worth at the outside. */
  private readonly attacks = [-1, -1]
  private readonly attackBounds = [0, 0]
  private taken = 0

  /** Undefined if no power comes into question. */
  static of(
    search: Search,
    groups: readonly CostGroup[],
    beside: Power | undefined,
  ): Shortlist | undefined {
    const { situation, question } = search
    const actionsLeft = question.kind === 'turn' ? actionsLeftOf(situation.actor) : -1
    let list: Shortlist | undefined
    let most = 0
    for (let at = 0; at < groups.length; at++) {
      const group = groups[at] as CostGroup
      if ((group.needs & ~actionsLeft) !== 0 || !mayBeUsable(situation, group)) continue
      for (let place = 0; place < group.infos.length; place++) {
        const info = group.infos[place] as PowerInfo
        if ((beside && conflicts(info.power, beside)) || situation.rulesOut(info)) continue
        if (info.guessedIn !== search.serial || info.isOutclassed) {
          const { stronger } = info
          const bound = stronger?.guessedIn === search.serial ? stronger.guess : Number.MAX_VALUE
          info.isOutclassed =
            bound - WEIGHTS.priceAfterTheFight * info.price < WEIGHTS.weakerCastingCutoff * most
          info.guess = info.isOutclassed ? bound : guessFor(search, info)
          info.guessedIn = search.serial
          if (info.isOutclassed) continue
        }
        const guess = info.guess - overheadOf(situation, info)
        if (guess <= 0) continue
        if (info.hasStaticEstimate) most = Math.max(most, guess)
        list ??= new Shortlist()
        list.infos.push(info)
        list.guesses.push(guess)
      }
    }
    list?.rank(situation, question.kind === 'turn')
    return list
  }

  private rank(situation: Situation, isTurn: boolean): void {
    const { actor, powerIndex } = situation
    const { infos, guesses } = this
    for (let at = 0; isTurn && at < infos.length; at++) {
      const { power, isInMultiattack } = infos[at] as PowerInfo
      if (!isInMultiattack) continue
      this.values ??= powerIndex.worthless.slice()
      this.values[power.index] = laterWorth(
        situation,
        optionOf(power, Math.min(1e6, guesses[at] as number)),
      )
    }
    const { values } = this
    const boundFactor =
      actor.status.rolls & ROLL.attack ||
      actor.status.conditions !== 0 ||
      profileOf(actor).hasOnHitFeatures
        ? WEIGHTS.attackBound
        : 0
    for (let at = 0; at < infos.length; at++) {
      const { power, isInMultiattack, isAttack, isShot } = infos[at] as PowerInfo
      if (values && isInMultiattack)
        guesses[at] = withRest(actor, power, guesses[at] as number, values)
      const kind = Number(isShot)
      const bound = isAttack ? boundFactor * (guesses[at] as number) : 0
      if (bound <= (this.attackBounds[kind] as number)) continue
      this.attacks[kind] = at
      this.attackBounds[kind] = bound
    }
    for (let at = 0; values && at < infos.length; at++)
      values[(infos[at] as PowerInfo).power.index] = 0
  }

  /** Whether all that is left lies far below the power that was taken out last. */
  get isOutclassed(): boolean {
    return (
      WEIGHTS.clearLead *
        Math.max(
          this.attackBounds[0] as number,
          this.attackBounds[1] as number,
          this.guesses[Math.max(0, highest(this.guesses))] as number,
        ) <
      this.taken
    )
  }

  /** Takes out the most promising power, if it could be worth more than this. */
  next(toBeat: number): PowerInfo | undefined {
    let at = highest(this.guesses)
    if (at < 0 || (this.guesses[at] as number) <= toBeat) {
      const kind = highest(this.attackBounds)
      if (kind < 0 || (this.attackBounds[kind] as number) <= toBeat) return undefined
      at = this.attacks[kind] as number
    }
    for (let kind = 0; kind < 2; kind++) if (this.attacks[kind] === at) this.attackBounds[kind] = 0
    this.taken = this.guesses[at] as number
    this.guesses[at] = 0
    return this.infos[at]
  }
}
