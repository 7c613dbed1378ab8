// Engines round Math.sin, cos, pow and hypot differently, which would desync two browsers.
// Arithmetic and Math.sqrt give the same bits everywhere.

export interface Vector {
  readonly x: number
  readonly y: number
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high)
}

export function distanceSquared(a: Vector, b: Vector): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)
}

/** Turns clockwise on the screen, by very nearly `radians` if that is small. */
export function turn({ x, y }: Vector, radians: number): Vector {
  const scale = Math.sqrt(1 + radians * radians)
  return { x: (x - y * radians) / scale, y: (y + x * radians) / scale }
}
