import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { AbilityBuilder, Mutable } from '../ability-builder.ts'
import { type Rule, wordsIn } from '../grammar.ts'
import { speedsOf } from '../speeds.ts'

export function formName(word: string): string {
  return `${capitalized(word.toLowerCase())} form`
}

function addFormVariant(
  builder: AbilityBuilder,
  word: string,
  form: Mutable<EffectSpec>['form'],
): void {
  const name = formName(word)
  builder.ability.variants ??= []
  builder.ability.variants.push({ name, steps: [{ do: 'effect', effect: { name, form } }] })
}

const SPEEDS = '(?:(?:speed |fly |swim |climb |burrow )(?:speed )?)?\\d{1,4} feet'

const FORM = new RegExp(
  `^an? (${SIZES.join(' |')} |giant )?(?:\\w+-humanoid )?(\\w+)(?: form)?(?: \\((${SPEEDS}(?:[,.]? ${SPEEDS}){0,4})\\))?$`,
  'i',
)

/** Each form is a word, with a size before it or its speeds after it. */
function readForms(
  builder: AbilityBuilder,
  list = '',
  trueForm = '',
  cost = builder.ability.cost,
): boolean {
  const forms = list.split(/(?:,? or |, )(?:into )?(?=an? )/i).map((form) => FORM.exec(form))
  // A form with neither speeds nor abilities of its own is only a disguise.
  if (forms.some((form) => !form) || (!trueForm && !list.includes('('))) return false
  if (!builder.setCost(cost)) return false
  for (const form of forms) {
    const [, size = '', word = '', speeds] = form ?? []
    addFormVariant(builder, word, {
      size: wordsIn(size, SIZES)[0],
      speeds: speeds ? speedsOf(speeds) : builder.context.formSpeeds[word.toLowerCase()],
    })
  }
  addFormVariant(builder, trueForm || 'true', {})
  return true
}

export const SHAPE_SHIFT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'shape-shifts (?:into|to resemble) ([^.]{1,300}?), or it returns to its true (?:(\\w+) )?form',
    (builder, list, trueForm) => readForms(builder, list, trueForm),
  ],
  [
    `can use its action to polymorph into (?:a beast form that resembles )?([^;]{1,300}?), or back into its true form(?:, which is (humanoid))?`,
    (builder, list, trueForm) => readForms(builder, list, trueForm, 'action'),
  ],
  [
    'statistics, other than its (size and AC|AC|size), are the same in each form(?<!game .{1,80})',
    (builder, what) => {
      const { variants } = builder.ability
      if (!variants) return false
      const isSized = allSteps(builder.ability).some(
        (step) => step.do === 'effect' && step.effect.form?.size,
      )
      if (/AC/i.test(what)) builder.noteMissing('Its AC is the same in each form.')
      else if (!isSized) builder.noteMissing('Its size is the same in each form.')
      return true
    },
  ],
  ['reverts to its true form if it dies', ({ ability }) => !!ability.variants],
  [
    '(?:game )?statistics(?:, other than its size,)? are the same in each form(?:, except for (?:its speed|the speed changes noted))?',
    ({ ability }) => !!ability.variants,
  ],
]
