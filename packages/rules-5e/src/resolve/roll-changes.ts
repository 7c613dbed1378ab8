import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { NO_EDGE, rollD20 } from '@encounter-lab/tabletop/d20.ts'
import { feetBetween } from '../board/box.ts'
import { isSureCritical } from '../queries/attack.ts'
import { adjustmentOf } from '../queries/causes.ts'
import type { ChanceStep, Step } from '../schema/steps.ts'
import { rowsOf } from '../schema/walk.ts'
import type { Use } from '../state/use.ts'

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

/** Makes another face the one that counts, and works out anew how far the roll is from going the other way. */
function changeFace(event: Use, face: number): void {
  const { d20, actor, target } = event
  const { isAttack } = d20
  const isCritical = isAttack && face >= (event.power?.attack?.critical ?? 20)
  const isFumble = isAttack && face === 1
  if (d20.isSuccess) {
    const lead = Number.isFinite(d20.margin)
      ? d20.margin + face - d20.face
      : face - d20.neededFace + 1
    d20.margin = isCritical ? Number.POSITIVE_INFINITY : isFumble ? 0 : Math.max(0, lead)
    if (isAttack) d20.isCritical = isCritical || isSureCritical(target, feetBetween(actor, target))
  } else {
    d20.margin = isCritical
      ? 0
      : isFumble
        ? Number.POSITIVE_INFINITY
        : Math.max(0, d20.neededFace - face)
  }
  d20.face = face
}

export function setFace(use: Use, face: number): void {
  const { fight, entity: actor } = use.owner
  const event = answered(use)
  const { d20, notes } = event
  if (notes?.contest)
    notes.contest = { ...notes.contest, total: notes.contest.total + face - d20.face }
  d20.faces = [face]
  changeFace(event, face)
  fight.report?.({ kind: 'setFace', actor, cause: use.name, face, contest: notes?.contest })
}

export function giveEdge({ event: { d20 }, name }: Use, edge: 'advantage' | 'disadvantage'): void {
  if (edge === 'advantage') d20.givenAdvantageBy = name
  else d20.givenDisadvantageBy = name
}

/**
 * After a failure the new face stands, for better or worse. Of two dice only the lower is rolled again, unless
 * the new roll has advantage. After a success, the lower of the old face and the new one counts.
 */
export function reroll(use: Use, { advantage, bonus = 0 }: Extract<Step, { do: 'reroll' }>): void {
  const { fight, entity: actor } = use.owner
  const { name: cause } = use
  const event = answered(use)
  const { face, faces, hasDisadvantage, isSuccess } = event.d20
  const edge = advantage
    ? { advantage: cause, disadvantage: hasDisadvantage ? 'as before' : null }
    : NO_EDGE
  const roll = rollD20(fight.world, edge)
  const other = isSuccess ? face : !advantage && faces.length > 1 ? Math.max(...faces) : undefined
  const kept =
    other === undefined
      ? roll.kept
      : (hasDisadvantage || isSuccess ? Math.min : Math.max)(other, roll.kept)
  event.d20.faces = other === undefined ? roll.d20s : [other, roll.kept]
  if (advantage) event.d20.hasDisadvantage = false
  // The bonus stays for any later reroll.
  event.d20.neededFace -= bonus
  changeFace(event, kept)
  const added = isSuccess ? 0 : event.d20.addedByReactions
  const { notes } = event
  if (!notes) return
  notes.contest &&= {
    ...notes.contest,
    bonus: notes.contest.bonus + bonus,
    total: kept + notes.contest.bonus + added + bonus,
  }
  fight.report?.({
    kind: 'reroll',
    actor,
    cause,
    roll: { ...roll, ...edge },
    otherDie: kept === roll.kept ? undefined : kept,
    adjustments: [...adjustmentOf('added before', added), ...adjustmentOf(cause, bonus)],
    contest: notes.contest,
  })
}

/** The steps that the die picks. */
export function rollChance(use: Use, step: ChanceStep): readonly Step[] {
  const { fight, entity: actor } = use.target
  const { sides } = step
  const die = fight.die(sides)
  const rows = rowsOf(step)
  const { atLeast, steps, otherwise } =
    rows.find((row) => die >= row.atLeast) ?? rows.at(-1) ?? step
  fight.report?.({ kind: 'chance', actor, cause: use.name, sides, die, atLeast })
  return (die >= atLeast ? steps : otherwise) ?? []
}
