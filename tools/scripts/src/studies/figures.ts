import { sum } from '@encounter-lab/tabletop/dice.ts'
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

export function meanAndError(values: readonly number[]): { mean: number; error: number } {
  const mean = sum(values) / values.length
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1)
  return { mean, error: Math.sqrt(variance / values.length) }
}
