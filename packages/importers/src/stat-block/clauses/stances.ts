import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import { ENDING, endingOf } from '../endings.ts'
import { partsOf, type Rule, scoreOf } from '../grammar.ts'
import type { Mutable, Reading, Tests } from '../reading.ts'
import { AS_BONUS } from '../wording.ts'

const ENLARGED = 'Enlarged'

const under = (name: string): Tests[number] => ({ is: 'under', names: [name], self: true })

function enlarge(reading: Reading, span = ''): boolean {
  const rolls: Mutable<RollModifier>[] = [
    { on: ['check', 'save'], score: 'str', edge: 'advantage' },
  ]
  return reading.begin({ name: ENLARGED, grow: 1, rolls, ...endingOf(span) })
}

function hasten(reading: Reading, ...[ac, score = '', name = '']: string[]): boolean {
  const { ability } = reading
  const attack = reading.attackNamed(name)
  const rolls: Mutable<RollModifier>[] = [
    { on: ['save'], score: scoreOf(score), edge: 'advantage' },
  ]
  // The turn under way is not its next.
  const until = { edge: 'end', of: 'bearer' } as const
  if (!attack || !reading.begin({ ac: Number(ac), rolls, until })) return false
  const when = [under(ability.name)]
  ability.variants = [
    {
      name: `${ability.name}: ${attack.name}`,
      cost: 'bonus',
      free: true,
      when,
      steps: [attack.step],
    },
  ]
  return true
}

function shine(reading: Reading, least = '', most = ''): boolean {
  const { ability } = reading
  const name = 'Shining brightly'
  if (!reading.grant({ glow: 2 * Number(least) })) return false
  ability.variants = [
    {
      name: 'Brighten',
      cost: 'bonus',
      steps: [{ do: 'effect', effect: { name, glow: 2 * Number(most) } }],
    },
    { name: 'Dim', cost: 'bonus', when: [under(name)], steps: [{ do: 'lift', name }] },
  ]
  return true
}

/** What a creature does to itself, or has about it. */
export const STANCE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `${ENDING}, § magically increases in size, along with anything it is wearing or carrying\\. while enlarged, § is large, doubles its damage dice on strength-based weapon attacks \\(included in the attacks\\), and makes strength checks and strength saving throws with advantage\\. if § lacks the room to become large, it attains the maximum size possible in the space available`,
    enlarge,
  ],
  [
    'or <damage> while enlarged',
    ({ blow }, damage) => {
      if (!blow || blow.parts.some(({ when }) => when)) return false
      for (const part of blow.parts) part.when = [{ ...under(ENLARGED), not: true }]
      return blow.parts.push(
        ...partsOf(damage).map((part) => ({ ...part, when: [under(ENLARGED)] })),
      )
    },
  ],
  [
    `until the end of its next turn, § magically gains a \\+<n> bonus to its AC, has advantage on <score> saving throws, and can use its (…) attack ${AS_BONUS}`,
    hasten,
  ],
  [
    `sheds bright light in a <n>- to <feet> radius and dim light for an additional number of feet equal to the chosen radius\\. § can alter the radius ${AS_BONUS}`,
    shine,
  ],
  [
    "is incapacitated while in the area of an antimagic field\\. if targeted by dispel magic, § must succeed on a constitution saving throw against the caster's spell save DC or fall unconscious for 1 minute",
    (reading) => reading.grant({ benefits: ['animated'] }),
  ],
  [
    'and any ([a-z]{3,20})s within <feet> of it have advantage on saving throws against effects that turn undead',
    (reading, kind, feet) => {
      const when: Tests = [{ is: 'by', names: ['Turn Undead'] }]
      const kin: Tests = [...when, { is: 'named', names: [kind.toLowerCase()], self: true }]
      return reading.grant({
        rolls: [
          { on: ['save'], edge: 'advantage', when },
          { on: ['save'], edge: 'advantage', when: kin, aura: Number(feet) },
        ],
      })
    },
  ],
  [
    "during its first turn, § has advantage on attack rolls against any creature that hasn't taken a turn",
    (reading) => {
      const when: Tests = [{ is: 'firstRound' }, { is: 'ownTurn', self: true }, { is: 'unstarted' }]
      return reading.grant({ rolls: [{ on: ['attack'], edge: 'advantage', when }] })
    },
  ],
  [
    'any hit § scores against a surprised creature is a critical hit',
    (reading) =>
      reading.grant({
        triggers: [{ on: 'hits', when: [{ is: 'surprised' }], steps: [{ do: 'critical' }] }],
      }),
  ],
]
