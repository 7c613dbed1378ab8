import './figures.css'
import type { Entity } from 'ecs-schedule'
import { useQueryData } from 'ecs-schedule/react'
import type { CSSProperties, ReactElement } from 'react'
import { describeEntry } from '../../formats/log-text.ts'
import { type Cell, Position } from '../../rules/board.ts'
import { PhraseText } from '../log/phrase.tsx'
import type { Turn } from '../play/use-turn.ts'
import { type Beat, poseBefore, STEP_MILLISECONDS } from '../playback/beats.ts'
import { Token } from './token.tsx'

interface Props {
  width: number
  height: number
  turn: Turn
  beats: readonly Beat[]
}

/** Whose turn a beat belongs to, where it tells. */
function actorOf({ entry }: Beat): number | undefined {
  return 'actor' in entry && entry.kind !== 'defeat' && entry.kind !== 'effect'
    ? entry.actor.id
    : undefined
}

/** The ids at the two ends of the line to draw: a blow being replayed, or one being aimed. */
function lineOf(beat: Beat | undefined, { active, aim }: Turn): [number, number] | undefined {
  if (!beat) return active && aim && [active.id(), aim.target.id()]
  const { entry } = beat
  return entry.kind === 'attack' || entry.kind === 'ability'
    ? [entry.actor.id, entry.target.id]
    : undefined
}

/** All that moves on the board. It repeats what the labels and the log say, so readers skip it. */
export function Figures({ width, height, turn, beats }: Props): ReactElement {
  const placed = useQueryData(Position)
  const [beat] = beats
  const lit = beat ? actorOf(beat) : turn.active?.id()
  const shownCell = ([creature, cell]: readonly [Entity, Cell]): Cell =>
    poseBefore({ cell, hp: 0, defeated: false, poisonTurns: 0 }, creature.id(), beats.slice(1)).cell
  const [from, to] = (lineOf(beat, turn) ?? []).flatMap((id) =>
    placed.filter(([creature]) => creature.id() === id).map(shownCell),
  )
  const isOwnStep = beat?.entry.kind === 'move' && beat.entry.actor.side === 'party'

  return (
    <div
      className="figures"
      aria-hidden="true"
      style={{ '--step': `${STEP_MILLISECONDS}ms` } as CSSProperties}
    >
      {from && to && (
        <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
          <line
            key={beats.length}
            data-aim={!beat}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
            pathLength={beat && 1}
          />
        </svg>
      )}
      {placed.map(([creature, cell]) => (
        <Token
          key={creature.id()}
          creature={creature}
          cell={cell}
          lit={creature.id() === lit}
          beats={beats}
        />
      ))}
      {beat && !isOwnStep && (
        <p className="caption">
          <PhraseText phrase={describeEntry(beat.entry).headline} />
        </p>
      )}
    </div>
  )
}
