import { checkName } from './definition.ts'

declare const payload: unique symbol

export interface EventType<Payload = unknown> {
  readonly name: string
  /** Tells an event from anything else with a name. It has no run-time presence. */
  readonly [payload]: Payload
}

/** Defines a kind of event: `event<{ damage: number }>('Hit')`. */
export function event<Payload = void>(name: string): EventType<Payload> {
  return { name: checkName(name) } as EventType<Payload>
}
