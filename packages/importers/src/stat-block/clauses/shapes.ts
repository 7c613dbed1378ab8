import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SIZES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { type Rule, wordsIn } from '../grammar.ts'
import type { Mutable, Reading } from '../reading.ts'
import { speedsOf } from '../speeds.ts'

export function formName(word: string): string {
  return `${capitalized(word.toLowerCase())} form`
}

function offer(reading: Reading, word: string, form: Mutable<EffectSpec>['form']): void {
  const name = formName(word)
  reading.ability.variants ??= []
  reading.ability.variants.push({ name, steps: [{ do: 'effect', effect: { name, form } }] })
}

const SPEEDS = '(?:(?:speed |fly |swim |climb |burrow )(?:speed )?)?\\d{1,4} feet'

const SHAPE = new RegExp(
  `^an? (${SIZES.join(' |')} |giant )?(?:\\w+-humanoid )?(\\w+)(?: form)?(?: \\((${SPEEDS}(?:[,.]? ${SPEEDS}){0,4})\\))?$`,
  'i',
)

/** Each shape is a word, with a size before it or its speeds after it. */
function readShapes(reading: Reading, list = '', own = '', cost = reading.ability.cost): boolean {
  const shapes = list.split(/(?:,? or |, )(?:into )?(?=an? )/i).map((shape) => SHAPE.exec(shape))
  // A shape with neither speeds nor abilities of its own is only a disguise.
  if (shapes.some((shape) => !shape) || (!own && !list.includes('('))) return false
  if (!reading.costs(cost)) return false
  for (const shape of shapes) {
    const [, size = '', word = '', speeds] = shape ?? []
    offer(reading, word, {
      size: wordsIn(size, SIZES)[0],
      speeds: speeds ? speedsOf(speeds) : reading.surroundings.formSpeeds[word.toLowerCase()],
    })
  }
  offer(reading, own || 'true', {})
  return true
}

export const SHAPE_CLAUSES: readonly Rule<Reading>[] = [
  [
    'shape-shifts (?:into|to resemble) ([^.]{1,300}?), or it returns to its true (?:(\\w+) )?form',
    (reading, list, own) => readShapes(reading, list, own),
  ],
  [
    `can use its action to polymorph into (?:a beast form that resembles )?([^;]{1,300}?), or back into its true form(?:, which is (humanoid))?`,
    (reading, list, own) => readShapes(reading, list, own, 'action'),
  ],
  [
    'statistics, other than its (size and AC|AC|size), are the same in each form(?<!game .{1,80})',
    (reading, what) => {
      const { variants } = reading.ability
      if (!variants) return false
      const isSized = allSteps(reading.ability).some(
        (step) => step.do === 'effect' && step.effect.form?.size,
      )
      if (/AC/i.test(what)) reading.lacks('Its AC is the same in each form.')
      else if (!isSized) reading.lacks('Its size is the same in each form.')
      return true
    },
  ],
  ['reverts to its true form if it dies', ({ ability }) => !!ability.variants],
  [
    '(?:game )?statistics(?:, other than its size,)? are the same in each form(?:, except for (?:its speed|the speed changes noted))?',
    ({ ability }) => !!ability.variants,
  ],
]
