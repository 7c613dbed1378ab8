import { budgetOf, DIFFICULTIES } from '@encounter-lab/content/budget.ts'
import { hasExpert, simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { marginText } from '@encounter-lab/lab/simulate/results.ts'
import { grouped, percent } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { useEditor } from '../editor/editor-context.ts'
import { Problems } from '../editor/problems.tsx'
import { useSimulation } from '../editor/use-simulation.ts'
import { lostText } from '../simulate/lost.ts'
import { budgetOfFile } from './combatant-edits.ts'

const RUNS = 1000

/** The SRD's budget, beside a simulation that starts anew with each edit. */
export function Estimate(): ReactElement {
  const { file, encounter } = useEditor()
  const setup = encounter?.canMeet ? encounter.setup : undefined
  const { seed, runs } = simulationOf(file)
  const { value: tally, error } = useSimulation(
    setup,
    seed,
    hasExpert(file) ? Math.min(runs, RUNS) : RUNS,
  )
  const { xp, label, levels } = budgetOfFile(file)
  const doubt = encounter?.rankedCaveats[0]?.summary
  return (
    <section className="estimate panel" aria-label="Estimate">
      <div>
        <h2>XP budget</h2>
        <p>
          <b>{label ?? '–'}</b> {grouped(xp)} XP
        </p>
        <small>
          {label
            ? DIFFICULTIES.map(
                (difficulty) => `${difficulty} ${grouped(budgetOf(levels, difficulty))}`,
              ).join(' · ')
            : 'It goes by the levels of heroes'}
        </small>
      </div>
      {setup ? (
        <div>
          <h2>Simulated</h2>
          <p>
            <b>{tally ? percent(tally.anyLost / tally.runs) : '–'}</b> anyone is lost ·{' '}
            {tally ? percent(tally.wins / tally.runs) : '–'} win
          </p>
          <small className="lost">{tally && lostText(tally.anyDeath / tally.runs)}</small>
          <small>{error ?? (tally ? marginText(tally) : 'simulating…')}</small>
        </div>
      ) : (
        <Problems />
      )}
      {setup && (
        <Link className="button" href="/simulate">
          Full report
        </Link>
      )}
      {setup && doubt && <small className="doubt">{doubt}</small>}
    </section>
  )
}
