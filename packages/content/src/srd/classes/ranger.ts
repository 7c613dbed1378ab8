import { atLeastOne, d, extra, madeWith } from '../../builders.ts'
import {
  changing,
  feature,
  granting,
  noncombat,
  ONCE_A_TURN,
  times,
} from '../../feature-builders.ts'
import { byLevel, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  freeCasting,
  HALF_PREPARED,
  SPELLCASTING,
  weaponMastery,
} from '../common.ts'

export const RANGER: HeroClass = {
  name: 'Ranger',
  hitDie: 10,
  saves: ['str', 'dex'],
  training: { armor: ['light', 'medium', 'shield'], martial: true },
  multiclassTraining: {
    armor: ['light', 'medium', 'shield'],
    martial: true,
    skills: { count: 1, among: ['perception', 'stealth', 'athletics', 'investigation'] },
  },
  usual: {
    priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
    skills: ['athletics', 'perception', 'stealth'],
    armor: 'light',
    weapons: ['Longbow', 'Scimitar', 'Shortsword'],
    feat: 'Alert',
  },
  subclass: 'Hunter',
  magic: {
    score: 'wis',
    progression: 'half',
    prepared: HALF_PREPARED,
    cantrips: [],
    spells: [
      'Cure Wounds',
      'Ensnaring Strike',
      'Entangle',
      'Longstrider',
      'Spike Growth',
      'Lesser Restoration',
      'Aid',
      'Conjure Animals',
      'Revivify',
      'Fog Cloud',
    ],
  },
  features: [
    SPELLCASTING,
    freeCasting(1, 'Favored Enemy', "Hunter's Mark", byLevel({ 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 })),
    weaponMastery({ 1: 2 }),
    { level: 2, name: 'Fighting Style', feat: 'Archery' },
    changing(2, 'Deft Explorer', { expertise: { count: 1 } }),
    abilityScoreImprovement(),
    EXTRA_ATTACK,
    granting(6, 'Roving', { speed: onlyIf("armor != 'heavy'", 10), benefits: ['climber'] }),
    changing(9, 'Expertise', { expertise: { count: 2 } }),
    feature(10, 'Tireless', {
      cost: 'action',
      magical: true,
      uses: times('=max(1, wis)'),
      steps: [atLeastOne('temporaryHp', d(1, 8, '=wis'))],
    }),
  ],
}

const COLOSSUS_SLAYER = feature(3, 'Colossus Slayer', {
  uses: ONCE_A_TURN,
  grants: {
    triggers: [{ on: 'hits', when: [madeWith('weapon'), { is: 'hurt' }], steps: [extra(d(1, 8))] }],
  },
})

const ESCAPE_THE_HORDE = granting(7, 'Escape the Horde', {
  rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
})

export const HUNTER: Subclass = {
  name: 'Hunter',
  class: 'Ranger',
  features: [
    noncombat(3, "Hunter's Lore"),
    { level: 3, name: "Hunter's Prey", choice: { options: [COLOSSUS_SLAYER] } },
    { level: 7, name: 'Defensive Tactics', choice: { options: [ESCAPE_THE_HORDE] } },
  ],
}
