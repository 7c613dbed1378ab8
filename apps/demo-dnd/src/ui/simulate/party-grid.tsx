import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import {
  levelsOf,
  withLevelsShifted,
  withPartySize,
} from '@encounter-lab/lab/encounter/variants.ts'
import { percent, signed } from '@encounter-lab/lab/text/words.ts'
import { type CSSProperties, type ReactElement, useMemo, useState } from 'react'
import { SelectField } from '../form/fields.tsx'
import { useVariants } from './use-variants.ts'

const RUNS = 300
const AROUND = [-2, -1, 0, 1, 2]

/** The widest spans all twenty levels, with no more cells to fill. */
const LEVEL_STEPS = [1, 2, 4]

/** The nearest few changes of level, none included, that every hero can take. */
function shiftsFor(levels: readonly number[], step: number): number[] {
  return Array.from({ length: 2 * AROUND.length - 1 }, (_, at) => step * (at + 1 - AROUND.length))
    .filter((by) => levels.every((level) => level + by >= 1 && level + by <= HIGHEST_LEVEL))
    .sort((one, other) => Math.abs(one) - Math.abs(other))
    .slice(0, AROUND.length)
    .sort((one, other) => one - other)
}

export function PartyGrid({
  file,
  seed,
}: {
  file: EncounterFile
  seed: number
}): ReactElement | null {
  const [wanted, setWanted] = useState<EncounterFile>()
  const [step, setStep] = useState(1)
  const { levels, sizes, shifts, changes } = useMemo(() => {
    const all = levelsOf(file)
    const counts = AROUND.map((by) => all.length + by).filter((size) => size > 0)
    const steps = shiftsFor(all, step)
    return {
      levels: all,
      sizes: counts,
      shifts: steps,
      changes: counts.flatMap((size) =>
        steps.map((by) => () => withPartySize(withLevelsShifted(file, by), size)),
      ),
    }
  }, [file, step])
  const {
    value: tallies = [],
    state,
    error,
    cancel,
    restart,
  } = useVariants(wanted === file ? changes : undefined, seed, RUNS)
  const [level = 0, ...others] = new Set(levels)
  if (levels.length === 0) return null
  return (
    <section className="panel">
      <h2>Anyone is lost, by party size and level</h2>
      {state !== 'idle' && (
        <table className="heat" aria-label="Anyone is lost, by party size and level">
          <thead>
            <tr>
              <th>Heroes</th>
              {shifts.map((by) => (
                <th key={by}>Level {others.length === 0 ? level + by : signed(by)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sizes.map((size, row) => (
              <tr key={size}>
                <th scope="row">{size}</th>
                {shifts.map((by, column) => {
                  const tally = tallies[row * shifts.length + column]
                  const share = tally ? tally.anyLost / tally.runs : 0
                  return (
                    <td
                      key={by}
                      aria-current={(by === 0 && size === levels.length) || undefined}
                      style={{ '--heat': Math.sqrt(share) } as CSSProperties}
                    >
                      {tally ? percent(share) : tally === null ? '–' : '…'}
                    </td>
                  )
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="hint">
        {error ??
          `${RUNS} fights each. A smaller party loses its last heroes, and a larger one repeats its first. A dash is a party that can’t be made.`}
      </p>
      <div className="fields">
        <SelectField
          label="Levels between columns"
          options={LEVEL_STEPS}
          value={step}
          onChange={setStep}
        />
        {state === 'idle' && (
          <button type="button" onClick={() => setWanted(file)}>
            Fill in the grid
          </button>
        )}
        {(state === 'cancelled' || state === 'failed') && (
          <button type="button" onClick={restart}>
            Fill in the grid again
          </button>
        )}
        {state === 'running' && (
          <button type="button" onClick={cancel}>
            Stop the grid
          </button>
        )}
      </div>
    </section>
  )
}
