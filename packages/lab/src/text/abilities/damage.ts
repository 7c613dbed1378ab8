import type { DamagePart, DamageStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { diceText, listText, plural } from '../words.ts'
import type { Context } from './context.ts'
import { isSame, phrase, withoutBlanks } from './sentences.ts'
import { ifClause, opposite } from './tests.ts'

function partText({ dice, type, or = [], least, explodes, rerolls }: DamagePart): string {
  const rules = withoutBlanks([
    least && `no die counts as less than ${least}`,
    explodes && `each ${dice.sides} rolled adds a die, up to ${explodes} more`,
    rerolls && `up to ${plural(rerolls, 'low roll')} can be rerolled`,
  ])
  return phrase(
    `${diceText(dice)} ${listText([type, ...or], 'or')} damage`,
    rules.length > 0 && `(${rules.join('; ')})`,
  )
}

/** Whether exactly one of the two applies. */
function areAlternatives(one: DamagePart, other: DamagePart | undefined): other is DamagePart {
  if (!one.when || !other?.when) return false
  const keyOf = (tests: readonly object[]): unknown =>
    tests.map((test) =>
      Object.entries(test)
        .filter(([, value]) => value !== undefined)
        .sort(),
    )
  return isSame(keyOf(opposite(one.when)), keyOf(other.when))
}

/** "2d6 piercing damage plus 1d4 fire damage". */
export function damageText({ parts }: DamageStep, context: Context): string {
  let text = ''
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as DamagePart
    const next = parts[at + 1]
    if (at > 0) text += part.when || parts[at - 1]?.when ? ', plus ' : ' plus '
    if (areAlternatives(part, next)) {
      text += `${partText(part)}, or ${partText(next)} ${ifClause(next.when, context)}`
      at++
    } else {
      text += phrase(partText(part), ifClause(part.when, context))
    }
  }
  return text
}
