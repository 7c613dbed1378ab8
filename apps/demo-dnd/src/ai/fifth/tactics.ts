import type { Tactic } from '../../rules/fifth/decision.ts'
import { reckless } from './reckless.ts'

export const TACTICS = { reckless } satisfies Record<string, Tactic>

export const DEFAULT_TACTIC: keyof typeof TACTICS = 'reckless'
