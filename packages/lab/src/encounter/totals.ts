import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf, usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { keyOf } from '../files/input-error.ts'

// A `Sheet` holds its AC and speeds before its features add to them. A character sheet states totals.

export function bonusOf({ abilities }: Sheet, to: 'ac' | 'speed'): number {
  return abilities.reduce((sum, { grants }) => sum + (grants?.[to] ?? 0), 0)
}

/** Changes those of the speeds that a bonus to speed applies to. */
export function speedsPlus<Given extends Partial<Speeds>>(speeds: Given, bonus: number): Given {
  const { walk, fly } = speeds
  return {
    ...speeds,
    ...(walk !== undefined && { walk: walk + bonus }),
    ...(fly && { fly: fly + bonus }),
  }
}

/** The AC that a spell such as Mage Armor would give the creature, before bonuses. Otherwise 0. */
export function acFromSpell({ abilities, armored, scores }: Sheet, spell: string): number {
  const step = abilities
    .flatMap(usagesOf)
    .filter((usage) => [usage.name, usage.spell?.name ?? ''].map(keyOf).includes(keyOf(spell)))
    .flatMap(stepsOf)
    .find((one) => one.do === 'effect')
  const base = !armored && step?.effect.baseAc
  return base ? base + modifierOf(scores.dex) : 0
}

/** The sheet with the AC and speeds that it starts a fight with, to show and not to fight with. */
export function withTotals(sheet: Sheet, running = sheet.running ?? []): Sheet {
  const base = Math.max(sheet.ac, ...running.map((spell) => acFromSpell(sheet, spell)))
  return {
    ...sheet,
    ac: base + bonusOf(sheet, 'ac'),
    speeds: speedsPlus(sheet.speeds, bonusOf(sheet, 'speed')),
  }
}
