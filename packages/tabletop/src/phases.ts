import { phase } from 'ecs-schedule'

export const Start = phase('Start')
export const Move = phase('Move')
export const Act = phase('Act')
export const Resolve = phase('Resolve')

/** Every ruleset's turn goes through these. */
export const TURN_PHASES = [Start, Move, Act, Resolve]
