import type { Results } from '@encounter-lab/lab/api/types.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'

const KINDS = [
  ['typical', 'A typical win'],
  ['narrow', 'The narrowest win'],
  ['lost', 'A wipe'],
] as const

export function Samples({
  results: { samples },
  onOpen,
}: {
  results: Results
  onOpen: (run: number) => void
}): ReactElement {
  return (
    <section className="panel" aria-label="Open a fight">
      <h2>Open a fight: watch it, or take over at any turn</h2>
      <ul className="choices">
        {KINDS.map(([kind, label]) => {
          const sample = samples[kind]
          const about =
            sample &&
            [
              plural(sample.round, 'round'),
              sample.hp !== undefined && `${sample.hp} HP left in the party`,
              `run ${sample.run}`,
            ]
              .filter(Boolean)
              .join(', ')
          return (
            <li key={kind}>
              <p>
                <b>{label}</b> <span className="hint">{about ?? 'none came up'}</span>
              </p>
              {sample && (
                <button
                  type="button"
                  aria-label={`Open: ${label}`}
                  onClick={() => onOpen(sample.run)}
                >
                  Open
                </button>
              )}
            </li>
          )
        })}
      </ul>
    </section>
  )
}
