import {
  FightSession,
  type StartOptions,
  startedWorld,
} from '@encounter-lab/lab/api/fight-session.ts'
import { FIFTH } from '@encounter-lab/lab/engine.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { finalOutcomeOf, outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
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
import { smart } from '@encounter-lab/tactics/smart.ts'
import type { World } from 'ecs-schedule'
import type { Checkpoint, ReactionPolicy, SavedFight } from '../../storage/saved-fight.ts'
import { Game } from '../game/game.ts'
import { History } from '../game/history.ts'
import { animationsOf, type LogAnimation } from '../playback/animations.ts'
import type { Notice } from '../shell/notices.ts'
import { notices } from '../shell/notices.ts'
import { advise } from '../workers/adviser.ts'
import { Controls } from './controls.ts'
import { automaticAnswer, policyKey } from './reactions.ts'
import { hasChangedSides } from './tokens.ts'

/** How long the fight may run before the page gets to paint. */
const SLICE_MILLISECONDS = 10

/** With more creatures than this, animations play faster. */
const CROWDED_FIGHT_SIZE = 12

/**
 * A fifth-edition fight in the page. Each step waits for the last one's animations, so the user can
 * interrupt.
 */
export class FifthGame extends Game {
  controls!: Controls
  /** No animations play until the user next has to decide. */
  private isSkipping = false
  /** `smart` answers for the user. It is no hand-over, which would outlast a restart. */
  private isFinishing = false
  private isAttached = false
  private handOverNotice: Notice | undefined
  private session = new FightSession(this.world)
  private timer: ReturnType<typeof setTimeout> | undefined
  /** The state in which a worker is deciding for `expert`. */
  private thinkingIn: string | undefined

  /** Takes the options of the API's `startFight`. */
  static begin(setup: Setup, options: StartOptions): FifthGame {
    return FifthGame.beginIn(startedWorld(setup, options), options.run)
  }

  private static beginIn(world: World, run = 0): FifthGame {
    const game = new FifthGame(fightOf(world).rulebook.name, new History(FIFTH), world)
    game.runNumber = run
    game.takeNewLogEntries()
    game.record({ isChoice: false })
    game.publish()
    return game
  }

  /** That run, paused on its first turn. It has its whole timeline, unless `expert` would take seconds over that. */
  static replay(setup: Setup, seed: number, run: number): FifthGame {
    const game = FifthGame.begin(setup, { seed, run, control: 'none' })
    const isSlow = setup.entrants.some(({ tactic }) => tactic === 'expert')
    while (game.fight.isOngoing && !(isSlow && game.history.timelineStops.length > 0)) {
      const turn = game.step(() => runStep(game.world))
      if (turn || !game.fight.isOngoing) game.record({ turn, isChoice: false })
    }
    game.goTo(game.history.timelineStops[0] ?? 0)
    game.isPaused ||= game.fight.isOngoing
    return game
  }

  static open(saved: SavedFight): FifthGame {
    const history = new History(FIFTH, saved)
    const game = new FifthGame(saved.name, history, history.goTo(saved.at))
    game.loadSettings(saved)
    game.onWorldReplaced()
    game.isPaused &&= saved.isPaused ?? saved.at < saved.checkpoints.length - 1
    return game
  }

  /** The same encounter with the same controllers, on this seed or else on the same dice. */
  restarted(seed?: number): FifthGame {
    const { rulebook } = this.fight
    const dice =
      seed === undefined
        ? { seed: this.world.read(Rng, 'seed'), run: this.runNumber }
        : { seed, run: 0 }
    const world = startedWorld(rulebook, dice)
    const entrants = this.fight.creatures.slice(0, rulebook.entrants.length)
    const loyal = entrants.filter((one) => !hasChangedSides(one))
    for (const creature of entrants) {
      // One that has changed sides goes back to whoever runs its old side.
      const like = hasChangedSides(creature)
        ? loyal.find(({ team }) => team !== creature.team)
        : creature
      handOver(world, creature.index, like?.tactic ?? PERSON)
    }
    return FifthGame.beginIn(world, dice.run)
  }

  /** Shows a notice if that changes who controls a creature. */
  override goTo(at: number): void {
    const before = this.tactics
    super.goTo(at)
    const { fight } = this
    const handedOver = fight.creatures.filter(
      ({ index, tactic }) => (before[index] ?? tactic) !== tactic,
    )
    const parts = [...new Set(handedOver.map(({ tactic }) => tactic))].map((tactic) => {
      const names = handedOver.filter((one) => one.tactic === tactic).map(({ name }) => name)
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

  isUserControlled(creature: Combatant): boolean {
    return creature.tactic === PERSON
  }

  attach(): () => void {
    this.isAttached = true
    this.playback.onEnd = () => this.scheduleNextStep()
    this.scheduleNextStep()
    return () => {
      this.isAttached = false
      this.scheduleNextStep()
    }
  }

  decide(decision: Decision): void {
    if (!this.question || whyIllegal(this.question, decision)) return
    this.beginUserChange()
    this.isPaused = false
    this.run(() => this.session.answer(decision))
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused
    this.isSkipping = false
    this.scheduleNextStep()
    this.save()
    this.changed()
  }

  skip(): void {
    this.setPaused(false)
    this.isSkipping = true
    this.playback.skip()
  }

  /** The foes are beaten, and turns go on for the sake of the dying. */
  get isInAftermath(): boolean {
    const { fight } = this
    return fight.isOngoing && outcomeOf(fight) === 'victory' && !finalOutcomeOf(fight)
  }

  finishAftermath(): void {
    if (!this.isInAftermath) return
    this.isFinishing = true
    if (this.question) this.decide(smart(this.question))
    this.skip()
  }

  setReactionPolicy(creature: Combatant, reaction: string, policy: ReactionPolicy): void {
    this.reactionPolicies = { ...this.reactionPolicies, [policyKey(creature, reaction)]: policy }
    this.save()
    this.changed()
  }

  /** To a tactic, or to `PERSON`. */
  handOver(creatures: readonly Combatant[], tactic: string): void {
    if (notices.current === this.handOverNotice) notices.show(undefined)
    const indexes = creatures.map(({ index }) => index)
    this.changeOutsideRules(() => handOverByHand(this.world, indexes, tactic))
  }

  get canCorrect(): boolean {
    return this.fight.isOngoing && (this.question?.kind ?? 'turn') === 'turn'
  }

  correct({ index }: Combatant, correction: Correction): void {
    if (this.canCorrect) this.changeOutsideRules(() => correct(this.world, index, correction))
  }

  protected onWorldReplaced(): void {
    this.session = new FightSession(this.world)
    this.isSkipping = false
    this.isFinishing = false
    // Under newer rules, the question that was saved may not come up again.
    if (this.asked) stepFight(this.world)
    this.enter()
    this.takeNewLogEntries()
    this.isPaused = !this.question
    this.publish()
  }

  private get asked(): Asked | null {
    return this.world.read(Pending, 'asked')
  }

  private beginUserChange(): void {
    this.hasUserActed = true
    this.session.leave()
  }

  /** For a correction or a change of controller. Any pending question is then asked again. */
  private changeOutsideRules(change: () => unknown): void {
    this.beginUserChange()
    this.run(() => {
      change()
      if (this.asked) stepFight(this.world)
    })
  }

  private enter(): void {
    if (this.session.enter()) this.isSkipping = false
  }

  private answerAutomatically(): void {
    // A foe may get up again.
    this.isFinishing &&= outcomeOf(this.fight) === 'victory'
    while (this.asked && (this.isFinishing || this.asked.kind === 'reaction')) {
      const question = this.session.enter() as Question
      const automatic = this.isFinishing
        ? smart(question)
        : automaticAnswer(this.reactionPolicies, question)
      this.session.leave()
      if (!automatic || this.session.answer(automatic)) return
    }
  }

  /** Returns the turn that the step began, if any. The user's turn runs on to its first question. */
  private step(begin: () => unknown): Checkpoint['turn'] {
    const { fight } = this
    const { serial } = fight.turn
    begin()
    this.answerAutomatically()
    if (this.asked || !fight.isOngoing) return undefined
    const { active, round, turn } = fight
    const isNew = turn.serial !== serial && active.presence === 'present'
    if (turn.stage === 'acting' && this.isUserControlled(active) && !this.isFinishing)
      stepFight(this.world)
    return isNew ? { round, name: active.name } : undefined
  }

  /** Runs steps until there is something to animate or to ask. With `userChange`, it runs only that. */
  private run(userChange?: () => unknown): void {
    const { fight, playback } = this
    const deadline = performance.now() + SLICE_MILLISECONDS
    const isUserControlled = (id: number): boolean =>
      fight.creatures.some((one) => one.entity.id() === id && this.isUserControlled(one))
    let animations: LogAnimation[] = []
    for (let next = userChange; ; next = undefined) {
      const turn = this.step(next ?? (() => stepFight(this.world)))
      if (next || turn || this.asked || !fight.isOngoing)
        this.record({ turn, isChoice: !!this.asked })
      const isShown = !this.isSkipping && !playback.isInstant
      this.enter()
      const entries = this.takeNewLogEntries()
      if (isShown) animations = animationsOf(entries, isUserControlled)
      if (
        userChange ||
        animations.length > 0 ||
        !this.isRunning ||
        this.isExpertNext ||
        performance.now() > deadline
      )
        break
    }
    playback.speedFactor = Math.max(
      1,
      fight.creatures.filter(({ isHere }) => isHere).length / CROWDED_FIGHT_SIZE,
    )
    playback.play(animations)
    this.publish()
  }

  private get isRunning(): boolean {
    return this.isAttached && !this.isPaused && !this.question && this.fight.isOngoing
  }

  get isExpertNext(): boolean {
    const { fight } = this
    return fight.isOngoing && fight.turn.stage === 'acting' && fight.active.tactic === 'expert'
  }

  /** Runs the next step on a worker's decision, unless the fight has changed meanwhile. */
  private async runExpert(): Promise<void> {
    const stateNow = (): string => JSON.stringify(FIFTH.stateOf(this.world))
    const state = stateNow()
    if (state === this.thinkingIn) return
    this.thinkingIn = state
    // Without a decision, the step makes its own.
    const decision = await advise(this.history, state).catch(reportError)
    if (state !== this.thinkingIn) return
    this.thinkingIn = undefined
    if (!this.isRunning || state !== stateNow()) return
    if (decision) this.world.set(Pending, { answers: [decision] })
    this.run()
  }

  private publish(): void {
    this.controls = new Controls(this, this.controls)
    this.scheduleNextStep()
    this.changed()
  }

  private scheduleNextStep(): void {
    clearTimeout(this.timer)
    if (this.isRunning && this.playback.animations.length === 0)
      this.timer = setTimeout(() => (this.isExpertNext ? this.runExpert() : this.run()))
  }
}
