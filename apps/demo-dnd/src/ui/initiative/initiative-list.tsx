import './initiative.css'
import { memo, type ReactElement, useEffect, useRef } from 'react'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import type { TokenData } from '../game/view.ts'

interface Props {
  tokens: readonly TokenData[]
  activeId: number | undefined
  round: number
  onOpen: (id: number) => void
}

const Item = memo(function Item({
  token,
  isActive,
  onOpen,
}: {
  token: TokenData
  isActive: boolean
  onOpen: Props['onOpen']
}): ReactElement {
  const { id, name, hp, max, temporaryHp, effects, harmfulEffects, state } = token
  return (
    <li aria-current={isActive || undefined} data-state={state}>
      <button type="button" aria-haspopup="dialog" onClick={() => onOpen(id)}>
        <Portrait token={token} />
        <span className="initiative-name">{name}</span>{' '}
        <span className="initiative-hp">
          {hp}
          {temporaryHp > 0 && `+${temporaryHp}`}/{max}
        </span>
        <HealthBar hp={hp} max={max} />{' '}
        <span className="effect-labels">
          {effects.map((effect) => (
            <span key={effect} data-harmful={harmfulEffects?.includes(effect) || undefined}>
              {effect}
            </span>
          ))}
        </span>
      </button>
    </li>
  )
})

export const InitiativeList = memo(function InitiativeList({
  tokens,
  activeId,
  round,
  onOpen,
}: Props): ReactElement {
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const item =
        activeId === undefined ? null : list.current?.querySelector<HTMLElement>('[aria-current]')
      if (!item || !list.current) return
      list.current.scrollTop = item.offsetTop - list.current.clientHeight / 3
      list.current.scrollLeft = item.offsetLeft - list.current.clientWidth / 3
    })
    return () => cancelAnimationFrame(frame)
  }, [activeId])

  return (
    <section className="initiative">
      <h2>Round {round} · Initiative</h2>
      <ol ref={list} aria-label="Initiative">
        {tokens
          .filter(({ state }) => state !== 'dead')
          .map((token) => (
            <Item key={token.id} token={token} isActive={token.id === activeId} onOpen={onOpen} />
          ))}
      </ol>
    </section>
  )
})
