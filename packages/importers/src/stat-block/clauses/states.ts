import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import { conditionsOf, type Rule } from '../grammar/grammar.ts'
import { BE, TARGET_NOUN } from '../grammar/wording.ts'
import { OPTIONAL_DURATION } from '../phrases/durations.ts'
import type { AbilityBuilder } from '../prose/ability-builder.ts'
import { addModifiers, describeLatestEffect } from './effects.ts'

// A state that the text makes up and then explains: "is weakened. A weakened creature has…".

/** These have rules of their own, or are no state. */
const NO_STATE = /^(?:swallowed|engulfed|attached|cursed|affected|pushed|pulled|knocked|reduced)$/i

const STATE = '([a-z]{3,15}ed)'
const IN_SOMETHING =
  '(?: (?:in|with|by) …(?=[.,;]| (?:for|until|and|is|has|takes|loses|can|must)\\b))?'
const ON_FIRE = '(?:on fire|burning|ignited|ablaze)'

const nameOf = ({ ability }: AbilityBuilder, state: string): string =>
  `${ability.name} (${state.toLowerCase()})`

function addState(builder: AbilityBuilder, state = '', duration = ''): boolean {
  const isNew = !NO_STATE.test(state) && conditionsOf(state).length === 0
  if (!isNew || builder.subject !== 'target' || builder.effectMode === 'describing') return false
  return (
    addModifiers(builder, {}, duration) && builder.amendEffect({ name: nameOf(builder, state) })
  )
}

const describeState = (builder: AbilityBuilder, ...words: string[]): boolean =>
  builder.effect?.name === nameOf(builder, words.join('')) && describeLatestEffect(builder)

export const STATE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${BE} ${STATE}(?=.{0,400}(?:\\. |while )(?:an? |the )?(?:${TARGET_NOUN} )?\\1\\b)${IN_SOMETHING}${OPTIONAL_DURATION}`,
    addState,
  ],
  [
    `while it (?:is|remains) ${STATE}(?: in this way)?(?=\\.|$)`,
    (builder, state) => builder.effectMode === 'describing' && describeState(builder, state),
  ],
  [
    `(?:ignites?|catch(?:es)? (?:on )?fire|${BE} set (?:on fire|ablaze))(?=.{0,200}(?:\\. |while )(?:an? |the )?(?:${TARGET_NOUN} )?${ON_FIRE})${OPTIONAL_DURATION}`,
    (builder, duration) =>
      addState(builder, 'burning', duration) && builder.amendEffect({ nature: BURNING.nature }),
  ],
]

export const STATE_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:an?|the) (?:${STATE} ${TARGET_NOUN}(?:'s)?|${TARGET_NOUN} ${STATE}${IN_SOMETHING})|while (?:it is )?${STATE}(?: in this way|${IN_SOMETHING})(?:,|(?= it | the ))`,
    describeState,
  ],
  [
    `(?:an?|the) (?:${ON_FIRE} ${TARGET_NOUN}|${TARGET_NOUN} (?:that is )?${ON_FIRE})|while (?:it is )?${ON_FIRE},`,
    (builder) => describeState(builder, 'burning'),
  ],
  [
    'contracts? (?:a disease|(?:the )?[a-z]{3,20} [a-z]{3,20})\\. until the disease is cured,',
    ({ hasTarget }) => hasTarget,
  ],
]
