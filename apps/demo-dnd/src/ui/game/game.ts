import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { World } from 'ecs-schedule'
import {
  type Checkpoint,
  FIGHT_VERSION,
  type ReactionPolicy,
  type SavedFight,
} from '../../storage/saved-fight.ts'
import { Store } from '../../storage/store.ts'
import { Playback } from '../playback/playback.ts'
import type { History } from './history.ts'

const MIN_UNDONE_CHOICES_TO_KEEP = 6

/** A fight in the page, under either ruleset: its world, its history and its animations. */
export abstract class Game extends Store {
  readonly name: string
  readonly history: History
  readonly playback = new Playback()
  /** Undo and the timeline replace it. */
  world: World
  /** The simulation run whose dice it uses. */
  runNumber = 0
  reactionPolicies: Readonly<Record<string, ReactionPolicy>> = {}
  /** The chance to win, by checkpoint index. */
  odds: Readonly<Record<number, number>> = {}
  isPaused = false
  /** Called after each change that has to be saved. */
  onSave: (() => void) | undefined
  /** Gets the fight as it was, before a new choice discards many undone ones. */
  onOverwrite: ((fight: SavedFight) => void) | undefined
  protected hasUserActed = false
  /** How many log entries `readLog` has returned. */
  private entriesRead = 0

  constructor(name: string, history: History, world: World) {
    super()
    this.name = name
    this.history = history
    this.world = world
  }

  /** Loads what a save holds apart from its checkpoints. */
  protected loadSettings({ habits, odds, run, isUntouched }: SavedFight): void {
    this.runNumber = run
    this.reactionPolicies = habits
    this.odds = odds
    this.hasUserActed = !isUntouched
    this.takeNewLogEntries()
  }

  /** For code outside React. A component calls `useLog`. */
  get log(): readonly LogEntry[] {
    return allEntries(this.world.get(CombatLog))
  }

  get saved(): SavedFight {
    const { name, reactionPolicies, odds } = this
    const { ruleset, at, definitions, checkpoints, log } = this.history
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
      habits: reactionPolicies,
      odds,
      isPaused: this.isPaused,
      isUntouched: !this.hasUserActed,
      definitions,
      checkpoints,
      log,
    }
  }

  private get savedAtEnd(): SavedFight {
    const { ruleset, definitions, checkpoints } = this.history
    const { state } = checkpoints.at(-1) as Checkpoint
    const { status, round } = ruleset.load(JSON.parse(state), definitions).getOrThrow(Encounter)
    return { ...this.saved, status, round, at: checkpoints.length - 1, isPaused: true }
  }

  undo(): void {
    const at = this.history.lastChoice
    if (at >= 0) this.goTo(at)
  }

  goTo(index: number): void {
    this.world = this.history.goTo(index)
    this.takeNewLogEntries()
    this.playback.clear()
    this.onWorldReplaced()
    this.save()
    this.changed()
  }

  /** Lets the computer's turns run, until the returned function is called. */
  abstract attach(): () => void

  /** Called once `world` has been loaded from a checkpoint. */
  protected abstract onWorldReplaced(): void

  protected record(details: Pick<Checkpoint, 'turn' | 'isChoice'>): void {
    const { at, checkpoints } = this.history
    const undone = checkpoints.slice(at + 1).filter(({ isChoice }) => isChoice)
    if (undone.length >= MIN_UNDONE_CHOICES_TO_KEEP) this.onOverwrite?.(this.savedAtEnd)
    this.odds = Object.fromEntries(
      Object.entries(this.odds).filter(([place]) => Number(place) <= at),
    )
    this.history.record(this.world, details)
    this.save()
  }

  protected save(): void {
    this.onSave?.()
  }

  /** The log entries that are new since the last call. */
  protected takeNewLogEntries(): readonly LogEntry[] {
    const { log, entriesRead } = this
    this.entriesRead = log.length
    return log.slice(entriesRead)
  }
}
