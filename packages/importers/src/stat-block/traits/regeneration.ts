import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { damageTypesOf, type Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { readCircumstance } from '../phrases/circumstances.ts'
import type { AbilityBuilder, Steps, Tests } from '../prose/ability-builder.ts'
import { grantTrigger } from './parts.ts'

const STOPPED = 'Regeneration stopped'

function regenerate(builder: AbilityBuilder, dice = '', phrase = ''): boolean {
  const when = readCircumstance(builder, phrase, true)
  const steps: Steps = [{ do: 'heal', dice: diceOf(dice) }]
  return !!when && grantTrigger(builder, { on: 'turnStart', when, steps })
}

function stopOnDamage(builder: AbilityBuilder, types = ''): boolean {
  const regeneration = builder.ability.grants?.triggers?.find(
    ({ steps }) => steps[0]?.do === 'heal',
  )
  if (!regeneration) return false
  regeneration.when?.push({ is: 'under', names: [STOPPED], self: true, not: true })
  const steps: Steps = [
    {
      do: 'effect',
      effect: {
        name: STOPPED,
        hindrances: ['noRegeneration'],
        until: { edge: 'end', of: 'bearer' },
      },
    },
  ]
  const when: Tests = [{ is: 'damage', types: damageTypesOf(types) }]
  builder.traitTests = []
  return grantTrigger(builder, { on: 'damaged', when, target: { aim: 'self' }, steps })
}

const REGAINS = '(?:regains|regenerates|heals|gains) <dice> hit points'
const EACH_TURN = 'at (?:the )?(?:start|beginning) of (?:each of its turns|its turn|each turn)'
const UNHARMED =
  "(?:it )?(?:hasn'?t|has not) taken <damageTypes> damage since (?:the (?:start|end) of )?its (?:last|previous) turn"

export const REGENERATION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `${REGAINS} ${EACH_TURN},? if (?:<phrase> and )?${UNHARMED}`,
    (builder, dice, phrase, types) =>
      regenerate(builder, dice, phrase) && stopOnDamage(builder, types),
  ],
  [`${REGAINS} ${EACH_TURN}(?:,? (?:if|while|as long as|provided) <phrase>)?`, regenerate],
  [`${EACH_TURN}, (?:§|it) ${REGAINS}(?: if <phrase>)?`, regenerate],
  [
    paraphrase(
      "if (?:§|it|the creature) takes <damageTypes>(?: damage)?(?: or damage from holy water)?~ (?:doesn't|won'?t) (?:function|work|regenerate)~ next turn",
      'trait regeneration ability start during',
    ),
    stopOnDamage,
  ],
  [
    paraphrase(
      "(?:this trait|regeneration) doesn't (?:function|work) if~ (?:took|has taken) <damageTypes> damage since~ (?:last|previous) turn",
      'start end',
    ),
    stopOnDamage,
  ],
  [
    "(?:(?:dies|is destroyed)(?: only)?|only dies) if it starts its turn with 0 hit points and (?:it )?(?:doesn't|can't) regenerate",
    (builder) =>
      builder.grant({
        benefits: ['clingsToLife'],
        triggers: [
          { on: 'turnStart', when: [{ is: 'hp', atMost: 0, self: true }], steps: [{ do: 'kill' }] },
        ],
      }),
  ],
]
