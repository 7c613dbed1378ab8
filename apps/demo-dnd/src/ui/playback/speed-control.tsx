import type { ReactElement } from 'react'
import { useStore } from '../use-store.ts'
import { type Playback, SPEEDS } from './playback.ts'

export function SpeedControl({ playback }: { playback: Playback }): ReactElement {
  useStore(playback)
  return (
    <label>
      Speed
      <select
        value={playback.speed}
        onChange={(event) => playback.setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {Number.isFinite(speed) ? `${speed}×` : 'Instant'}
          </option>
        ))}
      </select>
    </label>
  )
}
