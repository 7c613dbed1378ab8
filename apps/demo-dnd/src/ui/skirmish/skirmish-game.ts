import { Hero, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { activeCreature, Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'
import { goblinSkirmish } from '../../content/encounters.ts'
import { restartEncounter, setupEncounter } from '../../ecs/actions.ts'
import { SKIRMISH } from '../../ecs/saves.ts'
import type { SavedFight } from '../../storage/saved-fight.ts'
import { Game } from '../game/game.ts'
import { History } from '../game/history.ts'
import { animationsOf } from '../playback/animations.ts'

/**
 * The monsters' turns are part of the action that ends a hero's, so each checkpoint is a hero's
 * choice.
 */
export class SkirmishGame extends Game {
  static begin(world: World): SkirmishGame {
    const game = new SkirmishGame(goblinSkirmish.name, new History(SKIRMISH), world)
    game.recordAndReplay(true)
    return game
  }

  static open(saved: SavedFight): SkirmishGame {
    const history = new History(SKIRMISH, saved)
    const game = new SkirmishGame(saved.name, history, history.goTo(saved.at))
    game.loadSettings(saved)
    return game
  }

  /** Takes an action that may be refused. */
  act(action: (world: World) => boolean): void {
    if (!action(this.world)) return
    this.hasUserActed = true
    this.recordAndReplay(false)
  }

  /** The same fight, in the same world, on this seed or else on its own. */
  restarted(seed?: number): SkirmishGame {
    if (seed === undefined) restartEncounter(this.world)
    else setupEncounter(this.world, { seed })
    return SkirmishGame.begin(this.world)
  }

  attach(): () => void {
    return () => undefined
  }

  protected onWorldReplaced(): void {}

  private recordAndReplay(isFirst: boolean): void {
    const { world } = this
    const entries = this.takeNewLogEntries()
    const active = activeCreature(world)
    const isNewTurn = active && (isFirst || entries.some(({ kind }) => kind === 'turn'))
    const turn = isNewTurn
      ? { round: world.read(Encounter, 'round'), name: nameOf(active) }
      : undefined
    this.record({ turn, isChoice: !!active })
    const heroes = world.query(Hero).toArray()
    this.playback.play(animationsOf(entries, (id) => heroes.some((hero) => hero.id() === id)))
    this.changed()
  }
}
