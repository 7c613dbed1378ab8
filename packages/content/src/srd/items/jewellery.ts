// Wondrous items that hang from the neck, or work from a pocket.

import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  d,
  damage,
  effect,
  flat,
  foe,
  heal,
  keptUp,
  NEGATE,
  not,
  ofType,
  onSelf,
  provided,
  SELF,
  save,
  saveForHalf,
  sphere,
} from '../../builders.ts'
import { advantageAgainst, hasLeft, slotPoolBy, spend, times } from '../../feature-builders.ts'
import { forEach, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Item } from '../../packs/schema.ts'
import { SPELLS } from '../../spells/book.ts'
import {
  attuned,
  BREATHES_WATER,
  BY_SPELL,
  casting,
  castingFrom,
  charges,
  chargesOfEachCopy,
  type Details,
  giving,
  item,
  MAGIC_ACTION,
  NO_GAIN_TO_HIT_DICE,
  toSpellAttacks,
  UNHOLY,
  whileCarried,
} from './parts.ts'

const AGAINST_POISON = { rolls: [advantageAgainst('poisoned')] }
function beads(count: number): Variant {
  return {
    name: `{name} (${count === 1 ? '1 bead' : `${count} beads`})`,
    spends: spend('{name}', count),
    continues: { name: 'Fireball', level: 3, instantaneous: true },
    target: area(sphere(20), 60),
    steps: [saveForHalf('dex', 15, damage(d(7 + count, 6), 'fire'))],
  }
}

function prayerBead(kind: string, spell: string, level?: number): Feature {
  return {
    name: `Bead of ${kind}`,
    ...castingFrom(charges(1), [casting(spell, 1, { cost: 'bonus', level })]),
  }
}

const SLOTS = slotPoolBy('slot')
const REGAINING_A_SLOT = forEach(
  'slot',
  [1, 2, 3],
  onlyIf<Variant>('slotsAt(slot) > 0', {
    name: '{name} (level {slot})',
    when: [not(hasLeft(SLOTS, '=slotsAt(slot)'))],
    steps: [{ do: 'regain', pool: SLOTS, amount: 1 }],
  }),
)

const BY_NECROMANCY: Test = {
  is: 'by',
  names: SPELLS.filter(({ school, inCombat }) => inCombat && /necromancy/i.test(school)).map(
    ({ name }) => name,
  ),
}

const HAS_CHARGES = hasLeft('{name}')
const CRUMBLED = 'Crumbled scarab'

/** It burns an owner that passes `burns`, and those that pass `hated` save with disadvantage. */
function talisman(count: number, type: DamageType, burns: Test, hated: Test): Details {
  const fissure = save('dex', 20, [{ do: 'kill', destroysBody: true }], {
    disadvantageWhen: [hated],
    success: [damage(d(4, 6), 'psychic')],
  })
  return {
    ability: {
      resources: charges(count),
      grants: {
        rolls: [toSpellAttacks(2, HAS_CHARGES)],
        triggers: [{ on: 'turnEnd', when: [burns, HAS_CHARGES], steps: [damage(d(8, 6), type)] }],
      },
      variants: [
        {
          name: '{name}',
          ...MAGIC_ACTION,
          spends: spend('{name}'),
          target: foe(120, { when: [not({ is: 'aloft' })] }),
          steps: [fissure],
        },
      ],
    },
  }
}

export const JEWELLERY: readonly Item[] = [
  attuned(
    'Brooch of Shielding',
    'uncommon',
    giving({
      resists: ['force'],
      triggers: [
        { on: 'threatened', when: [{ is: 'by', names: ['Magic Missile'] }], steps: [NEGATE] },
      ],
    }),
  ),
  attuned('Necklace of Adaptation', 'uncommon', { ...giving(AGAINST_POISON), ...BREATHES_WATER }),
  // It is found with 1d6 + 3 beads, and more than five at once add nothing.
  item('Necklace of Fireballs', 'rare', {
    ability: {
      ...MAGIC_ACTION,
      resources: chargesOfEachCopy(6),
      variants: [1, 2, 3, 4, 5].map(beads),
    },
  }),
  attuned('Necklace of Prayer Beads', 'rare', {
    attunableBy: ['Cleric', 'Druid', 'Paladin'],
    ability: { missing: ['It has no two beads of one kind.'] },
    choice: {
      count: 4,
      options: [
        prayerBead('Blessing', 'Bless'),
        prayerBead('Curing', 'Cure Wounds', 2),
        prayerBead('Favor', 'Greater Restoration'),
        prayerBead('Smiting', 'Shining Smite'),
        prayerBead('Summons', 'Guardian of Faith'),
        { name: 'Bead of Wind Walking', noncombat: true },
      ],
    },
  }),
  attuned('Pearl of Power', 'uncommon', {
    attunableBy: ['Spellcaster'],
    ability: { ...MAGIC_ACTION, uses: times(1), variants: REGAINING_A_SLOT },
  }),
  attuned('Periapt of Health', 'uncommon', {
    ability: {
      ...MAGIC_ACTION,
      uses: times(1),
      target: SELF,
      steps: [heal(d(2, 4, 2))],
      grants: AGAINST_POISON,
    },
  }),
  attuned(
    'Periapt of Proof against Poison',
    'rare',
    giving({ immune: ['poison'], conditionImmune: ['poisoned'] }),
  ),
  attuned('Periapt of Wound Closure', 'uncommon', {
    ability: {
      grants: {
        rolls: [{ on: ['deathSave'], leastTotal: 10 }],
        // A 1 would fail whatever its total.
        triggers: [
          {
            on: 'failsSave',
            when: [{ is: 'by', names: ['death'] }],
            steps: [{ do: 'setFace', face: 10 }, { do: 'succeed' }],
          },
        ],
      },
      missing: NO_GAIN_TO_HIT_DICE,
    },
  }),
  attuned('Scarab of Protection', 'legendary', {
    ability: {
      resources: charges(12),
      grants: {
        ac: 1,
        rolls: [{ on: ['save'], edge: 'advantage', when: [BY_SPELL, HAS_CHARGES] }],
        triggers: keptUp(CRUMBLED, { ac: -1 }).map((one) => ({ ...one, when: [not(HAS_CHARGES)] })),
      },
      cost: 'reaction',
      spends: spend('{name}'),
      on: 'failsSave',
      when: [anyOf(ofType('undead'), BY_NECROMANCY)],
      steps: [
        { do: 'succeed' },
        provided([not(HAS_CHARGES)], [onSelf(whileCarried(effect(CRUMBLED, { ac: -1 })))]),
      ],
    },
  }),
  attuned('Stone of Good Luck', 'uncommon', {
    aliases: ['Luckstone', 'Stone of Good Luck (Luckstone)'],
    ...giving({ rolls: [{ on: ['check', 'save'], bonus: flat(1) }] }),
  }),
  attuned('Talisman of Pure Good', 'legendary', {
    attunableBy: ['Cleric', 'Paladin'],
    ...talisman(7, 'radiant', UNHOLY, UNHOLY),
  }),
  attuned(
    'Talisman of Ultimate Evil',
    'legendary',
    talisman(6, 'necrotic', not(UNHOLY), ofType('celestial')),
  ),
]
