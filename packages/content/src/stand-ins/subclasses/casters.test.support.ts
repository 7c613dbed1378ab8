import type { Arena } from '@encounter-lab/testing/arena.ts'
import { hero } from '../../heroes/scenarios/arena.test.support.ts'
import type { Subclass } from '../../packs/schema.ts'

type Spec = Readonly<Record<string, unknown>>

const SCORES = { str: 10, dex: 14, con: 10, int: 16, wis: 16, cha: 16 }

/** Heroes of the class, who all cast with a modifier of 3. */
export const castersOf =
  (name: string) =>
  (subclass: string, level: number, more?: Spec): Spec =>
    hero(name, level, { subclass, scores: SCORES, ...more })

export const namesOf = (subclasses: readonly Subclass[]): string[] =>
  subclasses.map(({ name }) => name)

export const at = (x: number, y = 0): { x: number; y: number; z: number } => ({ x, y, z: 0 })

/** The foe "e" swings its sword, with +4 to hit and for 4 damage. */
export const attacked = (arena: Arena, faces: readonly number[], victim = 'A'): Arena =>
  arena.roll(...faces).use('e', 'Sword', victim)
