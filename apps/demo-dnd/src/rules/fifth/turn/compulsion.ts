import type { Point } from '../board/box.ts'
import { feetBetween, gapBetween, gapFrom } from '../board/box.ts'
import { STEP_X, STEP_Y } from '../board/terrain.ts'
import { canReact, lacking, refuse } from '../legal.ts'
import { approach, reachable } from '../move/routes.ts'
import type { Stride } from '../move/stride.ts'
import { grantedStride, turnStride } from '../move/stride.ts'
import { walk } from '../move/walk.ts'
import { perform } from '../resolve/perform.ts'
import { isInView } from '../resolve/senses.ts'
import { remark } from '../resolve/tell.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { CONDITION } from '../vocabulary/terms.ts'
import { standUp, turnQuestion } from './act.ts'

function compels({ kind: { flags } }: Effect): boolean {
  return flags.lured || flags.fleeing || flags.wandering || flags.lashing
}

/** Walks to whichever place in its stride scores highest, if any beats staying. */
function walkToBest(creature: Combatant, stride: Stride, score: (place: Point) => number): void {
  let [best, most]: [Point | undefined, number] = [undefined, score(creature)]
  for (const place of reachable(creature, stride)) {
    const value = score(place)
    if (value <= most) continue
    best = place
    most = value
  }
  if (best) walk(creature, stride, best)
}

function flee(creature: Combatant, from: Combatant, stride: Stride): void {
  walkToBest(creature, stride, ({ x, y, z }) => gapFrom(x, y, z, creature.span, from))
}

/** Runs from another at once, if it has a reaction to spend on that. */
export function bolt(creature: Combatant, from: Combatant, cause: string): void {
  if (!canReact(creature)) return
  remark(creature, 'flees', cause)
  creature.reaction--
  flee(creature, from, grantedStride(creature, { do: 'move', gait: 'speed', distance: 'full' }))
}

/** In the order of `STEP_X` and `STEP_Y`. */
const DIRECTIONS = ['east', 'south', 'west', 'north']

function wander(creature: Combatant, cause: string): void {
  const { fight, entity: actor } = creature
  const sides = DIRECTIONS.length
  const way = fight.die(sides) - 1
  remark(creature, 'wanders', cause)
  fight.report?.({
    kind: 'chance',
    actor,
    cause: 'a direction',
    sides,
    die: way + 1,
    result: DIRECTIONS[way],
  })
  const [dx, dy, { x: fromX, y: fromY }] = [STEP_X[way] ?? 0, STEP_Y[way] ?? 0, creature]
  const progress = ({ x, y }: Point): number =>
    (x - fromX) * dx + (y - fromY) * dy - Math.abs((x - fromX) * dy + (y - fromY) * dx)
  walkToBest(creature, turnStride(creature), progress)
}

function lashOut(actor: Combatant, cause: string): void {
  const { fight, kit } = actor
  const power = kit.meleeAttacks.find((one) => !lacking(actor, one))
  const near = fight.creatures.filter(
    (other) =>
      other !== actor &&
      other.isHere &&
      feetBetween(actor, other) <= (power?.attack?.reach ?? -1) &&
      isInView(actor, other),
  )
  const sides = near.length
  const die = sides > 0 ? fight.die(sides) : 0
  const target = near[die - 1]
  remark(actor, 'lashesOut', cause)
  if (target)
    fight.report?.({
      kind: 'chance',
      actor: actor.entity,
      cause: 'a target',
      sides,
      die,
      result: target.name,
    })
  if (power && target)
    perform(turnQuestion(actor), { kind: 'use', power: power.id, target: target.index })
  actor.action = 0
  actor.multiattack = null
}

/** Spends as much of the turn as is not the creature's own to spend. */
export function obeyCompulsion(creature: Combatant): void {
  const effect = creature.effects.find(compels)
  if (!effect) return
  const { source, kind } = effect
  if (creature.is(CONDITION.prone) && !refuse(turnQuestion(creature), { kind: 'stand' }))
    standUp(creature)
  if (kind.flags.lashing) lashOut(creature, kind.name)
  else if (kind.flags.wandering) wander(creature, kind.name)
  else if (kind.flags.fleeing) {
    remark(creature, 'flees', kind.name)
    if (creature.isAble && creature.action > 0) {
      creature.action--
      creature.speedMultiple++
    }
    flee(creature, source, turnStride(creature))
  } else {
    remark(creature, 'lured', kind.name)
    const stride = turnStride(creature)
    const to = gapBetween(creature, source) > 1 && approach(creature, stride, [source], 1)
    if (to) walk(creature, stride, to)
  }
  creature.speedMultiple = 0
}
