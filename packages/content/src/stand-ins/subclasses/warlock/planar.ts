// Patrons from the heavens, the Feywild and the elemental planes.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  d,
  damage,
  effect,
  endsOn,
  extra,
  flat,
  foesAround,
  having,
  IS_DOWN,
  IS_FOE,
  not,
  onEach,
  SEES_IT,
  SELF,
  save,
  THIS_TURN,
  teleport,
  temporaryHp,
  within,
  YOUR_NEXT_START,
} from '../../../builders.ts'
import {
  BY_PROFICIENCY,
  bonusAction,
  feature,
  granting,
  ON_OWN_TURN,
  ONCE,
  ONCE_A_TURN,
  spend,
} from '../../../feature-builders.ts'
import { formula, onlyIf } from '../../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../../packs/schema.ts'
import {
  AT_LEAST_ONE,
  alwaysPrepared,
  BEGUILES,
  changingSpells,
  deals,
  HEAL_TO_HALF,
  healingDice,
  withoutSlot,
} from '../caster-parts.ts'

const SEARING_VENGEANCE: Step[] = [
  HEAL_TO_HALF,
  onEach(
    foesAround(30, { around: true }),
    damage(d(2, 8, '=cha'), 'radiant'),
    effect('Seared', { conditions: ['blinded'], until: THIS_TURN }),
  ),
]

export const CELESTIAL: Subclass = {
  name: 'Celestial Patron',
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Aid', 'Cure Wounds', 'Guiding Bolt', 'Lesser Restoration', 'Light', 'Sacred Flame'],
      5: ['Daylight', 'Revivify'],
      7: ['Guardian of Faith', 'Wall of Fire'],
      9: ['Greater Restoration', 'Summon Celestial'],
    }),
    healingDice('Healing Light', {
      pool: '1 + level',
      most: `min(1 + level, ${AT_LEAST_ONE})`,
      range: 60,
    }),
    changingSpells(
      6,
      'Radiant Soul',
      `spell.isCasting && ${deals('radiant', 'fire')}`,
      {
        damage: {
          amount: formula('cha'),
          type: onlyIf<DamageType>(deals('radiant'), 'radiant', 'fire'),
        },
      },
      {
        grants: { resists: ['radiant'] },
        missing: ['All in a spell’s area take the added damage.'],
      },
    ),
    granting(10, 'Celestial Resilience', {
      triggers: [
        {
          on: 'fightStart',
          steps: [
            temporaryHp(flat('=level + cha')),
            onEach(
              { aim: 'all', side: 'allies', count: 5, when: [not({ is: 'itself' })] },
              temporaryHp(flat('=floor(level / 2) + cha')),
            ),
          ],
        },
      ],
    }),
    feature(14, 'Searing Vengeance', {
      uses: ONCE,
      grants: {
        triggers: (['turnStart', 'otherTurnStart'] as const).map((on) => ({
          on,
          when: [IS_DOWN, not(IS_FOE), within(60)],
          steps: SEARING_VENGEANCE,
        })),
      },
      missing: ['It is always used for the first of its side to start a turn at 0 Hit Points.'],
    }),
  ],
}

const STEPS_OF_THE_FEY = 'Steps of the Fey'
const REFRESHING_STEP = temporaryHp(d(1, 10))

const MISTY_ESCAPE = feature(6, 'Misty Escape', {
  cost: 'reaction',
  spends: spend(STEPS_OF_THE_FEY),
  variants: Object.entries({
    disappearing: [
      teleport(30),
      effect('Vanished in mist', {
        conditions: ['invisible'],
        until: YOUR_NEXT_START,
        triggers: [endsOn('attacks'), endsOn('casts')],
      }),
    ],
    dreadful: [
      onEach(foesAround(5), save('wis', '=dc', [damage(d(2, 10), 'psychic')])),
      teleport(30),
    ],
  }).map(([kind, steps]) => ({
    name: `Misty Escape (${kind})`,
    on: 'damaged',
    target: SELF,
    steps,
  })),
  missing: ['It takes one of the free castings, and never a slot.'],
})

export const ARCHFEY: Subclass = {
  name: 'Archfey Patron',
  aliases: ['Fey'],
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Calm Emotions', 'Faerie Fire', 'Misty Step', 'Phantasmal Force', 'Sleep'],
      5: ['Blink', 'Plant Growth'],
      7: ['Dominate Beast', 'Greater Invisibility'],
      9: ['Dominate Person'],
    }),
    feature(3, STEPS_OF_THE_FEY, {
      ...bonusAction(teleport(30), REFRESHING_STEP),
      magical: true,
      verbal: true,
      spell: { name: 'Misty Step', level: 2, instantaneous: true },
      resources: [{ name: STEPS_OF_THE_FEY, count: formula(AT_LEAST_ONE) }],
      spends: spend(STEPS_OF_THE_FEY),
      missing: ['The step always gives it Temporary Hit Points, and never taunts.'],
    }),
    MISTY_ESCAPE,
    feature(10, 'Beguiling Defenses', {
      cost: 'reaction',
      on: 'threatened',
      uses: ONCE,
      when: [{ is: 'attack' }, SEES_IT],
      steps: [{ do: 'halve' }],
      grants: { conditionImmune: ['charmed'] },
      missing: ['The attacker takes no psychic damage, and no slot brings its use back.'],
    }),
    changingSpells(
      14,
      'Bewitching Magic',
      `spell.takesSlot && spell.cost == 'action' && ${BEGUILES}`,
      { closing: [teleport(30), REFRESHING_STEP] },
      { builtIn: 'An enchantment or an illusion from a slot ends with a Misty Step.' },
    ),
  ],
}

const GENIE_DAMAGE = formula<DamageType>('genieDamage')

function genie(
  name: string,
  genieDamage: DamageType,
  spells: Readonly<Record<number, string[]>>,
): Feature {
  return { ...alwaysPrepared(name, spells), values: { genieDamage } }
}

export const GENIE: Subclass = {
  name: 'The Genie',
  aliases: ['Noble Genie'],
  class: 'Warlock',
  level: 1,
  choice: {
    options: [
      genie('Dao', 'bludgeoning', { 1: ['Sanctuary'], 3: ['Spike Growth'], 9: ['Wall of Stone'] }),
      genie('Djinni', 'thunder', {
        1: ['Thunderwave'],
        3: ['Gust of Wind'],
        5: ['Wind Wall'],
        7: ['Greater Invisibility'],
      }),
      genie('Efreeti', 'fire', {
        1: ['Burning Hands'],
        3: ['Scorching Ray'],
        5: ['Fireball'],
        7: ['Fire Shield'],
        9: ['Flame Strike'],
      }),
      genie('Marid', 'cold', {
        1: ['Fog Cloud'],
        3: ['Blur'],
        5: ['Sleet Storm'],
        9: ['Cone of Cold'],
      }),
    ],
  },
  features: [
    alwaysPrepared('Patron Spells', { 3: ['Phantasmal Force'], 7: ['Phantasmal Killer'] }),
    feature(1, "Genie's Wrath", {
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          { on: 'hits', when: [ON_OWN_TURN], steps: [extra(flat('=proficiency'), GENIE_DAMAGE)] },
        ],
      },
    }),
    feature(6, 'Elemental Gift', {
      ...bonusAction(effect('Borne aloft', { fly: 30, benefits: ['hovers'] })),
      uses: BY_PROFICIENCY,
      when: [not(having('Borne aloft'))],
      grants: { resists: [GENIE_DAMAGE] },
    }),
    withoutSlot(
      14,
      'Limited Wish',
      ['Heal', 'Chain Lightning', 'Disintegrate'],
      1,
      'It offers only three spells.',
    ),
  ],
}
