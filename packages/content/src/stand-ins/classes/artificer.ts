import {
  area,
  cone,
  d,
  damage,
  effect,
  emanation,
  flat,
  saveForHalf,
  temporaryHp,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { advantageOn, changing, closeBy, feature, granting, times } from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import {
  abilityScoreImprovement,
  EXTRA_ATTACK,
  freeCasting,
  HALF_PREPARED,
  SPELLCASTING,
} from '../../srd/common.ts'
import { alwaysPrepared } from '../subclasses/caster-parts.ts'

const BY_INTELLIGENCE = '=max(1, int)'
const ENHANCEMENT = byLevel({ 2: 1, 10: 2 })

const INFUSIONS: readonly Feature[] = [
  granting(2, 'Enhanced Defense', { ac: ENHANCEMENT }),
  granting(2, 'Enhanced Arcane Focus', {
    rolls: [{ on: ['attack'], bonus: flat(ENHANCEMENT), when: [{ is: 'spell' }] }],
  }),
  {
    name: 'Enhanced Weapon',
    weaponChange: onlyIf('weapon.name == weapons[0]', {
      bonus: ENHANCEMENT,
      damage: ENHANCEMENT,
      tags: ['enchanted'],
    }),
  },
  feature(2, 'Mind Sharpener', {
    grants: { rolls: [advantageOn('concentration')] },
  }),
  granting(6, 'Protective cloak', { ac: 1, rolls: [{ on: ['save'], bonus: flat(1) }] }),
  {
    level: 2,
    name: 'Repeating Shot',
    weaponChange: onlyIf('weapon.ammunition', {
      bonus: 1,
      damage: 1,
      loses: ['loading'],
      tags: ['enchanted'],
    }),
  },
]

export const ARTIFICER: HeroClass = {
  name: 'Artificer',
  hitDie: 8,
  saves: ['con', 'int'],
  training: { armor: ['light', 'medium', 'shield'] },
  multiclassTraining: { armor: ['light', 'medium', 'shield'] },
  usual: {
    priorities: ['int', 'con', 'dex', 'wis', 'cha', 'str'],
    skills: ['investigation', 'perception'],
    armor: 'medium',
    shield: true,
    weapons: ['Dagger'],
    feat: 'Alert',
  },
  subclass: 'Artillerist',
  magic: {
    score: 'int',
    progression: 'half',
    prepared: HALF_PREPARED,
    cantrips: ['Fire Bolt', 'Shocking Grasp'],
    spells: [
      'Cure Wounds',
      'Faerie Fire',
      'Grease',
      'False Life',
      'Web',
      'Aid',
      'Heat Metal',
      'Lesser Restoration',
      'Haste',
      'Revivify',
      'Dispel Magic',
      'Stoneskin',
      'Freedom of Movement',
      'Arcane Hand',
      'Greater Restoration',
    ],
  },
  features: [
    SPELLCASTING,
    {
      level: 2,
      name: 'Infusions',
      choice: { count: byLevel({ 2: 2, 6: 3, 10: 4, 14: 5 }), options: INFUSIONS },
    },
    abilityScoreImprovement(),
    feature(7, 'Flash of Genius', {
      cost: 'reaction',
      on: 'allyFailsSave',
      uses: times(BY_INTELLIGENCE),
      when: [{ is: 'within', feet: 30 }, closeBy(BY_INTELLIGENCE)],
      steps: [{ do: 'boost', by: formula('max(1, int)') }],
    }),
    changing(10, 'Magic Item Adept', { attunements: byLevel({ 10: 1, 14: 2, 18: 3 }) }),
    {
      level: 11,
      name: 'Spell-Storing Item',
      block: 'Spell without a slot',
      with: { spell: 'Web', uses: '=2 * max(1, int)' },
    },
    granting(20, 'Soul of Artifice', { rolls: [{ on: ['save'], bonus: flat(3) }] }),
  ],
}

const CANNON_DICE = byLevel({ 3: 2, 9: 3 })

const ARTILLERIST: Subclass = {
  name: 'Artillerist',
  class: 'Artificer',
  features: [
    alwaysPrepared('Specialist spells', {
      3: ['Shield', 'Thunderwave'],
      5: ['Scorching Ray', 'Shatter'],
      9: ['Fireball', 'Wind Wall'],
      13: ['Ice Storm', 'Wall of Fire'],
      17: ['Cone of Cold', 'Wall of Force'],
    }),
    feature(3, 'Eldritch Cannon', {
      cost: 'bonus',
      magical: true,
      variants: [
        {
          name: 'Force Ballista',
          steps: [
            {
              do: 'attack',
              bonus: formula('bonus'),
              range: 120,
              hit: [damage(d(byLevel({ 3: 2, 9: 3, 15: 6 }), 8), 'force'), { do: 'push', feet: 5 }],
            },
          ],
        },
        {
          name: 'Flamethrower',
          target: area(cone(15)),
          steps: [saveForHalf('dex', '=dc', damage(d(CANNON_DICE, 8), 'fire'))],
        },
        {
          name: 'Protector',
          target: area(emanation(10), undefined, { side: 'allies' }),
          steps: [temporaryHp(d(1, 8, BY_INTELLIGENCE))],
        },
      ],
      missing: ['The cannon is carried from the start, and can’t be destroyed.'],
    }),
    {
      level: 5,
      name: 'Arcane Firearm',
      spellChange: onlyIf('spell.isCasting', { damage: { amount: 4 } }),
      ability: { builtIn: 'Adds 4, for a d8, to one damage roll of each spell.' },
    },
  ],
}

const BATTLE_SMITH: Subclass = {
  name: 'Battle Smith',
  class: 'Artificer',
  usual: { weapons: ['Longsword', 'Javelin'], options: ['Enhanced Weapon', 'Enhanced Defense'] },
  features: [
    alwaysPrepared('Specialist spells', {
      3: ['Heroism', 'Shield'],
      5: ['Shining Smite', 'Warding Bond'],
      13: ['Fire Shield'],
      17: ['Mass Cure Wounds'],
    }),
    {
      name: 'Battle Ready',
      weaponChange: onlyIf('!weapon.unarmed', { trained: true, score: 'int' }),
    },
    {
      name: 'Steel Defender',
      block: 'Companion',
      with: { ac: '=12 + int', attack: '=bonus', plus: '=2 + int', type: 'force' },
      ability: { missing: ['Commanding it takes no Bonus Action, and it deflects no attack.'] },
    },
    EXTRA_ATTACK,
    {
      level: 9,
      name: 'Arcane Jolt',
      block: 'Extra damage with limited uses',
      with: {
        dice: byLevel({ 9: 2, 15: 4 }),
        die: 6,
        type: 'force',
        ownType: false,
        uses: BY_INTELLIGENCE,
      },
    },
  ],
}

const ALCHEMIST: Subclass = {
  name: 'Alchemist',
  class: 'Artificer',
  features: [
    alwaysPrepared('Specialist spells', {
      3: ['Healing Word', 'Ray of Sickness'],
      5: ['Flaming Sphere', 'Acid Arrow'],
      9: ['Mass Healing Word'],
      13: ['Death Ward', 'Vitriolic Sphere'],
      17: ['Cloudkill'],
    }),
    {
      name: 'Experimental Elixir',
      block: 'Healing',
      with: {
        dice: byLevel({ 3: 2, 9: 3, 15: 4 }),
        plus: '=int',
        uses: byLevel({ 3: 2, 5: 3, 9: 4, 15: 5 }),
      },
    },
    {
      level: 5,
      name: 'Alchemical Savant',
      spellChange: onlyIf('spell.isCasting', {
        damage: { amount: formula('max(1, int)') },
        healing: formula('max(1, int)'),
      }),
    },
    granting(15, 'Chemical Mastery', {
      resists: ['acid', 'poison'],
      conditionImmune: ['poisoned'],
    }),
  ],
}

const GAUNTLETS = 'Thunder Gauntlets'
const LAUNCHER = 'Lightning Launcher'

const ARMORER: Subclass = {
  name: 'Armorer',
  class: 'Artificer',
  usual: { armor: 'heavy' },
  features: [
    alwaysPrepared('Specialist spells', {
      3: ['Magic Missile', 'Thunderwave'],
      5: ['Mirror Image', 'Shatter'],
      9: ['Hypnotic Pattern', 'Lightning Bolt'],
      13: ['Fire Shield', 'Greater Invisibility'],
      17: ['Wall of Force'],
    }),
    changing(3, 'Arcane Armor', { armorTraining: ['heavy'], lightensArmor: true }),
    {
      name: 'Armor Model',
      weaponChange: onlyIf(`includes(['${GAUNTLETS}', '${LAUNCHER}'], weapon.name)`, {
        score: 'int',
      }),
      choice: {
        options: [
          {
            name: 'Guardian',
            changes: {
              weapon: {
                name: GAUNTLETS,
                dice: d(1, 8),
                type: 'thunder',
                mastery: 'Sap',
                properties: [],
              },
            },
            weaponChange: onlyIf(`weapon.name == '${GAUNTLETS}'`, {
              onHit: [
                effect('Distracted', {
                  until: YOUR_NEXT_START,
                  rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'others' }],
                }),
              ],
            }),
            features: [
              { name: 'Defensive Field', block: 'Temporary hit points', with: { dice: 0 } },
            ],
          },
          {
            name: 'Infiltrator',
            changes: {
              weapon: {
                name: LAUNCHER,
                dice: d(1, 6),
                type: 'lightning',
                mastery: 'Vex',
                properties: ['ranged', 'ammunition'],
                range: [90, 300],
              },
            },
            ability: { grants: { speed: 5, rolls: [advantageOn('check', { skill: 'stealth' })] } },
            features: [
              {
                name: 'Lightning surge',
                block: 'Extra damage',
                with: { type: 'lightning', ownType: false },
              },
            ],
          },
        ],
      },
    },
    EXTRA_ATTACK,
  ],
}

const GUNSMITH: Subclass = {
  name: 'Gunsmith',
  class: 'Artificer',
  usual: { shield: false, priorities: ['dex', 'int', 'con', 'wis', 'cha', 'str'] },
  features: [
    changing(3, 'Heavy firearm', {
      weapon: {
        ...{ name: 'Thunder Cannon', type: 'piercing', mastery: 'Slow', range: [150, 500] },
        dice: d('=2 + floor((level - 1) / 2)', 6),
        properties: ['ranged', 'ammunition', 'loading', 'twoHanded'],
      },
    }),
    {
      level: 9,
      name: 'Blast Wave',
      block: 'Damaging area',
      with: {
        dice: byLevel({ 9: 2, 13: 3, 17: 4 }),
        type: 'force',
        save: 'str',
        dc: '=dc',
        cone: true,
        uses: 0,
      },
    },
  ],
}

const CARTOGRAPHER: Subclass = {
  name: 'Cartographer',
  class: 'Artificer',
  features: [
    alwaysPrepared('Specialist spells', {
      3: ['Guiding Bolt', 'Healing Word'],
      5: ['Mind Spike'],
      9: ['Call Lightning'],
      13: ['Banishment'],
    }),
    granting(3, "Adventurer's Atlas", {
      rolls: [{ on: ['initiative'], bonus: d(1, 4), aura: 120 }],
    }),
    freeCasting(3, 'Mapping Magic', 'Faerie Fire', formula('max(1, int)')),
    {
      level: 5,
      name: 'Guided Precision',
      spellChange: onlyIf('spell.isCasting && !spell.isCantrip', {
        damage: { amount: formula('int') },
      }),
    },
  ],
}

export const ARTIFICER_SPECIALISTS: readonly Subclass[] = [
  ARTILLERIST,
  BATTLE_SMITH,
  ALCHEMIST,
  ARMORER,
  GUNSMITH,
  CARTOGRAPHER,
]
