import { type ReactElement, useEffect, useReducer, useState } from 'react'
import { useWorld } from '../react/context.ts'
import { onTrace, type TraceEntry } from '../schedule/run.ts'
import { Entities } from './entities.tsx'
import { Stepper } from './stepper.ts'
import { styles } from './styles.ts'
import { Systems } from './systems.tsx'

export interface DevtoolsProps {
  /** The `dt` of a stepped run. The default is 1/60. */
  dt?: number
}

/** A world that runs every frame changes too often to follow write by write. */
const REFRESH_MILLISECONDS = 200

/** Shows the provided world's entities and schedule, and steps through a copy of it. */
export function Devtools({ dt = 1 / 60 }: DevtoolsProps): ReactElement {
  const world = useWorld()
  const [, refresh] = useReducer((count: number) => count + 1, 0)
  const [trace] = useState(() => new Map<string, TraceEntry>())
  const [stepper, setStepper] = useState<Stepper>()

  useEffect(() => {
    const stopTracing = onTrace(world, (entry) => trace.set(entry.system, entry))
    const timer = setInterval(refresh, REFRESH_MILLISECONDS)
    return () => {
      stopTracing()
      clearInterval(timer)
      trace.clear()
      setStepper(undefined)
    }
  }, [world, trace])

  const step = (): void => {
    const stepped = stepper ?? new Stepper(world)
    stepped.step(dt)
    setStepper(stepped)
    refresh()
  }

  return (
    <section aria-label="Devtools" style={styles.panel}>
      <Entities world={stepper?.world ?? world} />
      {world.schedule && (
        <div style={styles.pane}>
          <div style={styles.bar}>
            <b>Schedule</b>
            <button type="button" style={styles.control} onClick={step}>
              Step
            </button>
            {stepper && (
              <>
                <button type="button" style={styles.control} onClick={() => setStepper(undefined)}>
                  Back to live
                </button>
                <span style={styles.muted}>Showing a copy of the world</span>
              </>
            )}
          </div>
          {stepper?.problem && <p style={styles.problem}>{stepper.problem}</p>}
          <Systems
            schedule={world.schedule}
            trace={stepper?.trace ?? trace}
            current={stepper?.current}
          />
        </div>
      )}
    </section>
  )
}
