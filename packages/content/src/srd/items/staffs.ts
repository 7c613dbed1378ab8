import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  area,
  beam,
  chance,
  d,
  damage,
  effect,
  emanation,
  extra,
  flat,
  keptUp,
  MINUTE,
  not,
  SELF,
  save,
  saveForHalf,
  YOUR_NEXT_END,
} from '../../builders.ts'
import { hasLeft, spend, times } from '../../feature-builders.ts'
import type { FreeCasting } from '../../packs/changes.ts'
import type { Feature, Item } from '../../packs/schema.ts'
import { SPELLS } from '../../spells/book.ts'
import { BY_THIS_WEAPON, HAS_THIS_WEAPON, magicWeapon } from './magic-weapon.ts'
import {
  attuned,
  casting,
  castingFrom,
  charges,
  type Details,
  MAGIC_ACTION,
  SPELL_RESISTANCE,
  toSaves,
  toSpellAttacks,
  upcastings,
} from './parts.ts'
import { dismissing, summoning } from './summoning.ts'

const QUARTERSTAFF = ['Quarterstaff']
const ARCANE = ['Sorcerer', 'Warlock', 'Wizard']
const FULL_CASTERS = ['Bard', 'Cleric', 'Druid', ...ARCANE]
const MELEE_HIT = { cost: 'free', on: 'hits', when: [BY_THIS_WEAPON, { is: 'melee' }] } as const

/** What a 1 on a d20 does to it, once its last charge is spent. */
function atLastCharge(on: Variant['on'], ...steps: Step[]): Variant {
  return {
    name: 'Last charge of the {name}',
    cost: 'passive',
    uses: times(1),
    on,
    when: [not(hasLeft('{name}'))],
    target: SELF,
    steps: [chance(20, 2, [], steps)],
  }
}

const DESTROYED = effect('Destroyed staff', { bars: { ability: '{base}', on: 'anyone' } })

const whileHeld = (castings: FreeCasting[]): FreeCasting[] =>
  castings.map((one) => ({ ...one, when: [HAS_THIS_WEAPON] }))

/** It has 10 charges, and serves as a Quarterstaff that is not magical. */
function staff(
  attunableBy: string[],
  castings: FreeCasting[],
  { variants = [], ...ability }: Partial<Ability> = {},
  ...whenDestroyed: Step[]
): Details {
  return {
    attunableBy,
    base: { kind: 'weapon', among: QUARTERSTAFF },
    ...castingFrom(charges(10), whileHeld(castings), {
      ...ability,
      variants: [...variants, atLastCharge('hasCast', DESTROYED, ...whenDestroyed)],
    }),
  }
}

function elementalStaff(type: DamageType, castings: FreeCasting[]): Details {
  const resistance = `Staff’s ${type} resistance`
  const grants = { triggers: keptUp(resistance, { quiet: true, resists: [type] }) }
  const missing = ['It gives its resistance even while it lies dropped.']
  return staff(
    ['Druid', ...ARCANE],
    castings,
    { grants, missing },
    { do: 'lift', name: resistance },
  )
}

/** It is a +2 Quarterstaff. */
function greatStaff(
  attunableBy: string[],
  count: number,
  freeCastings: FreeCasting[],
  ability: Partial<Ability>,
): Details {
  return {
    attunableBy,
    ...magicWeapon(2, QUARTERSTAFF, {}, { resources: charges(count), ...ability }),
    changes: { freeCastings: whileHeld(freeCastings) },
  }
}

const BY_ENCHANTMENT: Test = {
  is: 'by',
  names: SPELLS.filter(({ school, inCombat }) => inCombat && /enchantment/i.test(school)).map(
    ({ name }) => name,
  ),
}

const STRIKING: Variant[] = [
  ...[1, 2, 3].map(
    (count): Variant => ({
      name: `{name} (${count}d6)`,
      ...MELEE_HIT,
      spends: spend('{name}', count),
      steps: [extra(d(count, 6), 'force')],
    }),
  ),
  atLastCharge(
    'wounds',
    effect('Spent staff', {
      rolls: [{ on: ['attack', 'damage'], penalty: flat(3), when: [BY_THIS_WEAPON] }],
    }),
  ),
]

const LIGHTNING = extra(d(2, 6), 'lightning')
const THUNDER = afterwards(
  save('con', 17, [effect('Thunder', { conditions: ['stunned'], until: YOUR_NEXT_END })]),
)

const onceADay = (name: string, ability: Partial<Ability>): Feature => ({
  name,
  ability: { uses: times(1), magical: true, ...ability },
})

const THUNDER_AND_LIGHTNING: Feature[] = [
  onceADay('Lightning', { ...MELEE_HIT, steps: [LIGHTNING] }),
  onceADay('Thunder', { ...MELEE_HIT, steps: [THUNDER] }),
  onceADay('Thunder and Lightning', { ...MELEE_HIT, cost: 'bonus', steps: [LIGHTNING, THUNDER] }),
  onceADay('Lightning Strike', {
    ...MAGIC_ACTION,
    when: [HAS_THIS_WEAPON],
    target: area(beam(120)),
    steps: [saveForHalf('dex', 17, damage(d(9, 6), 'lightning'))],
  }),
  onceADay('Thunderclap of the staff', {
    ...MAGIC_ACTION,
    when: [HAS_THIS_WEAPON],
    target: area(emanation(60)),
    steps: [
      saveForHalf(
        'con',
        17,
        damage(d(2, 6), 'thunder'),
        effect('Deafened by thunder', { conditions: ['deafened'], until: MINUTE }),
      ),
    ],
  }),
]

const WITHERED = effect('Withered', {
  rolls: (['str', 'con'] as const).map((score) => ({
    on: ['check', 'save'],
    score,
    edge: 'disadvantage',
  })),
})

const atWill = (spell: string): FreeCasting => ({ spell })

export const STAFFS: readonly Item[] = [
  attuned(
    'Staff of Charming',
    'rare',
    staff(FULL_CASTERS, [casting('Charm Person'), casting('Command')], {
      variants: [
        {
          name: 'Resist Enchantment',
          cost: 'free',
          uses: times(1),
          on: 'failsSave',
          when: [BY_ENCHANTMENT],
          steps: [{ do: 'succeed' }],
        },
      ],
      missing: ['It reflects no spell, and resists even one that has other targets too.'],
    }),
  ),
  attuned(
    'Staff of Fire',
    'very rare',
    elementalStaff('fire', [
      casting('Burning Hands'),
      casting('Fireball', 3),
      casting('Wall of Fire', 4),
    ]),
  ),
  attuned(
    'Staff of Frost',
    'very rare',
    elementalStaff('cold', [
      casting('Cone of Cold', 5),
      casting('Fog Cloud'),
      casting('Ice Storm', 4),
      casting('Wall of Ice', 4),
    ]),
  ),
  attuned(
    'Staff of Healing',
    'rare',
    staff(
      ['Bard', 'Cleric', 'Druid'],
      [
        ...upcastings('Cure Wounds', 1, 4),
        casting('Lesser Restoration', 2),
        casting('Mass Cure Wounds', 5),
      ],
    ),
  ),
  attuned(
    'Staff of Power',
    'very rare',
    greatStaff(
      ARCANE,
      20,
      [
        casting('Cone of Cold', 5),
        casting('Fireball', 5, { level: 5 }),
        casting('Globe of Invulnerability', 6),
        casting('Hold Monster', 5),
        casting('Levitate', 2),
        casting('Lightning Bolt', 5, { level: 5 }),
        casting('Magic Missile'),
        casting('Ray of Enfeeblement'),
        casting('Wall of Force', 5),
      ],
      {
        grants: { ac: 2, rolls: [toSaves(2), toSpellAttacks(2)] },
        missing: ['It has no Retributive Strike, and nothing is rolled for its last charge.'],
      },
    ),
  ),
  attuned(
    'Staff of Striking',
    'very rare',
    magicWeapon(
      3,
      QUARTERSTAFF,
      {},
      {
        resources: charges(10),
        variants: STRIKING,
        missing: ['Once it has lost its magic, it still counts as a magical weapon.'],
      },
    ),
  ),
  attuned(
    'Staff of Swarming Insects',
    'rare',
    staff(FULL_CASTERS, [casting('Giant Insect', 4), casting('Insect Plague', 5)], {
      missing: ['It makes no Insect Cloud.'],
    }),
  ),
  attuned(
    'Staff of the Magi',
    'legendary',
    greatStaff(
      ARCANE,
      50,
      [
        ...['Enlarge/Reduce', 'Light', 'Protection from Evil and Good'].map(atWill),
        casting('Conjure Elemental', 7),
        casting('Dispel Magic', 3),
        casting('Fireball', 7, { level: 7 }),
        casting('Flaming Sphere', 2),
        casting('Ice Storm', 4),
        casting('Invisibility', 2),
        casting('Lightning Bolt', 7, { level: 7 }),
        casting('Telekinesis', 5),
        casting('Wall of Fire', 4),
        casting('Web', 2),
      ],
      {
        grants: { rolls: [toSpellAttacks(2), SPELL_RESISTANCE] },
        missing: [
          'It absorbs no spell, casts neither Arcane Lock nor Passwall, and has no Retributive Strike. Nothing is rolled for its last charge.',
        ],
      },
    ),
  ),
  attuned('Staff of the Python', 'uncommon', {
    ability: {
      missing: ['It never serves as a Quarterstaff.'],
      variants: [
        {
          name: '{name}',
          ...MAGIC_ACTION,
          uses: times(1),
          steps: [summoning('Giant Constrictor Snake', 10)],
        },
        dismissing('bonus'),
      ],
    },
  }),
  attuned(
    'Staff of the Woodlands',
    'rare',
    greatStaff(
      ['Druid'],
      6,
      [
        casting('Animal Friendship'),
        casting('Barkskin', 2),
        casting('Pass without Trace', 2),
        casting('Wall of Thorns', 6),
      ],
      {
        grants: { rolls: [toSpellAttacks(2)] },
        missing: ['It never becomes a tree, and nothing is rolled for its last charge.'],
      },
    ),
  ),
  attuned('Staff of Thunder and Lightning', 'very rare', {
    ...magicWeapon(2, QUARTERSTAFF),
    features: THUNDER_AND_LIGHTNING,
  }),
  attuned(
    'Staff of Withering',
    'rare',
    magicWeapon(
      0,
      QUARTERSTAFF,
      {},
      {
        cost: 'free',
        magical: true,
        uses: times(3),
        on: 'hits',
        when: [BY_THIS_WEAPON],
        steps: [extra(d(2, 10), 'necrotic'), afterwards(save('con', 15, [WITHERED]))],
      },
    ),
  ),
]
