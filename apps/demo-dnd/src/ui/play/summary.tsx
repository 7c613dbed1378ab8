import './summary.css'
import type { CombatTotals } from '@encounter-lab/lab/text/combat-totals.ts'
import { listText, plural } from '@encounter-lab/lab/text/words.ts'
import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import Laurels from '~icons/game-icons/laurels'
import Skull from '~icons/game-icons/skull-crossed-bones'
import type { TokenData } from '../game/view.ts'

const HEADLINES = { victory: 'The party prevails', defeat: 'The party has fallen', draw: 'A draw' }

interface Props {
  status: Exclude<FightStatus, 'ongoing'>
  round: number
  tokens: readonly TokenData[]
  totalsOf: (id: number) => CombatTotals
  /** Buttons for what to do next. */
  children: ReactNode
}

function finalStateOf({ state, hp, max, lostAs }: TokenData): string {
  if (lostAs) return `Lost: ${lostAs}`
  if (state === 'dead') return 'Fallen'
  return state === 'down' ? 'Down' : `${hp}/${max} HP`
}

const isOfParty = ({ side, lostAs }: TokenData): boolean => side === 'party' || !!lostAs

export function Summary({ status, round, tokens, totalsOf, children }: Props): ReactElement | null {
  const [isShown, setShown] = useState(true)
  if (!isShown) return null
  const won = status === 'victory'
  const lost = tokens.filter(({ lostAs }) => lostAs).map(({ name }) => name)
  const rows = tokens.map((token) => ({ token, ...totalsOf(token.id) }))
  rows.sort(
    (one, other) =>
      Number(isOfParty(other.token)) - Number(isOfParty(one.token)) || other.dealt - one.dealt,
  )
  return (
    <section className="summary" aria-label="Summary" data-won={won}>
      <header>
        {won ? <Laurels aria-hidden="true" /> : <Skull aria-hidden="true" />}
        <strong>{HEADLINES[status]}</strong>
        <span>
          after {plural(round, 'round')}
          {won &&
            lost.length > 0 &&
            `, with ${lost.length > 2 ? lost.length : listText(lost)} lost`}
        </span>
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
            {rows.map(({ token, hits, attacks, dealt, taken }) => (
              <tr key={token.id} data-side={token.side}>
                <th scope="row">{token.name}</th>
                <td>{attacks > 0 ? `${hits} of ${attacks}` : '–'}</td>
                <td>{dealt}</td>
                <td>{taken}</td>
                <td>{finalStateOf(token)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  )
}
