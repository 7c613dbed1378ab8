import { axisGap, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { enemiesOf } from '../movement/closing.ts'
import { type PowerIndex, powerIndexOf } from '../plan/power-index.ts'
import type { PowerInfo } from '../plan/power-info.ts'
import { Places } from '../position/places.ts'
import { Position } from '../position/position.ts'
import { WEIGHTS } from '../weights.ts'
import { CreatureWeights } from './creature-weights.ts'
import type { Evaluator } from './expected-outcome.ts'
import { ExpectedOutcome } from './expected-outcome.ts'
import { preconditionsMetFor } from './preconditions.ts'
import type { Profile } from './profile.ts'
import { profileOf } from './profile.ts'
import { outcomeOfShuttingIn } from './walls.ts'
import { worthOfConcentration, worthOfStep } from './worth.ts'

/** A list that is made at its full length takes a third of the room of one that grows. */
function friendsOf(actor: Combatant, count: number): Combatant[] {
  const friends = new Array<Combatant>(count)
  for (let place = 0, at = 0; at < count; place++) {
    const creature = actor.fight.creatures[place] as Combatant
    if (creature.isHere && creature.sidesWith(actor)) friends[at++] = creature
  }
  return friends
}

/** It follows a suggestion, and does no harm until it is hurt. */
function standsAside(creature: Combatant): boolean {
  return creature.is(CONDITION.charmed) && (creature.flags.idle || creature.flags.noActions)
}

/**
 * The fight as one creature sees it now. Worth is counted in points of damage to an ordinary foe.
 */
export class Situation implements Evaluator {
  /** Counts decisions. Nothing that was worked out for one is used in the next. */
  serial = 0

  actor: Combatant
  profile: Profile
  powerIndex: PowerIndex
  /** Hunts casters and healers, and finishes off the dying. */
  isRuthless = false
  /** The foes that are worth attacking, nearest first. */
  enemies: readonly Combatant[] = []
  /** Its own side, itself and the fallen too. */
  friends: readonly Combatant[] = []
  /** How far rounds after this one count, from 0 to 1. */
  laterRoundsWeight = 0
  ownThreat = 0
  foeThreat = 0
  allies = 0
  ableFoes = 0
  isBesideFoe = false
  /** The foes' threat for each of their hit points. */
  threatPerHp = 0
  ownThreatPerHp = 0
  /** For weighing bare damage, without a new outcome each time. */
  readonly blow = new ExpectedOutcome()
  private knownConcentrationWorth = -1
  private knownPreconditions = 0
  private knownPosition: Position | undefined = undefined
  private knownPlaces: Places | undefined = undefined
  private allWeights: CreatureWeights[] = []
  private weighted: readonly Combatant[] = []

  constructor(actor: Combatant) {
    this.actor = actor
    this.profile = profileOf(actor)
    this.powerIndex = powerIndexOf(actor)
  }

  refresh(actor: Combatant, isRuthless: boolean): this {
    const { creatures } = actor.fight
    if (creatures !== this.weighted) this.weights(creatures)
    let friends = 0
    let ownHp = 1
    let foeHp = 1
    let foeMax = 1
    let ownThreat = 0
    let foeThreat = 0
    this.allies = 0
    this.ableFoes = 0
    for (let at = 0; at < creatures.length; at++) {
      let weights = this.allWeights[at] as CreatureWeights
      const { creature } = weights
      if (weights.compiled !== creature.compiled) {
        weights = new CreatureWeights(this, creature)
        this.allWeights[at] = weights
      }
      const { profile } = weights
      if (!creature.isHere) continue
      const { hp } = creature
      const isFriend = creature.sidesWith(actor)
      if (isFriend) friends++
      if (hp === 0) continue
      if (isFriend) {
        ownHp += hp
        ownThreat += profile.threat
        this.allies++
      } else {
        foeHp += hp
        foeMax += creature.max
        foeThreat += profile.threat
        if (!creature.is(CONDITION.incapacitated) && !standsAside(creature)) this.ableFoes++
      }
    }
    this.serial++
    this.knownConcentrationWorth = -1
    this.knownPreconditions = 0
    this.knownPosition = undefined
    this.knownPlaces = undefined
    this.actor = actor
    this.isRuthless = isRuthless
    this.profile = profileOf(actor)
    this.powerIndex = this.weightsOf(actor).powerIndex
    this.friends = friendsOf(actor, friends)
    this.enemies = enemiesOf(actor, isRuthless, true)
    this.isBesideFoe =
      this.enemies.length > 0 && gapBetween(actor, this.enemies[0] as Combatant) <= 1
    this.ownThreat = ownThreat
    this.foeThreat = foeThreat
    this.ownThreatPerHp = (ownThreat + 1) / ownHp
    this.threatPerHp = (foeThreat + 1) / foeMax
    this.laterRoundsWeight = Math.max(
      0,
      Math.min(
        1,
        (foeHp / (ownThreat + 1) - WEIGHTS.roundsBeforeLaterCount) /
          WEIGHTS.roundsUntilLaterCountsFully,
      ),
    )
    return this
  }

  private weights(creatures: readonly Combatant[]): void {
    this.allWeights = creatures.map((one) => new CreatureWeights(this, one))
    this.weighted = creatures
  }

  weightsOf(creature: Combatant): CreatureWeights {
    return this.allWeights[creature.index] as CreatureWeights
  }

  get position(): Position {
    this.knownPosition ??= new Position(this)
    return this.knownPosition
  }

  /** Within what is left of its turn's movement. */
  get places(): Places {
    this.knownPlaces ??= new Places(this)
    return this.knownPlaces
  }

  get metPreconditions(): number {
    this.knownPreconditions ||= preconditionsMetFor(this.actor, this.powerIndex.dispels)
    return this.knownPreconditions
  }

  /** What would be lost with its concentration. */
  get concentrationWorth(): number {
    if (this.knownConcentrationWorth < 0)
      this.knownConcentrationWorth = worthOfConcentration(this, this.actor)
    return this.knownConcentrationWorth
  }

  /**
   * A flier gives up no speed, since it would fall, and the mindless only attack. No slot goes on
   * preparing a friend for rounds that will not come. Nor does it give up a concentration that is
   * worth more than a round of its own damage.
   */
  rulesOut({ power, isLastingBuff, isIndirect, endsMovement }: PowerInfo): boolean {
    return (
      (endsMovement && this.actor.isAloft) ||
      (isIndirect && this.profile.isMindless) ||
      (isLastingBuff && this.laterRoundsWeight < WEIGHTS.lastRoundsBelow) ||
      (power.concentrates && this.concentrationWorth > this.profile.threat)
    )
  }

  /** No more enemies than this fit into a square with this side. */
  crowd(side: number): number {
    const { enemies } = this
    if (side > 6 || enemies.length > 12) return Math.min(enemies.length, side * side)
    let most = 1
    for (let place = 0; place < enemies.length; place++) {
      const first = enemies[place] as Combatant
      const { x, y, span } = first
      let count = 0
      for (let nth = 0; nth < enemies.length; nth++) {
        const other = enemies[nth] as Combatant
        const down = other.y - y
        if (down >= 0 && down < side + span - 1 && axisGap(x, span, other.x, other.span) < side)
          count++
      }
      most = Math.max(most, count)
    }
    return most
  }

  /** The share of the foes' damage that is of these types. */
  shareOf(types: number): number {
    let share = 0
    for (const foe of this.enemies) {
      const { damageTypeShares, threat } = profileOf(foe)
      for (let at = 0; at < damageTypeShares.length; at++)
        if (types & (1 << at)) share += (damageTypeShares[at] ?? 0) * threat
    }
    return share / (this.foeThreat + 1)
  }

  /** The share of the foes' damage that can't follow a flier up, if there is room to fly above their reach. */
  shareOnGround(flier: Combatant): number {
    let share = 0
    for (const foe of this.enemies) {
      const { threat, melee, ranged } = profileOf(foe)
      if (foe.status.fly === 0 && highestFor(flier) >= foe.span + foe.compiled.reach)
        share += threat * Math.max(0, 1 - ranged / Math.max(1, melee))
    }
    return share / (this.foeThreat + 1)
  }

  weigh(target: Combatant, outcome: ExpectedOutcome): number {
    return this.weightsOf(target).weigh(outcome)
  }

  /** A flier treads on no spikes. */
  expectsToEscape({ status }: Combatant, { opening: [first] }: Power): boolean {
    return status.fly > 0 && first?.do === 'effect' && !!first.effect.zone?.on?.includes('stride')
  }

  /** It pays only while there are other foes to fight meanwhile, and never with a friend inside. */
  weighShuttingIn(creatures: readonly Combatant[], hp: number | undefined): number {
    const { actor, enemies } = this
    if (creatures.some((one) => !actor.opposes(one))) return -this.ownThreat
    if (!enemies.some((foe) => foe.isAble && !creatures.includes(foe))) return 0
    return sum(
      creatures.map((foe) =>
        enemies.includes(foe) ? this.weigh(foe, outcomeOfShuttingIn(foe, hp)) : 0,
      ),
    )
  }

  weighStep(use: Use, step: Step): number {
    return worthOfStep(this, use, step)
  }
}

const situations = memoized((fight: Fight) => new Situation(fight.active))

/** One object serves all of a fight's decisions, since none is made inside another. */
export function situationOf(actor: Combatant, isRuthless: boolean): Situation {
  return situations(actor.fight).refresh(actor, isRuthless)
}
