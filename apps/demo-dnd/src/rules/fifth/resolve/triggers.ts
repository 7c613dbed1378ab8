import { decide, questionOf } from '../decision.ts'
import { lacking } from '../legal.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { beginUse, Use } from '../state/use.ts'
import type { Moment } from '../vocabulary/effect.ts'
import { hasUses, spendUses, usesSpent } from './expense.ts'
import { holds } from './facts.ts'
import { perform } from './perform.ts'
import { runOn } from './steps.ts'

/** Bounds a chain of reactions to reactions, or of abilities that use each other. */
export const DEEPEST_CHAIN = 16

/** A trait that works by itself is announced only if that costs it a use. */
function tellSpending(owner: Combatant, power: Power): void {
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
    if (owner.fight.report) tellSpending(owner, first)
    const use = beginUse(owner, first, other)
    if (event) use.event = event
    runOn(use, first.target, first.steps)
    return
  }
  const powers = choices.filter(
    (power) => !lacking(owner, power) && holds(power.when, owner, other, event),
  )
  if (powers.length === 0) return
  const question = questionOf('reaction', owner, powers, other)
  question.event = event
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
}

/** Once a failed roll is mended, or a hit is turned, there is nothing left to answer. */
const CONTESTS: ReadonlySet<Moment> = new Set([
  'hit',
  'allyHit',
  'misses',
  'failsSave',
  'allyFailsSave',
  'failsCheck',
  'foeCasts',
])

function isSettled(moment: Moment, event: Use | undefined): boolean {
  if (!event || !CONTESTS.has(moment)) return false
  return event.negated || (moment !== 'foeCasts' && event.swing >= event.margin)
}

/** Runs the triggers that the effects on `bearer` have for this moment. */
export function fireEffects(
  moment: Moment,
  bearer: Combatant,
  event?: Use,
  from?: Combatant,
): void {
  if (!bearer.status.triggers.has(moment)) return
  for (const effect of bearer.effects) {
    if (!effect.kind.triggers.has(moment) || (from && effect.source !== from)) continue
    for (const { on, when, target, steps } of effect.spec.triggers ?? []) {
      if (on !== moment || effect.isOver || effect === event?.applied || isSettled(moment, event))
        continue
      if (!holds(when, effect.source, bearer, event)) continue
      const use = new Use(effect.source, bearer, effect.kind.name)
      use.firing = effect
      use.magical = effect.kind.magical
      if (event) use.event = event
      runOn(use, target, steps)
    }
  }
}

/** Lets the effects, traits and reactions of `owner` answer a moment. */
export function fire(moment: Moment, owner: Combatant, other: Combatant, event?: Use): void {
  if (owner.status.triggers.has(moment)) answerAll(moment, owner, other, event)
}

function answerAll(moment: Moment, owner: Combatant, other: Combatant, event?: Use): void {
  const { fight, kit } = owner
  if (fight.depth === DEEPEST_CHAIN) return
  fight.depth++
  try {
    fireEffects(moment, owner, event)
    for (const choices of kit.answersTo(moment)) {
      const isThere = owner.presence === 'present' || moment === 'death' || moment === 'struck'
      if (isThere && !isSettled(moment, event)) answer(choices, owner, other, event)
    }
  } finally {
    fight.depth--
  }
}

const AMONG_ALLIES: readonly Moment[] = ['allyHit', 'allyThreatened', 'allyFailsSave']
const AMONG_FOES: readonly Moment[] = ['foeCasts', 'foeDrops']

function hears(moment: Moment, owner: Combatant, subject: Combatant): boolean {
  if (AMONG_ALLIES.includes(moment)) return owner.sidesWith(subject)
  return AMONG_FOES.includes(moment) ? owner.opposes(subject) : owner !== subject
}

/** Tells the allies of `subject`, its foes or all others of a moment, as the moment's name says. */
export function fireAround(moment: Moment, subject: Combatant, event?: Use, other = subject): void {
  const { fight } = subject
  if (!fight.catalogue.triggers.has(moment)) return
  for (const owner of fight.creatures) {
    const listens = owner.status.triggers.has(moment)
    if (listens && hears(moment, owner, subject) && owner.isHere && subject.isHere)
      fire(moment, owner, other, event)
  }
}
