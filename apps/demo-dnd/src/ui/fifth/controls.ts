import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { cellText, listText } from '@encounter-lab/lab/text/words.ts'
import { boxAt, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { lightAt } from '@encounter-lab/rules-5e/queries/light.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { sameCell } from '@encounter-lab/tabletop/board.ts'
import { Store } from '../../storage/store.ts'
import type { BoardPreview, PointerInput, Square, TooltipLine } from '../game/view.ts'
import { squareOf } from '../game/view.ts'
import { type ChoicePreview, type PointedPlace, placeOf, type Selection } from './choice-preview.ts'
import { droppedItemsOf } from './dropped.ts'
import type { FifthGame } from './fifth-game.ts'
import { movesOf, previewMove } from './move-preview.ts'
import { type PowerGroup, powerGroupsOf } from './power-groups.ts'
import {
  defaultAttackOn,
  oddsBadgeFor,
  previewPower,
  targetsCreature,
  targetsOf,
  targetsPoint,
} from './power-preview.ts'
import { squareText } from './square-text.ts'
import { suggest } from './suggestion.ts'
import { creatureOn, effectsOf } from './tokens.ts'

/** The squares and creatures that the user can choose with the present selection. */
interface Highlights {
  readonly moves: readonly Square[]
  /** By entity id, each with its odds. */
  readonly targets: ReadonlyMap<number, Square['badge']>
}

/** What the user has selected and points at while answering one question. It is not in the world. */
export class Controls extends Store {
  /** Undefined for a reaction, which `ReactionPrompt` handles. */
  readonly question: Question | undefined
  readonly powerGroups: readonly PowerGroup[]
  selection: Selection = {}
  highlights!: Highlights
  preview: ChoicePreview = {}
  /** Stands for the suggestion that is shown, so that a late answer to an earlier one is dropped. */
  private suggestion: object | undefined
  private readonly game: FifthGame
  private pointed: PointedPlace | undefined
  /** The gesture that set `pointed`. Undefined if the keys or a default set it. */
  private gesture: PointerInput['gesture'] | undefined

  constructor(game: FifthGame, before: Controls | undefined) {
    super()
    const { question } = game
    this.game = game
    this.question = question?.kind === 'reaction' ? undefined : question
    this.powerGroups = this.question ? powerGroupsOf(this.question) : []
    const isSameActor = !!question && before?.question?.actor === question.actor
    const hasMovedIntoRange =
      isSameActor &&
      before.preview.choice?.kind === 'move' &&
      before.preview.power &&
      question.powers.includes(before.preview.power) &&
      question.kind === 'turn'
    const isPowerFixed = question?.kind === 'target' || question?.kind === 'followUp'
    if (hasMovedIntoRange)
      this.select({ ...before.selection, power: before.preview.power }, before.pointed)
    else
      this.select(
        { power: isPowerFixed ? this.powerGroups[0]?.defaultPower : undefined },
        isSameActor && isPowerFixed && question.powers[0]?.target?.repeats
          ? before.pointed
          : undefined,
      )
    // Keep the preview under a resting mouse while the same creature is deciding.
    if (isSameActor && before.gesture === 'hover') this.pointAt(before.pointed, 'hover')
  }

  get boardPreview(): BoardPreview {
    const { preview, gesture } = this
    const tooltip = preview.tooltip && {
      ...preview.tooltip,
      lines: [...preview.tooltip.lines, ...this.extraTooltipLines(), ...this.squareLines()],
    }
    return {
      ...preview,
      tooltip,
      isPointed: !!gesture,
      awaitsSecondClick: !!gesture && gesture !== 'hover',
    }
  }

  /** The light and the ground under the cursor, and what lies there, unless a power is being aimed. */
  private squareLines(): TooltipLine[] {
    const { cursor, power } = this.preview
    if (!cursor || power) return []
    const { fight } = this.game
    const light = lightAt(fight, boxAt(cursor.x, cursor.y, 0, 1))
    const items = droppedItemsOf(fight).filter((item) => sameCell(item, cursor))
    const parts = [
      squareText(fight.definitions.map, cursor, light),
      ...items.map(({ name }) => `${name} lies here`),
    ]
    return [{ text: parts.join(' · '), tone: 'muted' }]
  }

  /** Who has been chosen so far, or else what the power does, until the user begins to aim it. */
  private extraTooltipLines(): TooltipLine[] {
    const { power } = this.selection
    const chosen = this.question?.chosen?.map(({ name }) => name) ?? []
    const refused = this.question?.refused?.map(({ name }) => name)
    if (refused) return [{ text: `It was turned away from ${listText(refused)}`, tone: 'warning' }]
    if (chosen.length > 0) return [{ text: `So far: ${listText(chosen)}` }]
    const text = power && !this.gesture && !this.isSuggesting && describePower(power)
    return text && !this.preview.tooltip?.lines.some((line) => line.text === text) ? [{ text }] : []
  }

  /** Points at `pointed` if that still suits the selection, or else at the likeliest target. */
  select(selection: Selection, pointed?: PointedPlace): void {
    const { power } = selection
    const candidates = power && !selection.isReadied ? this.candidateTargetsFor(power) : []
    const keepsPlace =
      pointed &&
      (!power ||
        targetsPoint(power) ||
        this.candidateTargetsFor(power).some(
          (candidate) => candidate === this.creatureUnder(pointed),
        ))
    this.selection = selection
    this.highlights = this.findHighlights()
    this.pointAt(
      keepsPlace
        ? pointed
        : candidates.map(placeOf).find((candidate) => this.previewAt(candidate).choice),
    )
  }

  /** Changes a part of the selection, and goes on pointing at the same place. */
  adjust(change: Selection): void {
    this.select({ ...this.selection, ...change }, this.pointed)
  }

  /** Choosing what needs no target a second time uses it. */
  choose({ powers, defaultPower }: PowerGroup): void {
    const { power } = this.selection
    if (!power || !powers.includes(power)) this.select({ power: defaultPower })
    else if (this.preview.choice && !targetsCreature(power) && !targetsPoint(power)) this.confirm()
    else this.cancel()
  }

  /** A spell that asks for its next target is already cast, so it can't be cancelled. */
  cancel(): void {
    if (this.question?.kind !== 'target') this.select({})
  }

  confirm(): void {
    if (this.preview.choice) this.game.decide(this.preview.choice)
  }

  async suggest(): Promise<void> {
    const { question, history } = this.game
    if (!question || this.isSuggesting) return
    const suggestion = {}
    this.suggestion = suggestion
    this.gesture = undefined
    const show = (preview: ChoicePreview): void => {
      this.preview = preview
      this.changed()
    }
    await suggest(
      history,
      question,
      show,
      () => this.game.controls === this && this.suggestion === suggestion,
    )
  }

  get isSuggesting(): boolean {
    return !!this.suggestion
  }

  /**
   * A click or a tap confirms what the pointer already previews, and else only previews.
   * Returns the creature whose card should open, if pointing at it has no other meaning.
   */
  point({ x, y, gesture }: PointerInput): Combatant | undefined {
    const pointed = { x, y }
    const { power, isReadied } = this.selection
    const isShown = !!this.gesture && this.isAimedAt(pointed)
    if (gesture === 'hover') {
      const hasMoved = !isShown || (power && targetsPoint(power))
      if (this.question && !this.isSuggesting && hasMoved) this.pointAt(pointed, gesture)
      return undefined
    }
    // A power without a target is confirmed by its button, so a click on the board deselects it.
    if (power && (isReadied || (!targetsCreature(power) && !targetsPoint(power)))) {
      this.select({}, pointed)
      return undefined
    }
    const isConfirming = isShown && (gesture === 'click' || this.gesture === 'tap')
    if (!isConfirming) this.pointAt(pointed, gesture)
    else if (this.preview.choice) {
      this.confirm()
      return undefined
    }
    const wantsCard = !this.preview.choice && !power && (isConfirming || gesture === 'click')
    return wantsCard ? this.creatureUnder(pointed) : undefined
  }

  moveCursor(by: Cell): void {
    const { width, height } = this.game.fight.definitions.map
    const { x, y } = this.preview.cursor ?? this.question?.actor ?? { x: 0, y: 0 }
    const within = (place: number, most: number): number =>
      Math.max(0, Math.min(most - 1, place)) + 0.5
    this.pointAt({
      x: within(x + by.x * this.cursorStep(by.x), width),
      y: within(y + by.y * this.cursorStep(by.y), height),
    })
  }

  cycleTarget(direction: 1 | -1): void {
    const { power } = this.selection
    const candidates = power ? this.candidateTargetsFor(power) : []
    const place = candidates.findIndex(
      (candidate) => this.pointed && candidate === this.creatureUnder(this.pointed),
    )
    const next = candidates.at(
      (Math.max(place, direction > 0 ? -1 : 0) + direction) % candidates.length,
    )
    if (next) this.pointAt(placeOf(next))
  }

  /** The cursor rests on a target's top-left square, so it has to clear all of a large one. */
  private cursorStep(direction: number): number {
    const {
      preview: { power },
      pointed,
    } = this
    if (direction <= 0 || !power || !targetsCreature(power) || !pointed) return 1
    return this.creatureUnder(pointed)?.span ?? 1
  }

  /** Pointing at any square of a large target counts as pointing at the same place. */
  private isAimedAt(pointed: PointedPlace): boolean {
    if (!this.pointed) return false
    const target =
      this.preview.power && targetsCreature(this.preview.power) && this.creatureUnder(this.pointed)
    return (
      sameCell(squareOf(this.pointed), squareOf(pointed)) ||
      (!!target && target === this.creatureUnder(pointed))
    )
  }

  private creatureUnder(pointed: PointedPlace): Combatant | undefined {
    return pointed.creature ?? creatureOn(this.game.fight, squareOf(pointed))
  }

  /** No move ends down a pit, so a teleport from there aims at the ground above. */
  private get height(): number {
    return this.selection.height ?? Math.max(0, this.question?.actor.z ?? 0)
  }

  private candidateTargetsFor(power: Power): Combatant[] {
    if (!this.question) return []
    if (!targetsPoint(power)) return targetsOf(this.question, power)
    const { actor } = this.question
    const candidates = actor.fight.creatures.filter(
      (one) => one.isHere && one.hp > 0 && actor.opposes(one) !== (power.target?.side === 'allies'),
    )
    return candidates.sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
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
        targets.map((one) => [one.entity.id(), oddsBadgeFor(question.actor, power, one)]),
      ),
    }
  }

  private previewAt(pointed: PointedPlace | undefined): ChoicePreview {
    const { question, selection } = this
    if (question && selection.power)
      return previewPower(question, selection.power, selection, pointed)
    if (!pointed) return {}
    const cursor = squareOf(pointed)
    const creature = this.creatureUnder(pointed)
    const isFoe = creature?.isHere && question?.kind === 'turn' && question.actor.opposes(creature)
    const attack = isFoe && defaultAttackOn(question, creature)
    if (attack) return previewPower(question, attack, selection, pointed)
    const move = question && previewMove(question, { ...cursor, z: this.height })
    if (!creature?.isHere || move?.choice)
      return move ?? { cursor, tooltip: { title: cellText(cursor), lines: [] } }
    const note = `${creature.hp}/${creature.max} HP · AC ${creature.status.armorClass}`
    return {
      cursor,
      tooltip: { title: creature.name, note, lines: effectsOf(creature).map((text) => ({ text })) },
    }
  }

  private pointAt(pointed: PointedPlace | undefined, gesture?: PointerInput['gesture']): void {
    this.pointed = pointed
    this.gesture = gesture
    this.suggestion = undefined
    this.preview = this.previewAt(pointed)
    this.changed()
  }
}
