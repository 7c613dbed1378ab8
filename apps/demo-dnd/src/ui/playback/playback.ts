import { preferences } from '../../storage/preferences.ts'
import { Store } from '../../storage/store.ts'
import type { Beat } from './beats.ts'

export const SPEEDS = [0.5, 1, 2, 4, Number.POSITIVE_INFINITY]

/** Shows beats one after another. The world is already past them all. */
export class Playback extends Store {
  /** The one on show first. */
  beats: readonly Beat[] = []
  speed = SPEEDS.find((speed) => `${speed}` === preferences.get('speed')) ?? 1
  /** Quickens a crowded fight, whose rounds would drag. */
  haste = 1
  onEnd: (() => void) | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  get isInstant(): boolean {
    return this.speed === Number.POSITIVE_INFINITY
  }

  /** How long a beat of this length is on show. */
  scaled(milliseconds: number): number {
    return milliseconds / this.speed / this.haste
  }

  setSpeed(speed: number): void {
    this.speed = speed
    preferences.set('speed', `${speed}`)
    this.changed()
  }

  play(beats: readonly Beat[]): void {
    clearTimeout(this.timer)
    this.beats = this.isInstant ? [] : beats
    const [current, ...rest] = this.beats
    if (current) {
      const next = (): void => (rest.length > 0 && !this.isInstant ? this.play(rest) : this.skip())
      this.timer = setTimeout(next, this.scaled(current.milliseconds))
    }
    this.changed()
  }

  skip(): void {
    if (this.beats.length === 0) return
    this.clear()
    this.onEnd?.()
  }

  clear(): void {
    this.play([])
  }
}
