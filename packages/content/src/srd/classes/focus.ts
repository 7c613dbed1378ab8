import { spend } from '../../feature-builders.ts'

export const FOCUS_POINTS = 'Focus Points'
export const FOCUS = spend(FOCUS_POINTS)
