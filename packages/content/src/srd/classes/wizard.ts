import { builtIn, changing, feature, noncombat } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Subclass } from '../../packs/schema.ts'
import { SPELLS } from '../../spells/book.ts'
import {
  abilityScoreImprovement,
  epicBoon,
  FULL_PREPARED,
  freeCasting,
  SPELLCASTING,
} from '../common.ts'

/** The Wizard spells of a level that take effect in a fight, with the usual ones first. */
function spellsOfLevel(level: number, usual: readonly string[], needsAction = false): string[] {
  const all = SPELLS.filter((spell) => spell.level === level && spell.classes.includes('Wizard'))
    .filter(({ castings }) => castings && !(needsAction && castings[0]?.cost))
    .map(({ name }) => name)
  return [...new Set([...usual, ...all])]
}

function mastery(level: number, usual: string): Feature {
  const options = spellsOfLevel(level, [usual], true).map((spell) =>
    changing(18, `Mastered: ${spell}`, { prepared: [spell], freeCastings: [{ spell }] }),
  )
  return { name: `Mastered spell of level ${level}`, choice: { options } }
}

const SIGNATURE_SPELLS: Feature = {
  level: 20,
  name: 'Signature Spells',
  choice: {
    count: 2,
    options: spellsOfLevel(3, ['Fireball', 'Counterspell']).map((spell) =>
      freeCasting(20, `Signature: ${spell}`, spell, 1),
    ),
  },
}

export const WIZARD: HeroClass = {
  name: 'Wizard',
  hitDie: 6,
  saves: ['int', 'wis'],
  training: { armor: [] },
  multiclassTraining: { armor: [] },
  usual: {
    priorities: ['int', 'dex', 'con', 'wis', 'cha', 'str'],
    skills: ['investigation'],
    armor: 'none',
    weapons: ['Dagger'],
    feat: 'Magic Initiate (Wizard)',
  },
  subclass: 'Evoker',
  magic: {
    score: 'int',
    progression: 'full',
    prepared: [...FULL_PREPARED.slice(0, 13), 18, 19, 21, 22, 23, 24, 25],
    cantrips: ['Fire Bolt', 'Ray of Frost', 'Shocking Grasp'],
    spells: [
      ...[
        'Mage Armor',
        'Magic Missile',
        'Sleep',
        'Burning Hands',
        'Thunderwave',
        'Scorching Ray',
        'Misty Step',
      ],
      ...[
        'Fireball',
        'Counterspell',
        'Hypnotic Pattern',
        'Banishment',
        'Vitriolic Sphere',
        'Cone of Cold',
        'Hold Monster',
        'Summon Dragon',
      ],
      ...[
        'Chain Lightning',
        'Finger of Death',
        'Disintegrate',
        'Sunburst',
        'Power Word Stun',
        'Maze',
        'Meteor Swarm',
        'Power Word Kill',
        'Forcecage',
        'Wall of Force',
      ],
    ],
  },
  features: [
    SPELLCASTING,
    noncombat(1, 'Ritual Adept'),
    noncombat(1, 'Arcane Recovery'),
    changing(2, 'Scholar', { expertise: { count: 1, among: ['investigation', 'medicine'] } }),
    abilityScoreImprovement(),
    noncombat(5, 'Memorize Spell'),
    {
      level: 18,
      name: 'Spell Mastery',
      features: [mastery(1, 'Magic Missile'), mastery(2, 'Scorching Ray')],
    },
    epicBoon('Spell Recall'),
    SIGNATURE_SPELLS,
  ],
}

const IS_EVOCATION = "spell.school == 'Evocation' && spell.isCasting"

export const EVOKER: Subclass = {
  name: 'Evoker',
  aliases: ['School of Evocation'],
  class: 'Wizard',
  features: [
    noncombat(3, 'Evocation Savant'),
    {
      ...builtIn(3, 'Potent Cantrip', 'Its cantrips deal half damage on a miss or a save.'),
      spellChange: onlyIf('spell.isCantrip && spell.isMagical', { half: true }),
    },
    {
      ...feature(6, 'Sculpt Spells', {
        builtIn: 'Its evocations spare one ally, and one more for each of their levels.',
        missing: ['It spares even allies that it can’t see.'],
      }),
      spellChange: onlyIf(IS_EVOCATION, { spares: formula('1 + spell.level') }),
    },
    {
      ...builtIn(
        10,
        'Empowered Evocation',
        'Adds {modifier} to one damage roll of each Wizard evocation.',
      ),
      spellChange: onlyIf(`${IS_EVOCATION} && spell.isOfClass`, {
        damage: { amount: formula('modifier') },
      }),
    },
    {
      ...feature(14, 'Overchannel', {
        resources: [{ name: '{name}', count: 1 }],
        builtIn: 'One Wizard spell with a slot of level 5 or lower can deal its highest damage.',
        missing: [
          'It is never used again at the price of damage.',
          'It adds nothing to a lasting area, or for a critical hit.',
        ],
      }),
      spellChange: onlyIf(
        'spell.isOfClass && spell.takesSlot && spell.level <= 5 && count(spell.damageTypes) > 0',
        {
          optional: { name: '{name}', pool: '{name}' },
          maximizesDamage: true,
        },
      ),
    },
  ],
}
