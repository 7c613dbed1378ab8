import { builtIn, changing, feature, noncombat } from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { HeroClass, Subclass } from '../../packs/schema.ts'
import { abilityScoreImprovement, FULL_PREPARED, SPELLCASTING } from '../common.ts'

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
    ],
  },
  features: [
    SPELLCASTING,
    noncombat(1, 'Ritual Adept'),
    noncombat(1, 'Arcane Recovery'),
    changing(2, 'Scholar', { expertise: { count: 1, among: ['investigation', 'medicine'] } }),
    abilityScoreImprovement(),
    noncombat(5, 'Memorize Spell'),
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
      spellChange: onlyIf('spell.isCantrip', { half: true }),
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
  ],
}
