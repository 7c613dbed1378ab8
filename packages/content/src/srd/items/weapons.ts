import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  area,
  beam,
  d,
  damage,
  foe,
  ofType,
  onSelf,
  PRONE,
  provided,
  save,
  saveForHalf,
} from '../../builders.ts'
import { advantageOn, hasLeft, times } from '../../feature-builders.ts'
import { has, WEAPONS } from '../../heroes/gear.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import { MAGIC_BLUDGEONS } from './bludgeons.ts'
import {
  afterHit,
  extraPart,
  HAS_THIS_WEAPON,
  KILL,
  LIVING,
  magicWeapon,
  TWENTY,
} from './magic-weapon.ts'
import {
  attuned,
  casting,
  charges,
  FROM_UNCOMMON,
  item,
  MAGIC_RESISTANCE,
  UNHOLY,
  withPlus,
} from './parts.ts'
import { MAGIC_SWORDS } from './swords.ts'
import { berserkerCurse, defender, flameTongue, oathbow, venom } from './weapon-powers.ts'

const MELEE = WEAPONS.filter((weapon) => !has(weapon, 'ranged')).map(({ name }) => name)
const BOWS = ['Longbow', 'Shortbow']
/** The first is taken where the hero has none of them. */
const ANY_MELEE = [...new Set(['Longsword', ...MELEE])]

const OWN_TYPE = formula<DamageType>('weapon.type')
const LIFE_STEALING = afterHit(
  [TWENTY, LIVING, { is: 'hp', atMost: 99 }, hasLeft('{name}')],
  save('con', 15, [
    KILL,
    provided([{ is: 'dead' }], [onSelf({ do: 'spend', pool: '{name}', amount: 1 })]),
  ]),
)

const LIGHTNING_BOLT: Partial<Ability> = {
  cost: 'action',
  magical: true,
  when: [HAS_THIS_WEAPON],
  replacesAttack: true,
  uses: times('=copies'),
  target: foe(120, { sight: undefined }),
  steps: [
    {
      do: 'each',
      target: area(beam(120), undefined, { toTarget: true }),
      steps: [saveForHalf('dex', 13, damage(d(4, 6), 'lightning'))],
    },
  ],
}

const OTHER_WEAPONS: readonly Item[] = [
  attuned('Berserker Axe', 'rare', {
    ...magicWeapon(1, ['Battleaxe', 'Greataxe', 'Halberd'], {}, berserkerCurse()),
    changes: { hp: formula('characterLevel') },
  }),
  item('Dagger of Venom', 'rare', magicWeapon(1, ['Dagger'], {}, { variants: [venom()] })),
  attuned('Defender', 'legendary', magicWeapon(3, ANY_MELEE, {}, defender())),
  item(
    'Dragon Slayer',
    'rare',
    magicWeapon(1, undefined, { parts: [extraPart(d(3, 6), OWN_TYPE, ofType('dragon'))] }),
  ),
  attuned(
    'Energy Bow',
    'very rare',
    magicWeapon(
      1,
      BOWS,
      { type: 'force' },
      { missing: ['Its arrows neither restrain, teleport, make a ladder nor shed light.'] },
    ),
  ),
  attuned('Flame Tongue', 'rare', {
    aliases: ['Flametongue'],
    ...magicWeapon(0, ANY_MELEE, {}, flameTongue()),
  }),
  item(
    'Giant Slayer',
    'rare',
    magicWeapon(
      1,
      undefined,
      {
        parts: [extraPart(d(2, 6), OWN_TYPE, ofType('giant'))],
      },
      afterHit([ofType('giant')], save('str', 15, [PRONE])),
    ),
  ),
  attuned('Holy Avenger', 'legendary', {
    attunableBy: ['Paladin'],
    ...magicWeapon(
      3,
      undefined,
      { parts: [extraPart(d(2, 10), 'radiant', UNHOLY)] },
      {
        grants: {
          rolls: [
            {
              ...MAGIC_RESISTANCE,
              aura: formula('levelIn("Paladin") >= 17 ? 30 : 10'),
              auraWeapon: '{base}',
            },
          ],
        },
      },
    ),
  }),
  item('Javelin of Lightning', 'uncommon', {
    ...magicWeapon(0, ['Javelin'], { or: { types: ['lightning'] } }, LIGHTNING_BOLT),
    changes: { attackOptions: ['{name}'] },
  }),
  // It is found with 1d8 + 1 charges.
  attuned(
    'Nine Lives Stealer',
    'very rare',
    magicWeapon(2, undefined, {}, { resources: charges(5), ...LIFE_STEALING }),
  ),
  attuned('Oathbow', 'very rare', magicWeapon(0, BOWS, {}, oathbow())),
  attuned('Trident of Fish Command', 'uncommon', {
    ...magicWeapon(0, ['Trident'], {}, { resources: charges(3) }),
    changes: {
      freeCastings: [
        casting('Dominate Beast', 1, {
          dc: 15,
          when: [HAS_THIS_WEAPON],
          targetWhen: [{ is: 'swims' }],
        }),
      ],
    },
  }),
  item(
    'Vicious Weapon',
    'rare',
    magicWeapon(0, undefined, { parts: [extraPart(d(2, 6), OWN_TYPE)] }),
  ),
  attuned(
    'Weapon of Warning',
    'uncommon',
    magicWeapon(
      0,
      undefined,
      {},
      {
        grants: { rolls: [advantageOn('initiative', { aura: 30, auraWeapon: '{base}' })] },
        missing: ['It wakes nobody, and helps no ally while its owner is Unconscious.'],
      },
    ),
  ),
]

export const MAGIC_WEAPONS: readonly Item[] = [
  ...withPlus('Weapon', FROM_UNCOMMON, (plus) => magicWeapon(plus)),
  ...[...MAGIC_SWORDS, ...MAGIC_BLUDGEONS, ...OTHER_WEAPONS].sort((one, other) =>
    one.name.localeCompare(other.name, 'en'),
  ),
]
