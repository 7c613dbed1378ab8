import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'
import {
  type Checkpoint,
  FIGHT_VERSION,
  type Habit,
  type SavedFight,
} from '../../storage/saved-fight.ts'
import { Store } from '../../storage/store.ts'
import { Playback } from '../playback/playback.ts'
import type { History } from './history.ts'

const MANY_CHOICES = 6

/** A fight in play, under any rules: its world, the way back through it, and its replay on the board. */
export abstract class Game extends Store {
  readonly name: string
  readonly history: History
  readonly playback = new Playback()
  /** Going back replaces it. */
  world: World
  /** Which run of its seed it has the dice of. */
  runNumber = 0
  habits: Readonly<Record<string, Habit>> = {}
  /** The chance to win, by the moment's place. */
  odds: Readonly<Record<number, number>> = {}
  isPaused = false
  /** Hears of each change that a save would hold. */
  onSave: (() => void) | undefined
  /** Gets the fight as it was, before something new takes the place of many undone choices. */
  onOverwrite: ((fight: SavedFight) => void) | undefined
  protected isTouched = false
  /** How many log entries `readLog` has returned. */
  private entriesRead = 0

  constructor(name: string, history: History, world: World) {
    super()
    this.name = name
    this.history = history
    this.world = world
  }

  /** Takes up what a save holds beside its moments. */
  protected resume({ habits, odds, run, isUntouched }: SavedFight): void {
    this.runNumber = run
    this.habits = habits
    this.odds = odds
    this.isTouched = !isUntouched
    this.readLog()
  }

  get log(): readonly LogEntry[] {
    return allEntries(this.world.get(CombatLog))
  }

  get saved(): SavedFight {
    const { name, habits, odds } = this
    const { ruleset, at, definitions, moments, log } = this.history
    const { status, round } = this.world.getOrThrow(Encounter)
    const rules = ruleset.id
    return {
      version: FIGHT_VERSION,
      rules,
      name,
      status,
      round,
      run: this.runNumber,
      at,
      habits,
      odds,
      isPaused: this.isPaused,
      isUntouched: !this.isTouched,
      definitions,
      moments,
      log,
    }
  }

  private get savedAtEnd(): SavedFight {
    const { ruleset, definitions, moments } = this.history
    const { state } = moments.at(-1) as Checkpoint
    const { status, round } = ruleset.load(JSON.parse(state), definitions).getOrThrow(Encounter)
    return { ...this.saved, status, round, at: moments.length - 1, isPaused: true }
  }

  undo(): void {
    const at = this.history.lastChoice
    if (at >= 0) this.goTo(at)
  }

  goTo(at: number): void {
    this.world = this.history.goTo(at)
    this.readLog()
    this.playback.clear()
    this.arrive()
    this.save()
    this.changed()
  }

  /** Lets what is not the user's to decide play on, until the result is called. */
  abstract attach(): () => void

  /** Takes up the world of another moment. */
  protected abstract arrive(): void

  protected record(marks: Pick<Checkpoint, 'turn' | 'isChoice'>): void {
    const { at, moments } = this.history
    const undone = moments.slice(at + 1).filter(({ isChoice }) => isChoice)
    if (undone.length >= MANY_CHOICES) this.onOverwrite?.(this.savedAtEnd)
    this.odds = Object.fromEntries(
      Object.entries(this.odds).filter(([place]) => Number(place) <= at),
    )
    this.history.record(this.world, marks)
    this.save()
  }

  protected save(): void {
    this.onSave?.()
  }

  /** The log entries that are new since the last call. */
  protected readLog(): readonly LogEntry[] {
    const { log, entriesRead } = this
    this.entriesRead = log.length
    return log.slice(entriesRead)
  }
}
