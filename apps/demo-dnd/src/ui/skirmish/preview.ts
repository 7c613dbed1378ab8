import { plural } from '@encounter-lab/lab/text/words.ts'
import { hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { cellOf, occupantOf } from '@encounter-lab/tabletop/board.ts'
import { Monster, nameOf } from '@encounter-lab/tabletop/creature.ts'
import type { Entity, World } from 'ecs-schedule'
import { attackOdds } from '../../ecs/rules/act.ts'
import { distance } from '../../ecs/rules/movement.ts'
import { type ActionKind, Attack, PoisonStrike } from '../../ecs/rules/traits.ts'
import { type BoardPreview, type PointerInput, squareOf, type TooltipLine } from '../game/view.ts'
import type { SkirmishTurn } from './use-turn.ts'

export interface TargetOdds {
  /** Short enough to fit on the target's cell. */
  readonly badge: string
  readonly reasons: string
}

export function targetOddsOf(
  world: World,
  actor: Entity,
  kind: ActionKind,
  target: Entity,
): TargetOdds {
  if (kind === 'poison') {
    const { turns, damage } = actor.getOrThrow(PoisonStrike)
    return {
      badge: 'No roll',
      reasons: `${damage} damage a turn for ${plural(turns, 'turn')}, and attacks on it have advantage`,
    }
  }
  const odds = attackOdds(world, actor, target)
  const badge = `${Math.round(100 * hitChance(odds))}%`
  const advantage = odds.advantage === null ? '' : `, with advantage (${odds.advantage})`
  return { badge, reasons: `${badge} to hit: +${odds.bonus} against AC ${odds.ac}${advantage}` }
}

function previewOnTarget(
  world: World,
  actor: Entity,
  kind: ActionKind,
  target: Entity,
  note?: string,
): BoardPreview {
  const text = `${nameOf(target)}: ${targetOddsOf(world, actor, kind, target).reasons}`
  const title = kind === 'attack' ? actor.read(Attack, 'name') : 'Poison Strike'
  const lines: TooltipLine[] = note ? [{ text: note, tone: 'warning' }, { text }] : [{ text }]
  return { cursor: cellOf(target), tooltip: { title, lines } }
}

/** What is being aimed at, or else the odds on the foe that is pointed at, in reach or not. */
export function boardPreviewOf(
  world: World,
  turn: SkirmishTurn,
  input: PointerInput | undefined,
): BoardPreview {
  const { active, targeting, targets } = turn
  if (!active) return {}
  const kind = targeting?.kind ?? 'attack'
  const pointed = input && occupantOf(world, squareOf(input))
  if (targeting)
    return {
      ...previewOnTarget(world, active, kind, targeting.target),
      line: [active.id(), targeting.target.id()],
      isPointed: pointed === targeting.target,
      awaitsSecondClick: pointed === targeting.target,
    }
  if (!pointed?.has(Monster)) return {}
  const away = distance(cellOf(active), cellOf(pointed))
  const note = targets.attack.includes(pointed)
    ? undefined
    : `Out of reach: it is ${plural(away, 'step')} away, and the range is ${active.read(Attack, 'range')}.`
  return { ...previewOnTarget(world, active, kind, pointed, note), isPointed: true }
}
