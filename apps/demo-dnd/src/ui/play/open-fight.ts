import { navigate } from 'wouter/use-hash-location'
import { setupEncounter } from '../../ecs/actions.ts'
import { createGameWorld } from '../../ecs/world.ts'
import { newId } from '../../storage/database.ts'
import { fights } from '../../storage/fights.ts'
import type { Game } from '../game/game.ts'
import { notices } from '../shell/notices.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'

export const SKIRMISH_SLUG = 'skirmish'

/** Fights that were only looked at are kept for Back and a reload, and so only the latest few. */
const MAX_UNTOUCHED = 8

/**
 * The fight that this tab plays, and the id of its latest save. It stays while other screens are
 * shown.
 */
let open: { readonly id: string; readonly game: Game; saveId: string | undefined } | undefined

fights.onConflict = ({ name }) =>
  notices.show({ text: `${name} was played on in another tab, and now stands as it does there.` })

function moveToDeleted(id: string, text: string): void {
  void fights.update(id, { isDeleted: true })
  const goBack = (): void => {
    void fights.update(id, { isDeleted: false })
    navigate(`/play/${id}`)
  }
  notices.show({ text, action: { label: 'Go back to it', run: goBack } })
}

function play(id: string, game: Game, saveId: string | undefined): void {
  const opened = { id, game, saveId }
  open = opened
  game.onOverwrite = (fight) => {
    const copy = newId()
    fights.save(copy, fight)
    moveToDeleted(
      copy,
      'That took the place of the later turns. The fight as it went is under Deleted.',
    )
  }
  game.onSave = () => {
    if (gameOf(id) === game && !fights.get(id)?.isDeleted)
      opened.saveId = fights.save(id, game.saved)
  }
}

/** Undefined if it is not open in this tab, or another tab has saved it since. */
export function gameOf(id: string): Game | undefined {
  const stored = fights.get(id)
  return stored && open?.id === id && open.saveId === stored.saveId ? open.game : undefined
}

export async function openFight(id: string, signal: AbortSignal): Promise<void> {
  const { fight, saveId } = await fights.open(id)
  const Opener =
    fight.rules === '5e' ? (await import('../fifth/fifth-game.ts')).FifthGame : SkirmishGame
  if (fights.get(id)?.saveId !== saveId) await fights.refresh([id])
  signal.throwIfAborted()
  // Only one tab may run the computer's turns, so a tab that follows another opens it paused.
  const isFollowing = open?.id === id
  play(id, Opener.open(isFollowing ? { ...fight, isPaused: true } : fight), saveId)
}

/** Stores a new fight. Returns its address. */
export function addFight(game: Game, id = newId()): string {
  play(id, game, fights.save(id, game.saved))
  void fights.load().then(() => {
    const stale = fights.all().filter((fight) => fight.isUntouched && fight.id !== id)
    if (stale.length > MAX_UNTOUCHED)
      void fights.remove(stale.slice(MAX_UNTOUCHED).map((fight) => fight.id))
  })
  return `/play/${id}`
}

/** A restart moves an unfinished fight to Deleted, so that it neither lingers nor is lost. */
export function replaceFight(id: string, game: Game, isRestart: boolean): void {
  const old = fights.get(id)
  if (old?.isUntouched) {
    addFight(game, id)
    return
  }
  const isAbandoned = isRestart && old?.status === 'ongoing'
  navigate(addFight(game), { replace: isAbandoned })
  if (isAbandoned) moveToDeleted(id, 'Restarted. The fight as it stood is under Deleted.')
}

/** `foes` is a tactic for them in place of the usual one. */
export async function beginReadyMade(slug: string, seed: number, foes?: string): Promise<Game> {
  if (slug !== SKIRMISH_SLUG)
    return (await import('../fifth/begin.ts')).beginReadyMade(slug, seed, foes)
  const world = createGameWorld()
  setupEncounter(world, { seed })
  return SkirmishGame.begin(world)
}
