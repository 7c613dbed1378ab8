import {
  effect,
  flat,
  having,
  heal,
  not,
  provided,
  SELF,
  THIS_TURN,
} from '@encounter-lab/content/builders.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { countOf, damageTypesOf, type Rule } from '../grammar/grammar.ts'
import type { Way } from '../multiattack/parts.ts'
import type { AbilityBuilder, Tests } from '../prose/ability-builder.ts'

const HEADS = 'Heads'
const LOST_HEADS = 'Lost heads'
const JUST_LOST = 'Lost a head this turn'
const SEARED = 'Seared necks'

/** As many as a Multiattack has room for. */
const MOST_HEADS = 20

const hasLeft = (pool: string, atLeast: number): Test => ({ is: 'left', pool, atLeast, self: true })

function loseAndGrowHeads(
  builder: AbilityBuilder,
  ...[heads = '', damage, grown = '', types = '', hp]: string[]
): boolean {
  const count = countOf(heads)
  if (count > MOST_HEADS || !builder.isPassiveTrait) return false
  const lose: Step[] = [
    effect(JUST_LOST, { quiet: true, until: THIS_TURN }),
    { do: 'spend', pool: HEADS, amount: 1 },
    { do: 'regain', pool: LOST_HEADS, amount: 1 },
    provided([not(hasLeft(HEADS, 1))], [{ do: 'kill' }]),
  ]
  const grow: Step[] = [
    { do: 'regain', pool: HEADS, amount: countOf(grown), per: LOST_HEADS },
    heal(flat(Number(hp))),
  ]
  const triggers: Trigger[] = [
    {
      on: 'damaged',
      when: [{ is: 'took', atLeast: Number(damage), self: true }, not(having(JUST_LOST))],
      target: SELF,
      steps: lose,
    },
    {
      on: 'damaged',
      when: [{ is: 'damage', types: damageTypesOf(types) }],
      target: SELF,
      steps: [effect(SEARED)],
    },
    {
      on: 'turnEnd',
      steps: [
        provided([hasLeft(LOST_HEADS, 1), not(having(SEARED))], grow),
        { do: 'spend', pool: LOST_HEADS, amount: MOST_HEADS },
        { do: 'lift', name: SEARED },
      ],
    },
  ]
  const resources = [
    { name: HEADS, count, most: MOST_HEADS },
    { name: LOST_HEADS, count: 0, most: MOST_HEADS },
  ]
  return !!Object.assign(builder.ability, { resources, grants: { triggers } })
}

const countsHeads = ({ context: { alreadyRead = [] } }: AbilityBuilder): boolean =>
  alreadyRead.some(({ resources }) => resources?.some(({ name }) => name === HEADS))

export const HEAD_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'has <count> heads\\. whenever § takes <n> damage or more on a single turn, one of its heads dies\\. § dies if all its heads are dead\\. at the end of each of its turns when it has at least one living head, § grows <count> heads for each of its heads that died since its last turn, unless it has taken <damageTypes> damage since its last turn\\. § regains <n> hit points when it grows new heads',
    loseAndGrowHeads,
  ],
  [
    'for each head § has beyond one, it gets an extra reaction that can be used only for opportunity attacks',
    (builder) => countsHeads(builder) && builder.grant({ reactionsFrom: HEADS }),
  ],
]

/** A lone attack once for each head: one way for each number of heads, in rising order. */
export function waysForEachHead(builder: AbilityBuilder, ways: readonly Way[]): Way[] | undefined {
  const [part, other] = ways.flatMap(({ parts }) => parts)
  if (!countsHeads(builder) || part?.count !== 1 || other) return undefined
  return Array.from({ length: MOST_HEADS }, (_, at) => ({
    parts: [{ ...part, count: at + 1 }],
    when: [hasLeft(HEADS, at + 1)] as Tests,
  }))
}
