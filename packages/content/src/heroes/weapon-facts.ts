// What formulas can ask about a weapon.

import type { Scope } from '../packs/formula.ts'
import { under } from '../packs/pack-error.ts'
import { expand } from '../packs/template.ts'
import { has, PROPERTIES, type Weapon } from './gear.ts'
import type { Hero } from './hero.ts'

export function factsOf(weapon: Weapon): Scope {
  const { name, type, dice, range = [] } = weapon
  const unarmed = name === 'Unarmed Strike'
  return {
    ...Object.fromEntries(PROPERTIES.map((property) => [property, has(weapon, property)])),
    ...{ name, type, dice, unarmed, range: range[0], longRange: range[1] },
    melee: !unarmed && !has(weapon, 'ranged'),
    thrown: range.length > 0 && !has(weapon, 'ammunition'),
  }
}

export function isTrainedByClass({ classes }: Hero, weapon: Weapon): boolean {
  return (
    !has(weapon, 'martial') ||
    classes.some(({ heroClass }, at) => {
      const key = at === 0 ? 'training' : 'multiclassTraining'
      return under([...heroClass.origin.path, key, 'martial'], () =>
        expand(heroClass[key].martial, { weapon: factsOf(weapon) }),
      )
    })
  )
}
