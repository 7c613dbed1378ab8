import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  atLeastOne,
  atMost,
  d,
  extra,
  flat,
  onSelf,
  PRONE,
  provided,
} from '../../builders.ts'
import type { Spell } from '../../spells/book.ts'
import { spellNamed, usagesOfSpell } from '../../spells/book.ts'
import type { ApplyFeature, FeatureAbility } from '../feature.ts'
import { grants, hasFeature, heading } from '../feature.ts'
import type { Weapon } from '../gear.ts'
import type { Hero } from '../hero.ts'
import { advantageOn, ONCE_A_TURN, spend } from '../hero.ts'
import { offerPush, optionalPush } from '../masteries.ts'
import { meleeWeaponsOf } from '../wielded.ts'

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

const agonizingBlast = onBlast(
  'Adds Charisma to the damage of each beam of Eldritch Blast.',
  (step, { caster }) =>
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

const REPELLING = 'Repelling Blast'

const repellingBlast: ApplyFeature = (hero) => ({
  ...onBlast('Can push the creature that a beam of Eldritch Blast hits.', (step) =>
    step.do === 'attack' ? { ...step, hit: [...step.hit, offerPush(REPELLING)] } : step,
  )(hero),
  ...optionalPush(REPELLING),
})

const armorOfShadows: ApplyFeature = ({ freeCastings }) => {
  freeCastings.push({ spell: 'Mage Armor', onSelf: true })
  return { builtIn: 'Casts Mage Armor on itself at will.' }
}

/** The first of its melee weapons is the pact weapon, and was bonded before the fight. */
function withPactWeapon(apply: (hero: Hero, weapon: Weapon) => FeatureAbility): ApplyFeature {
  return (hero) => {
    const [weapon] = hasFeature(hero, 'Pact of the Blade') ? meleeWeaponsOf(hero) : []
    return weapon ? apply(hero, weapon) : { builtIn: 'It does nothing without a pact weapon.' }
  }
}

const pactOfTheBlade = withPactWeapon(({ weaponChanges, modifiers }, weapon) => {
  weaponChanges.push((wielded) => {
    if (wielded.weapon !== weapon) return
    if (modifiers.cha > modifiers[wielded.score]) wielded.score = 'cha'
    wielded.isTrained = true
    wielded.or = { types: ['necrotic', 'psychic', 'radiant'] }
  })
  return {
    builtIn: `Can attack with its ${weapon.name} by Charisma, for necrotic, psychic or radiant damage if that does more.`,
  }
})

const thirstingBlade = withPactWeapon((hero, weapon) => {
  hero.extraAttack = weapon
  return { builtIn: `Attacks twice with its ${weapon.name} in the Attack action.` }
})

const eldritchSmite = withPactWeapon(({ level }, { name }) => {
  const slot = Math.ceil(level / 2)
  return {
    cost: 'free',
    on: 'hits',
    when: [{ is: 'by', names: [name] }],
    uses: ONCE_A_TURN,
    spends: spend(slotPool(slot)),
    steps: [extra(d(1 + slot, 8), 'force'), afterwards(provided([atMost('huge')], [PRONE]))],
  }
})

const lifedrinker = withPactWeapon(({ level, modifiers }, { name }) => {
  const dice = 'Hit Point Dice'
  const drain: Step = { do: 'extra', dice: d(1, 6), type: 'necrotic', or: ['psychic', 'radiant'] }
  return {
    cost: 'free',
    on: 'hits',
    when: [{ is: 'by', names: [name] }],
    uses: ONCE_A_TURN,
    resources: [{ name: dice, count: level }],
    steps: [drain],
    variants: [
      {
        name: 'Lifedrinker (heal)',
        spends: spend(dice),
        steps: [drain, onSelf(atLeastOne('heal', d(1, 8, modifiers.con)))],
      },
    ],
  }
})

/** False Life, with the highest that its dice can show. */
const fiendishVigor: ApplyFeature = ({ sheet, caster }) => {
  const name = 'Fiendish Vigor'
  sheet.running = [...(sheet.running ?? []), name]
  const [casting] = usagesOfSpell(spellNamed('False Life') as Spell, 1, caster)
  return { ...casting, name, steps: [{ do: 'temporaryHp', dice: flat(12) }] }
}

export const [ELDRITCH_INVOCATIONS, ...INVOCATIONS] = heading(1, 'Eldritch Invocations', [
  [1, 'Eldritch Mind', grants({ rolls: [advantageOn('concentration')] })],
  [2, 'Agonizing Blast', agonizingBlast],
  [2, REPELLING, repellingBlast],
  [2, 'Fiendish Vigor', fiendishVigor],
  [2, "Devil's Sight", grants({ benefits: ['piercesDarkness'] })],
  [1, 'Pact of the Blade', pactOfTheBlade],
  [5, 'Thirsting Blade', thirstingBlade],
  [1, 'Armor of Shadows', armorOfShadows],
  [5, 'Eldritch Smite', eldritchSmite],
  [9, 'Lifedrinker', lifedrinker],
])
