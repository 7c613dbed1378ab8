import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import pluralize from 'pluralize'

/** A text matches if it holds each word of the search, as typed or in the singular. */
export function matcherFor(search: string): (text: string) => boolean {
  const words = keyOf(search)
    .split(' ')
    .map((word) => [word, pluralize.singular(word) || word])
  return (text) => {
    const key = keyOf(text)
    return words.every((forms) => forms.some((form) => key.includes(form)))
  }
}
