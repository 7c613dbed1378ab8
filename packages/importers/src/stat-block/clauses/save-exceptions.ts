import { CREATURE_TYPES, SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Rule } from '../grammar/grammar.ts'
import { negated, readTests } from '../phrases/test-phrases.ts'
import { type AbilityBuilder, merge, type Tests } from '../prose/ability-builder.ts'

const PLURAL_TYPE = new RegExp(`\\b(${CREATURE_TYPES.join('|')})s\\b`, 'gi')

/** One test for words such as "Plants and oozes" or "A creature wearing metal armor". */
function testOf({ ability }: AbilityBuilder, who: string): Tests[number] | undefined {
  const phrase = who
    .replace(/^(?:an?|any|if the \w+ is) |\b(?:creature|target)s?\b|,? it$/gi, '')
    .replace(PLURAL_TYPE, '$1')
    .replace(/ {2,}/g, ' ')
  const [test, ...more] = readTests(phrase.trim(), ability.name)?.tests ?? []
  return more.length === 0 ? test : undefined
}

function addEdge(builder: AbilityBuilder, who = '', ...edge: string[]): boolean {
  const test = testOf(builder, who)
  const key = /dis/i.test(edge.join('')) ? 'disadvantageWhen' : 'advantageWhen'
  if (!test || !builder.save || builder.save.step[key]) return false
  merge(builder.save.step, { [key]: [test] })
  return true
}

/** Of a hit, only the save is spared, so "this attack" is not read. */
function spare(builder: AbilityBuilder, who = ''): boolean {
  const test = testOf(builder, who)
  return !!test && !!builder.save?.targetTests.push(negated(test))
}

const WHO = `(?<=\\. )((?:an?|any|if|creature|target|${[...CREATURE_TYPES, ...SIZES].join('|')})[^.]{0,90}?)`
const THE_SAVE = '(?:this|the|that|its) saving throw'

/** Sentences that make a save harder, easier or needless for some creatures. */
export const SAVE_EXCEPTION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${WHO} (?:ha(?:s|ve) ((?:dis)?advantage) on ${THE_SAVE}|makes? ${THE_SAVE} with ((?:dis)?advantage))(?=\\.|$)`,
    addEdge,
  ],
  [`${WHO} (?:is|are) (?:immune to|unaffected by) th(?:is|e) effect(?=\\.|$)`, spare],
]
