// Whether a creature can use a power at all, wherever it were aimed.

import { CONDITION, FEET_PER_SQUARE, SIZES, spanOf } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { NO_FLAGS } from '../state/flags.ts'
import { burrowSpeed } from '../state/numbers.ts'
import type { Power } from '../state/power.ts'
import { actionFor, continuedMultiattack, hasUses, isExclusive, isLastOfLair } from './costs.ts'
import { escapable, mundaneHoldsOn } from './effects.ts'
import { formOf, holds } from './facts.ts'
import { isConcealed } from './hiding.ts'
import { climbableSquares, feetToSpend } from './movement/allowance.ts'
import { alliesToSwapWith, roomToGrow, throwableBy } from './movement/room.ts'
import type { Reason } from './question.ts'
import { whyWeaponIsLost } from './weapons.ts'
import { zoneNamed } from './zones.ts'

/** Whether another creature has stopped time. */
export function isOutOfTime(creature: Combatant): boolean {
  const { fight } = creature
  return (
    fight.catalogue.flags.stopsTime && fight.active !== creature && fight.active.flags.stopsTime
  )
}

export function canReact(creature: Combatant): boolean {
  const { flags } = creature
  if (creature.reaction <= 0 || !creature.isAble || flags.noReactions) return false
  if (isOutOfTime(creature)) return false
  const commander = flags.reactsOnCommand && creature.effectWith('reactsOnCommand')?.source
  return !commander || (commander.reaction > 0 && commander.isAble && !commander.flags.noReactions)
}

function whyNoBudget(actor: Combatant, power: Power): Reason {
  switch (power.cost) {
    case 'action': {
      const continues = continuedMultiattack(actor, power)
      if (actor.flags.noActions) return 'It can take no action'
      return continues || actionFor(actor, power) ? undefined : 'No action is left'
    }
    case 'bonus':
      return actor.bonus > 0 && !(actor.flags.noBonusActions || actor.flags.noActions)
        ? undefined
        : 'No bonus action is left'
    case 'reaction':
      return canReact(actor) ? undefined : 'No reaction is left'
    case 'legendary':
      return actor.legendary >= power.points ? undefined : 'Too few legendary actions are left'
    case 'lair':
      return isLastOfLair(actor, power) ? 'Its lair did that last round' : undefined
    default:
      return undefined
  }
}

/** One that a mastery adds to the Attack action. */
function isFurtherAttack({ attack, cost, on, weapon }: Power): boolean {
  return !!attack && !on && (cost === 'free' || (cost === 'granted' && !!weapon))
}

const EVASIONS: ReadonlySet<string> = new Set(['Dash', 'Dodge', 'Escape'])

/** Whether the creature can pay for a power. With `isPaid`, only its own uses are asked for. */
export function whyUnaffordable(actor: Combatant, power: Power, isPaid = false): Reason {
  const short = isPaid ? undefined : whyNoBudget(actor, power)
  if (short) return short
  if (actor.flags.oneAttack && isFurtherAttack(power)) return 'It can make only one attack'
  if (power.isPlainAttack && actor.isAble && actor.flags === NO_FLAGS) return undefined
  if (!(power.cost === 'free' && power.on) && !actor.isAble) return 'It is incapacitated'
  if (!hasUses(actor, power)) return 'No use is left'
  const lostWeapon = power.weapon && whyWeaponIsLost(actor, power.weapon)
  if (lostWeapon) return lostWeapon
  if (power.movement > 0 && power.movement > feetToSpend(actor))
    return 'Too little movement is left'
  if (power.spell && actor.flags.noSpells) return 'It can’t cast spells'
  if (power.magical && actor.flags.noMagic && power.steps[0]?.do !== 'breakConcentration')
    return 'No magic works here'
  if (
    actor.flags.noMagicAction &&
    (power.spell ||
      (power.cost === 'action' &&
        power.magical &&
        (power.ofSpell ||
          power.usesItem ||
          !(power.attack || power.replacesAttack || power.usesObject))))
  )
    return 'It can’t use magic'
  if (isExclusive(power) && actor.slotSpentInTurn === actor.fight.turn.serial)
    return 'It has spent a spell slot this turn'
  if (actor.flags.noAttacks && (power.attack || power.replacesAttack)) return 'It can’t attack'
  if (actor.flags.onlyEvades && !isPaid && power.cost === 'action' && !EVASIONS.has(power.name))
    return 'It can only dash, dodge or escape'
  if (actor.flags.noObjects && (power.usesObject || power.usesItem)) return 'It can’t use objects'
  if (power.target?.from && !zoneNamed(actor, power.target.from)) return 'That is not running'
  if (power.verbal && actor.flags.silenced) return 'It can’t speak'
  if (!power.on && !holds(power.when, actor, actor)) return 'It can’t be used just now'
  return whyPointless(actor, power)
}

function whyPointless(actor: Combatant, { steps, target }: Power): Reason {
  const first = steps[0]
  if (first?.do === 'attack' || first?.do === 'save') return undefined
  if (first?.do === 'hide') {
    if (actor.flags.hidden) return 'It is hidden already'
    return isConcealed(actor) ? undefined : 'A foe has a clear view of it'
  }
  if (first?.do === 'escape' && !target && !escapable(actor, actor)) return 'Nothing holds it'
  if (first?.do === 'slipFree' && mundaneHoldsOn(actor).length === 0) return 'Nothing holds it'
  if (first?.do === 'surge' && actor.actionsLostInTurn === actor.fight.turn.serial)
    return 'It can take no action'
  if (first?.do === 'swapWithAlly' && alliesToSwapWith(actor).length === 0) return 'No ally is near'
  if (first?.do === 'climb' && actor.is(CONDITION.prone)) return 'It has to stand up first'
  if (first?.do === 'climb')
    return climbableSquares(actor) > 0 ? undefined : 'Too little movement is left'
  if (first?.do === 'throw' && !throwableBy(actor)) return 'It holds nobody to throw'
  if (first?.do !== 'effect') return undefined
  if (first.effect.benefits?.includes('underground')) return whyNoBurrowing(actor)
  const { form, name, grow, becomes } = first.effect
  if (target && target.aim !== 'self') return undefined
  if (grow) return whyNoRoom(actor, Math.min(SIZES.length - 1, actor.status.size + grow))
  if (becomes) return whyNoRoom(actor, SIZES.indexOf(becomes))
  if (!form) return undefined
  if (actor.flags.noShapeShifting) return 'It can’t shape-shift'
  if (formOf(actor) === name && !steps.some((step) => step.do === 'temporaryHp'))
    return 'It has that shape already'
  const size =
    form.size ??
    (form.creature ? actor.fight.catalogue.inForm(actor.trueCompiled, form).sheet.size : undefined)
  return whyNoRoom(actor, SIZES.indexOf(size ?? actor.trueSize))
}

function whyNoRoom(actor: Combatant, size: number): Reason {
  const span = spanOf(size)
  return span <= actor.span || roomToGrow(actor, span) ? undefined : 'There is no room to grow'
}

function whyNoBurrowing(actor: Combatant): Reason {
  const speed = burrowSpeed(actor.sheet.speeds, actor.flags, actor.fight.definitions.map)
  if (speed === 0) return 'It can’t dig through this ground'
  if (actor.effects.some(({ spec }) => spec.form?.onlySpeeds)) return 'It can’t dig in this form'
  if (actor.status.isApart || actor.isAloft || actor.z < 0) return 'It is not on the ground'
  return speed * actor.speedMultiple - actor.feetMoved < FEET_PER_SQUARE
    ? 'Too little movement is left'
    : undefined
}
