import { percent } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'

/** A bar for a fraction, with its percentage beside it. */
export function Bar({
  share,
  tone,
}: {
  share: number | undefined
  tone: 'risk' | 'death'
}): ReactElement {
  return (
    <span className="bar" data-tone={tone}>
      <span aria-hidden="true">
        <span style={{ width: `${100 * (share ?? 0)}%` }} />
      </span>
      {share === undefined ? '…' : percent(share)}
    </span>
  )
}
