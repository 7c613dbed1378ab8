import type { ReactElement } from 'react'
import Laurels from '~icons/game-icons/laurels'
import Skull from '~icons/game-icons/skull-crossed-bones'
import { plural } from '../../formats/words.ts'
import type { Status } from '../../rules/turn-order.ts'

const HEADLINES = { victory: 'The road is clear', defeat: 'The party has fallen', draw: 'A draw' }

interface Props {
  status: Exclude<Status, 'ongoing'>
  round: number
  onFightAgain: () => void
}

export function ResultBanner({ status, round, onFightAgain }: Props): ReactElement {
  const won = status === 'victory'
  return (
    <div className="result" data-won={won}>
      {won ? <Laurels aria-hidden="true" /> : <Skull aria-hidden="true" />}
      <strong>{HEADLINES[status]}</strong>
      <span>after {plural(round, 'round')}</span>
      <button type="button" className="primary" onClick={onFightAgain}>
        Fight again
      </button>
    </div>
  )
}
