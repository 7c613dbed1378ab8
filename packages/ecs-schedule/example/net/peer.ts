import { hashWorld, type Snapshot, type World } from 'ecs-schedule'
import { stepGame } from '../game/game.ts'
import type { Seat } from '../game/traits.ts'
import { HashCheck } from './hash-check.ts'

/** Input takes effect this many frames late, which hides as much latency with no rollback. */
export const INPUT_DELAY = 2
/** A peer waits rather than run further than this beyond the last confirmed frame. */
export const MAX_PREDICTION = 20

export type Message =
  | { readonly kind: 'input'; readonly frame: number; readonly buttons: number }
  | { readonly kind: 'hash'; readonly frame: number; readonly hash: string }

/** Runs ahead on a guess at the other player's input, and rolls back when the guess was wrong. */
export class Peer {
  readonly world: World
  readonly seat: Seat
  readonly hashes = new HashCheck()
  /** The next frame to run. */
  frame = 0
  /** The frames before this one ran on true inputs, and will not run again. */
  confirmed = 0
  rollbacks = 0
  replayedFrames = 0
  private readonly send: (message: Message) => void
  private readonly localInputs = new Map<number, number>()
  private readonly remoteInputs = new Map<number, number>()
  /** For each unconfirmed frame: the world before it, and the remote input that it ran on. */
  private readonly history = new Map<number, { before: Snapshot; remote: number }>()

  constructor(world: World, seat: Seat, send: (message: Message) => void) {
    this.world = world
    this.seat = seat
    this.send = send
    for (let frame = 0; frame < INPUT_DELAY; frame++) this.remoteInputs.set(frame, 0)
  }

  receive(message: Message): void {
    if (message.kind === 'input') this.remoteInputs.set(message.frame, message.buttons)
    else this.hashes.add(message.frame, message.hash)
  }

  /** Call it once for each frame of real time. */
  tick(buttons: number): void {
    this.rollBackIfWrong()
    this.confirmFrames()
    if (this.frame - this.confirmed >= MAX_PREDICTION) return
    const frame = this.frame + INPUT_DELAY
    this.localInputs.set(frame, buttons)
    this.send({ kind: 'input', frame, buttons })
    this.runFrame()
  }

  /** The true input if it has come. If not, the guess is that the buttons are still held. */
  private remoteInputAt(frame: number): number {
    return this.remoteInputs.get(frame) ?? this.remoteInputAt(frame - 1)
  }

  private runFrame(): void {
    const local = this.localInputs.get(this.frame) ?? 0
    const remote = this.remoteInputAt(this.frame)
    this.history.set(this.frame, { before: this.world.snapshot(), remote })
    stepGame(this.world, this.seat === 0 ? [local, remote] : [remote, local])
    this.frame++
  }

  private rollBackIfWrong(): void {
    for (const [frame, { before, remote }] of this.history) {
      if (remote === this.remoteInputAt(frame)) continue
      const present = this.frame
      this.world.restore(before, { keepLocal: true })
      this.frame = frame
      while (this.frame < present) this.runFrame()
      this.rollbacks++
      this.replayedFrames += present - frame
      return
    }
  }

  private confirmFrames(): void {
    while (this.confirmed < this.frame && this.remoteInputs.has(this.confirmed)) {
      const frame = this.confirmed++
      const hash = hashWorld(this.history.get(frame + 1)?.before ?? this.world)
      this.hashes.add(frame, hash)
      this.send({ kind: 'hash', frame, hash })
      this.history.delete(frame)
      this.localInputs.delete(frame)
      // This frame's input stays, for the guesses at the next.
      this.remoteInputs.delete(frame - 1)
    }
  }
}
