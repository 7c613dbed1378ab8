import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  atLeastOne,
  atMost,
  d,
  effect,
  extra,
  flat,
  not,
  onSelf,
  PRONE,
  provided,
} from '../../builders.ts'
import {
  advantageOn,
  builtIn,
  changing,
  feature,
  granting,
  hasLeft,
  noncombat,
  notPlayed,
  ONCE_A_TURN,
  slotPoolBy,
  spend,
} from '../../feature-builders.ts'
import { offerPush, optionalPush } from '../../heroes/masteries.ts'
import type { FreeCasting, SpellChange } from '../../packs/changes.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'
import { featOptions, sensing } from '../common.ts'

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

/** Slots of one level are one resource, whichever feature gives them. */
export const ANY_SLOT_SERVES = onlyIf("has('Spellcasting')", [
  'Any slot of the level of its Pact Magic pays for it.',
])

const SMITING = extra(d('=1 + pactSlot', 8), 'force')

const ELDRITCH_SMITE = withPactWeapon(5, 'Eldritch Smite', {
  cost: 'free',
  on: 'hits',
  when: [BY_PACT_WEAPON],
  uses: ONCE_A_TURN,
  spends: spend(slotPoolBy('pactSlot')),
  missing: ANY_SLOT_SERVES,
  steps: [SMITING, afterwards(provided([atMost('huge')], [PRONE]))],
  variants: [{ name: 'Eldritch Smite (no Prone)', steps: [SMITING] }],
})

const HIT_DICE = 'Hit Point Dice'
const DRAIN: Step = { do: 'extra', dice: d(1, 6), type: 'necrotic', or: ['psychic', 'radiant'] }

const LIFEDRINKER = withPactWeapon(9, 'Lifedrinker', {
  cost: 'free',
  on: 'hits',
  when: [BY_PACT_WEAPON],
  uses: ONCE_A_TURN,
  resources: [{ name: HIT_DICE, count: formula('level') }],
  missing: onlyIf('characterLevel > level', ['It spends only its Warlock Hit Point Dice.']),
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

const PROTECTORS = 'Gift of the Protectors'

const NAMED_IN_THE_BOOK = effect('Named in the book', {
  quiet: true,
  needsSource: 'alive',
  triggers: [
    {
      on: 'dropping',
      when: [hasLeft(PROTECTORS), not({ is: 'massive' })],
      steps: [{ do: 'spend', pool: PROTECTORS, amount: 1 }, { do: 'survive' }],
    },
  ],
})

const GIFT_OF_THE_PROTECTORS = feature(
  9,
  PROTECTORS,
  onlyIf<Partial<Ability>>(
    "has('Pact of the Tome')",
    {
      resources: [{ name: PROTECTORS, count: 1 }],
      grants: {
        triggers: [
          {
            on: 'fightStart',
            target: { aim: 'all', side: 'allies', count: formula('max(1, cha)') },
            steps: [NAMED_IN_THE_BOOK],
          },
        ],
      },
    },
    { builtIn: 'It does nothing without Pact of the Tome.' },
  ),
)

/** It casts the spell on itself, without a slot. */
function atWill(level: number, name: string, spell: string, more?: Partial<FreeCasting>): Feature {
  return changing(level, name, { freeCastings: [{ spell, onSelf: true, ...more }] })
}

const BLAST = 'Eldritch Blast'
/** Those of the Warlock's list that deal damage, all by an attack roll. */
const OTHER_CANTRIPS = ['Chill Touch', 'Poison Spray', 'True Strike']

/** That for Eldritch Blast goes by the invocation's plain name. */
const nameFor = (invocation: string, cantrip: string): string =>
  cantrip === BLAST ? invocation : `${invocation}: ${cantrip}`

const onCantrip = (cantrip: string, change: SpellChange): SpellChange =>
  onlyIf(`spell.name == '${cantrip}'`, change)

function agonizingBlast(cantrip: string): Feature {
  const text = `Adds Charisma to the damage of each hit of ${cantrip}.`
  return {
    ...builtIn(2, nameFor('Agonizing Blast', cantrip), text),
    spellChange: onCantrip(cantrip, {
      damage: { amount: formula('cha'), ...(cantrip === BLAST && { every: true }) },
    }),
  }
}

function repellingBlast(cantrip: string): Feature {
  const name = nameFor('Repelling Blast', cantrip)
  const builtIn = `Can push the creature that it hits with ${cantrip}.`
  return {
    ...feature(2, name, { ...optionalPush(name), builtIn }),
    spellChange: onCantrip(cantrip, { onHit: [offerPush(name)] }),
  }
}

function eldritchSpear(cantrip: string): Feature {
  const text = `Its ${cantrip} reaches {30 * level} feet further.`
  return {
    ...builtIn(2, nameFor('Eldritch Spear', cantrip), text),
    spellChange: onCantrip(cantrip, { range: formula('30 * level') }),
  }
}

const ORIGIN_FEATS = [
  'Alert',
  'Savage Attacker',
  'Skilled',
  ...['Wizard', 'Cleric', 'Druid'].map((list) => `Magic Initiate (${list})`),
]

/** In the order in which a Warlock takes them. */
export const INVOCATIONS: readonly Feature[] = [
  granting(1, 'Eldritch Mind', { rolls: [advantageOn('concentration')] }),
  agonizingBlast(BLAST),
  repellingBlast(BLAST),
  FIENDISH_VIGOR,
  granting(2, "Devil's Sight", { benefits: ['devilsSight'] }),
  PACT_OF_THE_BLADE,
  {
    ...withPactWeapon(5, 'Thirsting Blade', {}),
    changes: onlyIf(HAS_PACT_WEAPON, { attacks: { count: 2, with: `=${PACT_WEAPON}` } }),
  },
  {
    ...withPactWeapon(12, 'Devouring Blade', {}),
    changes: onlyIf(`${HAS_PACT_WEAPON} && has('Thirsting Blade')`, {
      attacks: { count: 3, with: `=${PACT_WEAPON}` },
    }),
  },
  { level: 15, name: 'Witch Sight', ...sensing({ truesight: 30 }) },
  ELDRITCH_SMITE,
  LIFEDRINKER,
  {
    ...builtIn(1, 'Armor of Shadows', 'Casts Mage Armor on itself at will.'),
    changes: { freeCastings: [{ spell: 'Mage Armor', onSelf: true }] },
  },
  eldritchSpear(BLAST),
  {
    ...changing(1, 'Pact of the Tome', {
      prepared: ['Guidance', 'Sacred Flame', 'Shocking Grasp'],
    }),
    ability: { missing: ['Its book holds no rituals, such as Find Familiar.'] },
  },
  GIFT_OF_THE_PROTECTORS,
  { level: 2, name: 'Lessons of the First Ones', choice: { options: featOptions(ORIGIN_FEATS) } },
  atWill(5, 'One with Shadows', 'Invisibility', {
    when: [{ is: 'light', levels: ['dim', 'dark'], self: true }],
  }),
  atWill(2, 'Otherworldly Leap', 'Jump'),
  atWill(5, 'Ascendant Step', 'Levitate'),
  atWill(5, 'Master of Myriad Forms', 'Alter Self'),
  {
    ...changing(1, 'Pact of the Chain', { freeCastings: [{ spell: 'Find Familiar' }] }),
    ability: { missing: ['Its familiar takes no special form, and never attacks.'] },
  },
  ...OTHER_CANTRIPS.flatMap((cantrip) => [agonizingBlast(cantrip), repellingBlast(cantrip)]),
  eldritchSpear('Poison Spray'),
  notPlayed(5, 'Investment of the Chain Master', 'Its familiar gains nothing.'),
  notPlayed(5, 'Gaze of Two Minds', 'It neither senses nor casts through another creature.'),
  noncombat(2, 'Mask of Many Faces'),
  noncombat(2, 'Misty Visions'),
  noncombat(5, 'Gift of the Depths'),
  noncombat(7, 'Whispers of the Grave'),
  noncombat(9, 'Visions of Distant Realms'),
]
