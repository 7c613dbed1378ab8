import { logEntryText } from './entry-text.ts'
import './log.css'
import { transcriptOf } from '@encounter-lab/lab/text/transcript.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { memo, type ReactElement, useDeferredValue, useLayoutEffect, useRef, useState } from 'react'
import { download } from '../download.ts'
import { filtered, lineOf, logRows } from './log-rows.ts'
import { PhraseText } from './phrase.tsx'

/** How many rows are on the page, and how many more each request brings. */
const PAGE_SIZE = 250

const Line = memo(function Line({
  entry,
  damage,
}: {
  entry: LogEntry
  damage: LogEntry | undefined
}): ReactElement {
  const { headline, details } = lineOf(entry, damage)
  return (
    <p
      className="log-line"
      data-kind={entry.kind}
      data-side={'actor' in entry ? entry.actor.side : undefined}
    >
      <PhraseText phrase={headline} />
      {details.length > 0 && <small> {details.join(' · ')}</small>}
    </p>
  )
})

export const LogPanel = memo(function LogPanel({
  entries,
  name,
}: {
  entries: readonly LogEntry[]
  name: string
}): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const isFollowing = useRef(true)
  const [filter, setFilter] = useState('')
  const [limit, setLimit] = useState(PAGE_SIZE)
  const [copied, setCopied] = useState<{ entries: readonly LogEntry[]; label: string }>()
  const rows = filtered(logRows(entries), useDeferredValue(filter))
  const text = (): string => `${transcriptOf(entries, logEntryText).join('\n')}\n`
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text())
  useLayoutEffect(() => {
    if (isFollowing.current && scroller.current)
      scroller.current.scrollTop = scroller.current.scrollHeight
  })

  return (
    <section className="log-panel">
      <h2 id="log-title">Combat log</h2>
      <div className="log-tools">
        <input
          type="search"
          aria-label="Filter the log"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <button
          type="button"
          onClick={() =>
            copy()
              .then(
                () => 'Copied',
                () => 'Not allowed',
              )
              .then((label) => setCopied({ entries, label }))
          }
        >
          {copied?.entries === entries ? copied.label : 'Copy'}
        </button>
        <button type="button" onClick={() => download(`${name}.txt`, text(), 'text/plain')}>
          Save
        </button>
      </div>
      <div
        ref={scroller}
        role="log"
        aria-labelledby="log-title"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < 40
        }}
      >
        {rows.length > limit && (
          <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show earlier lines
          </button>
        )}
        {rows
          .slice(-limit)
          .map((row) =>
            'heading' in row ? (
              <h3 key={row.key}>{row.heading}</h3>
            ) : (
              <Line key={row.key} entry={row.entry} damage={row.damage} />
            ),
          )}
      </div>
    </section>
  )
})
