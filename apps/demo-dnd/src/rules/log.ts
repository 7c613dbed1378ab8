import { type Entity, type Frozen, type Plugin, trait } from 'ecs-schedule'
import { Health, nameOf, type Side, sideOf } from './creature.ts'
import { FightEvent, type Happening } from './events.ts'

/** A creature or an effect as the log keeps it: plain data that outlives any handle. */
export interface Mention {
  readonly id: number
  readonly name: string
  readonly side: Side | null
}

export type LogEntry = Frozen<Happening<Mention>>

/** Only ever appended to. A world without this trait keeps no log. */
export const CombatLog = trait('CombatLog', () => ({ entries: [] as LogEntry[] }))

function mention(entity: Entity): Mention {
  return { id: entity.id(), name: nameOf(entity), side: entity.has(Health) ? sideOf(entity) : null }
}

function toEntry(event: Frozen<Happening<Entity>>): LogEntry {
  if ('target' in event)
    return { ...event, actor: mention(event.actor), target: mention(event.target) }
  return 'actor' in event ? { ...event, actor: mention(event.actor) } : event
}

export const combatLog: Plugin = {
  name: 'combat log',
  install(world) {
    world.on(FightEvent, (event) => {
      const log = world.get(CombatLog)
      if (log) world.set(CombatLog, { entries: [...log.entries, toEntry(event)] })
    })
  },
}
