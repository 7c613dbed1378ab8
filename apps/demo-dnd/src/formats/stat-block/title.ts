import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import { formName } from './clauses/shapes.ts'
import type { Entry } from './entry.ts'
import { Grammar } from './grammar.ts'
import { type Draft, merge } from './reading.ts'

const LIMITS = new Grammar<Draft<Ability>>([
  [
    '<n>/day(?:, or <n>/day in lair)?',
    (ability, count, inLair) =>
      merge(ability, {
        uses: { count: Number(count), inLair: inLair ? Number(inLair) : undefined },
      }),
  ],
  [
    'recharge ([2-6])(?:-6)?',
    (ability, least) => merge(ability, { uses: { count: 1, recharge: Number(least) } }),
  ],
  ['recharges? after a [\\w ]+ rest', (ability) => merge(ability, { uses: { count: 1 } })],
  [
    '(\\w+(?: or \\w+)*) form only',
    (ability, list) =>
      merge(ability, {
        when: [{ is: 'form', names: list.split(/ or /i).map(formName), self: true }],
      }),
  ],
  // A creature is taken to have its own gear.
  ['requires [\\w ]+|;', () => true],
])

export function nameIn(title: string): string {
  return title.replace(/\s*\(.*/, '')
}

/** The name, and the limits in brackets after it. */
export function readTitle({ title, cost }: Entry): Draft<Ability> {
  const ability: Draft<Ability> = { name: nameIn(title), cost }
  const limits = /\((.*)\)/.exec(title)?.[1] ?? ''
  if (!LIMITS.reads(limits, ability)) ability.missing = [`Not understood: “${limits}”.`]
  return ability
}
