import type { Power } from '../../rules/fifth/state/power.ts'
import type {
  Ability,
  Casting,
  Routine,
  Usage,
  Uses,
  Variant,
} from '../../rules/fifth/vocabulary/ability.ts'
import { capitalized, listText } from '../words.ts'
import { modifiersText, stepsText } from './steps.ts'
import { MOMENT_TEXT } from './terms.ts'
import { proviso, targetingText } from './tests.ts'

function limitText({ count, inLair, recharge, perTurn }: Uses): string {
  if (perTurn) return 'once a turn'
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

function castingText({ spells, dc, borrows }: Casting): string {
  if (borrows) return `casts one of its ${borrows}`
  const names = spells.map(
    ({ name, level, perDay }) =>
      `${name}${level ? ` at level ${level}` : ''}${perDay ? ` (${perDay} a day)` : ''}`,
  )
  return `casts ${listText(names, 'or')}${dc ? `, DC ${dc}` : ''}`
}

type Sentence = string | 0 | undefined

function usageSentences(usage: Partial<Usage>): Sentence[] {
  const {
    uses,
    spends = [],
    points,
    movement,
    on,
    when,
    target,
    opening = [],
    steps = [],
    closing = [],
  } = usage
  return [
    uses && limitText(uses),
    ...spends.map(({ pool, amount }) => `spends ${amount} of its ${pool}`),
    points && `costs ${points} legendary actions`,
    movement && `costs ${movement} ft of movement`,
    (on || when) && `${on ? MOMENT_TEXT[on] : 'only'}${proviso(when)}`,
    stepsText(opening),
    target && targetingText(target),
    stepsText(steps),
    stepsText(closing),
  ]
}

function paragraph(sentences: readonly Sentence[]): string {
  return sentences
    .flatMap((sentence) => (sentence ? `${capitalized(sentence).replace(/\.$/, '')}.` : []))
    .join(' ')
}

/** A monster's spell is told once: not for each slot, nor for each ability that casts it. */
function isWorthALine({ name }: Variant, casting: Casting | undefined): boolean {
  return !casting?.borrows && !(casting?.slots && /level \d\)$/.test(name))
}

/** What an ability does, in words made from its data alone: a line for itself and one for each variant. */
export function describeAbility(ability: Ability): string[] {
  const { variants = [], resources = [], routines, grants, casting, builtIn } = ability
  const own = paragraph([
    ...usageSentences(ability),
    ...resources.map((resource) => `${resource.name}: ${limitText(resource)}`),
    routines?.map(routineText).join(', or '),
    ...modifiersText(grants ?? {}),
    casting && castingText(casting),
    builtIn,
  ])
  return [
    own,
    ...variants
      .filter((variant) => isWorthALine(variant, casting))
      .map((variant) => {
        const isAside = variant.cost === 'bonus' && ability.cost !== 'bonus' && !variant.spell
        return `${variant.name}: ${paragraph([isAside ? 'a bonus action' : 0, ...usageSentences(variant)])}`
      }),
  ].filter(Boolean)
}

/** What one way to use an ability does, whatever it costs. */
export function describePower({
  on,
  when,
  target,
  opening,
  steps,
  closing,
  movement,
  points,
}: Power): string {
  // Its parts list even the fields that they leave out.
  return paragraph(
    usageSentences(
      JSON.parse(
        JSON.stringify({
          on,
          when,
          target,
          opening,
          steps,
          closing,
          movement,
          points: points > 1 ? points : undefined,
        }),
      ),
    ),
  )
}
