import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { reckless } from './reckless.ts'
import { ruthless, smart } from './smart.ts'

export const TACTICS = { smart, ruthless, reckless } satisfies Record<string, Tactic>

export const DEFAULT_TACTIC: keyof typeof TACTICS = 'smart'
