import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { Controller } from '@encounter-lab/rules-5e/state/traits.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { Entity } from 'ecs-schedule'
import { useQueryData } from 'ecs-schedule/react'
import type { ReactElement } from 'react'
import type { FifthGame } from './fifth-game.ts'

/** Who runs these creatures. */
export function TacticPicker({
  game,
  creatures,
  label,
}: {
  game: FifthGame
  creatures: readonly Entity[]
  label: string
}): ReactElement {
  const controllers = useQueryData(Controller).filter(([entity]) => creatures.includes(entity))
  const [first = '', ...others] = new Set(controllers.map(([, { tactic }]) => tactic))
  return (
    <label>
      {label}
      <select
        value={others.length > 0 ? '' : first}
        // The game's own keys, such as S, would otherwise pick the tactic with that initial.
        onKeyDown={(event) =>
          /^[a-z]$/i.test(event.key) && !event.ctrlKey && !event.metaKey && event.preventDefault()
        }
        onChange={(event) =>
          game.handOver(
            creatures.map((entity) => game.fight.creatureOf(entity)),
            event.target.value,
          )
        }
      >
        {others.length > 0 && (
          <option value="" disabled>
            Mixed
          </option>
        )}
        <option value={PERSON}>You</option>
        {Object.keys(TACTICS).map((tactic) => (
          <option key={tactic} value={tactic}>
            {capitalized(tactic)}
          </option>
        ))}
      </select>
    </label>
  )
}
