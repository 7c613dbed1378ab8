import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Benefit } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Rule } from '../grammar/grammar.ts'
import { type AbilityBuilder, type Mutable, merge } from '../prose/ability-builder.ts'

export const benefitRule = (words: string, ...benefits: Benefit[]): Rule<AbilityBuilder> => [
  words,
  (builder) => builder.grant({ benefits: [...benefits] }),
]

/** For words that only spell out what a benefit already does. */
export const impliedByBenefit = (words: string, benefit: Benefit): Rule<AbilityBuilder> => [
  words,
  ({ ability }) => !!ability.grants?.benefits?.includes(benefit),
]

/** Gives a trait a whole trigger, which works only while the sentence's "if" or "while" holds. */
export function grantTrigger(builder: AbilityBuilder, trigger: Mutable<Trigger>): boolean {
  const { ability, traitTests } = builder
  if (!builder.isPassiveTrait) return false
  const { on, when = [], ...rest } = trigger
  ability.grants ??= {}
  merge(ability.grants, {
    triggers: [{ on, when: [...ability.when, ...traitTests, ...when], ...rest }],
  })
  return true
}

/** The event that the present clauses respond to. */
export const eventOf = ({ container }: AbilityBuilder): TriggerEvent | undefined =>
  (container as { on?: TriggerEvent }).on
