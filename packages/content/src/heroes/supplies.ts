import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  ally,
  cube,
  d,
  damage,
  effect,
  flat,
  foe,
  having,
  heal,
  not,
  ofType,
  save,
} from '../builders.ts'
import { spend } from '../feature-builders.ts'
import { POTION_OF_HEALING } from './equipment.ts'
import type { Weapon } from './gear.ts'
import type { Hero } from './hero.ts'
import { dcFrom, hasFeature } from './hero.ts'
import { attackOf } from './weapons.ts'
import { wield } from './wielded.ts'

// What every hero carries besides weapons and armour.

const TORCHES = 10
const TORCH_LIGHT = { glow: 40, nature: 'flame' } as const
const LIT_TORCH = 'Lit torch'

const LIGHT_A_TORCH = effect(LIT_TORCH, {
  ...TORCH_LIGHT,
  takesHand: true,
  whenDropped: [
    effect('Dropped torch', { ...TORCH_LIGHT, stacks: true, zone: { shape: cube(5) } }),
  ],
})

/** What a hero who needs light has burning when the fight starts. */
function firstLight(spells: readonly Ability[]): Variant {
  const { spell, steps } = spells.find(({ name }) => name === 'Light')?.variants?.[0] ?? {}
  const lit: Variant = steps
    ? { name: 'Light, cast beforehand', magical: true, spell, steps }
    : { name: 'Torch, lit beforehand', steps: [LIGHT_A_TORCH] }
  return { ...lit, cost: 'passive', on: 'fightStart', when: [{ is: 'needsLight' }] }
}

/** As a Simple Melee weapon. Nobody can master it. */
const TORCH: Weapon = { name: 'Torch', dice: flat(1), type: 'fire', mastery: 'Sap', properties: [] }

function torch(hero: Hero, spells: readonly Ability[]): Ability {
  const spends = spend('Torches')
  const strike = attackOf(hero, wield(hero, TORCH))
  return {
    name: 'Torch',
    cost: 'action',
    bodily: true,
    resources: [{ name: 'Torches', count: TORCHES }],
    variants: [
      {
        name: 'Light a torch',
        cost: 'bonus',
        usesObject: true,
        spends,
        when: [not(having(LIT_TORCH))],
        steps: [LIGHT_A_TORCH],
      },
      { name: 'Burn with the torch', when: [having(LIT_TORCH)], steps: [strike] },
      firstLight(spells),
    ],
  }
}

const HEALERS_KIT: Ability = {
  name: "Healer's Kit",
  cost: 'action',
  bodily: true,
  usesObject: true,
  uses: { count: 10 },
  target: ally(5, { when: [{ is: 'hp', atMost: 0 }] }),
  steps: [{ do: 'stabilize' }],
}

function holyWater(hero: Hero): Ability {
  return {
    name: 'Holy Water',
    cost: 'action',
    bodily: true,
    uses: { count: 1 },
    variants: [
      {
        name: 'Holy Water',
        replacesAttack: true,
        target: foe(20, { when: [ofType('fiend', 'undead')] }),
        steps: [save('dex', dcFrom(hero, 'dex'), [damage(d(2, 8), 'radiant')])],
      },
      {
        name: 'Empty a flask on spores',
        usesObject: true,
        target: ally(5, { when: [{ is: 'under', names: ['Spores'] }] }),
        steps: [{ do: 'lift', name: 'Spores' }],
      },
    ],
  }
}

export function supplyAbilities(hero: Hero, spells: readonly Ability[]): Ability[] {
  const { potions = hero.level >= 3 ? 1 : 0 } = hero.plan
  // The item then counts these among its copies.
  const hasItem = hasFeature(hero, POTION_OF_HEALING)
  const potion: Ability = {
    name: POTION_OF_HEALING,
    cost: 'bonus',
    bodily: true,
    usesObject: true,
    uses: { count: potions },
    target: ally(5),
    steps: [heal(d(2, 4, 2))],
  }
  const gear = [HEALERS_KIT, holyWater(hero)].filter(({ name }) =>
    hero.usual.supplies?.some((own) => own === name),
  )
  return [...(potions > 0 && !hasItem ? [potion] : []), torch(hero, spells), ...gear]
}
