import { cellText, listText } from '../../formats/words.ts'
import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { boxOf } from '../../rules/fifth/board/box.ts'
import type { Question } from '../../rules/fifth/decision.ts'
import { refuse } from '../../rules/fifth/legal.ts'
import { foesProvoked, provokesNothing, reactorsTo } from '../../rules/fifth/move/opportunity.ts'
import { reachable, routeTo } from '../../rules/fifth/move/routes.ts'
import type { Stride } from '../../rules/fifth/move/stride.ts'
import { turnStride } from '../../rules/fifth/move/stride.ts'
import { zoneHolds, zoneTakes } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import type { Square, TipLine } from '../game/view.ts'
import type { Plan } from './plan.ts'

function strideOf({ actor, stride }: Question, height: number): Stride {
  return stride ?? turnStride(actor, height)
}

function blinkSquares({ x, y }: Combatant, { feet }: Stride, z: number): Point[] {
  const reach = Math.floor(feet / FEET_PER_SQUARE)
  const side = 2 * reach + 1
  return Array.from({ length: side * side }, (_, at) => ({
    x: x - reach + (at % side),
    y: y - reach + Math.floor(at / side),
    z,
  }))
}

/** Where the creature can go, and which of those ways give a foe a blow. */
export function movesOf(question: Question, height: number): Square[] {
  const { actor, kind } = question
  if (kind !== 'turn' && kind !== 'move') return []
  const stride = strideOf(question, height)
  const places =
    stride.step?.gait === 'teleport'
      ? blinkSquares(actor, stride, height)
      : reachable(actor, stride, height)
  // Only a plain walk can end wherever the search does, and only a foe nearby can strike.
  const isPlain = kind === 'turn' && height === actor.z
  const reactors = provokesNothing(actor, stride)
    ? []
    : reactorsTo(actor, stride.feet / FEET_PER_SQUARE)
  return places.flatMap((to): Square[] => {
    if (isPlain ? to.x === actor.x && to.y === actor.y : refuse(question, { kind: 'move', to }))
      return []
    const isRisky =
      reactors.length > 0 &&
      foesProvoked(actor, stride, routeTo(actor, stride, to) ?? []).length > 0
    return [{ x: to.x, y: to.y, purpose: isRisky ? 'reachable, provokes' : 'reachable' }]
  })
}

function perilsOf(mover: Combatant, stride: Stride, path: readonly Box[]): TipLine[] {
  const foes = foesProvoked(mover, stride, path).map(({ name }) => name)
  const zones = mover.fight.zones.filter(
    (zone) =>
      zone.spec.zone?.steps && zoneTakes(zone, mover) && path.some((step) => zoneHolds(zone, step)),
  )
  const waiting = reactorsTo(mover, 0)
    .filter(({ readied }) => readied !== null)
    .map(({ name }) => name)
  const warnings = [
    foes.length > 0 && `Provokes an opportunity attack from ${listText(foes)}`,
    ...zones.map(({ kind }) => `Passes through ${kind.name}`),
    waiting.length > 0 && `May set off the readied action of ${listText(waiting)}`,
  ]
  const lines = warnings.flatMap((text): TipLine[] => (text ? [{ text, tone: 'warning' }] : []))
  return lines.length > 0 ? lines : [{ text: 'No opportunity attack', tone: 'good' }]
}

export function planMove(question: Question, to: Point): Plan {
  const { actor } = question
  const cursor = { x: to.x, y: to.y }
  const choice = { kind: 'move', to } as const
  const stride = strideOf(question, to.z)
  const refusal = refuse(question, choice)
  if (refusal)
    return {
      cursor,
      tip: {
        title: cellText(to),
        lines: [{ text: stride.feet < FEET_PER_SQUARE ? 'No movement is left' : refusal }],
      },
    }
  const path = routeTo(actor, stride, to) ?? []
  const feet = path.at(-1)?.feet ?? 0
  const title =
    stride.step?.gait === 'teleport' ? 'Teleport' : `${stride.flies ? 'Fly' : 'Move'} ${feet} ft`
  const note = `to ${cellText(to)}${to.z > 0 ? `, ${to.z * FEET_PER_SQUARE} ft up` : ''}${stride.step ? '' : ` · ${stride.feet - feet} ft left`}`
  return {
    choice,
    cursor,
    path: [boxOf(actor), ...path],
    span: actor.span,
    tip: { title, note, lines: perilsOf(actor, stride, path) },
  }
}
