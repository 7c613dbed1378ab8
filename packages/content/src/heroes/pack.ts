import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { ally, cube, d, effect, flat, having, heal, not } from '../builders.ts'
import type { Spell } from '../spells/book.ts'
import { spellNamed, usagesOfSpell } from '../spells/book.ts'
import type { Hero } from './hero.ts'
import { spend } from './hero.ts'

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

export const TORCH = 'Torch'

/** What a hero who needs light has burning when the fight starts. */
function firstLight({ plan, prepared, caster }: Hero): Variant {
  const knowsLight = [...prepared, ...(plan.spells ?? [])].includes('Light')
  const { spell, steps } = usagesOfSpell(spellNamed('Light') as Spell, 0, caster)[0] ?? {}
  return knowsLight
    ? { name: 'Light, cast beforehand', magical: true, spell, steps }
    : { name: 'Torch, lit beforehand', steps: [LIGHT_A_TORCH] }
}

function torch(hero: Hero): Ability {
  const { modifiers, proficiency } = hero
  const spends = spend('Torches')
  const strike: Step = {
    do: 'attack',
    bonus: modifiers.str + proficiency,
    reach: 5,
    tags: ['weapon', 'handheld'],
    hit: [{ do: 'damage', parts: [{ dice: flat(1), type: 'fire' }] }],
  }
  return {
    name: TORCH,
    cost: 'action',
    bodily: true,
    resources: [{ name: 'Torches', count: TORCHES }],
    variants: [
      {
        name: 'Light a torch',
        cost: 'bonus',
        spends,
        when: [not(having(LIT_TORCH))],
        steps: [LIGHT_A_TORCH],
      },
      { name: 'Burn with the torch', when: [having(LIT_TORCH)], steps: [strike] },
      { cost: 'passive', on: 'fightStart', when: [{ is: 'needsLight' }], ...firstLight(hero) },
    ],
  }
}

export function packAbilities(hero: Hero): Ability[] {
  const { level, potions = level >= 3 ? 1 : 0 } = hero.plan
  const potion: Ability = {
    name: 'Potion of Healing',
    cost: 'bonus',
    bodily: true,
    uses: { count: potions },
    target: ally(5),
    steps: [heal(d(2, 4, 2))],
  }
  return [...(potions > 0 ? [potion] : []), torch(hero)]
}
