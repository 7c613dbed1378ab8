import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { Name } from '@encounter-lab/tabletop/creature.ts'
import type { Entity } from 'ecs-schedule'
import { useTrait, useWorldTrait } from 'ecs-schedule/react'
import { isReplayHidingPreviews } from '../playback/hiding-previews.ts'
import { useCombatant } from './use-combatant.ts'
import './fifth.css'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { ReactElement } from 'react'
import { ActionBar } from '../actions/action-bar.tsx'
import { UndoButton } from '../actions/undo-button.tsx'
import { useStore } from '../use-store.ts'
import type { MenuAction } from './actions.ts'
import { Budget } from './budget.tsx'
import type { FifthGame } from './fifth-game.ts'
import { OptionChips } from './option-chips.tsx'
import { ReactionPrompt } from './reaction-prompt.tsx'
import { reactionNameOf } from './reactions.ts'

interface Props {
  game: FifthGame
  actions: readonly MenuAction[]
  activeId: number | undefined
  onOpenAllActions: () => void
  focusBoard: () => void
}

const PASS_LABELS = {
  turn: 'End turn',
  target: 'No more',
  move: 'Stay',
  followUp: 'Pass',
  legendary: 'Pass',
  lair: 'Pass',
  reaction: 'Pass',
}

function headingOf(
  { question, isPaused, isExpertNext, controls }: FifthGame,
  activeName: string,
): string {
  if (!question)
    return `${activeName}'s turn${isPaused ? ', paused' : isExpertNext ? ', thinking…' : ''}`
  const { kind, actor, powers, chosen = [], refused, during, target } = question
  const { placing } = question
  if (placing)
    return `${placing.cause}: choose ${placing.moved ? `where ${placing.moved.name} goes` : 'a square'}`
  const [first] = powers
  const [only, ...others] = controls.powerGroups
  const onTarget = target && target !== actor ? ` on ${target.name}` : ''
  const headings = {
    turn: `${actor.name}'s turn`,
    reaction: `${actor.name}: ${reactionNameOf(question)}?`,
    legendary: `${actor.name}: a legendary action?`,
    lair: `${actor.name}: a lair action?`,
    followUp:
      only && others.length === 0
        ? `${actor.name}: use ${only.name}${onTarget}?`
        : `${actor.name} can follow up`,
    target: refused
      ? `${first?.name}: choose another target`
      : `${first?.name}: target ${chosen.length + 1} of ${first?.target?.count}`,
    move: `${during?.name ?? actor.name}: choose where to`,
  }
  return headings[kind]
}

/** Shown while a tactic plays the active creature. */
function PlaybackButtons({ game, entity }: { game: FifthGame; entity: Entity }): ReactElement {
  const active = useCombatant(entity)
  return (
    <>
      {!game.isUserControlled(active) && (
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

export function FifthBar({
  game,
  actions,
  activeId,
  onOpenAllActions,
  focusBoard,
}: Props): ReactElement {
  useStore(game.playback)
  const { controls, playback, question: asked } = game
  const { question, selection, preview, isSuggesting } = controls
  const thenFocusBoard = (act: () => void) => (): void => {
    act()
    focusBoard()
  }
  const isReacting = asked && !question && playback.animations.length === 0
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
      options={<OptionChips controls={controls} onChange={focusBoard} />}
      actions={actions
        .filter(({ isOnBar }) => isOnBar)
        .map((action) => ({ ...action, onChoose: thenFocusBoard(action.onChoose) }))}
      prompt={
        isReacting ? <ReactionPrompt game={game} question={asked} onDone={focusBoard} /> : undefined
      }
      tools={
        <>
          <UndoButton game={game} />
          {asked && (
            <button
              type="button"
              aria-label="Suggest a move"
              aria-keyshortcuts="S"
              onClick={thenFocusBoard(() => controls.suggest())}
            >
              Suggest
            </button>
          )}
          {question?.kind === 'turn' && (
            <button
              type="button"
              aria-haspopup="dialog"
              aria-keyshortcuts="A"
              onClick={onOpenAllActions}
            >
              All actions
            </button>
          )}
        </>
      }
      ending={
        question && (
          <button
            type="button"
            aria-keyshortcuts="E"
            onClick={thenFocusBoard(() => game.decide(PASS))}
          >
            {question.refused
              ? 'Give up'
              : question.placing
                ? 'As usual'
                : PASS_LABELS[question.kind]}
          </button>
        )
      }
      buttons={
        <>
          {isAiming && (
            <button
              type="button"
              aria-keyshortcuts="Escape"
              onClick={thenFocusBoard(() => controls.cancel())}
            >
              Cancel
            </button>
          )}
          {(question || isSuggesting) && (
            <button
              type="button"
              className="primary confirm"
              aria-keyshortcuts="Enter"
              disabled={!preview.choice || isReplayHidingPreviews(playback.animations, activeId)}
              onClick={thenFocusBoard(() => controls.confirm())}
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
