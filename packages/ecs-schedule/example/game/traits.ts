import { type Entity, relation, trait } from 'ecs-schedule'

export const ARENA = { width: 560, height: 420 }

export type Seat = 0 | 1
export type Shape = 'ship' | 'shot' | 'rock'

/** One frame of a player's input is a sum of these bits. */
export const Button = { left: 1, right: 2, thrust: 4, fire: 8 }

// Distances are in pixels and times in frames.
export const Position = trait('Position', { x: 0, y: 0 })
export const Velocity = trait('Velocity', { x: 0, y: 0 })
export const Body = trait('Body', { shape: 'rock' as Shape, radius: 0 }, { requires: [Position] })
/** A unit vector, since an angle would need a sine. */
export const Heading = trait('Heading', { x: 0, y: -1 })

/** Outlives its ships. */
export const Player = trait('Player', { seat: 0, buttons: 0, score: 0, respawnIn: 0 })
export const Ship = trait('Ship', { reloadIn: 0 })
export const Shot = trait('Shot', { expiresIn: 45 })
export const Rock = trait('Rock')

/** From a ship or a shot to its player. */
export const OwnedBy = relation('OwnedBy', { exclusive: true })
/** From a small rock to the one that it circles and is destroyed with. Holds the offset. */
export const Orbits = relation('Orbits', {
  exclusive: true,
  autoDestroy: 'source',
  store: { x: 0, y: 0 },
})

export const RockSupply = trait('RockSupply', { template: null as Entity | null, nextIn: 0 })
