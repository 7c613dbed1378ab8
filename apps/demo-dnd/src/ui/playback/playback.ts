import { preferences } from '../../storage/preferences.ts'
import { Store } from '../../storage/store.ts'
import type { LogAnimation } from './animations.ts'

export const SPEEDS = [0.5, 1, 2, 4, Number.POSITIVE_INFINITY]

/** Plays animations one after another. The world already holds their results. */
export class Playback extends Store {
  /** Those still to finish, the current one first. */
  animations: readonly LogAnimation[] = []
  speed = SPEEDS.find((speed) => `${speed}` === preferences.get('speed')) ?? 1
  /** Multiplies the user's speed, so that a crowded fight does not drag. */
  speedFactor = 1
  onEnd: (() => void) | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  get isInstant(): boolean {
    return this.speed === Number.POSITIVE_INFINITY
  }

  /** How long an animation of this length is shown. */
  scaled(milliseconds: number): number {
    return milliseconds / this.speed / this.speedFactor
  }

  setSpeed(speed: number): void {
    this.speed = speed
    preferences.set('speed', `${speed}`)
    this.changed()
  }

  play(animations: readonly LogAnimation[]): void {
    clearTimeout(this.timer)
    this.animations = this.isInstant ? [] : animations
    const [current, ...rest] = this.animations
    if (current) {
      const next = (): void => (rest.length > 0 && !this.isInstant ? this.play(rest) : this.skip())
      this.timer = setTimeout(next, this.scaled(current.milliseconds))
    }
    this.changed()
  }

  skip(): void {
    if (this.animations.length === 0) return
    this.clear()
    this.onEnd?.()
  }

  clear(): void {
    this.play([])
  }
}
