import { sum } from './dice.ts'

/** The mean of at least two values, and its standard error. */
export function meanAndError(values: readonly number[]): { mean: number; error: number } {
  const mean = sum(values) / values.length
  const variance = sum(values.map((value) => (value - mean) * (value - mean))) / (values.length - 1)
  return { mean, error: Math.sqrt(variance / values.length) }
}
