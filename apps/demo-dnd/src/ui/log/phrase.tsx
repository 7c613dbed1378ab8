import { createElement, Fragment, type ReactElement } from 'react'
import type { Phrase } from '../../formats/log-line.ts'

export function PhraseText({ phrase }: { phrase: Phrase }): ReactElement {
  const parts = phrase.map((part) =>
    typeof part === 'string' ? part : createElement('b', null, part.stress),
  )
  return createElement(Fragment, null, ...parts)
}
