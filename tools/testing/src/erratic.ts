import { usesOf } from '@encounter-lab/rules-5e/queries/choices.ts'
import { whyIllegal, whyUnaffordable } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { readyChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import seedrandom from 'seedrandom'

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
    else if (dice < 0.52 && power) choices = [readyChoice(power)]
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
