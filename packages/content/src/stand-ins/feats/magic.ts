// Feats that give spells, or change them.

import { MENTAL_SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { ELEMENTS, effect, foe, save, THIS_TURN } from '../../builders.ts'
import { advantageOn, capitalized, feature, times } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Feat } from '../../packs/schema.ts'
import { INVOCATIONS } from '../../srd/classes/invocations.ts'
import { METAMAGIC, POINTS } from '../../srd/classes/metamagic.ts'
import { general, NONCOMBAT, onceEach, oneOf, type Parts, PHYSICAL } from './builders.ts'

/** One spell that it always gives, and one that is chosen. */
function touched(name: string, spell: string, others: readonly string[]): Feat {
  return general(name, MENTAL_SCORES, {
    ...onceEach(spell),
    ...oneOf(
      name,
      others.map((other) => [other, onceEach(other)]),
    ),
  })
}

function initiate(cantrips: readonly string[], spell: string): Parts {
  const { changes, ability } = onceEach(spell)
  return { ability, changes: { ...changes, prepared: [...cantrips, spell] } }
}

/** Those that need no other invocation, and do no more for a hero who has them twice. */
const OPEN_INVOCATIONS = INVOCATIONS.filter(({ name }) =>
  ['Eldritch Mind', "Devil's Sight", 'Armor of Shadows', 'Fiendish Vigor'].includes(name),
)

const METAMAGIC_ADEPT = general('Metamagic Adept', [], {
  ability: { resources: [{ name: POINTS, count: 2 }] },
  choice: {
    count: 2,
    // A Sorcerer may have the same one from its class.
    options: METAMAGIC.map(({ name, changes, ability }) => ({
      name: `Metamagic Adept (${name})`,
      aliases: [name],
      ...(changes && { changes: onlyIf(`!has('${name}')`, changes) }),
      ability: onlyIf(`!has('${name}')`, ability),
    })),
  },
})

const MAGE_SLAYER = general('Mage Slayer', PHYSICAL, {
  ability: {
    grants: {
      triggers: [
        {
          on: 'hits',
          when: [{ is: 'under', names: ['Concentration'] }],
          steps: [
            effect('Shaken concentration', {
              quiet: true,
              until: THIS_TURN,
              rolls: [{ on: ['concentration'], edge: 'disadvantage', once: true }],
            }),
          ],
        },
      ],
    },
    missing: ['Only the damage of its attacks makes Concentration harder to keep.'],
  },
  features: [
    feature(1, 'Guarded Mind', {
      cost: 'free',
      on: 'failsSave',
      uses: times(1),
      when: [{ is: 'saving', scores: MENTAL_SCORES }],
      steps: [{ do: 'succeed' }],
    }),
  ],
})

export const MAGIC_FEATS: readonly Feat[] = [
  general('War Caster', MENTAL_SCORES, {
    ability: {
      grants: { benefits: ['castsOnOpportunity'], rolls: [advantageOn('concentration')] },
      missing: ['A spell that could take several creatures is never cast as a Reaction.'],
    },
  }),
  general('Spell Sniper', MENTAL_SCORES, {
    spellChange: onlyIf('spell.isAttack', { range: 60 }),
    ability: {
      grants: {
        rolls: [{ on: ['attack'], ignores: ['cover', 'nearFoes'], when: [{ is: 'spell' }] }],
      },
    },
  }),
  general(
    'Elemental Adept',
    MENTAL_SCORES,
    oneOf(
      'Elemental Adept',
      [...new Set(['fire', ...ELEMENTS] as const)].map((type) => [
        capitalized(type),
        {
          ability: {
            grants: {
              rolls: [{ on: ['damage'], ignoresResistance: [type], when: [{ is: 'spell' }] }],
            },
            missing: ['A 1 on a damage die stays a 1.'],
          },
        },
      ]),
    ),
  ),
  MAGE_SLAYER,
  touched('Fey Touched', 'Misty Step', [
    'Bless',
    'Hex',
    "Hunter's Mark",
    'Command',
    'Dissonant Whispers',
    'Bane',
    'Hideous Laughter',
    'Heroism',
    'Sleep',
    'Charm Person',
  ]),
  touched('Shadow Touched', 'Invisibility', [
    'Inflict Wounds',
    'False Life',
    'Ray of Sickness',
    'Color Spray',
  ]),
  general('Telekinetic', MENTAL_SCORES, {
    ability: {
      cost: 'bonus',
      target: foe(30),
      variants: (['push', 'pull'] as const).map((way) => ({
        name: `Telekinetic ${way}`,
        steps: [save('str', '=dc', [{ do: way, feet: 5 }])],
      })),
      missing: ['It moves only foes.'],
    },
  }),
  general('Telepathic', MENTAL_SCORES, NONCOMBAT),
  general('Ritual Caster', MENTAL_SCORES, NONCOMBAT),
  general('Eldritch Adept', [], {
    choice: { options: OPEN_INVOCATIONS.map(({ level: _, ...invocation }) => invocation) },
  }),
  METAMAGIC_ADEPT,
  {
    name: 'Magic Initiate',
    ...initiate(['Fire Bolt', 'Light'], 'Shield'),
    ability: {
      ...onceEach('Shield').ability,
      missing: ['With no class named, it has Fire Bolt, Light and Shield.'],
    },
  },
  { name: 'Magic Initiate (Bard)', ...initiate(['Vicious Mockery', 'Light'], 'Healing Word') },
  { name: 'Magic Initiate (Sorcerer)', ...initiate(['Fire Bolt', 'Light'], 'Shield') },
  { name: 'Magic Initiate (Warlock)', ...initiate(['Eldritch Blast', 'Chill Touch'], 'Hex') },
  general('Artificer Initiate', [], initiate(['Guidance'], 'Cure Wounds')),
  { name: 'Strixhaven Initiate', ...initiate(['Fire Bolt', 'Guidance'], 'Shield') },
  general('Aberrant Dragonmark', ['con'], initiate(['Fire Bolt'], 'Shield')),
]
