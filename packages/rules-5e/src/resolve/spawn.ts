import { Position } from '@encounter-lab/tabletop/board.ts'
import {
  Armor,
  Health,
  Hero,
  Initiative,
  Monster,
  Name,
  OnOppositeSide,
} from '@encounter-lab/tabletop/creature.ts'
import type { Entity, World } from 'ecs-schedule'
import { legendaryUses, reactionsOf, usesAtStart } from '../queries/costs.ts'
import type { Entrant } from '../schema/setup.ts'
import { SIZES, spanOf } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { CompiledCreature } from '../state/compiled-creature.ts'
import type { Fight } from '../state/fight.ts'
import {
  Budget,
  Controller,
  Creature,
  Lair,
  Pool,
  PoolOf,
  Presence,
  Space,
  Vitals,
} from '../state/traits.ts'

export interface Newcomer
  extends Pick<
    Entrant,
    'name' | 'tactic' | 'reserve' | 'temporaryHp' | 'inLair' | 'deathSaves' | 'spent'
  > {
  readonly sheetIndex: number
  readonly team: number
  readonly hp?: number | undefined
  readonly size?: number
  readonly entrant?: number
  readonly summoned?: boolean
}

export function spawnPool(world: World, owner: Entity, resource: string, left: number): void {
  world.spawn(Pool({ resource, left }), PoolOf(owner))
}

/** The creature waits off the map until it is placed. */
export function spawnCreature(fight: Fight, newcomer: Newcomer): Combatant {
  const { world } = fight
  const { name, sheetIndex, team, tactic, inLair, entrant = -1, temporaryHp } = newcomer
  const { sheet, pools, lairPowers } = fight.catalogue.compiledCreatures[
    sheetIndex
  ] as CompiledCreature
  const size = newcomer.size ?? SIZES.indexOf(sheet.size)
  const entity = world.spawn(
    Name({ name }),
    newcomer.deathSaves ? Hero : Monster,
    Position,
    Health({ hp: newcomer.hp ?? sheet.hp, max: sheet.hp }),
    Armor({ ac: sheet.ac }),
    Initiative({ bonus: sheet.initiative }),
    Creature({
      index: fight.creatures.length,
      sheet: sheetIndex,
      entrant,
      isSummoned: !!newcomer.summoned,
      isInLair: !!inLair,
      trueSize: SIZES[size],
    }),
    Space({ span: spanOf(size) }),
    Presence,
    Vitals({ temporaryHp }),
    Budget,
    Controller({ tactic, reserve: newcomer.reserve }),
  )
  if ((team === 0) !== entity.has(Hero)) entity.add(OnOppositeSide)
  if (inLair && lairPowers.length > 0) entity.add(Lair)
  for (const pool of pools)
    spawnPool(world, entity, pool.id, usesAtStart(pool, !!inLair, newcomer.spent))

  const creature = fight.creatureOf(entity)
  creature.legendary = legendaryUses(creature)
  creature.reaction = reactionsOf(creature)
  return creature
}
