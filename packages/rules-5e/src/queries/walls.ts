// What the walls that magic raises stand in the way of. Most fights have none, so callers ask `fight.walls` first.

import type { Area } from '../board/area.ts'
import { type Box, boxAt, feetBetween, gapBetween, type Point } from '../board/box.ts'
import { NO_COVER, TOTAL_COVER } from '../board/sightlines.ts'
import type { Face, Wall } from '../board/wall.ts'
import type { SpellCast } from '../schema/ability.ts'
import type { Bond, Layer, WallSpec } from '../schema/effect.ts'
import type { AttackStep } from '../schema/steps.ts'
import { DAMAGE_TYPES, FEET_PER_SQUARE, SIZES } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import type { Power } from '../state/power.ts'
import { EndsWith, WallState } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { isCarriedZone } from '../state/zone-layout.ts'

const COVERS = { half: 1, threeQuarters: 2, total: TOTAL_COVER }
const UNLIVING = ['construct', 'undead']
const GASEOUS = /gaseous|mist/i

export function wallSpecOf({ spec }: Effect): WallSpec {
  return spec.zone?.wall as WallSpec
}

/** Those that are still there, from the first to go. */
export function layersOf(zone: Effect): readonly Layer[] {
  const { layers = [] } = wallSpecOf(zone)
  const damage = layers.length > 0 ? zone.entity.read(WallState, 'damage') : []
  return layers.filter((layer, at) => (damage[at] ?? 0) < (layer.damage?.hp ?? 1))
}

/** What a blow on it would strike, if it can be broken. */
export function objectOf(zone: Effect): Bond | undefined {
  const { sections, ac, layers } = wallSpecOf(zone)
  if (ac === undefined) return sections
  if (!layers) return { ac, hp: zone.source.max, immune: ['poison', 'psychic'] }
  const damage = layersOf(zone)[0]?.damage
  return { ac, hp: damage?.hp ?? 1, immune: DAMAGE_TYPES.filter((type) => type !== damage?.type) }
}

/** Where in `WallState` the damage to a section is kept. */
export function indexOfSection({ zone, face }: WallSection): number {
  const { ac, layers = [] } = wallSpecOf(zone)
  return ac === undefined ? face.section : layers.length - layersOf(zone).length
}

export function stopsAreas(zone: Effect): boolean {
  return (
    wallSpecOf(zone).cover === 'total' || layersOf(zone).some(({ stops }) => stops === 'spells')
  )
}

/** Whether a layer of a wall keeps a shot or a spell from its target. */
export function isStoppedByLayer(
  actor: Combatant,
  { attack, magical, ofSpell }: Power,
  target: Combatant,
): boolean {
  const isShot = !!attack && feetBetween(actor, target) > (attack.reach ?? 0)
  const isStopped = ({ stops }: Layer): boolean =>
    stops === 'spells' ? !!ofSpell : isShot && stops === (magical ? 'magicalShots' : 'mundaneShots')
  return actor.fight.walls.some(
    (zone) => layersOf(zone).some(isStopped) && zone.layout.wall.separates(actor, target),
  )
}

function isLight(creature: Combatant): boolean {
  const isGas = creature.effects.some(({ spec }) => spec.form && GASEOUS.test(spec.name))
  return isGas || (creature.isAloft && creature.status.size <= SIZES.indexOf('small'))
}

/** Whether a wall just fits it, and goes where it goes. */
export function isEnclosed({ effects }: Combatant): boolean {
  return effects.some(({ spec }) => spec.zone?.wall && spec.zone.shape.size === 0)
}

export function barsCreature(zone: Effect, creature: Combatant): boolean {
  const { bars, force, closed } = wallSpecOf(zone)
  const { underground, ethereal, incorporeal } = creature.flags
  if (!bars || (zone.bearer === creature && isCarriedZone(zone.spec.zone))) return false
  if ((underground && !closed) || ((ethereal || (incorporeal && bars === 'all')) && !force))
    return false
  if (bars === 'living') return !creature.sheet.types.some((type) => UNLIVING.includes(type))
  return bars === 'all' || isLight(creature)
}

export function wallsBarring(creature: Combatant): Wall[] {
  return creature.fight.walls
    .filter((zone) => barsCreature(zone, creature))
    .map(({ layout }) => layout.wall)
}

/** Whether a wall bars the creature from any step of a path. */
export function isPathBarred(creature: Combatant, start: Point, path: readonly Point[]): boolean {
  return wallsBarring(creature).some((wall) =>
    path.some((to, at) => {
      const { x, y, z } = path[at - 1] ?? start
      return wall.isOnStep(boxAt(x, y, z, creature.span), to)
    }),
  )
}

function hasWallBetween(
  { walls }: Fight,
  one: Box,
  other: Box,
  fits: (spec: WallSpec) => unknown,
): boolean {
  return walls.some((zone) => fits(wallSpecOf(zone)) && zone.layout.wall.separates(one, other))
}

export function wallCover({ walls }: Fight, one: Box, other: Box): number {
  let most = NO_COVER
  for (const zone of walls) {
    const { cover, sheltersSource } = wallSpecOf(zone)
    if (sheltersSource && gapBetween(other, zone.source) > 0) continue
    if (cover && COVERS[cover] > most && zone.layout.wall.separates(one, other))
      most = COVERS[cover]
  }
  return most
}

/** The cover between two spaces from the map's walls and from these. */
export function coverBetween(fight: Fight, from: Box, to: Box): number {
  const cover = fight.sightlines.cover(from.x, from.y, from.span, to)
  return fight.walls.length === 0 ? cover : Math.max(cover, wallCover(fight, from, to))
}

/** The cover that a space has from where an area starts. A wall that is being raised gives none against itself. */
export function wallCoverFromArea(
  { walls, turn }: Fight,
  area: Area,
  space: Box,
  own?: Effect,
): number {
  let most = NO_COVER
  for (const zone of walls) {
    const { cover, wind, sheltersSource } = wallSpecOf(zone)
    if (sheltersSource && gapBetween(space, zone.source) > 0) continue
    const isOwn = own && (zone === own || own.entity.targetFor(EndsWith) === zone.entity)
    if (isOwn || (area.wallShape && zone.appliedInTurn === turn.serial)) continue
    const isGas = own?.spec.nature === 'gas' || own?.spec.zone?.obscures === 'fog'
    const degree =
      (wind && isGas) || stopsAreas(zone) ? TOTAL_COVER : cover ? COVERS[cover] : NO_COVER
    if (degree > most && zone.layout.wall.shields(space, area.origin)) most = degree
  }
  return most
}

/** Whether a wall keeps an area, or the zone `own`, off a space. */
export function isWalledOff(fight: Fight, area: Area, space: Box, own?: Effect): boolean {
  return fight.walls.length > 0 && wallCoverFromArea(fight, area, space, own) === TOTAL_COVER
}

export function isBehindOpaqueWall(fight: Fight, one: Box, other: Box): boolean {
  return hasWallBetween(fight, one, other, ({ opaque }) => opaque)
}

export function isHiddenFromBlindsight(fight: Fight, one: Box, other: Box): boolean {
  return hasWallBetween(fight, one, other, ({ opaque, cover }) => opaque && cover === 'total')
}

/** Whether it lets nothing through anywhere, and has just one of the two spaces inside. */
export function isSealedBetween(zone: Effect, one: Box, other: Box): boolean {
  const { closed, cover } = wallSpecOf(zone)
  if (!closed || cover !== 'total') return false
  const { wall } = zone.layout
  return wall.gaps.length === 0 && wall.surrounds(one) !== wall.surrounds(other)
}

/** What a Huge creature hurls is too heavy for the wind. */
export function windAgainst(
  { actor, target, magical, d20 }: Use,
  { hit }: AttackStep,
): Effect | undefined {
  const [first] = hit
  const type = first?.do === 'damage' ? first.parts[0]?.type : undefined
  const isMissile = type === 'piercing' || type === 'slashing' || type === 'bludgeoning'
  if (magical || d20.isMelee || !isMissile || actor.status.size >= SIZES.indexOf('huge'))
    return undefined
  return actor.fight.walls.find(
    (zone) => wallSpecOf(zone).wind && zone.layout.wall.separates(actor, target),
  )
}

function isShellBetween(actor: Combatant, target: Combatant): boolean {
  return actor.fight.walls.some(
    (zone) =>
      wallSpecOf(zone).bars === 'living' &&
      barsCreature(zone, actor) &&
      zone.layout.wall.separates(actor, target),
  )
}

/** Whether a shell keeps the creature's hand, bite or short weapon from a target. */
export function isReachBarred(actor: Combatant, power: Power, target: Combatant): boolean {
  const { attack, spell, weapon, replacesAttack, target: aim } = power
  const isTouch = aim?.aim === 'creature' && (aim.range ?? 0) <= FEET_PER_SQUARE
  const isByBody = attack
    ? !attack.range && !attack.ignoresCover && !(weapon && (attack.reach ?? 0) > FEET_PER_SQUARE)
    : replacesAttack || isTouch
  return !!isByBody && !spell && isShellBetween(actor, target)
}

/** A short weapon that can be thrown has to be, to get through a shell. */
export function isInMelee(
  actor: Combatant,
  target: Combatant,
  { reach, range }: AttackStep,
  feet: number,
): boolean {
  if (reach === undefined || feet > reach) return false
  return !range || reach > FEET_PER_SQUARE || !isShellBetween(actor, target)
}

/** The barrier that keeps a spell, cast from one space, off another. */
export function globeAgainst(
  { walls }: Fight,
  spell: SpellCast | undefined,
  from: Box,
  space: Box,
): Effect | undefined {
  return walls.find((zone) => {
    const { stopsSpells = -1 } = wallSpecOf(zone)
    return (
      spell &&
      spell.level <= stopsSpells &&
      zone.layout.wall.surrounds(space) &&
      !zone.layout.wall.surrounds(from)
    )
  })
}

export interface WallSection {
  readonly zone: Effect
  readonly face: Face
}

/** The faces that can be broken, that are in view and in range of an attack, the nearest first. */
export function sectionsInRange(actor: Combatant, { target }: Power): WallSection[] {
  const { fight } = actor
  const gapTo = ({ face }: WallSection): number =>
    Math.max(gapBetween(actor, face.inner), gapBetween(actor, face.outer))
  return fight.walls
    .flatMap((zone) =>
      objectOf(zone) ? zone.layout.wall.faces.map((face) => ({ zone, face })) : [],
    )
    .filter(
      (section) =>
        gapTo(section) * FEET_PER_SQUARE <= (target?.range ?? 0) &&
        [section.face.inner, section.face.outer].some(
          (side) =>
            fight.terrain.inBounds(side.x, side.y, 1) &&
            coverBetween(fight, actor, side) !== TOTAL_COVER,
        ),
    )
    .sort((one, other) => gapTo(one) - gapTo(other))
}

/** What an attack that is aimed at a square strikes: the wall that stands on it, or else before it. */
export function sectionAt(actor: Combatant, power: Power, aim: Point): WallSection | undefined {
  const sections = power.attack && !actor.status.isApart ? sectionsInRange(actor, power) : []
  const on = (side: 'inner' | 'outer'): WallSection | undefined =>
    sections.find(({ face }) => face[side].x === aim.x && face[side].y === aim.y)
  return on('inner') ?? on('outer')
}

export function hpOfSection(section: WallSection): number {
  const { zone } = section
  const damage = zone.entity.get(WallState)?.damage[indexOfSection(section)] ?? 0
  return Math.max(0, (objectOf(zone)?.hp ?? 0) - damage)
}
