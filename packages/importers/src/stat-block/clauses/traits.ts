import type { Benefit } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { readFacts } from '../facts.ts'
import { countOf, damageTypesOf, type Rule } from '../grammar.ts'
import type { Reading, Steps, Tests } from '../reading.ts'
import { NO_CLAUSE } from '../wording.ts'
import { EACH_TURN } from './harm.ts'

const grants = (words: string, ...benefits: Benefit[]): Rule<Reading> => [
  words,
  (reading) => reading.grant({ benefits: [...benefits] }),
]

const impliedBy = (words: string, benefit: Benefit): Rule<Reading> => [
  words,
  ({ ability }) => !!ability.grants?.benefits?.includes(benefit),
]

const SEARED = 'Regeneration stopped'

function regenerate(reading: Reading, dice = '', phrase = ''): boolean {
  const when = readFacts(phrase, reading.ability.name, true)?.tests
  const steps: Steps = [{ do: 'heal', dice: diceOf(dice) }]
  return !!when && reading.grant({ triggers: [{ on: 'turnStart', when, steps }] })
}

function stopRegeneration(reading: Reading, types = ''): boolean {
  const [regeneration] = reading.ability.grants?.triggers ?? []
  regeneration?.when?.push({ is: 'under', names: [SEARED], self: true, not: true })
  const steps: Steps = [
    {
      do: 'effect',
      effect: {
        name: SEARED,
        hindrances: ['noRegeneration'],
        until: { edge: 'end', of: 'bearer' },
      },
    },
  ]
  const when: Tests = [{ is: 'damage', types: damageTypesOf(types) }]
  return (
    !!regeneration &&
    reading.grant({ triggers: [{ on: 'damaged', when, target: { aim: 'self' }, steps }] })
  )
}

function refuseToFall(reading: Reading, dc = '', types = ''): boolean {
  const when: Tests = [
    { is: 'damage', types: damageTypesOf(types), not: true },
    { is: 'critical', not: true },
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
  return reading.grant({ triggers: [{ on: 'dropping', when, target: { aim: 'self' }, steps }] })
}

export const TRAIT_LABELS: readonly Rule<Reading>[] = [
  [
    `${EACH_TURN},(?= each)`,
    (reading, edge) =>
      reading.isStanding && reading.answer(/start/i.test(edge) ? 'turnStart' : 'turnEnd'),
  ],
  [
    'if § takes <damageTypes> damage,(?! this trait)(?: it partially freezes;)?',
    (reading, types) =>
      reading.isStanding &&
      reading.answer('damaged', [{ is: 'damage', types: damageTypesOf(types) }]),
  ],
  [
    "the first time it enters a creature's space on a turn, that creature",
    (reading) =>
      reading.ability.cost === 'passive' &&
      reading.answer('entersSpace') &&
      reading.enter(reading.block),
  ],
  [
    'a(?:ny)? creature that (?:touches § or (?:that )?)?hits (?:§|it) with a melee attack(?: roll| while within <feet> of it)?',
    (reading, feet) => {
      const when: Tests = [{ is: 'melee' }]
      if (feet) when.push({ is: 'within', feet: Number(feet) })
      return (
        reading.ability.cost === 'passive' &&
        reading.answer('struck', when) &&
        reading.enter(reading.block)
      )
    },
  ],
  [
    '(?:in addition|additionally),(?= §)',
    (reading) => {
      if (reading.ability.cost !== 'passive') return false
      reading.holder = reading.ability
      reading.isAimed = false
      return true
    },
  ],
]

export const TRAIT_CLAUSES: readonly Rule<Reading>[] = [
  [
    '(?:if|when) § fails a saving throw,? it (?:can|may) choose to succeed instead',
    (reading) => {
      reading.ability.cost = 'free'
      return reading.answer('failsSave') && reading.act({ do: 'succeed' })
    },
  ],
  [
    `explodes when it dies|when § dies, it explodes(?: in …(?: and ${NO_CLAUSE}[a-z]{1,12}(?=\\.))?)?`,
    (reading) => reading.isStanding && reading.answer('death'),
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
    (reading) =>
      reading.grant({
        benefits: ['clingsToLife'],
        triggers: [
          { on: 'turnStart', when: [{ is: 'hp', atMost: 0, self: true }], steps: [{ do: 'kill' }] },
        ],
      }),
  ],
  [
    'if damage reduces § to 0 hit points, it (?:makes|must make) a constitution saving throw (?:\\(DC|with a DC of) <n> ?(?:plus|\\+) ?the damage taken\\)?,? unless the damage is <damageTypes> or from a critical hit\\. on a success(?:ful save)?, § drops to 1 hit point instead',
    refuseToFall,
  ],
  [
    'whenever § is subjected to <damageTypes> damage, it (?:takes no damage and (?:instead )?)?regains (?:a number of )?hit points equal to the [a-z]{1,12} damage dealt',
    (reading, types) => reading.grant({ absorbs: damageTypesOf(types) }),
  ],
  [
    'sheds bright light in a <feet> radius and dim light (?:for|in) an additional <feet>',
    (reading, bright, dim) => reading.grant({ glow: Number(bright) + Number(dim) }),
  ],
  grants(
    "can (?:enter (?:a(?: hostile)? creature's|an enemy's) space and stop there)",
    'entersSpaces',
  ),
  grants("can occupy another creature's space and vice versa", 'entersSpaces', 'admitsOthers'),
  grants(
    'can move through a space as narrow as 1 inch(?: wide)?(?: without (?:squeezing|expending extra movement to do so))?',
    'amorphous',
  ),
  grants('can move through any opening large enough for a tiny (?:creature|…)', 'amorphous'),
  grants(
    'can move through other creatures and objects as if they were difficult terrain',
    'incorporeal',
  ),
  // No move can end inside a wall.
  impliedBy('takes <damage> if it ends its turn inside an object', 'incorporeal'),
  grants("needn't spend extra movement to move a creature it is grappling", 'dragsFreely'),
  grants(
    "doesn't provoke (?:an opportunity attack|opportunity attacks) when it flies out of an enemy's reach",
    'flyby',
  ),
  grants(
    "doesn't provoke (?:an opportunity attack|opportunity attacks) when it moves out of an enemy's reach",
    'disengaged',
  ),
  grants("magical darkness doesn't impede (?:§'s|its) (?:dark)?vision", 'piercesDarkness'),
  grants("can't use (?:its )?blindsight while deafened(?! and)", 'echolocates'),
  grants("magic can't put (?:§|it) to sleep", 'sleepless'),
  [
    'has (twenty-four|<count>) (…)\\. used … regrow when § finishes a long rest',
    (reading, words, count, things) => {
      const { ability, surroundings } = reading
      const attack = reading.attackNamed(things)?.name
      if (!attack || !reading.isStanding) return false
      ability.resources = [{ name: things, count: count ? countOf(words) : 24 }]
      return !!surroundings.links?.push({
        to: attack,
        parts: { spends: [{ pool: things, amount: 1 }] },
      })
    },
  ],
  grants('can take one reaction on every turn(?: (?:of|in) combat)?', 'reactive'),
  grants(
    'if § is subjected to an effect that allows … make a dexterity saving throw to take only half damage, (?:§|it) instead takes no damage if it succeeds(?: on the save)?,? and only half damage if it fails',
    'evasion',
  ),
  impliedBy("can't use this trait if it has the incapacitated condition", 'evasion'),
  grants(
    'automatically succeeds on saving throws against spells and other magical effects, and the attack rolls of spells automatically miss it',
    'magicProof',
  ),
]
