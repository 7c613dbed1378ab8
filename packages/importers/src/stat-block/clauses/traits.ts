import type { Benefit } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import type { AbilityBuilder, Steps, Tests } from '../ability-builder.ts'
import { countOf, damageTypesOf, type Rule } from '../grammar.ts'
import { readTests } from '../test-phrases.ts'
import { NOT_A_NEW_CLAUSE } from '../wording.ts'
import { EACH_TURN } from './damage.ts'

export const benefitRule = (words: string, ...benefits: Benefit[]): Rule<AbilityBuilder> => [
  words,
  (builder) => builder.grant({ benefits: [...benefits] }),
]

const impliedByBenefit = (words: string, benefit: Benefit): Rule<AbilityBuilder> => [
  words,
  ({ ability }) => !!ability.grants?.benefits?.includes(benefit),
]

const REGENERATION_STOPPED = 'Regeneration stopped'

function regenerate(builder: AbilityBuilder, dice = '', phrase = ''): boolean {
  const when = readTests(phrase, builder.ability.name, true)?.tests
  const steps: Steps = [{ do: 'heal', dice: diceOf(dice) }]
  return !!when && builder.grant({ triggers: [{ on: 'turnStart', when, steps }] })
}

function stopRegeneration(builder: AbilityBuilder, types = ''): boolean {
  const [regeneration] = builder.ability.grants?.triggers ?? []
  regeneration?.when?.push({ is: 'under', names: [REGENERATION_STOPPED], self: true, not: true })
  const steps: Steps = [
    {
      do: 'effect',
      effect: {
        name: REGENERATION_STOPPED,
        hindrances: ['noRegeneration'],
        until: { edge: 'end', of: 'bearer' },
      },
    },
  ]
  const when: Tests = [{ is: 'damage', types: damageTypesOf(types) }]
  return (
    !!regeneration &&
    builder.grant({ triggers: [{ on: 'damaged', when, target: { aim: 'self' }, steps }] })
  )
}

function undeadFortitude(builder: AbilityBuilder, dc = '', types = ''): boolean {
  const when: Tests = [
    { is: 'damage', types: damageTypesOf(types), not: true },
    { is: 'critical', not: true },
    { is: 'harmless', not: true },
  ]
  const steps: Steps = [
    {
      do: 'save',
      scores: ['con'],
      dc: Number(dc),
      plusDamage: true,
      fail: [],
      success: [{ do: 'survive' }],
    },
  ]
  return builder.grant({ triggers: [{ on: 'dropping', when, target: { aim: 'self' }, steps }] })
}

export const TRAIT_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['§ has the following flaws:(?= )', (builder) => builder.isPassiveTrait],
  [
    `${EACH_TURN},(?= each)`,
    (builder, startOrEnd) =>
      builder.isPassiveTrait &&
      builder.triggerOn(/start/i.test(startOrEnd) ? 'turnStart' : 'turnEnd'),
  ],
  [
    'if § takes <damageTypes> damage,(?! this trait)(?: it partially freezes;)?',
    (builder, types) =>
      builder.isPassiveTrait &&
      builder.triggerOn('damaged', [{ is: 'damage', types: damageTypesOf(types) }]),
  ],
  [
    "the first time it enters a creature's space on a turn, that creature",
    (builder) =>
      builder.ability.cost === 'passive' &&
      builder.triggerOn('entersSpace') &&
      builder.enterTargetSteps(builder.defaultSteps),
  ],
  [
    'a(?:ny)? creature that (?:touches § or (?:that )?)?hits (?:§|it) with a melee attack(?: roll| while within <feet> of it)?',
    (builder, feet) => {
      const when: Tests = [{ is: 'melee' }]
      if (feet) when.push({ is: 'within', feet: Number(feet) })
      return (
        builder.ability.cost === 'passive' &&
        builder.triggerOn('struck', when) &&
        builder.enterTargetSteps(builder.defaultSteps)
      )
    },
  ],
  [
    '(?:in addition|additionally),(?= §)',
    (builder) => {
      if (builder.ability.cost !== 'passive') return false
      builder.container = builder.ability
      builder.hasTarget = false
      return true
    },
  ],
]

export const TRAIT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    '(?:if|when) § fails a saving throw,? it (?:can|may) choose to succeed instead',
    (builder) => {
      builder.ability.cost = 'free'
      return builder.triggerOn('failsSave') && builder.addSteps({ do: 'succeed' })
    },
  ],
  [
    `explodes when it dies|when § dies, it explodes(?: in …(?: and ${NOT_A_NEW_CLAUSE}[a-z]{1,12}(?=\\.))?)?`,
    (builder) => builder.isPassiveTrait && builder.triggerOn('death'),
  ],
  [
    'regains <dice> hit points at the start of (?:each of its turns|its turn)(?: if <phrase>)?',
    regenerate,
  ],
  [
    "if (?:§|it) takes <damageTypes> damage(?: or damage from holy water)?, this trait doesn't function (?:on|at the start of) (?:§'s|its) next turn",
    stopRegeneration,
  ],
  [
    "dies only if it starts its turn with 0 hit points and doesn't regenerate",
    (builder) =>
      builder.grant({
        benefits: ['clingsToLife'],
        triggers: [
          { on: 'turnStart', when: [{ is: 'hp', atMost: 0, self: true }], steps: [{ do: 'kill' }] },
        ],
      }),
  ],
  [
    'if damage reduces § to 0 hit points, it (?:makes|must make) a constitution saving throw (?:\\(DC|with a DC of) <n> ?(?:plus|\\+) ?the damage taken\\)?,? unless the damage is <damageTypes> or from a critical hit\\. on a success(?:ful save)?, § drops to 1 hit point instead',
    undeadFortitude,
  ],
  [
    'whenever § is subjected to <damageTypes> damage, it (?:takes no damage and (?:instead )?)?regains (?:a number of )?hit points equal to the [a-z]{1,12} damage dealt',
    (builder, types) => builder.grant({ absorbs: damageTypesOf(types) }),
  ],
  [
    "can't shape-shift|is immune to any spell or effect that would alter its form",
    (builder) => builder.grant({ hindrances: ['noShapeShifting'] }),
  ],
  benefitRule(
    "can (?:enter (?:a(?: hostile)? creature's|an enemy's) space and stop there)",
    'entersSpaces',
  ),
  benefitRule("can occupy another creature's space and vice versa", 'entersSpaces', 'admitsOthers'),
  benefitRule(
    'can move through a space as narrow as 1 inch(?: wide)?(?: without (?:squeezing|expending extra movement to do so))?',
    'amorphous',
  ),
  benefitRule('can move through any opening large enough for a tiny (?:creature|…)', 'amorphous'),
  benefitRule(
    'can move through other creatures and objects as if they were difficult terrain',
    'incorporeal',
  ),
  // No move can end inside a wall.
  impliedByBenefit('takes <damage> if it ends its turn inside an object', 'incorporeal'),
  benefitRule("needn't spend extra movement to move a creature it is grappling", 'dragsFreely'),
  benefitRule(
    "doesn't provoke (?:an opportunity attack|opportunity attacks) when it flies out of an enemy's reach",
    'flyby',
  ),
  benefitRule(
    "doesn't provoke (?:an opportunity attack|opportunity attacks) when it moves out of an enemy's reach",
    'disengaged',
  ),
  benefitRule("magical darkness doesn't impede (?:§'s|its) (?:dark)?vision", 'piercesDarkness'),
  benefitRule("can't use (?:its )?blindsight while deafened(?! and)", 'echolocates'),
  benefitRule("magic can't put (?:§|it) to sleep", 'sleepless'),
  [
    'has (twenty-four|<count>) (…)\\. used … regrow when § finishes a long rest',
    (builder, words, count, things) => {
      const { ability, context } = builder
      const attack = builder.attackNamed(things)?.name
      if (!attack || !builder.isPassiveTrait) return false
      ability.resources = [{ name: things, count: count ? countOf(words) : 24 }]
      return !!context.links?.push({
        to: attack,
        parts: { spends: [{ pool: things, amount: 1 }] },
      })
    },
  ],
  benefitRule('can take one reaction on every turn(?: (?:of|in) combat)?', 'reactive'),
  benefitRule(
    'if § is subjected to an effect that allows … make a dexterity saving throw to take only half damage, (?:§|it) instead takes no damage if it succeeds(?: on the save)?,? and only half damage if it fails',
    'evasion',
  ),
  impliedByBenefit("can't use this trait if it has the incapacitated condition", 'evasion'),
  benefitRule(
    'automatically succeeds on saving throws against spells and other magical effects, and the attack rolls of spells automatically miss it',
    'magicProof',
  ),
]
