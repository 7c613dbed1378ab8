import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { feetBetween, gapBetween, gapFrom } from '../board/box.ts'
import { groundOf } from '../schema/map.ts'
import type { Step } from '../schema/steps.ts'
import {
  CONDITION,
  DAMAGE,
  type DamageType,
  FEET_PER_SQUARE,
  maskOf,
  ROUNDS_IN_A_MINUTE,
  SIZES,
  TAG,
  usuallyHasLanguage,
} from '../schema/terms.ts'
import type { Test } from '../schema/test.ts'
import { flatten } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import { isTrueForm } from '../state/form.ts'
import { armorOf } from '../state/numbers.ts'
import type { Use } from '../state/use.ts'
import { isSuppressed } from './effects.ts'
import { isInCarriedSunlight, lightOn, needsLight } from './light.ts'
import { withMundane } from './mundane-defences.ts'
import { blindsightOf, isBlindedByZone, isInView, perceivesPlace, sees } from './senses.ts'
import {
  freeHandsOf,
  isMagicWeapon,
  isOnOtherWeapon,
  plainMetalWeaponOf,
  plainWeaponInHand,
  weaponInHand,
  whyWeaponIsLost,
} from './weapons.ts'
import { zoneHolds, zoneNamed } from './zones.ts'

function isImmuneToSleep({ flags, sheet }: Combatant): boolean {
  return flags.sleepless || sheet.types.includes('elf')
}

export function beganSurprised({ fight, entrant, flags }: Combatant): boolean {
  return !!fight.definitions.entrants[entrant]?.surprised && !flags.neverSurprised
}

function isFlanked(target: Combatant, attacker: Combatant): boolean {
  for (const ally of attacker.fight.creatures) {
    if (ally === attacker || ally === target || !ally.sidesWith(attacker)) continue
    if (gapBetween(ally, target) > 1 || !ally.isAble) continue
    if (ally.flags.ethereal === target.flags.ethereal) return true
  }
  return false
}

function hasCharged(runner: Combatant, target: Combatant, feet: number): boolean {
  const before = gapFrom(runner.runStartX, runner.runStartY, runner.z, runner.span, target)
  return Math.min(runner.runLength, before - gapBetween(runner, target)) * FEET_PER_SQUARE >= feet
}

function overlap(some: readonly string[], others: readonly string[]): boolean {
  return some.some((one) => others.includes(one))
}

function hasAttackedWith(
  { compiled, lastAttack, lightAttack }: Combatant,
  { tags, names }: Extract<Test, { is: 'swung' }>,
): boolean {
  if (lastAttack === null) return false
  return [lastAttack, lightAttack].some((id) => {
    const power = compiled.powerWithId(id)
    return (
      power &&
      !power.spell &&
      power.tags & maskOf(TAG, tags) &&
      (!names || names.includes((power.weapon ?? power.ability).name))
    )
  })
}

function isWeaponUnder(
  creature: Combatant,
  names: readonly string[],
  event: Use | undefined,
): boolean {
  return creature.effects.some(
    (effect) =>
      names.includes(effect.kind.name) &&
      (event ? !isOnOtherWeapon(effect, event) : effect.weapon === weaponInHand(creature)?.name),
  )
}

function hasActionLeft({
  action,
  surgeActions,
  hasteActions,
  compiled,
  multiattack,
}: Combatant): boolean {
  return (
    action + surgeActions + hasteActions > 0 ||
    !!compiled.multiattackWithId(multiattack)?.next.length
  )
}

function hasBonusAttackLeft(creature: Combatant): boolean {
  return (
    creature.bonus > 0 &&
    creature.compiled.powers.some(
      ({ cost, attack, on, when }) =>
        cost === 'bonus' && attack && !on && holds(when, creature, creature),
    )
  )
}

function isLapsing({ effects, turnsStarted }: Combatant, names: readonly string[]): boolean {
  return effects.some(({ kind, due }) => names.includes(kind.name) && due <= turnsStarted)
}

function isNamedBy({ power, name, firing }: Use, names: readonly string[]): boolean {
  return (
    names.includes(power?.spell?.name ?? name) ||
    (!!power?.ofSpell && names.includes(power.ofSpell.name)) ||
    (!!firing?.kind.spell && names.includes(firing.kind.spell.name)) ||
    (!!power?.weapon && names.includes(power.weapon.name)) ||
    (!!power?.choice.metamagic && names.includes(power.choice.metamagic))
  )
}

function isUnder(creature: Combatant, names: readonly string[], source?: Combatant): boolean {
  for (const effect of creature.effects) {
    if (names.includes(effect.kind.name) && (!source || effect.source === source)) return true
  }
  return !source && overlap(creature.compiled.traits, names)
}

function isUnderSpell({ effects }: Combatant, names: readonly string[], level: number): boolean {
  return effects.some(({ kind }) => names.includes(kind.name) && (kind.spell?.level ?? 0) >= level)
}

function isHolding({ causedEffects }: Combatant, names: readonly string[]): boolean {
  return causedEffects.some((effect) => names.includes(effect.kind.name) && !isSuppressed(effect))
}

function hasWordOf(name: string, words: readonly string[]): boolean {
  return words.some((word) => name.toLowerCase().includes(word))
}

export function formOf(creature: Combatant): string | undefined {
  return (
    creature.effects.findLast(({ spec }) => spec.form && !isTrueForm(spec.form))?.kind.name ??
    creature.sheet.form
  )
}

export const conditionsOf = memoized((steps: readonly Step[]): number =>
  maskOf(
    CONDITION,
    flatten(steps).flatMap((step) => (step.do === 'effect' ? (step.effect.conditions ?? []) : [])),
  ),
)

/** The conditions that the save under way would avoid or end. */
function conditionsAtStake({ d20: { challenge }, firing, target }: Use): number {
  let conditions = firing?.kind.conditions ?? 0
  for (const step of challenge?.success ?? [])
    if (step.do === 'lift')
      for (const { kind } of target.effects)
        if (kind.name === step.name) conditions |= kind.conditions
  return conditions | (challenge?.fail ? conditionsOf(challenge.fail) : 0)
}

function isDamageAtStake({ d20: { challenge } }: Use, types: readonly DamageType[]): boolean {
  return !!challenge?.fail?.some(
    (step) => step.do === 'damage' && step.parts.some(({ type }) => types.includes(type)),
  )
}

function isImmuneToAttack(event: Use): boolean {
  const { actor, target, power } = event
  const immune = withMundane(event, target.status, actor.effects).immune | target.compiled.absorbs
  return !power?.attack?.hit.some(
    (step) =>
      step.do === 'damage' &&
      step.parts.some(
        ({ type, or = [], when }) =>
          maskOf(DAMAGE, [type, ...or]) & ~immune && holds(when, actor, target, event),
      ),
  )
}

const isForcedMove = (step: Step): boolean => ['push', 'pull', 'carry', 'raise'].includes(step.do)

function holdsAny(
  tests: readonly Test[],
  self: Combatant,
  target: Combatant,
  event: Use | undefined,
): boolean {
  return tests.some((test) => isSo(test, self, target, event) !== !!test.not)
}

// A closure in here would put its variables on the heap at every call.
function isSo(test: Test, self: Combatant, target: Combatant, event: Use | undefined): boolean {
  const subject = test.self ? self : target
  const other = test.self ? target : self
  switch (test.is) {
    case 'bloodied':
      return subject.isBloodied
    case 'hurt':
      return subject.hp < subject.max
    case 'hasTemporaryHp':
      return subject.temporaryHp > 0
    case 'dead':
      return subject.presence === 'dead'
    case 'armored':
      return !!subject.sheet.armored
    case 'mobile':
      return subject.speed > 0
    case 'swims':
      return !!subject.sheet.speeds.swim
    case 'seeing':
      return sees(subject, other)
    case 'inView':
      return isInView(subject, other)
    case 'foe':
      return other.opposes(subject)
    case 'dominated':
      return subject.status.side !== subject.team
    case 'flanked':
      return isFlanked(subject, other)
    case 'firstRound':
      return self.fight.round === 1
    case 'ownTurn':
      return subject.fight.active === subject
    case 'itself':
      return self === target
    case 'holding':
      return isHolding(subject, test.names)
    case 'unmoved':
      return subject.feetMoved === 0 && subject.extraMoveInTurn !== subject.fight.turn.serial
    case 'fresh':
      return subject.action > 0 && subject.lastAttack === null
    case 'yetToAttack':
      return (
        subject.attackedInTurn !== subject.fight.turn.serial &&
        (hasActionLeft(subject) || hasBonusAttackLeft(subject))
      )
    case 'undeceived':
      return (
        feetBetween(subject, other) <=
        Math.max(blindsightOf(subject), subject.status.senses.truesight ?? -1)
      )
    case 'hasLanguage': {
      const { hasLanguage, types } = subject.trueCompiled.sheet
      return hasLanguage ?? usuallyHasLanguage(types)
    }
    case 'immuneToSleep':
      return isImmuneToSleep(subject)
    case 'sleepless':
      return (
        (subject.status.conditionImmune & CONDITION.exhaustion) !== 0 || isImmuneToSleep(subject)
      )
    case 'blindTo':
      return subject.is(CONDITION.blinded) || !perceivesPlace(subject, other)
    case 'blindedByZone':
      return isBlindedByZone(subject)
    case 'twoSizesLarger':
      return subject.status.size >= other.status.size + 2
    case 'ethereal':
      return subject.flags.ethereal
    case 'aloft':
      return subject.isAloft
    case 'unstarted':
      return subject.turnsStarted === 0
    case 'named':
      return hasWordOf(subject.sheet.name, test.names)
    case 'surprised':
      return subject.turnsStarted === 0 && beganSurprised(subject)
    case 'spell':
      return !!((event?.magical && event.power?.ofSpell) || event?.firing?.kind.spell)
    case 'fumble':
      return !!event?.d20.faces.includes(1)
    case 'naturalTwenty':
      return event?.d20.face === 20
    case 'harmless':
      return event?.damage.total === 0
    case 'with':
      return ((event?.power?.tags ?? 0) & maskOf(TAG, test.tags)) !== 0
    case 'swung':
      return hasAttackedWith(subject, test)
    case 'by':
      return !!event && isNamedBy(event, test.names)
    case 'inflicts':
      return (
        !!event &&
        ((conditionsAtStake(event) & maskOf(CONDITION, test.conditions)) !== 0 ||
          (!!test.types && isDamageAtStake(event, test.types)))
      )
    case 'forcesMovement':
      return !!event?.d20.challenge?.fail?.some(isForcedMove)
    case 'saving':
      return !!event?.d20.score && test.scores.includes(event.d20.score)
    case 'atOwner':
      return event?.target === self
    case 'victimWithin':
      return !!event && feetBetween(self, event.target) <= test.feet
    case 'seesVictim':
      return !!event && sees(subject, event.target)
    case 'byOwner':
      return event?.actor === self
    case 'ranged':
      return !!event?.d20.isAttack && !event.d20.isMelee
    case 'advantage':
      return !!event?.d20.hasAdvantage
    case 'disadvantage':
      return !!event?.d20.hasDisadvantage
    case 'attack':
      return !!event?.d20.isAttack
    case 'critical':
      return !!event?.d20.isCritical
    case 'opportunity':
      return !!event?.isOpportunityAttack
    case 'doubles':
      return !!event?.damage.hasDoubles
    case 'negated':
      return !!event?.isNegated
    case 'melee':
      return !!event?.d20.isMelee
    case 'magical':
      return !!event?.magical
    case 'dropped':
      return !!event?.damage.hasDroppedTarget
    case 'immuneToAttack':
      return !!event?.power?.attack && isImmuneToAttack(event)
    case 'byWord':
      return !!event && hasWordOf(event.name, test.names)
    case 'hasDamaged':
      return event?.damage.byType !== undefined
    case 'hasHealed':
      return !!event?.hasHealed
    case 'wasBloodied':
      return !!event?.damage.wasBloodied
    case 'size':
      return subject.status.size <= SIZES.indexOf(test.atMost)
    case 'hp':
      return subject.hp <= test.atMost
    case 'spentBonusAction':
      return subject.bonus === 0
    case 'slot':
      return event?.power?.choice.slot === test.level
    case 'face':
      return !!event && event.d20.face >= test.atLeast
    case 'blow':
      return !!event && event.damage.total <= test.atMost
    case 'type':
      return overlap(subject.sheet.types, test.types)
    case 'condition': {
      const conditions = maskOf(CONDITION, test.conditions)
      return test.mine ? subject.hasConditionFrom(conditions, other) : subject.is(conditions)
    }
    case 'under':
      return test.level
        ? isUnderSpell(subject, test.names, test.level)
        : isUnder(subject, test.names, test.mine && other)
    case 'form': {
      const form = formOf(subject)
      return form === undefined || test.names.includes(form)
    }
    case 'light': {
      if (test.levels.includes('sunlit') && isInCarriedSunlight(subject)) return true
      const light = lightOn(subject)
      return test.levels.includes(light) || (light === 'sunlit' && test.levels.includes('bright'))
    }
    case 'weaponUnder':
      return isWeaponUnder(subject, test.names, event)
    case 'hasWeapon':
      return !whyWeaponIsLost(subject, test)
    case 'needsLight':
      return needsLight(subject)
    case 'metalArmor':
      return !!armorOf(subject.sheet)?.metal
    case 'armed':
      return !!weaponInHand(subject)
    case 'heldWeapon':
      return !!event?.power?.weapon
    case 'metalWeapon':
      return !!weaponInHand(subject)?.weapon?.metal
    case 'nonmagicalWeapon':
      return !!event?.power?.weapon && !isMagicWeapon(event.actor, event.power.weapon.name)
    case 'carriesPlainMetalWeapon':
      return !!plainMetalWeaponOf(subject)
    case 'plainWeapon':
      return !!plainWeaponInHand(subject)
    case 'hands':
      return freeHandsOf(subject) >= test.atLeast
    case 'recentlyDead':
      return (
        subject.presence === 'dead' && self.fight.round - subject.diedInRound <= ROUNDS_IN_A_MINUTE
      )
    case 'inPit':
      return subject.z < 0
    case 'shapeShifted':
      return formOf(subject) !== subject.sheet.form
    case 'ground':
      return test.kinds.includes(groundOf(self.fight.definitions.map))
    case 'cr':
      return subject.sheet.cr >= test.atLeast
    case 'left':
      return subject.left(test.pool) >= test.atLeast
    case 'lapsing':
      return isLapsing(subject, test.names)
    case 'nearZone': {
      const zone = zoneNamed(self, test.name)
      return !!zone && feetBetween(zone.layout.centre, subject) <= test.feet
    }
    case 'inZone': {
      const zone = zoneNamed(self, test.name)
      return !!zone && zoneHolds(zone, subject)
    }
    case 'somatic':
      return !!event?.power?.spell?.somatic
    case 'massive':
      return !!event?.damage.isMassive
    case 'forgoneAdvantage':
      return !!event?.d20.hasForgoneAdvantage
    case 'byAlly':
      return event?.actor.team === self.team
    case 'within':
      return feetBetween(self, target) <= test.feet
    case 'moved':
      return subject.feetMoved >= test.feet
    case 'charged':
      return hasCharged(other, subject, test.feet)
    case 'close':
      return !!event && event.d20.margin - event.d20.addedByReactions <= test.by
    case 'damage':
      return !!event && (event.damage.types & maskOf(DAMAGE, test.types)) !== 0
    case 'took':
      return subject.damagedInTurn === self.fight.turn.serial && subject.damageTaken >= test.atLeast
    case 'any':
      return holdsAny(test.tests, self, target, event)
  }
}

export function holds(
  tests: readonly Test[] | undefined,
  self: Combatant,
  target: Combatant,
  event?: Use,
): boolean {
  if (tests)
    for (let at = 0; at < tests.length; at++) {
      const test = tests[at] as Test
      if (isSo(test, self, target, event) === !!test.not) return false
    }
  return true
}
