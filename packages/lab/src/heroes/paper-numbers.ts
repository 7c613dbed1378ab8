// The numbers of a character sheet, read from the previews that the engine rolls on.

import { byScore } from '@encounter-lab/content/heroes/scores.ts'
import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { nextDamageOf } from '@encounter-lab/rules-5e/queries/damage.ts'
import { type RollModifiers, shiftOf } from '@encounter-lab/rules-5e/queries/roll-modifiers.ts'
import { previewSave, saveModifiers } from '@encounter-lab/rules-5e/queries/save.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { AttackStep, SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse, Use } from '@encounter-lab/rules-5e/state/use.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { ListedCombatant, OwnContent } from '../encounter/schema.ts'
import { rollOf } from '../text/abilities/chances.ts'
import { capitalized, diceText, signed } from '../text/words.ts'
import { practiceOf } from './practice.ts'

export interface AttackLine {
  readonly name: string
  /** How often one action makes it, by Extra Attack or by a cantrip's beams. */
  readonly times: number
  /** "+7" to hit, or "Dex 15" for a save. */
  readonly roll: string
  /** "1d8 + 6 slashing". */
  readonly damage: string
}

export interface PaperNumbers {
  /** With its weapons and its cantrips. */
  readonly attacks: readonly AttackLine[]
  readonly saves: Readonly<Record<Score, number>>
  /** The highest first. It has several if its classes cast by different scores. */
  readonly spellDcs: readonly number[]
  /** How many it has of each level, from 1 to 9. */
  readonly slots: readonly number[]
}

/** Without dice such as those of Bless, which no paper shows. */
function fixedBonusOf({ bonus, shifts }: RollModifiers): number {
  return shifts.reduce((sum, { modifier }) => sum + shiftOf(modifier, (dice) => dice.bonus), bonus)
}

function timesOf({ compiled }: Combatant, { aliases, target }: Power): number {
  const counts = compiled.sheet.abilities
    .flatMap(({ multiattacks = [] }) => multiattacks)
    .map(({ parts }) =>
      sum(
        parts.map(({ count, options }) =>
          options.some((name) => aliases.includes(name)) ? count : 0,
        ),
      ),
    )
  return Math.max(
    1,
    ...counts,
    target?.aim === 'creature' && target.repeats ? (target.count ?? 1) : 1,
  )
}

function attackLineOf(hero: Combatant, power: Power, target: Combatant): AttackLine {
  const first = rollOf(power) as AttackStep | SaveStep
  const use = beginUse(hero, power, target)
  const roll =
    first.do === 'attack'
      ? signed(fixedBonusOf(previewAttack(use, first, true).modifiers))
      : `${first.scores.map(capitalized).join('/')} ${previewSave(use, first).dc}`
  const step = (first.do === 'attack' ? first.hit : stepsOf(power)).find(
    (one) => one.do === 'damage',
  )
  const { parts = [], modifiers } = step ? nextDamageOf(use, step) : {}
  const texts = parts.map(({ dice, type }, at) => {
    const bonus = dice.bonus + (at === 0 && modifiers ? fixedBonusOf(modifiers) : 0)
    return `${diceText({ ...dice, bonus })} ${type}`
  })
  return { name: power.ability.name, times: timesOf(hero, power), roll, damage: texts.join(' + ') }
}

const isAttack = (power: Power): boolean =>
  !!power.attack || (power.harms && power.spell?.level === 0 && rollOf(power)?.do === 'save')

const isAlwaysAtHand = ({ cost, isStandard, poolCosts, when, ofSpell, spell }: Power): boolean =>
  cost === 'action' && !isStandard && poolCosts.length === 0 && !when && !!(spell || !ofSpell)

function attacksOf(hero: Combatant, target: Combatant): AttackLine[] {
  const plain = hero.compiled.turnPowers.filter((power) => isAttack(power) && isAlwaysAtHand(power))
  return plain
    .filter((power) => plain.find(({ ability }) => ability === power.ability) === power)
    .map((power) => attackLineOf(hero, power, target))
}

function spellDcsOf(hero: Combatant, target: Combatant): number[] {
  const dcs = hero.compiled.turnPowers.flatMap((power) => {
    const roll = power.spell && !power.attack ? rollOf(power) : undefined
    return roll?.do === 'save' ? previewSave(beginUse(hero, power, target), roll).dc : []
  })
  return [...new Set(dcs)].sort((one, other) => other - one)
}

/** Throws an `InputError` for a hero that can't be built. */
export function paperNumbersOf(listed: ListedCombatant, own: OwnContent): PaperNumbers {
  const { hero, target } = practiceOf(listed, own).start(0)
  const saveOf = (score: Score): number =>
    fixedBonusOf(
      saveModifiers(new Use(target, hero, ''), score, {
        scores: [score],
        dc: 10,
        ignoresCover: true,
      }),
    )
  const slotsAt = (level: number): number =>
    hero.compiled.pools.find(({ name }) => name === slotPool(level))?.count ?? 0
  return {
    attacks: attacksOf(hero, target),
    saves: byScore(saveOf),
    spellDcs: spellDcsOf(hero, target),
    slots: Array.from({ length: 9 }, (_, at) => slotsAt(at + 1)),
  }
}
