import { isOutOfTime, whyUnaffordable } from '../queries/affordable.ts'
import { isTriggerOutdone } from '../queries/combining.ts'
import { hasUses } from '../queries/costs.ts'
import { isSuppressed } from '../queries/effects.ts'
import { holds } from '../queries/facts.ts'
import { questionOf } from '../queries/question.ts'
import { areApart } from '../queries/senses.ts'
import { isOnOtherWeapon } from '../queries/weapons.ts'
import type { Trigger } from '../schema/effect.ts'
import type { TriggerEvent } from '../schema/kinds.ts'
import { CONDITION } from '../schema/terms.ts'
import { firesOnce, flatten } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Power } from '../state/power.ts'
import { beginUse, Use } from '../state/use.ts'
import { spendUses, usesSpent } from './costs.ts'
import { decide } from './decide.ts'
import { perform } from './perform.ts'
import { runOn } from './steps.ts'
import { trySpendStep } from './work.ts'

/** A trait that works by itself is announced only if that costs it a use. */
function reportSpending(owner: Combatant, power: Power): void {
  const { fight, entity: actor } = owner
  const spent = usesSpent(owner, power)
  if (spent.length > 0)
    fight.report?.({
      kind: 'use',
      actor,
      target: actor,
      ability: power.name,
      cost: 'passive',
      spent,
    })
}

function isAgainstCharmer(
  owner: Combatant,
  { target, harms, magical }: Power,
  other: Combatant,
): boolean {
  return !target && (harms || magical) && owner.hasConditionFrom(CONDITION.charmed, other)
}

function answer(
  choices: readonly Power[],
  owner: Combatant,
  other: Combatant,
  event: Use | undefined,
): void {
  const [first] = choices as [Power]
  if (first.cost === 'passive') {
    if (!hasUses(owner, first) || !holds(first.when, owner, other, event)) return
    spendUses(owner, first)
    if (owner.fight.report) reportSpending(owner, first)
    const use = beginUse(owner, first, other)
    if (event) use.event = event
    if (first.on === 'hasUsed') use.applied = event?.applied
    runOn(use, first.target, first.steps)
    return
  }
  const powers = choices.filter(
    (power) =>
      !whyUnaffordable(owner, power) &&
      holds(power.when, owner, other, event) &&
      !isAgainstCharmer(owner, power, other),
  )
  if (powers.length === 0) return
  const question = questionOf('reaction', owner, powers, other)
  question.event = event
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
}

/** Once a failed roll is mended, or a hit is turned, there is nothing left to answer. */
const CONTESTS: ReadonlySet<TriggerEvent> = new Set([
  'hit',
  'allyHit',
  'misses',
  'failsSave',
  'allyFailsSave',
  'failsCheck',
  'allyMisses',
  'allyFailsCheck',
  'foePassesCheck',
  'foePassesSave',
  'foeCasts',
])

function isSettled(triggerEvent: TriggerEvent, event: Use | undefined): boolean {
  if (triggerEvent === 'dropping') return !!event?.damage.isSurvived
  if (!event || !CONTESTS.has(triggerEvent)) return false
  return event.isNegated || (triggerEvent !== 'foeCasts' && event.d20.isReversed)
}

/** "At the end of its next turn" is not the end of the turn in which the effect came. */
function isTooSoon(trigger: Trigger, effect: Effect): boolean {
  if (trigger.on !== 'turnEnd' && trigger.on !== 'sourceTurnEnd') return false
  return (
    effect.appliedInTurn === effect.bearer.fight.turn.serial &&
    firesOnce(trigger, effect.spec.until)
  )
}

/** A suppressed effect can still end, but it does its bearer no more harm. */
function isSuppressedHarm({ steps }: Trigger, effect: Effect): boolean {
  return (
    isSuppressed(effect) &&
    flatten(steps).some((step) => step.do === 'damage' || step.do === 'effect')
  )
}

/** Runs the triggers that the effects on `bearer` have for this event. */
export function fireEffects(
  triggerEvent: TriggerEvent,
  bearer: Combatant,
  event?: Use,
  from?: Combatant,
): void {
  if (!bearer.status.triggers.has(triggerEvent)) return
  const { effects } = bearer
  for (const effect of effects) {
    if (!effect.kind.triggers.has(triggerEvent) || (from && effect.source !== from)) continue
    for (const trigger of effect.spec.triggers ?? []) {
      const { on, when, target, steps } = trigger
      if (
        on !== triggerEvent ||
        effect.isOver ||
        effect === event?.applied ||
        isSettled(triggerEvent, event)
      )
        continue
      if (isTooSoon(trigger, effect) || isOnOtherWeapon(effect, event)) continue
      if (isSuppressedHarm(trigger, effect) || !holds(when, effect.source, bearer, event)) continue
      if (isTriggerOutdone(effect, trigger, effects, event)) continue
      const use = new Use(effect.source, bearer, effect.kind.name)
      use.firing = effect
      use.magical = effect.kind.magical
      if (event) use.event = event
      runOn(use, target, steps)
    }
  }
}

/** Lets the effects, traits and reactions of `owner` answer an event. */
export function fire(
  triggerEvent: TriggerEvent,
  owner: Combatant,
  other: Combatant,
  event?: Use,
): void {
  if (owner.status.triggers.has(triggerEvent)) answerAll(triggerEvent, owner, other, event)
}

function answerAll(
  triggerEvent: TriggerEvent,
  owner: Combatant,
  other: Combatant,
  event?: Use,
): void {
  const { compiled } = owner
  if (!trySpendStep(owner)) return
  fireEffects(triggerEvent, owner, event)
  for (const choices of compiled.answersTo(triggerEvent)) {
    const isThere =
      owner.presence === 'present' || triggerEvent === 'death' || triggerEvent === 'struck'
    if (isThere && !isSettled(triggerEvent, event)) answer(choices, owner, other, event)
  }
}

const AMONG_ALLIES: readonly TriggerEvent[] = [
  'allyTargeted',
  'allyHit',
  'allyThreatened',
  'allyDamaged',
  'allyMisses',
  'allyFailsCheck',
]
const AMONG_FOES: readonly TriggerEvent[] = [
  'foeCasts',
  'foeDrops',
  'foePassesCheck',
  'foePassesSave',
]

function hears(triggerEvent: TriggerEvent, owner: Combatant, subject: Combatant): boolean {
  if ((areApart(owner, subject) && !subject.flags.swallowed) || isOutOfTime(owner)) return false
  if (triggerEvent === 'allyFailsSave') return owner.shelters(subject)
  if (AMONG_ALLIES.includes(triggerEvent)) return owner.sidesWith(subject)
  return AMONG_FOES.includes(triggerEvent) ? owner.opposes(subject) : owner !== subject
}

/** Tells the allies of `subject`, its foes or all others of an event, as the event's name says. */
export function fireAround(
  triggerEvent: TriggerEvent,
  subject: Combatant,
  event?: Use,
  other = subject,
): void {
  const { fight } = subject
  if (!fight.catalogue.triggers.has(triggerEvent)) return
  for (const owner of fight.creatures) {
    const listens = owner.status.triggers.has(triggerEvent)
    if (listens && hears(triggerEvent, owner, subject) && owner.isHere && subject.isHere)
      fire(triggerEvent, owner, other, event)
  }
}
