import './shell.css'
import type { ReactElement } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Link, Redirect, Route, Router, Switch, useLocation } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { FightScreen, NewFight, ResumedFight } from '../play/fight-routes.tsx'
import { useStore } from '../use-store.ts'
import { ErrorRecovery } from './error-recovery.tsx'
import { lazyScreen } from './lazy-screen.tsx'
import { NoticeBar } from './notice-bar.tsx'
import { updates } from './updates.ts'

const Encounters = lazyScreen(async () => (await import('../encounters/encounters.tsx')).Encounters)
const Build = lazyScreen(async () => (await import('../build/build-screen.tsx')).BuildScreen)
const Simulate = lazyScreen(
  async () => (await import('../simulate/simulate-screen.tsx')).SimulateScreen,
)
const Shared = lazyScreen(async () => (await import('../editor/editor-routes.tsx')).SharedLink)
const Library = lazyScreen(
  async () => (await import('../library/library-screen.tsx')).LibraryScreen,
)
const Import = lazyScreen(async () => (await import('../import/import-screen.tsx')).ImportScreen)

/** Each tab with the first path segments that belong to it. It links to the first. */
const TABS = {
  Play: ['play', 'new', ''],
  Encounters: ['encounters'],
  Build: ['build'],
  Simulate: ['simulate', 'shared'],
  Library: ['library', 'import'],
}

function TopBar({ screen }: { screen: string }): ReactElement {
  useStore(updates)
  return (
    <header className="top-bar">
      <h1>Encounter Lab</h1>
      <nav>
        {Object.entries(TABS).map(([tab, screens]) => (
          <Link
            key={tab}
            href={`/${screens[0]}`}
            replace={screen === screens[0]}
            aria-current={screens.includes(screen) ? 'page' : undefined}
          >
            {tab}
          </Link>
        ))}
      </nav>
      {updates.install && (
        <button type="button" className="update" onClick={() => updates.install?.()}>
          <span>A new version is ready:</span> Update
        </button>
      )}
    </header>
  )
}

function Screens(): ReactElement {
  const [address] = useLocation()
  const [, screen = ''] = address.split('/')
  return (
    <div className="app">
      <TopBar screen={screen} />
      <NoticeBar />
      <ErrorBoundary
        resetKeys={[address]}
        fallbackRender={({ error }) => (
          <main className="page">
            <div role="alert">
              <ErrorRecovery error={error} />
            </div>
          </main>
        )}
      >
        <Switch>
          <Route path="/">
            <ResumedFight isLandingPage />
          </Route>
          <Route path="/play">
            <ResumedFight />
          </Route>
          <Route path="/play/:id">{({ id }) => <FightScreen id={id} />}</Route>
          <Route path="/new/:slug/:foes?">
            {({ slug, foes }) => <NewFight slug={slug} foes={foes} />}
          </Route>
          <Route path="/encounters">
            <Encounters />
          </Route>
          <Route path="/build/*?">{(rest) => <Build path={rest['*']} />}</Route>
          <Route path="/simulate/*?">{(rest) => <Simulate path={rest['*']} />}</Route>
          <Route path="/shared/*">{(rest) => <Shared link={rest['*']} />}</Route>
          <Route path="/library">
            <Library />
          </Route>
          <Route path="/import">
            <Import />
          </Route>
          <Redirect to="/play" replace />
        </Switch>
      </ErrorBoundary>
    </div>
  )
}

/** Addresses are in the hash, so that any static host serves them all under any path. */
export function App(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Screens />
    </Router>
  )
}
