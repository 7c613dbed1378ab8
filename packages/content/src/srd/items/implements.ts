// Wondrous items that are taken in hand and used.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  area,
  atMost,
  chance,
  cone,
  d,
  damage,
  END,
  effect,
  emanation,
  endsOn,
  foe,
  having,
  MINUTE,
  not,
  ofType,
  PRONE,
  save,
  saveEnds,
  saveForHalf,
  sphere,
} from '../../builders.ts'
import { hasLeft, spend, times } from '../../feature-builders.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import { liftOwn } from '../../spells/parts.ts'
import {
  allWithin,
  attuned,
  casting,
  castingFrom,
  charges,
  chargesOfEachCopy,
  EACH_COPY,
  foesWithin,
  item,
  kindsOf,
  MAGIC_ACTION,
  type Rarity,
  switchingOff,
  switchingOn,
  UTILIZE_ACTION,
  untilSaved,
  whileCarried,
} from './parts.ts'

const using = (name: string, rarity: Rarity, ability: Partial<Ability>): Item =>
  item(name, rarity, { ability })

const BREAK: Step = { do: 'spend', pool: '{name}', amount: 1 }
const IS_HOLDING = { is: 'holding', names: ['{name}'], self: true } as const
const RELEASE: Variant = {
  name: 'Release the {name}',
  cost: 'bonus',
  when: [IS_HOLDING],
  steps: [liftOwn('{name}', 'foes')],
}

/** It is ridden until a turn ends on the ground. */
function riding(fly: number, missing: string): Partial<Ability> {
  const ride = effect('{name}', {
    fly,
    benefits: ['hovers'],
    triggers: [{ on: 'turnEnd', when: [not({ is: 'aloft' })], steps: [END] }],
  })
  return { variants: [switchingOn('{name}', ride)], missing: [missing] }
}

const CARPETS = {
  '3 ft. × 5 ft.': 80,
  '4 ft. × 6 ft.': 60,
  '5 ft. × 7 ft.': 40,
  '6 ft. × 9 ft.': 30,
}

function gemOfBrightness(): Variant[] {
  const blinding = {
    ...MAGIC_ACTION,
    opening: [{ do: 'lift', name: 'Gem light' }],
    steps: [save('con', 15, [untilSaved('blinded', 'con', 15)])],
  } as const
  return [
    switchingOn('{name} (light)', effect('Gem light', { glow: 60 }), {
      when: [hasLeft('{name}'), not(having('Gem light'))],
    }),
    switchingOff('Put out the gem', 'bonus', 'Gem light'),
    { name: '{name} (beam)', ...blinding, spends: spend('{name}'), target: foe(60) },
    { name: '{name} (flare)', ...blinding, spends: spend('{name}', 5), target: area(cone(30)) },
  ]
}

function lantern(): Variant[] {
  const [open, hooded] = ['Open lantern', 'Hooded lantern']
  const inside: EffectSpec = { name: 'Revealed', tied: true, quiet: true, hindrances: ['revealed'] }
  const shining = whileCarried(
    effect(open, { glow: 60, hindrances: ['revealed'], zone: { shape: emanation(30), inside } }),
  )
  const changing = (name: string, from: string, to: Step): Variant => ({
    name,
    ...UTILIZE_ACTION,
    when: [having(from)],
    steps: [{ do: 'lift', name: from }, to],
  })
  return [
    {
      name: 'Light the lantern',
      cost: 'bonus',
      magical: true,
      when: [not(having(open, hooded))],
      steps: [shining],
    },
    changing('Lower the hood', open, whileCarried(effect(hooded, { glow: 5, glowBright: 0 }))),
    changing('Raise the hood', hooded, shining),
  ]
}

const SNEEZING = effect('Sneezing', {
  conditions: ['incapacitated'],
  triggers: [
    {
      on: 'turnEnd',
      steps: [{ do: 'effect', effect: { ...COMMON_EFFECTS.exhaustion, tied: true } }],
    },
    saveEnds('con', 15),
  ],
})

const ENTANGLED = effect('{name}', {
  conditions: ['restrained'],
  escape: { by: 'bearer', dc: 15, skills: ['athletics', 'acrobatics'] },
  bond: { ac: 20, hp: 20, immune: ['poison', 'psychic'], whenDestroyed: [BREAK] },
  leash: 30,
  needsSource: 'standing',
})

const UNMOVED_BY_PIPES = 'Immune to {name}'

export const IMPLEMENTS: readonly Item[] = [
  // It is found with 3d4 beans, and one bursts as hard as many.
  using('Bag of Beans', 'rare', {
    ...UTILIZE_ACTION,
    uses: times('=7 * copies'),
    target: area(sphere(10), 5),
    steps: [saveForHalf('dex', 15, damage(d(5, 4), 'force'))],
  }),
  using('Bead of Force', 'rare', {
    ...MAGIC_ACTION,
    uses: EACH_COPY,
    target: area(sphere(10), 60),
    steps: [save('dex', 15, [damage(d(5, 4), 'force')])],
    missing: ['No sphere forms, so it neither traps nor pushes anyone.'],
  }),
  attuned('Broom of Flying', 'uncommon', {
    ability: riding(50, 'It carries nobody else, and no weight slows it.'),
  }),
  ...kindsOf(
    'Carpet of Flying',
    'size',
    Object.entries(CARPETS).map(([size, fly]) => ({
      ...using(
        `Carpet of Flying (${size})`,
        'very rare',
        riding(fly, 'It carries nobody else, and no weight slows it.'),
      ),
      aliases: [
        `Carpet of Flying (${size.replaceAll(' ft.', '').replace(' × ', 'x')})`,
        `Carpet of Flying (${size.replace('×', 'x')})`,
      ],
    })),
  ),
  attuned(
    'Cube of Force',
    'rare',
    castingFrom(
      charges(10),
      Object.entries({ 'Mage Armor': 1, Shield: 1, 'Resilient Sphere': 4, 'Wall of Force': 5 }).map(
        ([spell, amount]) => casting(spell, amount, { dc: 17 }),
      ),
    ),
  ),
  using('Decanter of Endless Water', 'uncommon', {
    ...MAGIC_ACTION,
    target: foe(30, { sight: undefined }),
    steps: [save('str', 13, [damage(d(1, 4), 'bludgeoning'), PRONE])],
  }),
  using('Dimensional Shackles', 'rare', {
    ...UTILIZE_ACTION,
    uses: EACH_COPY,
    target: foe(5, {
      sight: undefined,
      when: [
        { is: 'condition', conditions: ['incapacitated'] },
        atMost('large'),
        not(atMost('tiny')),
      ],
    }),
    steps: [effect('{name}', { hindrances: ['noTeleport'] })],
    missing: ['They stop only teleportation, and can’t be broken.'],
  }),
  using('Dust of Disappearance', 'uncommon', {
    ...UTILIZE_ACTION,
    uses: EACH_COPY,
    target: allWithin(10),
    steps: [
      effect('{name}', {
        conditions: ['invisible'],
        triggers: [endsOn('attacks'), endsOn('wounds'), endsOn('hasCast')],
      }),
    ],
  }),
  // It is found with 1d6 + 4 pinches.
  using('Dust of Dryness', 'uncommon', {
    ...UTILIZE_ACTION,
    uses: times('=7 * copies'),
    target: foe(5, {
      sight: undefined,
      when: [ofType('elemental'), { is: 'named', names: ['water'] }],
    }),
    steps: [saveForHalf('con', 13, damage(d(10, 6), 'necrotic'))],
  }),
  using('Dust of Sneezing and Choking', 'uncommon', {
    ...UTILIZE_ACTION,
    uses: EACH_COPY,
    target: allWithin(30, not(ofType('construct', 'elemental', 'ooze', 'plant', 'undead'))),
    steps: [save('con', 15, [SNEEZING])],
    missing: ['Lesser Restoration doesn’t end the sneezing.'],
  }),
  using('Gem of Brightness', 'uncommon', {
    resources: chargesOfEachCopy(50),
    variants: gemOfBrightness(),
  }),
  attuned('Gem of Seeing', 'rare', {
    ability: {
      variants: [
        switchingOn('{name}', effect('{name}', { senses: { truesight: 120 } }), { uses: times(3) }),
      ],
    },
  }),
  using('Horn of Blasting', 'rare', {
    ...MAGIC_ACTION,
    resources: chargesOfEachCopy(1),
    when: [hasLeft('{name}')],
    target: area(cone(30)),
    steps: [
      saveForHalf(
        'con',
        15,
        damage(d(5, 8), 'thunder'),
        effect('Deafened by the horn', { conditions: ['deafened'], until: MINUTE }),
      ),
    ],
    closing: [chance(100, 21, [], [BREAK, damage(d(10, 6), 'force')])],
  }),
  item('Iron Bands', 'rare', {
    aliases: ['Iron Bands of Binding', 'Iron Bands of Bilarro'],
    ability: {
      variants: [
        {
          name: '{name}',
          ...MAGIC_ACTION,
          uses: EACH_COPY,
          target: foe(60, { when: [atMost('huge')] }),
          steps: [
            {
              do: 'attack',
              bonus: formula('dex + proficiency'),
              range: 60,
              hit: [
                effect('{name}', {
                  conditions: ['restrained'],
                  escape: { by: 'anyone', dc: 20, skills: ['athletics'] },
                }),
              ],
            },
          ],
        },
        RELEASE,
      ],
      missing: ['A creature that has failed to break them may try again.'],
    },
  }),
  using('Lantern of Revealing', 'uncommon', { variants: lantern() }),
  using('Pipes of Haunting', 'uncommon', {
    ...MAGIC_ACTION,
    uses: times('=3 * copies'),
    target: foesWithin(30, { when: [not({ is: 'under', names: [UNMOVED_BY_PIPES] })] }),
    steps: [
      save(
        'wis',
        15,
        [
          effect('{name}', {
            conditions: ['frightened'],
            until: MINUTE,
            triggers: [
              saveEnds('wis', 15, 'turnEnd', {
                success: [END, effect(UNMOVED_BY_PIPES, { quiet: true })],
              }),
            ],
          }),
        ],
        { success: [effect(UNMOVED_BY_PIPES, { quiet: true })] },
      ),
    ],
  }),
  using('Rope of Entanglement', 'rare', {
    resources: charges(1),
    variants: [
      {
        name: '{name}',
        ...MAGIC_ACTION,
        when: [hasLeft('{name}'), not(IS_HOLDING)],
        target: foe(20),
        steps: [save('dex', 15, [ENTANGLED])],
      },
      RELEASE,
    ],
    missing: ['After an escape it is back in its owner’s hand, without a Reaction.'],
  }),
  item(
    'Wind Fan',
    'uncommon',
    castingFrom(chargesOfEachCopy(1), [casting('Gust of Wind', 1, { dc: 13 })], {
      missing: ['It is used only once.'],
    }),
  ),
]
