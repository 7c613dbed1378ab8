import type { World } from 'ecs-schedule'
import { Board, Position } from '../board.ts'
import { Armor, Health, Hero, Initiative, Monster, Name, Turncoat } from '../creature.ts'
import { Pending } from './decision.ts'
import { put } from './move/forced.ts'
import type { Entrant, Setup } from './setup.ts'
import { COMMON_EFFECTS, standardActions } from './standard.ts'
import type { Combatant } from './state/combatant.ts'
import { type Fight, fightOf } from './state/fight.ts'
import type { Kit } from './state/kit.ts'
import {
  Budget,
  Controller,
  Creature,
  Doors,
  Lair,
  Pool,
  PoolOf,
  Presence,
  Rulebook,
  Space,
  Turn,
  Vitals,
} from './state/traits.ts'
import { FEET_PER_SQUARE, SIZES, spanOf } from './vocabulary/terms.ts'

export interface Newcomer
  extends Pick<
    Entrant,
    'name' | 'tactic' | 'reserve' | 'temporaryHp' | 'inLair' | 'deathSaves' | 'spent'
  > {
  readonly kit: number
  readonly team: number
  readonly hp?: number | undefined
  readonly size?: number
  readonly entrant?: number
  readonly summoned?: boolean
}

export function legendaryUses({ sheet: { legendary }, isInLair }: Combatant): number {
  return (isInLair ? legendary?.inLair : undefined) ?? legendary?.uses ?? 0
}

/** Without `spent`, all that the pool holds. */
export function usesAtStart(
  { name, count, inLair = count }: Kit['pools'][number],
  isInLair: boolean,
  spent?: Entrant['spent'],
): number {
  return Math.max(0, (isInLair ? inLair : count) - (spent?.[name] ?? 0))
}

/** The creature waits off the map until it is placed. */
export function spawnCreature(fight: Fight, newcomer: Newcomer): Combatant {
  const { world } = fight
  const { name, kit, team, tactic, inLair, entrant = -1, temporaryHp } = newcomer
  const { sheet, pools, lairPowers } = fight.catalogue.kits[kit] as Kit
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
      sheet: kit,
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
  if ((team === 0) !== entity.has(Hero)) entity.add(Turncoat)
  if (inLair && lairPowers.length > 0) entity.add(Lair)
  for (const pool of pools) {
    world.spawn(
      Pool({ resource: pool.id, left: usesAtStart(pool, !!inLair, newcomer.spent) }),
      PoolOf(entity),
    )
  }
  const creature = fight.creatureOf(entity)
  creature.legendary = legendaryUses(creature)
  return creature
}

/** Puts all into an empty world that needs no dice, so that every run can start from there. */
export function populate(world: World, setup: Setup): Fight {
  const { map, sheets, entrants } = setup
  const definitions = { ...setup, standard: sheets.map(standardActions), common: COMMON_EFFECTS }
  world.add(
    // A copy, so that no object is in it twice, as none is once it has been saved and loaded.
    Rulebook({ definitions: JSON.parse(JSON.stringify(definitions)) }),
    Board({ width: map.width, height: map.height }),
    Doors({ open: map.doors.map(({ open }) => open) }),
    Pending,
    Turn,
  )
  const fight = fightOf(world)
  for (const [index, entrant] of entrants.entries()) {
    const team = entrant.side === 'party' ? 0 : 1
    const creature = spawnCreature(fight, { ...entrant, kit: entrant.sheet, team, entrant: index })
    if (!entrant.at) continue
    put(creature, { ...entrant.at, z: (entrant.feetUp ?? 0) / FEET_PER_SQUARE })
    if (!entrant.arrives) creature.presence = 'present'
  }
  return fight
}
