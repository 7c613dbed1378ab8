import { rollDamage } from '../../attack-roll.ts'
import type { Dice } from '../../dice.ts'
import type { Point } from '../board/box.ts'
import { shift, swapWithAlly } from '../move/forced.ts'
import { resolveMove } from '../move/special.ts'
import type { Combatant } from '../state/combatant.ts'
import { DEAD } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { bolt } from '../turn/compulsion.ts'
import type { Step, Targeting } from '../vocabulary/steps.ts'
import { attemptEscape, giveFirstAid } from './aid.ts'
import { resolveAttack } from './attack.ts'
import { breakConcentration } from './concentration.ts'
import { echo, resolveDamage } from './damage.ts'
import { revive, slay, stabilize } from './dying.ts'
import { applyEffect, endEffect } from './effects.ts'
import { holds } from './facts.ts'
import { bleed, grantTemporaryHp, heal, lowerMaximum } from './health.ts'
import { hide, search } from './hiding.ts'
import { gamble, reroll, swing } from './luck.ts'
import { followUp } from './perform.ts'
import { cure, dispel, fortify, healBy, preserve, regain } from './remedies.ts'
import { resolveSave } from './save.ts'
import { split, summon } from './summon.ts'
import { areaOf, caughtBy } from './targets.ts'
import { moveZone } from './zones.ts'

function total({ actor }: Use, dice: Dice): number {
  return rollDamage(actor.fight.world, dice, false).total
}

function drain(use: Use, { type, feeds, spares }: Extract<Step, { do: 'drain' }>): void {
  const amount = type ? (use.shares?.find((share) => share.type === type)?.amount ?? 0) : use.taken
  lowerMaximum(use.target, spares ? Math.min(amount, use.target.max - 1) : amount, use.name)
  if (feeds) heal(use.actor, amount, use.name)
}

function unshape({ effects }: Combatant): void {
  for (const effect of effects) if (effect.spec.form) endEffect(effect)
}

function lift({ effects }: Combatant, name: string): void {
  for (const effect of effects) if (effect.kind.name === name) endEffect(effect)
}

/** The steps that still have a point once their target is dead. */
const PAST_DEATH: ReadonlySet<Step['do']> = new Set([
  'if',
  'each',
  'drain',
  'summon',
  'move',
  'use',
  'leech',
  'revive',
  'afterwards',
  'lift',
  'end',
])

// biome-ignore format: one line for each word of the vocabulary
function runStep(use: Use, step: Step): unknown {
  const { actor, target, event } = use
  switch (step.do) {
    case 'attack': return resolveAttack(use, step)
    case 'save': return resolveSave(use, step)
    case 'damage': return resolveDamage(use, step)
    case 'effect': return applyEffect(use, step.effect)
    case 'if': return runSteps(use, (holds(step.when, actor, target, event) ? step.steps : step.otherwise) ?? [])
    case 'each': return runOn(use, step.target, step.steps)
    case 'chance': return gamble(use, step)
    case 'use': return followUp(use, step)
    case 'move': return resolveMove(use, step)
    case 'push': return shift(target, actor, step.feet)
    case 'pull': return shift(target, actor, -step.feet)
    case 'heal': return healBy(use, step.dice)
    case 'temporaryHp': return grantTemporaryHp(target, total(use, step.dice), use.name)
    case 'bleed': return bleed(use, total(use, step.dice))
    case 'drain': return drain(use, step)
    case 'drop': return bleed(use, target.hp)
    case 'kill': return slay(use)
    case 'revive': return revive(target)
    case 'fortify': return fortify(use, step.hp)
    case 'preserve': return preserve(use, step.hp)
    case 'leech': return heal(actor, Math.floor(use.taken * step.share), use.name)
    case 'cure': return cure(use, step)
    case 'dispel': return dispel(use, step)
    case 'regain': return regain(actor, step.pool, step.amount)
    case 'moveZone': return moveZone(use, step.name)
    case 'flee': return bolt(target, actor)
    case 'unshape': return unshape(target)
    case 'surge': return actor.surge++
    case 'echo': return echo(use)
    case 'stabilize': return stabilize(target)
    case 'breakConcentration': return breakConcentration(target)
    case 'end': return use.firing && endEffect(use.firing)
    case 'lift': return lift(target, step.name)
    case 'summon': return summon(use, step)
    case 'split': return split(actor)
    case 'dash': return target.strides++
    case 'hide': return hide(actor)
    case 'search': return search(actor)
    case 'escape': return attemptEscape(actor, target)
    case 'firstAid': return giveFirstAid(actor, target)
    case 'guard': case 'boost': return swing(use, step.by, step.dice)
    case 'reroll': return reroll(use, step)
    case 'negate': event.negated = true; return
    case 'halve': event.share /= 2; return
    case 'critical': event.critical = true; return
    case 'savage': event.savage = true; return
    case 'extra': event.extra = [...(event.extra ?? []), step]; return
    case 'afterwards': event.later = [...(event.later ?? []), { use, steps: step.steps }]; return
    case 'succeed': event.swing = Number.POSITIVE_INFINITY; return
    case 'soften': event.softened += total(use, step.dice); return
    case 'survive': event.survives = true; return
    case 'swapWithAlly': event.target = swapWithAlly(actor) ?? event.target; return
  }
}

export function runSteps(use: Use, steps: readonly Step[]): void {
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at] as Step
    if (use.target.presence !== DEAD || PAST_DEATH.has(step.do)) runStep(use, step)
  }
}

/** Runs the steps on whoever the targeting takes, which for a single creature is the use's target. */
export function runOn(
  use: Use,
  targeting: Targeting | undefined,
  steps: readonly Step[],
  aim?: Point,
): void {
  const { actor } = use
  if (targeting?.aim === 'self') {
    runSteps(use.target === actor ? use : use.turnedOn(actor), steps)
  } else if (targeting?.aim === 'other') {
    const { event, target } = use
    runSteps(use.turnedOn(event.actor === target ? event.target : event.actor), steps)
  } else if (targeting?.aim === 'area' || targeting?.aim === 'all') {
    const area = targeting.aim === 'area' ? areaOf(actor, targeting, aim, use.target) : undefined
    const shared = new Map()
    const purse = { spent: 0 }
    for (const target of caughtBy(actor, targeting, area)) {
      const one = use.turnedOn(target)
      one.area = area
      one.shared = shared
      one.purse = purse
      runSteps(one, steps)
    }
  } else {
    runSteps(use, steps)
  }
}
