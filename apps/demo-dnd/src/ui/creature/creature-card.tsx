import type { ReactElement, ReactNode } from 'react'
import { Dialog } from '../dialog.tsx'
import type { TokenData } from '../game/view.ts'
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
  token: TokenData
  facts: readonly CardFact[]
  onClose: () => void
  children?: ReactNode
}

export function CreatureCard({ token, facts, onClose, children }: Props): ReactElement {
  const { name, hp, max, temporaryHp, effects } = token
  const health = `${hp} of ${max}${temporaryHp > 0 ? `, and ${temporaryHp} temporary` : ''}`
  return (
    <Dialog
      className="creature-card"
      title={
        <>
          <Portrait token={token} />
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
