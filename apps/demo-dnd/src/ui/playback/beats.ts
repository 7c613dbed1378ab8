import { isEchoed } from '@encounter-lab/lab/text/transcript.ts'
import { signed } from '@encounter-lab/lab/text/words.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import type { Piece } from '../game/view.ts'

/** One moment of the replay: a log entry or, for a move, one step of it. */
export interface Beat {
  readonly entry: LogEntry
  readonly milliseconds: number
  /** The cell that the step leaves. */
  readonly leaves?: Cell
}

export const STEP_MILLISECONDS = 120

const MILLISECONDS: Partial<Record<LogEntry['kind'], number>> = {
  turn: 250,
  attack: 950,
  ability: 650,
  effect: 750,
  poison: 750,
  defeat: 600,
  use: 600,
  ready: 500,
  strike: 500,
  save: 350,
  check: 500,
  damage: 550,
  hp: 550,
  gain: 400,
  immune: 400,
  noEffect: 400,
  remark: 450,
  deathSave: 900,
  placed: 300,
  mishap: 450,
}

/** `isOwn` tells the creatures whose turns begin as the replay ends, with no pause. */
export function beatsOf(entries: readonly LogEntry[], isOwn: (id: number) => boolean): Beat[] {
  return entries.flatMap((entry, at): Beat[] => {
    if (entry.kind === 'move') {
      const cells = [entry.from, ...entry.path.slice(0, -1)]
      return cells.map((leaves) => ({ entry, milliseconds: STEP_MILLISECONDS, leaves }))
    }
    const milliseconds = MILLISECONDS[entry.kind]
    const isSilent =
      (entry.kind === 'turn' && isOwn(entry.actor.id)) ||
      (entry.kind === 'use' && (entry.cost === 'passive' || entry.occasion === 'beforehand')) ||
      isEchoed(entry, entries[at + 1])
    if (!milliseconds || isSilent) return []
    return [{ entry, milliseconds, leaves: entry.kind === 'placed' ? entry.from : undefined }]
  })
}

function undo(piece: Piece, { entry, leaves }: Beat): Piece {
  if (entry.kind === 'attack' && entry.target.id === piece.id && entry.hit)
    return { ...piece, hp: entry.hit.hp.from }
  if (!('actor' in entry) || entry.actor.id !== piece.id) return piece
  if (leaves) return { ...piece, x: leaves.x, y: leaves.y }
  const isWound =
    entry.kind === 'poison' ||
    entry.kind === 'damage' ||
    (entry.kind === 'hp' && entry.of === 'current')
  if (isWound) return { ...piece, hp: entry.hp.from }
  const falls =
    entry.kind === 'defeat' ||
    (entry.kind === 'mishap' && (entry.what === 'dies' || entry.what === 'down'))
  return falls ? { ...piece, state: 'up' } : piece
}

/** How a creature looked before the beats still to come. */
export function pieceBefore(now: Piece, upcoming: readonly Beat[]): Piece {
  return upcoming.reduceRight(undo, now)
}

export interface Popup {
  readonly id: number
  readonly text: string
  readonly tone: 'hit' | 'critical' | 'miss' | 'poison' | 'heal' | 'note'
}

/** The figure or word that rises from the creature that a beat befalls. */
export function popupOf({ entry }: Beat): Popup | undefined {
  if (entry.kind === 'result') return undefined
  const { id } = entry.kind === 'attack' || entry.kind === 'strike' ? entry.target : entry.actor
  switch (entry.kind) {
    case 'poison':
      return { id, text: `−${entry.damage}`, tone: 'poison' }
    case 'attack':
      return {
        id,
        text: entry.hit ? `−${entry.hit.damage.total}` : 'Miss',
        tone: entry.roll.outcome,
      }
    case 'strike':
      if (entry.roll.outcome === 'hit') return undefined
      return {
        id,
        text: entry.roll.outcome === 'miss' ? 'Miss' : 'Critical',
        tone: entry.roll.outcome,
      }
    case 'damage':
      return entry.total > 0
        ? { id, text: `−${entry.total}`, tone: 'hit' }
        : { id, text: 'No harm', tone: 'note' }
    case 'hp':
      return {
        id,
        text: signed(entry.hp.to - entry.hp.from),
        tone: entry.hp.to > entry.hp.from ? 'heal' : 'hit',
      }
    case 'save':
      return { id, text: entry.saved ? 'Saves' : 'Fails', tone: 'note' }
    case 'gain':
      return { id, text: entry.effect, tone: 'note' }
    case 'immune':
      return { id, text: 'Immune', tone: 'note' }
    default:
      return undefined
  }
}
