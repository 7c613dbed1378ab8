import type { Area } from '../board/area.ts'
import { type Box, boxAt, boxOf, feetBetween, gapBetween, gapFrom } from '../board/box.ts'
import { HALF_COVER, NO_COVER, TOTAL_COVER } from '../board/sightlines.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { RuleFlag } from '../state/flags.ts'
import { isDarknessLit, lightAt, lightOn } from './light.ts'
import { isHiddenFromBlindsight, wallCover, wallCoverFromArea } from './walls.ts'
import { obscurementAt, obscurementBetween } from './zones.ts'

const DARKNESS_PIERCED = 120

/** Whether the ground, a stomach or the edge of a plane lies between the two. */
export function areApart(one: Combatant, other: Combatant): boolean {
  if (!(one.status.isApart || other.status.isApart) || one === other) return false
  if (!one.flags.swallowed && !other.flags.swallowed)
    return !(one.flags.ethereal && other.flags.ethereal)
  const aroundOne = one.effectWith('swallowed')?.source
  return aroundOne !== other && aroundOne !== other.effectWith('swallowed')?.source
}

/** What is down in a pit is in view only from as far away as it is deep, and as the other is high. */
function isBelowTheRim(one: Box, other: Box): boolean {
  const [lower, upper] = one.z < other.z ? [one, other] : [other, one]
  const across = gapFrom(lower.x, lower.y, upper.z, lower.span, upper)
  return lower.z + lower.span <= 0 && across > Math.max(0, upper.z) - lower.z
}

/** The cover that `target` has from `viewer`, other creatures aside. Here and below, `at` is where it would be. */
export function solidCover(viewer: Combatant, target: Combatant, at: Box = target): number {
  const cover = mapCover(viewer, target, at)
  const { fight } = viewer
  return fight.walls.length === 0 || viewer.flags.swallowed
    ? cover
    : Math.max(cover, wallCover(fight, viewer, at))
}

/** The same without the walls that magic has raised, some of which can be seen through. */
export function mapCover(viewer: Combatant, target: Combatant, at: Box = target): number {
  if (areApart(viewer, target)) return TOTAL_COVER
  if (viewer.flags.swallowed || target.flags.swallowed) return NO_COVER
  if (viewer.fight.terrain.hasPits && isBelowTheRim(viewer, at)) return TOTAL_COVER
  const { sightlines } = viewer.fight
  return sightlines.isOpen ? NO_COVER : sightlines.cover(viewer.x, viewer.y, viewer.span, at)
}

export function isInView(viewer: Combatant, target: Combatant, at: Box = target): boolean {
  return solidCover(viewer, target, at) !== TOTAL_COVER
}

const SIGHT_FROM_THE_ETHEREAL = 60

function seesAcrossPlanes(viewer: Combatant, target: Combatant): boolean {
  const feet = feetBetween(viewer, target)
  if (viewer.flags.ethereal) return !target.status.isApart && feet <= SIGHT_FROM_THE_ETHEREAL
  if (!target.flags.ethereal || viewer.status.isApart) return false
  return (
    target.flags.seenAcrossPlanes ||
    viewer.flags.seesInvisible ||
    feet <= (viewer.status.senses.truesight ?? -1)
  )
}

/** As `sees`, but whether or not it is invisible, and also into another plane, where nothing else reaches. */
export function isInLineOfSight(viewer: Combatant, target: Combatant): boolean {
  if (!perceivesPlace(viewer, target)) return false
  if (!areApart(viewer, target)) return mapCover(viewer, target) !== TOTAL_COVER
  const { x, y, span, fight } = viewer
  return (
    seesAcrossPlanes(viewer, target) && fight.sightlines.cover(x, y, span, target) !== TOTAL_COVER
  )
}

/** The creatures that a line from a space to a creature could meet. */
function bodiesBetween(viewer: Box, target: Combatant): Box[] | undefined {
  const left = Math.min(viewer.x, target.x)
  const top = Math.min(viewer.y, target.y)
  const right = Math.max(viewer.x + viewer.span, target.x + target.span)
  const bottom = Math.max(viewer.y + viewer.span, target.y + target.span)
  const height = Math.max(viewer.z, target.z)
  const fromX = viewer.x + viewer.span / 2
  const fromY = viewer.y + viewer.span / 2
  const dx = target.x + target.span / 2 - fromX
  const dy = target.y + target.span / 2 - fromY
  const width = Math.max(viewer.span, target.span)
  let bodies: Box[] | undefined
  for (let at = 0; at < target.fight.creatures.length; at++) {
    const body = target.fight.creatures[at] as Combatant
    const { x, y, span } = body
    if (x >= right || y >= bottom || x + span <= left || y + span <= top) continue
    if (body === viewer || body === target || body.hp === 0 || !body.occupiesSpace) continue
    if (body.z > height || body.z + span <= height) continue
    const aside = Math.abs((x + span / 2 - fromX) * dy - (y + span / 2 - fromY) * dx)
    if (2 * aside >= (span + width) * (Math.abs(dx) + Math.abs(dy))) continue
    bodies ??= []
    bodies.push(boxAt(x, y, 0, span))
  }
  return bodies
}

/** All cover. Other creatures give none between two that touch. */
export function coverOf(viewer: Combatant, target: Combatant): number {
  const solid = solidCover(viewer, target)
  if (solid !== NO_COVER || gapBetween(viewer, target) <= 1) return solid
  const bodies = bodiesBetween(viewer, target)
  if (!bodies) return NO_COVER
  return viewer.fight.sightlines.trace(viewer.x, viewer.y, viewer.span, boxOf(target), bodies)
}

/** The better of this cover and that which the target has wherever it stands. */
export function withOwnCover({ flags }: Combatant, cover: number): number {
  return flags.halfCover ? Math.max(cover, HALF_COVER) : cover
}

/** All cover from where an area starts. A creature that it starts in gives none. */
export function coverFromArea(area: Area, target: Combatant): number {
  const { origin, startsLevel } = area
  const { x, y, z } = origin
  const { sightlines } = target.fight
  const bodies = startsLevel
    ? bodiesBetween(boxAt(x - 0.5, y - 0.5, Math.floor(z), 1), target)?.filter(
        (body) => x < body.x || y < body.y || x > body.x + body.span || y > body.y + body.span,
      )
    : undefined
  const cover =
    sightlines.isOpen && !bodies ? NO_COVER : sightlines.coverFromPoint(x, y, target, bodies)
  return target.fight.walls.length === 0
    ? cover
    : Math.max(cover, wallCoverFromArea(target.fight, area, target))
}

/** What each degree of cover adds to AC and to Dexterity saves. */
export function coverBonus(cover: number): number {
  return cover === NO_COVER ? 0 : cover === 1 ? 2 : 5
}

/** Its range in feet, or -1 if it has none that works. */
export function blindsightOf(viewer: Combatant): number {
  if (viewer.flags.echolocates && viewer.is(CONDITION.deafened)) return -1
  return viewer.status.senses.blindsight ?? -1
}

/** Whether `viewer` would see a space, or something invisible in it, if no wall were in the way. */
export function perceivesPlace(viewer: Combatant, at: Box, isInvisible = false): boolean {
  if (viewer.is(CONDITION.unconscious | CONDITION.petrified)) return false
  const isBlind = viewer.is(CONDITION.blinded)
  const isDark = viewer.fight.definitions.map.light === 'dark'
  const obscurement = viewer.fight.catalogue.hasObscuringZones
    ? obscurementBetween(viewer, at)
    : undefined
  if (!isBlind && !isInvisible && !isDark && !obscurement) return true

  const { truesight = -1, darkvision = -1 } = viewer.status.senses
  const feet = feetBetween(viewer, at)
  if (feet <= blindsightOf(viewer)) return true
  if (isBlind || obscurement === 'fog') return false
  if (feet <= truesight) return true
  if (isInvisible && !viewer.flags.seesInvisible) return false
  if (piercesDarknessAt(viewer, feet)) return true
  if (obscurement && !isDarknessLit(viewer.fight, viewer, at)) return false
  return feet <= darkvision || lightAt(viewer.fight, at) !== 'dark'
}

export function isBlindedByZone(creature: Combatant): boolean {
  const obscurement = obscurementAt(creature.fight, creature)
  return !!obscurement && obscurement !== 'haze' && !perceivesPlace(creature, creature)
}

export function hasFlagFrom(
  { flags, effects }: Combatant,
  flag: RuleFlag,
  source: Combatant,
): boolean {
  return (
    flags[flag] && effects.some((effect) => effect.source === source && effect.kind.flags[flag])
  )
}

/** Whether `viewer` would see `target` if no wall were in the way. */
export function perceives(
  viewer: Combatant,
  target: Combatant,
  at: Box = target,
  isInvisible: boolean = target.is(CONDITION.invisible),
): boolean {
  if (viewer.flags.overlooksSource && hasFlagFrom(viewer, 'overlooksSource', target)) return false
  return perceivesPlace(viewer, at, isInvisible && !hasFlagFrom(target, 'revealedToSource', viewer))
}

/** Dim light and haze make it harder to find a creature by sight. */
export function isLightlyObscured(viewer: Combatant, target: Combatant): boolean {
  const { truesight = -1, darkvision = -1 } = viewer.status.senses
  const feet = feetBetween(viewer, target)
  if (feet <= blindsightOf(viewer)) return false
  if (obscurementAt(viewer.fight, target) === 'haze' && !viewer.flags.piercesFog) return true
  if (feet <= truesight || piercesDarknessAt(viewer, feet)) return false
  const light = lightOn(target)
  return light === 'dark' || (light === 'dim' && feet > darkvision)
}

export function sees(viewer: Combatant, target: Combatant, at: Box = target): boolean {
  if (viewer === target) return true
  if (!perceives(viewer, target, at) || mapCover(viewer, target, at) === TOTAL_COVER) return false
  return viewer.fight.walls.length === 0 || !isHiddenFromBlindsight(viewer.fight, viewer, at)
}

/** Tremorsense is not sight, but nothing on the ground can hide from it. */
export function feelsTremorsOf(viewer: Combatant, target: Combatant): boolean {
  const range = viewer.status.senses.tremorsense ?? -1
  return feetBetween(viewer, target) <= range && !viewer.isAloft && !target.isAloft
}

function piercesDarknessAt({ flags, status }: Combatant, feet: number): boolean {
  if (flags.devilsSight && feet <= DARKNESS_PIERCED) return true
  return flags.piercesDarkness && feet <= Math.max(DARKNESS_PIERCED, status.senses.darkvision ?? 0)
}
