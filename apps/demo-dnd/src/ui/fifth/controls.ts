import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { sameCell } from '@encounter-lab/tabletop/board.ts'
import { Store } from '../../storage/store.ts'
import type { Aim, Pointing, Square, TipLine } from '../game/view.ts'
import { squareOf } from '../game/view.ts'
import type { FifthGame } from './fifth-game.ts'
import { entriesOf, type MenuEntry } from './menu.ts'
import { movesOf, planMove } from './move-plan.ts'
import { creatureOn, effectsOf } from './pieces.ts'
import { type Plan, type Pointer, pointerOn, type Selection } from './plan.ts'
import {
  badgeOn,
  plainAttackOn,
  planUse,
  takesCreature,
  takesPoint,
  targetsOf,
} from './power-plan.ts'
import { suggestionFor } from './suggestion.ts'

/** The squares and creatures that the user can choose with the present selection. */
interface Highlights {
  readonly moves: readonly Square[]
  /** By entity id, each with its odds. */
  readonly targets: ReadonlyMap<number, Square['badge']>
}

/** What the user has selected and points at while answering one question. The world holds none of it. */
export class Controls extends Store {
  /** Not a reaction, which has a prompt of its own. */
  readonly question: Question | undefined
  readonly entries: readonly MenuEntry[]
  selection: Selection = {}
  highlights!: Highlights
  plan: Plan = {}
  isSuggesting = false
  private readonly game: FifthGame
  private at: Pointer | undefined
  /** How the pointer came to be at that place, unless the keys or a default put it there. */
  private how: Pointing['how'] | undefined

  constructor(game: FifthGame, before: Controls | undefined) {
    super()
    const { question } = game
    this.game = game
    this.question = question?.kind === 'reaction' ? undefined : question
    this.entries = this.question ? entriesOf(this.question) : []
    const isSameActor = !!question && before?.question?.actor === question.actor
    const hasClosedIn =
      isSameActor &&
      before.plan.choice?.kind === 'move' &&
      before.plan.power &&
      question.kind === 'turn'
    const isForced = question?.kind === 'target' || question?.kind === 'followUp'
    if (hasClosedIn) this.select({ ...before.selection, power: before.plan.power }, before.at)
    else
      this.select(
        { power: isForced ? this.entries[0]?.first : undefined },
        isSameActor && isForced && question.powers[0]?.target?.repeats ? before.at : undefined,
      )
    // A mouse that rests on the board goes on previewing for the same creature.
    if (isSameActor && before.how === 'hover') this.aim(before.at, 'hover')
  }

  get shown(): Aim {
    const { plan, how } = this
    const tip = plan.tip && { ...plan.tip, lines: [...plan.tip.lines, ...this.furtherLines()] }
    return { ...plan, tip, isPointed: !!how, awaitsSecondClick: !!how && how !== 'hover' }
  }

  /** Who has been chosen so far, or else what the power does, until the user begins to aim it. */
  private furtherLines(): TipLine[] {
    const { power } = this.selection
    const chosen = this.question?.chosen?.map(({ name }) => name) ?? []
    if (chosen.length > 0) return [{ text: `So far: ${listText(chosen)}` }]
    const text = power && !this.how && !this.isSuggesting && describePower(power)
    return text && !this.plan.tip?.lines.some((line) => line.text === text) ? [{ text }] : []
  }

  /** Starts on `at`, or else on the likeliest target. */
  select(selection: Selection, at?: Pointer): void {
    const { power } = selection
    const marks = power && !selection.isReadied ? this.marksFor(power) : []
    const isKept =
      at &&
      (!power || takesPoint(power) || this.marksFor(power).some((mark) => mark === this.under(at)))
    this.selection = selection
    this.highlights = this.findHighlights()
    this.aim(isKept ? at : marks.map(pointerOn).find((mark) => this.planAt(mark).choice))
  }

  /** Changes a part of the selection, and goes on pointing at the same place. */
  adjust(change: Selection): void {
    this.select({ ...this.selection, ...change }, this.at)
  }

  /** Choosing what needs no target a second time uses it. */
  choose({ powers, first }: MenuEntry): void {
    const { power } = this.selection
    if (!power || !powers.includes(power)) this.select({ power: first })
    else if (this.plan.choice && !takesCreature(power) && !takesPoint(power)) this.confirm()
    else this.cancel()
  }

  /** A spell that is asking for its next target has been cast, and stays chosen. */
  cancel(): void {
    if (this.question?.kind !== 'target') this.select({})
  }

  confirm(): void {
    if (this.plan.choice) this.game.decide(this.plan.choice)
  }

  suggest(): void {
    const { question } = this.game
    if (!question) return
    this.plan = suggestionFor(question)
    this.isSuggesting = true
    this.how = undefined
    this.changed()
  }

  /**
   * A click or a tap confirms the plan that the pointer has put on show, and else only previews.
   * Returns the creature whose card is wanted, where pointing at it means nothing else.
   */
  point({ x, y, how }: Pointing): Combatant | undefined {
    const at = { x, y }
    const { power, isReadied } = this.selection
    const isShown = !!this.how && this.isAimedAt(at)
    if (how === 'hover') {
      const hasMoved = !isShown || (power && takesPoint(power))
      if (this.question && !this.isSuggesting && hasMoved) this.aim(at, how)
      return undefined
    }
    // What needs no place is used by its button, so the board then only leads back to moving.
    if (power && (isReadied || (!takesCreature(power) && !takesPoint(power)))) {
      this.select({}, at)
      return undefined
    }
    const isConfirming = isShown && (how === 'click' || this.how === 'tap')
    if (!isConfirming) this.aim(at, how)
    else if (this.plan.choice) {
      this.confirm()
      return undefined
    }
    const wantsCard = !this.plan.choice && !power && (isConfirming || how === 'click')
    return wantsCard ? this.under(at) : undefined
  }

  moveCursor(by: Cell): void {
    const { width, height } = this.game.fight.definitions.map
    const { x, y } = this.plan.cursor ?? this.question?.actor ?? { x: 0, y: 0 }
    const within = (place: number, most: number): number =>
      Math.max(0, Math.min(most - 1, place)) + 0.5
    this.aim({
      x: within(x + by.x * this.strideOver(by.x), width),
      y: within(y + by.y * this.strideOver(by.y), height),
    })
  }

  cycleTarget(direction: 1 | -1): void {
    const { power } = this.selection
    const marks = power ? this.marksFor(power) : []
    const place = marks.findIndex((mark) => this.at && mark === this.under(this.at))
    const next = marks.at((Math.max(place, direction > 0 ? -1 : 0) + direction) % marks.length)
    if (next) this.aim(pointerOn(next))
  }

  /** The cursor rests on a target's top-left square, so it has to clear all of a large one. */
  private strideOver(direction: number): number {
    const isOnTarget = direction > 0 && this.plan.power && takesCreature(this.plan.power) && this.at
    return (isOnTarget && this.under(isOnTarget)?.span) || 1
  }

  /** Any square of a target stands for all of it. */
  private isAimedAt(at: Pointer): boolean {
    if (!this.at) return false
    const target = this.plan.power && takesCreature(this.plan.power) && this.under(this.at)
    return sameCell(squareOf(this.at), squareOf(at)) || (!!target && target === this.under(at))
  }

  private under(at: Pointer): Combatant | undefined {
    return at.creature ?? creatureOn(this.game.fight, squareOf(at))
  }

  private get height(): number {
    return this.selection.height ?? this.question?.actor.z ?? 0
  }

  private marksFor(power: Power): Combatant[] {
    if (!this.question) return []
    if (!takesPoint(power)) return targetsOf(this.question, power)
    const { actor } = this.question
    const marks = actor.fight.creatures.filter(
      (one) => one.isHere && one.hp > 0 && actor.opposes(one) !== (power.target?.side === 'allies'),
    )
    return marks.sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
  }

  private findHighlights(): Highlights {
    const { question } = this
    const { power, isReadied } = this.selection
    if (!question || !power)
      return { moves: question ? movesOf(question, this.height) : [], targets: new Map() }
    const targets = isReadied ? [] : targetsOf(question, power)
    return {
      moves: [],
      targets: new Map(
        targets.map((one) => [one.entity.id(), badgeOn(question.actor, power, one)]),
      ),
    }
  }

  private planAt(at: Pointer | undefined): Plan {
    const { question, selection } = this
    if (question && selection.power) return planUse(question, selection.power, selection, at)
    if (!at) return {}
    const cursor = squareOf(at)
    const creature = this.under(at)
    const isFoe = creature?.isHere && question?.kind === 'turn' && question.actor.opposes(creature)
    const attack = isFoe && plainAttackOn(question, creature)
    if (attack) return planUse(question, attack, selection, at)
    const move = question && planMove(question, { ...cursor, z: this.height })
    if (!creature?.isHere || move?.choice) return move ?? { cursor }
    const note = `${creature.hp}/${creature.max} HP · AC ${creature.status.armorClass}`
    return {
      cursor,
      tip: { title: creature.name, note, lines: effectsOf(creature).map((text) => ({ text })) },
    }
  }

  private aim(at: Pointer | undefined, how?: Pointing['how']): void {
    this.at = at
    this.how = how
    this.isSuggesting = false
    this.plan = this.planAt(at)
    this.changed()
  }
}
