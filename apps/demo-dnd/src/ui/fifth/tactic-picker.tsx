import type { ReactElement } from 'react'
import { TACTICS } from '../../ai/fifth/tactics.ts'
import { capitalized } from '../../formats/words.ts'
import { PERSON } from '../../rules/fifth/setup.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { FifthGame } from './fifth-game.ts'

/** Who runs these creatures. */
export function TacticPicker({
  game,
  creatures,
  label,
}: {
  game: FifthGame
  creatures: readonly Combatant[]
  label: string
}): ReactElement {
  const [first = '', ...others] = new Set(creatures.map((one) => one.tactic))
  return (
    <label>
      {label}
      <select
        value={others.length > 0 ? '' : first}
        // The game's own keys, such as S, would otherwise pick the tactic with that initial.
        onKeyDown={(event) =>
          /^[a-z]$/i.test(event.key) && !event.ctrlKey && !event.metaKey && event.preventDefault()
        }
        onChange={(event) => game.handOver(creatures, event.target.value)}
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
