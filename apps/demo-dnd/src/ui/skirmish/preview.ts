import type { Entity, World } from 'ecs-schedule'
import { plural } from '../../formats/words.ts'
import { hitChance } from '../../rules/attack-roll.ts'
import { attackOdds } from '../../rules/skirmish/act.ts'
import { type ActionKind, PoisonStrike } from '../../rules/skirmish/traits.ts'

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
