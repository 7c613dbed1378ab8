import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  anyOf,
  d,
  damage,
  effect,
  flat,
  not,
  ofType,
  provided,
  SELF,
  save,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  changing,
  closeBy,
  feature,
  granting,
  noncombat,
  ONCE_A_TURN,
  onFailure,
  slotPoolBy,
  spend,
  times,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, epicBoon, restorable, SPELLCASTING } from '../common.ts'
import { ANY_SLOT_SERVES, INVOCATIONS } from './invocations.ts'

/** The spell of each level that it takes if it lists none. */
const ARCANA = {
  6: 'Circle of Death',
  7: 'Finger of Death',
  8: 'Befuddlement',
  9: 'Power Word Kill',
}

function forEachArcanum<Value>(make: (spell: string, pool: string) => Value): Value[] {
  return Object.entries(ARCANA).map(([level, usual]) =>
    onlyIf(
      `level >= 2 * ${level} - 1`,
      make(`=listedSpell(${level}) || '${usual}'`, `Level ${level} arcanum`),
    ),
  )
}

const MYSTIC_ARCANUM: Feature = {
  level: 11,
  name: 'Mystic Arcanum',
  changes: { freeCastings: forEachArcanum((spell, pool) => ({ spell, pool })) },
  ability: { resources: forEachArcanum((_, name) => ({ name, count: 1 })) },
}

export const WARLOCK: HeroClass = {
  name: 'Warlock',
  hitDie: 8,
  saves: ['wis', 'cha'],
  training: { armor: ['light'] },
  multiclassTraining: { armor: ['light'] },
  usual: {
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    skills: ['investigation'],
    armor: 'light',
    weapons: ['Spear'],
    feat: 'Magic Initiate (Cleric)',
  },
  subclass: 'Fiend Patron',
  magic: {
    score: 'cha',
    progression: 'pact',
    prepared: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15],
    cantrips: ['Eldritch Blast', 'Chill Touch'],
    spells: [
      'Hex',
      'Hellish Rebuke',
      'Hideous Laughter',
      'Misty Step',
      'Hold Person',
      'Hypnotic Pattern',
      'Counterspell',
      'Banishment',
      'Blight',
      'Hold Monster',
      ...['Fear', 'Dimension Door', 'Dispel Magic', 'Mirror Image', 'Vampiric Touch'],
    ],
  },
  values: { pactSlot: '=min(5, ceil(level / 2))' },
  features: [
    {
      name: 'Eldritch Invocations',
      choice: {
        count: byLevel({ 1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10 }),
        options: INVOCATIONS,
      },
    },
    { ...SPELLCASTING, name: 'Pact Magic' },
    noncombat(2, 'Magical Cunning'),
    abilityScoreImprovement(),
    noncombat(9, 'Contact Patron'),
    MYSTIC_ARCANUM,
    epicBoon('Fate'),
    noncombat(20, 'Eldritch Master'),
  ],
}

const DARK_ONES_BLESSING = granting(3, "Dark One's Blessing", {
  triggers: [
    {
      on: 'foeDrops',
      when: [anyOf({ is: 'byOwner' }, { is: 'within', feet: 10 })],
      target: SELF,
      steps: [{ do: 'temporaryHp', dice: flat('=max(1, level + cha)') }],
    },
  ],
})

const FIENDISH_RESILIENCE: Feature = {
  level: 10,
  name: 'Fiendish Resilience',
  choice: {
    options: [...new Set(['slashing', ...DAMAGE_TYPES] as const)]
      .filter((type) => type !== 'force')
      .map((type) => granting(10, `Resilience against ${type}`, { resists: [type] })),
  },
}

const HURLED = [
  provided([not(ofType('fiend'))], [damage(d(8, 10), 'psychic')]),
  effect('Hurled through the Lower Planes', {
    conditions: ['incapacitated'],
    hindrances: ['banished'],
    until: YOUR_NEXT_END,
  }),
]

const HURL_THROUGH_HELL = feature(
  14,
  'Hurl Through Hell',
  restorable('Hurl Through Hell', 'slot', spend(slotPoolBy('pactSlot')), {
    cost: 'free',
    on: 'hits',
    uses: ONCE_A_TURN,
    steps: [afterwards(save('cha', '=dc', HURLED))],
    missing: ANY_SLOT_SERVES,
  }),
)

export const FIEND: Subclass = {
  name: 'Fiend Patron',
  aliases: ['The Fiend'],
  class: 'Warlock',
  features: [
    DARK_ONES_BLESSING,
    changing(3, 'Fiend Spells', {
      prepared: upToLevel({
        3: ['Burning Hands', 'Command', 'Scorching Ray', 'Suggestion'],
        5: ['Fireball', 'Stinking Cloud'],
        7: ['Fire Shield', 'Wall of Fire'],
        9: ['Geas', 'Insect Plague'],
      }),
    }),
    feature(6, "Dark One's Own Luck", {
      uses: times('=max(1, cha)'),
      missing: ['It adds only to a roll that has failed, and so never to initiative.'],
      ...onFailure("Dark One's Own Luck", ['failsSave', 'failsCheck'], [closeBy(10)], {
        do: 'boost',
        by: 0,
        dice: d(1, 10),
      }),
    }),
    FIENDISH_RESILIENCE,
    HURL_THROUGH_HELL,
  ],
}
