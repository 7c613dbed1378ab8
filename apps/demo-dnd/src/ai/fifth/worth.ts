import { chanceOfAtLeast, NO_EDGE } from '../../rules/d20.ts'
import type { Dice } from '../../rules/dice.ts'
import { meanOf } from '../../rules/dice.ts'
import { gapBetween } from '../../rules/fifth/board/box.ts'
import { escapable } from '../../rules/fifth/resolve/aid.ts'
import { bestSkill, skillBonus } from '../../rules/fifth/resolve/d20-test.ts'
import { damageFactor } from '../../rules/fifth/resolve/damage.ts'
import { isDying } from '../../rules/fifth/resolve/dying.ts'
import { commonOn } from '../../rules/fifth/resolve/effects.ts'
import { guardAgainst } from '../../rules/fifth/resolve/mundane.ts'
import { ailmentOf, shortOfHalf } from '../../rules/fifth/resolve/remedies.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Effect } from '../../rules/fifth/state/effect.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import { appraisalOf } from './appraisal.ts'
import { outlookOf } from './forecast.ts'
import { profileOf, punchOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** What it would be worth to its bearer to be rid of an effect. */
function burdenOf(situation: Situation, { kind, bearer, source }: Effect): number {
  const { mutes, exposes, ticks, pins, rounds } = appraisalOf(kind, bearer, source)
  const isFriend = bearer.sidesWith(situation.actor)
  const { threat } = profileOf(bearer)
  const taken =
    exposes * (isFriend ? situation.stakeOf(bearer).incoming : situation.profile.threat) + ticks
  const eachRound =
    (mutes + 0.1 * pins) * threat * (isFriend ? 1 : situation.dearness) +
    taken * (isFriend ? situation.dearness : 1)
  return bearer.hp === 0 ? 0 : eachRound * Math.min(rounds, 1 + situation.future)
}

/** What would be lost with the creature's concentration. */
export function worthOfFocus(situation: Situation, creature: Combatant): number {
  if (creature.causedEffects.length === 0 || !commonOn(creature, 'concentration')) return 0
  let worth = 0
  for (const effect of creature.causedEffects) {
    if (!effect.spec.concentration) continue
    const burden = effect.bearer.sidesWith(creature)
      ? -burdenOf(situation, effect)
      : burdenOf(situation, effect)
    // Zones, summons and spells that are used again are taken by their level.
    worth +=
      burden === 0
        ? (2 + 5 * (effect.kind.spell?.level ?? 1)) * (0.4 + situation.future)
        : Math.abs(burden)
  }
  return worth
}

/** What is at stake in the roll that is being answered: in failing it, or in being hit. */
function stakeOf(situation: Situation, event: Use): number {
  const { challenge, target, firing, power } = event
  if (challenge?.concentration) return worthOfFocus(situation, target)
  if (challenge && firing?.bearer === target && challenge.success)
    return burdenOf(situation, firing) + punchOf(challenge.fail)
  const steps = challenge ? challenge.fail : power?.attack?.hit
  if (!steps) return situation.profile.threat / 2
  const outlook = outlookOf(event.turnedOn(target), steps, situation)
  if (challenge?.half) outlook.damage /= 2
  return Math.abs(situation.weigh(target, outlook))
}

function chanceToTurn({ margin, swing }: Use, by: number, dice: Dice | undefined): number {
  const short = margin - swing - by
  return short <= 0 ? 1 : dice ? Math.max(0, (dice.sides - short + 1) / dice.sides) : 0
}

function worthOfSoftening(situation: Situation, event: Use, by: number): number {
  const { target, types, taken, share } = event
  const { immune, resistant } = guardAgainst(event)
  const coming = taken * share * (types & immune ? 0 : types & resistant ? 0.5 : 1)
  return (
    situation.stakeOf(target).costOfDamage(coming) -
    situation.stakeOf(target).costOfDamage(Math.max(0, coming - by))
  )
}

/** What more damage on a hit adds to the blow that it comes with. */
function worthOfExtra(
  situation: Situation,
  { event }: Use,
  { dice, type }: Extract<Step, { do: 'extra' }>,
): number {
  const { target, critical, power } = event
  const { blow } = situation
  blow.chance = 1
  blow.types = 0
  blow.damage = punchOf(power?.attack?.hit) * (critical ? 1.6 : 1) + punchOf(event.extra)
  const before = situation.weigh(target, blow)
  const [first] = power?.attack?.hit ?? []
  const dealt = type ?? (target.kit.mundane && first?.do === 'damage' ? first.parts[0]?.type : type)
  const factor = dealt ? damageFactor(target, dealt, guardAgainst(event)) : 1
  blow.damage += meanOf(dice) * (critical ? 2 : 1) * factor
  return situation.weigh(target, blow) - before + (type ? 0 : 0.1 * meanOf(dice))
}

function worthOfDispelling(situation: Situation, { target }: Use, level: number): number {
  let worth = 0
  for (const effect of target.effects) {
    const { spell } = effect.kind
    if (!spell) continue
    const isHostile = !effect.source.sidesWith(situation.actor)
    const size = Math.abs(burdenOf(situation, effect)) || 5 * spell.level
    worth += (isHostile ? size : -size) * (spell.level > level ? 0.5 : 1)
  }
  return worth
}

/** Trading one resource for another pays only once the other has run out. */
function worthOfRegaining(
  { actor }: Situation,
  { pool, amount }: Extract<Step, { do: 'regain' }>,
): number {
  const at = actor.kit.pools.findIndex(({ name }) => name === pool)
  const uses = actor.kit.turnPowers.filter(
    ({ draws, spell }) => spell?.slot && draws.at(-1)?.pool === at,
  )
  const isDry = actor.pools[at]?.left === 0
  return isDry && amount > 0
    ? 0.6 * Math.max(0, ...uses.map(({ index }) => profileOf(actor).punches[index] ?? 0))
    : 0
}

export function worthOfStep(situation: Situation, use: Use, step: Step): number {
  const { actor, target, event } = use
  const { profile, future, dearness } = situation
  switch (step.do) {
    case 'guard':
    case 'boost':
      return chanceToTurn(event, step.by, step.dice) * stakeOf(situation, event)
    case 'reroll':
      return (
        chanceOfAtLeast(event.need - (step.bonus ?? 0), {
          advantage: step.advantage ? 'a second try' : null,
          disadvantage: null,
        }) * stakeOf(situation, event)
      )
    case 'succeed':
      // So few are to be had that a scratch is not worth one.
      return stakeOf(situation, event) - 0.5 * profile.threat * future
    case 'soften':
      return worthOfSoftening(situation, event, meanOf(step.dice))
    case 'halve':
      return worthOfSoftening(situation, event, event.taken / 2)
    case 'negate':
      if (event.taken > 0) return worthOfSoftening(situation, event, event.taken)
      return 9 * (event.power?.spell?.level ?? 0) * dearness
    case 'extra':
      return worthOfExtra(situation, use, step)
    case 'cure': {
      const ailment = ailmentOf(target, step)
      return ailment ? burdenOf(situation, ailment) : 0
    }
    case 'escape': {
      const hold = escapable(actor, target)
      const { dc, skills = ['athletics'] } = hold?.spec.escape ?? {}
      const chance =
        dc === undefined
          ? 1
          : chanceOfAtLeast(dc - skillBonus(actor, bestSkill(actor, skills)), NO_EDGE)
      return hold ? chance * burdenOf(situation, hold) * future : 0
    }
    case 'dispel':
      return worthOfDispelling(situation, use, step.level)
    case 'revive':
      return profileOf(target).threat * (1 + future) + 15
    case 'stabilize':
    case 'firstAid':
      return isDying(target)
        ? (step.do === 'stabilize' ? 1 : 0.6) * (1 + 3 * target.failures * target.failures)
        : 0
    case 'preserve':
      return situation.stakeOf(target).worthOfHealing(Math.min(shortOfHalf(target), step.hp / 2))
    case 'fortify':
      return (
        situation.stakeOf(target).worthOfHealing(target.hp === 0 ? step.hp : 0) +
        0.4 * step.hp * dearness * future
      )
    case 'summon': {
      const kit = actor.fight.catalogue.kits[actor.fight.definitions.summons[step.creature] ?? -1]
      const isPlaced = target.presence === 'dead' || actor.opposes(target)
      return kit && isPlaced
        ? profileOf({ kit }).threat * (0.8 + 1.8 * future) + 0.3 * kit.sheet.hp * dearness * future
        : 0
    }
    case 'breakConcentration':
      return (actor.opposes(target) ? 1 : -1) * worthOfFocus(situation, target)
    case 'regain':
      return event === use ? worthOfRegaining(situation, step) : 0
    case 'pull':
      return gapBetween(actor, target) > 1 && !profile.prefersRange ? 1 : 0
    case 'flee':
      return situation.marks.includes(target) && target.reaction > 0 ? 2 : 0
    case 'split':
    case 'swapWithAlly':
      return profile.threat
    case 'use':
      return event === use && !step.otherTarget
        ? Math.max(
            0,
            ...actor.kit.named(step.options).map(({ index }) => profile.punches[index] ?? 0),
          )
        : event === use
          ? 0
          : profile.jab
    case 'move':
      return event !== use &&
        step.toward === 'target' &&
        !situation.marks.some((foe) => gapBetween(actor, foe) <= actor.kit.reach)
        ? 2
        : 0
    default:
      return 0
  }
}
