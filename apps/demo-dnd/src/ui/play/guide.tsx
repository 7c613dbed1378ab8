import type { ReactElement, ReactNode } from 'react'

export function Guide({
  keys,
  isOpen,
  children,
}: {
  keys: ReactNode
  isOpen?: boolean
  children: ReactNode
}): ReactElement {
  return (
    <details className="guide panel" open={isOpen}>
      <summary>How to play</summary>
      <p>{children}</p>
      <p className="guide-keys" id="game-keys">
        Keys work while the board has the focus. {keys}
      </p>
      <p>
        Icons by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>,{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </details>
  )
}
