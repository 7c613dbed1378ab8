import { useLog } from '../log/use-log.ts'
import { isReplayHidingPreviews } from '../playback/hiding-previews.ts'
import { useFocusReturn } from './use-focus-return.ts'
import './play-screen.css'
import type { CombatTotals } from '@encounter-lab/lab/text/combat-totals.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { useWorldTrait } from 'ecs-schedule/react'
import {
  lazy,
  type ReactElement,
  type ReactNode,
  type RefObject,
  Suspense,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import type { Game } from '../game/game.ts'
import type { BoardPreview, PointerInput, Scene } from '../game/view.ts'
import { Battlefield } from '../grid/battlefield.tsx'
import { TooltipCard } from '../grid/tooltip-card.tsx'
import { InitiativeList } from '../initiative/initiative-list.tsx'
import type { KeyBindings } from '../input/game-keys.ts'
import { LogPanel } from '../log/log-panel.tsx'
import { SpeedControl } from '../playback/speed-control.tsx'
import { Timeline } from '../timeline/timeline.tsx'
import { Summary } from './summary.tsx'

const Devtools = lazy(async () => ({ default: (await import('ecs-schedule/devtools')).Devtools }))

const INPUTS_THAT_SKIP = ['keydown', 'pointerdown'] as const

interface Props {
  game: Game
  gameArea: RefObject<HTMLDivElement | null>
  scene: Scene
  preview: BoardPreview
  keys: KeyBindings
  onPoint: (input: PointerInput) => void
  /** Asks for a creature's card. */
  onOpen: (id: number) => void
  /** With the same dice, or with fresh ones. */
  onRestart: (hasNewSeed: boolean) => void
  /** A link that starts a fight with the same dice, if there is one. */
  seedLink?: string
  /** What to do next, for a phone. */
  hint: string | undefined
  /** For the summary at the end. */
  totalsOf: (log: readonly LogEntry[], id: number) => CombatTotals
  actionBar: ReactNode
  /** Shown below the initiative order. */
  panels: ReactNode
  /** Shown beside the speed control. */
  settings?: ReactNode
}

/** The layout of a fight under either ruleset. It needs a `GameProvider` above it. */
export function PlayScreen(props: Props): ReactElement {
  const { game, gameArea, scene, preview, keys, onPoint, onOpen, onRestart, seedLink } = props
  const [isInspecting, setInspecting] = useState(false)
  useFocusReturn(gameArea)
  const hasSkipped = useRef(false)
  const activeId = useRef(scene.activeId)
  activeId.current = scene.activeId
  const { status = 'ongoing', round = 1 } = useWorldTrait(Encounter) ?? {}
  const log = useLog()
  const seed = `seed ${useWorldTrait(Rng)?.seed}${game.runNumber > 0 ? `, run ${game.runNumber}` : ''}`
  const restart = (hasNewSeed: boolean) => (): void => {
    onRestart(hasNewSeed)
    gameArea.current?.focus({ preventScroll: true })
  }

  // Before the first paint, so that no key is lost.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new game takes the focus
  useLayoutEffect(() => gameArea.current?.focus({ preventScroll: true }), [game, gameArea])

  useEffect(() => {
    const skip = (): void => {
      hasSkipped.current = isReplayHidingPreviews(game.playback.animations, activeId.current)
      game.playback.skip()
    }
    for (const input of INPUTS_THAT_SKIP) addEventListener(input, skip, true)
    const detach = game.attach()
    return () => {
      detach()
      for (const input of INPUTS_THAT_SKIP) removeEventListener(input, skip, true)
    }
  }, [game])

  return (
    <main className="play">
      <div
        className="stage"
        onClickCapture={(event) => {
          // A press that skipped the animations must not also confirm a preview that was hidden.
          if (hasSkipped.current && (event.target as Element).closest('.board, .confirm'))
            event.stopPropagation()
          hasSkipped.current = false
        }}
      >
        <div className="board-and-tooltip">
          <Battlefield
            ref={gameArea}
            scene={scene}
            preview={preview}
            playback={game.playback}
            onPoint={onPoint}
            keys={{ u: () => game.undo(), ...keys }}
          >
            {status !== 'ongoing' && (
              <Summary
                status={status}
                round={round}
                tokens={scene.tokens}
                totalsOf={(id) => props.totalsOf(log, id)}
              >
                <button type="button" className="primary" onClick={restart(true)}>
                  Fight again
                </button>
                <a className="button" href="#/encounters">
                  Next encounter
                </a>
              </Summary>
            )}
          </Battlefield>
          <TooltipCard preview={preview} scene={scene} playback={game.playback} hint={props.hint} />
        </div>
        {props.actionBar}
      </div>
      <div className="sidebar">
        <InitiativeList
          tokens={scene.tokens}
          activeId={scene.activeId}
          round={round}
          onOpen={onOpen}
        />
        <div className="panels">
          {props.panels}
          <Timeline game={game} />
        </div>
      </div>
      <LogPanel entries={log} name={game.name} />
      <section className="fight-menu" aria-label="This fight">
        <p>
          <b>{game.name}</b> · {seedLink ? <a href={seedLink}>{seed}</a> : seed}
        </p>
        <div className="settings">
          {props.settings}
          <SpeedControl playback={game.playback} />
        </div>
        <button type="button" onClick={restart(false)}>
          Restart
        </button>
        <button type="button" onClick={restart(true)}>
          New fight
        </button>
        <button
          type="button"
          aria-pressed={isInspecting}
          onClick={() => setInspecting(!isInspecting)}
        >
          Devtools
        </button>
      </section>
      {isInspecting && (
        <div className="devtools" data-repeatable>
          <Suspense>
            <Devtools />
          </Suspense>
        </div>
      )}
    </main>
  )
}
