// Patrons from the deep, and from beyond the stars.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  cube,
  d,
  damage,
  effect,
  flat,
  foe,
  MINUTE,
  onEach,
  save,
  temporaryHp,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  advantageOn,
  BY_PROFICIENCY,
  feature,
  granting,
  notPlayed,
  ONCE,
} from '../../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { underYour } from '../../../spells/parts.ts'
import { alwaysPrepared, BEGUILES, changingSpells, withoutSlot } from '../caster-parts.ts'

export const GREAT_OLD_ONE: Subclass = {
  name: 'Great Old One Patron',
  aliases: ['GOO', 'Old One'],
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Dissonant Whispers', 'Phantasmal Force', 'Hideous Laughter'],
      5: ['Hunger of Hadar'],
      7: ['Confusion', 'Summon Aberration'],
      9: ['Telekinesis'],
      10: ['Hex'],
    }),
    changingSpells(
      3,
      'Psychic Spells',
      `spell.isOfClass && ${BEGUILES}`,
      { subtle: true },
      {
        builtIn: 'Its enchantments and illusions need no components.',
        missing: ['It can’t make a spell’s damage psychic.'],
      },
    ),
    feature(6, 'Clairvoyant Combatant', {
      cost: 'bonus',
      uses: ONCE,
      target: foe(30),
      steps: [
        save('wis', '=dc', [
          effect('Mind laid open', {
            rolls: [
              { on: ['attack'], edge: 'disadvantage', with: 'source' },
              advantageOn('attacked', { with: 'source' }),
            ],
          }),
        ]),
      ],
      missing: ['No slot brings its use back.'],
    }),
    changingSpells(
      10,
      'Eldritch Hex',
      "spell.name == 'Hex'",
      {
        closing: [
          onEach(
            { aim: 'all', side: 'foes', when: [underYour('Hex')] },
            effect('Hexed will', {
              concentration: true,
              rolls: [{ on: ['save'], score: 'wis', edge: 'disadvantage' }],
            }),
          ),
        ],
      },
      { missing: ['It is always the hexed foe’s Wisdom saves that have Disadvantage.'] },
    ),
    feature(10, 'Thought Shield', {
      grants: { resists: ['psychic'] },
      missing: ['Psychic damage is not sent back.'],
    }),
    notPlayed(14, 'Create Thrall', 'A summoned Aberration gains nothing, and needs Concentration.'),
  ],
}

const TENTACLE = 'Spectral tentacle'
const TENTACLE_DICE = d(byLevel({ 1: 1, 10: 2 }), 8)
const LASH: Step = {
  do: 'attack',
  bonus: formula('bonus'),
  reach: 1000,
  ignoresCover: true,
  hit: [damage(TENTACLE_DICE, 'cold'), effect('Chilled', { speed: -10, until: YOUR_NEXT_START })],
}

export const FATHOMLESS: Subclass = {
  name: 'The Fathomless',
  aliases: ['Lurker in the Deep'],
  class: 'Warlock',
  level: 1,
  features: [
    alwaysPrepared('Patron Spells', {
      1: ['Thunderwave'],
      3: ['Gust of Wind', 'Silence'],
      5: ['Lightning Bolt', 'Sleet Storm'],
      7: ['Summon Elemental'],
      9: ['Arcane Hand', 'Cone of Cold'],
      10: ['Black Tentacles'],
    }),
    feature(1, 'Tentacle of the Deeps', {
      cost: 'bonus',
      magical: true,
      variants: [
        {
          name: 'Tentacle of the Deeps',
          uses: BY_PROFICIENCY,
          target: foe(70),
          opening: [effect(TENTACLE, { until: MINUTE, zone: { shape: cube(5) } })],
          steps: [LASH],
        },
        {
          name: 'Tentacle of the Deeps (strike)',
          target: foe(40, { from: TENTACLE }),
          opening: [{ do: 'moveZone', name: TENTACLE }],
          steps: [LASH],
        },
      ],
      missing: ['It ends in the square of the creature that it strikes.'],
    }),
    granting(6, 'Oceanic Soul', { resists: ['cold'] }),
    feature(6, 'Guardian Coil', {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [{ is: 'nearZone', name: TENTACLE, feet: 10 }],
      steps: [{ do: 'soften', dice: TENTACLE_DICE }],
      missing: ['It is the attacker, and not its victim, that must be near the tentacle.'],
    }),
    {
      ...withoutSlot(
        10,
        'Grasping Tentacles',
        ['Black Tentacles'],
        1,
        'Damage can still end the spell.',
      ),
      spellChange: onlyIf("spell.isCasting && spell.name == 'Black Tentacles'", {
        closing: [temporaryHp(flat('=level'))],
      }),
    },
    notPlayed(14, 'Fathomless Plunge', 'It can’t take its side out of the fight.'),
  ],
}
