import '../form/form.css'
import './import.css'
import { type ReactElement, useEffect, useState } from 'react'
import { countsText, editionsText } from '../../formats/import/summary.ts'
import { problemText } from '../../formats/refusal.ts'
import { grouped } from '../../formats/words.ts'
import { MOST_COMBATANTS } from '../../rules/fifth/setup.ts'
import { library } from '../library/use-library.ts'
import { useStore } from '../store.ts'
import { ImportBox } from './import-box.tsx'
import { inbox } from './inbox.ts'
import { addToEncounter, keep, openInBuild } from './keep.ts'
import { CreatureReview, HeroReview, MapCard } from './reviews.tsx'

const PAGE = 50

export function ImportScreen(): ReactElement {
  useStore(inbox)
  const [most, setMost] = useState(PAGE)
  const [news, setNews] = useState<string>()
  const { imported, pending } = inbox
  const { creatures, heroes, maps, encounters, errors, notes } = imported
  const counts = countsText(imported)
  const reviewed = creatures.length + heroes.length + maps.length
  const [only, other] = encounters

  // An encounter of ours has nothing to review.
  useEffect(() => {
    if (!only || other || reviewed + pending + errors.length > 0) return
    inbox.clear()
    openInBuild(imported, only.file)
  })

  const finish = async (isForBench: boolean): Promise<void> => {
    const isKept = await keep(imported)
    setNews(isKept ? `Your library now has ${counts} from this import.` : library.trouble)
    if (isKept || isForBench) inbox.clear()
    if (isForBench) await addToEncounter(imported)
  }
  const rows = [
    ...maps.map((item, at) => (
      <MapCard key={inbox.keyOf(item)} {...{ item, at }} startsOpen={at === 0} />
    )),
    ...heroes.map((item, at) => (
      <HeroReview key={inbox.keyOf(item)} {...{ item, at }} startsOpen={heroes.length === 1} />
    )),
    ...creatures.map((item, at) => (
      <CreatureReview
        key={inbox.keyOf(item)}
        {...{ item, at }}
        startsOpen={creatures.length === 1}
      />
    )),
  ]
  const remarks = [editionsText(creatures.map(({ sheet }) => sheet)), ...notes].filter(Boolean)
  return (
    <main className="page import">
      <ImportBox />
      <div role="alert">
        {errors.length > 0 && (
          <p className="problem">
            {errors.slice(0, most).map(problemText).join('\n')}
            {errors.length > most && `\nAnd ${grouped(errors.length - most)} more.`}
          </p>
        )}
      </div>
      <div className="import-bar buttons">
        <p role="status">{pending > 0 ? 'Reading…' : counts ? `Read ${counts}.` : news}</p>
        {(counts || errors.length > 0) && (
          <button type="button" onClick={() => inbox.clear()}>
            Clear
          </button>
        )}
        {counts && (
          <button type="button" onClick={() => finish(false)}>
            Keep
          </button>
        )}
        {reviewed > 0 && creatures.length + heroes.length <= MOST_COMBATANTS && maps.length < 2 && (
          <button type="button" className="primary" onClick={() => finish(true)}>
            Keep and add to encounter
          </button>
        )}
      </div>
      {counts && library.trouble && <p className="problem">{library.trouble}</p>}
      {remarks.length > 0 && (
        <ul className="notes">
          {[...new Set(remarks)].map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
      <ul className="reviews" aria-label="To review">
        {rows.slice(0, most)}
      </ul>
      {Math.max(rows.length, errors.length) > most && (
        <button type="button" onClick={() => setMost(most + 4 * PAGE)}>
          Show more
        </button>
      )}
    </main>
  )
}
