import type { AbilityBuilder, Tests } from '../ability-builder.ts'
import { damageTypesOf, type Rule } from '../grammar.ts'
import { readTargets } from '../targets.ts'

const onReaction =
  (handler: (builder: AbilityBuilder, ...groups: string[]) => unknown) =>
  (builder: AbilityBuilder, ...groups: string[]): unknown =>
    builder.ability.cost === 'reaction' && handler(builder, ...groups)

const ARMED = { is: 'armed', self: true } as const

const canSplitTests = (hp: string): Tests => [
  { is: 'size', atMost: 'small', self: true, not: true },
  { is: 'hp', atMost: Number(hp) - 1, self: true, not: true },
]

function triggerOnSplit(builder: AbilityBuilder, hp = '', types = ''): boolean {
  const isNewlyBloodied: Tests[number] = {
    is: 'any',
    not: true,
    tests: [{ is: 'bloodied', self: true, not: true }, { is: 'wasBloodied' }],
  }
  return builder.triggerOn('exposed', [
    ...canSplitTests(hp),
    { is: 'any', tests: [isNewlyBloodied, { is: 'damage', types: damageTypesOf(types) }] },
  ])
}

const followsSplit = ({ ability }: AbilityBuilder): boolean => ability.steps.at(-1)?.do === 'split'

export const REACTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['response:', ({ ability }) => !!ability.on],
  [
    'when (?:a creature( § can see)?(?: within <feet>(?: of (?:it|§))?)? hits (?:§|it) with|§ is hit by) an? (melee )?(?:weapon )?attack,(?= (?:§|it) (?:makes|can make) )',
    onReaction((builder, isSeen, feet, melee) => {
      const when: Tests = melee ? [{ is: 'melee' }] : []
      if (isSeen) when.push({ is: 'seeing', self: true })
      if (feet) when.push({ is: 'within', feet: Number(feet) })
      return builder.triggerOn('struck', when)
    }),
  ],
  [
    'when § takes damage,(?= (?:§|it) (?:can )?(?:move|teleport))',
    onReaction((builder) => builder.triggerOn('damaged')),
  ],
  [
    'on a miss,',
    (builder) => {
      const guard = builder.steps.at(-1)
      return guard?.do === 'guard' && builder.onlyIf([{ is: 'close', by: guard.by }])
    },
  ],
  [
    'immediately after dealing damage to a creature that (?:is|was) already bloodied,',
    (builder) => builder.triggerOn('wounds', [{ is: 'wasBloodied' }]),
  ],
]

export const REACTION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'trigger: (?:§ is hit by an? (melee )?attack roll( while holding a weapon)?|an attack roll hits §)',
    onReaction((builder, melee, armed) => {
      const when: Tests = melee ? [{ is: 'melee' }] : []
      return builder.triggerOn('hit', armed ? [...when, ARMED] : when)
    }),
  ],
  [
    'trigger: a creature § can see makes an attack roll against it',
    onReaction((builder) =>
      builder.triggerOn('targeted', [{ is: 'attack' }, { is: 'seeing', self: true }]),
    ),
  ],
  [
    'trigger: while § is large or medium and has <n>\\+ hit points, it becomes bloodied or is subjected to <damageTypes> damage',
    onReaction(triggerOnSplit),
  ],
  [
    'trigger: ([^.]{0,100} starts its turn [^.]{0,100})',
    onReaction((builder, targets) => !!readTargets(builder, targets)),
  ],
  [
    'adds <n> to its AC against th(?:at|e) attack, possibly causing (?:it|the attack) to miss',
    (builder, by) =>
      builder.ability.on === 'hit' && builder.addSteps({ do: 'guard', by: Number(by) }),
  ],
  [
    'chooses a small or medium ally within 5 feet of itself\\. § and that ally swap places, and the ally becomes the target(?: of the attack)? instead',
    (builder) => builder.ability.on === 'targeted' && builder.addSteps({ do: 'swapWithAlly' }),
  ],
  ['splits into two new …', (builder) => builder.addSteps({ do: 'split' })],
  [
    '(?:each new … is|new … are) one size smaller than …(?: and acts on its initiative)?',
    followsSplit,
  ],
  ['the original … hit points are divided evenly … \\(round down\\)', followsSplit],
  ['each new … has hit points equal to half the original …, rounded down', followsSplit],
  [
    'when an? … that is medium or larger is subjected to <damageTypes> damage, it splits into two new … if it has at least <n> hit points',
    onReaction(
      (builder, types, hp) =>
        builder.triggerOn('exposed', [
          ...canSplitTests(hp),
          { is: 'damage', types: damageTypesOf(types) },
        ]) && builder.addSteps({ do: 'split' }),
    ),
  ],
  [
    'adds <n> to its AC against one (melee |ranged )?attack that would hit it',
    onReaction((builder, by, kind) => {
      const when: Tests = kind ? [{ is: /melee/i.test(kind) ? 'melee' : 'ranged' }] : []
      return builder.triggerOn('hit', when) && builder.addSteps({ do: 'guard', by: Number(by) })
    }),
  ],
  [
    'to do so, (?:§|it) must (?:be able to )?see the attacker(?: and be wielding a (?:(melee weapon)|shield))?',
    ({ ability }, weapon) =>
      ability.on === 'hit' &&
      ability.when.push({ is: 'seeing', self: true }, ...(weapon ? [ARMED] : [])),
  ],
]
