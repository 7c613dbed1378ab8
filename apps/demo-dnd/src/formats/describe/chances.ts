import { hitChance } from '../../rules/attack-roll.ts'
import { chanceOfAtLeast } from '../../rules/d20.ts'
import type { Dice } from '../../rules/dice.ts'
import { previewAttack } from '../../rules/fifth/resolve/attack.ts'
import { previewSave, saveChance } from '../../rules/fifth/resolve/save.ts'
import type { Slant } from '../../rules/fifth/resolve/slant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Use } from '../../rules/fifth/state/use.ts'
import type { AttackStep, SaveStep, Step } from '../../rules/fifth/vocabulary/steps.ts'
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
function overShifts(slant: Slant, chanceAt: (bonus: number) => number): number {
  let spread = new Map([[slant.bonus, 1]])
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
  for (const { modifier } of slant.shifts) {
    add(modifier.bonus, 1)
    add(modifier.penalty, -1)
  }
  return [...spread].reduce((mean, [bonus, share]) => mean + share * chanceAt(bonus), 0)
}

function reasonsOf(slant: Slant): string[] {
  const shifts = slant.shifts.map(({ name, modifier: { bonus, penalty } }) =>
    penalty ? `−${diceText(penalty)} ${name}` : `+${diceText(bonus as Dice)} ${name}`,
  )
  return [...shifts, ...edgesOf(slant)]
}

function chanceToHit(use: Use, step: AttackStep): Chance {
  if (use.power?.spell && use.target.flags.magicProof)
    return { chance: 0, of: 'to hit', reasons: ['spell attacks miss it'] }
  const preview = previewAttack(use, step)
  const { slant, ac, cover, isSureCritical } = preview
  const reasons = [
    `${signed(slant.bonus)} against AC ${ac}`,
    COVER_TEXT[cover],
    ...reasonsOf(slant),
    isSureCritical && 'any hit is critical',
  ]
  return {
    chance: overShifts(slant, (bonus) => hitChance({ ...preview, bonus })),
    of: 'to hit',
    reasons: reasons.filter((reason): reason is string => !!reason),
  }
}

function chanceToFail(use: Use, step: SaveStep): Chance {
  const { score, dc, slant } = previewSave(use, step)
  if (!slant) return { chance: 1 - saveChance(use, step), of: 'to fail', reasons: ['no roll'] }
  const chance = 1 - overShifts(slant, (bonus) => chanceOfAtLeast(dc - bonus, slant))
  return {
    chance,
    of: 'to fail',
    reasons: [`${capitalized(score)} ${signed(slant.bonus)} against DC ${dc}`, ...reasonsOf(slant)],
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
