// Monks who command shadow, light, the elements or their own spirit.

import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  area,
  cone,
  d,
  damage,
  ELEMENTS,
  END,
  effect,
  extra,
  flat,
  foe,
  foesAround,
  having,
  IN_GLOOM,
  MINUTE,
  not,
  save,
  saveEnds,
  saveForHalf,
  sphere,
  THIS_TURN,
  teleport,
} from '../../../builders.ts'
import {
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  feature,
  granting,
  notPlayed,
  ON_OWN_TURN,
  ONCE_A_TURN,
} from '../../../feature-builders.ts'
import { UNARMED_STRIKE } from '../../../heroes/wielded.ts'
import { byLevel, onlyIf } from '../../../packs/placeholders.ts'
import type { Subclass } from '../../../packs/schema.ts'
import { FOCUS, FOCUS_POINTS } from '../../../srd/classes/focus.ts'
import { afterUsing, lacking, onceATurn } from '../../blocks/triggers.ts'
import {
  BY_UNARMED_STRIKE,
  focus,
  forUnarmedStrikes,
  MONK_DC,
  martialDice,
} from './martial-arts.ts'

/** For what lasts 10 minutes, and is begun for a Focus Point before the fight. */
const atFightStart = (...steps: Step[]): Trigger => ({
  on: 'fightStart',
  steps: [{ do: 'spend', pool: FOCUS_POINTS, amount: 1 }, ...steps],
})

const SHADOW_STEP: Step[] = [
  teleport(60),
  effect('Out of the shadows', {
    until: THIS_TURN,
    rolls: [advantageOn('attack', { once: true, when: [{ is: 'melee' }] })],
  }),
]

const SHADOW: Subclass = {
  name: 'Warrior of Shadow',
  aliases: ['Shadows'],
  class: 'Monk',
  features: [
    {
      ...feature(3, 'Shadow Arts', {
        grants: {
          triggers: [
            {
              on: 'hasCast',
              when: [{ is: 'by', names: ['Darkness'] }],
              steps: [
                effect('At home in the dark', {
                  concentration: true,
                  benefits: ['piercesDarkness'],
                }),
              ],
            },
          ],
        },
        missing: ['While its Darkness lasts it sees in any darkness, and it never moves that.'],
      }),
      changes: {
        senses: { darkvision: 60 },
        freeCastings: [{ spell: 'Darkness', pool: FOCUS_POINTS }],
      },
    },
    feature(6, 'Shadow Step', {
      ...bonusAction(...SHADOW_STEP),
      when: [IN_GLOOM],
      missing: ['It may arrive in bright light.'],
    }),
    feature(11, 'Improved Shadow Step', {
      ...bonusAction(...SHADOW_STEP, { do: 'use', options: [UNARMED_STRIKE.name] }),
      spends: FOCUS,
    }),
    feature(17, 'Cloak of Shadows', {
      cost: 'action',
      magical: true,
      spends: focus(3),
      when: [IN_GLOOM],
      steps: [
        effect('Cloaked in shadows', {
          conditions: ['invisible'],
          until: MINUTE,
          needsSource: 'able',
          triggers: [{ on: 'turnEnd', when: [not(IN_GLOOM)], steps: [END] }],
        }),
      ],
      missing: ['Its Flurry of Blows still costs a Focus Point.'],
    }),
  ],
}

const ELEMENTAL: Subclass = {
  name: 'Warrior of the Elements',
  aliases: ['Way of the Four Elements', '4 Elements'],
  class: 'Monk',
  usual: { weapons: ['Dart'] },
  features: [
    {
      ...feature(3, 'Elemental Attunement', {
        cost: 'free',
        on: 'hits',
        when: [BY_UNARMED_STRIKE],
        variants: (['push', 'pull'] as const).map((way) => ({
          name: `Elemental ${way}`,
          steps: [afterwards(save('str', MONK_DC, [{ do: way, feet: 10 }]))],
        })),
        grants: {
          triggers: [atFightStart()],
        },
        missing: ['It is attuned from the start of every fight, and pays its Focus Point then.'],
      }),
      weaponChange: forUnarmedStrikes({
        reach: 10,
        or: { types: [...ELEMENTS, onlyIf('level >= 6', 'force')] },
      }),
    },
    feature(6, 'Elemental Burst', {
      cost: 'action',
      magical: true,
      spends: focus(2),
      target: area(sphere(20), 120),
      steps: [
        saveForHalf('dex', MONK_DC, {
          do: 'damage',
          parts: [
            { dice: martialDice(3), type: 'fire', or: ['acid', 'cold', 'lightning', 'thunder'] },
          ],
        }),
      ],
    }),
    granting(11, 'Stride of the Elements', { fly: 'speed' }),
    feature(17, 'Elemental Epitome', {
      uses: ONCE_A_TURN,
      grants: {
        resists: ['fire'],
        triggers: [
          { on: 'hits', when: [ON_OWN_TURN, BY_UNARMED_STRIKE], steps: [extra(martialDice(1))] },
        ],
      },
      missing: ['Its Resistance is always to fire, and Step of the Wind harms nobody.'],
    }),
  ],
}

const SUN_BOLT = 'Radiant Sun Bolt'
const SHOOT: Step = { do: 'use', options: [SUN_BOLT] }

const SUN_SOUL: Subclass = {
  name: 'Way of the Sun Soul',
  class: 'Monk',
  features: [
    {
      ...feature(3, 'Sun Bolts', {
        ...bonusAction(SHOOT, SHOOT),
        spends: FOCUS,
        when: [{ is: 'swung', tags: ['weapon'], names: [SUN_BOLT], self: true }],
        missing: ['A bolt counts as a weapon, and not as a spell attack.'],
      }),
      changes: {
        weapon: {
          name: SUN_BOLT,
          dice: martialDice(1),
          type: 'radiant',
          mastery: 'Slow',
          properties: ['ranged'],
          range: [30, 30],
        },
      },
    },
    {
      ...notPlayed(
        6,
        'Searing Arc Strike',
        'It is always cast at level 1, and needs no Attack action first.',
      ),
      changes: {
        freeCastings: [{ spell: 'Burning Hands', pool: FOCUS_POINTS, amount: 2, cost: 'bonus' }],
      },
    },
    feature(11, 'Searing Sunburst', {
      cost: 'action',
      magical: true,
      target: area(sphere(20), 150),
      steps: [save('con', MONK_DC, [damage(d(2, 6), 'radiant')])],
      variants: [
        {
          name: 'Searing Sunburst (3 points)',
          spends: focus(3),
          steps: [save('con', MONK_DC, [damage(d(8, 6), 'radiant')])],
        },
      ],
    }),
    feature(17, 'Sun Shield', {
      cost: 'reaction',
      on: 'struck',
      when: [{ is: 'melee' }],
      steps: [damage(flat('=5 + wis'), 'radiant')],
      grants: { glow: 60 },
    }),
  ],
}

const ARMS = 'Astral arms'
const SUMMON_ARMS = effect(ARMS, {
  needsSource: 'able',
  benefits: onlyIf('level >= 6', ['piercesDarkness']),
})

const ASTRAL_SELF: Subclass = {
  name: 'Way of the Astral Self',
  class: 'Monk',
  usual: { priorities: ['wis', 'dex', 'con', 'str', 'int', 'cha'], weapons: ['Dart'] },
  features: [
    {
      ...feature(3, 'Arms of the Astral Self', {
        ...bonusAction(save('dex', MONK_DC, [damage(martialDice(2), 'force')])),
        target: foesAround(10),
        opening: [SUMMON_ARMS],
        spends: FOCUS,
        grants: { triggers: [atFightStart(SUMMON_ARMS)] },
        missing: [
          'It starts every fight with its arms and its visage, for one Focus Point, and its strikes keep their reach without them.',
        ],
      }),
      weaponChange: forUnarmedStrikes({ score: 'wis', type: 'force', reach: 5 }),
    },
    onceATurn(
      11,
      'Empowered Arms',
      [having(ARMS), ON_OWN_TURN, BY_UNARMED_STRIKE],
      extra(martialDice(1)),
    ),
    feature(11, 'Body of the Astral Self', {
      cost: 'reaction',
      on: 'threatened',
      when: [having(ARMS), { is: 'damage', types: [...ELEMENTS, 'force'] }],
      steps: [{ do: 'soften', dice: d(1, 10, '=max(0, wis)') }],
    }),
    feature(17, 'Awakened Astral Self', {
      ...bonusAction(effect('Awakened', { needsSource: 'able', ac: 2 }), SUMMON_ARMS),
      spends: focus(5),
      when: [not(having('Awakened'))],
    }),
    feature(17, 'Astral Barrage', {
      cost: 'free',
      uses: ONCE_A_TURN,
      when: [having('Awakened'), { is: 'swung', tags: ['unarmed'], self: true }],
      steps: [{ do: 'use', options: [UNARMED_STRIKE.name] }],
    }),
  ],
}

const BREATH = 'Breath of the Dragon'
const DRAGON_TYPES: readonly DamageType[] = ['acid', 'cold', 'lightning', 'poison']

const ASCENDANT_DRAGON: Subclass = {
  name: 'Way of the Ascendant Dragon',
  aliases: ['Ascended Dragon'],
  class: 'Monk',
  features: [
    {
      level: 3,
      name: 'Draconic Strike',
      weaponChange: forUnarmedStrikes({
        or: { types: ['fire', ...DRAGON_TYPES, onlyIf('level >= 6', 'force')] },
      }),
    },
    {
      ...feature(3, BREATH, {
        cost: 'action',
        replacesAttack: true,
        uses: BY_PROFICIENCY,
        target: area(cone(20)),
        steps: [
          saveForHalf('dex', MONK_DC, {
            do: 'damage',
            parts: [
              { dice: martialDice(byLevel({ 3: 2, 11: 3 })), type: 'fire', or: DRAGON_TYPES },
            ],
          }),
        ],
        missing: ['It is always a cone, and Focus Points buy no further or larger breath.'],
      }),
      changes: { attackReplacements: [BREATH] },
    },
    feature(6, 'Wings Unfurled', {
      uses: BY_PROFICIENCY,
      grants: {
        triggers: [
          afterUsing(
            'Step of the Wind (Focus)',
            effect('Spectral wings', { until: THIS_TURN, fly: 'speed' }),
          ),
        ],
      },
    }),
    feature(11, 'Aspect of the Wyrm', {
      ...bonusAction(
        save('wis', MONK_DC, [
          effect('Aspect of the Wyrm', {
            conditions: ['frightened'],
            until: MINUTE,
            triggers: [saveEnds('wis', MONK_DC)],
          }),
        ]),
      ),
      target: foe(10),
      missing: ['Its aura always frightens, and costs nothing to raise.'],
    }),
    lacking(
      'Its aura deals no damage.',
      changing(17, 'Ascendant Aspect', { senses: { blindsight: 10 } }),
    ),
  ],
}

export const MAGICAL_MONKS: readonly Subclass[] = [
  SHADOW,
  ELEMENTAL,
  SUN_SOUL,
  ASTRAL_SELF,
  ASCENDANT_DRAGON,
]
