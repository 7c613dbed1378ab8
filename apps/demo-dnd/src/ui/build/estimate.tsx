import type { ReactElement } from 'react'
import { budgetOf, DIFFICULTIES } from '../../content/budget.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { grouped, percent, plural } from '../../formats/words.ts'
import { Problems } from '../workbench/bench-page.tsx'
import { useSimulation } from '../workbench/use-simulation.ts'
import { workbench } from '../workbench/workbench.ts'
import { budgetOfFile } from './listed.ts'

const RUNS = 1000

/** The SRD's budget, beside a simulation that starts anew with each edit. */
export function Estimate({ file }: { file: EncounterFile }): ReactElement {
  const { encounter, seed } = workbench
  const { value: tally, error } = useSimulation(encounter?.setup, seed, RUNS)
  const { xp, label, levels } = budgetOfFile(file)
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
      {encounter ? (
        <div>
          <h2>Simulated</h2>
          <p>
            <b>{tally ? percent(tally.anyDeath / tally.runs) : '–'}</b> anyone dies ·{' '}
            {tally ? percent(tally.wins / tally.runs) : '–'} win
          </p>
          <small>{error ?? (tally ? `in ${plural(tally.runs, 'fight')}` : 'simulating…')}</small>
        </div>
      ) : (
        <Problems />
      )}
      {encounter && (
        <a className="button" href="#/simulate">
          Full report
        </a>
      )}
    </section>
  )
}
