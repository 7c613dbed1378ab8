import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { NO_EDGE, rollD20 } from '@encounter-lab/tabletop/d20.ts'
import { adjustmentOf } from '../queries/causes.ts'
import type { ChanceStep, Step } from '../schema/steps.ts'
import { rowsOf } from '../schema/walk.ts'
import type { Use } from '../state/use.ts'
import { runSteps } from './steps.ts'

/** Names the use as what changed the one that it answers, and returns that one. */
export function answered({ event, name }: Use): Use {
  const { notes } = event
  if (notes) notes.decidedBy = name
  return event
}

/** Adds to the AC against the attack being answered, or to the failed roll. */
export function adjustRoll(use: Use, step: Extract<Step, { do: 'guard' | 'boost' }>): void {
  const { fight, entity: actor } = use.owner
  const event = answered(use)
  const roll = step.dice && rollDamage(fight.world, step.dice, false)
  const isToAc = step.do === 'guard' && event.d20.isAttack
  const by = isToAc ? Math.max(0, step.by - event.target.status.acRaisedBy) : step.by
  const total = by + (roll?.total ?? 0)
  event.d20.addedByReactions += total
  const { notes } = event
  if (!notes) return
  const field = step.do === 'guard' ? 'needed' : 'total'
  notes.contest &&= { ...notes.contest, [field]: notes.contest[field] + total }
  fight.report?.({
    kind: step.do,
    actor,
    cause: use.name,
    by,
    roll,
    contest: notes.contest,
  })
}

/** The new face stands, for better or worse. Of two dice only the lower is rolled again, unless the new roll has advantage. */
export function reroll(use: Use, { advantage, bonus = 0 }: Extract<Step, { do: 'reroll' }>): void {
  const { fight, entity: actor } = use.owner
  const { name: cause } = use
  const event = answered(use)
  const { faces, hasDisadvantage } = event.d20
  const edge = advantage
    ? { advantage: cause, disadvantage: hasDisadvantage ? 'as before' : null }
    : NO_EDGE
  const roll = rollD20(fight.world, edge)
  const other = !advantage && faces.length === 2 ? Math.max(...faces) : undefined
  const kept =
    other === undefined ? roll.kept : (hasDisadvantage ? Math.min : Math.max)(other, roll.kept)
  event.d20.faces = other === undefined ? roll.d20s : [other, roll.kept]
  if (advantage) event.d20.hasDisadvantage = false
  const isAttack = event.d20.isAttack && !event.d20.challenge
  // The bonus stays for any later reroll.
  event.d20.neededFace -= bonus
  const margin = Math.max(0, event.d20.neededFace - kept)
  const isCritical = kept >= (event.power?.attack?.critical ?? 20)
  event.d20.face = kept
  event.d20.margin =
    isAttack && isCritical ? 0 : isAttack && kept === 1 ? Number.POSITIVE_INFINITY : margin
  const { notes } = event
  if (!notes) return
  notes.contest &&= {
    ...notes.contest,
    bonus: notes.contest.bonus + bonus,
    total: kept + notes.contest.bonus + event.d20.addedByReactions + bonus,
  }
  fight.report?.({
    kind: 'reroll',
    actor,
    cause,
    roll: { ...roll, ...edge },
    otherDie: kept === roll.kept ? undefined : kept,
    adjustments: [
      ...adjustmentOf('added before', event.d20.addedByReactions),
      ...adjustmentOf(cause, bonus),
    ],
    contest: notes.contest,
  })
}

export function rollChance(use: Use, step: ChanceStep): void {
  const { fight, entity: actor } = use.target
  const { sides } = step
  const die = fight.die(sides)
  const rows = rowsOf(step)
  const { atLeast, steps, otherwise } =
    rows.find((row) => die >= row.atLeast) ?? rows.at(-1) ?? step
  fight.report?.({ kind: 'chance', actor, cause: use.name, sides, die, atLeast })
  runSteps(use, (die >= atLeast ? steps : otherwise) ?? [])
}
