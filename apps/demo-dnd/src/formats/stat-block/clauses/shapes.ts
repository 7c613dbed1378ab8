import type { EffectSpec } from '../../../rules/fifth/vocabulary/effect.ts'
import { SIZES } from '../../../rules/fifth/vocabulary/terms.ts'
import { capitalized } from '../../words.ts'
import { type Rule, wordsIn } from '../grammar.ts'
import type { Draft, Reading } from '../reading.ts'
import { speedsOf } from '../speeds.ts'

export function formName(word: string): string {
  return `${capitalized(word.toLowerCase())} form`
}

function offer(reading: Reading, word: string, form: Draft<EffectSpec>['form']): void {
  const name = formName(word)
  reading.ability.variants ??= []
  reading.ability.variants.push({ name, steps: [{ do: 'effect', effect: { name, form } }] })
}

/** Each shape is a word, with a size before it or its speeds after it. */
function readShapes(reading: Reading, list = '', own = ''): boolean {
  const shapes = list
    .split(/(?:,? or |, )(?=an? )/i)
    .map((shape) => /^an? (\w+ )?(?:\w+-humanoid )?(\w+)(?: form)?(?: \((.*)\))?$/i.exec(shape))
  // A shape with neither speeds nor abilities of its own is only a disguise.
  if (shapes.some((shape) => !shape) || (!own && !list.includes('('))) return false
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
    readShapes,
  ],
  [
    'game statistics(?:, other than its size,)? are the same in each form(?:, except for its speed)?',
    ({ ability }) => !!ability.variants,
  ],
]
