import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { ABLE, COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  anyOf,
  area,
  atMost,
  beam,
  cone,
  d,
  damage,
  effect,
  emanation,
  flat,
  foe,
  MINUTE,
  not,
  ofType,
  onSelf,
  PRONE,
  provided,
  SELF,
  save,
  saveEnds,
  saveForHalf,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  ANY_FAILURE,
  advantageOn,
  closeBy,
  hasLeft,
  onFailure,
  times,
  WITHIN_A_ROLL,
} from '../../feature-builders.ts'
import { has, WEAPONS } from '../../heroes/gear.ts'
import { formula } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import { afterHit, BY_THIS_WEAPON, HAS_THIS_WEAPON, magicWeapon } from './magic-weapon.ts'
import {
  attuned,
  casting,
  charges,
  FROM_UNCOMMON,
  foesWithin,
  item,
  MAGIC_ACTION,
  MAGIC_RESISTANCE,
  switchingOff,
  switchingOn,
  toSaves,
  UNHOLY,
  withPlus,
} from './parts.ts'
import {
  berserkerCurse,
  DARK_WHEN_DROPPED,
  defender,
  flameTongue,
  litAtTheStart,
  oathbow,
  sunBlade,
  venom,
} from './weapon-powers.ts'

const MELEE = WEAPONS.filter((weapon) => !has(weapon, 'ranged')).map(({ name }) => name)
const SLASHING_SWORDS = ['Longsword', 'Greatsword', 'Scimitar', 'Glaive']
const SWORDS = [...SLASHING_SWORDS, 'Rapier', 'Shortsword']
const BOWS = ['Longbow', 'Shortbow']
/** The first is taken where the hero has none of them. */
const ANY_MELEE = [...new Set(['Longsword', ...MELEE])]

const OWN_TYPE = formula<DamageType>('weapon.type')
const TWENTY: Test = { is: 'naturalTwenty' }
const LIVING = not(ofType('construct', 'undead'))
const CONSTRUCT = ofType('construct')
const KILL: Step = { do: 'kill' }
const NEARLY_DESTROYED: Test = { is: 'hp', atMost: 25 }

const more = (dice: Dice, type: DamageType, ...when: Test[]): DamagePart => ({
  dice,
  type,
  ...(when.length > 0 && { when }),
})

function vorpalSword(): Item {
  const resistance = 'Legendary Resistance'
  const canResist: Test = { is: 'left', pool: resistance, atLeast: 1 }
  // Which have no head, more than one or too large a one is model-labelled.
  const keepsHead = anyOf(
    ofType('ooze', 'plant', 'swarm'),
    { is: 'named', names: [' elemental', 'animated', 'hydra', 'ettin', 'chimera', 'death dog'] },
    not(atMost('huge')),
  )
  const beheading = provided(
    [TWENTY, not(keepsHead), not({ is: 'harmless' })],
    [provided([canResist], [{ do: 'spend', pool: resistance, amount: 1, ofTarget: true }], [KILL])],
  )
  return attuned(
    'Vorpal Sword',
    'legendary',
    magicWeapon(
      3,
      SLASHING_SWORDS,
      {
        parts: [more(flat(30), 'slashing', TWENTY, anyOf(keepsHead, canResist))],
        onHit: [beheading],
      },
      {
        grants: {
          rolls: [{ on: ['damage'], ignoresResistance: ['slashing'], when: [BY_THIS_WEAPON] }],
        },
        missing: ['A creature with several heads takes the extra damage, and loses none of them.'],
      },
    ),
  )
}

const TERROR = effect('{name}', {
  conditions: ['frightened'],
  blockedByImmunityTo: 'frightened',
  hindrances: ['fleeing', 'onlyEvades', 'noOpportunity'],
  until: MINUTE,
  triggers: [saveEnds('wis', 15)],
})

const WOUND = effect('Open wound', { hindrances: ['noHealing'], triggers: [saveEnds('con', 15)] })

const LIFE_STEALING = afterHit(
  [TWENTY, LIVING, { is: 'hp', atMost: 99 }, hasLeft('{name}')],
  save('con', 15, [
    KILL,
    provided([{ is: 'dead' }], [onSelf({ do: 'spend', pool: '{name}', amount: 1 })]),
  ]),
)

const DISRUPTION = save('wis', 15, [KILL], {
  success: [effect('{name}', { conditions: ['frightened'], until: YOUR_NEXT_END })],
})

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

const GREEN_LIGHT = effect('Green light', { onWeapon: true, glow: 10, glowBright: 0 })

export const MAGIC_WEAPONS: readonly Item[] = [
  ...withPlus('Weapon', FROM_UNCOMMON, (plus) => magicWeapon(plus)),
  attuned('Berserker Axe', 'rare', {
    ...magicWeapon(1, ['Battleaxe', 'Greataxe', 'Halberd'], {}, berserkerCurse()),
    changes: { hp: formula('characterLevel') },
  }),
  item('Dagger of Venom', 'rare', magicWeapon(1, ['Dagger'], {}, { variants: [venom()] })),
  attuned(
    'Dancing Sword',
    'very rare',
    magicWeapon(
      0,
      ['Longsword', 'Greatsword', 'Rapier', 'Scimitar', 'Shortsword'],
      {},
      { missing: ['It never flies and attacks by itself.'] },
    ),
  ),
  attuned('Defender', 'legendary', magicWeapon(3, ANY_MELEE, {}, defender())),
  item(
    'Dragon Slayer',
    'rare',
    magicWeapon(1, undefined, { parts: [more(d(3, 6), OWN_TYPE, ofType('dragon'))] }),
  ),
  attuned('Dwarven Thrower', 'very rare', {
    attunableBy: ['Dwarf', 'Belt of Dwarvenkind'],
    ...magicWeapon(3, ['Warhammer'], {
      range: [20, 60],
      parts: [
        more(d(1, 8), 'force', { is: 'ranged' }, not(ofType('giant'))),
        more(d(2, 8), 'force', { is: 'ranged' }, ofType('giant')),
      ],
    }),
  }),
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
  attuned('Frost Brand', 'very rare', {
    aliases: ['Frostbrand'],
    ...magicWeapon(
      0,
      SWORDS,
      { parts: [more(d(1, 6), 'cold')] },
      {
        grants: {
          resists: ['fire'],
          triggers: [
            {
              on: 'fightStart',
              when: [{ is: 'ground', kinds: ['snow'] }],
              steps: [effect('Frost light', { glow: 20 })],
            },
          ],
        },
        missing: ['Drawing it puts out no flames.'],
      },
    ),
  }),
  item(
    'Giant Slayer',
    'rare',
    magicWeapon(
      1,
      undefined,
      {
        parts: [more(d(2, 6), OWN_TYPE, ofType('giant'))],
      },
      afterHit([ofType('giant')], save('str', 15, [PRONE])),
    ),
  ),
  attuned(
    'Hammer of Thunderbolts',
    'legendary',
    magicWeapon(
      1,
      ['Maul', 'Warhammer'],
      {},
      { missing: ['It can’t be hurled, and gains nothing from a belt or gauntlets.'] },
    ),
  ),
  attuned('Holy Avenger', 'legendary', {
    attunableBy: ['Paladin'],
    ...magicWeapon(
      3,
      undefined,
      { parts: [more(d(2, 10), 'radiant', UNHOLY)] },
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
    changes: { attackReplacements: ['{name}'] },
  }),
  attuned('Luck Blade', 'legendary', {
    ...magicWeapon(
      1,
      [...SWORDS, 'Sickle'],
      {},
      { resources: charges(1), grants: { rolls: [toSaves(1)] } },
    ),
    changes: { freeCastings: [casting('Wish')] },
    features: [
      {
        name: 'Luck of the blade',
        ability: {
          uses: times(1),
          ...onFailure('Luck of the blade', ANY_FAILURE, [ABLE, WITHIN_A_ROLL], { do: 'reroll' }),
        },
      },
    ],
  }),
  attuned(
    'Mace of Disruption',
    'rare',
    magicWeapon(
      0,
      ['Mace'],
      { parts: [more(d(2, 6), 'radiant', UNHOLY)] },
      {
        variants: [
          { name: 'Disruption', ...afterHit([UNHOLY], provided([NEARLY_DESTROYED], [DISRUPTION])) },
          litAtTheStart(
            'Light of the mace',
            effect('Light of the mace', { onWeapon: true, glow: 40 }),
          ),
        ],
      },
    ),
  ),
  item(
    'Mace of Smiting',
    'rare',
    magicWeapon(
      1,
      ['Mace'],
      {
        parts: [
          more(flat(2), 'bludgeoning', CONSTRUCT),
          more(flat(7), 'bludgeoning', TWENTY, not(CONSTRUCT)),
          more(flat(14), 'bludgeoning', TWENTY, CONSTRUCT),
        ],
        onHit: [provided([TWENTY, CONSTRUCT, NEARLY_DESTROYED], [KILL])],
      },
      {
        grants: { rolls: [{ on: ['attack'], bonus: flat(2), when: [BY_THIS_WEAPON, CONSTRUCT] }] },
      },
    ),
  ),
  attuned(
    'Mace of Terror',
    'rare',
    magicWeapon(
      0,
      ['Mace'],
      {},
      {
        ...MAGIC_ACTION,
        withWeapon: '{base}',
        uses: times(3),
        target: foesWithin(30),
        steps: [save('wis', 15, [TERROR])],
        missing: ['A creature that it frightens may Dodge even where it has room to run.'],
      },
    ),
  ),
  // It is found with 1d8 + 1 charges.
  attuned(
    'Nine Lives Stealer',
    'very rare',
    magicWeapon(2, undefined, {}, { resources: charges(5), ...LIFE_STEALING }),
  ),
  attuned('Oathbow', 'very rare', magicWeapon(0, BOWS, {}, oathbow())),
  attuned(
    'Quarterstaff of the Acrobat',
    'very rare',
    magicWeapon(
      2,
      ['Quarterstaff'],
      { range: [30, 120] },
      {
        grants: { rolls: [advantageOn('check', { skill: 'acrobatics', when: [HAS_THIS_WEAPON] })] },
        missing: [DARK_WHEN_DROPPED],
        variants: [
          {
            name: 'Attack Deflection',
            cost: 'reaction',
            withWeapon: '{base}',
            uses: times(1),
            on: 'hit',
            when: [closeBy(5)],
            target: SELF,
            steps: [{ do: 'guard', by: 5 }],
          },
          switchingOn('Light the quarterstaff', GREEN_LIGHT, {
            cost: 'bonus',
            withWeapon: '{base}',
          }),
          {
            ...switchingOff('Put out the quarterstaff', 'bonus', 'Green light'),
            withWeapon: '{base}',
          },
          litAtTheStart('Quarterstaff, lit at the start', GREEN_LIGHT, { is: 'needsLight' }),
        ],
      },
    ),
  ),
  attuned(
    'Scimitar of Speed',
    'very rare',
    magicWeapon(
      2,
      ['Scimitar'],
      {},
      { cost: 'bonus', steps: [{ do: 'use', options: ['{base}'] }] },
    ),
  ),
  attuned(
    'Sun Blade',
    'rare',
    magicWeapon(
      2,
      ['Longsword'],
      {
        type: 'radiant',
        score: 'dex',
        gains: ['finesse'],
        tags: ['enchanted', 'finesse'],
        trained: formula<true>('isTrainedWith("Shortsword")'),
        parts: [more(d(1, 8), 'radiant', ofType('undead'))],
      },
      sunBlade(),
    ),
  ),
  attuned(
    'Sword of Life Stealing',
    'rare',
    magicWeapon(0, SWORDS, {
      parts: [more(flat(15), 'necrotic', TWENTY, LIVING)],
      onHit: [
        provided([TWENTY, LIVING], [{ do: 'leech', share: 1, type: 'necrotic', temporary: true }]),
      ],
    }),
  ),
  attuned(
    'Sword of Sharpness',
    'very rare',
    magicWeapon(
      0,
      SLASHING_SWORDS,
      {
        parts: [more(flat(14), 'slashing', TWENTY)],
        onHit: [provided([TWENTY], [{ do: 'effect', effect: COMMON_EFFECTS.exhaustion }])],
      },
      { missing: ['Its dice are rolled as usual against a wall, a web or a rope.'] },
    ),
  ),
  attuned(
    'Sword of Wounding',
    'rare',
    magicWeapon(
      0,
      SWORDS,
      { parts: [more(d(2, 6), 'necrotic')] },
      afterHit([], save('con', 15, [WOUND])),
    ),
  ),
  attuned('Thunderous Greatclub', 'very rare', {
    leastScores: { str: 20 },
    ...magicWeapon(
      0,
      ['Greatclub'],
      { parts: [more(d(1, 8), 'thunder')] },
      {
        ...MAGIC_ACTION,
        variants: [
          { name: 'Clap of Thunder', target: area(cone(30)), steps: [save('str', 15, [PRONE])] },
          {
            name: 'Earthquake of the greatclub',
            uses: times(1),
            target: area(emanation(50), undefined, { when: [not({ is: 'aloft' })] }),
            steps: [
              save('dex', 20, [PRONE]),
              provided(
                [{ is: 'under', names: [COMMON_EFFECTS.concentration.name] }],
                [save('con', 20, [{ do: 'breakConcentration' }])],
              ),
            ],
          },
        ],
        missing: ['It opens no fissure, and does no more harm to objects than to creatures.'],
      },
    ),
  }),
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
  item('Vicious Weapon', 'rare', magicWeapon(0, undefined, { parts: [more(d(2, 6), OWN_TYPE)] })),
  vorpalSword(),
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
