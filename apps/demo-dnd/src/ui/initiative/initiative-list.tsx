import './initiative.css'
import { memo, type ReactElement, useEffect, useRef } from 'react'
import { HealthBar } from '../creature/health-bar.tsx'
import { Portrait } from '../creature/portrait.tsx'
import type { Piece } from '../game/view.ts'

interface Props {
  pieces: readonly Piece[]
  activeId: number | undefined
  round: number
  onOpen: (id: number) => void
}

const Item = memo(function Item({
  piece,
  isActive,
  onOpen,
}: {
  piece: Piece
  isActive: boolean
  onOpen: Props['onOpen']
}): ReactElement {
  const { id, name, hp, max, temporaryHp, effects, state } = piece
  return (
    <li aria-current={isActive || undefined} data-state={state}>
      <button type="button" aria-haspopup="dialog" onClick={() => onOpen(id)}>
        <Portrait piece={piece} />
        <span className="initiative-name">{name}</span>{' '}
        <span className="initiative-hp">
          {hp}
          {temporaryHp > 0 && `+${temporaryHp}`}/{max}
        </span>
        <HealthBar hp={hp} max={max} />{' '}
        <span className="effect-labels">
          {effects.map((effect) => (
            <span key={effect}>{effect}</span>
          ))}
        </span>
      </button>
    </li>
  )
})

export const InitiativeList = memo(function InitiativeList({
  pieces,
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
        {pieces
          .filter(({ state }) => state !== 'dead')
          .map((piece) => (
            <Item key={piece.id} piece={piece} isActive={piece.id === activeId} onOpen={onOpen} />
          ))}
      </ol>
    </section>
  )
})
