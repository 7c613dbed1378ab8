import type { Rule } from '../grammar/grammar.ts'
import type { AbilityBuilder } from './ability-builder.ts'

const toTarget = (builder: AbilityBuilder): boolean =>
  builder.hasTarget && !!Object.assign(builder, { subject: 'target' })

/** Words that say whom a clause is about, or that join it to the last. */
export const SUBJECTS_AND_CONJUNCTIONS: readonly Rule<AbilityBuilder>[] = [
  ["§(?:'s)?", (builder) => Object.assign(builder, { subject: 'self' })],
  [
    "(?:the|that) (?:target(?: creature)?|creature|victim)(?:'s|:)?|a creature(?= dies| has)",
    (builder) => Object.assign(builder, { subject: 'target' }),
  ],
  [
    "(?:(?:an?|the|each) )?(?:affected |bitten |struck |thrown )?(?:target|creature|victim)s?(?:'s|:)?(?! with?in | in | that | other| of )|they",
    toTarget,
  ],
  ['magically', ({ ability, attack }) => !!attack || Object.assign(ability, { magical: true })],
  ['and|but|its|it|also|then|immediately|instantly', () => true],
]
