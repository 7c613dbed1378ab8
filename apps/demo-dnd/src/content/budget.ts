export const DIFFICULTIES = ['low', 'moderate', 'high'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** XP for each hero, by level from 1 on. */
const BUDGETS: Readonly<Record<Difficulty, readonly number[]>> = {
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600],
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300],
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100],
}

/** The XP that the SRD allows for foes of a party of these levels. */
export function budgetOf(levels: readonly number[], difficulty: Difficulty): number {
  return levels.reduce((xp, level) => xp + (BUDGETS[difficulty][level - 1] ?? 0), 0)
}
