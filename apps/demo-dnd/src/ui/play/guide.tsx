import type { ReactElement } from 'react'

export function Guide(): ReactElement {
  return (
    <section className="guide" aria-labelledby="guide-title">
      <h2 id="guide-title">How to play</h2>
      <p>
        Choose a lit cell to move, then a foe in reach to attack. Acting ends the turn. Goblins hunt
        the hero with the fewest hit points.
      </p>
      <p className="guide-keys" id="game-keys">
        Arrows step, <kbd>A</kbd> attacks, <kbd>P</kbd> poisons, <kbd>E</kbd> ends the turn. While
        aiming, <kbd>Tab</kbd> picks, <kbd>Enter</kbd> confirms and <kbd>Esc</kbd> cancels.
      </p>
      <p>
        Icons by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>,{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </section>
  )
}
