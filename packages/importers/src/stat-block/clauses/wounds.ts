import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { type Rule, wordsIn } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { BE } from '../grammar/wording.ts'
import { type AbilityBuilder, merge, type Steps } from '../prose/ability-builder.ts'

/** A later hit adds to the loss with no save, and closing the wound ends all of it. */
function deepenWound({ effect, attack, ability }: AbilityBuilder, dice = ''): boolean {
  const on = effect?.triggers?.find(({ steps }) => steps[0]?.do === 'bleed')?.on
  if (!effect || !on || !attack || attack.hit.length < 2) return false
  const name = `${ability.name} (deeper wound)`
  const triggers = [{ on, steps: [{ do: 'bleed', dice: diceOf(dice) }] as Steps }]
  merge(effect, { name: `${ability.name} (wound)`, after: [{ do: 'lift', name }] })
  attack.hit.push({
    do: 'if',
    when: [{ is: 'under', names: [effect.name] }],
    steps: [{ do: 'effect', effect: { name, stacks: true, triggers } }],
    otherwise: attack.hit.splice(-1),
  })
  return true
}

const AILMENT = '(?:curse|disease|poison|blindness|deafness|paralysis)s?'
const AILMENTS = `(?:(?:any|all) )?${AILMENT}(?:(?:,? (?:and|or) |, )(?:neutralizes )?(?:(?:any|all) )?${AILMENT}){0,5}`
const CONDITION_OF = {
  poison: 'poisoned',
  blindness: 'blinded',
  deafness: 'deafened',
  paralysis: 'paralyzed',
} as const

/** A disease is in a fight only as the condition that it causes. */
function cure(builder: AbilityBuilder, list = ''): boolean {
  const named = wordsIn(
    list.replace(/poisons/i, 'poison'),
    Object.keys(CONDITION_OF) as (keyof typeof CONDITION_OF)[],
  )
  const steps: Steps = named.map((word) => ({ do: 'cure', conditions: [CONDITION_OF[word]] }))
  if (/curse/i.test(list)) steps.push({ do: 'cure', conditions: [], curses: true })
  return builder.container.target?.side === 'allies' && builder.addSteps(...steps)
}

/** Bleeding wounds, and the touch that cures. */
export const WOUND_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    paraphrase(
      'each time § hits~ wounded (?:target|creature) with this attack~ (?:damage|loss)~ increases by <dice>',
      'dealt by from wound',
    ),
    deepenWound,
  ],
  [
    `(?:${BE} (?:freed|cured) (?:from|of)|(?:the|this) touch (?:also )?(?:removes|cures)) (${AILMENTS})(?: afflicting (?:it|the target))?`,
    cure,
  ],
]
