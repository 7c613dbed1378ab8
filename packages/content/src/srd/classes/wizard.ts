import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { ApplyFeature } from '../feature.ts'
import { heading, NONCOMBAT } from '../feature.ts'
import type { HeroClass } from '../hero.ts'
import { expertise } from '../skills.ts'
import { addToDamage, isClassSpell, spellcasting } from '../spellcasting.ts'

const potentCantrip: ApplyFeature = ({ spellChanges }) => {
  const halving = (step: Step): Step =>
    step.do === 'attack' || step.do === 'save' ? { ...step, half: true } : step
  spellChanges.push((usage, { level }) =>
    level === 0 ? { ...usage, steps: usage.steps?.map(halving) } : usage,
  )
  return { builtIn: 'Its cantrips deal half damage on a miss or a save.' }
}

const sculptSpells: ApplyFeature = ({ spellChanges }) => {
  spellChanges.push((usage, { school }) => {
    const { target, spell } = usage
    return school === 'Evocation' && spell && target?.aim === 'area'
      ? { ...usage, target: { ...target, spares: 1 + spell.level } }
      : usage
  })
  return {
    builtIn: 'Its evocations spare one ally, and one more for each of their levels.',
    missing: ['It spares even allies that it can’t see.'],
  }
}

const empoweredEvocation: ApplyFeature = (hero) => {
  const { spellChanges, caster } = hero
  spellChanges.push((usage, spell) =>
    spell.school === 'Evocation' && usage.spell && isClassSpell(hero, spell)
      ? addToDamage(usage, caster.modifier)
      : usage,
  )
  return { builtIn: `Adds ${caster.modifier} to one damage roll of each Wizard evocation.` }
}

export const WIZARD: HeroClass = {
  name: 'Wizard',
  hitDie: 6,
  priorities: ['int', 'dex', 'con', 'wis', 'cha', 'str'],
  saves: ['int', 'wis'],
  skills: ['investigation'],
  armorTraining: [],
  weapons: ['Dagger'],
  feats: [[1, 'Magic Initiate (Wizard)']],
  magic: {
    score: 'int',
    progression: 'full',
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
    [1, 'Spellcasting', spellcasting],
    [1, 'Ritual Adept', NONCOMBAT],
    [1, 'Arcane Recovery', NONCOMBAT],
    [2, 'Scholar', expertise({ 2: 1 }, ['investigation', 'medicine'])],
    [5, 'Memorize Spell', NONCOMBAT],
    ...heading(3, 'Evoker', [
      [3, 'Evocation Savant', NONCOMBAT],
      [3, 'Potent Cantrip', potentCantrip],
      [6, 'Sculpt Spells', sculptSpells],
      [10, 'Empowered Evocation', empoweredEvocation],
    ]),
  ],
}
