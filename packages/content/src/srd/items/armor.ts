import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  atMost,
  d,
  damage,
  effect,
  flat,
  madeWith,
  not,
  ofType,
  PRONE,
  provided,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import { advantageOn, capitalized, times } from '../../feature-builders.ts'
import { ARMORS } from '../../heroes/gear.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  ALERT,
  attuned,
  type Details,
  FROM_UNCOMMON,
  item,
  kindsOf,
  MAGIC_RESISTANCE,
  RESISTED_TYPES,
  SPELL_ATTACK,
  switchingOff,
  switchingOn,
  withPlus,
} from './parts.ts'

const METAL = ARMORS.filter(({ weight, name }) => weight !== 'light' && name !== 'Hide Armor').map(
  ({ name }) => name,
)
const PLATES = ['Plate Armor', 'Half Plate Armor']

function armor(ability: Partial<Ability>, ...among: string[]): Details {
  return { base: { kind: 'armor', ...(among.length > 0 && { among }) }, ability }
}

function shield(ability: Partial<Ability>): Details {
  const unheld = { missing: ['It has no hand free for this, and gains nothing from it.'] }
  return { base: { kind: 'shield' }, ability: onlyIf<Partial<Ability>>('shield', ability, unheld) }
}

function ofVulnerability(type: DamageType): Item {
  const types = WEAPON_DAMAGE.filter((other) => other !== type)
  const curse = effect('Curse of vulnerability', {
    triggers: [{ on: 'threatened', steps: [{ do: 'vulnerable', types }] }],
  })
  return attuned(
    `Armor of Vulnerability (${capitalized(type)})`,
    'rare',
    armor({
      grants: { resists: [type], triggers: [{ on: 'fightStart', steps: [curse] }] },
      missing: ['It keeps the resistance once the curse is removed.'],
    }),
  )
}

const DRAGON_SCALES: Readonly<Record<string, DamageType>> = {
  Black: 'acid',
  Blue: 'lightning',
  Brass: 'fire',
  Bronze: 'lightning',
  Copper: 'acid',
  Gold: 'fire',
  Green: 'poison',
  Red: 'fire',
  Silver: 'cold',
  White: 'cold',
}

const DRAGONS_BREATH: Test[] = [ofType('dragon'), { is: 'byWord', names: ['breath'] }]

const RANGED_WEAPON: Test[] = [{ is: 'ranged' }, madeWith('weapon'), not(madeWith('handheld'))]

export const MAGIC_ARMOR: readonly Item[] = [
  ...withPlus('Armor', ['rare', 'very rare', 'legendary'], (ac) => armor({ grants: { ac } })),
  item(
    'Adamantine Armor',
    'uncommon',
    armor({ grants: { benefits: ['criticalProof'] } }, ...METAL),
  ),
  attuned(
    'Armor of Invulnerability',
    'legendary',
    armor(
      {
        grants: { resists: WEAPON_DAMAGE },
        variants: [
          switchingOn('Metal Shell', effect('Metal Shell', { immune: WEAPON_DAMAGE }), {
            uses: times(1),
          }),
        ],
      },
      'Plate Armor',
    ),
  ),
  ...kindsOf(
    'Armor of Resistance',
    'damage type',
    RESISTED_TYPES.map((type) =>
      attuned(
        `Armor of ${capitalized(type)} Resistance`,
        'rare',
        armor({ grants: { resists: [type] } }),
      ),
    ),
  ),
  ...kindsOf(
    'Armor of Vulnerability',
    'damage type that it resists',
    WEAPON_DAMAGE.map(ofVulnerability),
  ),
  attuned('Demon Armor', 'very rare', {
    ...armor({
      grants: {
        ac: 1,
        rolls: [{ on: ['attack', 'save'], edge: 'disadvantage', when: [ofType('demon')] }],
      },
      missing: ['Its wearer’s Unarmed Strikes always slash, and can’t deal bludgeoning damage.'],
    }),
    weaponChange: onlyIf('weapon.unarmed', {
      dice: d(1, 8),
      type: 'slashing',
      bonus: 1,
      damage: 1,
    }),
  }),
  ...kindsOf(
    'Dragon Scale Mail',
    'kind of dragon',
    Object.entries(DRAGON_SCALES).map(([dragon, type]) =>
      attuned(
        `${dragon} Dragon Scale Mail`,
        'very rare',
        armor(
          {
            grants: {
              ac: 1,
              resists: [type],
              rolls: [advantageOn('save', { when: DRAGONS_BREATH })],
            },
          },
          'Scale Mail',
        ),
      ),
    ),
  ),
  item(
    'Dwarven Plate',
    'very rare',
    armor({ grants: { ac: 2 }, missing: ['Its wearer can’t shorten a push.'] }, ...PLATES),
  ),
  item('Elven Chain', 'rare', {
    ...armor({ grants: { ac: 1 } }, 'Chain Shirt', 'Chain Mail'),
    changes: { armorTraining: [formula<'medium'>('armor')] },
  }),
  item('Glamoured Studded Leather', 'rare', armor({ grants: { ac: 1 } }, 'Studded Leather Armor')),
  item('Mithral Armor', 'uncommon', {
    aliases: ['Mithril Armor'],
    ...armor({}, ...METAL),
    changes: { lightensArmor: true },
  }),
  attuned(
    'Plate Armor of Etherealness',
    'legendary',
    armor(
      {
        variants: [
          switchingOn('Turn ethereal', effect('Etherealness', { benefits: ['ethereal'] }), {
            uses: times(1),
          }),
          { ...switchingOff('End Etherealness', 'action', 'Etherealness'), magical: true },
        ],
        missing: [
          'Its ethereal wearer can’t rise or sink, and returns to an occupied space unharmed.',
        ],
      },
      ...PLATES,
    ),
  ),
]

const BASH: Partial<Ability> = {
  cost: 'action',
  steps: [
    {
      do: 'attack',
      bonus: formula('proficiency + str'),
      reach: 5,
      tags: ['strength', 'enchanted'],
      hit: [
        damage(d(2, 6, '=2 + str'), 'force'),
        provided([atMost('medium')], [PRONE]),
        { do: 'push', feet: 10, upTo: true },
      ],
    },
  ],
}

export const MAGIC_SHIELDS: readonly Item[] = [
  ...withPlus('Shield', FROM_UNCOMMON, (ac) => shield({ grants: { ac } })),
  attuned(
    'Animated Shield',
    'very rare',
    shield({ missing: ['It is always held, and so takes a hand.'] }),
  ),
  attuned(
    'Arrow-Catching Shield',
    'rare',
    shield({
      grants: { rolls: [{ on: ['attacked'], penalty: flat(2), when: [{ is: 'ranged' }] }] },
      cost: 'reaction',
      on: 'allyTargeted',
      when: [{ is: 'ranged' }, not({ is: 'atOwner' }), { is: 'victimWithin', feet: 5 }],
      steps: [{ do: 'intercept' }],
    }),
  ),
  item('Sentinel Shield', 'uncommon', shield({ grants: { rolls: ALERT } })),
  attuned(
    'Shield of Missile Attraction',
    'rare',
    shield({
      grants: {
        triggers: [
          { on: 'threatened', when: RANGED_WEAPON, steps: [{ do: 'halve' }] },
          {
            on: 'allyTargeted',
            when: [...RANGED_WEAPON, not({ is: 'atOwner' }), { is: 'victimWithin', feet: 10 }],
            steps: [{ do: 'intercept' }],
          },
        ],
      },
      missing: [
        'It draws no shot that is aimed at a foe, and its halving comes on top of any resistance.',
      ],
    }),
  ),
  attuned('Shield of the Cavalier', 'very rare', {
    ...shield({ grants: { ac: 2 }, missing: ['It has no Protective Field.'] }),
    changes: { attackReplacements: ['Forceful Bash'] },
    features: [{ name: 'Forceful Bash', ability: onlyIf('shield', BASH) }],
  }),
  attuned(
    'Spellguard Shield',
    'very rare',
    shield({
      grants: {
        rolls: [MAGIC_RESISTANCE, { on: ['attacked'], edge: 'disadvantage', when: SPELL_ATTACK }],
      },
    }),
  ),
]
