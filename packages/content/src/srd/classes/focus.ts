import { byLevel, spend } from '../hero.ts'

export const FOCUS_POINTS = 'Focus Points'
export const focus = spend(FOCUS_POINTS)

/** The sides of the Martial Arts die. */
export const dieOf = (level: number): number => byLevel(level, { 1: 6, 5: 8 })
