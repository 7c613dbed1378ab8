import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { Name } from '@encounter-lab/tabletop/creature.ts'
import type { Entity } from 'ecs-schedule'
import { useTrait, useWorldTrait } from 'ecs-schedule/react'
import { hidesBoard } from '../playback/hides-board.ts'
import { useCombatant } from './use-combatant.ts'
import './fifth.css'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { ReactElement } from 'react'
import { ActionBar } from '../actions/action-bar.tsx'
import { UndoButton } from '../actions/undo-button.tsx'
import { useStore } from '../use-store.ts'
import type { ListedAction } from './actions.ts'
import { Budget } from './budget.tsx'
import type { FifthGame } from './fifth-game.ts'
import { ReactionPrompt } from './reaction-prompt.tsx'
import { reactionIn } from './reactions.ts'
import { Ways } from './ways.tsx'

interface Props {
  game: FifthGame
  actions: readonly ListedAction[]
  activeId: number | undefined
  onOpenSheet: () => void
  focusGame: () => void
}

const PASSING = {
  turn: 'End turn',
  target: 'No more',
  move: 'Stay',
  followUp: 'Pass',
  legendary: 'Pass',
  lair: 'Pass',
  reaction: 'Pass',
}

function headingOf({ question, isPaused }: FifthGame, activeName: string): string {
  if (!question) return `${activeName}'s turn${isPaused ? ', paused' : ''}`
  const { kind, actor, powers, chosen = [], during } = question
  const [first] = powers
  const headings = {
    turn: `${actor.name}'s turn`,
    reaction: `${actor.name}: ${reactionIn(question)}?`,
    legendary: `${actor.name}: a legendary action?`,
    lair: `${actor.name}: a lair action?`,
    followUp: `${actor.name} can follow up`,
    target: `${first?.name}: target ${chosen.length + 1} of ${first?.target?.count}`,
    move: `${during?.name ?? actor.name}: choose where to`,
  }
  return headings[kind]
}

/** Shown while a tactic plays the active creature. */
function PlaybackButtons({ game, entity }: { game: FifthGame; entity: Entity }): ReactElement {
  const active = useCombatant(entity)
  return (
    <>
      {!game.isOwn(active) && (
        <button type="button" onClick={() => game.handOver([active], PERSON)}>
          Take over
        </button>
      )}
      <button
        type="button"
        className={game.isPaused ? 'primary' : undefined}
        aria-keyshortcuts="P"
        onClick={() => game.setPaused(!game.isPaused)}
      >
        {game.isPaused ? 'Continue' : 'Pause'}
      </button>
      <button type="button" aria-keyshortcuts="Space" onClick={() => game.skip()}>
        Skip
      </button>
    </>
  )
}

export function FifthBar({ game, actions, activeId, onOpenSheet, focusGame }: Props): ReactElement {
  useStore(game.playback)
  const { controls, playback, question: asked } = game
  const { question, selection, plan, isSuggesting } = controls
  const thenFocus = (act: () => void) => (): void => {
    act()
    focusGame()
  }
  const isReacting = asked && !question && playback.beats.length === 0
  const isAiming =
    isSuggesting ||
    (!!selection.power && question?.kind !== 'target' && question?.kind !== 'followUp')
  const { status = 'ongoing', active } = useWorldTrait(Encounter) ?? {}
  const { name = '' } = useTrait(active, Name) ?? {}

  return (
    <ActionBar
      status={status}
      heading={headingOf(game, name)}
      budget={asked && <Budget entity={asked.actor.entity} power={selection.power} />}
      options={<Ways controls={controls} onChange={focusGame} />}
      actions={actions
        .filter(({ isAtHand }) => isAtHand)
        .map((action) => ({ ...action, onChoose: thenFocus(action.onChoose) }))}
      prompt={
        isReacting ? <ReactionPrompt game={game} question={asked} onDone={focusGame} /> : undefined
      }
      tools={
        <>
          <UndoButton game={game} />
          {asked && (
            <button
              type="button"
              aria-label="Suggest a move"
              aria-keyshortcuts="S"
              onClick={thenFocus(() => controls.suggest())}
            >
              Suggest
            </button>
          )}
          {question?.kind === 'turn' && (
            <button
              type="button"
              aria-haspopup="dialog"
              aria-keyshortcuts="A"
              onClick={onOpenSheet}
            >
              All actions
            </button>
          )}
        </>
      }
      ending={
        question && (
          <button type="button" aria-keyshortcuts="E" onClick={thenFocus(() => game.decide(PASS))}>
            {PASSING[question.kind]}
          </button>
        )
      }
      buttons={
        <>
          {isAiming && (
            <button
              type="button"
              aria-keyshortcuts="Escape"
              onClick={thenFocus(() => controls.cancel())}
            >
              Cancel
            </button>
          )}
          {(question || isSuggesting) && (
            <button
              type="button"
              className="primary confirm"
              aria-keyshortcuts="Enter"
              disabled={!plan.choice || hidesBoard(playback.beats, activeId)}
              onClick={thenFocus(() => controls.confirm())}
            >
              Confirm
            </button>
          )}
          {!asked && active && <PlaybackButtons game={game} entity={active} />}
        </>
      }
    />
  )
}
