import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { HeroFacts } from './facts.ts'

const MOST_CLASSES = 13
const MOST_NAMES = 500

function checkRange(what: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return
  throwInputError('', `${what} can’t be ${value}. Give a whole number from ${least} to ${most}.`)
}

export function checkLimits(facts: HeroFacts): void {
  const { classes, weapons, spells, feats, features, items } = facts
  if (classes.length > MOST_CLASSES)
    throwInputError('', `This is past the limit of ${MOST_CLASSES} classes.`)
  if ([weapons, spells, feats, features, items].some((names = []) => names.length > MOST_NAMES))
    throwInputError(
      '',
      `This is past the limit of ${MOST_NAMES} weapons, spells, features or items.`,
    )
  for (const { level } of [facts, ...classes]) checkRange('The level', level, 1, HIGHEST_LEVEL)
  for (const score of SCORES) checkRange(SCORE_NAMES[score], facts.scores?.[score], 1, 30)
  checkRange('The AC', facts.ac, 1, 50)
  checkRange('The hit point maximum', facts.hp, 1, 1000)
  checkRange('The hit points left', facts.hpLeft, 0, 1000)
  checkRange('The temporary hit points', facts.temporaryHp, 0, 1000)
  checkRange('The initiative bonus', facts.initiative, -10, 30)
  checkRange('The speed', facts.speeds?.walk, 0, 1000)
  checkRange('The number of potions', facts.potions, 0, 20)
}
