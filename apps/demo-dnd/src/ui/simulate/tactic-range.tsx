import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { withTactics } from '@encounter-lab/lab/encounter/variants.ts'
import { capitalized, percent } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useMemo } from 'react'
import { Bar } from './bar.tsx'
import { useVariants } from './use-variants.ts'

const RUNS = 500
const FOES = ['reckless', 'smart', 'ruthless']
const PARTIES = [
  { label: 'Smart', tactic: 'smart', heldBack: 0 },
  { label: 'Smart, keeping half its resources', tactic: 'smart', heldBack: 0.5 },
  { label: 'Reckless', tactic: 'reckless', heldBack: 0 },
]

export function TacticRange({
  file,
  seed,
  isEnabled,
}: {
  file: EncounterFile
  seed: number
  isEnabled: boolean
}): ReactElement {
  const changes = useMemo(
    () =>
      PARTIES.flatMap(({ tactic, heldBack }) =>
        FOES.map((foes) => () => ({
          ...withTactics(file, tactic, foes),
          holdBack: { ...file.holdBack, party: heldBack },
        })),
      ),
    [file],
  )
  const {
    value: tallies = [],
    state,
    error,
  } = useVariants(isEnabled ? changes : undefined, seed, RUNS)
  const shares = tallies.map((tally) => (tally ? tally.anyLost / tally.runs : 0))
  return (
    <section className="panel">
      <h2>Anyone is lost, by how each side plays</h2>
      <table className="bars" aria-label="Anyone is lost, by tactics">
        <thead>
          <tr>
            <th>Party</th>
            {FOES.map((foes) => (
              <th key={foes}>{capitalized(foes)} foes</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PARTIES.map(({ label }, row) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {FOES.map((foes, column) => (
                <td key={foes}>
                  <Bar share={shares[row * FOES.length + column]} tone="risk" />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        {error ??
          (state === 'done'
            ? `From ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}, in ${RUNS} fights each.`
            : 'This follows the main simulation.')}
      </p>
    </section>
  )
}
