import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  area,
  d,
  damage,
  effect,
  having,
  heal,
  not,
  onSelf,
  provided,
  saveForHalf,
  sphere,
  THIS_TURN,
} from '../../builders.ts'
import {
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
import { byLevel, forEach, formula } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  battleOrder,
  FULL_PREPARED,
  POTENT_SPELLCASTING,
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
    ],
  },
  features: [
    SPELLCASTING,
    noncombat(1, 'Druidic'),
    { name: 'Primal Order', choice: { options: [battleOrder('Warden', 'medium')] } },
    notPlayed(2, 'Wild Companion', 'No familiar comes.'),
    WILD_SHAPE_FEATURE,
    abilityScoreImprovement(),
    WILD_RESURGENCE,
    { level: 7, name: 'Elemental Fury', choice: { options: [POTENT_SPELLCASTING] } },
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
  ],
}
