import { axisGap } from '../../rules/fifth/board/box.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Fight } from '../../rules/fifth/state/fight.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import { CONDITION } from '../../rules/fifth/vocabulary/terms.ts'
import { memoized } from '../../rules/memoized.ts'
import { marksOf } from './closing.ts'
import { occasionsFor } from './occasion.ts'
import type { Judge } from './outlook.ts'
import { Outlook } from './outlook.ts'
import type { Play } from './play.ts'
import { type Playbook, playbookOf } from './playbook.ts'
import type { Profile } from './profile.ts'
import { profileOf } from './profile.ts'
import { Stake } from './stake.ts'
import { worthOfFocus, worthOfStep } from './worth.ts'

/** Below this `future`, the fight is all but over. */
const LAST_ROUNDS = 0.25

/** A list that is made at its full length takes a third of the room of one that grows. */
function friendsOf(actor: Combatant, count: number): Combatant[] {
  const friends = new Array<Combatant>(count)
  for (let place = 0, at = 0; at < count; place++) {
    const creature = actor.fight.creatures[place] as Combatant
    if (creature.isHere && creature.sidesWith(actor)) friends[at++] = creature
  }
  return friends
}

/**
 * The fight as one creature sees it now. Worth is counted in points of damage to an ordinary foe. A
 * point that its own side is spared is worth more the fewer it has left against the foes'.
 */
export class Situation implements Judge {
  /** Counts decisions. Nothing that was worked out for one is used in the next. */
  serial = 0
  searches = 0
  actor: Combatant
  profile: Profile
  playbook: Playbook
  /** Hunts casters and healers, and finishes off the dying. */
  isRuthless = false
  /** The foes that are worth attacking, nearest first. */
  marks: readonly Combatant[] = []
  /** Its own side, itself and the fallen too. */
  friends: readonly Combatant[] = []
  /** What one of its side's hit points is worth. */
  dearness = 1
  /** How far rounds after this one count, from 0 to 1. */
  future = 0
  ownThreat = 0
  foeThreat = 0
  allies = 0
  ableFoes = 0
  /** The foes' threat for each of their hit points. */
  fierceness = 0
  /** For weighing bare damage, without a new outlook each time. */
  readonly blow = new Outlook()
  private knownFocus = -1
  private knownOccasions = 0
  private stakes: Stake[] = []
  private staked: readonly Combatant[] = []

  constructor(actor: Combatant) {
    this.actor = actor
    this.profile = profileOf(actor)
    this.playbook = playbookOf(actor)
  }

  survey(actor: Combatant, isRuthless: boolean): this {
    const { creatures } = actor.fight
    if (creatures !== this.staked) this.stake(creatures)
    let friends = 0
    let ownHp = 1
    let foeHp = 1
    let foeMax = 1
    let ownThreat = 0
    let foeThreat = 0
    this.allies = 0
    this.ableFoes = 0
    for (let at = 0; at < creatures.length; at++) {
      const { creature, profile } = this.stakes[at] as Stake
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
        if (!creature.is(CONDITION.incapacitated)) this.ableFoes++
      }
    }
    this.serial++
    this.knownFocus = -1
    this.knownOccasions = 0
    this.actor = actor
    this.isRuthless = isRuthless
    this.profile = profileOf(actor)
    this.playbook = this.stakeOf(actor).playbook
    this.friends = friendsOf(actor, friends)
    this.marks = marksOf(actor, isRuthless, true)
    this.ownThreat = ownThreat
    this.foeThreat = foeThreat
    this.dearness = Math.max(0.5, Math.min(2.5, foeHp / ownHp))
    this.fierceness = (foeThreat + 1) / foeMax
    this.future = Math.max(0, Math.min(1, (foeHp / (ownThreat + 1) - 0.7) / 2))
    return this
  }

  private stake(creatures: readonly Combatant[]): void {
    this.stakes = creatures.map((one) => new Stake(this, one))
    this.staked = creatures
  }

  stakeOf(creature: Combatant): Stake {
    return this.stakes[creature.index] as Stake
  }

  get occasions(): number {
    this.knownOccasions ||= occasionsFor(this.actor, this.playbook.dispels)
    return this.knownOccasions
  }

  /** What would be lost with its concentration. */
  get focus(): number {
    if (this.knownFocus < 0) this.knownFocus = worthOfFocus(this, this.actor)
    return this.knownFocus
  }

  /**
   * No slot goes on preparing a friend for rounds that will not come. Nor does it give up a
   * concentration that is worth more than a round of its own damage.
   */
  rulesOut({ power, isInvestment }: Play): boolean {
    return (
      (isInvestment && this.future < LAST_ROUNDS) ||
      (power.concentrates && this.focus > this.profile.threat)
    )
  }

  /** No more marks than this fit into a square with this side. */
  crowd(side: number): number {
    const { marks } = this
    if (side > 6 || marks.length > 12) return Math.min(marks.length, side * side)
    let most = 1
    for (let place = 0; place < marks.length; place++) {
      const first = marks[place] as Combatant
      const { x, y, span } = first
      let count = 0
      for (let nth = 0; nth < marks.length; nth++) {
        const other = marks[nth] as Combatant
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
    for (const foe of this.marks) {
      const { mix, threat } = profileOf(foe)
      for (let at = 0; at < mix.length; at++)
        if (types & (1 << at)) share += (mix[at] ?? 0) * threat
    }
    return share / (this.foeThreat + 1)
  }

  weigh(target: Combatant, outlook: Outlook): number {
    return this.stakeOf(target).weigh(outlook)
  }

  weighStep(use: Use, step: Step): number {
    return worthOfStep(this, use, step)
  }
}

const situations = memoized((fight: Fight) => new Situation(fight.active))

/** One object serves all of a fight's decisions, since none is made inside another. */
export function situationOf(actor: Combatant, isRuthless: boolean): Situation {
  return situations(actor.fight).survey(actor, isRuthless)
}
