import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import type { EncounterFile } from '../encounter/schema.ts'
import {
  headcount,
  levelsOf,
  sheetIn,
  withFoeCount,
  withFoeDamage,
  withFoeHp,
  withLevelsShifted,
} from '../encounter/variants.ts'
import { keyOf } from '../files/input-error.ts'
import { plural } from '../text/words.ts'

interface Notch {
  readonly label: string
  readonly apply: () => EncounterFile
}

/** One thing that can be changed, with ever larger changes to it. */
export interface Lever {
  readonly name: string
  readonly notches: readonly Notch[]
}

/** Those of more XP come first, and only so many are tried. */
const MOST_KINDS = 3

const upTo = (count: number): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, at) => at + 1)

/** In percent, in steps of 5 that grow with the change. */
const EASIER = upTo(18).map((step) => 100 - 5 * step)
const HARDER = [
  ...upTo(20).map((step) => 100 + 5 * step),
  ...upTo(8).map((step) => 200 + 25 * step),
]

function countLabel(name: string, count: number, to: number): string {
  if (to > 0) return `${name} × ${to}, not ${count}`
  return `Remove ${count === 1 ? 'the' : 'every'} ${name}`
}

function countLevers(file: EncounterFile, isHarder: boolean): Lever[] {
  const sheets = new Map(
    file.foes
      .filter(({ monster }) => monster)
      .map((listed) => [keyOf(listed.monster ?? ''), sheetIn(file, listed)]),
  )
  const kinds = [...sheets].map(([key, { name, xp }]) => {
    const count = headcount(file.foes.filter(({ monster = '' }) => keyOf(monster) === key))
    return { key, name, count, xp: xp * count }
  })
  return kinds
    .sort((one, other) => other.xp - one.xp)
    .slice(0, MOST_KINDS)
    .map(({ key, name, count }) => {
      const most = isHarder ? Math.max(8, 2 * count) : Math.min(count, headcount(file.foes) - 1)
      const counts = upTo(most).map((by) => (isHarder ? count + by : count - by))
      return {
        name: `Number of ${name}`,
        notches: counts.map((to) => ({
          label: countLabel(name, count, to),
          apply: () => withFoeCount(file, key, to),
        })),
      }
    })
}

function hpLabel(file: EncounterFile, share: number): string {
  const [first, ...others] = file.foes.map((listed) => sheetIn(file, listed))
  const isUniform = first && others.every(({ name, hp }) => name === first.name && hp === first.hp)
  return isUniform
    ? `${first.name} at ${Math.max(1, Math.round((first.hp * share) / 100))} HP, not ${first.hp}`
    : `Foes at ${share}% of their hit points`
}

function levelLever(file: EncounterFile, isHarder: boolean): Lever {
  const levels = levelsOf(file)
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)]
  const shifts =
    levels.length === 0
      ? []
      : isHarder
        ? upTo(lowest - 1).map((by) => -by)
        : upTo(HIGHEST_LEVEL - highest)
  const labelOf = (by: number): string =>
    lowest === highest
      ? `Party at level ${lowest + by}, not ${lowest}`
      : `Party ${plural(Math.abs(by), 'level')} ${by > 0 ? 'higher' : 'lower'}`
  return {
    name: 'Party level',
    notches: shifts.map((by) => ({ label: labelOf(by), apply: () => withLevelsShifted(file, by) })),
  }
}

/** Whole numbers make several shares come to the same foes, and the first of those is the one to name. */
function distinct(file: EncounterFile, notches: readonly Notch[]): Notch[] {
  const foesOf = (changed: EncounterFile): string =>
    JSON.stringify(changed.foes.map((listed) => sheetIn(changed, listed)))
  const outcomes = [foesOf(file), ...notches.map(({ apply }) => foesOf(apply()))]
  return notches.filter((_, at) => outcomes[at + 1] !== outcomes[at])
}

export function leversOf(file: EncounterFile, isHarder: boolean): Lever[] {
  const shares = isHarder ? HARDER : EASIER
  const hp = shares.map((share) => ({
    label: hpLabel(file, share),
    apply: () => withFoeHp(file, share / 100),
  }))
  const damage = shares.map((share) => ({
    label: `Foes deal ${share}% of their damage`,
    apply: () => withFoeDamage(file, share / 100),
  }))
  return [
    ...countLevers(file, isHarder),
    { name: 'Hit points', notches: distinct(file, hp) },
    { name: 'Damage', notches: distinct(file, damage) },
    levelLever(file, isHarder),
  ].filter(({ notches }) => notches.length > 0)
}
