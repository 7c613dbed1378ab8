import type { Box } from '@encounter-lab/rules-5e/board/box.ts'
import { boxOf, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { THREE_QUARTERS_COVER, TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { UNREACHED } from '@encounter-lab/rules-5e/board/terrain.ts'
import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { hasHazards } from '../estimate/hazards.ts'
import { expectedDamageOf, profileOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import { leastBy } from '../least.ts'
import { hazardAt } from '../movement/walk-costs.ts'
import { WEIGHTS } from '../weights.ts'
import { NearbyFoe, squaresOfSpeed } from './nearby-foe.ts'

/** Only so many of the nearest foes and allies count toward a place's cost. */
const MOST_FOES = 6
const MOST_ALLIES = 6

/** In squares. A shooter that stays farther off than this leaves its side to fight alone. */
const FARTHEST_WANTED = 12

/** A foe's area, which could catch the deciding creature along with its allies. */
interface AreaThreat {
  readonly from: Box
  /** Squares that it reaches after a move, and that it is wide. */
  readonly range: number
  readonly across: number
  readonly damage: number
}

function areaThreatOf(situation: Situation, foe: Combatant): AreaThreat | undefined {
  const info = situation
    .weightsOf(foe)
    .powerIndex.areas.find(({ power, recharges }) => recharges || hasUses(foe, power))
  if (!info || !foe.isAble) return undefined
  const { damage } = info.staticEstimateOn(foe, situation.actor)
  return {
    from: boxOf(foe),
    range: info.range + squaresOfSpeed(foe),
    across: info.across * (info.power.target?.shape?.form === 'line' ? WEIGHTS.widthOfLine : 1),
    damage: damage * (hasUses(foe, info.power) ? 1 : WEIGHTS.areaRecharging),
  }
}

/** Rounds since its side last hurt a foe. */
function quietRoundsOf({ actor, enemies, allies }: Situation): number {
  const { serial } = actor.fight.turn
  let latest = 0
  for (const { damagedInTurn } of enemies)
    latest = Math.max(latest, damagedInTurn < 0 ? serial : damagedInTurn)
  return Math.min(actor.fight.round - 1, (serial - latest) / (allies + enemies.length))
}

export function hasDamageBeenDealt({ creatures }: Fight): boolean {
  return creatures.some(({ damagedInTurn }) => damagedInTurn > 0)
}

/** What it costs the deciding creature's side, over the next round, for it to end its turn in a place. */
export class Position {
  readonly foes: readonly NearbyFoe[]
  /** From 1 down to 0, for a mindless creature or in a fight that drags on. */
  readonly caution: number
  readonly quietRounds: number
  /** The nearest others of both sides, who may give cover. */
  readonly bodies: readonly Box[]
  /** The part of the latest cost that comes from attacks on it, which a Dodge would lessen. */
  danger = 0
  private readonly situation: Situation
  private readonly allies: readonly Box[]
  private readonly areas: AreaThreat[] = []
  private readonly isHazardous: boolean
  private readonly mostDanger: number
  private readonly mayHide: boolean
  private readonly move: number
  /** Squares from the nearest foe at which it wants to be, and what each further one costs. */
  private readonly wanted: number
  private readonly costPerSquare: number
  private emanationRadius = 0
  private emanationDamage = 0

  constructor(situation: Situation) {
    const { actor, enemies, profile, friends, powerIndex } = situation
    const allies = leastBy(
      friends.filter((friend) => friend !== actor && friend.hp > 0),
      MOST_ALLIES,
      (ally) => gapBetween(actor, ally),
    )
    this.situation = situation
    this.allies = allies.map(boxOf)
    const foes = enemies.slice(0, MOST_FOES)
    this.bodies = [...this.allies, ...foes.map(boxOf)]
    this.foes = foes.map((foe) => new NearbyFoe(situation, foe, allies, this.bodies))
    this.quietRounds = quietRoundsOf(situation)
    const overdue = Math.max(0, this.quietRounds - WEIGHTS.patientRounds)
    const lateness = Math.max(0, actor.fight.round / WEIGHTS.roundsOfLongFight - 1)
    this.caution = profile.isMindless ? 0 : Math.max(0, 1 - overdue / 2 - lateness)
    this.isHazardous = hasHazards(actor)
    this.mostDanger = WEIGHTS.mostDangerInHp * (actor.max + 1)
    this.mayHide = actor.bonus > 0 && powerIndex.hides.length > 0
    this.move = squaresOfSpeed(actor)
    this.wanted =
      profile.prefersRange && overdue === 0
        ? Math.min(profile.range, FARTHEST_WANTED)
        : Math.max(1, actor.compiled.reach)
    this.costPerSquare = WEIGHTS.squareFromFoe * profile.threat * (1 + this.quietRounds)
    for (const { creature } of this.foes) {
      const area = areaThreatOf(situation, creature)
      if (area) this.areas.push(area)
    }
    for (const { spec, bearer } of actor.fight.zones) {
      if (bearer !== actor || spec.zone?.shape.form !== 'emanation') continue
      this.emanationRadius = spec.zone.shape.size / FEET_PER_SQUARE
      this.emanationDamage = WEIGHTS.foeInOwnEmanation * expectedDamageOf(spec.zone.steps)
    }
  }

  /** One that can't shoot gains nothing by waiting once damage has been dealt, or while its foes shoot back in earnest. */
  get mustClose(): boolean {
    const { actor, profile, friends, enemies } = this.situation
    const fromAfar = (side: readonly Combatant[]): number =>
      sum(side.map((one) => (profileOf(one).prefersRange ? profileOf(one).threat : 0)))
    return (
      !profile.prefersRange &&
      (hasDamageBeenDealt(actor.fight) || 2 * fromAfar(enemies) > fromAfar(friends))
    )
  }

  costAt(space: Box): number {
    const { situation, foes, move } = this
    const { actor, profile } = situation
    const reach = Math.max(1, actor.compiled.reach)
    const canRise = actor.status.fly > 0
    let danger = 0
    let blow = 0
    let shot = 0
    let isInReach = false
    let inEmanation = 0
    let nearest = UNREACHED
    let leastCover = TOTAL_COVER
    for (let at = 0; at < foes.length; at++) {
      const foe = (foes[at] as NearbyFoe).measure(space)
      danger += foe.danger
      blow = Math.max(blow, foe.blowOnIt(move, reach, canRise))
      shot = Math.max(shot, foe.shotOnIt(move, profile.range))
      isInReach ||= foe.way <= foe.reach
      if (foe.way <= this.emanationRadius) inEmanation += foe.priority
      nearest = Math.min(nearest, foe.way)
      leastCover = Math.min(leastCover, foe.cover)
    }
    const offence = Math.max(
      profile.prefersRange ? 0 : blow,
      isInReach ? WEIGHTS.ownShotInMelee * shot : shot,
    )
    const attacks = WEIGHTS.danger * danger
    const all = attacks + this.areaDangerAt(space)
    // It has only so many hit points to lose.
    const weight = (this.caution * WEIGHTS.allyHp) / (1 + Math.max(0, all) / this.mostDanger)
    this.danger = attacks * weight
    return (
      all * weight +
      (this.isHazardous ? hazardAt(situation, space) : 0) +
      this.costPerSquare * Math.max(0, nearest - this.wanted) -
      WEIGHTS.nextTurnOffence * offence -
      this.emanationDamage * inEmanation -
      (this.mayHide && leastCover >= THREE_QUARTERS_COVER ? WEIGHTS.hiding * profile.threat : 0)
    )
  }

  /** From attacks and areas, before the creature's caution is counted. */
  dangerAt(space: Box): number {
    return (
      WEIGHTS.danger * sum(this.foes.map((foe) => foe.measure(space).danger)) +
      this.areaDangerAt(space)
    )
  }

  /** An area is aimed where it catches most, so it matters by how many allies stand near. */
  private areaDangerAt(space: Box): number {
    const { areas, allies } = this
    let danger = 0
    for (let at = 0; at < areas.length; at++) {
      const { from, range, across, damage } = areas[at] as AreaThreat
      if (gapBetween(space, from) > range) continue
      let crowding = 0
      for (let nth = 0; nth < allies.length; nth++) {
        const apart = gapBetween(space, allies[nth] as Box) / (WEIGHTS.crowdedWithin * across)
        if (apart < 1) crowding += (1 - crowding) * (1 - apart * apart) * WEIGHTS.caughtWithAlly
      }
      danger += damage * crowding
    }
    return WEIGHTS.areaDanger * danger
  }
}
