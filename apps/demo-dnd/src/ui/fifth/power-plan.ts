import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { chanceOf } from '@encounter-lab/lab/text/abilities/chances.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import { gapBetween, gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { previewAmounts } from '@encounter-lab/rules-5e/queries/estimate.ts'
import {
  whyIllegal,
  whyIllegalPower,
  whyIllegalTargetAnywhere,
} from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { approach } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import type { Question, UseChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { readyChoice, useChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { areaOf, groundUnder } from '@encounter-lab/rules-5e/queries/targets.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Square, TipLine } from '../game/view.ts'
import { squareOf } from '../game/view.ts'
import { summaryOf } from './menu.ts'
import { planMove } from './move-plan.ts'
import { linesOnAll, outcomeOn } from './outcomes.ts'
import { creatureOn } from './pieces.ts'
import type { Plan, Pointer, Selection } from './plan.ts'

/** A blow that needs a walk first is the default only if it is this much harder. */
const WORTH_A_WALK = 1.2

export function takesCreature({ target }: Power): boolean {
  return target?.aim === 'creature' || target?.aim === 'corpse'
}

export function takesPoint({ target }: Power): boolean {
  return target?.aim === 'area' && target.shape?.form !== 'emanation'
}

function aimedAt(power: Power, target: Combatant, spare?: boolean): UseChoice {
  return { ...useChoice(power, target.index), spare }
}

/** Those that it can be used on from here: the most hurt first if it helps, and else the nearest. */
export function targetsOf(question: Question, power: Power): Combatant[] {
  const { actor } = question
  const rankOf = (one: Combatant): number =>
    power.target?.side === 'allies'
      ? one.hp / one.max
      : gapBetween(actor, one) + (one.hp === 0 ? 1000 : 0)
  const valid = takesCreature(power)
    ? actor.fight.creatures.filter((one) => !whyIllegal(question, aimedAt(power, one)))
    : []
  return valid.sort((one, other) => rankOf(one) - rankOf(other))
}

export function badgeOn(actor: Combatant, power: Power, target: Combatant): Square['badge'] {
  const chance = chanceOf(beginUse(actor, power, target), power)
  return chance && percent(chance.chance)
}

/** The end of a walk that brings a target within a power's best range, if this turn's does. */
function placeToUse({ actor, kind }: Question, power: Power, target: Combatant): Point | undefined {
  if (kind !== 'turn' || whyIllegalTargetAnywhere(actor, power, target)) return undefined
  const range =
    (power.attack?.reach ?? power.attack?.range ?? power.target?.range ?? 0) / FEET_PER_SQUARE
  const to = approach(actor, turnAllowance(actor), [target], range)
  return to && gapFrom(to.x, to.y, to.z, actor.span, target) <= range ? to : undefined
}

/** What pointing at a foe means with nothing chosen: the hardest blow that spends nothing but time. */
export function plainAttackOn(question: Question, target: Combatant): Power | undefined {
  const { actor, powers } = question
  const worthOf = (power: Power): number => {
    const isInRange = !whyIllegal(question, aimedAt(power, target))
    const { damage } = previewAmounts(beginUse(actor, power, target), power.steps, !isInRange)
    return damage * (isInRange ? 1 : placeToUse(question, power, target) ? 1 / WORTH_A_WALK : 0.01)
  }
  const plain = powers.filter(
    (power) =>
      power.harms &&
      takesCreature(power) &&
      power.poolCosts.every(({ perTurn }) => perTurn) &&
      !whyIllegalPower(question, power),
  )
  const worths = plain.map(worthOf)
  return plain[worths.indexOf(Math.max(...worths))]
}

function planOnCreature(
  question: Question,
  power: Power,
  { spares }: Selection,
  target: Combatant,
): Plan {
  const { actor } = question
  const cursor = { x: target.x, y: target.y }
  const choice = aimedAt(power, target, spares)
  const refusal = whyIllegal(question, choice)
  const to = refusal && placeToUse(question, power, target)
  if (to) {
    const { tip, ...move } = planMove(question, to)
    const lines = [...(tip?.lines ?? [])]
    return {
      ...move,
      cursor,
      tip: { title: tip?.title ?? '', note: `to use ${power.name} on ${target.name}`, lines },
    }
  }
  if (refusal)
    return { cursor, tip: { title: power.name, lines: [{ text: `${target.name}: ${refusal}` }] } }
  const { text, reasons } = outcomeOn(actor, power, target)
  const lines = reasons ? [{ text }, { text: reasons }] : [{ text }, { text: describePower(power) }]
  return {
    choice,
    cursor,
    line: [actor.entity.id(), target.entity.id()],
    tip: { title: power.name, note: `${target.hp}/${target.max} HP`, lines },
  }
}

/** A cube that has no range lies against its user, on the side of the pointer. */
function cubeBeside(actor: Combatant, side: number, corner: Cell): Point {
  const offsets = [
    corner.x + side / 2 - actor.x - actor.span / 2,
    corner.y + side / 2 - actor.y - actor.span / 2,
  ] as const
  const isAcross = Math.abs(offsets[0]) >= Math.abs(offsets[1])
  const along = (own: number, wanted: number, offset: number, isPushed: boolean): number =>
    isPushed
      ? own + (offset < 0 ? -side : actor.span)
      : Math.max(own - side, Math.min(own + actor.span, wanted))
  return {
    x: along(actor.x, corner.x, offsets[0], isAcross),
    y: along(actor.y, corner.y, offsets[1], !isAcross),
    z: actor.z,
  }
}

/** An area lies at the height of the creature under the pointer, or else on the ground. */
function aimAt(actor: Combatant, { shape, range }: Targeting, { x, y }: Cell): Point {
  const under = creatureOn(actor.fight, squareOf({ x, y }))
  const z = under?.z ?? 0
  if (shape?.form === 'cone' || shape?.form === 'line')
    return { x, y, z: z + Math.min(actor.span, under?.span ?? 1) / 2 }
  const side = shape?.form === 'cube' ? shape.size / FEET_PER_SQUARE : 0
  const corner = { x: Math.round(x - side / 2), y: Math.round(y - side / 2) }
  return side > 0 && range === undefined ? cubeBeside(actor, side, corner) : { ...corner, z }
}

export function planArea(question: Question, power: Power, aim: Point | undefined): Plan {
  const { actor } = question
  const choice: UseChoice = useChoice(power, undefined, aim)
  const refusal = whyIllegal(question, choice)
  if (refusal) return { tip: { title: power.name, lines: [{ text: refusal }] } }
  const area = power.target?.shape && areaOf(actor, power.target, aim)
  return {
    choice,
    area: area && groundUnder(actor, area),
    tip: { title: power.name, note: summaryOf(power), lines: linesOnAll(actor, power, area) },
  }
}

function whyNoTarget(question: Question, power: Power): string {
  const { actor } = question
  const [nearest] = actor.fight.creatures
    .filter((one) => one.isHere && actor.opposes(one) !== (power.target?.side === 'allies'))
    .sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
  const reason = nearest && whyIllegal(question, aimedAt(power, nearest))
  return `It has no target from here.${reason ? ` ${nearest.name}: ${reason}` : ''}`
}

function planOf(
  question: Question,
  power: Power,
  selection: Selection,
  at: Pointer | undefined,
): Plan {
  const { actor } = question
  const about = (...lines: TipLine[]): Plan => ({
    tip: { title: power.name, lines: [...lines, { text: describePower(power) }] },
  })
  const unpaid = whyIllegalPower(question, power)
  if (unpaid) return about({ text: unpaid, tone: 'warning' })
  if (selection.isReadied)
    return {
      ...about({ text: 'As a reaction, when a foe comes in range.' }),
      choice: readyChoice(power),
    }
  const cursor = at && squareOf(at)
  if (takesCreature(power)) {
    const target =
      at?.creature ?? (cursor && creatureOn(actor.fight, cursor, targetsOf(question, power)))
    if (target) return planOnCreature(question, power, selection, target)
    return {
      ...about(
        targetsOf(question, power).length > 0
          ? { text: 'Choose a target.' }
          : { text: whyNoTarget(question, power), tone: 'warning' },
      ),
      cursor,
    }
  }
  if (takesPoint(power))
    return at
      ? { ...planArea(question, power, aimAt(actor, power.target as Targeting, at)), cursor }
      : about({ text: 'Choose where it goes.' })
  if (power.target?.aim === 'area' || power.target?.aim === 'all')
    return planArea(question, power, undefined)
  return { ...about(), choice: useChoice(power) }
}

export function planUse(
  question: Question,
  power: Power,
  selection: Selection,
  at: Pointer | undefined,
): Plan {
  const plan = planOf(question, power, selection, at)
  const focus =
    power.concentrates &&
    question.kind !== 'target' &&
    question.actor.causedEffects.find(({ spec }) => spec.concentration)
  if (!focus || !plan.tip) return { ...plan, power }
  const warning: TipLine = { text: `Ends the concentration on ${focus.kind.name}`, tone: 'warning' }
  return { ...plan, power, tip: { ...plan.tip, lines: [warning, ...plan.tip.lines] } }
}
