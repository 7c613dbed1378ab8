import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { expert, QUICK_TACTICS } from './expert.ts'

export const TACTICS = { ...QUICK_TACTICS, expert } satisfies Record<string, Tactic>

export const DEFAULT_TACTIC: keyof typeof TACTICS = 'smart'
