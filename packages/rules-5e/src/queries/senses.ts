import { type Box, boxAt, boxOf, feetBetween, gapBetween } from '../board/box.ts'
import { NO_COVER, TOTAL_COVER } from '../board/sightlines.ts'
import { CONDITION, type Light } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { obscurementBetween } from './zones.ts'

const DARKNESS_PIERCED = 120

/** The cover that walls, or a stomach, give `target` from `viewer`. Here and below, `at` is where it would be. */
export function solidCover(viewer: Combatant, target: Combatant, at: Box = target): number {
  if ((viewer.flags.swallowed || target.flags.swallowed) && viewer !== target) {
    const aroundViewer = viewer.effectWith('swallowed')?.source
    const aroundTarget = target.effectWith('swallowed')?.source
    const isInside = aroundViewer === target || aroundViewer === aroundTarget
    return isInside ? NO_COVER : TOTAL_COVER
  }
  const { sightlines } = viewer.fight
  return sightlines.isOpen ? NO_COVER : sightlines.cover(viewer.x, viewer.y, viewer.span, at)
}

export function isInView(viewer: Combatant, target: Combatant, at: Box = target): boolean {
  return solidCover(viewer, target, at) !== TOTAL_COVER
}

/** The creatures that a line between the two could meet. */
function bodiesBetween(viewer: Combatant, target: Combatant): Box[] | undefined {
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
  for (let at = 0; at < viewer.fight.creatures.length; at++) {
    const body = viewer.fight.creatures[at] as Combatant
    const { x, y, span } = body
    if (x >= right || y >= bottom || x + span <= left || y + span <= top) continue
    if (body === viewer || body === target || body.hp === 0 || !body.takesRoom) continue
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

/** What each degree of cover adds to AC and to Dexterity saves. */
export function coverBonus(cover: number): number {
  return cover === NO_COVER ? 0 : cover === 1 ? 2 : 5
}

/** The inner half of a creature's glow is bright, and the outer half dim. */
export function lightAt(creature: Combatant, at: Box = creature): Light {
  let { light } = creature.fight.definitions.map
  if (light === 'bright') return light
  for (const lamp of creature.fight.creatures) {
    const glow = Math.max(lamp.compiled.glow, ...lamp.effects.map(({ spec }) => spec.glow ?? 0))
    if (glow === 0 || !lamp.isHere || lamp.is(CONDITION.invisible)) continue
    if (lamp === creature) return 'bright'
    const feet = feetBetween(lamp, at)
    if (feet > glow || !isInView(lamp, creature, at)) continue
    if (feet * 2 <= glow) return 'bright'
    light = 'dim'
  }
  return light
}

/** Whether `viewer` would see `target` if no wall were in the way. */
export function perceives(
  viewer: Combatant,
  target: Combatant,
  at: Box = target,
  isInvisible: boolean = target.is(CONDITION.invisible),
): boolean {
  if (viewer.is(CONDITION.unconscious | CONDITION.petrified)) return false
  const isBlind = viewer.is(CONDITION.blinded)
  const isDark = viewer.fight.definitions.map.light === 'dark'
  const obscurement = viewer.fight.catalogue.hasObscuringZones
    ? obscurementBetween(viewer, at)
    : undefined
  if (!isBlind && !isInvisible && !isDark && !obscurement) return true

  const { blindsight = -1, truesight = -1, darkvision = -1 } = viewer.sheet.senses ?? {}
  const feet = feetBetween(viewer, at)
  if (feet <= blindsight && !(viewer.flags.echolocates && viewer.is(CONDITION.deafened)))
    return true
  if (isBlind || obscurement === 'fog') return false
  if (feet <= truesight) return true
  if (isInvisible && !viewer.flags.seesInvisible) return false
  if (viewer.flags.piercesDarkness && feet <= DARKNESS_PIERCED) return true
  return !obscurement && (feet <= darkvision || lightAt(target, at) !== 'dark')
}

export function sees(viewer: Combatant, target: Combatant, at: Box = target): boolean {
  return viewer === target || (perceives(viewer, target, at) && isInView(viewer, target, at))
}

/** Tremorsense is not sight, but nothing on the ground can hide from it. */
export function feelsTremorsOf(viewer: Combatant, target: Combatant): boolean {
  const range = viewer.sheet.senses?.tremorsense ?? -1
  return viewer.z === 0 && target.z === 0 && feetBetween(viewer, target) <= range
}
