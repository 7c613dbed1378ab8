import { combatTotalsOf } from '@encounter-lab/lab/text/combat-totals.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { Creature } from '@encounter-lab/rules-5e/state/traits.ts'
import { type Side, sideOf } from '@encounter-lab/tabletop/creature.ts'
import type { Entity } from 'ecs-schedule'
import { useQuery } from 'ecs-schedule/react'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { GameProvider } from '../game/game-provider.tsx'
import { arrowKeys, ignoringKeyRepeat, type KeyBindings } from '../input/game-keys.ts'
import { Guide } from '../play/guide.tsx'
import { PlayScreen } from '../play/play-screen.tsx'
import { takeFreshSeed } from '../play/seed.ts'
import { useStore } from '../use-store.ts'
import { actionsOf, type MenuAction } from './actions.ts'
import { Aftermath } from './aftermath.tsx'
import { AllActionsDialog } from './all-actions-dialog.tsx'
import { FifthBar } from './fifth-bar.tsx'
import { FifthCard } from './fifth-card.tsx'
import type { FifthGame } from './fifth-game.ts'
import { OddsPanel } from './odds-panel.tsx'
import { TacticPicker } from './tactic-picker.tsx'
import { useScene } from './use-scene.ts'

const KEY_HELP = (
  <>
    Arrows point and <kbd>Enter</kbd> confirms. <kbd>1</kbd>–<kbd>9</kbd> pick an action,{' '}
    <kbd>A</kbd> lists all, <kbd>Tab</kbd> picks a target and <kbd>Esc</kbd> cancels. <kbd>S</kbd>{' '}
    suggests, <kbd>U</kbd> undoes and <kbd>E</kbd> ends the turn. <kbd>P</kbd> pauses the foes and{' '}
    <kbd>Space</kbd> skips them. <kbd>+</kbd> and <kbd>-</kbd> zoom.
  </>
)

function keysOf(
  game: FifthGame,
  actions: readonly MenuAction[],
  openAllActions: () => void,
): KeyBindings {
  const { controls } = game
  const { question, selection } = controls
  return {
    ...arrowKeys((by) => controls.moveCursor(by)),
    ...Object.fromEntries(
      actions.map(({ shortcut = '', onChoose }) => [shortcut, ignoringKeyRepeat(onChoose)]),
    ),
    ...(selection.power && { tab: ({ shiftKey }) => controls.cycleTarget(shiftKey ? -1 : 1) }),
    enter: ignoringKeyRepeat(() => controls.confirm()),
    escape: () => controls.cancel(),
    s: () => controls.suggest(),
    a: () => question && openAllActions(),
    e: ignoringKeyRepeat(() => question && game.decide(PASS)),
    f: () => game.finishAftermath(),
    p: () => game.setPaused(!game.isPaused),
    ' ': () => game.question || game.skip(),
  }
}

interface Props {
  game: FifthGame
  /** Puts another game in this one's place. */
  onGame: (game: FifthGame, isRestart: boolean) => void
}

function FifthFight({ game, onGame }: Props): ReactElement {
  // For the open question and the pause, which the world does not hold.
  useStore(game)
  const { controls } = game
  useStore(controls)
  const gameArea = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState<number | 'allActions'>()
  const focusBoard = (): void => gameArea.current?.focus({ preventScroll: true })
  const { question } = controls
  const scene = useScene(controls)
  const creatures = useQuery(Creature)
  // The button that had the focus may have gone with the last question.
  useEffect(() => {
    if (open === undefined && document.activeElement === document.body) focusBoard()
  })
  const actions = actionsOf(game)
  const token = scene.tokens.find(({ id }) => id === open)
  const close = (): void => setOpen(undefined)
  const opened = creatures.find((entity) => entity.id() === open)
  const side = (wanted: Side): Entity[] => creatures.filter((one) => sideOf(one) === wanted)

  return (
    <>
      <PlayScreen
        game={game}
        gameArea={gameArea}
        scene={scene}
        preview={controls.boardPreview}
        hint={question && 'Tap a dotted square, a foe or an action to see what it would do.'}
        keys={keysOf(game, actions, () => setOpen('allActions'))}
        onPoint={(input) => setOpen(controls.point(input)?.entity.id())}
        onOpen={setOpen}
        onRestart={(hasNewSeed) =>
          onGame(game.restarted(hasNewSeed ? takeFreshSeed() : undefined), !hasNewSeed)
        }
        totalsOf={combatTotalsOf}
        actionBar={
          <div>
            <Aftermath game={game} />
            <FifthBar
              game={game}
              actions={actions}
              activeId={scene.activeId}
              onOpenAllActions={() => setOpen('allActions')}
              focusBoard={focusBoard}
            />
          </div>
        }
        settings={
          <>
            <TacticPicker game={game} creatures={side('party')} label="Party" />
            <TacticPicker game={game} creatures={side('foes')} label="Foes" />
          </>
        }
        panels={
          <>
            <Guide keys={KEY_HELP}>
              Choose a dotted square to move, or a foe to attack it. Squares marked ! give a foe a
              free blow. Any action shows its odds before you confirm it, and Undo takes anything
              back. A name in the initiative order opens that creature’s card. For a harder fight,
              set Foes to Expert, which also makes the suggestions.
            </Guide>
            <OddsPanel game={game} />
          </>
        }
      />
      {token && opened && <FifthCard game={game} entity={opened} token={token} onClose={close} />}
      {open === 'allActions' && question && (
        <AllActionsDialog name={question.actor.name} actions={actions} onClose={close} />
      )}
    </>
  )
}

export function FifthPlay(props: Props): ReactElement {
  return (
    <GameProvider game={props.game}>
      <FifthFight {...props} />
    </GameProvider>
  )
}
