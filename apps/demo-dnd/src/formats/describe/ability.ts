import type { Ability, Casting, Routine, Uses } from '../../rules/fifth/vocabulary/ability.ts'
import { capitalized, listText } from '../words.ts'
import { modifiersText, stepsText } from './steps.ts'
import { MOMENT_TEXT } from './terms.ts'
import { proviso, targetingText } from './tests.ts'

function limitText({ count, inLair, recharge }: Uses): string {
  if (recharge === 1) return 'once a round'
  if (recharge) return `recharges on ${recharge === 6 ? 6 : `${recharge}–6`}`
  return `${count} a day${inLair ? `, or ${inLair} in its lair` : ''}`
}

function routineText({ parts, when }: Routine): string {
  return (
    parts.map(({ count, options }) => `${count} × ${options.join(' or ')}`).join(' + ') +
    proviso(when)
  )
}

function castingText({ spells, dc }: Casting): string {
  const names = spells.map(
    ({ name, level, perDay }) =>
      `${name}${level ? ` at level ${level}` : ''}${perDay ? ` (${perDay} a day)` : ''}`,
  )
  return `casts ${listText(names, 'or')}${dc ? `, DC ${dc}` : ''}`
}

/** What an ability does, in words made from its data alone. Empty if it does nothing. */
export function describeAbility(ability: Ability): string {
  const {
    uses,
    movement,
    on,
    when,
    target,
    steps,
    variants = [],
    routines,
    grants,
    casting,
  } = ability
  const sentences = [
    uses && limitText(uses),
    movement && `costs ${movement} ft of movement`,
    (on || when) && `${on ? MOMENT_TEXT[on] : 'only'}${proviso(when)}`,
    target && targetingText(target),
    steps && stepsText(steps),
    ...variants.map((variant) => `option: ${stepsText(variant.steps)}`),
    routines?.map(routineText).join(', or '),
    ...modifiersText(grants ?? {}),
    casting && castingText(casting),
  ]
  return sentences.flatMap((sentence) => (sentence ? `${capitalized(sentence)}.` : [])).join(' ')
}
