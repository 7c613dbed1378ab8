import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { chanceOf } from '@encounter-lab/lab/text/abilities/chances.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { Aim, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { gapBetween, gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { previewAmounts } from '@encounter-lab/rules-5e/queries/estimate.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { whyIllegalTargetAnywhere } from '@encounter-lab/rules-5e/queries/legal-targets.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { approach } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import type { Question, UseChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady, choiceToUse } from '@encounter-lab/rules-5e/queries/question.ts'
import { areaOf, groundUnder } from '@encounter-lab/rules-5e/queries/targets.ts'
import { hpOfSection, objectOf, sectionAt } from '@encounter-lab/rules-5e/queries/walls.ts'
import type { Bond } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Square, TooltipLine } from '../game/view.ts'
import { squareOf } from '../game/view.ts'
import type { ChoicePreview, PointedPlace, Selection } from './choice-preview.ts'
import { wallSizeOf } from './choice-preview.ts'
import { previewMove } from './move-preview.ts'
import { areaOutcomeLines, expectedOutcomeOn } from './outcomes.ts'
import { summaryOf } from './power-groups.ts'
import { creatureOn } from './tokens.ts'

/** An attack that needs a move first is the default only if it deals this many times the damage. */
const MIN_GAIN_FOR_MOVING = 1.2

const HELD_SPELL_WARNING: TooltipLine = {
  text: 'The spell is cast and paid for now, and held by concentration',
  tone: 'warning',
}

export function targetsCreature({ target }: Power): boolean {
  return target?.aim === 'creature' || target?.aim === 'corpse'
}

export function targetsPoint({ target }: Power): boolean {
  return target?.aim === 'area' && target.shape?.form !== 'emanation'
}

function choiceTargeting(power: Power, target: Combatant, spare?: boolean): UseChoice {
  return { ...choiceToUse(power, target.index), spare }
}

/** Those that it can be used on from here: the most hurt first if it helps, and else the nearest. */
export function targetsOf(question: Question, power: Power): Combatant[] {
  const { actor } = question
  const rankOf = (one: Combatant): number =>
    power.target?.side === 'allies'
      ? one.hp / one.max
      : gapBetween(actor, one) + (one.hp === 0 ? 1000 : 0)
  const valid = targetsCreature(power)
    ? actor.fight.creatures.filter((one) => !whyIllegal(question, choiceTargeting(power, one)))
    : []
  return valid.sort((one, other) => rankOf(one) - rankOf(other))
}

export function oddsBadgeFor(actor: Combatant, power: Power, target: Combatant): Square['badge'] {
  const chance = chanceOf(beginUse(actor, power, target), power)
  return chance && percent(chance.chance)
}

/**
 * Where to move so that the target is within the power's normal range, if this turn's movement
 * allows.
 */
function placeToUse({ actor, kind }: Question, power: Power, target: Combatant): Point | undefined {
  if (kind !== 'turn' || whyIllegalTargetAnywhere(actor, power, target)) return undefined
  const range =
    (power.attack?.reach ?? power.attack?.range ?? power.target?.range ?? 0) / FEET_PER_SQUARE
  const to = approach(actor, turnAllowance(actor), [target], range)
  return to && gapFrom(to.x, to.y, to.z, actor.span, target) <= range ? to : undefined
}

/**
 * The attack for a foe that is pointed at with nothing selected: the most damaging that uses no
 * resource.
 */
export function defaultAttackOn(question: Question, target: Combatant): Power | undefined {
  const { actor, powers } = question
  const scoreOf = (power: Power): number => {
    const isInRange = !whyIllegal(question, choiceTargeting(power, target))
    const { damage } = previewAmounts(beginUse(actor, power, target), power.steps, !isInRange)
    return (
      damage *
      (isInRange ? 1 : placeToUse(question, power, target) ? 1 / MIN_GAIN_FOR_MOVING : 0.01)
    )
  }
  const freeAttacks = powers.filter(
    (power) =>
      power.harms &&
      targetsCreature(power) &&
      power.poolCosts.every(({ perTurn }) => perTurn) &&
      !whyIllegalPower(question, power),
  )
  const scores = freeAttacks.map(scoreOf)
  return freeAttacks[scores.indexOf(Math.max(...scores))]
}

function previewOnCreature(
  question: Question,
  power: Power,
  { knocksOut }: Selection,
  target: Combatant,
): ChoicePreview {
  const { actor } = question
  const cursor = { x: target.x, y: target.y }
  const choice = choiceTargeting(power, target, knocksOut)
  const illegalReason = whyIllegal(question, choice)
  const to = illegalReason && placeToUse(question, power, target)
  if (to) {
    const { tooltip, ...move } = previewMove(question, to)
    const lines = [...(tooltip?.lines ?? [])]
    return {
      ...move,
      cursor,
      tooltip: {
        title: tooltip?.title ?? '',
        note: `to use ${power.name} on ${target.name}`,
        lines,
      },
    }
  }
  if (illegalReason)
    return {
      cursor,
      tooltip: { title: power.name, lines: [{ text: `${target.name}: ${illegalReason}` }] },
    }
  const { text, reasons } = expectedOutcomeOn(actor, power, target)
  const lines = reasons ? [{ text }, { text: reasons }] : [{ text }, { text: describePower(power) }]
  return {
    choice,
    cursor,
    line: [actor.entity.id(), target.entity.id()],
    tooltip: { title: power.name, note: `${target.hp}/${target.max} HP`, lines },
  }
}

/** An attack on the wall that stands on a square, if there is one to strike. */
function previewOnWall(question: Question, power: Power, cursor: Cell): ChoicePreview | undefined {
  const aim = { ...cursor, z: 0 }
  const choice = choiceToUse(power, undefined, aim)
  const section = !whyIllegal(question, choice) && sectionAt(question.actor, power, aim)
  if (!section) return undefined
  const { ac, hp } = objectOf(section.zone) as Bond
  const text = `A section of ${section.zone.kind.name} · AC ${ac}`
  return {
    choice,
    cursor,
    tooltip: { title: power.name, note: `${hpOfSection(section)}/${hp} HP`, lines: [{ text }] },
  }
}

/** A cube that has no range lies against its user, on the side of the pointer. */
function cubeBeside(actor: Combatant, side: number, corner: Cell): Point {
  const offsets = [
    corner.x + side / 2 - actor.x - actor.span / 2,
    corner.y + side / 2 - actor.y - actor.span / 2,
  ] as const
  const isHorizontal = Math.abs(offsets[0]) >= Math.abs(offsets[1])
  const along = (own: number, wanted: number, offset: number, isFacingAxis: boolean): number =>
    isFacingAxis
      ? own + (offset < 0 ? -side : actor.span)
      : Math.max(own - side, Math.min(own + actor.span, wanted))
  return {
    x: along(actor.x, corner.x, offsets[0], isHorizontal),
    y: along(actor.y, corner.y, offsets[1], !isHorizontal),
    z: actor.z,
  }
}

/** An area lies at the height of the creature under the pointer, or else on the ground, but never down a pit. */
function areaOriginAt(
  actor: Combatant,
  { shape, range, onGround }: Targeting,
  { x, y }: Cell,
  { facing, size }: Selection,
): Aim {
  if (shape?.form === 'wall')
    return { ...squareOf({ x, y }), z: 0, facing, size: wallSizeOf(shape, size) }
  if (shape?.form === 'ring')
    return { x: Math.round(x), y: Math.round(y), z: 0, size: wallSizeOf(shape, size) }
  const under = creatureOn(actor.fight, squareOf({ x, y }))
  const z = under?.z ?? 0
  if (shape?.form === 'cone' || shape?.form === 'line')
    return { x, y, z: z + Math.min(actor.span, under?.span ?? 1) / 2 }
  const side = shape?.form === 'cube' ? shape.size / FEET_PER_SQUARE : 0
  const corner = { x: Math.round(x - side / 2), y: Math.round(y - side / 2) }
  return side > 0 && range === undefined
    ? cubeBeside(actor, side, corner)
    : { ...corner, z: onGround ? 0 : Math.max(0, z) }
}

export function previewArea(
  question: Question,
  power: Power,
  aim: Point | undefined,
): ChoicePreview {
  const { actor } = question
  const choice: UseChoice = choiceToUse(power, undefined, aim)
  const illegalReason = whyIllegal(question, choice)
  if (illegalReason) return { tooltip: { title: power.name, lines: [{ text: illegalReason }] } }
  const area = power.target?.shape && areaOf(actor, power.target, aim)
  return {
    choice,
    area: area && groundUnder(actor, area),
    tooltip: {
      title: power.name,
      note: summaryOf(power),
      lines: areaOutcomeLines(actor, power, area),
    },
  }
}

function whyNoTarget(question: Question, power: Power): string {
  const { actor } = question
  const [nearest] = actor.fight.creatures
    .filter((one) => one.isHere && actor.opposes(one) !== (power.target?.side === 'allies'))
    .sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
  const reason = nearest && whyIllegal(question, choiceTargeting(power, nearest))
  return `It has no target from here.${reason ? ` ${nearest.name}: ${reason}` : ''}`
}

function previewSelection(
  question: Question,
  power: Power,
  selection: Selection,
  at: PointedPlace | undefined,
): ChoicePreview {
  const { actor } = question
  const describedWith = (...lines: TooltipLine[]): ChoicePreview => ({
    tooltip: { title: power.name, lines: [...lines, { text: describePower(power) }] },
  })
  const unusableReason = whyIllegalPower(question, power)
  if (unusableReason) return describedWith({ text: unusableReason, tone: 'warning' })
  if (selection.isReadied)
    return {
      ...describedWith(
        { text: 'As a reaction, when a foe comes in range.' },
        ...(power.spell ? [HELD_SPELL_WARNING] : []),
      ),
      choice: choiceToReady(power),
    }
  const cursor = at && squareOf(at)
  if (targetsCreature(power)) {
    const target =
      at?.creature ?? (cursor && creatureOn(actor.fight, cursor, targetsOf(question, power)))
    if (target) return previewOnCreature(question, power, selection, target)
    const blow = cursor && previewOnWall(question, power, cursor)
    if (blow) return blow
    return {
      ...describedWith(
        targetsOf(question, power).length > 0
          ? { text: 'Choose a target.' }
          : { text: whyNoTarget(question, power), tone: 'warning' },
      ),
      cursor,
    }
  }
  if (targetsPoint(power))
    return at
      ? {
          ...previewArea(
            question,
            power,
            areaOriginAt(actor, power.target as Targeting, at, selection),
          ),
          cursor,
        }
      : describedWith({ text: 'Choose where it goes.' })
  if (power.target?.aim === 'area' || power.target?.aim === 'all')
    return previewArea(question, power, undefined)
  return { ...describedWith(), choice: choiceToUse(power) }
}

export function previewPower(
  question: Question,
  power: Power,
  selection: Selection,
  at: PointedPlace | undefined,
): ChoicePreview {
  const preview = previewSelection(question, power, selection, at)
  const concentration =
    (power.concentrates || (selection.isReadied && power.spell)) &&
    question.kind !== 'target' &&
    question.actor.causedEffects.find(({ spec }) => spec.concentration)
  if (!concentration || !preview.tooltip) return { ...preview, power }
  const warning: TooltipLine = {
    text: `Ends the concentration on ${concentration.kind.name}`,
    tone: 'warning',
  }
  return {
    ...preview,
    power,
    tooltip: { ...preview.tooltip, lines: [warning, ...preview.tooltip.lines] },
  }
}
