import './shell.css'
import { lazy, type ReactElement, Suspense, useEffect } from 'react'
import type { FifthGame } from '../fifth/fifth-game.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'
import { SkirmishPlay } from '../skirmish/skirmish-play.tsx'
import { useStore } from '../store.ts'
import { replaceAddress, useAddress } from './address.ts'
import type { Table } from './table.ts'

const FifthPlay = lazy(async () => ({
  default: (await import('../fifth/fifth-play.tsx')).FifthPlay,
}))
const Encounters = lazy(async () => ({
  default: (await import('../encounters/encounters.tsx')).Encounters,
}))

function Play({ table }: { table: Table }): ReactElement {
  const { game, notice } = table
  if (game instanceof SkirmishGame)
    return <SkirmishPlay game={game} onGame={(next) => table.replace(next)} />
  if (game) return <FifthPlay game={game as FifthGame} onGame={(next) => table.replace(next)} />
  return notice ? <Encounters table={table} /> : <main aria-busy="true" />
}

export function App({ table }: { table: Table }): ReactElement {
  useStore(table)
  const { screen, detail } = useAddress()
  const { id, notice, trouble } = table
  const isPlaying = screen !== 'encounters'

  useEffect(() => {
    if (screen === 'new') void table.begin(detail ?? '')
    else if (screen === 'play' && detail) void table.open(detail)
    else if (screen !== 'encounters') void table.resume()
  }, [table, screen, detail])

  // Once the fight is saved, its address names it, so that a reload comes back to it.
  useEffect(() => {
    if (isPlaying && id && id === table.id) replaceAddress(`#/play/${id}`)
  }, [table, id, isPlaying])

  return (
    <div className="app">
      <header className="top-bar">
        <h1>Encounter Lab</h1>
        <nav>
          <a href={id ? `#/play/${id}` : '#/play'} aria-current={isPlaying ? 'page' : undefined}>
            Play
          </a>
          <a href="#/encounters" aria-current={isPlaying ? undefined : 'page'}>
            Encounters
          </a>
        </nav>
      </header>
      <div role="alert" className="notices">
        {notice && (
          <p>
            {notice}{' '}
            <button type="button" onClick={() => table.tell(undefined)}>
              Dismiss
            </button>
          </p>
        )}
        {trouble && isPlaying && <p>This fight is not being saved: {trouble}. You can play on.</p>}
      </div>
      <Suspense fallback={<main aria-busy="true" />}>
        {isPlaying ? <Play table={table} /> : <Encounters table={table} />}
      </Suspense>
    </div>
  )
}
