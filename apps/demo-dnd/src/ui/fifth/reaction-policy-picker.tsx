import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { ReactElement } from 'react'
import type { ReactionPolicy } from '../../storage/saved-fight.ts'
import type { FifthGame } from './fifth-game.ts'
import { policyOf } from './reactions.ts'

interface Props {
  game: FifthGame
  creature: Combatant
  reaction: string
  label: string
}

export function ReactionPolicyPicker({ game, creature, reaction, label }: Props): ReactElement {
  return (
    <label>
      {label}
      <select
        value={policyOf(game.reactionPolicies, creature, reaction)}
        onChange={(event) =>
          game.setReactionPolicy(creature, reaction, event.target.value as ReactionPolicy)
        }
      >
        <option value="ask">Ask</option>
        <option value="always">Always</option>
        <option value="never">Never</option>
      </select>
    </label>
  )
}
