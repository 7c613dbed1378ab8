import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { type Box, feetBetween, type Point } from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { hasRoomAt, nearestRoom } from '../queries/movement/room.ts'
import { perceivesPlace } from '../queries/senses.ts'
import { coverBetween } from '../queries/walls.ts'
import { MOST_CREATURES } from '../schema/setup.ts'
import type { Step } from '../schema/steps.ts'
import { spanOf } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { Controller } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { removeFromPlay } from './dying.ts'
import { applyEffect } from './effects.ts'
import { place } from './movement/forced.ts'
import { askForPlace, spacesNear } from './places.ts'
import { reportMishap, reportNoEffect } from './report.ts'
import { type Newcomer, spawnCreature } from './spawn.ts'
import { fire } from './triggers.ts'

type Offspring = Pick<Newcomer, 'sheetIndex' | 'hp' | 'size' | 'summoned'>

/** Brings a creature in on its parent's side and initiative, if there is room. */
function bringIn(
  parent: Combatant,
  offspring: Offspring,
  roomFor: (creature: Combatant) => Point | undefined,
): Combatant | undefined {
  const { fight, entity } = parent
  if (fight.creatures.length >= MOST_CREATURES) return undefined
  const name = fight.definitions.sheets[offspring.sheetIndex]?.name
  const kin = fight.creatures.filter(({ sheet }) => sheet.name === name)
  const creature = spawnCreature(fight, {
    ...offspring,
    name: `${name} ${kin.length + 1}`,
    team: parent.team,
    ...entity.getOrThrow(Controller),
  })
  creature.entity.set(Initiative, entity.getOrThrow(Initiative))
  const room = roomFor(creature)
  if (!room) {
    removeFromPlay(creature)
    return undefined
  }
  creature.presence = 'present'
  fight.report?.({ kind: 'joins', actor: creature.entity, target: entity, hp: creature.hp })
  place(creature, room, 'arrives')
  fire('fightStart', creature, creature)
  return creature
}

function roomForSummoned(
  { actor, target, name }: Use,
  creature: Combatant,
  { range, unseen, orNearest }: Extract<Step, { do: 'summon' }>,
): Point | undefined {
  if (range === undefined) return nearestRoom(creature, target.x, target.y, 0)
  const isAllowed = (space: Box): boolean =>
    feetBetween(actor, space) <= range &&
    coverBetween(actor.fight, actor, space) !== TOTAL_COVER &&
    (unseen || perceivesPlace(actor, space))
  const rooms = (): Box[] =>
    spacesNear(actor, range, spanOf(creature.status.size)).filter(
      (space) => hasRoomAt(creature, space) && isAllowed(space),
    )
  return (
    askForPlace(actor, { cause: name }, rooms) ??
    nearestRoom(creature, target.x, target.y, 0, isAllowed) ??
    (orNearest ? nearestRoom(creature, target.x, target.y, 0) : undefined)
  )
}

export function summon(use: Use, step: Extract<Step, { do: 'summon' }>): void {
  const { actor, target } = use
  const { creatures, definitions, catalogue } = actor.fight
  const sheetIndex = definitions.summons[step.creature] ?? -1
  const serving = creatures.filter(
    (one) =>
      one.trueCompiled === catalogue.compiledCreatures[sheetIndex] &&
      one.isSummoned &&
      one.isHere &&
      one.team === actor.team,
  )
  if (serving.length >= (step.limit ?? MOST_CREATURES)) {
    reportNoEffect(actor, use.name, 'atLimit', actor.name)
    return
  }
  if (target.presence === 'dead') target.isCorpseUsed = true
  const newcomer = bringIn(actor, { sheetIndex, hp: step.hp, summoned: true }, (creature) =>
    roomForSummoned(use, creature, step),
  )
  if (!newcomer) reportNoEffect(actor, use.name, 'noRoom')
  else if (step.effect) applyEffect(use.turnedOn(newcomer), step.effect)
}

/** The halves take the whole's place in its side, so the side has not lost while they stand. */
export function split(whole: Combatant): void {
  if (whole.fight.creatures.length + 2 > MOST_CREATURES) return
  const half = {
    sheetIndex: whole.trueCompiled.index,
    hp: Math.floor(whole.hp / 2),
    size: whole.status.size - 1,
    summoned: whole.isSummoned,
  }
  reportMishap(whole, 'splits')
  removeFromPlay(whole)
  const nearby = (piece: Combatant): Point | undefined => nearestRoom(piece, whole.x, whole.y, 0)
  for (const piece of [bringIn(whole, half, nearby), bringIn(whole, half, nearby)]) {
    if (piece) piece.max = half.hp
  }
}
