import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterDamage,
  afterwards,
  atLeastOne,
  d,
  effect,
  extra,
  foe,
  ITS_NEXT_END,
  not,
  provided,
  SELF,
  THIS_TURN,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  builtIn,
  changing,
  feature,
  granting,
  noncombat,
  ON_OWN_TURN,
  ONCE_A_TURN,
  spend,
  times,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  epicBoon,
  fightingStyle,
  freeCasting,
  HALF_PREPARED,
  SPELLCASTING,
  sensing,
  WITH_A_WEAPON,
  weaponMastery,
} from '../common.ts'

const MARK = "Hunter's Mark"
const IS_MARKED: Test = { is: 'under', names: [MARK], mine: true }
/** The spell goes on between one quarry and the next. */
const KEEPS_UP_MARK: Test = {
  is: 'holding',
  names: [MARK, labelled(MARK, 'free to move')],
  self: true,
}
const HIGHEST_CONCENTRATION_DC = 30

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
  primary: ['dex', 'wis'],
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
      ...[
        'Conjure Woodland Beings',
        'Stoneskin',
        'Greater Restoration',
        'Freedom of Movement',
        'Dispel Magic',
      ],
    ],
  },
  features: [
    SPELLCASTING,
    freeCasting(1, 'Favored Enemy', MARK, byLevel({ 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 })),
    weaponMastery({ 1: 2 }),
    fightingStyle(
      2,
      'Archery',
      changing(2, 'Druidic Warrior', { prepared: ['Guidance', 'Starry Wisp'] }),
    ),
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
    granting(13, 'Relentless Hunter', {
      rolls: [
        { on: ['concentration'], leastTotal: HIGHEST_CONCENTRATION_DC, when: [KEEPS_UP_MARK] },
      ],
    }),
    feature(14, "Nature's Veil", {
      ...bonusAction(effect('Veiled', { conditions: ['invisible'], until: ITS_NEXT_END })),
      magical: true,
      uses: times('=max(1, wis)'),
    }),
    granting(17, 'Precise Hunter', { rolls: [advantageOn('attack', { when: [IS_MARKED] })] }),
    { level: 18, name: 'Feral Senses', ...sensing({ blindsight: 30 }) },
    epicBoon('Combat Prowess'),
    {
      ...builtIn(20, 'Foe Slayer', 'Its Hunter’s Mark adds a d10.'),
      spellChange: onlyIf(`spell.name == "${MARK}"`, { extraDie: 10 }),
    },
  ],
}

const COLOSSUS_SLAYER = feature(3, 'Colossus Slayer', {
  uses: ONCE_A_TURN,
  grants: {
    triggers: [{ on: 'hits', when: [...WITH_A_WEAPON, { is: 'hurt' }], steps: [extra(d(1, 8))] }],
  },
})

const ESCAPE_THE_HORDE = granting(7, 'Escape the Horde', {
  rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [{ is: 'opportunity' }] }],
})

const ANY_RANGE = 600
const useOnAnother = (option: string): Step => ({ do: 'use', options: [option], otherTarget: true })

const SECOND_ATTACK = 'Horde Breaker ({weapon})'
const WITH_THE_WEAPON: Test[] = [ON_OWN_TURN, { is: 'by', names: ['{weapon}'] }]
const ATTACKED = 'Attacked in this turn'

const HORDE_BREAKER = feature(3, 'Horde Breaker', {
  cost: 'granted',
  resources: [{ name: '{name}', ...ONCE_A_TURN }],
  spends: spend('{name}'),
  variants: forEach<Variant>('weapon', '=weapons', {
    name: SECOND_ATTACK,
    target: foe(formula('rangeOf(weapon)'), {
      sight: undefined,
      near: 5,
      when: [not({ is: 'under', names: [ATTACKED], mine: true })],
    }),
    // As its first step, the attack would bring its own targeting.
    steps: [provided([{ is: 'foe' }], [{ do: 'use', options: ['{weapon}'], sameTarget: true }])],
  }),
  grants: {
    triggers: [
      {
        on: 'attacks',
        when: [ON_OWN_TURN],
        steps: [effect(ATTACKED, { quiet: true, until: THIS_TURN })],
      },
      ...forEach<Trigger[]>('weapon', '=weapons', [
        { on: 'hits', when: WITH_THE_WEAPON, steps: [afterwards(useOnAnother(SECOND_ATTACK))] },
        { on: 'misses', when: WITH_THE_WEAPON, steps: [useOnAnother(SECOND_ATTACK)] },
      ]).flat(),
    ],
  },
  missing: ['It doesn’t follow an attack that strikes a duplicate or a Wind Wall.'],
})

const MULTIATTACK_DEFENSE = granting(7, 'Multiattack Defense', {
  triggers: [
    {
      on: 'struck',
      steps: [
        effect('Anticipated', {
          until: THIS_TURN,
          rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'source' }],
        }),
      ],
    },
  ],
})

const SECOND_PREY = "Superior Hunter's Prey"

const SUPERIOR_HUNTERS_PREY = feature(11, SECOND_PREY, {
  cost: 'granted',
  variants: [
    {
      name: SECOND_PREY,
      uses: ONCE_A_TURN,
      target: foe(ANY_RANGE, { near: 30 }),
      steps: [
        {
          do: 'damage',
          parts: [{ dice: d(1, "=has('Foe Slayer') ? 10 : 6"), type: 'force' }],
          fixed: true,
        },
      ],
    },
  ],
  grants: {
    triggers: [
      // Damage that kills takes the mark away, so it is looked for before that.
      {
        on: 'hits',
        when: [IS_MARKED],
        steps: [afterDamage(useOnAnother(SECOND_PREY))],
      },
      {
        on: 'wounds',
        when: [IS_MARKED, not({ is: 'attack' })],
        steps: [useOnAnother(SECOND_PREY)],
      },
      {
        on: 'foeDrops',
        when: [IS_MARKED, { is: 'byOwner' }, not({ is: 'attack' }), not({ is: 'harmless' })],
        steps: [useOnAnother(SECOND_PREY)],
      },
    ],
  },
})

const SUPERIOR_HUNTERS_DEFENSE = feature(15, "Superior Hunter's Defense", {
  cost: 'reaction',
  on: 'threatened',
  target: SELF,
  steps: DAMAGE_TYPES.map((type) =>
    provided(
      [{ is: 'damage', types: [type] }],
      [effect(`Braced against ${type}`, { resists: [type], until: THIS_TURN })],
    ),
  ),
})

export const HUNTER: Subclass = {
  name: 'Hunter',
  class: 'Ranger',
  features: [
    noncombat(3, "Hunter's Lore"),
    { level: 3, name: "Hunter's Prey", choice: { options: [COLOSSUS_SLAYER, HORDE_BREAKER] } },
    {
      level: 7,
      name: 'Defensive Tactics',
      choice: { options: [ESCAPE_THE_HORDE, MULTIATTACK_DEFENSE] },
    },
    SUPERIOR_HUNTERS_PREY,
    SUPERIOR_HUNTERS_DEFENSE,
  ],
}
