import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Grants } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  area,
  cube,
  d,
  damage,
  effect,
  foe,
  having,
  keptUp,
  LEAVE,
  NEGATE,
  not,
  ofType,
  saveForHalf,
} from '../../builders.ts'
import { advantageOn, capitalized, spend, times } from '../../feature-builders.ts'
import type { Item } from '../../packs/schema.ts'
import {
  attuned,
  BREATHES_WATER,
  casting,
  castingAtWill,
  castingFrom,
  charges,
  chargesOfEachCopy,
  giving,
  item,
  kindsOf,
  MAGIC_ACTION,
  PROTECTION,
  RESISTED_TYPES,
  SPELL_RESISTANCE,
  switchingOff,
  switchingOn,
} from './parts.ts'
import { RING_OF_SPELL_STORING } from './stored-spells.ts'

function ram(count: number): Variant {
  const hit = [damage(d(2 * count, 10), 'force'), { do: 'push', feet: 5 * count } as const]
  return {
    name: `{name} (${count === 1 ? '1 charge' : `${count} charges`})`,
    spends: spend('{name}', count),
    target: foe(60),
    steps: [{ do: 'attack', bonus: 7, range: 60, hit }],
  }
}

const ELEMENTAL = [ofType('elemental')]

/** `spells` has the charges of each. */
function ofElementalCommand(element: string, grants: Grants, spells: Record<string, number>): Item {
  const castings = Object.entries(spells).map(([spell, amount]) =>
    amount > 0 ? casting(spell, amount, { dc: 18 }) : { spell },
  )
  return attuned(
    `Ring of ${element} Elemental Command`,
    'legendary',
    castingFrom(charges(5), castings, {
      grants: {
        ...grants,
        rolls: [
          advantageOn('attack', { when: ELEMENTAL }),
          { on: ['attacked'], edge: 'disadvantage', when: ELEMENTAL },
        ],
      },
      missing: [
        `It compels no Elemental${element === 'Earth' ? ', and takes nobody through rock or rubble' : ''}.`,
      ],
    }),
  )
}

const FLIGHT = keptUp('Flight of the ring', { quiet: true, fly: 'speed', benefits: ['hovers'] })

export const RINGS: readonly Item[] = [
  item(
    'Ring of Animal Influence',
    'rare',
    castingFrom(chargesOfEachCopy(3), [
      casting('Animal Friendship', 1, { dc: 13 }),
      casting('Fear', 1, { dc: 13, targetWhen: [ofType('beast')] }),
    ]),
  ),
  attuned('Ring of Djinni Summoning', 'legendary', {
    ability: {
      ...MAGIC_ACTION,
      uses: times(1),
      // A Rage allows no concentration.
      when: [not(having('Raging'))],
      steps: [
        {
          do: 'summon',
          creature: 'Djinni',
          range: 120,
          unseen: true,
          effect: { name: 'Summoned', concentration: true, after: [LEAVE] },
        },
      ],
    },
  }),
  ...kindsOf('Ring of Elemental Command', 'element', [
    ofElementalCommand(
      'Air',
      { resists: ['lightning'], triggers: FLIGHT },
      { 'Chain Lightning': 3, 'Feather Fall': 0, 'Gust of Wind': 2, 'Wind Wall': 1 },
    ),
    ofElementalCommand(
      'Earth',
      { resists: ['acid'] },
      { Earthquake: 5, Stoneskin: 3, 'Wall of Stone': 3 },
    ),
    ofElementalCommand(
      'Fire',
      { immune: ['fire'] },
      { 'Burning Hands': 1, Fireball: 2, 'Fire Storm': 4, 'Wall of Fire': 3 },
    ),
    {
      ...ofElementalCommand(
        'Water',
        {},
        { 'Create or Destroy Water': 1, 'Ice Storm': 2, 'Wall of Ice': 3, 'Water Walk': 2 },
      ),
      ...BREATHES_WATER,
    },
  ]),
  attuned('Ring of Evasion', 'rare', {
    ability: {
      cost: 'reaction',
      uses: times(3),
      on: 'failsSave',
      when: [{ is: 'saving', scores: ['dex'] }],
      steps: [{ do: 'succeed' }],
    },
  }),
  attuned('Ring of Feather Falling', 'rare', {
    ability: {
      grants: {
        triggers: [
          { on: 'threatened', when: [{ is: 'by', names: ['The fall'] }], steps: [NEGATE] },
        ],
      },
      missing: ['A fall of more than 60 feet is over at once, like any other.'],
    },
  }),
  attuned('Ring of Free Action', 'rare', giving({ benefits: ['unhindered'] })),
  attuned('Ring of Invisibility', 'legendary', {
    ability: {
      variants: [
        switchingOn('{name}', effect('{name}', { conditions: ['invisible'] })),
        switchingOff('Become visible', 'bonus'),
      ],
    },
  }),
  attuned('Ring of Jumping', 'uncommon', castingAtWill('Jump', { onSelf: true })),
  attuned('Ring of Protection', 'rare', PROTECTION),
  ...kindsOf(
    'Ring of Resistance',
    'damage type',
    RESISTED_TYPES.map((type) =>
      item(`Ring of ${capitalized(type)} Resistance`, 'rare', giving({ resists: [type] })),
    ),
  ),
  attuned(
    'Ring of Shooting Stars',
    'very rare',
    castingFrom(
      charges(6),
      [{ spell: 'Dancing Lights' }, { spell: 'Light' }, casting('Faerie Fire')],
      {
        variants: [
          {
            name: 'Shooting Star',
            ...MAGIC_ACTION,
            spends: spend('{name}'),
            target: area(cube(15), 60, { seesPoint: true }),
            steps: [saveForHalf('dex', 15, damage(d(5, 4), 'radiant'))],
          },
        ],
        missing: ['It shoots one star at a time, and makes no Lightning Spheres.'],
      },
    ),
  ),
  RING_OF_SPELL_STORING,
  attuned('Ring of Spell Turning', 'legendary', {
    ability: {
      grants: { rolls: [SPELL_RESISTANCE] },
      missing: ['A successful save has only its usual effect, and turns no spell back.'],
    },
  }),
  attuned('Ring of Telekinesis', 'very rare', castingAtWill('Telekinesis')),
  attuned('Ring of the Ram', 'rare', {
    ability: { ...MAGIC_ACTION, resources: charges(3), variants: [1, 2, 3].map(ram) },
  }),
  item('Ring of Three Wishes', 'legendary', castingFrom(chargesOfEachCopy(3), [casting('Wish')])),
  attuned(
    'Ring of Warmth',
    'uncommon',
    giving({
      triggers: [
        {
          on: 'threatened',
          when: [{ is: 'damage', types: ['cold'] }],
          steps: [{ do: 'soften', dice: d(2, 8), type: 'cold' }],
        },
      ],
    }),
  ),
  item('Ring of Water Walking', 'uncommon', castingAtWill('Water Walk', { onSelf: true })),
]
