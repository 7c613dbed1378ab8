import {
  FightSession,
  type StartOptions,
  startedWorld,
} from '@encounter-lab/lab/api/fight-session.ts'
import { FIFTH } from '@encounter-lab/lab/engine.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Correction, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import {
  correct,
  handOver,
  handOverByHand,
  runStep,
  stepFight,
} from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { type Fight, fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Asked } from '@encounter-lab/rules-5e/state/pending.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import type { World } from 'ecs-schedule'
import type { Checkpoint, Habit, SavedFight } from '../../storage/saved-fight.ts'
import { Game } from '../game/game.ts'
import { History } from '../game/history.ts'
import { type Beat, beatsOf } from '../playback/beats.ts'
import type { Notice } from '../shell/notices.ts'
import { notices } from '../shell/notices.ts'
import { Controls } from './controls.ts'
import { habitKey, habitualAnswer } from './reactions.ts'

/** How long the fight may run on before the page gets to paint. */
const SLICE_MILLISECONDS = 10

/** With more creatures than this, the replay quickens. */
const CROWD = 12

/** Runs a step at a time, as the replay of the last one ends, so the user can step in anywhere. */
export class FifthGame extends Game {
  controls!: Controls
  /** Replays nothing until the user has to decide. */
  private isSkipping = false
  private isAttached = false
  private handOverNotice: Notice | undefined
  private session = new FightSession(this.world)
  private timer: ReturnType<typeof setTimeout> | undefined

  /** Takes the options of the API's `startFight`. */
  static begin(setup: Setup, options: StartOptions): FifthGame {
    return FifthGame.beginIn(startedWorld(setup, options), options.run)
  }

  private static beginIn(world: World, run = 0): FifthGame {
    const game = new FifthGame(fightOf(world).rulebook.name, new History(FIFTH), world)
    game.runNumber = run
    game.readLog()
    game.record({ isChoice: false })
    game.present()
    return game
  }

  /** That run with its whole timeline, paused on its first turn. */
  static replay(setup: Setup, seed: number, run: number): FifthGame {
    const game = FifthGame.begin(setup, { seed, run, control: 'none' })
    while (game.fight.isOngoing) {
      const turn = game.step(() => runStep(game.world))
      if (turn || !game.fight.isOngoing) game.record({ turn, isChoice: false })
    }
    game.goTo(game.history.stops[0] ?? 0)
    return game
  }

  static open(saved: SavedFight): FifthGame {
    const history = new History(FIFTH, saved)
    const game = new FifthGame(saved.name, history, history.goTo(saved.at))
    game.resume(saved)
    game.arrive()
    game.isPaused &&= saved.isPaused ?? saved.at < saved.moments.length - 1
    return game
  }

  /** The same encounter, with each creature in the same hands, on this seed or else on the same dice. */
  again(seed?: number): FifthGame {
    const { rulebook } = this.fight
    const dice =
      seed === undefined
        ? { seed: this.world.read(Rng, 'seed'), run: this.runNumber }
        : { seed, run: 0 }
    const world = startedWorld(rulebook, dice)
    const tactics = this.tactics.slice(0, rulebook.entrants.length)
    for (const [index, tactic] of tactics.entries()) handOver(world, index, tactic)
    return FifthGame.beginIn(world, dice.run)
  }

  /** Says so if that crosses a hand-over. */
  override goTo(at: number): void {
    const before = this.tactics
    super.goTo(at)
    const { fight } = this
    const handed = fight.creatures.filter(
      ({ index, tactic }) => (before[index] ?? tactic) !== tactic,
    )
    const parts = [...new Set(handed.map(({ tactic }) => tactic))].map((tactic) => {
      const names = handed.filter((one) => one.tactic === tactic).map(({ name }) => name)
      const who = names.length > 2 ? `${names.length} creatures` : listText(names)
      return `${who} ${names.length > 1 ? 'are' : 'is'} run by ${tactic === PERSON ? 'you' : tactic}`
    })
    if (parts.length === 0) return
    this.handOverNotice = { text: `That changed who is in charge: ${listText(parts)}.` }
    notices.show(this.handOverNotice)
  }

  private get tactics(): string[] {
    return this.fight.creatures.map((creature) => creature.tactic)
  }

  /** What the user has to decide now. */
  get question(): Question | undefined {
    return this.session.question
  }

  get fight(): Fight {
    return fightOf(this.world)
  }

  isOwn(creature: Combatant): boolean {
    return creature.tactic === PERSON
  }

  attach(): () => void {
    this.isAttached = true
    this.playback.onEnd = () => this.schedule()
    this.schedule()
    return () => {
      this.isAttached = false
      this.schedule()
    }
  }

  decide(decision: Decision): void {
    if (!this.question || whyIllegal(this.question, decision)) return
    this.takeHand()
    this.isPaused = false
    this.run(() => this.session.answer(decision))
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused
    this.isSkipping = false
    this.schedule()
    this.save()
    this.changed()
  }

  skip(): void {
    this.setPaused(false)
    this.isSkipping = true
    this.playback.skip()
  }

  setHabit(creature: Combatant, reaction: string, habit: Habit): void {
    this.habits = { ...this.habits, [habitKey(creature, reaction)]: habit }
    this.save()
    this.changed()
  }

  /** To a tactic, or to `PERSON`. */
  handOver(creatures: readonly Combatant[], tactic: string): void {
    if (notices.current === this.handOverNotice) notices.show(undefined)
    const places = creatures.map(({ index }) => index)
    this.amend(() => handOverByHand(this.world, places, tactic))
  }

  get canCorrect(): boolean {
    return this.fight.isOngoing && (this.question?.kind ?? 'turn') === 'turn'
  }

  correct({ index }: Combatant, correction: Correction): void {
    if (this.canCorrect) this.amend(() => correct(this.world, index, correction))
  }

  protected arrive(): void {
    this.session = new FightSession(this.world)
    this.isSkipping = false
    // Under newer rules, the question that was saved may not come up again.
    if (this.asked) stepFight(this.world)
    this.enter()
    this.readLog()
    this.isPaused = !this.question
    this.present()
  }

  private get asked(): Asked | null {
    return this.world.read(Pending, 'asked')
  }

  private takeHand(): void {
    this.isTouched = true
    this.session.leave()
  }

  /** A change from outside the rules, after which whatever was being asked is asked anew. */
  private amend(change: () => unknown): void {
    this.takeHand()
    this.run(() => {
      change()
      if (this.asked) stepFight(this.world)
    })
  }

  private enter(): void {
    if (this.session.enter()) this.isSkipping = false
  }

  private followHabits(): void {
    while (this.asked?.kind === 'reaction') {
      const habitual = habitualAnswer(this.habits, this.session.enter() as Question)
      this.session.leave()
      if (!habitual || this.session.answer(habitual)) return
    }
  }

  /** Returns the turn that it has begun, if any. A person's turn goes on to its question. */
  private step(begin: () => unknown): Checkpoint['turn'] {
    const { fight } = this
    const { serial } = fight.turn
    begin()
    this.followHabits()
    if (this.asked || !fight.isOngoing) return undefined
    const { active, round, turn } = fight
    const isNew = turn.serial !== serial && active.presence === 'present'
    if (turn.stage === 'acting' && this.isOwn(active)) stepFight(this.world)
    return isNew ? { round, name: active.name } : undefined
  }

  /** Takes steps until there is something to replay or to ask. `deed` is the user's, and the first. */
  private run(deed?: () => unknown): void {
    const { fight, playback } = this
    const deadline = performance.now() + SLICE_MILLISECONDS
    const isOwn = (id: number): boolean =>
      fight.creatures.some((one) => one.entity.id() === id && this.isOwn(one))
    let beats: Beat[] = []
    for (let next = deed; ; next = undefined) {
      const turn = this.step(next ?? (() => stepFight(this.world)))
      if (next || turn || this.asked || !fight.isOngoing)
        this.record({ turn, isChoice: !!this.asked })
      const isShown = !this.isSkipping && !playback.isInstant
      this.enter()
      const entries = this.readLog()
      if (isShown) beats = beatsOf(entries, isOwn)
      if (deed || beats.length > 0 || !this.isRunning || performance.now() > deadline) break
    }
    playback.haste = Math.max(1, fight.creatures.filter(({ isHere }) => isHere).length / CROWD)
    playback.play(beats)
    this.present()
  }

  private get isRunning(): boolean {
    return this.isAttached && !this.isPaused && !this.question && this.fight.isOngoing
  }

  private present(): void {
    this.controls = new Controls(this, this.controls)
    this.schedule()
    this.changed()
  }

  private schedule(): void {
    clearTimeout(this.timer)
    if (this.isRunning && this.playback.beats.length === 0)
      this.timer = setTimeout(() => this.run())
  }
}
