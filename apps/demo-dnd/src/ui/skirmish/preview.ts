import { plural } from '@encounter-lab/lab/text/words.ts'
import { hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { cellOf, occupantOf } from '@encounter-lab/tabletop/board.ts'
import { Monster, nameOf } from '@encounter-lab/tabletop/creature.ts'
import type { Entity, World } from 'ecs-schedule'
import { attackOdds } from '../../ecs/rules/act.ts'
import { distance } from '../../ecs/rules/movement.ts'
import { type ActionKind, Attack, PoisonStrike } from '../../ecs/rules/traits.ts'
import { type Aim, type Pointing, squareOf, type TipLine } from '../game/view.ts'
import type { Turn } from './use-turn.ts'

export interface Preview {
  /** Short enough to stand on the target's cell. */
  readonly badge: string
  readonly reasons: string
}

export function previewOf(world: World, actor: Entity, kind: ActionKind, target: Entity): Preview {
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

function aimAt(world: World, actor: Entity, kind: ActionKind, target: Entity, note?: string): Aim {
  const text = `${nameOf(target)}: ${previewOf(world, actor, kind, target).reasons}`
  const title = kind === 'attack' ? actor.read(Attack, 'name') : 'Poison Strike'
  const lines: TipLine[] = note ? [{ text: note, tone: 'warning' }, { text }] : [{ text }]
  return { cursor: cellOf(target), tip: { title, lines } }
}

/** What is being aimed at, or else the odds on the foe that is pointed at, in reach or not. */
export function aimOf(world: World, turn: Turn, pointing: Pointing | undefined): Aim {
  const { active, aim, targets } = turn
  if (!active) return {}
  const kind = aim?.kind ?? 'attack'
  const pointed = pointing && occupantOf(world, squareOf(pointing))
  if (aim)
    return {
      ...aimAt(world, active, kind, aim.target),
      line: [active.id(), aim.target.id()],
      isPointed: pointed === aim.target,
      awaitsSecondClick: pointed === aim.target,
    }
  if (!pointed?.has(Monster)) return {}
  const away = distance(cellOf(active), cellOf(pointed))
  const note = targets.attack.includes(pointed)
    ? undefined
    : `Out of reach: it is ${plural(away, 'step')} away, and the range is ${active.read(Attack, 'range')}.`
  return { ...aimAt(world, active, kind, pointed, note), isPointed: true }
}
