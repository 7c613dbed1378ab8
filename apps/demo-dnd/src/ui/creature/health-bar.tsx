import './creature.css'
import type { ReactElement } from 'react'

export function HealthBar({ hp, max }: { hp: number; max: number }): ReactElement {
  return (
    <span className="health-bar" data-hurt={hp * 2 <= max} aria-hidden="true">
      <span style={{ width: `${(100 * hp) / max}%` }} />
    </span>
  )
}
