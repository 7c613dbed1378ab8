import { damageTypesOf, type Rule } from '../grammar.ts'
import type { Reading, Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'

const onReaction =
  (handler: (reading: Reading, ...groups: string[]) => unknown) =>
  (reading: Reading, ...groups: string[]): unknown =>
    reading.ability.cost === 'reaction' && handler(reading, ...groups)

const splitsAt = (hp: string): Tests => [
  { is: 'size', atMost: 'small', self: true, not: true },
  { is: 'hp', atMost: Number(hp) - 1, self: true, not: true },
]

function watchForSplit(reading: Reading, hp = '', types = ''): boolean {
  const isNewlyBloodied: Tests[number] = {
    is: 'any',
    not: true,
    tests: [{ is: 'bloodied', self: true, not: true }, { is: 'wasBloodied' }],
  }
  return reading.answer('exposed', [
    ...splitsAt(hp),
    { is: 'any', tests: [isNewlyBloodied, { is: 'damage', types: damageTypesOf(types) }] },
  ])
}

const afterSplit = ({ ability }: Reading): boolean => ability.steps.at(-1)?.do === 'split'

export const REACTION_LABELS: readonly Rule<Reading>[] = [
  ['response:', ({ ability }) => !!ability.on],
  [
    'when (?:a creature( § can see)?(?: within <feet>(?: of (?:it|§))?)? hits (?:§|it) with|§ is hit by) an? (melee )?(?:weapon )?attack,(?= (?:§|it) (?:makes|can make) )',
    onReaction((reading, isSeen, feet, melee) => {
      const when: Tests = melee ? [{ is: 'melee' }] : []
      if (isSeen) when.push({ is: 'seeing', self: true })
      if (feet) when.push({ is: 'within', feet: Number(feet) })
      return reading.answer('struck', when)
    }),
  ],
  [
    'when § takes damage,(?= (?:§|it) (?:can )?(?:move|teleport))',
    onReaction((reading) => reading.answer('damaged')),
  ],
  [
    'on a miss,',
    (reading) => {
      const guard = reading.steps.at(-1)
      return guard?.do === 'guard' && reading.when([{ is: 'close', by: guard.by }])
    },
  ],
  [
    'immediately after dealing damage to a creature that (?:is|was) already bloodied,',
    (reading) => reading.answer('wounds', [{ is: 'wasBloodied' }]),
  ],
]

export const REACTION_CLAUSES: readonly Rule<Reading>[] = [
  [
    'trigger: (?:§ is hit by an? (melee )?attack roll(?: while holding a weapon)?|an attack roll hits §)',
    onReaction((reading, melee) => reading.answer('hit', melee ? [{ is: 'melee' }] : [])),
  ],
  [
    'trigger: a creature § can see makes an attack roll against it',
    onReaction((reading) =>
      reading.answer('targeted', [{ is: 'attack' }, { is: 'seeing', self: true }]),
    ),
  ],
  [
    'trigger: while § is large or medium and has <n>\\+ hit points, it becomes bloodied or is subjected to <damageTypes> damage',
    onReaction(watchForSplit),
  ],
  [
    'trigger: ([^.]{0,100} starts its turn [^.]{0,100})',
    onReaction((reading, victims) => !!aimBy(reading, victims)),
  ],
  [
    'adds <n> to its AC against th(?:at|e) attack, possibly causing (?:it|the attack) to miss',
    (reading, by) => reading.ability.on === 'hit' && reading.act({ do: 'guard', by: Number(by) }),
  ],
  [
    'chooses a small or medium ally within 5 feet of itself\\. § and that ally swap places, and the ally becomes the target(?: of the attack)? instead',
    (reading) => reading.ability.on === 'targeted' && reading.act({ do: 'swapWithAlly' }),
  ],
  ['splits into two new …', (reading) => reading.act({ do: 'split' })],
  [
    '(?:each new … is|new … are) one size smaller than …(?: and acts on its initiative)?',
    afterSplit,
  ],
  ['the original … hit points are divided evenly … \\(round down\\)', afterSplit],
  ['each new … has hit points equal to half the original …, rounded down', afterSplit],
  [
    'when an? … that is medium or larger is subjected to <damageTypes> damage, it splits into two new … if it has at least <n> hit points',
    onReaction(
      (reading, types, hp) =>
        reading.answer('exposed', [
          ...splitsAt(hp),
          { is: 'damage', types: damageTypesOf(types) },
        ]) && reading.act({ do: 'split' }),
    ),
  ],
  [
    'adds <n> to its AC against one (melee |ranged )?attack that would hit it',
    onReaction((reading, by, kind) => {
      const when: Tests = kind ? [{ is: /melee/i.test(kind) ? 'melee' : 'ranged' }] : []
      return reading.answer('hit', when) && reading.act({ do: 'guard', by: Number(by) })
    }),
  ],
  [
    'to do so, (?:§|it) must (?:be able to )?see the attacker(?: and be wielding a (?:melee weapon|shield))?',
    ({ ability }) => ability.on === 'hit' && ability.when.push({ is: 'seeing', self: true }),
  ],
]
