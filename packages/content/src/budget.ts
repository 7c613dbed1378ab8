export const DIFFICULTIES = ['low', 'moderate', 'high'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** XP for each hero, by level from 1 on. */
// biome-ignore format: a table
const BUDGETS: Readonly<Record<Difficulty, readonly number[]>> = {
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400],
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10_700, 13_200],
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11_700, 14_200, 17_200, 22_000],
}

/** The XP that the SRD allows for foes of a party of these levels. */
export function budgetOf(levels: readonly number[], difficulty: Difficulty): number {
  return levels.reduce((xp, level) => xp + (BUDGETS[difficulty][level - 1] ?? 0), 0)
}

/** The lowest of the budgets that this much XP fits in. */
export function budgetFor(levels: readonly number[], xp: number): string {
  const within = DIFFICULTIES.find((difficulty) => xp <= budgetOf(levels, difficulty))
  return within ?? 'over high'
}

// biome-ignore format: a table
const XP_BY_CR = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000,
  15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
]

export const CHALLENGE_RATINGS = [0, 0.125, 0.25, 0.5, ...XP_BY_CR.map((_, at) => at + 1)]

export function xpOf(cr: number): number {
  return XP_BY_CR[cr - 1] ?? Math.max(10, 200 * cr)
}
