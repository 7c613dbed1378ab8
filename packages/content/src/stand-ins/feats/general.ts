// Feats of body and training.

import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d, flat, heal, temporaryHp, WEAPON_DAMAGE } from '../../builders.ts'
import { advantageOn, BY_PROFICIENCY, bonusAction, times } from '../../feature-builders.ts'
import type { Feat } from '../../packs/schema.ts'
import { NO_OPPORTUNITY_AFTER_MELEE } from '../blocks/triggers.ts'
import { general, HIT_DIE, NONCOMBAT, needing, oneOf, PHYSICAL } from './builders.ts'

const RESILIENT = general(
  'Resilient',
  [],
  oneOf(
    'Resilient',
    [...new Set(['con', 'wis', ...SCORES] as const)].map((score) => [
      SCORE_NAMES[score],
      { raises: [{ among: [score], by: 1, most: 20 }], changes: { saves: [score] } },
    ]),
  ),
)

const SEARCHES = bonusAction({ do: 'use', options: ['Search'] })

export const GENERAL_FEATS: readonly Feat[] = [
  { ...RESILIENT, aliases: ['Resiliant'] },
  general('Observant', ['int', 'wis'], {
    changes: { skills: { count: 1, among: ['perception', 'investigation'] } },
    ability: SEARCHES,
  }),
  general('Mobile', [], {
    ability: {
      grants: {
        speed: 10,
        triggers: [NO_OPPORTUNITY_AFTER_MELEE],
      },
      missing: ['Difficult terrain slows its Dash.'],
    },
  }),
  general('Speedy', ['dex', 'con'], {
    ability: {
      grants: {
        speed: 10,
        rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
      },
      missing: ['Difficult terrain slows its Dash.'],
    },
  }),
  general('Athlete', PHYSICAL, {
    ability: {
      grants: { benefits: ['climber'] },
      missing: ['Standing up takes half of its speed.'],
    },
  }),
  general('Heavy Armor Master', ['str', 'con'], {
    ability: needing('heavy armour', "armor == 'heavy'", {
      bodily: true,
      grants: {
        triggers: [
          {
            on: 'threatened',
            when: [{ is: 'attack' }, { is: 'damage', types: WEAPON_DAMAGE }],
            steps: [{ do: 'soften', dice: flat('=proficiency') }],
          },
        ],
      },
    }),
  }),
  general('Medium Armor Master', PHYSICAL, {
    ability: needing('medium armour and a Dexterity of 16', "armor == 'medium' && dex >= 3", {
      bodily: true,
      grants: { ac: 1 },
    }),
  }),
  general('Lightly Armored', PHYSICAL, { changes: { armorTraining: ['light', 'shield'] } }),
  general('Moderately Armored', PHYSICAL, { changes: { armorTraining: ['medium', 'shield'] } }),
  general('Heavily Armored', ['str', 'con'], { changes: { armorTraining: ['heavy'] } }),
  general('Inspiring Leader', ['wis', 'cha'], {
    ability: {
      grants: {
        triggers: [
          {
            on: 'fightStart',
            target: { aim: 'all', side: 'allies', count: 6 },
            steps: [temporaryHp(flat('=max(0, level + max(wis, cha))'))],
          },
        ],
      },
    },
  }),
  general('Durable', ['con'], {
    ability: {
      ...bonusAction(heal(d(1, HIT_DIE))),
      uses: times('=level'),
      grants: { rolls: [advantageOn('deathSave')] },
    },
  }),
  general('Chef', ['con', 'wis'], {
    ability: {
      ...bonusAction(temporaryHp(flat('=proficiency'))),
      uses: BY_PROFICIENCY,
      missing: ['It eats all its treats itself.'],
    },
  }),
  general('Skulker', ['dex'], {
    changes: { senses: { blindsight: 10 } },
    ability: {
      grants: { rolls: [advantageOn('check', { skill: 'stealth' })] },
      missing: ['An attack that misses still ends its hiding.'],
    },
  }),
  general('Skill Expert', SCORES, { changes: { skills: { count: 1 }, expertise: { count: 1 } } }),
  general('Prodigy', [], { changes: { skills: { count: 1 }, expertise: { count: 1 } } }),
  general('Actor', ['cha'], NONCOMBAT),
  general('Keen Mind', ['int'], NONCOMBAT),
  general('Linguist', ['int'], NONCOMBAT),
  general('Dungeon Delver', [], NONCOMBAT),
]
