import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { type Rule, wordsIn } from '../grammar/grammar.ts'
import { speedsOf } from '../header/speeds.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'

export function formName(word: string): string {
  return `${capitalized(word.toLowerCase())} form`
}

function addFormVariant(
  builder: AbilityBuilder,
  name: string,
  form: Mutable<EffectSpec>['form'],
): void {
  builder.ability.variants ??= []
  builder.ability.variants.push({ name, steps: [{ do: 'effect', effect: { name, form } }] })
}

const SPEEDS = '(?:(?:speed |fly |swim |climb |burrow )(?:speed )?)?\\d{1,4} feet'

const SIZE = `(?:${SIZES.join('|')}|med)(?:-sized)?`

const FORM = new RegExp(
  `^(?:an? )?((?:${SIZE} or )?${SIZE}(?: or smaller)? |giant )?(?:(?!\\w+ form)[\\w-]+ )?(\\w+)(?: form)?(?: it has seen| that has a (?:CR|challenge rating) no higher than its own)?(?: \\((${SPEEDS}(?:[,.]? ${SPEEDS}){0,4})\\))?$`,
  'i',
)

const BETWEEN_FORMS = new RegExp(
  `(?:,? or |, )(?:into )?(?=an? )|(?<!${SIZE})(?:,? or |, )(?=${SIZE} )`,
  'i',
)

/** Its titles may have any name for its true form: that is the one which is not among the others. */
function trueFormOf(
  { context }: AbilityBuilder,
  others: string[],
  given: string,
): string | undefined {
  const [name = formName(given || 'true'), second] = new Set(
    context.formNames?.filter((one) => !others.includes(one)),
  )
  return second || others.includes(name) ? undefined : name
}

/** Each form is a word, with a size before it or its speeds after it. */
function readForms(
  builder: AbilityBuilder,
  ...[action, list = '', before, after, rest = '']: string[]
): boolean {
  const forms = list.split(BETWEEN_FORMS).map((form) => FORM.exec(form) ?? [])
  const names = forms.map(([, , word = '']) => formName(word))
  const trueForm = trueFormOf(builder, names, before || after || '')
  // A form with a stat block of its own is more than these few numbers.
  if (!trueForm || forms.some((form) => form.length === 0) || !/\b(?:same|unchanged)\b/i.test(rest))
    return false
  const cost = /bonus/i.test(action ?? '') ? 'bonus' : 'action'
  if (action ? !builder.setCost(cost) : builder.isPassiveTrait) return false
  for (const [, size = '', word = '', speeds] of forms) {
    addFormVariant(builder, formName(word), {
      size: wordsIn(size.replace(/\bmed\b/i, 'medium'), SIZES).at(-1),
      speeds: speeds ? speedsOf(speeds) : builder.context.formSpeeds[word.toLowerCase()],
    })
  }
  addFormVariant(builder, trueForm, {})
  return true
}

const hasForms = ({ ability }: AbilityBuilder): boolean =>
  !!ability.variants?.at(-1)?.name.endsWith(' form')

/** What the text says differs between the forms has to be among the numbers that were found. */
function readExceptions(builder: AbilityBuilder, ...lists: string[]): boolean {
  if (!hasForms(builder)) return false
  const forms = allSteps(builder.ability).map((step) =>
    step.do === 'effect' ? step.effect.form : {},
  )
  const isKnown = {
    size: forms.some((form) => form?.size),
    speed: forms.some((form) => form?.speeds),
    ac: false,
  }
  for (const word of wordsIn(lists.join(' '), ['size', 'speed', 'ac'] as const))
    if (!isKnown[word])
      builder.noteMissing(`Its ${word === 'ac' ? 'AC' : word} is the same in each form.`)
  return true
}

const NUMBER = '(?:its |the )?(?:size|speed(?: changes noted)?|AC)'
const EXCEPT = `(?:,? ?(?:other than|except(?: for)?|aside from) (${NUMBER}(?:(?:,? and |, )${NUMBER}){0,2}),?)?`
const GEAR =
  '(?:any |all )?(?:equipment|items|gear|clothing)(?: (?:that )?(?:it|§) (?:is )?(?:wear|carr)\\w+(?: (?:or|and) (?:wear|carr)\\w+)?| worn/ ?carried)?'

export const SHAPE_SHIFT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    '(?:can (?:use (its action|an action|a bonus action) to )?)?(?:magically )?(?:shape-?shifts?|polymorphs?|transforms?|changes?(?: its (?:form|shape))?) (?:into(?: a beast form that resembles)?|to resemble|to) ([^;]{1,300}?),? or (?:it returns to|(?:back )?(?:in)?to|back) its (?:true|natural|original),? (?:([\\w-]+) )?form(?:(?:, which is|:) (?:an? )?(\\w+))?(?=(.*))',
    readForms,
  ],
  [
    `${EXCEPT} ?(?:its )?(?:game )?stat(?:istic)?s${EXCEPT} (?:are|remain) (?:the )?(?:same|unchanged)(?: in (?:each|every|all|both|either) forms?)?${EXCEPT}`,
    readExceptions,
  ],
  [
    `${GEAR} (?:(?:isn't|aren't|(?:is |are )?not) transformed|(?:doesn't )?transforms?(?: with it)?)`,
    hasForms,
  ],
  [
    '(?:if|when) (?:it|§) dies,? (?:it|§) reverts to its true form|reverts (?:to its true form (?:if|when) (?:it|§) dies|on death)',
    hasForms,
  ],
]
