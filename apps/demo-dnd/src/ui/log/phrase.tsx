import type { Phrase } from '@encounter-lab/lab/text/log-line.ts'
import { createElement, Fragment, type ReactElement } from 'react'

export function PhraseText({ phrase }: { phrase: Phrase }): ReactElement {
  const parts = phrase.map((part) =>
    typeof part === 'string' ? part : createElement('b', null, part.stress),
  )
  return createElement(Fragment, null, ...parts)
}
