import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  d,
  effect,
  extra,
  flat,
  having,
  madeWith,
  not,
  ofType,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import {
  advantageAgainst,
  bonusAction,
  feature,
  granting,
  notPlayed,
  times,
} from '../../feature-builders.ts'
import { byLevel, formula } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, EXTRA_ATTACK, SPELLCASTING } from '../../srd/common.ts'

const BLOOD_DIE = byLevel({ 1: 4, 5: 6, 11: 8, 17: 10 })
const RITE = 'Rite on its weapon'

export const BLOOD_HUNTER: HeroClass = {
  name: 'Blood Hunter',
  hitDie: 10,
  saves: ['dex', 'int'],
  training: { armor: ['light', 'medium', 'shield'], martial: true },
  multiclassTraining: { armor: ['light', 'medium', 'shield'], martial: true },
  usual: {
    priorities: ['dex', 'con', 'int', 'wis', 'str', 'cha'],
    skills: ['athletics', 'investigation', 'acrobatics'],
    armor: 'light',
    weapons: ['Scimitar', 'Shortsword', 'Longbow'],
    feat: 'Alert',
  },
  subclass: 'Order of the Ghostslayer',
  values: { riteType: 'fire' },
  features: [
    {
      name: 'Blood Maledict',
      block: 'Reaction that spoils an attack',
      with: { range: 30, uses: byLevel({ 1: 1, 6: 2, 13: 3, 17: 4 }) },
      ability: { missing: ['Its only curse spoils an attack.'] },
    },
    { level: 2, name: 'Fighting Style', feat: 'Two-Weapon Fighting' },
    feature(2, 'Crimson Rite', {
      ...bonusAction(
        effect(RITE, {
          triggers: [
            {
              on: 'hits',
              when: [madeWith('weapon', 'unarmed')],
              steps: [extra(d(1, BLOOD_DIE), formula<DamageType>('riteType'))],
            },
          ],
        }),
        { do: 'bleed', dice: d(1, BLOOD_DIE) },
      ),
      when: [not(having(RITE))],
    }),
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    notPlayed(6, 'Brand of Castigation', 'It brands no foe.'),
    granting(10, 'Dark Augmentation', {
      speed: 5,
      rolls: (['str', 'dex', 'con'] as const).map((score) => ({
        on: ['save'],
        score,
        bonus: flat('=max(1, int)'),
      })),
    }),
    granting(14, 'Hardened Soul', { rolls: [advantageAgainst('charmed', 'frightened')] }),
  ],
}

const order = (name: string, features: Feature[], more?: Partial<Subclass>): Subclass => ({
  name: `Order of the ${name}`,
  class: BLOOD_HUNTER.name,
  features,
  ...more,
})

export const BLOOD_HUNTER_ORDERS: readonly Subclass[] = [
  order('Ghostslayer', [
    {
      ...granting(3, 'Rite of the Dawn', {
        resists: ['necrotic'],
        triggers: [
          {
            on: 'hits',
            when: [having(RITE), ofType('undead')],
            steps: [extra(d(1, BLOOD_DIE), 'radiant')],
          },
        ],
      }),
      values: { riteType: 'radiant' },
    },
  ]),
  order('Lycan', [
    feature(3, 'Hybrid Transformation', {
      ...bonusAction(
        effect('Hybrid form', {
          ac: 1,
          resists: WEAPON_DAMAGE,
          rolls: [
            {
              on: ['damage'],
              bonus: flat(byLevel({ 3: 1, 11: 2, 18: 3 })),
              when: [{ is: 'melee' }],
            },
          ],
        }),
      ),
      uses: times(byLevel({ 3: 1, 11: 2 })),
      missing: ['It never loses control, and silver and magic are resisted too.'],
    }),
  ]),
  order('Mutant', [
    {
      name: 'Mutagencraft',
      block: 'Extra damage',
      with: { dice: 0, plus: byLevel({ 3: 2, 11: 3 }), oncePerTurn: false },
    },
  ]),
  order('Profane Soul', [{ ...SPELLCASTING, level: 3 }], {
    magic: {
      score: 'int',
      progression: 'third',
      list: 'Warlock',
      prepared: [0, 0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11],
      cantrips: ['Eldritch Blast'],
      spells: [
        'Hex',
        'Hellish Rebuke',
        'Misty Step',
        'Hold Person',
        'Counterspell',
        'Fear',
        'Blight',
      ],
    },
  }),
]
