import { diceText, plural } from '@encounter-lab/lab/text/words.ts'
import { nameOf } from '@encounter-lab/tabletop/creature.ts'
import { useActions, useTrait } from 'ecs-schedule/react'
import type { ReactElement } from 'react'
import Swords from '~icons/game-icons/crossed-swords'
import PoisonBottle from '~icons/game-icons/poison-bottle'
import { actions, confirmTarget, endTurn } from '../../ecs/actions.ts'
import { type ActionKind, Attack, PoisonStrike, Speed } from '../../ecs/rules/traits.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import type { Action } from '../actions/action-button.tsx'
import { UndoButton } from '../actions/undo-button.tsx'
import type { SkirmishGame } from './skirmish-game.ts'
import type { SkirmishTurn } from './use-turn.ts'

interface Props {
  game: SkirmishGame
  turn: SkirmishTurn
  focusBoard: () => void
}

export function SkirmishBar({ game, turn, focusBoard }: Props): ReactElement {
  const { beginTargeting, cancelTargeting } = useActions(actions)
  const { status, active, movesLeft, targets, targeting } = turn
  const attack = useTrait(active, Attack)
  const poison = useTrait(active, PoisonStrike)
  const speed = useTrait(active, Speed)

  const thenFocusBoard = (action: () => unknown) => (): void => {
    action()
    focusBoard()
  }
  const targeted = (
    kind: ActionKind,
  ): Pick<Action, 'disabledReason' | 'isChosen' | 'onChoose'> => ({
    disabledReason: targets[kind].length === 0 ? 'No target in reach' : undefined,
    isChosen: targeting?.kind === kind,
    onChoose: thenFocusBoard(() => beginTargeting(kind)),
  })
  const own: (Action | undefined)[] = [
    attack && {
      label: 'Attack',
      icon: Swords,
      shortcut: 'A',
      summary: `${diceText(attack.damage)}${attack.range > 1 ? `, range ${attack.range}` : ''}`,
      ...targeted('attack'),
    },
    poison && {
      label: 'Poison Strike',
      icon: PoisonBottle,
      shortcut: 'P',
      summary: `${poison.damage} × ${plural(poison.turns, 'turn')}`,
      ...targeted('poison'),
    },
  ]

  return (
    <ActionBar
      status={status}
      heading={active ? `${nameOf(active)}'s turn` : ''}
      budget={speed && <p>{`${movesLeft} of ${plural(speed.cells, 'step')} left`}</p>}
      actions={own.filter((action) => action !== undefined)}
      tools={<UndoButton game={game} />}
      buttons={
        targeting && (
          <>
            <button
              type="button"
              aria-keyshortcuts="Escape"
              onClick={thenFocusBoard(cancelTargeting)}
            >
              Cancel
            </button>
            <button
              type="button"
              className="primary confirm"
              aria-keyshortcuts="Enter"
              onClick={thenFocusBoard(() => game.act(confirmTarget))}
            >
              Confirm
            </button>
          </>
        )
      }
      ending={
        <button
          type="button"
          aria-keyshortcuts="E"
          disabled={!active}
          onClick={() => game.act(endTurn)}
        >
          End turn
        </button>
      }
    />
  )
}
