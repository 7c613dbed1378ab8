import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { usesOf } from '@encounter-lab/rules-5e/queries/choices.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady } from '@encounter-lab/rules-5e/queries/question.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import seedrandom from 'seedrandom'

/**
 * A tactic that makes random legal choices, mostly among its own abilities, and so reaches rules
 * that a sensible tactic never does. The rest of the time it plays `reckless`, so that fights end.
 */
export function randomTactic(seed: number): Tactic {
  const random = seedrandom.alea(`${seed}`)
  const randomBelow = (limit: number): number => Math.floor(random() * limit)
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[randomBelow(items.length)]
  return (question) => {
    const { actor, kind } = question
    const roll = random()
    const affordable = question.powers.filter(
      (power) => kind !== 'turn' || !whyUnaffordable(actor, power),
    )
    const power = pick(affordable.filter(({ isStandard }) => roll < 0.1 || !isStandard))
    let choices: Choice[] = []
    if (roll < 0.5 && power) choices = usesOf(question, power)
    else if (roll < 0.52 && power) choices = [choiceToReady(power)]
    else if (roll < 0.53)
      choices = actor.fight.definitions.map.doors.map((_, door) => ({ kind: 'door', door }))
    else if (roll < 0.68) {
      const near = (from: number): number => from + randomBelow(13) - 6
      const z = actor.status.fly > 0 ? randomBelow(4) : actor.z
      choices = [{ kind: 'move', to: { x: near(actor.x), y: near(actor.y), z } }]
    }
    return pick(choices.filter((choice) => !whyIllegal(question, choice))) ?? reckless(question)
  }
}
