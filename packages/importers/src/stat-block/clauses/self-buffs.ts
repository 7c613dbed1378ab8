import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import { partsOf, type Rule, scoreOf } from '../grammar/grammar.ts'
import { AS_BONUS } from '../grammar/wording.ts'
import { DURATION, durationOf } from '../phrases/durations.ts'
import type { AbilityBuilder, Mutable, Tests } from '../prose/ability-builder.ts'

const ENLARGED = 'Enlarged'

const hasEffect = (name: string): Tests[number] => ({ is: 'under', names: [name], self: true })

function enlarge(builder: AbilityBuilder, duration = ''): boolean {
  const rolls: Mutable<RollModifier>[] = [
    { on: ['check', 'save'], score: 'str', edge: 'advantage' },
  ]
  return builder.addEffect({ name: ENLARGED, grow: 1, rolls, ...durationOf(duration) })
}

function hasten(builder: AbilityBuilder, ...[ac, score = '', name = '']: string[]): boolean {
  const { ability } = builder
  const attack = builder.attackNamed(name)
  const rolls: Mutable<RollModifier>[] = [
    { on: ['save'], score: scoreOf(score), edge: 'advantage' },
  ]
  // This lasts through its next turn: the turn in progress does not count.
  const until = { edge: 'end', of: 'bearer' } as const
  if (!attack || !builder.addEffect({ ac: Number(ac), rolls, until })) return false
  const when = [hasEffect(ability.name)]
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

function variableIllumination(builder: AbilityBuilder, least = '', most = ''): boolean {
  const { ability } = builder
  const name = 'Shining brightly'
  if (!builder.grant({ glow: 2 * Number(least) })) return false
  ability.variants = [
    {
      name: 'Brighten',
      cost: 'bonus',
      steps: [{ do: 'effect', effect: { name, glow: 2 * Number(most) } }],
    },
    { name: 'Dim', cost: 'bonus', when: [hasEffect(name)], steps: [{ do: 'lift', name }] },
  ]
  return true
}

/**
 * Effects that a creature puts on itself, such as Enlarge and Haste, and a few traits of its own.
 */
export const SELF_BUFF_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${DURATION}, § magically increases in size, along with anything it is wearing or carrying\\. while enlarged, § is large, doubles its damage dice on strength-based weapon attacks \\(included in the attacks\\), and makes strength checks and strength saving throws with advantage\\. if § lacks the room to become large, it attains the maximum size possible in the space available`,
    enlarge,
  ],
  [
    'or <damage> while enlarged',
    ({ damageStep }, damage) => {
      if (!damageStep || damageStep.parts.some(({ when }) => when)) return false
      for (const part of damageStep.parts) part.when = [{ ...hasEffect(ENLARGED), not: true }]
      return damageStep.parts.push(
        ...partsOf(damage).map((part) => ({ ...part, when: [hasEffect(ENLARGED)] })),
      )
    },
  ],
  [
    `until the end of its next turn, § magically gains a \\+<n> bonus to its AC, has advantage on <score> saving throws, and can use its (…) attack ${AS_BONUS}`,
    hasten,
  ],
  [
    `sheds bright light in a <n>- to <feet> radius and dim light for an additional number of feet equal to the chosen radius\\. § can alter the radius ${AS_BONUS}`,
    variableIllumination,
  ],
  [
    "is incapacitated while in the area of an antimagic field\\. if targeted by dispel magic, § must succeed on a constitution saving throw against the caster's spell save DC or fall unconscious for 1 minute",
    (builder) => builder.grant({ benefits: ['animated'] }),
  ],
  [
    "during its first turn, § has advantage on attack rolls against any creature that hasn't taken a turn",
    (builder) => {
      const when: Tests = [{ is: 'firstRound' }, { is: 'ownTurn', self: true }, { is: 'unstarted' }]
      return builder.grant({ rolls: [{ on: ['attack'], edge: 'advantage', when }] })
    },
  ],
]
