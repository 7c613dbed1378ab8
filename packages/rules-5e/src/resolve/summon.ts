import { Initiative } from '@encounter-lab/tabletop/creature.ts'
import { nearestRoom } from '../queries/movement/room.ts'
import { MOST_CREATURES } from '../schema/setup.ts'
import type { Step } from '../schema/steps.ts'
import type { Combatant } from '../state/combatant.ts'
import { Controller } from '../state/traits.ts'
import type { Use } from '../state/use.ts'
import { removeFromPlay } from './dying.ts'
import { applyEffect } from './effects.ts'
import { place } from './movement/forced.ts'
import { reportMishap, reportNoEffect } from './report.ts'
import { type Newcomer, spawnCreature } from './spawn.ts'
import { fire } from './triggers.ts'

type Offspring = Pick<Newcomer, 'sheetIndex' | 'hp' | 'size' | 'summoned'>

/** Brings a creature in near `at`, on its parent's side and initiative, if there is room. */
function bringIn(parent: Combatant, at: Combatant, offspring: Offspring): Combatant | undefined {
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
  const room = nearestRoom(creature, at.x, at.y, 0)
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
  const newcomer = bringIn(actor, target, { sheetIndex, hp: step.hp, summoned: true })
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
  for (const piece of [bringIn(whole, whole, half), bringIn(whole, whole, half)]) {
    if (piece) piece.max = half.hp
  }
}
