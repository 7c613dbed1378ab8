import { cellText, diceText, listText } from '@encounter-lab/lab/text/words.ts'
import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxOf } from '@encounter-lab/rules-5e/board/box.ts'
import { groundDamageAt } from '@encounter-lab/rules-5e/queries/ground.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { MoveAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { reachable, routeTo } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import {
  foesProvoked,
  provokesNothing,
  reactorsTo,
} from '@encounter-lab/rules-5e/queries/opportunity.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { zoneHolds, zoneTakes } from '@encounter-lab/rules-5e/queries/zones.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Square, TooltipLine } from '../game/view.ts'
import type { ChoicePreview } from './choice-preview.ts'

function allowanceOf({ actor, allowance }: Question, height: number): MoveAllowance {
  return allowance ?? turnAllowance(actor, height)
}

function teleportSquares({ x, y }: Combatant, { feet }: MoveAllowance, z: number): Point[] {
  const reach = Math.floor(feet / FEET_PER_SQUARE)
  const side = 2 * reach + 1
  return Array.from({ length: side * side }, (_, index) => ({
    x: x - reach + (index % side),
    y: y - reach + Math.floor(index / side),
    z,
  }))
}

/** Where the creature can go, and which of those moves provoke an opportunity attack or cross harmful ground. */
export function movesOf(question: Question, height: number): Square[] {
  const { actor, kind } = question
  if (kind !== 'turn' && kind !== 'move') return []
  const allowance = allowanceOf(question, height)
  if (actor.z < 0 && allowance.feet === 0) return []
  const places =
    allowance.step?.gait === 'teleport'
      ? teleportSquares(actor, allowance, height)
      : reachable(actor, allowance, height)
  // For speed: every square of a level walk is legal, and only nearby foes can be provoked.
  const isLevelWalk = kind === 'turn' && height === actor.z
  const reactors = provokesNothing(actor, allowance)
    ? []
    : reactorsTo(actor, allowance.feet / FEET_PER_SQUARE)
  return places.flatMap((to): Square[] => {
    if (
      isLevelWalk
        ? to.x === actor.x && to.y === actor.y
        : whyIllegal(question, { kind: 'move', to })
    )
      return []
    const { hasHazards } = actor.fight.terrain
    const path = ((reactors.length > 0 || hasHazards) && routeTo(actor, allowance, to)) || []
    const { x, y } = to
    if (reactors.length > 0 && foesProvoked(actor, allowance, path).length > 0)
      return [{ x, y, purpose: 'reachable, provokes' }]
    // A teleport has no route, and ground that has hurt it in this turn will again in the next.
    const hurts =
      hasHazards &&
      (groundDamageAt(actor, { x, y, z: to.z, span: actor.span }).length > 0 ||
        !!groundWarningFor(actor, path))
    return [{ x, y, purpose: hurts ? 'reachable, hurts' : 'reachable' }]
  })
}

/** The ground hurts a creature once in a turn, so only the first such square counts. */
function groundWarningFor(mover: Combatant, path: readonly Box[]): string | undefined {
  if (mover.hurtByGroundInTurn === mover.fight.turn.serial) return undefined
  const parts = path.map((step) => groundDamageAt(mover, step)).find(({ length }) => length > 0)
  const amounts = parts?.map(({ dice, type }) => `${diceText(dice)} ${type}`)
  return amounts && `Takes ${listText(amounts)} damage on the way`
}

function whyStuck({ z }: Combatant, { feet }: MoveAllowance): string | undefined {
  if (feet >= FEET_PER_SQUARE) return undefined
  return z < 0 ? 'It has to climb out first' : 'No movement is left'
}

function warningsFor(
  mover: Combatant,
  allowance: MoveAllowance,
  path: readonly Box[],
): TooltipLine[] {
  const foes = foesProvoked(mover, allowance, path).map(({ name }) => name)
  const zones = mover.fight.zones.filter(
    (zone) =>
      zone.spec.zone?.steps && zoneTakes(zone, mover) && path.some((step) => zoneHolds(zone, step)),
  )
  const waiting = reactorsTo(mover, 0)
    .filter(({ readied }) => readied !== null)
    .map(({ name }) => name)
  const warnings = [
    foes.length > 0 && `Provokes an opportunity attack from ${listText(foes)}`,
    groundWarningFor(mover, path),
    ...zones.map(({ kind }) => `Passes through ${kind.name}`),
    waiting.length > 0 && `May set off the readied action of ${listText(waiting)}`,
  ]
  const lines = warnings.flatMap((text): TooltipLine[] => (text ? [{ text, tone: 'warning' }] : []))
  return lines.length > 0 ? lines : [{ text: 'No opportunity attack', tone: 'good' }]
}

export function previewMove(question: Question, to: Point): ChoicePreview {
  const { actor } = question
  const cursor = { x: to.x, y: to.y }
  const choice = { kind: 'move', to } as const
  const allowance = allowanceOf(question, to.z)
  const illegalReason = whyIllegal(question, choice)
  if (illegalReason)
    return {
      cursor,
      tooltip: {
        title: cellText(to),
        lines: [{ text: whyStuck(actor, allowance) ?? illegalReason }],
      },
    }
  if (question.placing)
    return {
      choice,
      cursor,
      tooltip: { title: question.placing.cause, note: cellText(to), lines: [] },
    }
  const path = routeTo(actor, allowance, to) ?? []
  const feet = path.at(-1)?.feet ?? 0
  const title =
    allowance.step?.gait === 'teleport'
      ? 'Teleport'
      : `${allowance.flies ? 'Fly' : 'Move'} ${feet} ft`
  const note = `to ${cellText(to)}${to.z > 0 ? `, ${to.z * FEET_PER_SQUARE} ft up` : ''}${allowance.step ? '' : ` · ${allowance.feet - feet} ft left`}`
  return {
    choice,
    cursor,
    path: [boxOf(actor), ...path],
    span: actor.span,
    tooltip: { title, note, lines: warningsFor(actor, allowance, path) },
  }
}
