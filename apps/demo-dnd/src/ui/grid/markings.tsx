import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { memo, type ReactElement } from 'react'
import type { BoardPreview, Scene, Square, TokenData, Zone } from '../game/view.ts'
import { type LogAnimation, tokenBefore } from '../playback/animations.ts'
import { fillOf, outlineOf } from './outline.ts'

function Patch({ cells, className }: { cells: readonly Cell[]; className: string }): ReactElement {
  return (
    <g className={className}>
      <path d={fillOf(cells)} stroke="none" />
      <path d={outlineOf(cells)} fill="none" />
    </g>
  )
}

const Zones = memo(function Zones({ zones }: { zones: readonly Zone[] }): ReactElement[] {
  return zones.map(({ key, name, side, ground, isDark, faces }) => (
    <g key={key} data-side={side} data-dark={isDark}>
      <Patch cells={ground} className="zone" />
      {faces.length > 0 && (
        <path
          className="raised-wall"
          d={faces.map(([x0, y0, x1, y1]) => `M${x0} ${y0}L${x1} ${y1}`).join('')}
        />
      )}
      {ground[0] && (
        <text x={ground[0].x + 0.08} y={ground[0].y + 0.32}>
          {name}
        </text>
      )}
    </g>
  ))
})

/** A dot marks each square that can be reached, and an exclamation mark each where that provokes or hurts. */
const Moves = memo(function Moves({ squares }: { squares: readonly Square[] }): ReactElement {
  const safe = squares.filter(({ purpose }) => purpose === 'reachable')
  const risky = squares.filter(
    ({ purpose }) => purpose === 'reachable, provokes' || purpose === 'reachable, hurts',
  )
  return (
    <g className="moves">
      <Patch cells={safe} className="safe" />
      <Patch cells={risky} className="risky" />
      <path className="dots" d={safe.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join('')} />
      <path
        className="warning-marks"
        d={risky.map(({ x, y }) => `M${x + 0.5} ${y + 0.36}v.16m0 .13h0`).join('')}
      />
    </g>
  )
})

/** The ids of the actor and the target of an attack or a spell that is being replayed. */
function lineOf({ entry }: LogAnimation): readonly [number, number] | undefined {
  const isAimed = entry.kind !== 'effect' && 'target' in entry && entry.target.id !== entry.actor.id
  return isAimed ? [entry.actor.id, entry.target.id] : undefined
}

/** All that is drawn on the ground: moves, zones, and what is being aimed or replayed. */
export function Markings({
  scene,
  preview,
  animations,
}: {
  scene: Scene
  preview: BoardPreview
  animations: readonly LogAnimation[]
}): ReactElement {
  const { map, tokens, zones } = scene
  const [animation] = animations
  const { path = [], span = 1, area } = preview
  const centreOf = (token: TokenData): Cell => {
    const { x, y } = tokenBefore(token, animations.slice(1))
    return { x: x + token.span / 2, y: y + token.span / 2 }
  }
  const ends = (animation ? lineOf(animation) : preview.line) ?? []
  const [from, to] = ends.flatMap((end) => tokens.filter(({ id }) => id === end).map(centreOf))
  const end = path.at(-1)
  const burst = animation?.entry.kind === 'use' ? animation.entry.covers : undefined

  return (
    <svg className="markings" viewBox={`0 0 ${map.width} ${map.height}`} aria-hidden="true">
      <Moves squares={scene.squares} />
      <Zones zones={zones} />
      {area && <Patch cells={area} className="area" />}
      {burst && <Patch key={`burst ${animations.length}`} cells={burst} className="burst" />}
      {end && (
        <g className="path">
          <polyline points={path.map(({ x, y }) => `${x + span / 2},${y + span / 2}`).join(' ')} />
          <circle cx={end.x + span / 2} cy={end.y + span / 2} r={Math.abs(span / 2 - 0.16)} />
        </g>
      )}
      {from && to && (
        <line
          key={animations.length}
          data-aim={!animation}
          x1={from.x}
          y1={from.y}
          x2={to.x}
          y2={to.y}
          pathLength={animation && 1}
        />
      )}
    </svg>
  )
}
