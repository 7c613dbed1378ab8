import './shell.css'
import { type ReactElement, useEffect } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import type { FifthGame } from '../fifth/fifth-game.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'
import { SkirmishPlay } from '../skirmish/skirmish-play.tsx'
import { useStore } from '../store.ts'
import { replaceAddress, useAddress } from './address.ts'
import { onDemand } from './on-demand.tsx'
import { Rescue, StrayFailure } from './rescue.tsx'
import type { Table } from './table.ts'

const FifthPlay = onDemand(async () => (await import('../fifth/fifth-play.tsx')).FifthPlay)
const Encounters = onDemand(async () => (await import('../encounters/encounters.tsx')).Encounters)
const Build = onDemand(async () => (await import('../build/build-screen.tsx')).BuildScreen)
const Simulate = onDemand(
  async () => (await import('../simulate/simulate-screen.tsx')).SimulateScreen,
)
const Library = onDemand(async () => (await import('../library/library-screen.tsx')).LibraryScreen)

const Import = onDemand(async () => (await import('../import/import-screen.tsx')).ImportScreen)

const TABS = ['Play', 'Encounters', 'Build', 'Simulate', 'Library'] as const

/** Any other address is Play's. */
function tabOf(screen: string): (typeof TABS)[number] {
  if (screen === 'shared') return 'Simulate'
  if (screen === 'import') return 'Library'
  return TABS.find((tab) => tab.toLowerCase() === screen) ?? 'Play'
}

function Play({ table }: { table: Table }): ReactElement {
  const {
    hash,
    screen,
    details: [detail],
  } = useAddress()
  const { game, id, notice } = table
  useEffect(() => {
    if (screen === 'new') void table.begin(detail ?? '')
    else void (screen === 'play' && detail ? table.open(detail) : table.resume())
  }, [table, screen, detail])
  // Once the fight is saved, its address names it, so that a reload comes back to it.
  useEffect(() => {
    if (id && id === table.id && location.hash === hash) replaceAddress(`#/play/${id}`)
  })

  if (game instanceof SkirmishGame)
    return <SkirmishPlay game={game} onGame={(next) => table.replace(next)} />
  if (game) return <FifthPlay game={game as FifthGame} onGame={(next) => table.replace(next)} />
  return notice ? <Encounters /> : <main aria-busy="true" />
}

export function App({ table }: { table: Table }): ReactElement {
  useStore(table)
  const { screen } = useAddress()
  const shown = tabOf(screen)
  const { notice, trouble } = table
  const screens = {
    Play: <Play table={table} />,
    Encounters: <Encounters />,
    Build: <Build table={table} />,
    Simulate: <Simulate table={table} />,
    Library: screen === 'import' ? <Import /> : <Library />,
  }

  return (
    <div className="app">
      <header className="top-bar">
        <h1>Encounter Lab</h1>
        <nav>
          {TABS.map((tab) => (
            <a
              key={tab}
              href={`#/${tab.toLowerCase()}`}
              aria-current={tab === shown ? 'page' : undefined}
            >
              {tab}
            </a>
          ))}
        </nav>
      </header>
      <div role="alert" className="notices">
        <StrayFailure />
        {notice && shown === 'Play' && (
          <p>
            {notice}{' '}
            <button type="button" onClick={() => table.tell(undefined)}>
              Dismiss
            </button>
          </p>
        )}
        {trouble && shown === 'Play' && (
          <p>This fight is not being saved: {trouble}. You can play on.</p>
        )}
      </div>
      <ErrorBoundary
        key={shown}
        fallbackRender={({ error }) => (
          <main className="page">
            <div role="alert">
              <Rescue error={error} />
            </div>
          </main>
        )}
      >
        {screens[shown]}
      </ErrorBoundary>
    </div>
  )
}
