import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { type Entity, eventReader, trait, type World } from 'ecs-schedule'

export interface EffectCue {
  readonly entity: Entity
  readonly effect: Entity
}

/** The effects that came and went since the last accepted hero action, for the page to highlight. */
export const Cues = trait('Cues', {
  effectsAdded: [] as readonly EffectCue[],
  effectsRemoved: [] as readonly EffectCue[],
})

export const cueEvents = eventReader('turn/cues', FightEvent)

export function collectCues(world: World): void {
  for (const event of world.take(cueEvents)) {
    if (event.kind !== 'effect') continue
    const list = event.change === 'added' ? 'effectsAdded' : 'effectsRemoved'
    world.write(Cues, list, [
      ...world.read(Cues, list),
      { entity: event.actor, effect: event.target },
    ])
  }
}

export function clearCues(world: World): void {
  world.set(Cues, { effectsAdded: [], effectsRemoved: [] })
}
