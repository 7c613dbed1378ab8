import type { Cell } from '@encounter-lab/tabletop/board.ts'

// SVG paths, in squares.

export function fillOf(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')
}

/** The edges between these cells and all others. */
export function outlineOf(cells: readonly Cell[]): string {
  const keyOf = (x: number, y: number): number => y * 1024 + x
  const keys = new Set(cells.map(({ x, y }) => keyOf(x, y)))
  const edge = (x: number, y: number, path: string): string => (keys.has(keyOf(x, y)) ? '' : path)
  return cells
    .map(
      ({ x, y }) =>
        edge(x, y - 1, `M${x} ${y}h1`) +
        edge(x, y + 1, `M${x} ${y + 1}h1`) +
        edge(x - 1, y, `M${x} ${y}v1`) +
        edge(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join('')
}
