import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { area, cone, d, damage, END, effect, LEAVE, save } from '../builders.ts'
import { blast, savesUntilThree } from './parts.ts'
import type { Recipes } from './spell.ts'
import { complete } from './spell.ts'

/** One die, with a row for each face from 1 on. */
function table(rows: readonly Step[][], sides = rows.length): Step[] {
  const steps = rows.at(-1) ?? []
  if (rows.length === 1) return steps
  const otherwise = table(rows.slice(0, -1), sides)
  const isFirst = rows.length === sides
  return [
    {
      do: 'chance',
      sides,
      atLeast: rows.length,
      steps,
      otherwise,
      ...(!isFirst && { sameRoll: true }),
    },
  ]
}

/** One that is immune to the condition still has to make the saves. */
function light(colour: string, condition: Condition, saves: Trigger): Step[] {
  return [
    effect(`${colour} ray`, { quiet: true, undispellable: true, triggers: [saves] }),
    effect(`${colour} light`, { tied: true, undispellable: true, conditions: [condition] }),
  ]
}

/** From red to violet. */
export const RAYS: Step[][] = [
  ...(['fire', 'acid', 'lightning', 'poison', 'cold'] as const).map((type) => [
    damage(d(12, 6), type),
  ]),
  light(
    'Indigo',
    'restrained',
    savesUntilThree('con', effect('Petrified', { conditions: ['petrified'], undispellable: true })),
  ),
  light('Violet', 'blinded', { on: 'sourceTurnStart', steps: [save('wis', '=dc', [LEAVE]), END] }),
]

export const PRISMATIC_SPELLS: Recipes = {
  // A d8 on which an 8 is rolled again is a d7.
  'Prismatic Spray': complete(
    blast(area(cone(60)), 'dex', '=dc', ...table([...RAYS, [...table(RAYS), ...table(RAYS)]])),
  ),
}
