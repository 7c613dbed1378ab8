import type { Tactic } from '../../rules/fifth/decision.ts'
import { reckless } from './reckless.ts'
import { ruthless, smart } from './smart.ts'

export const TACTICS = { smart, ruthless, reckless } satisfies Record<string, Tactic>

export const DEFAULT_TACTIC: keyof typeof TACTICS = 'smart'
