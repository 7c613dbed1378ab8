import './actions.css'
import { useActions, useTrait, useWorld } from 'ecs-schedule/react'
import type { ReactElement } from 'react'
import Swords from '~icons/game-icons/crossed-swords'
import PoisonBottle from '~icons/game-icons/poison-bottle'
import { actions } from '../../ecs/actions.ts'
import { diceText, plural } from '../../formats/words.ts'
import { nameOf, Speed } from '../../rules/creature.ts'
import { type ActionKind, Attack, PoisonStrike } from '../../rules/skirmish/traits.ts'
import { useTurn } from '../play/use-turn.ts'
import { ActionButton } from './action-button.tsx'
import { previewOf } from './preview.ts'

const RESULTS = { draw: 'A draw', victory: 'Victory', defeat: 'Defeat', ongoing: '' }

export function ActionBar({ focusGame }: { focusGame: () => void }): ReactElement {
  const world = useWorld()
  const { beginTargeting, cancelTargeting, endTurn } = useActions(actions)
  const { status, active, movesLeft, targets, aim } = useTurn()
  const attack = useTrait(active, Attack)
  const poison = useTrait(active, PoisonStrike)
  const speed = useTrait(active, Speed)

  const refusal = (kind: ActionKind): string | undefined => {
    if (!active) return 'The fight is over'
    return targets[kind].length === 0 ? 'No target in reach' : undefined
  }
  const thenFocus = (action: () => unknown) => (): void => {
    action()
    focusGame()
  }

  return (
    <section className="action-bar">
      <div className="turn-line">
        <p role="status">{active ? `${nameOf(active)}'s turn` : RESULTS[status]}</p>
        <p aria-live="polite">
          {active &&
            aim &&
            `${nameOf(aim.target)}: ${previewOf(world, active, aim.kind, aim.target).reasons}`}
          {speed && !aim && `${movesLeft} of ${plural(speed.cells, 'step')} left`}
        </p>
      </div>
      <fieldset className="actions" aria-label="Actions">
        <ActionButton
          label="Attack"
          icon={<Swords aria-hidden="true" />}
          shortcut="A"
          summary={
            attack
              ? `${attack.name}, ${diceText(attack.damage)}${attack.range > 1 ? `, range ${attack.range}` : ''}`
              : ''
          }
          refusal={refusal('attack')}
          aiming={aim?.kind === 'attack'}
          onClick={thenFocus(() => beginTargeting('attack'))}
        />
        {poison && (
          <ActionButton
            label="Poison Strike"
            icon={<PoisonBottle aria-hidden="true" />}
            shortcut="P"
            summary={`${poison.damage} damage × ${plural(poison.turns, 'turn')}`}
            refusal={refusal('poison')}
            aiming={aim?.kind === 'poison'}
            onClick={thenFocus(() => beginTargeting('poison'))}
          />
        )}
        <span className="turn-buttons">
          {aim && (
            <button type="button" aria-keyshortcuts="Escape" onClick={thenFocus(cancelTargeting)}>
              Cancel
            </button>
          )}
          <button
            type="button"
            className="primary"
            aria-keyshortcuts="E"
            disabled={!active}
            onClick={endTurn}
          >
            End turn
          </button>
        </span>
      </fieldset>
    </section>
  )
}
