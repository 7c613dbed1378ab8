import '../form/form.css'
import './import.css'
import { countsText, editionsText, needALookText } from '@encounter-lab/importers/summary.ts'
import { problemText } from '@encounter-lab/lab/files/input-error.ts'
import { grouped, listText } from '@encounter-lab/lab/text/words.ts'
import { MOST_COMBATANTS } from '@encounter-lab/rules-5e/schema/setup.ts'
import { type ReactElement, useState } from 'react'
import { records } from '../../storage/records.ts'
import { useTargetEncounter } from '../editor/target-encounter.tsx'
import { matcherFor } from '../search.ts'
import { useCollection } from '../use-store.ts'
import { ImportBox } from './import-box.tsx'
import { type InboxEntry, inbox, nameOf } from './inbox.ts'
import { itemsOf, keepReviewed } from './keep.ts'
import { CreatureReview, EncounterReview, HeroReview, MapCard, PackReview } from './reviews.tsx'

const PAGE_SIZE = 50

/** From this many on, there is a box to search them. */
const MANY = 10

function reviewsOf(search: string): ReactElement[] {
  const matches = matcherFor(search)
  const isFound = (entry: InboxEntry): boolean => matches(`${nameOf(entry)} ${entry.source}`)
  const heroes = inbox.entries('heroes')
  const creatures = inbox
    .entries('creatures')
    .sort(({ value: one }, { value: other }) => (other.concern ?? 0) - (one.concern ?? 0))
  return [
    ...inbox
      .entries('encounters')
      .filter(isFound)
      .map((one) => <EncounterReview key={one.id} entry={one} />),
    ...inbox
      .entries('packs')
      .filter(isFound)
      .map((one) => <PackReview key={one.id} entry={one} />),
    ...inbox
      .entries('maps')
      .filter(isFound)
      .map((one, index) => <MapCard key={one.id} entry={one} startsOpen={index === 0} />),
    ...heroes
      .filter(isFound)
      .map((one) => <HeroReview key={one.id} entry={one} startsOpen={heroes.length === 1} />),
    ...creatures
      .filter(isFound)
      .map((one) => (
        <CreatureReview key={one.id} entry={one} startsOpen={creatures.length === 1} />
      )),
  ]
}

export function ImportScreen(): ReactElement {
  const isLoaded = [useCollection(inbox), useCollection(records)].every(Boolean)
  const [limit, setLimit] = useState(PAGE_SIZE)
  const [kept, setKept] = useState<string>()
  const [search, setSearch] = useState('')
  const target = useTargetEncounter('Add to')
  const { imported, pending } = inbox
  const { creatures, heroes, maps, packs, errors, notes } = imported
  const counts = isLoaded && countsText(imported)
  const combatants = creatures.length + heroes.length
  const canAdd =
    combatants + maps.length + packs.length > 0 && combatants <= MOST_COMBATANTS && maps.length < 2
  const replaced = [heroes.length > 1 && 'party', maps.length > 0 && 'map'].filter(Boolean)
  const keep = (): void => {
    keepReviewed()
    setSearch('')
    setKept(`Your library now has ${counts} from this import.`)
  }
  const isSearchable = combatants >= MANY
  const rows = reviewsOf(isSearchable ? search : '')
  const remarks = [
    needALookText(creatures),
    editionsText(creatures.map(({ sheet }) => sheet)),
    ...notes,
  ].filter(Boolean)
  return (
    <main className="page import">
      <ImportBox />
      <div role="alert">
        {errors.length > 0 && (
          <p className="problem">
            {errors.slice(0, limit).map(problemText).join('\n')}
            {errors.length > limit && `\nAnd ${grouped(errors.length - limit)} more.`}
          </p>
        )}
      </div>
      <div className="import-bar buttons">
        <p role="status">
          {pending > 0 ? 'Reading…' : counts ? `Read ${counts}.` : !records.failure && kept}
        </p>
        {counts && (
          <button
            type="button"
            data-repeatable
            aria-disabled={!inbox.beforeLastEdit}
            onClick={() => inbox.undoEdit()}
          >
            Undo edit
          </button>
        )}
        {(counts || errors.length > 0) && (
          <button type="button" onClick={() => inbox.discard(inbox.all(), 'Cleared the review.')}>
            Clear
          </button>
        )}
        {counts && (
          <button type="button" onClick={keep}>
            Keep
          </button>
        )}
        {counts && canAdd && (
          <>
            {target.picker}
            <button
              type="button"
              className="primary"
              onClick={() => {
                keep()
                void target.add(itemsOf({ ...imported, encounters: [] }))
              }}
            >
              Keep and add to encounter
            </button>
            {!target.isNew && replaced.length > 0 && (
              <small className="hint">
                That replaces its {listText(replaced as string[])}. Undo, in Build, takes it back.
              </small>
            )}
          </>
        )}
      </div>
      {remarks.length > 0 && (
        <ul className="notes">
          {[...new Set(remarks)].map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      )}
      {isSearchable && (
        <input
          type="search"
          aria-label="Search the review"
          placeholder="Search by name or file"
          value={search}
          onChange={({ target: box }) => setSearch(box.value)}
        />
      )}
      {isSearchable && search && (
        <p className="hint">{grouped(rows.length)} found. Keep takes the others too.</p>
      )}
      <ul className="reviews" aria-label="To review">
        {rows.slice(0, limit)}
      </ul>
      {Math.max(rows.length, errors.length) > limit && (
        <button type="button" onClick={() => setLimit(limit + 4 * PAGE_SIZE)}>
          Show more
        </button>
      )}
    </main>
  )
}
