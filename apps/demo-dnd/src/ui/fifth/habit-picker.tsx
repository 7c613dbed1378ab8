import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { ReactElement } from 'react'
import type { Habit } from '../../storage/saved-fight.ts'
import type { FifthGame } from './fifth-game.ts'
import { habitOf } from './reactions.ts'

interface Props {
  game: FifthGame
  creature: Combatant
  reaction: string
  label: string
}

export function HabitPicker({ game, creature, reaction, label }: Props): ReactElement {
  return (
    <label>
      {label}
      <select
        value={habitOf(game.habits, creature, reaction)}
        onChange={(event) => game.setHabit(creature, reaction, event.target.value as Habit)}
      >
        <option value="ask">Ask</option>
        <option value="always">Always</option>
        <option value="never">Never</option>
      </select>
    </label>
  )
}
