import { type Entity, event, relation, trait } from 'ecs-schedule'

export const Health = trait('Health', { hp: 10, max: 10 })
export const Position = trait('Position', { x: 0, y: 0 })
export const Name = trait('Name', { text: '' })
export const Aim = trait('Aim', { at: null as Entity | null })
export const Defeated = trait('Defeated')
export const Enemy = trait('Enemy')
export const Bag = trait('Bag', () => ({ items: [] as unknown[] }))
export const HasEffect = relation('HasEffect', { store: { turns: 0, damage: 0 } })
export const Likes = relation('Likes')
export const ChildOf = relation('ChildOf', { exclusive: true, autoDestroy: 'source' })
export const Owns = relation('Owns', { autoDestroy: 'target' })
export const Hit = event<{ target?: Entity; damage: number }>('Hit')

export const ids = (entities: Iterable<Entity>) => Array.from(entities, (entity) => entity.id())

export const times = <Made>(count: number, make: (index: number) => Made) =>
  Array.from({ length: count }, (_, index) => make(index))

export const overJson = (data: unknown) => JSON.parse(JSON.stringify(data))
