import { hasExpert } from '@encounter-lab/lab/encounter/schema.ts'
import { headcount } from '@encounter-lab/lab/encounter/variants.ts'
import { detailsOf } from '@encounter-lab/lab/simulate/details.ts'
import { grouped, listText, plural } from '@encounter-lab/lab/text/words.ts'
import { MIN_RUNS_SHOWN } from '../editor/use-simulation.ts'
import './simulate.css'
import type { Encounter } from '@encounter-lab/lab/encounter/read.ts'
import { type EncounterFile, simulationOf } from '@encounter-lab/lab/encounter/schema.ts'
import { csvOf } from '@encounter-lab/lab/simulate/csv.ts'
import { doubtOf, reportOf, verdictOf } from '@encounter-lab/lab/simulate/report.ts'
import { resultsOf } from '@encounter-lab/lab/simulate/results.ts'
import { dequal } from 'dequal'
import { type ReactElement, useMemo } from 'react'
import { Link } from 'wouter'
import { navigate } from 'wouter/use-hash-location'
import { budgetOfFile } from '../build/combatant-edits.ts'
import { download } from '../download.ts'
import { useEditor } from '../editor/editor-context.ts'
import { EncounterRoute } from '../editor/editor-routes.tsx'
import { Problems } from '../editor/problems.tsx'
import { useSimulation } from '../editor/use-simulation.ts'
import { FifthGame } from '../fifth/fifth-game.ts'
import { SelectField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { addFight } from '../play/open-fight.ts'
import { Caveats } from './caveats.tsx'
import { DamageAndResources, HeroRisks, KnockoutCauses, RoundsChart } from './charts.tsx'
import { KeyFigures } from './key-figures.tsx'
import { PartyGrid } from './party-grid.tsx'
import { Samples } from './samples.tsx'
import { TacticRange } from './tactic-range.tsx'
import { TunePanel } from './tune-panel.tsx'

const RUNS = [100, 1000, 10_000, 100_000, 1_000_000]

function sidesText({ file, setup }: Encounter): string {
  const { label, levels } = budgetOfFile(file)
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)]
  const party =
    levels.length === headcount(file.party)
      ? `${levels.length} ${levels.length === 1 ? 'hero' : 'heroes'} of level ${lowest === highest ? lowest : `${lowest} to ${highest}`}`
      : `A party of ${headcount(file.party)}`
  const foes = setup.entrants
    .filter(({ side }) => side === 'foes')
    .map(({ sheet }) => setup.sheets[sheet]?.name ?? '')
  const kinds = [...new Set(foes)].map((name) => {
    const count = foes.filter((other) => other === name).length
    return count > 1 ? `${name} × ${count}` : name
  })
  return `${party} against ${listText(kinds)}${label ? ` · by XP budget: ${label}` : ''}`
}

function Simulation({ encounter }: { encounter: Encounter }): ReactElement {
  const editor = useEditor()
  const { file, setup, rankedCaveats: caveats } = encounter
  const { seed, runs } = simulationOf(file)
  const main = useSimulation(setup, seed, runs)
  const { value: tally, state } = main
  // The rest wait for a first estimate, so as not to hold it up.
  const study = useSimulation(tally && setup, seed, runs, true)
  const { baseline: pinned } = editor
  const isUnchanged = useMemo(
    () => !!pinned && dequal({ ...pinned.setup, name: '' }, { ...setup, name: '' }),
    [pinned, setup],
  )
  const other = useSimulation(tally && !isUnchanged ? pinned?.setup : undefined, seed, runs)
  const results = tally && resultsOf(tally, setup, seed)
  const isTooEarly = state !== 'done' && !!tally && tally.runs < MIN_RUNS_SHOWN
  // Figures from different numbers of fights would differ by chance alone.
  const isCompared = state === 'done' && other.state === 'done'
  const baseline =
    isCompared && pinned && other.value ? resultsOf(other.value, pinned.setup, seed) : undefined
  const doubt = results && !isTooEarly && doubtOf(results, caveats)
  const details = study.value && detailsOf(study.value, setup)
  const report =
    state === 'done' && study.state === 'done' && tally && study.value
      ? reportOf(encounter, seed, tally, study.value)
      : undefined
  const cancel = (): void => {
    main.cancel()
    other.cancel()
    // The details are soon done, but for these.
    if (hasExpert(file)) study.cancel()
  }
  const restart = (): void => {
    main.restart()
    other.restart()
    if (hasExpert(file)) study.restart()
  }
  const set = (change: EncounterFile['simulation']): void =>
    editor.edit({ simulation: { seed, runs, ...change } })

  return (
    <>
      <header className="verdict">
        <h2>
          {results && !isTooEarly
            ? verdictOf(results)
            : state === 'running'
              ? 'Simulating…'
              : results
                ? 'Too few fights to tell'
                : 'No figures'}
        </h2>
        {doubt && <p className="doubt">{doubt}</p>}
        <p className="hint">
          {sidesText(encounter)} ·{' '}
          {caveats.length === 0 ? 'every ability automated' : plural(caveats.length, 'caveat')}
        </p>
      </header>
      <div className="run-bar fields">
        <SelectField
          label="Number of fights"
          options={RUNS}
          textOf={grouped}
          value={runs}
          onChange={(count) => set({ runs: count })}
        />
        <NumberField
          label="Seed"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          value={seed}
          onChange={(changed) => set({ seed: changed })}
        />
        <button
          type="button"
          onClick={
            state === 'running'
              ? cancel
              : state === 'done'
                ? () => set({ seed: seed + 1 })
                : restart
          }
        >
          {state === 'running' ? 'Cancel' : state === 'done' ? 'Next seed' : 'Run again'}
        </button>
        <label>
          {grouped(tally?.runs ?? 0)} of {grouped(runs)} fights
          {state === 'cancelled' && ', cancelled'}
          <progress value={tally?.runs ?? 0} max={runs} />
        </label>
        <span className="buttons">
          <button type="button" aria-pressed={!!pinned} onClick={() => editor.pinBaseline(!pinned)}>
            {pinned ? 'Unpin the baseline' : 'Pin as baseline'}
          </button>
          <button
            type="button"
            disabled={!report}
            onClick={() =>
              report && download(`${file.name}.csv`, `\ufeff${csvOf(report)}`, 'text/csv')
            }
          >
            CSV
          </button>
          <button
            type="button"
            disabled={!report}
            onClick={() =>
              download(
                `${file.name} results.json`,
                JSON.stringify(report, null, 2),
                'application/json',
              )
            }
          >
            JSON
          </button>
        </span>
      </div>
      {hasExpert(file) && <p className="hint">With Expert on a side, each fight takes seconds.</p>}
      {pinned && !baseline && (
        <p className="hint">
          {isUnchanged
            ? 'This is the baseline. Change the encounter, and each figure is compared with it on the same seeds.'
            : 'The baseline is compared once all the fights of both are played.'}
        </p>
      )}
      {(main.error ?? study.error ?? other.error) && (
        <p className="problem">{main.error ?? study.error ?? other.error}</p>
      )}
      {results && (
        <>
          <KeyFigures results={results} baseline={baseline} />
          <div className="columns thirds">
            <HeroRisks results={results} baseline={baseline} setup={setup} />
            <RoundsChart results={results} />
            <KnockoutCauses details={details} />
          </div>
          <div className="columns">
            <Samples
              results={results}
              onOpen={(run) => navigate(addFight(FifthGame.replay(setup, seed, run)))}
            />
            <TunePanel encounter={encounter} seed={seed} />
          </div>
          <div className="columns">
            <TacticRange file={file} seed={seed} isEnabled={state === 'done'} />
            <PartyGrid file={file} seed={seed} />
          </div>
          {details && <DamageAndResources details={details} />}
          <Caveats caveats={report?.rankedCaveats ?? caveats} />
        </>
      )}
    </>
  )
}

function Report(): ReactElement {
  const { encounter } = useEditor()
  return encounter?.canMeet ? (
    <Simulation encounter={encounter} />
  ) : (
    <>
      <Problems />
      <p>
        <Link className="button" href="/build">
          Go to Build
        </Link>
      </p>
    </>
  )
}

export function SimulateScreen({ path }: { path: string | undefined }): ReactElement {
  return (
    <EncounterRoute screen="simulate" path={path}>
      <Report />
    </EncounterRoute>
  )
}
