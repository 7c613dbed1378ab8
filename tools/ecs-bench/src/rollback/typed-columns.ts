import { FIELDS, VX, VY, X, Y } from './game.ts'
import type { Peer } from './pool.ts'

interface TypedColumns
  extends Pick<Peer<Int32Array>, 'read' | 'write' | 'save' | 'load' | 'words'> {
  moveIds(ids: ArrayLike<number>): void
}

/** For peers whose user owns the columns. All six share a buffer, so that one call copies them. */
export function typedColumns(capacity: number): TypedColumns {
  const rows = capacity + 1
  const cells = new Float64Array(FIELDS.length * rows)
  const words = new Int32Array(cells.buffer)
  const columns = FIELDS.map((field) => cells.subarray(field * rows, (field + 1) * rows))
  return {
    read: (id, field) => columns[field][id],
    write(id, field, value) {
      columns[field][id] = value
    },
    moveIds(ids) {
      const x = columns[X]
      const y = columns[Y]
      const vx = columns[VX]
      const vy = columns[VY]
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i]
        x[id] += vx[id]
        y[id] += vy[id]
      }
    },
    save(spare = new Int32Array(words.length)) {
      spare.set(words)
      return spare
    },
    load: (values) => words.set(values),
    words: (values) => values ?? words,
  }
}
