import { gapBetween } from '../../rules/fifth/board/box.ts'
import { commonOn } from '../../rules/fifth/resolve/effects.ts'
import { canHeal } from '../../rules/fifth/resolve/health.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import { CONDITION } from '../../rules/fifth/vocabulary/terms.ts'
import { marksOf } from './closing.ts'
import type { Judge } from './outlook.ts'
import { appraisalOf, type Outlook } from './outlook.ts'
import type { Profile } from './profile.ts'
import { profileOf } from './profile.ts'
import { worthOfStep } from './worth.ts'

/** How a side plays. */
export interface Temper {
  /** Hunts casters and healers, and finishes off the dying. */
  readonly isRuthless: boolean
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** A creature's damage in a round, as things stand for it. */
export function threatOf(creature: Combatant): number {
  return creature.hp === 0 ? 0 : profileOf(creature).threat
}

/**
 * The fight as one creature sees it now. Worth is counted in points of damage to an ordinary foe. A
 * point that its own side is spared is worth more the fewer it has left against the foes'.
 */
export class Situation implements Judge {
  readonly actor: Combatant
  readonly profile: Profile
  /** The foes that are worth attacking, nearest first. */
  readonly marks: readonly Combatant[]
  /** What one of its side's hit points is worth. */
  readonly dearness: number
  /** How far rounds after this one count, from 0 to 1. */
  readonly future: number
  private readonly temper: Temper
  private readonly ownThreat: number = 0
  private readonly foeThreat: number = 0
  private readonly allies: number = 0
  private readonly ableFoes: number = 0
  /** The foes' threat for each of their hit points. */
  private readonly fierceness: number

  constructor(actor: Combatant, temper: Temper) {
    this.actor = actor
    this.temper = temper
    this.profile = profileOf(actor)
    let [ownHp, foeHp, foeMax] = [1, 1, 1]
    for (const creature of actor.fight.creatures) {
      if (!creature.isHere || creature.hp === 0) continue
      if (creature.sidesWith(actor)) {
        ownHp += creature.hp
        this.ownThreat += threatOf(creature)
        this.allies++
      } else {
        foeHp += creature.hp
        foeMax += creature.max
        this.foeThreat += threatOf(creature)
        if (creature.isAble) this.ableFoes++
      }
    }
    this.marks = marksOf(actor, temper.isRuthless)
    this.dearness = clamp(foeHp / ownHp, 0.5, 2.5)
    this.fierceness = (this.foeThreat + 1) / foeMax
    this.future = clamp((foeHp / (this.ownThreat + 1) - 0.7) / 2, 0, 1)
  }

  /** The share of the foes' damage that is of these types. */
  private shareOf(types: number): number {
    let share = 0
    for (const foe of this.marks) {
      for (const [at, part] of profileOf(foe).mix.entries())
        if (types & (1 << at)) share += part * threatOf(foe)
    }
    return share / (this.foeThreat + 1)
  }

  /** What an ally can expect to take in a round. */
  incoming(ally: Combatant): number {
    const isEngaged = this.marks.some((foe) => gapBetween(foe, ally) <= Math.max(1, foe.kit.reach))
    const isForward = !profileOf(ally).prefersRange
    return Math.min(
      ally.max / 2,
      (this.foeThreat / Math.max(1, this.allies)) * (isEngaged ? 1.6 : isForward ? 1.1 : 0.6),
    )
  }

  /** What a point of damage to this foe is worth. The fierce and the frail come first. */
  priority(foe: Combatant): number {
    const { threat, magic, isHealer } = profileOf(foe)
    let priority = clamp(Math.sqrt(threat / Math.max(1, foe.hp) / this.fierceness), 0.6, 2)
    if (foe.isSummoned) priority *= 0.7
    if (foe.caused > 0 && commonOn(foe, 'concentration')) priority *= 1.15
    return this.temper.isRuthless && (isHealer || magic > 0.5) ? priority * 1.35 : priority
  }

  weigh(target: Combatant, outlook: Outlook): number {
    return (
      outlook.aside +
      (this.actor.opposes(target)
        ? this.weighOnFoe(target, outlook)
        : this.weighOnAlly(target, outlook))
    )
  }

  private weighOnFoe(foe: Combatant, outlook: Outlook): number {
    const { damage, chance, healing } = outlook
    const { dearness, future } = this
    const { threat, ranged } = profileOf(foe)
    if (foe.hp === 0) return this.weighOnFallen(foe, outlook)
    const hp = foe.hp + foe.temporaryHp
    const fall = fallChance(outlook, hp)
    const priority = this.priority(foe)
    const dealt = chance > 0 ? chance * Math.min(damage / chance, hp) : damage
    const isOut = foe.is(CONDITION.incapacitated)
    // Holding a foe is no use if the party has nobody else to fight meanwhile.
    const lasts = outlook.fragile > 0 && this.ableFoes <= 1 ? 0.1 : isOut ? 0.15 : 1
    const isFar = ranged === 0 && !this.isInReach(foe)
    const mutes =
      lasts * (outlook.mutes + future * outlook.mutesLater) + outlook.pins * (isFar ? 0.4 : 0.03)
    const focus = Math.min(hp, this.ownThreat / (1 + this.ableFoes / 3))
    const exposes =
      (outlook.exposes + future * outlook.exposesLater) * focus * (outlook.fragile > 0 ? 0.3 : 0.8)
    const ticks = Math.min(hp, outlook.ticks + future * outlook.ticksLater)
    // A foe that is about to fall anyway has few rounds left to lose.
    const remaining = clamp(hp / (0.35 * this.ownThreat + 1), 0.45, 1)
    const control = remaining * mutes * threat * dearness + exposes + ticks * priority
    const wakes =
      isOut && damage > 0 && this.ableFoes > 0 && wakesFromDamage(foe, this.actor)
        ? 1.5 * chance * threat * dearness
        : 0
    return (
      (dealt - healing) * priority + fall * threat * dearness * 0.8 + (1 - fall) * (control - wakes)
    )
  }

  private weighOnFallen(foe: Combatant, { damage, chance }: Outlook): number {
    if (damage <= 0) return 0
    if (!foe.isBeaten) return damage * 0.3
    const canRise = this.temper.isRuthless && foe.makesDeathSaves
    return canRise
      ? chance * (profileOf(foe).threat * (0.6 + 0.5 * foe.failures) + this.profile.threat * 0.9)
      : 0
  }

  private isInReach(foe: Combatant): boolean {
    return foe.fight.creatures.some(
      (ally) => ally.sidesWith(this.actor) && ally.hp > 0 && gapBetween(ally, foe) <= foe.kit.reach,
    )
  }

  /** What it would cost for an ally to take this much. */
  costOfDamage(ally: Combatant, damage: number): number {
    const isFatal = damage >= ally.hp + ally.temporaryHp
    return (
      Math.min(damage, ally.hp + ally.temporaryHp) * this.dearness +
      (isFatal ? profileOf(ally).threat * (1 + this.future) : 0)
    )
  }

  worthOfHealing(ally: Combatant, amount: number): number {
    if (amount <= 0 || !canHeal(ally)) return 0
    const { hp, max } = ally
    const gained = Math.min(amount, max - hp) * this.dearness
    if (hp === 0)
      return profileOf(ally).threat * (1.1 + this.future) + gained * 0.4 + 4 + 4 * ally.failures
    const isInDanger = hp < 1.5 * this.incoming(ally)
    return gained * (hp * 2 > max ? 0.04 : isInDanger ? 0.75 : 0.45) * (0.4 + 0.6 * this.future)
  }

  private weighOnAlly(ally: Combatant, outlook: Outlook): number {
    const { damage, chance, resists } = outlook
    const { dearness, future } = this
    const healing = this.worthOfHealing(ally, outlook.healing + Math.max(0, -damage))
    if (ally.hp === 0) return damage > 0 ? -20 - profileOf(ally).threat : healing
    const { threat } = profileOf(ally)
    const harm =
      damage > 0 ? 1.2 * damage * dearness + fallChance(outlook, ally.hp) * threat * 2 + chance : 0
    const warded = resists === 0 ? 0 : this.shareOf(resists) * 0.5 * (1 + 2 * future)
    const exposes = outlook.exposes + future * outlook.exposesLater - warded
    const cushion = Math.max(0, outlook.temporary - ally.temporaryHp) * 0.5 * (0.3 + 0.7 * future)
    const ticks = outlook.ticks + future * outlook.ticksLater
    const mutes =
      outlook.mutes + future * outlook.mutesLater + (ally === this.actor ? 0 : outlook.pins * 0.15)
    const taken = exposes === 0 ? 0 : exposes * this.incoming(ally)
    return healing - harm - mutes * threat + (cushion - ticks - taken) * dearness
  }

  weighStep(use: Use, step: Step): number {
    return worthOfStep(this, use, step)
  }
}

/** Dice spread by about a third around their mean. */
function fallChance({ damage, chance }: Outlook, hp: number): number {
  if (damage <= 0 || chance === 0) return 0
  const blow = damage / chance
  return chance * clamp(0.5 + (blow - hp + 0.5) / (0.8 * blow + 1), 0, 1)
}

function wakesFromDamage(foe: Combatant, actor: Combatant): boolean {
  return foe.effects.some(
    ({ kind, source }) => source.sidesWith(actor) && appraisalOf(kind, foe, source).isFragile,
  )
}
