import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  area,
  cube,
  d,
  damage,
  effect,
  having,
  heal,
  MINUTE,
  madeWith,
  not,
  onSelf,
  provided,
  saveForHalf,
  sphere,
  THIS_TURN,
} from '../../builders.ts'
import {
  builtIn,
  changing,
  feature,
  granting,
  hasLeft,
  noncombat,
  notPlayed,
  ONCE_A_TURN,
  slotPoolBy,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  battleOrder,
  empoweredStrike,
  epicBoon,
  FULL_PREPARED,
  POTENT_SPELLCASTING,
  regainsUpTo,
  SPELLCASTING,
} from '../common.ts'
import { WILD_SHAPE, WILD_SHAPE_FEATURE } from './wild-shape.ts'

const RESURGENCE = 'Wild Resurgence (shape)'

const WILD_RESURGENCE = feature(5, 'Wild Resurgence', {
  cost: 'free',
  resources: [{ name: RESURGENCE, ...ONCE_A_TURN }],
  variants: [
    ...forEach<Variant>('slot', '=slotLevels()', {
      name: 'Wild Resurgence (shape, level {slot} slot)',
      when: [not(hasLeft(WILD_SHAPE))],
      spends: [...spend(RESURGENCE), ...spend(slotPoolBy('slot'))],
      steps: [{ do: 'regain', pool: WILD_SHAPE, amount: 1 }],
    }),
    {
      name: 'Wild Resurgence (slot)',
      uses: { count: 1 },
      spends: spend(WILD_SHAPE),
      steps: [{ do: 'regain', pool: slotPool(1), amount: 1 }],
    },
  ],
})

const NATURE_MAGICIAN = 'Nature Magician'

const ARCHDRUID = feature(20, 'Archdruid', {
  cost: 'free',
  resources: [{ name: NATURE_MAGICIAN, count: 1 }],
  grants: regainsUpTo(WILD_SHAPE, 1),
  variants: [1, 2, 3, 4].map((uses) => ({
    name: `${NATURE_MAGICIAN} (level ${2 * uses} slot)`,
    spends: [...spend(NATURE_MAGICIAN), ...spend(WILD_SHAPE, uses)],
    steps: [{ do: 'regain', pool: slotPool(2 * uses), amount: 1 }],
  })),
})

export const DRUID: HeroClass = {
  name: 'Druid',
  hitDie: 8,
  saves: ['int', 'wis'],
  training: { armor: ['light', 'shield'] },
  multiclassTraining: { armor: ['light', 'shield'] },
  usual: {
    priorities: ['wis', 'dex', 'con', 'int', 'cha', 'str'],
    skills: ['medicine', 'perception'],
    armor: 'medium',
    shield: true,
    weapons: ['Quarterstaff'],
    feat: 'Magic Initiate (Wizard)',
  },
  subclass: 'Circle of the Land',
  magic: {
    score: 'wis',
    progression: 'full',
    prepared: FULL_PREPARED,
    cantrips: ['Starry Wisp', 'Shillelagh'],
    spells: [
      ...[
        'Healing Word',
        'Entangle',
        'Thunderwave',
        'Ice Knife',
        'Cure Wounds',
        'Moonbeam',
        'Spike Growth',
      ],
      ...[
        'Call Lightning',
        'Conjure Animals',
        'Revivify',
        'Conjure Woodland Beings',
        'Giant Insect',
        'Cone of Cold',
        'Mass Cure Wounds',
        'Ice Storm',
      ],
      ...[
        'Sunbeam',
        'Fire Storm',
        'Sunburst',
        'Shapechange',
        'Heal',
        'Conjure Fey',
        'Wall of Thorns',
      ],
    ],
  },
  features: [
    SPELLCASTING,
    noncombat(1, 'Druidic'),
    {
      name: 'Primal Order',
      choice: {
        options: [
          battleOrder('Warden', 'medium'),
          { ...changing(1, 'Magician', { prepared: ['Guidance'] }), usual: { armor: 'light' } },
        ],
      },
    },
    notPlayed(2, 'Wild Companion', 'No familiar comes.'),
    WILD_SHAPE_FEATURE,
    abilityScoreImprovement(),
    WILD_RESURGENCE,
    {
      level: 7,
      name: 'Elemental Fury',
      choice: {
        options: [
          POTENT_SPELLCASTING,
          empoweredStrike(
            'Primal Strike',
            'Improved Elemental Fury',
            [madeWith('weapon')],
            'thunder',
            'cold',
            'fire',
            'lightning',
          ),
        ],
      },
    },
    {
      ...builtIn(
        15,
        'Improved Elemental Fury',
        onlyIf<string>(
          "has('Primal Strike')",
          'Primal Strike adds 2d8.',
          'Its Druid cantrips reach 300 feet further.',
        ),
      ),
      spellChange: onlyIf(
        "has('Potent Spellcasting') && spell.isCantrip && spell.isCasting && spell.isOfClass",
        { range: 300 },
      ),
    },
    builtIn(
      18,
      'Beast Spells',
      'Casts its spells in Wild Shape, but for those with a costly component.',
    ),
    epicBoon('Fate'),
    ARCHDRUID,
  ],
}

const AID_DICE = d(byLevel({ 3: 2, 10: 3, 14: 4 }), 6)
const SOOTHED = 'Land’s Aid given'

const LANDS_AID = feature(3, "Land's Aid", {
  cost: 'action',
  magical: true,
  spends: spend(WILD_SHAPE),
  target: area(sphere(10), 60, { count: 100 }),
  steps: [
    provided(
      [{ is: 'foe' }],
      [saveForHalf('con', '=dc', damage(AID_DICE, 'necrotic'))],
      [
        provided(
          [{ is: 'hurt' }, not(having(SOOTHED))],
          [heal(AID_DICE), onSelf(effect(SOOTHED, { quiet: true, until: THIS_TURN }))],
        ),
      ],
    ),
  ],
  missing: ['It always heals the most wounded ally in the area.'],
})

const GROVE = 'Spectral trees'
const GROVE_AIM = { side: 'allies', onGround: true } as const

const NATURES_SANCTUARY = feature(14, "Nature's Sanctuary", {
  cost: 'action',
  magical: true,
  spends: spend(WILD_SHAPE),
  target: area(cube(15), 120, GROVE_AIM),
  opening: [
    effect(GROVE, {
      until: MINUTE,
      needsSource: 'able',
      zone: {
        shape: cube(15),
        side: 'allies',
        inside: {
          name: 'Among spectral trees',
          tied: true,
          benefits: ['halfCover'],
          resists: [formula<DamageType>('landResistance')],
        },
      },
    }),
  ],
  variants: [
    {
      name: "Nature's Sanctuary (move)",
      cost: 'bonus',
      spends: [],
      target: area(cube(15), 60, { ...GROVE_AIM, from: GROVE }),
      opening: [{ do: 'moveZone', name: GROVE }],
    },
  ],
  missing: ['It can be moved to more than 120 feet from the Druid.'],
})

function land(
  name: string,
  resistance: DamageType,
  cantrip: string,
  spells: Readonly<Record<number, readonly string[]>>,
): Feature {
  return {
    name,
    values: { landResistance: resistance, landCantrip: cantrip, landSpells: upToLevel(spells) },
  }
}

export const LAND: Subclass = {
  name: 'Circle of the Land',
  class: 'Druid',
  choice: {
    options: [
      land('Arid Land', 'fire', 'Fire Bolt', {
        3: ['Blur', 'Burning Hands'],
        5: ['Fireball'],
        7: ['Blight'],
        9: ['Wall of Stone'],
      }),
      land('Polar Land', 'cold', 'Ray of Frost', {
        3: ['Fog Cloud', 'Hold Person'],
        5: ['Sleet Storm'],
        7: ['Ice Storm'],
        9: ['Cone of Cold'],
      }),
      land('Temperate Land', 'lightning', 'Shocking Grasp', {
        3: ['Misty Step', 'Sleep'],
        5: ['Lightning Bolt'],
        7: ['Freedom of Movement'],
        9: ['Tree Stride'],
      }),
      land('Tropical Land', 'poison', 'Acid Splash', {
        3: ['Ray of Sickness', 'Web'],
        5: ['Stinking Cloud'],
        7: ['Polymorph'],
        9: ['Insect Plague'],
      }),
    ],
  },
  features: [
    changing(3, 'Circle of the Land Spells', { prepared: ['=landCantrip', '=landSpells'] }),
    LANDS_AID,
    {
      level: 6,
      name: 'Natural Recovery',
      changes: {
        freeCastings: forEach('spell', '=landSpells', { spell: '{spell}', pool: '{name}' }),
      },
      ability: {
        resources: [{ name: '{name}', count: 1 }],
        builtIn: 'Casts one of its Circle’s spells without a slot.',
      },
    },
    granting(10, "Nature's Ward", {
      resists: [formula<DamageType>('landResistance')],
      conditionImmune: ['poisoned'],
    }),
    NATURES_SANCTUARY,
  ],
}
