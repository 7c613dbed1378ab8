// Wondrous items that are worn on the body, the feet, the hands or the head.

import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  cube,
  d,
  effect,
  emanation,
  having,
  ITS_NEXT_START,
  not,
  SELF,
  save,
  YOUR_NEXT_END,
} from '../../builders.ts'
import { times } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  attuned,
  BREATHES_WATER,
  BY_WEAPON,
  casting,
  castingAtWill,
  castingFrom,
  charges,
  chargesOfEachCopy,
  giving,
  item,
  MAGIC_ACTION,
  MAGIC_RESISTANCE,
  PROTECTION,
  SPELL_RESISTANCE,
  STEALTHY,
  switchingOff,
  switchingOn,
  toSaves,
  upcastings,
  WATCHFUL,
  whileCarried,
} from './parts.ts'

const starting = (parts: Omit<EffectSpec, 'name'>, more?: Partial<Variant>): Variant =>
  switchingOn('{name}', effect('{name}', parts), more)

const LAPSED = 'Displacement lapsed'

const SMOKE: Variant = {
  name: 'Smoke of the cape',
  on: 'casts',
  when: [{ is: 'byWord', names: ['mountebank'] }],
  steps: [effect('Smoke', { until: YOUR_NEXT_END, zone: { shape: cube(5), obscures: 'haze' } })],
}

const CLOAKS: readonly Item[] = [
  item(
    'Cape of the Mountebank',
    'rare',
    castingFrom(charges(1), [casting('Dimension Door')], {
      variants: [SMOKE],
      missing: onlyIf('copies > 1', ['Only one of its capes is used.']),
    }),
  ),
  attuned(
    'Cloak of Arachnida',
    'very rare',
    castingFrom(charges(1), [casting('Web', 1, { dc: 13 })], {
      grants: { resists: ['poison'], benefits: ['climber'] },
      missing: [
        'Its web is of the usual size, webs can catch its wearer, and that climbs only the walls of pits.',
      ],
    }),
  ),
  attuned(
    'Cloak of Displacement',
    'rare',
    giving({
      rolls: [
        {
          on: ['attacked'],
          edge: 'disadvantage',
          when: [{ is: 'mobile', self: true }, not(having(LAPSED))],
        },
      ],
      triggers: [
        { on: 'damaged', target: SELF, steps: [effect(LAPSED, { until: ITS_NEXT_START })] },
      ],
    }),
  ),
  attuned(
    'Cloak of Elvenkind',
    'uncommon',
    giving({ benefits: ['hardToSpot'], rolls: [STEALTHY] }),
  ),
  attuned('Cloak of Invisibility', 'legendary', {
    ability: {
      variants: [
        starting({ conditions: ['invisible'] }, { uses: times(3) }),
        switchingOff('Pull the hood down', 'free'),
      ],
    },
  }),
  attuned('Cloak of Protection', 'uncommon', PROTECTION),
  attuned('Cloak of the Bat', 'rare', {
    ability: {
      grants: { rolls: [STEALTHY] },
      missing: ['Its wearer neither flies nor becomes a Bat.'],
    },
  }),
  attuned('Cloak of the Manta Ray', 'uncommon', BREATHES_WATER),
  attuned('Mantle of Spell Resistance', 'rare', giving({ rolls: [SPELL_RESISTANCE] })),
  attuned('Wings of Flying', 'rare', {
    ability: {
      variants: [
        starting({ fly: 60 }, { uses: times(1) }),
        { ...switchingOff('Fold the wings', 'action'), magical: true },
      ],
    },
  }),
]

const DAZZLING = effect('Dazzling hues', {
  until: YOUR_NEXT_END,
  glow: 60,
  rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'seeing' }] }],
})

const ROBES: readonly Item[] = [
  attuned('Robe of Eyes', 'rare', {
    changes: { senses: { darkvision: 120, truesight: 120 } },
    ability: {
      grants: { rolls: [WATCHFUL] },
      missing: ['Neither Light nor Daylight blinds its wearer.'],
    },
  }),
  attuned('Robe of Scintillating Colors', 'very rare', {
    aliases: ['Robe of Scintillating Colours'],
    ability: {
      ...MAGIC_ACTION,
      uses: times(3),
      target: area(emanation(30), undefined, { when: [{ is: 'seeing' }] }),
      opening: [whileCarried(DAZZLING)],
      steps: [
        save('wis', 15, [effect('Dazzled', { conditions: ['stunned'], until: YOUR_NEXT_END })]),
      ],
    },
  }),
  attuned(
    'Robe of Stars',
    'very rare',
    castingFrom(charges(6), [casting('Magic Missile', 1, { level: 5 })], {
      grants: { rolls: [toSaves(1)] },
      missing: ['Its wearer never steps into the Astral Plane.'],
    }),
  ),
  attuned('Robe of the Archmagi', 'legendary', {
    attunableBy: ['Sorcerer', 'Warlock', 'Wizard'],
    changes: { spellDc: 2, spellAttack: 2, baseAc: onlyIf('armor == "none"', formula('15 + dex')) },
    ...giving({ rolls: [MAGIC_RESISTANCE] }),
  }),
]

const FOOTWEAR: readonly Item[] = [
  item('Boots of Elvenkind', 'uncommon', giving({ rolls: [STEALTHY] })),
  attuned('Boots of Levitation', 'rare', castingAtWill('Levitate', { onSelf: true })),
  attuned('Boots of Speed', 'rare', {
    ability: {
      variants: [
        starting(
          {
            benefits: ['doubleSpeed'],
            rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
          },
          { cost: 'bonus' },
        ),
        switchingOff('Click the heels again', 'bonus'),
      ],
    },
  }),
  attuned('Boots of Striding and Springing', 'uncommon', {
    // What its armour takes off is put back.
    changes: { walk: formula('max(30, speed) + 10 * isSlowedByArmor') },
    ability: {
      builtIn: 'Its speed is at least 30 feet, and heavy armour doesn’t lower that.',
      grants: { jump: 30 },
      missing: ['The jump costs as much movement as it is long.'],
    },
  }),
  attuned(
    'Boots of the Winterlands',
    'uncommon',
    giving({ resists: ['cold'], benefits: ['iceWalk'] }),
  ),
  attuned('Slippers of Spider Climbing', 'uncommon', {
    ability: {
      grants: { benefits: ['climber'] },
      missing: ['Their wearer climbs only the walls of pits.'],
    },
  }),
  attuned('Winged Boots', 'uncommon', {
    ability: { variants: [starting({ fly: 30 }, { uses: times(4) })] },
  }),
]

/** One hand is on its weapon. */
const HAS_FREE_HAND: Test[] = [
  { is: 'hands', atLeast: 1, self: true },
  anyOf({ is: 'hands', atLeast: 2, self: true }, not({ is: 'armed', self: true })),
]

const HANDWEAR: readonly Item[] = [
  attuned('Bracers of Archery', 'uncommon', {
    weaponChange: onlyIf('includes(["Longbow", "Shortbow"], weapon.name)', {
      trained: true,
      damage: 2,
    }),
  }),
  attuned('Bracers of Defense', 'rare', {
    ability: onlyIf('armor == "none" && !shield', { grants: { ac: 2 } }),
  }),
  attuned('Gloves of Missile Snaring', 'uncommon', {
    ability: {
      cost: 'reaction',
      on: 'threatened',
      when: [{ is: 'ranged' }, ...BY_WEAPON, ...HAS_FREE_HAND],
      steps: [{ do: 'soften', dice: d(1, 10, '=dex') }],
    },
  }),
  attuned('Gloves of Swimming and Climbing', 'uncommon', giving({ benefits: ['climber'] })),
]

const HEADWEAR: readonly Item[] = [
  item(
    'Circlet of Blasting',
    'uncommon',
    castingFrom(chargesOfEachCopy(1), [casting('Scorching Ray', 1, { bonus: 5 })]),
  ),
  attuned(
    'Eyes of Charming',
    'uncommon',
    castingFrom(charges(3), upcastings('Charm Person', 1, 3, { dc: 13 })),
  ),
  item('Eyes of the Eagle', 'uncommon', giving({ rolls: [WATCHFUL] })),
  item('Goggles of Night', 'uncommon', {
    changes: { senses: { darkvision: formula('darkvision + 60') } },
    ability: { missing: ['They add nothing to darkvision that is gained in the fight.'] },
  }),
  attuned('Helm of Brilliance', 'very rare', {
    changes: {
      freeCastings: Object.entries({
        Opals: 'Daylight',
        'Fire opals': 'Fireball',
        Diamonds: 'Prismatic Spray',
        Rubies: 'Wall of Fire',
      }).map(([pool, spell]) => ({ spell, pool, dc: 18 })),
    },
    ability: {
      // The averages of what it is found with.
      resources: Object.entries({ Diamonds: 5, Rubies: 11, 'Fire opals': 16, Opals: 22 }).map(
        ([name, count]) => ({ name, count }),
      ),
      grants: { resists: ['fire'] },
      missing: ['It neither burns Undead nor sets a weapon ablaze, and fire never destroys it.'],
    },
  }),
  attuned(
    'Helm of Telepathy',
    'uncommon',
    castingFrom(charges(1), [casting('Suggestion', 1, { dc: 13 })]),
  ),
]

export const CLOTHING: readonly Item[] = [
  ...CLOAKS,
  ...ROBES,
  ...FOOTWEAR,
  ...HANDWEAR,
  ...HEADWEAR,
]
