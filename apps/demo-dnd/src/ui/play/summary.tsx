import './summary.css'
import type { CombatTotals } from '@encounter-lab/lab/text/combat-totals.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import Laurels from '~icons/game-icons/laurels'
import Skull from '~icons/game-icons/skull-crossed-bones'
import type { Piece } from '../game/view.ts'

const HEADLINES = { victory: 'The party prevails', defeat: 'The party has fallen', draw: 'A draw' }

interface Props {
  status: Exclude<FightStatus, 'ongoing'>
  round: number
  pieces: readonly Piece[]
  totalsOf: (id: number) => CombatTotals
  /** The ways on from here. */
  children: ReactNode
}

function fateOf({ state, hp, max }: Piece): string {
  if (state === 'dead') return 'Fallen'
  return state === 'down' ? 'Down' : `${hp}/${max} HP`
}

export function Summary({ status, round, pieces, totalsOf, children }: Props): ReactElement | null {
  const [isShown, setShown] = useState(true)
  if (!isShown) return null
  const won = status === 'victory'
  const rows = pieces.map((piece) => ({ piece, ...totalsOf(piece.id) }))
  rows.sort(
    (one, other) =>
      Number(other.piece.side === 'party') - Number(one.piece.side === 'party') ||
      other.dealt - one.dealt,
  )
  return (
    <section className="summary" aria-label="Summary" data-won={won}>
      <header>
        {won ? <Laurels aria-hidden="true" /> : <Skull aria-hidden="true" />}
        <strong>{HEADLINES[status]}</strong>
        <span>after {plural(round, 'round')}</span>
      </header>
      <footer>
        {children}
        <button type="button" onClick={() => setShown(false)}>
          See the board
        </button>
      </footer>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div tabIndex={0}>
        <table>
          <thead>
            <tr>
              {['Creature', 'Hits', 'Dealt', 'Took', 'Ended'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ piece, hits, attacks, dealt, taken }) => (
              <tr key={piece.id} data-side={piece.side}>
                <th scope="row">{piece.name}</th>
                <td>{attacks > 0 ? `${hits} of ${attacks}` : '–'}</td>
                <td>{dealt}</td>
                <td>{taken}</td>
                <td>{fateOf(piece)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  )
}
