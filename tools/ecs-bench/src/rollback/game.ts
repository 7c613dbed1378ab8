// A unit has Position, Health and Team, and Velocity if it moves. These number their six fields.
export const X = 0
export const Y = 1
export const VX = 2
export const VY = 3
export const HP = 4
export const TEAM = 5
export const FIELDS = [X, Y, VX, VY, HP, TEAM]

/** One library's version of the game that the restore, snapshot, hash and rollback rows play. */
export interface Game<Handle, Saved> {
  /** `values` has one number for each of `FIELDS`. */
  spawn(values: readonly number[], moves: boolean): Handle
  destroy(unit: Handle): void
  read(unit: Handle, field: number): number
  write(unit: Handle, field: number, value: number): void
  /** Adds each Velocity to its Position. */
  move(): void
  /** What the library's own query for Position, Health and Team matches. */
  units(): Handle[]
  /** Likewise for Position and Velocity. */
  movers(): Handle[]
  /** `spare` is a snapshot that is no longer needed, whose memory may be used again. */
  snapshot(spare?: Saved): Saved
  restore(saved: Saved): void
  /** Leaves membership alone. Absent where a restore is always whole. */
  restoreValues?(saved: Saved): void
  /** 64 bits over all values and membership, of a snapshot or else of the present. */
  hash(saved?: Saved): string
}

/** `capacity` is the most units that it will hold at once. */
export type CreateGame<Handle, Saved> = (capacity: number) => Game<Handle, Saved>
