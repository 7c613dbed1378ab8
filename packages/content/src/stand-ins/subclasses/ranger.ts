import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d, END, effect, extra, madeWith, NEGATE, save, THIS_TURN } from '../../builders.ts'
import {
  advantageAgainst,
  bonusAction,
  changing,
  feature,
  granting,
  notPlayed,
  ONCE_A_TURN,
  times,
} from '../../feature-builders.ts'
import { byLevel, formula } from '../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../packs/schema.ts'
import { freeCasting } from '../../srd/common.ts'
import { alwaysPrepared } from './caster-parts.ts'

const BY_WISDOM = '=max(1, wis)'

const onceATurn = (name: string, die: number, type: DamageType): Feature => ({
  name,
  block: 'Extra damage',
  with: { die, type, ownType: false },
})

const BEAST_MASTER: Subclass = {
  name: 'Beast Master',
  aliases: ['Beast Conclave'],
  class: 'Ranger',
  features: [
    {
      name: 'Primal Companion',
      choice: {
        options: [
          { name: 'Beast of the Land', hp: '=5 + 5 * level', die: 8, speed: 40, flies: false },
          { name: 'Beast of the Sky', hp: '=4 + 4 * level', die: 4, speed: 60, flies: true },
        ].map(({ name, ...numbers }) => ({
          name,
          block: 'Companion',
          with: {
            ...numbers,
            ac: '=13 + wis',
            attack: '=bonus',
            plus: '=2 + wis',
            attacks: byLevel({ 3: 1, 11: 2 }),
          },
          ability: { missing: ['Commanding it takes no Bonus Action.'] },
        })),
      },
    },
  ],
}

const GLOOM_STALKER: Subclass = {
  name: 'Gloom Stalker',
  aliases: ['Deep Stalker'],
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', { 9: ['Fear'], 13: ['Greater Invisibility'] }),
    {
      name: 'Dread Ambusher',
      changes: { initiative: formula('wis') },
      ability: {
        grants: {
          triggers: [
            {
              on: 'turnStart',
              when: [{ is: 'firstRound' }],
              steps: [effect('Ambusher’s speed', { speed: 10, until: THIS_TURN })],
            },
          ],
        },
      },
    },
    feature(3, 'Dreadful Strike', {
      cost: 'free',
      uses: times(BY_WISDOM),
      variants: [
        {
          name: 'Dreadful Strike',
          on: 'hits',
          uses: ONCE_A_TURN,
          when: [madeWith('weapon')],
          steps: [extra(d(2, byLevel({ 3: 6, 11: 8 })), 'psychic')],
        },
      ],
    }),
    {
      name: 'Umbral Sight',
      changes: { senses: { darkvision: 90 } },
      ability: {
        grants: {
          rolls: [
            {
              on: ['attack'],
              edge: 'advantage',
              when: [{ is: 'light', levels: ['dark'], self: true }],
            },
            {
              on: ['attacked'],
              edge: 'disadvantage',
              when: [{ is: 'light', levels: ['dark'], self: true }],
            },
          ],
        },
      },
    },
    changing(7, 'Iron Mind', { saves: ['wis'] }),
    {
      level: 15,
      name: 'Shadowy Dodge',
      block: 'Reaction that spoils an attack',
      with: { uses: 0 },
    },
  ],
}

const PREY = "Slayer's Prey"

const MONSTER_SLAYER: Subclass = {
  name: 'Monster Slayer',
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', {
      3: ['Protection from Evil and Good'],
      13: ['Banishment'],
      17: ['Hold Monster'],
    }),
    {
      name: PREY,
      block: 'Marked foe',
      with: { uses: 0 },
      ability: { missing: ['It adds to every hit, and not only the first of a turn.'] },
    },
    granting(7, 'Supernatural Defense', {
      rolls: [{ on: ['save'], bonus: d(1, 6), when: [{ is: 'under', names: [PREY], mine: true }] }],
    }),
    feature(11, "Magic-User's Nemesis", {
      cost: 'reaction',
      on: 'foeCasts',
      uses: { count: 1 },
      when: [
        { is: 'within', feet: 60 },
        { is: 'seeing', self: true },
      ],
      steps: [save('wis', '=dc', [NEGATE])],
    }),
  ],
}

const HORIZON_WALKER: Subclass = {
  name: 'Horizon Walker',
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', {
      3: ['Protection from Evil and Good'],
      5: ['Misty Step'],
      9: ['Haste'],
      13: ['Banishment'],
    }),
    feature(3, 'Planar Warrior', {
      ...bonusAction(
        effect('Planar strike', {
          until: THIS_TURN,
          triggers: [
            {
              on: 'hits',
              when: [madeWith('weapon')],
              steps: [extra(d(byLevel({ 3: 1, 11: 2 }), 8), 'force'), END],
            },
          ],
        }),
      ),
      missing: ['It works on any foe, and the weapon’s own damage keeps its type.'],
    }),
    notPlayed(11, 'Distant Strike', 'It doesn’t teleport between attacks.'),
    {
      level: 15,
      name: 'Spectral Defense',
      block: 'Reaction that reduces damage',
      with: { halves: true },
    },
  ],
}

const FEY_WANDERER: Subclass = {
  name: 'Fey Wanderer',
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', {
      3: ['Charm Person'],
      5: ['Misty Step'],
      13: ['Dimension Door'],
    }),
    onceATurn('Dreadful Strikes', byLevel({ 3: 4, 11: 6 }), 'psychic'),
    granting(7, 'Beguiling Twist', { rolls: [advantageAgainst('charmed', 'frightened')] }),
    freeCasting(15, 'Misty Wanderer', 'Misty Step', formula('max(1, wis)')),
  ],
}

const SWARMKEEPER: Subclass = {
  name: 'Swarmkeeper',
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', { 3: ['Faerie Fire'], 5: ['Web'], 17: ['Insect Plague'] }),
    onceATurn('Gathered Swarm', byLevel({ 3: 6, 11: 8 }), 'piercing'),
    {
      level: 15,
      name: 'Swarming Dispersal',
      block: 'Reaction that reduces damage',
      with: { halves: true, onlyAttacks: false, uses: '=proficiency' },
    },
  ],
}

const DRAKEWARDEN: Subclass = {
  name: 'Drakewarden',
  class: 'Ranger',
  features: [
    {
      name: 'Drake Companion',
      block: 'Companion',
      with: {
        ...{ ac: '=14 + proficiency', attack: '=3 + proficiency', flies: '=level >= 7' },
        ...{ dice: byLevel({ 3: 1, 7: 2, 15: 3 }), die: 6, plus: '=proficiency' },
      },
    },
    onceATurn('Infused Strikes', 6, 'fire'),
    granting(7, 'Bond of Fang and Scale', { resists: ['fire'] }),
    {
      level: 11,
      name: "Drake's Breath",
      block: 'Damaging area',
      with: { dice: byLevel({ 11: 8, 15: 10 }), dc: '=dc', size: 30, cone: true },
    },
  ],
}

const WINTER_WALKER: Subclass = {
  name: 'Winter Walker',
  class: 'Ranger',
  features: [
    alwaysPrepared('Subclass spells', {
      3: ['Ice Knife'],
      5: ['Hold Person'],
      13: ['Ice Storm'],
      17: ['Cone of Cold'],
    }),
    granting(3, 'Frigid Explorer', {
      resists: ['cold'],
      rolls: [{ on: ['damage'], ignoresResistance: ['cold'] }],
    }),
    onceATurn('Polar Strikes', byLevel({ 3: 4, 11: 6 }), 'cold'),
  ],
}

export const RANGER_SUBCLASSES: readonly Subclass[] = [
  BEAST_MASTER,
  GLOOM_STALKER,
  MONSTER_SLAYER,
  HORIZON_WALKER,
  FEY_WANDERER,
  SWARMKEEPER,
  DRAKEWARDEN,
  WINTER_WALKER,
]
