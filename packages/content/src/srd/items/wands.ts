import { cone, foe, save } from '../../builders.ts'
import { times } from '../../feature-builders.ts'
import type { FreeCasting } from '../../packs/changes.ts'
import type { Item } from '../../packs/schema.ts'
import {
  attuned,
  casting,
  castingFrom,
  charges,
  chargesOfEachCopy,
  type Details,
  FROM_UNCOMMON,
  item,
  MAGIC_ACTION,
  SPELL_ATTACK,
  toSpellAttacks,
  untilSaved,
  upcastings,
  withPlus,
} from './parts.ts'

// A wand that crumbles has no charge left to lose, so that is never rolled.
const CHARGES = 7
const BY_SPELLCASTER = { attunableBy: ['Spellcaster'] }

const wand = (...castings: FreeCasting[]): Details => castingFrom(charges(CHARGES), castings)

export const WANDS: readonly Item[] = [
  attuned(
    'Wand of Binding',
    'rare',
    wand(casting('Hold Monster', 5, { dc: 17 }), casting('Hold Person', 2, { dc: 17 })),
  ),
  attuned(
    'Wand of Fear',
    'rare',
    wand(
      casting('Command', 1, { dc: 15, options: ['Flee', 'Grovel'] }),
      casting('Fear', 3, { dc: 15, shape: cone(60) }),
    ),
  ),
  attuned('Wand of Fireballs', 'rare', {
    ...BY_SPELLCASTER,
    ...wand(...upcastings('Fireball', 3, 3, { dc: 15 })),
  }),
  attuned('Wand of Lightning Bolts', 'rare', {
    ...BY_SPELLCASTER,
    ...wand(...upcastings('Lightning Bolt', 3, 3, { dc: 15 })),
  }),
  item(
    'Wand of Magic Missiles',
    'uncommon',
    castingFrom(chargesOfEachCopy(CHARGES), upcastings('Magic Missile', 1, 3)),
  ),
  attuned('Wand of Paralysis', 'rare', {
    ...BY_SPELLCASTER,
    ability: {
      ...MAGIC_ACTION,
      uses: times(CHARGES),
      target: foe(60),
      steps: [save('con', 15, [untilSaved('paralyzed', 'con', 15)])],
    },
  }),
  attuned('Wand of Polymorph', 'very rare', {
    ...BY_SPELLCASTER,
    ...wand(casting('Polymorph', 1, { dc: 15 })),
  }),
  ...withPlus('Wand of the War Mage', FROM_UNCOMMON, (plus) => ({
    attunement: true,
    ...BY_SPELLCASTER,
    ability: {
      grants: {
        rolls: [
          toSpellAttacks(plus),
          { on: ['attack'], ignores: ['halfCover'], when: SPELL_ATTACK },
        ],
      },
    },
  })),
  attuned('Wand of Web', 'uncommon', { ...BY_SPELLCASTER, ...wand(casting('Web', 1, { dc: 13 })) }),
]
