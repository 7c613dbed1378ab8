import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { type Entity, relation, trait } from 'ecs-schedule'

/** What a creature can do to a target. */
export type ActionKind = 'attack' | 'poison'

/** Names the picture on a creature's token. */
export const Look = trait('Look', { icon: '' })
export const Speed = trait('Speed', { cells: 0 })

export const Attack = trait('Attack', {
  name: '',
  range: 1,
  bonus: 0,
  damage: { count: 1, sides: 4, bonus: 0 } as Dice,
})
export const PoisonStrike = trait('PoisonStrike', { range: 1, turns: 0, damage: 0 })

/** What a creature has chosen to do this turn, for `combat/act` to resolve. */
export const Intent = trait('Intent', {
  kind: 'none' as ActionKind | 'none',
  target: null as Entity | null,
})

/** Marks an entity that stands for an effect, such as Poisoned. */
export const Effect = trait('Effect')

/** From a creature to an effect entity: how many ticks are left, and what each deals. */
export const HasEffect = relation('HasEffect', { store: { turns: 0, damage: 0 } })
