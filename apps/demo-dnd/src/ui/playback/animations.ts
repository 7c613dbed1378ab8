import { isEchoed } from '@encounter-lab/lab/text/transcript.ts'
import { signed } from '@encounter-lab/lab/text/words.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import type { TokenData } from '../game/view.ts'

/** The animation of one log entry or, for a move, of one step of it. */
export interface LogAnimation {
  readonly entry: LogEntry
  readonly milliseconds: number
  /** The cell that the step leaves. */
  readonly fromCell?: Cell
}

export const STEP_MILLISECONDS = 120

const DURATIONS: Partial<Record<LogEntry['kind'], number>> = {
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
  aftermath: 900,
}

/** The start of a turn that the user controls is not animated, so that it costs no wait. */
export function animationsOf(
  entries: readonly LogEntry[],
  isUserControlled: (id: number) => boolean,
): LogAnimation[] {
  return entries.flatMap((entry, index): LogAnimation[] => {
    if (entry.kind === 'move') {
      const cells = [entry.from, ...entry.path.slice(0, -1)]
      return cells.map((fromCell) => ({ entry, milliseconds: STEP_MILLISECONDS, fromCell }))
    }
    const milliseconds = DURATIONS[entry.kind]
    const isSilent =
      (entry.kind === 'turn' && isUserControlled(entry.actor.id)) ||
      (entry.kind === 'use' && (entry.cost === 'passive' || entry.occasion === 'beforehand')) ||
      isEchoed(entry, entries[index + 1])
    if (!milliseconds || isSilent) return []
    return [{ entry, milliseconds, fromCell: entry.kind === 'placed' ? entry.from : undefined }]
  })
}

function undo(token: TokenData, { entry, fromCell }: LogAnimation): TokenData {
  if (entry.kind === 'attack' && entry.target.id === token.id && entry.hit)
    return { ...token, hp: entry.hit.hp.from }
  if (!('actor' in entry) || entry.actor.id !== token.id) return token
  if (fromCell) return { ...token, x: fromCell.x, y: fromCell.y }
  const changesHp =
    entry.kind === 'poison' ||
    entry.kind === 'damage' ||
    (entry.kind === 'hp' && entry.of === 'current')
  if (changesHp) return { ...token, hp: entry.hp.from }
  const falls =
    entry.kind === 'defeat' ||
    (entry.kind === 'mishap' && (entry.what === 'dies' || entry.what === 'down'))
  return falls ? { ...token, state: 'up' } : token
}

/** How a creature looked before the animations still to come. */
export function tokenBefore(now: TokenData, upcoming: readonly LogAnimation[]): TokenData {
  return upcoming.reduceRight(undo, now)
}

export interface Popup {
  readonly id: number
  readonly text: string
  readonly tone: 'hit' | 'critical' | 'miss' | 'poison' | 'heal' | 'note'
}

/** The number or word that floats up from the affected creature. */
export function popupOf({ entry }: LogAnimation): Popup | undefined {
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
