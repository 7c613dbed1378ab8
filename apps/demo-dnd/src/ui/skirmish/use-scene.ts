import { plural } from '@encounter-lab/lab/text/words.ts'
import type { BattleMap } from '@encounter-lab/rules-5e/schema/map.ts'
import { type Cell, cellOf, occupantOf, sameCell } from '@encounter-lab/tabletop/board.ts'
import { Defeated, Health, Initiative, nameOf, sideOf } from '@encounter-lab/tabletop/creature.ts'
import { initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'
import { useQueryData, useWorld, useWorldTrait } from 'ecs-schedule/react'
import Drop from '~icons/game-icons/drop'
import Goblin from '~icons/game-icons/goblin-head'
import Hood from '~icons/game-icons/hood'
import PointyHat from '~icons/game-icons/pointy-hat'
import Helm from '~icons/game-icons/visored-helm'
import { goblinSkirmish } from '../../content/encounters.ts'
import { Cues, type EffectCue } from '../../ecs/cues.ts'
import { HasEffect, Look } from '../../ecs/rules/traits.ts'
import type { Icon, Scene, Square, TokenData } from '../game/view.ts'
import { targetOddsOf } from './preview.ts'
import type { SkirmishTurn } from './use-turn.ts'

const ICONS: Readonly<Record<string, Icon>> = {
  goblin: Goblin,
  helm: Helm,
  hood: Hood,
  'pointy-hat': PointyHat,
}

const { width, height } = goblinSkirmish.board
const ROAD = '='.repeat(width)

/** Nothing here blocks a step, so nothing here looks as if it would. */
export const SKIRMISH_MAP: BattleMap = {
  width,
  height,
  walls: [],
  doors: [],
  ceiling: 0,
  light: 'bright',
  scenery: ['', '', '', ROAD, ROAD],
}
const NONE: readonly never[] = []

const CELLS = Array.from({ length: width * height }, (_, index) => ({
  x: index % width,
  y: Math.floor(index / width),
}))

/** The defeated show no effects. */
function tokenOf(creature: Entity, added: readonly EffectCue[]): TokenData {
  const isDefeated = creature.has(Defeated)
  const effects = isDefeated ? [] : creature.targetsFor(HasEffect)
  const turnsOf = (effect: Entity): number => creature.read(HasEffect(effect), 'turns')
  const labels = effects.map((effect) => {
    const isNew = added.some((cue) => cue.entity === creature && cue.effect === effect)
    return `${nameOf(effect)}, ${plural(turnsOf(effect), 'turn')} left${isNew ? ' (new)' : ''}`
  })
  return {
    id: creature.id(),
    name: nameOf(creature),
    icon: ICONS[creature.read(Look, 'icon')] ?? Helm,
    side: sideOf(creature),
    ...cellOf(creature),
    ...creature.getOrThrow(Health),
    span: 1,
    feetUp: 0,
    temporaryHp: 0,
    state: isDefeated ? 'dead' : 'up',
    effects: labels,
    harmfulEffects: labels,
    badge: effects[0] && { icon: Drop, text: `${turnsOf(effects[0])}` },
  }
}

function squareOf(
  world: World,
  { active, targeting, routes, targets }: SkirmishTurn,
  tokens: readonly TokenData[],
  cell: Cell,
): Square {
  const creature = occupantOf(world, cell)
  if (!creature)
    return !targeting && routes.some(({ to }) => sameCell(to, cell))
      ? { ...cell, purpose: 'reachable' }
      : cell
  const square = { ...cell, occupant: tokens.find(({ id }) => id === creature.id()) }
  if (!active || !targets[targeting?.kind ?? 'attack'].includes(creature)) return square
  if (!targeting) return { ...square, purpose: 'in reach' }
  return {
    ...square,
    purpose: 'valid target',
    badge: targetOddsOf(world, active, targeting.kind, creature).badge,
  }
}

export function useScene(turn: SkirmishTurn): Scene {
  const world = useWorld()
  const added = useWorldTrait(Cues)?.effectsAdded ?? []
  // The tokens also change with these.
  useQueryData(Health, Initiative)
  const tokens = initiativeOrder(world).map((creature) => tokenOf(creature, added))
  const squares = CELLS.map((cell) => squareOf(world, turn, tokens, cell))
  return {
    map: SKIRMISH_MAP,
    openDoors: NONE,
    zones: NONE,
    tokens,
    squares,
    activeId: turn.active?.id(),
  }
}
