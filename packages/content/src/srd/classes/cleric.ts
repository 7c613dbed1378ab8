import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  ally,
  area,
  d,
  damage,
  effect,
  emanation,
  endsOn,
  flat,
  foe,
  having,
  heal,
  MINUTE,
  not,
  ofType,
  onSelf,
  provided,
  save,
  saveForHalf,
  THIS_TURN,
} from '../../builders.ts'
import { gapOf, SPELLS } from '../../spells/book.ts'
import { battleOrder } from '../common.ts'
import type { ApplyFeature } from '../feature.ts'
import { builtIn, hasFeature, heading } from '../feature.ts'
import type { FreeCasting, Hero, HeroClass } from '../hero.ts'
import { byLevel, spend } from '../hero.ts'
import { alwaysPrepared, potentSpellcasting, spellcasting } from '../spellcasting.ts'

const DIVINITY = 'Channel Divinity'

const channelDivinity: ApplyFeature = (hero) => {
  const {
    level,
    caster: { dc, modifier },
  } = hero
  const spark = d(byLevel(level, { 2: 1, 7: 2 }), 8, modifier)
  const sear = hasFeature(hero, 'Sear Undead')
    ? [damage(d(Math.max(1, modifier), 8), 'radiant')]
    : []
  const turned = effect('Turned', {
    conditions: ['frightened', 'incapacitated'],
    hindrances: ['fleeing'],
    needsSource: 'able',
    until: MINUTE,
    triggers: [endsOn('damaged')],
  })
  return {
    cost: 'action',
    magical: true,
    resources: [{ name: DIVINITY, count: byLevel(level, { 2: 2, 6: 3 }) }],
    spends: spend(DIVINITY),
    variants: [
      {
        name: 'Divine Spark (heal)',
        target: ally(30, { sight: true, when: [not({ is: 'itself' })] }),
        steps: [heal(spark)],
      },
      ...(['radiant', 'necrotic'] as const).map((type) => ({
        name: `Divine Spark (${type})`,
        target: foe(30),
        steps: [saveForHalf('con', dc, damage(spark, type))],
      })),
      {
        name: 'Turn Undead',
        target: area(emanation(30), undefined, { side: 'foes', when: [ofType('undead')] }),
        steps: [save('wis', dc, [...sear, turned])],
      },
    ],
  }
}

/** Changes each healing step of the spells that are cast from a slot. */
function onHealing({ spellChanges }: Hero, change: (dice: Dice, more: number) => Step[]): void {
  spellChanges.push((usage) => {
    if (!usage.spell?.slot) return usage
    const more = 2 + usage.spell.level
    return {
      ...usage,
      steps: usage.steps?.flatMap((step) => (step.do === 'heal' ? change(step.dice, more) : step)),
    }
  })
}

const discipleOfLife: ApplyFeature = (hero) => {
  onHealing(hero, (dice, more) => [heal({ ...dice, bonus: dice.bonus + more })])
  return { builtIn: 'Its healing spells restore 2 more, and 1 for each level of the slot.' }
}

const blessedHealer: ApplyFeature = (hero) => {
  const blessed = 'Blessed by healing'
  onHealing(hero, (dice, more) => [
    heal(dice),
    provided(
      [{ is: 'hasHealed' }, not({ is: 'itself' }), not(having(blessed))],
      [onSelf(heal(flat(more)), effect(blessed, { quiet: true, until: THIS_TURN }))],
    ),
  ])
  return { builtIn: 'A spell that heals others heals it too.' }
}

const divineIntervention: ApplyFeature = ({ freeCastings }) => {
  const pool = 'Divine Intervention'
  const spells = SPELLS.filter(
    (spell) =>
      spell.classes.includes('Cleric') &&
      spell.inCombat &&
      !gapOf(spell) &&
      spell.level >= 3 &&
      spell.level <= 5,
  )
  freeCastings.push(
    ...spells.map(({ name }): FreeCasting => ({ spell: name, pool, cost: 'action' })),
  )
  return {
    resources: [{ name: pool, count: 1 }],
    builtIn: 'Casts one Cleric spell without a slot, as an action.',
    missing: ['It offers only the fully automated spells of levels 3 to 5.'],
  }
}

export const CLERIC: HeroClass = {
  name: 'Cleric',
  hitDie: 8,
  priorities: ['wis', 'dex', 'con', 'str', 'cha', 'int'],
  saves: ['wis', 'cha'],
  skills: ['medicine'],
  armor: 'medium',
  shield: true,
  armorTraining: ['light', 'medium', 'shield'],
  gear: ['Holy Water'],
  weapons: ['Mace'],
  feats: [[1, 'Magic Initiate (Wizard)']],
  magic: {
    score: 'wis',
    progression: 'full',
    cantrips: ['Sacred Flame', 'Spare the Dying', 'Light'],
    spells: [
      ...[
        'Guiding Bolt',
        'Healing Word',
        'Bless',
        'Inflict Wounds',
        'Command',
        'Spiritual Weapon',
        'Hold Person',
      ],
      ...[
        'Spirit Guardians',
        'Dispel Magic',
        'Blindness/Deafness',
        'Banishment',
        'Guardian of Faith',
        'Flame Strike',
        'Insect Plague',
        'Shield of Faith',
      ],
    ],
  },
  features: [
    [1, 'Spellcasting', spellcasting],
    [1, 'Divine Order', battleOrder('Protector', 'heavy')],
    [2, DIVINITY, channelDivinity],
    [5, 'Sear Undead', builtIn('Turn Undead also deals radiant damage.')],
    ...heading(7, 'Blessed Strikes', [[7, 'Potent Spellcasting', potentSpellcasting]]),
    [10, 'Divine Intervention', divineIntervention],
    ...heading(3, 'Life Domain', [
      [3, 'Disciple of Life', discipleOfLife],
      [
        3,
        'Life Domain Spells',
        alwaysPrepared({
          3: ['Aid', 'Bless', 'Cure Wounds', 'Lesser Restoration'],
          5: ['Mass Healing Word', 'Revivify'],
          7: ['Aura of Life', 'Death Ward'],
          9: ['Greater Restoration', 'Mass Cure Wounds'],
        }),
      ],
      [
        3,
        'Preserve Life',
        ({ level }) => ({
          cost: 'action',
          magical: true,
          spends: spend(DIVINITY),
          target: area(emanation(30), undefined, { side: 'allies', when: [{ is: 'bloodied' }] }),
          steps: [{ do: 'preserve', hp: 5 * level }],
          missing: ['It shares out the hit points by itself, the most wounded first.'],
        }),
      ],
      [6, 'Blessed Healer', blessedHealer],
    ]),
  ],
}
