import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  anyOf,
  atMost,
  d,
  extra,
  flat,
  madeWith,
  PRONE,
  provided,
  SELF,
} from '../../builders.ts'
import { onFailure } from '../common.ts'
import { has } from '../gear.ts'
import type { ApplyFeature, Feature, Hero, HeroClass } from '../hero.ts'
import { advantageOn, grants, noncombat, ONCE_A_TURN, spend } from '../hero.ts'
import { alwaysPrepared } from '../spellcasting.ts'
import { offerPush, pushVariant } from '../weapons.ts'

function onBlast(builtIn: string, change: (step: Step, hero: Hero) => Step): ApplyFeature {
  return (hero) => {
    hero.spellChanges.push((usage, { name }) =>
      name === 'Eldritch Blast'
        ? { ...usage, steps: rewrite(usage.steps, (step) => change(step, hero)) }
        : usage,
    )
    return { builtIn }
  }
}

const agonizingBlast = onBlast('Adds Charisma to the damage of each beam.', (step, { caster }) =>
  step.do === 'damage'
    ? {
        ...step,
        parts: step.parts.map((part) => ({
          ...part,
          dice: { ...part.dice, bonus: caster.modifier },
        })),
      }
    : step,
)

const REPEL = 'Repel'
const offerRepel = onBlast('Each beam can push a Large or smaller creature 10 feet.', (step) =>
  step.do === 'attack' ? { ...step, hit: [...step.hit, offerPush(REPEL)] } : step,
)
const repellingBlast: ApplyFeature = (hero) => ({
  ...offerRepel(hero),
  variants: [pushVariant(REPEL)],
})

const PACT_TYPES = ['necrotic', 'psychic', 'radiant'] as const
const WITH_PACT_WEAPON = madeWith('enchanted')

const thirstingBlade: ApplyFeature = (hero) => {
  hero.attacks = 2
  hero.extraAttackWith = (hero.plan.weapons ?? WARLOCK.weapons)[0]
  return { builtIn: 'Attacks twice with its pact weapon in the Attack action.' }
}

const armorOfShadows: ApplyFeature = ({ freeCastings }) => {
  freeCastings.push({ spell: 'Mage Armor' })
  return { builtIn: 'Casts Mage Armor at will.' }
}

/** The first of its weapons is the pact weapon. */
const pactOfTheBlade: ApplyFeature = ({ weaponChanges }) => {
  weaponChanges.push((wielded) => {
    if (wielded.place === 0 && !has(wielded.weapon, 'ranged'))
      Object.assign(wielded, {
        score: 'cha',
        isTrained: true,
        or: [...PACT_TYPES],
        tags: [...wielded.tags, 'enchanted'],
      })
  })
  return {
    builtIn:
      'Attacks with its first weapon by Charisma, which counts as magical and may deal necrotic, psychic or radiant damage.',
  }
}

const eldritchSmite: ApplyFeature = ({ level }) => {
  const slot = Math.ceil(level / 2)
  return {
    cost: 'free',
    on: 'hits',
    when: [WITH_PACT_WEAPON],
    uses: ONCE_A_TURN,
    spends: spend(slotPool(slot)),
    steps: [extra(d(1 + slot, 8), 'force'), afterwards(provided([atMost('huge')], [PRONE]))],
  }
}

const fiendishVigor: ApplyFeature = ({ sheet }) => {
  sheet.running = [...(sheet.running ?? []), 'Fiendish Vigor']
  return { cost: 'action', magical: true, steps: [{ do: 'temporaryHp', dice: flat(12) }] }
}

const INVOCATIONS: readonly Feature[] = [
  [1, 'Eldritch Mind', grants({ rolls: [advantageOn('concentration')] })],
  [2, 'Agonizing Blast', agonizingBlast],
  [2, 'Repelling Blast', repellingBlast],
  [2, 'Fiendish Vigor', fiendishVigor],
  [2, "Devil's Sight", grants({ benefits: ['piercesDarkness'] })],
  [1, 'Pact of the Blade', pactOfTheBlade],
  [5, 'Thirsting Blade', thirstingBlade],
  [1, 'Armor of Shadows', armorOfShadows],
  [5, 'Eldritch Smite', eldritchSmite],
  [
    9,
    'Lifedrinker',
    () => ({
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [WITH_PACT_WEAPON],
            steps: [{ do: 'extra', dice: d(1, 6), type: 'necrotic', or: ['psychic', 'radiant'] }],
          },
        ],
      },
      missing: ['It spends no Hit Point Dice to heal.'],
    }),
  ],
]

const darkOnesBlessing: ApplyFeature = ({ level, modifiers }) => {
  const steps: Step[] = [{ do: 'temporaryHp', dice: flat(Math.max(1, level + modifiers.cha)) }]
  return {
    grants: {
      triggers: [
        {
          on: 'foeDrops',
          when: [anyOf({ is: 'byOwner' }, { is: 'within', feet: 10 })],
          target: SELF,
          steps,
        },
      ],
    },
  }
}

const darkOnesLuck: ApplyFeature = ({ modifiers }) => ({
  uses: { count: Math.max(1, modifiers.cha) },
  ...onFailure("Dark One's Own Luck", ['failsSave', 'failsCheck'], [{ is: 'close', by: 10 }], {
    do: 'boost',
    by: 0,
    dice: d(1, 10),
  }),
})

export const WARLOCK: HeroClass = {
  name: 'Warlock',
  hitDie: 8,
  priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
  saves: ['wis', 'cha'],
  skills: ['investigation'],
  armor: 'light',
  weapons: ['Spear'],
  feats: [[1, 'Magic Initiate (Cleric)']],
  magic: {
    score: 'cha',
    progression: 'pact',
    cantrips: ['Eldritch Blast', 'Chill Touch'],
    spells: [
      'Hex',
      'Hellish Rebuke',
      'Hideous Laughter',
      'Misty Step',
      'Hold Person',
      'Hypnotic Pattern',
      'Counterspell',
      'Banishment',
      'Blight',
      'Hold Monster',
    ],
  },
  options: { all: INVOCATIONS, counts: [1, 3, 3, 3, 5, 5, 6, 6, 7, 7] },
  features: [
    [2, 'Magical Cunning', noncombat],
    [3, "Dark One's Blessing", darkOnesBlessing],
    [
      3,
      'Fiend Spells',
      alwaysPrepared({
        3: ['Burning Hands', 'Command', 'Scorching Ray', 'Suggestion'],
        5: ['Fireball', 'Stinking Cloud'],
        7: ['Fire Shield', 'Wall of Fire'],
        9: ['Insect Plague'],
      }),
    ],
    [6, "Dark One's Own Luck", darkOnesLuck],
    [9, 'Contact Patron', noncombat],
    [10, 'Fiendish Resilience', grants({ resists: ['slashing'] })],
  ],
}
