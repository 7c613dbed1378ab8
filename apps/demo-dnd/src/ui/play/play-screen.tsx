import './play-screen.css'
import { useActions, useWorldTrait } from 'ecs-schedule/react'
import { lazy, type ReactElement, Suspense, useEffect, useRef, useState } from 'react'
import { goblinSkirmish } from '../../content/encounters.ts'
import { actions } from '../../ecs/actions.ts'
import { Rng } from '../../rules/dice.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import { Battlefield } from '../grid/battlefield.tsx'
import { InitiativeList } from '../initiative/initiative-list.tsx'
import { LogPanel } from '../log/log-panel.tsx'
import { Guide } from './guide.tsx'
import { takeFreshSeed } from './seed.ts'

const Devtools = lazy(async () => ({ default: (await import('ecs-schedule/devtools')).Devtools }))

export function PlayScreen({ notice }: { notice?: string }): ReactElement {
  const { restartEncounter, setupEncounter } = useActions(actions)
  const seed = useWorldTrait(Rng)?.seed
  const gameArea = useRef<HTMLDivElement>(null)
  const [shownNotice, setNotice] = useState(notice)
  const [devtoolsOpen, setDevtoolsOpen] = useState(false)
  const focusGame = (): void => gameArea.current?.focus({ preventScroll: true })
  useEffect(() => gameArea.current?.focus({ preventScroll: true }), [])

  const restart = (): void => {
    restartEncounter()
    focusGame()
  }
  const newFight = (): void => {
    setupEncounter({ seed: takeFreshSeed() })
    setNotice(undefined)
    focusGame()
  }

  return (
    <div className="play">
      <header className="top-bar">
        <h1>Encounter Lab</h1>
        <p className="fight-name">
          {goblinSkirmish.name} · <a href={`?seed=${seed}`}>seed {seed}</a>
        </p>
        <button type="button" onClick={restart}>
          Restart
        </button>
        <button type="button" onClick={newFight}>
          New fight
        </button>
        <button
          type="button"
          aria-pressed={devtoolsOpen}
          onClick={() => setDevtoolsOpen(!devtoolsOpen)}
        >
          Devtools
        </button>
      </header>
      <main className="play-layout">
        <div className="stage">
          {shownNotice && (
            <p role="alert" className="notice">
              {shownNotice}
            </p>
          )}
          <Battlefield ref={gameArea} onFightAgain={newFight} />
          <ActionBar focusGame={focusGame} />
        </div>
        <div className="sidebar">
          <InitiativeList />
          <Guide />
        </div>
        <LogPanel />
      </main>
      {devtoolsOpen && (
        <Suspense>
          <Devtools />
        </Suspense>
      )}
    </div>
  )
}
