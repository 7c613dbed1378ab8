import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { Area } from '../board/area.ts'
import { type Box, feetBetween } from '../board/box.ts'
import type { WallSection } from '../queries/walls.ts'
import {
  hpOfSection,
  indexOfSection,
  isWalledOff,
  layersOf,
  objectOf,
  wallSpecOf,
} from '../queries/walls.ts'
import { zoneHolds } from '../queries/zones.ts'
import type { Bond, Layer } from '../schema/effect.ts'
import type { DamageShare } from '../schema/rolls.ts'
import type { AttackStep, Step } from '../schema/steps.ts'
import { areaDamageOf } from '../schema/walk.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { WallState } from '../state/traits.ts'
import type { SharedByTargets, Use } from '../state/use.ts'
import { shareOnObject, strikeObject } from './bonds.ts'
import { endSpellOf } from './effects.ts'

/** Without shares, it is destroyed outright. */
function damageSection(by: Combatant, section: WallSection, shares?: readonly DamageShare[]): void {
  const { zone } = section
  const [layer, ...further] = layersOf(zone)
  const from = hpOfSection(section)
  const dealt = shares ? sum(shares.map(({ amount }) => amount)) : from
  const index = indexOfSection(section)
  const known = zone.entity.read(WallState, 'damage')
  const damage = Array.from(
    { length: Math.max(known.length, index + 1) },
    (_, at) => (known[at] ?? 0) + (at === index ? dealt : 0),
  )
  zone.entity.write(WallState, 'damage', damage)
  by.fight.report?.({
    kind: 'bond',
    actor: by.entity,
    bond: layer ? `the ${layer.name} layer of ${zone.kind.name}` : zone.kind.name,
    isWall: true,
    shares,
    hp: { from, to: Math.max(0, from - dealt) },
  })
  if (dealt >= from && wallSpecOf(zone).ac !== undefined && further.length === 0)
    endSpellOf(zone, by.name)
  else if (dealt >= from && layer) destroyLayersUnderZones(by.fight)
}

export function strikeWall(use: Use, step: AttackStep, section: WallSection): void {
  const { zone, face } = section
  const isFar = feetBetween(use.actor, face.outer) > (step.range ?? Number.POSITIVE_INFINITY)
  const shares = strikeObject(use, step, objectOf(zone) as Bond, zone, isFar)
  if (shares) damageSection(use.actor, section, shares)
}

/** Each section that an area reaches takes its damage, as it was rolled for the creatures there. */
export function damageWallsIn(
  { actor, power }: Use,
  areas: readonly Area[],
  steps: readonly Step[],
  { rolls }: SharedByTargets,
): void {
  const { fight } = actor
  const parts = areaDamageOf(steps)
  const isReached = (square: Box): boolean =>
    areas.some(
      (area) =>
        !area.wallShape &&
        area.catches(square, fight.sightlines) &&
        !isWalledOff(fight, area, square),
    )
  const reached = fight.walls.flatMap((zone) => {
    const struck = (objectOf(zone) ? zone.layout.wall.faces : [])
      .filter(({ inner, outer }) => isReached(inner) || isReached(outer))
      .map((face) => ({ zone, face }))
    return [...new Map(struck.map((section) => [indexOfSection(section), section])).values()]
  })
  for (const section of reached) {
    if (section.zone.isOver) continue
    const spell = layersOf(section.zone)[0]?.spell
    if (spell && spell === power?.ofSpell?.name) damageSection(actor, section)
    if (spell || parts.length === 0) continue
    const shares = parts.map((part) => {
      const earlier = rolls.get(part)
      const roll = earlier ?? rollDamage(fight.world, part.dice, false)
      rolls.set(part, roll)
      return shareOnObject(objectOf(section.zone) as Bond, part.type, {
        ...roll,
        isShared: !!earlier,
      })
    })
    damageSection(actor, section, shares)
  }
}

function destroysLayer({ spell, wind }: Layer, { kind, spec }: Effect): boolean {
  const isWind =
    spec.zone?.wall?.wind || (spec.zone?.ends?.includes('gas') && !kind.spell?.instantaneous)
  return !!(wind && isWind) || (!!spell && !!spec.sunlight && kind.spell?.name === spell)
}

/** A wind or a light that lies on a wall destroys its layer as soon as that is the first. */
export function destroyLayersUnderZones(fight: Fight): void {
  for (const zone of fight.walls) {
    const [layer] = zone.isOver ? [] : layersOf(zone)
    if (!layer) continue
    for (const other of fight.zones) {
      if (other.isOver || !destroysLayer(layer, other)) continue
      const face = zone.layout.wall.faces.find(
        ({ inner, outer }) => zoneHolds(other, inner) || zoneHolds(other, outer),
      )
      if (!face) continue
      damageSection(other.source, { zone, face })
      break
    }
  }
}

function yieldsToForce(zone: Effect): boolean {
  const [layer] = layersOf(zone)
  return !layer || layer.damage?.type === 'force'
}

/** Ends the walls of force that stand at a use's aim, or around its target. Any other object loses a section. */
export function breakForce({ actor, target, aim, name }: Use): void {
  for (const zone of actor.fight.walls) {
    if (zone.isOver) continue
    const { force, sections, ac } = wallSpecOf(zone)
    const face = zone.layout.wall.faces.find(({ inner, outer }) =>
      [inner, outer].some(({ x, y }) => x === aim?.x && y === aim.y),
    )
    if (force && (aim ? face : zone.bearer === target)) endSpellOf(zone, name)
    else if ((sections || ac !== undefined) && face && yieldsToForce(zone))
      damageSection(actor, { zone, face })
  }
}
