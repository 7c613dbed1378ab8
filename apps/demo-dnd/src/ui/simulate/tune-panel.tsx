import type { Encounter } from '@encounter-lab/lab/encounter/read.ts'
import { conclusionOf, type Target, Tuner, type Tuning } from '@encounter-lab/lab/simulate/tune.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useMemo, useState } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { SelectField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { type JobTask, useJob } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

const FIGURES = { anyLost: 'Anyone is lost', anyDeath: 'Anyone dies', wipes: 'Party is wiped out' }

export function TunePanel({
  encounter,
  seed,
}: {
  encounter: Encounter
  seed: number
}): ReactElement {
  const editor = useEditor()
  const [target, setTarget] = useState<Target>({ figure: 'anyLost', side: 'under', share: 0.1 })
  const [asked, setAsked] = useState<{ encounter: Encounter; target: Target }>()
  const request = asked?.encounter === encounter ? asked : undefined
  const work = useMemo(
    (): JobTask<Tuning> | undefined =>
      request &&
      ((signal, report) =>
        new Tuner(pageSimulators(), request.target, seed, signal).tune(request.encounter, report)),
    [request, seed],
  )
  const { value: tuning, state, error, cancel } = useJob(work)
  return (
    <section className="panel" aria-label="Tune">
      <h2>Tune to a target</h2>
      <div className="fields">
        <SelectField
          label="Chance that"
          options={['anyLost', 'anyDeath', 'wipes'] as const}
          textOf={(figure) => FIGURES[figure]}
          value={target.figure}
          onChange={(figure) => setTarget({ ...target, figure })}
        />
        <SelectField
          label="Should be"
          options={['under', 'over'] as const}
          value={target.side}
          onChange={(side) => setTarget({ ...target, side })}
        />
        <NumberField
          label="Percent"
          min={1}
          max={99}
          value={Math.round(100 * target.share)}
          onChange={(share) => setTarget({ ...target, share: share / 100 })}
        />
        <button
          type="button"
          className={state === 'running' ? undefined : 'primary'}
          onClick={() => (state === 'running' ? cancel() : setAsked({ encounter, target }))}
        >
          {state === 'running' ? 'Stop tuning' : 'Find changes'}
        </button>
      </div>
      <ul className="choices">
        {tuning?.findings.map(({ lever, change }) => (
          <li key={lever}>
            {change ? (
              <>
                <p>{change.label}</p>
                <span>
                  <b>{percent(change.rate.rate, 1)}</b>{' '}
                  <small>
                    {percent(change.rate.low)} to {percent(change.rate.high)}
                  </small>
                </span>
                <button
                  type="button"
                  aria-label={`Apply: ${change.label}`}
                  onClick={() => editor.edit(change.encounter)}
                >
                  Apply
                </button>
              </>
            ) : (
              <p className="hint">{lever}: no change to this alone was enough</p>
            )}
          </li>
        ))}
      </ul>
      <p className="hint" aria-live="polite">
        {error}
        {state === 'running' &&
          `Searching${tuning ? `: ${tuning.findings.length} of ${tuning.levers}` : ''}…`}
        {state === 'done' && request && tuning && conclusionOf(tuning, request.target)}
        {state === 'idle' &&
          'Finds the smallest change to the foes’ number, hit points or damage, or to the party’s level.'}
      </p>
    </section>
  )
}
