import { Hero, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { activeCreature, Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'
import { goblinSkirmish } from '../../content/encounters.ts'
import { restartEncounter, setupEncounter } from '../../ecs/actions.ts'
import { SKIRMISH } from '../../ecs/saves.ts'
import type { SavedFight } from '../../storage/saved-fight.ts'
import { Game } from '../game/game.ts'
import { History } from '../game/history.ts'
import { beatsOf } from '../playback/beats.ts'

/** The monsters' turns are part of the action that ends a hero's, so each moment is a hero's choice. */
export class SkirmishGame extends Game {
  static begin(world: World): SkirmishGame {
    const game = new SkirmishGame(goblinSkirmish.name, new History(SKIRMISH), world)
    game.applyConsequences(true)
    return game
  }

  static open(saved: SavedFight): SkirmishGame {
    const history = new History(SKIRMISH, saved)
    const game = new SkirmishGame(saved.name, history, history.goTo(saved.at))
    game.resume(saved)
    return game
  }

  /** Takes an action that may be refused. */
  act(action: (world: World) => boolean): void {
    if (!action(this.world)) return
    this.isTouched = true
    this.applyConsequences(false)
  }

  /** The same fight, in the same world, on this seed or else on its own. */
  again(seed?: number): SkirmishGame {
    if (seed === undefined) restartEncounter(this.world)
    else setupEncounter(this.world, { seed })
    return SkirmishGame.begin(this.world)
  }

  attach(): () => void {
    return () => undefined
  }

  protected arrive(): void {}

  private applyConsequences(isFirst: boolean): void {
    const { world } = this
    const entries = this.readLog()
    const active = activeCreature(world)
    const isNewTurn = active && (isFirst || entries.some(({ kind }) => kind === 'turn'))
    const turn = isNewTurn
      ? { round: world.read(Encounter, 'round'), name: nameOf(active) }
      : undefined
    this.record({ turn, isChoice: !!active })
    const heroes = world.query(Hero).toArray()
    this.playback.play(beatsOf(entries, (id) => heroes.some((hero) => hero.id() === id)))
    this.changed()
  }
}
