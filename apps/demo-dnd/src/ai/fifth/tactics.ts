import type { Tactic } from '../../rules/fifth/decision.ts'
import { reckless } from './reckless.ts'

export const TACTICS = { reckless } satisfies Record<string, Tactic>

export type TacticName = keyof typeof TACTICS

export const DEFAULT_TACTIC: TacticName = 'reckless'
