import type { ReactElement, ReactNode } from 'react'
import { Dialog } from '../dialog.tsx'
import type { Piece } from '../game/view.ts'
import { HealthBar } from './health-bar.tsx'
import { Portrait } from './portrait.tsx'

export type CardFact = readonly [name: string, value: string]

export function Facts({ facts }: { facts: readonly CardFact[] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}

interface Props {
  piece: Piece
  facts: readonly CardFact[]
  onClose: () => void
  children?: ReactNode
}

export function CreatureCard({ piece, facts, onClose, children }: Props): ReactElement {
  const { name, hp, max, temporaryHp, effects } = piece
  const health = `${hp} of ${max}${temporaryHp > 0 ? `, and ${temporaryHp} temporary` : ''}`
  return (
    <Dialog
      className="creature-card"
      title={
        <>
          <Portrait piece={piece} />
          {name}
        </>
      }
      onClose={onClose}
    >
      <HealthBar hp={hp} max={max} />
      <Facts facts={[['Hit points', health], ['Effects', effects.join('; ')], ...facts]} />
      {children}
    </Dialog>
  )
}
