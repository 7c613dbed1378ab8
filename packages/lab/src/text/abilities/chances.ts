import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import type { RollModifiers } from '@encounter-lab/rules-5e/queries/roll-modifiers.ts'
import { previewSave, saveChance } from '@encounter-lab/rules-5e/queries/save.ts'
import type { AttackStep, SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { hitChance } from '@encounter-lab/tabletop/attack-roll.ts'
import { chanceOfAtLeast } from '@encounter-lab/tabletop/d20.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { COVER_TEXT, edgesOf } from '../log-line.ts'
import { capitalized, diceText, signed } from '../words.ts'

/** The chance that a use lands on its target, from the code that resolves it. */
export interface Chance {
  readonly chance: number
  /** "to hit" or "to fail". */
  readonly of: string
  readonly reasons: readonly string[]
}

/** The mean of `chanceAt` over every way that the dice of Bless and its like can fall. */
function overShifts(modifiers: RollModifiers, chanceAt: (bonus: number) => number): number {
  let spread = new Map([[modifiers.bonus, 1]])
  const add = (dice: Dice | undefined, sign: number): void => {
    if (!dice) return
    spread = new Map([...spread].map(([bonus, share]) => [bonus + sign * dice.bonus, share]))
    for (let die = 0; die < dice.count; die++) {
      const next = new Map<number, number>()
      for (const [bonus, share] of spread)
        for (let face = 1; face <= dice.sides; face++)
          next.set(bonus + sign * face, (next.get(bonus + sign * face) ?? 0) + share / dice.sides)
      spread = next
    }
  }
  for (const { modifier } of modifiers.shifts) {
    add(modifier.bonus, 1)
    add(modifier.penalty, -1)
  }
  return [...spread].reduce((mean, [bonus, share]) => mean + share * chanceAt(bonus), 0)
}

function reasonsOf(modifiers: RollModifiers): string[] {
  const shifts = modifiers.shifts.map(({ name, modifier: { bonus, penalty } }) =>
    penalty ? `−${diceText(penalty)} ${name}` : `+${diceText(bonus as Dice)} ${name}`,
  )
  return [...shifts, ...edgesOf(modifiers)]
}

function chanceToHit(use: Use, step: AttackStep): Chance {
  const preview = previewAttack(use, step)
  if (preview.isSureMiss) return { chance: 0, of: 'to hit', reasons: ['spell attacks miss it'] }
  const { modifiers, ac, cover, isSureCritical } = preview
  const reasons = [
    `${signed(modifiers.bonus)} against AC ${ac}`,
    COVER_TEXT[cover],
    ...reasonsOf(modifiers),
    isSureCritical && 'any hit is critical',
  ]
  return {
    chance: overShifts(modifiers, (bonus) => hitChance({ ...preview, bonus })),
    of: 'to hit',
    reasons: reasons.filter((reason): reason is string => !!reason),
  }
}

function chanceToFail(use: Use, step: SaveStep): Chance {
  const { score, dc, modifiers } = previewSave(use, step)
  if (!modifiers) return { chance: 1 - saveChance(use, step), of: 'to fail', reasons: ['no roll'] }
  const chance = 1 - overShifts(modifiers, (bonus) => chanceOfAtLeast(dc - bonus, modifiers))
  return {
    chance,
    of: 'to fail',
    reasons: [
      `${capitalized(score)} ${signed(modifiers.bonus)} against DC ${dc}`,
      ...reasonsOf(modifiers),
    ],
  }
}

/** The first roll that a power calls for. One that only lays a zone has that zone's. */
export function rollOf({ steps, opening }: Power): AttackStep | SaveStep | undefined {
  const unfolded = (step: Step): readonly Step[] =>
    step.do === 'if'
      ? [...step.steps, ...(step.otherwise ?? [])].flatMap(unfolded)
      : step.do === 'effect'
        ? (step.effect.zone?.steps ?? [])
        : [step]
  return [...steps, ...opening]
    .flatMap(unfolded)
    .find((step) => step.do === 'attack' || step.do === 'save')
}

export function chanceOf(use: Use, power: Power): Chance | undefined {
  const roll = rollOf(power)
  return roll && (roll.do === 'attack' ? chanceToHit(use, roll) : chanceToFail(use, roll))
}
