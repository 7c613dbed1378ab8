import { listText } from '@encounter-lab/lab/text/words.ts'
import { isDying } from '@encounter-lab/rules-5e/queries/health.ts'
import type { ReactElement } from 'react'
import type { FifthGame } from './fifth-game.ts'

/** Says why turns go on after the last foe has fallen. */
export function Aftermath({ game }: { game: FifthGame }): ReactElement | null {
  if (!game.isInAftermath) return null
  const dying = game.fight.creatures.filter((one) => one.team === 0 && isDying(one))
  const cause =
    dying.length > 0
      ? `${listText(dying.map(({ name }) => name))} ${dying.length > 1 ? 'are' : 'is'} dying`
      : 'a hero’s fate is open'
  return (
    <section className="aftermath" aria-label="Aftermath">
      <p role="alert">
        <b>The last foe has fallen.</b> Turns go on while {cause}.
      </p>
      <button type="button" aria-keyshortcuts="F" onClick={() => game.finishAftermath()}>
        Let the tactics finish
      </button>
    </section>
  )
}
