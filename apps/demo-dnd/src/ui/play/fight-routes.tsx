import { memo, type ReactElement, useCallback, useEffect, useRef } from 'react'
import { Redirect } from 'wouter'
import { fights } from '../../storage/fights.ts'
import { tabState } from '../../storage/preferences.ts'
import type { FifthGame } from '../fifth/fifth-game.ts'
import type { Game } from '../game/game.ts'
import { Loading, lazyScreen } from '../shell/lazy-screen.tsx'
import { notices } from '../shell/notices.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'
import { SkirmishPlay } from '../skirmish/skirmish-play.tsx'
import { useJob } from '../use-job.ts'
import { useCollection } from '../use-store.ts'
import {
  addFight,
  beginReadyMade,
  gameOf,
  openFight,
  replaceFight,
  SKIRMISH_SLUG,
} from './open-fight.ts'
import { hasSeedInAddress, seedFromAddress } from './seed.ts'

const FifthPlay = lazyScreen(async () => (await import('../fifth/fifth-play.tsx')).FifthPlay)
const Encounters = lazyScreen(async () => (await import('../encounters/encounters.tsx')).Encounters)

/** Redirects to the new fight's own address, so that Back never starts another. */
export function NewFight({ slug, foes }: { slug: string; foes?: string }): ReactElement {
  const begin = useCallback(
    async (signal: AbortSignal): Promise<string> => {
      const { seed, problem } = seedFromAddress()
      const [game] = await Promise.all([beginReadyMade(slug, seed, foes), fights.load()])
      signal.throwIfAborted()
      if (problem) notices.show({ text: problem })
      return addFight(game)
    },
    [slug, foes],
  )
  const { value: address, error } = useJob(begin)
  if (error) return <Encounters problem={`That encounter can’t be started. ${error}`} />
  return address ? <Redirect to={address} replace /> : <Loading />
}

/** The fight that this tab has open, or else the latest if it is unfinished, or else the skirmish. */
export function ResumedFight({ isLandingPage = false }: { isLandingPage?: boolean }): ReactElement {
  if (!useCollection(fights)) return <Loading />
  const own = isLandingPage ? undefined : fights.get(tabState.get('fight') ?? '')
  const latest = hasSeedInAddress() ? undefined : fights.all().find(({ isDeleted }) => !isDeleted)
  const id = own?.id ?? (latest?.status === 'ongoing' && latest.id)
  return id ? <Redirect to={`/play/${id}`} replace /> : <NewFight slug={SKIRMISH_SLUG} />
}

/** Memoized, because `FightScreen` renders again with each save. */
const Playing = memo(function Playing({ id, game }: { id: string; game: Game }): ReactElement {
  const onGame = (next: Game, isRestart: boolean): void => replaceFight(id, next, isRestart)
  return game instanceof SkirmishGame ? (
    <SkirmishPlay game={game} onGame={onGame} />
  ) : (
    <FifthPlay game={game as FifthGame} onGame={onGame} />
  )
})

export function FightScreen({ id }: { id: string }): ReactElement {
  const isLoaded = useCollection(fights)
  const stored = fights.get(id)
  const game = gameOf(id)
  const wanted = stored && !stored.isDeleted && !game ? stored : undefined
  const open = useCallback(
    async (signal: AbortSignal): Promise<unknown> => wanted && openFight(wanted.id, signal),
    [wanted],
  )
  const { error } = useJob(wanted && open)
  useEffect(() => tabState.set('fight', id), [id])
  // While another tab's move is read in, the board stays shown.
  const shown = useRef<{ id: string; game: Game }>(undefined)
  if (game) shown.current = { id, game }

  if (!isLoaded) return <Loading />
  if (!stored) return <Encounters problem="That fight is not in this browser." />
  if (stored.isDeleted)
    return (
      <Encounters problem={`${stored.name} is deleted.`}>
        <button type="button" onClick={() => fights.update(id, { isDeleted: false })}>
          Bring it back
        </button>
      </Encounters>
    )
  if (error) return <Encounters problem={`That fight can’t be opened, and is kept. ${error}`} />
  return shown.current?.id === id ? <Playing {...shown.current} /> : <Loading />
}
