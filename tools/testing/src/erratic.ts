import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { centreOf } from '@encounter-lab/rules-5e/board/box.ts'
import { whyIllegal, whyUnaffordable } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/steps.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import seedrandom from 'seedrandom'

function aimsAt({ form, size }: Shape, mark: Box): Point[] {
  if (form === 'cone' || form === 'line') return [centreOf(mark)]
  const offsets = [0, 1 - size / FEET_PER_SQUARE]
  return offsets.flatMap((dx) =>
    offsets.map((dy) => ({ x: mark.x + dx, y: mark.y + dy, z: mark.z })),
  )
}

export function usesOf({ actor }: Question, { id: power, target: targeting, on }: Power): Choice[] {
  const { creatures } = actor.fight
  if (on) return [{ kind: 'use', power }]
  const shape = targeting?.shape
  if (targeting && shape && shape.form !== 'emanation') {
    return creatures
      .flatMap((mark) => aimsAt(shape, mark))
      .map((aim) => ({ kind: 'use', power, aim }))
  }
  if (targeting?.aim !== 'creature' && targeting?.aim !== 'corpse') return [{ kind: 'use', power }]
  return creatures.map(({ index }) => ({ kind: 'use', power, target: index }))
}

/**
 * Tries whatever is legal, its own abilities above all, and so reaches rules that a sane tactic
 * leaves alone. The rest of the time it is reckless, so that fights get somewhere.
 */
export function erratic(seed: number): Tactic {
  const random = seedrandom.alea(`${seed}`)
  const below = (limit: number): number => Math.floor(random() * limit)
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[below(items.length)]
  return (question) => {
    const { actor, kind } = question
    const dice = random()
    const affordable = question.powers.filter(
      (power) => kind !== 'turn' || !whyUnaffordable(actor, power),
    )
    const power = pick(affordable.filter(({ isStandard }) => dice < 0.1 || !isStandard))
    let choices: Choice[] = []
    if (dice < 0.5 && power) choices = usesOf(question, power)
    else if (dice < 0.52 && power) choices = [{ kind: 'ready', power: power.id }]
    else if (dice < 0.53)
      choices = actor.fight.definitions.map.doors.map((_, door) => ({ kind: 'door', door }))
    else if (dice < 0.68) {
      const stray = (from: number): number => from + below(13) - 6
      const z = actor.status.fly > 0 ? below(4) : actor.z
      choices = [{ kind: 'move', to: { x: stray(actor.x), y: stray(actor.y), z } }]
    }
    return pick(choices.filter((choice) => !whyIllegal(question, choice))) ?? reckless(question)
  }
}
