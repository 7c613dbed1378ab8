import { setupEncounter } from '../../ecs/actions.ts'
import { createGameWorld } from '../../ecs/world.ts'
import { storageTrouble } from '../../storage/database.ts'
import { FightSlot, listFights, readFight } from '../../storage/fights.ts'
import type { Game } from '../game/game.ts'
import { seedFromAddress } from '../play/seed.ts'
import { SkirmishGame } from '../skirmish/skirmish-game.ts'
import { Store } from '../store.ts'

export const SKIRMISH_SLUG = 'skirmish'

/** The fight in play, and its place in storage. It stays while the user looks at other screens. */
export class Table extends Store {
  game: Game | undefined
  /** Of the fight in storage, once it is there. */
  id: string | undefined
  notice: string | undefined
  /** Why the latest save failed. */
  trouble: string | undefined
  /** Counts requests, so that a slow one does not replace a later one. */
  private requests = 0

  /** A fight that replaces a saved one is saved at once, so that a reload does not bring the old one back. */
  replace(game: Game): void {
    const wasSaved = !!this.id
    this.seat(game)
    if (wasSaved) game.keep()
  }

  /** A ready-made encounter, by its slug. */
  async begin(slug: string): Promise<void> {
    const { seed, problem } = seedFromAddress()
    await this.request('That encounter can’t be started.', async () => {
      if (slug !== SKIRMISH_SLUG)
        return { game: (await import('../fifth/begin.ts')).beginReadyMade(slug, seed) }
      const world = createGameWorld()
      setupEncounter(world, { seed })
      return { game: SkirmishGame.begin(world) }
    })
    this.tell(this.notice ?? problem)
  }

  /** Shows a fight that was made on another screen. */
  play(game: Game): void {
    this.requests++
    this.seat(game)
    game.keep()
    location.assign('#/play')
  }

  async open(id: string): Promise<void> {
    if (id === this.id) return
    await this.request('That fight can’t be opened. Nothing of it has been changed.', async () => {
      const { fight, slot } = await readFight(id)
      const Opener =
        fight.rules === '5e' ? (await import('../fifth/fifth-game.ts')).FifthGame : SkirmishGame
      return { game: Opener.open(fight), slot }
    })
  }

  /** The latest fight if it is unfinished and the address asks for no seed, and else the skirmish. */
  async resume(): Promise<void> {
    if (this.game) return
    const fights = location.search.includes('seed=') ? [] : await listFights().catch(() => [])
    const latest = fights.find(({ isDeleted }) => !isDeleted)
    return latest?.status === 'ongoing' ? this.open(latest.id) : this.begin(SKIRMISH_SLUG)
  }

  tell(notice: string | undefined): void {
    this.notice = notice
    this.changed()
  }

  private async request(
    failure: string,
    make: () => Promise<{ game: Game; slot?: FightSlot }>,
  ): Promise<void> {
    const request = ++this.requests
    this.game = undefined
    this.id = undefined
    this.tell(undefined)
    try {
      const { game, slot } = await make()
      if (request === this.requests) this.seat(game, slot)
    } catch (error) {
      if (request === this.requests) this.tell(`${failure} ${Object(error).message}`)
    }
  }

  private seat(game: Game, known?: FightSlot): void {
    const slot = known ?? new FightSlot()
    this.game = game
    this.id = known?.id
    game.onSave = async () => {
      const trouble = await slot.save(game.saved).then(() => undefined, storageTrouble)
      const id = trouble ? this.id : slot.id
      if (this.game !== game || (id === this.id && trouble === this.trouble)) return
      this.id = id
      this.trouble = trouble
      this.changed()
    }
    this.tell(undefined)
  }
}
