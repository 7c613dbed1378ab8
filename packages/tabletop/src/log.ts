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

interface Pages {
  /** Full pages, which every later state shares, so that an append never copies the whole log. */
  readonly earlier?: readonly (readonly LogEntry[])[]
  readonly entries: readonly LogEntry[]
}

const PAGE_LENGTH = 500

/** Only ever appended to. A world without this trait keeps no log. */
export const CombatLog = trait('CombatLog', (): Pages => ({ entries: [] }))

export function allEntries(log: Pages | undefined): readonly LogEntry[] {
  return log ? [...(log.earlier ?? []).flat(), ...log.entries] : []
}

export function logOf(entries: readonly LogEntry[]): Pages {
  return { earlier: [entries], entries: [] }
}

function append(log: Pages, entry: LogEntry): Pages {
  return log.entries.length < PAGE_LENGTH
    ? { ...log, entries: [...log.entries, entry] }
    : { earlier: [...(log.earlier ?? []), log.entries], entries: [entry] }
}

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
      if (log) world.set(CombatLog, append(log, toEntry(event)))
    })
  },
}
