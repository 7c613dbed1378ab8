import './log.css'
import { memo, type ReactElement, useLayoutEffect, useRef } from 'react'
import { describeEntry } from '../../formats/log-text.ts'
import type { LogEntry } from '../../rules/log.ts'
import { logRows } from './log-rows.ts'
import { PhraseText } from './phrase.tsx'
import { useLog } from './use-log.ts'

const Line = memo(function Line({ entry }: { entry: LogEntry }): ReactElement {
  const { headline, details } = describeEntry(entry)
  return (
    <p
      className="log-line"
      data-kind={entry.kind}
      data-side={'actor' in entry ? entry.actor.side : undefined}
    >
      <PhraseText phrase={headline} />
      {details.map((detail) => (
        <small key={detail}> {detail}</small>
      ))}
    </p>
  )
})

export function LogPanel(): ReactElement {
  const entries = useLog()
  const scroller = useRef<HTMLDivElement>(null)
  // Entries come only from the player's own actions, whose outcome they will want to see.
  useLayoutEffect(() => {
    if (entries.length > 0 && scroller.current)
      scroller.current.scrollTop = scroller.current.scrollHeight
  }, [entries])

  return (
    <section className="log-panel">
      <h2 id="log-title">Combat log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div ref={scroller} role="log" aria-labelledby="log-title" tabIndex={0}>
        {logRows(entries).map((row) =>
          'heading' in row ? (
            <h3 key={row.key}>{row.heading}</h3>
          ) : (
            <Line key={row.key} entry={row.entry} />
          ),
        )}
      </div>
    </section>
  )
}
