import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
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
import {
  advantageOn,
  builtIn,
  feature,
  granting,
  ONCE_A_TURN,
  slotPoolBy,
  spend,
} from '../../feature-builders.ts'
import { offerPush, optionalPush } from '../../heroes/masteries.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'

const IS_BLAST = "spell.name == 'Eldritch Blast'"
const REPELLING = 'Repelling Blast'

/** The first of its melee weapons is the pact weapon, and was bonded before the fight. */
const PACT_WEAPON = 'meleeWeapons[0]'
const HAS_PACT_WEAPON = `has('Pact of the Blade') && ${PACT_WEAPON}`
const BY_PACT_WEAPON: Test = { is: 'by', names: [`=${PACT_WEAPON}`] }

function withPactWeapon(level: number, name: string, ability: Partial<Ability>): Feature {
  return feature(
    level,
    name,
    onlyIf(HAS_PACT_WEAPON, ability, { builtIn: 'It does nothing without a pact weapon.' }),
  )
}

const PACT_OF_THE_BLADE: Feature = {
  ...withPactWeapon(1, 'Pact of the Blade', {
    builtIn: `Can attack with its {${PACT_WEAPON}} by Charisma, for necrotic, psychic or radiant damage if that does more.`,
  }),
  weaponChange: onlyIf(`weapon.name == ${PACT_WEAPON}`, {
    score: 'cha',
    trained: true,
    or: { types: ['necrotic', 'psychic', 'radiant'] },
  }),
}

const ELDRITCH_SMITE = withPactWeapon(5, 'Eldritch Smite', {
  cost: 'free',
  on: 'hits',
  when: [BY_PACT_WEAPON],
  uses: ONCE_A_TURN,
  spends: spend(slotPoolBy('pactSlot')),
  steps: [extra(d('=1 + pactSlot', 8), 'force'), afterwards(provided([atMost('huge')], [PRONE]))],
})

const HIT_DICE = 'Hit Point Dice'
const DRAIN: Step = { do: 'extra', dice: d(1, 6), type: 'necrotic', or: ['psychic', 'radiant'] }

const LIFEDRINKER = withPactWeapon(9, 'Lifedrinker', {
  cost: 'free',
  on: 'hits',
  when: [BY_PACT_WEAPON],
  uses: ONCE_A_TURN,
  resources: [{ name: HIT_DICE, count: formula('level') }],
  steps: [DRAIN],
  variants: [
    {
      name: 'Lifedrinker (heal)',
      spends: spend(HIT_DICE),
      steps: [DRAIN, onSelf(atLeastOne('heal', d(1, 8, '=con')))],
    },
  ],
})

/** False Life, with the highest that its dice can show. */
const FIENDISH_VIGOR: Feature = {
  level: 2,
  name: 'Fiendish Vigor',
  changes: { running: true },
  ability: {
    cost: 'action',
    magical: true,
    verbal: true,
    spell: { name: 'False Life', level: 1, instantaneous: true, somatic: true },
    steps: [{ do: 'temporaryHp', dice: flat(12) }],
  },
}

/** In the order in which a Warlock takes them. */
export const INVOCATIONS: readonly Feature[] = [
  granting(1, 'Eldritch Mind', { rolls: [advantageOn('concentration')] }),
  {
    ...builtIn(2, 'Agonizing Blast', 'Adds Charisma to the damage of each beam of Eldritch Blast.'),
    spellChange: onlyIf(IS_BLAST, { damage: { amount: formula('cha'), every: true } }),
  },
  {
    ...feature(2, REPELLING, {
      ...optionalPush(REPELLING),
      builtIn: 'Can push the creature that a beam of Eldritch Blast hits.',
    }),
    spellChange: onlyIf(IS_BLAST, { onHit: [offerPush(REPELLING)] }),
  },
  FIENDISH_VIGOR,
  granting(2, "Devil's Sight", { benefits: ['piercesDarkness'] }),
  PACT_OF_THE_BLADE,
  {
    ...withPactWeapon(5, 'Thirsting Blade', {}),
    changes: onlyIf(HAS_PACT_WEAPON, { attacks: { count: 2, with: `=${PACT_WEAPON}` } }),
  },
  {
    ...builtIn(1, 'Armor of Shadows', 'Casts Mage Armor on itself at will.'),
    changes: { freeCastings: [{ spell: 'Mage Armor', onSelf: true }] },
  },
  ELDRITCH_SMITE,
  LIFEDRINKER,
]
