import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { type Mutable, merge } from './ability-builder.ts'
import { formName } from './clauses/shape-shifting.ts'
import type { StatBlockEntry } from './entry.ts'
import { countOf, Grammar } from './grammar.ts'

const LIMITS = new Grammar<Mutable<Ability>>([
  [
    '<n> ?(?:/ ?|per |times per )(?:day|(?:short |long )?rest|encounter)(?: each)?(?:, or <n>/day in lair)?',
    (ability, count, inLair) =>
      merge(ability, {
        uses: { count: Number(count), inLair: inLair ? Number(inLair) : undefined },
      }),
  ],
  [
    'recharges?:? (?:on (?:a )?)?([2-6])(?: ?(?:-|or|to)? ?6)?',
    (ability, least) => merge(ability, { uses: { count: 1, recharge: Number(least) } }),
  ],
  [
    'recharges? (?:after|on) an? (?:short|long|short or (?:a )?long) rest',
    (ability) => merge(ability, { uses: { count: 1 } }),
  ],
  ['(?:1/|once per )turn', (ability) => merge(ability, { uses: { count: 1, perTurn: true } })],
  ['(?:1/|once per )round', (ability) => merge(ability, { uses: { count: 1, recharge: 1 } })],
  [
    '(?:costs? )?<count>(?: (?:legendary )?actions?|$)',
    (ability, count) =>
      ability.cost === 'legendary' &&
      merge(ability, { points: countOf(count) === 1 ? undefined : countOf(count) }),
  ],
  [
    '(\\w{1,30}(?: or \\w{1,30}){0,4}) form only',
    (ability, list) =>
      merge(ability, {
        when: [{ is: 'form', names: list.split(/ or /i).map(formName), self: true }],
      }),
  ],
  ['mythic trait', () => true],
  [
    'mythic',
    (ability) => merge(ability, { when: [{ is: 'under', names: [SECOND_PHASE], self: true }] }),
  ],
  // These limit nothing: a creature is assumed to have its own gear.
  ['requires …(?=$|[;,)])|\\w{1,20} in \\w{1,20} form|psionics', () => true],
])

export function nameIn(title: string): string {
  return (title.split('(')[0] ?? '').trim()
}

/** The name, and the limits in brackets after it. */
export function readTitle({ title, cost }: StatBlockEntry): Mutable<Ability> {
  const ability: Mutable<Ability> = { name: nameIn(title), cost }
  const limits = title.includes('(') ? title.slice(title.indexOf('(') + 1).replace(/\)$/, '') : ''
  if (!LIMITS.readsAll(limits.replace(/\) ?\(/g, '; '), ability, ' ,;'))
    ability.missing = [`Not understood: “${limits}”.`]
  return ability
}
