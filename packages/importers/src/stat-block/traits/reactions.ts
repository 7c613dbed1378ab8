import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { damageTypesOf, type Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { readCircumstance } from '../phrases/circumstances.ts'
import { readTargets } from '../phrases/targets.ts'
import type { AbilityBuilder, Steps, Tests } from '../prose/ability-builder.ts'
import { forAnAlly } from './triggers.ts'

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

/** "When it is hit" is answered before the damage if that is what the reaction is for. */
function respondAt(
  builder: AbilityBuilder,
  on: TriggerEvent,
  later: readonly TriggerEvent[],
  when: Tests,
): boolean {
  const { ability } = builder
  if (!builder.isEmpty || (ability.on && ![on, ...later].includes(ability.on))) return false
  return builder.triggerOn(on, when)
}

function lessenDamage(builder: AbilityBuilder, step: Steps[number]): boolean {
  const { on } = builder.ability
  const when: Tests = on === 'damaged' ? [] : [{ is: 'attack' }]
  return (
    !!on &&
    respondAt(builder, 'threatened', ['hit', 'struck', 'damaged'], when) &&
    builder.addSteps(step)
  )
}

const followsSplit = ({ ability }: AbilityBuilder): boolean => ability.steps.at(-1)?.do === 'split'

export const REACTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['response:', ({ ability }) => !!ability.on],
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
    `(?:can )?(?:(?:adds?|adding) \\+?<n> to its AC|(?:rais|increas)(?:es?|ing) its AC by <n>|gain(?:s|ing)? a \\+<n> bonus to (?:its )?AC) against (?:one|an?|the|that)(?: triggering)? (melee or ranged |melee |ranged )?(weapon )?attack(?: that would hit it)?(?:, (?:possibly|potentially) causing (?:it|the attack) to miss)?`,
    onReaction((builder, added, raised, gained, range, weapon) => {
      const when: Tests = weapon ? [{ is: 'spell', not: true }] : []
      if (/^(?:melee|ranged) $/i.test(range))
        when.unshift({ is: /^m/i.test(range) ? 'melee' : 'ranged' })
      const by = Number(added || raised || gained)
      return respondAt(builder, 'hit', ['struck'], when) && builder.addSteps({ do: 'guard', by })
    }),
  ],
  [
    paraphrase(
      '(?:can )?(?:halv(?:es?|ing)~ damage(?: against it| it takes| from the attack)?|(?:choose to )?takes? (?:only )?half~ damage(?: from the attack)?(?: instead)?)',
      'attack',
    ),
    onReaction((builder) => lessenDamage(builder, { do: 'halve' })),
  ],
  [
    paraphrase('(?:(?:can )?reduc(?:es?|ing) )?the damage~ by <dice>', 'takes from attack reduced'),
    onReaction((builder, dice) => lessenDamage(builder, { do: 'soften', dice: diceOf(dice) })),
  ],
  [
    '(?:(?:can )?impos(?:es?|ing)|has|have) disadvantage on (?:the|that)(?: triggering)? (?:attack roll|attack|roll)',
    onReaction(
      (builder) =>
        ['targeted', 'allyTargeted'].includes(builder.ability.on ?? '') &&
        builder.addSteps({ do: 'edge', edge: 'disadvantage' }),
    ),
  ],
  [
    paraphrase(
      'chooses (?:a small or medium|an) ally within 5 feet of (?:itself|it)\\.~ swap places,? and~ becomes the target(?: of the attack)? instead',
      'and ally chosen two',
    ),
    (builder) => builder.ability.on === 'targeted' && builder.addSteps({ do: 'swapWithAlly' }),
  ],
  [
    'imposes disadvantage on an attack roll (?:made )?against an ally within <feet> of (?:§|it)',
    onReaction(
      (builder, feet) =>
        builder.triggerOn('allyTargeted', forAnAlly(feet)) &&
        builder.addSteps({ do: 'edge', edge: 'disadvantage' }),
    ),
  ],
  [
    "(?:can )?grants? a \\+<n> bonus to (?:the|that) (?:ally|target|creature)'s AC(?: against (?:the|that) attack)?",
    (builder, by) =>
      builder.ability.on === 'allyTargeted' &&
      respondAt(builder, 'allyHit', ['allyTargeted'], []) &&
      builder.addSteps({ do: 'guard', by: Number(by) }),
  ],
  [
    'can (?:(reroll) the attack(?: roll)?|(?:change|turn) (?:that|the) miss (?:in)?to a hit)',
    (builder, isReroll) =>
      builder.ability.on === 'misses' && builder.addSteps({ do: isReroll ? 'reroll' : 'succeed' }),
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
    // Nothing takes a shield from a monster.
    'to do (?:so|this),? (?:§|it) must ([^.]{1,150}?)(?:(?:,? and)?(?: must)?(?: be)? wielding a shield)?(?=\\.|$)',
    (builder, phrase) => {
      const tests = readCircumstance(builder, phrase.replace(/\bmust /gi, ''), true)
      return !!builder.ability.on && !!tests && builder.ability.when.push(...tests)
    },
  ],
]
