import type { Shape, Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { type AreaLayout, emanationIfNoPoint, shapeOf } from './areas.ts'
import { durationOf } from './durations.ts'
import { findTargets, type TargetPhrase } from './target-phrases.ts'

/** Played in place of a range that was not found, since no range at all would reach everybody. */
const SHORTEST_RANGE = 5

const ONE_ROUND = { until: { edge: 'start', of: 'source' } } as const

/** The phrase's own area and range, or else those that earlier sentences gave. */
function layoutOf(phrase: TargetPhrase, builder: AbilityBuilder): AreaLayout {
  const { range, seesPoint, centre } = phrase
  const shape = shapeOf(phrase)
  const point = { range: builder.pointRange, seesPoint: builder.seesPoint }
  if (!shape && range === undefined && builder.area) return builder.area
  // "Within 30 feet of it. Each creature in the area" has only that range for its area.
  if (!shape)
    return { range: range ?? (phrase.isInArea && !point.seesPoint ? point.range : undefined) }
  const isAtEarlierPoint = range === undefined && phrase.radius !== undefined
  return isAtEarlierPoint && centre !== 'target' ? { shape, ...point } : { shape, range, seesPoint }
}

function targetingOf(phrase: TargetPhrase, layout: AreaLayout): Mutable<Targeting> {
  const { quantity, count, side, sight, centre, tests: when } = phrase
  const { shape, range, seesPoint } = layout
  if (shape && centre === 'unknown' && quantity === 'one')
    return { aim: 'creature', side: 'foes', range: shape.size, sight, count, when }
  if (shape) {
    const area = { aim: 'area' as const, shape: emanationIfNoPoint(shape, range), range }
    if (centre === 'target') return { ...area, around: true, side, when }
    return { ...area, ...(seesPoint && { seesPoint }), side, sight, when }
  }
  if (quantity === 'one')
    return { aim: 'creature', side: side ?? 'foes', range, sight, count, when }
  if (range === undefined) return { aim: 'all', side, sight, when }
  return { aim: 'area', shape: { form: 'emanation', size: range }, side, sight, when }
}

/** The phrase as tests on one creature, for an ability that that creature's turn triggers. */
function testsOf({ side, sight, tests }: TargetPhrase, { shape, range }: AreaLayout): Tests {
  const feet = shape?.size ?? range
  const all: Tests = [...tests, sight ? { is: 'seeing', self: true } : { is: 'inView' }]
  if (feet !== undefined) all.unshift({ is: 'within', feet })
  if (side) all.unshift({ is: 'foe', ...(side === 'allies' && { not: true }) })
  return all
}

export const STAYS_ONE_ROUND =
  'How long its area stays is not understood, so it stays for one round.'

/** The step that lays a lasting area. */
export function cloudOf(
  builder: AbilityBuilder,
  { shape, lasting, zone }: AreaLayout & { shape: Shape },
): Steps[number] {
  if (!lasting) builder.noteMissing(STAYS_ONE_ROUND)
  const stays = shape.form === 'emanation' ? { stays: true as const } : {}
  const effect = { name: `${builder.ability.name} (cloud)`, zone: { ...zone, ...stays, shape } }
  return { do: 'effect', effect: { ...effect, ...(lasting ?? ONE_ROUND) } }
}

/** The area stays where it was made, and the clauses that follow apply to those in it. */
function addZone(
  builder: AbilityBuilder,
  { turnEdge, onEntry, side, tests }: TargetPhrase,
  { shape, range = 0, seesPoint, lasting, zone: parts }: AreaLayout,
): boolean {
  if (!shape || !builder.isEmpty) return false
  const fixed = shape.form === 'emanation' ? { ...shape, form: 'sphere' as const } : shape
  if (!builder.setTarget({ aim: 'area', shape: fixed, range, ...(seesPoint && { seesPoint }) }))
    return false
  const on = [...(onEntry ? (['enter'] as const) : []), ...(turnEdge ? [turnEdge] : [])]
  const zone = { ...parts, on, side, when: tests, steps: [] }
  builder.ability.opening = [cloudOf(builder, { shape: fixed, lasting, zone })]
  builder.enterTargetSteps(zone.steps)
  return true
}

/** Whether the phrase rests on an area, a point or a target that the text has not given. */
function lacksPlace(phrase: TargetPhrase, layout: AreaLayout, builder: AbilityBuilder): boolean {
  if (phrase.centre === 'target') return !builder.hasTarget
  if (phrase.centre === 'unknown') return false
  if (phrase.centre === 'point') return layout.range === undefined
  const isAnywhere = !layout.shape && layout.range === undefined
  return (
    isAnywhere &&
    (!!phrase.isInArea ||
      (!phrase.sight &&
        (phrase.tests.length === 0 || (phrase.quantity === 'each' && phrase.unread.length > 0))))
  )
}

/**
 * Makes the creatures that a phrase describes the targets of the clauses that follow. Returns the
 * tests that select them, or undefined if it can't be played here.
 */
export function applyTargets(
  builder: AbilityBuilder,
  phrase: TargetPhrase,
  mayGuessPlace = false,
): Tests | undefined {
  let layout = layoutOf(phrase, builder)
  const isPlaceKnown = !lacksPlace(phrase, layout, builder)
  if (!isPlaceKnown && (builder.hasTarget || !mayGuessPlace)) return undefined
  if (phrase.lasting) layout = { ...layout, lasting: durationOf(phrase.lasting) }
  if (!isPlaceKnown) layout = layout.shape ? { shape: layout.shape } : { range: SHORTEST_RANGE }
  let tests: Tests | undefined = phrase.tests
  const canTrigger = ['passive', 'reaction'].includes(builder.ability.cost)
  if ((phrase.turnEdge || phrase.onEntry) && !canTrigger) {
    if (!addZone(builder, phrase, layout)) return undefined
  } else if (phrase.turnEdge) {
    const event = phrase.turnEdge === 'start' ? 'otherTurnStart' : 'otherTurnEnd'
    const isAura = !layout.shape || ['sphere', 'emanation'].includes(layout.shape.form)
    if (!isAura || !builder.triggerOn(event, testsOf(phrase, layout))) return undefined
    builder.subject = 'target'
    tests = builder.container.when
    if (phrase.onEntry) builder.noteMissing('Entering its area does nothing.')
  } else if (phrase.onEntry) return undefined
  else {
    const targeting = targetingOf(phrase, layout)
    if (!builder.setTarget(targeting)) return undefined
    if (targeting.around && !phrase.includesTarget)
      builder.noteMissing('The target itself is caught with those around it.')
  }
  if (!isPlaceKnown)
    builder.noteMissing('Where it reaches is not understood, so it is played at close range.')
  if (phrase.isMagical && !builder.attack) builder.ability.magical = true
  if (layout.zone && layout.shape && !builder.ability.opening)
    builder.ability.opening = [cloudOf(builder, { ...layout, shape: layout.shape })]
  if (layout.lasting && !builder.ability.opening) builder.noteMissing('Its area does not stay.')
  if (builder.area && layout.shape !== builder.area.shape)
    builder.noteMissing('An area that it describes is not used.')
  builder.area = undefined
  builder.swallowLimit = phrase.swallowLimit
  builder.unread.push(...phrase.unread)
  return tests
}

/** As `applyTargets`, but only for words that are understood in full. */
export function readTargets(builder: AbilityBuilder, words: string): Tests | undefined {
  const phrase = findTargets(words, builder.ability.name, true)
  const isClear = phrase.quantity && phrase.unread.length === 0
  return isClear ? applyTargets(builder, phrase) : undefined
}
