import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { afterwards, area, d, damage, END, effect, save, sphere } from '../../builders.ts'
import { times } from '../../feature-builders.ts'
import type { Feature, Item } from '../../packs/schema.ts'
import { BY_THIS_WEAPON, magicWeapon } from './magic-weapon.ts'
import {
  ALERT,
  attuned,
  casting,
  castingFrom,
  charges,
  foesWithin,
  MAGIC_ACTION,
  toSaves,
  untilSaved,
} from './parts.ts'

const PROTECTIVE_AURA: Partial<Ability> = {
  ...MAGIC_ACTION,
  uses: times(1),
  target: area(sphere(60), 5, { side: 'allies' }),
  opening: [
    effect('Protective Aura', {
      glow: 120,
      zone: {
        shape: sphere(60),
        side: 'allies',
        inside: { name: 'In the Protective Aura', tied: true, ac: 1, rolls: [toSaves(1)] },
      },
    }),
  ],
}

function onHit(name: string, ...fail: Step[]): Feature {
  return {
    name,
    ability: {
      cost: 'free',
      magical: true,
      uses: times(1),
      on: 'hits',
      when: [BY_THIS_WEAPON],
      steps: [afterwards(save('con', 17, fail))],
    },
  }
}

const RULED = effect('{name}', {
  conditions: ['charmed'],
  triggers: [{ on: 'damaged', when: [{ is: 'byAlly' }], steps: [END] }],
})

export const RODS: readonly Item[] = [
  attuned('Rod of Alertness', 'very rare', {
    changes: { freeCastings: [{ spell: 'See Invisibility' }] },
    ability: {
      grants: { rolls: ALERT },
      missing: ['Its light shows no hidden creature, and nobody can pull it out of the ground.'],
    },
    features: [{ name: 'Protective Aura', ability: PROTECTIVE_AURA }],
  }),
  attuned('Rod of Lordly Might', 'legendary', {
    ...magicWeapon(3, ['Mace'], {}, { missing: ['Its buttons do nothing.'] }),
    features: [
      onHit('Drain Life', damage(d(4, 6), 'necrotic'), { do: 'leech', share: 0.5 }),
      onHit('Paralyze', untilSaved('paralyzed', 'con', 17)),
      {
        name: 'Terrify',
        ability: {
          ...MAGIC_ACTION,
          uses: times(1),
          target: foesWithin(30, { sight: true }),
          steps: [save('wis', 17, [untilSaved('frightened', 'wis', 17)])],
        },
      },
    ],
  }),
  attuned('Rod of Resurrection', 'legendary', castingFrom(charges(5), [casting('Heal')])),
  attuned('Rod of Rulership', 'rare', {
    ability: {
      ...MAGIC_ACTION,
      uses: times(1),
      target: foesWithin(120, { sight: true }),
      steps: [save('wis', 15, [RULED])],
      missing: ['Those that it charms take no orders.'],
    },
  }),
]
