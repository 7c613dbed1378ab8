import { rollDamage } from '../../attack-roll.ts'
import type { Dice } from '../../dice.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Use } from '../state/use.ts'
import type { Step } from '../vocabulary/steps.ts'
import { CONDITION, KNACK } from '../vocabulary/terms.ts'
import { applyCommon, endEffect } from './effects.ts'
import { heal, raiseMaximum } from './health.ts'
import { makeSave } from './save.ts'

export function healBy(use: Use, dice: Dice): void {
  const { target, name } = use
  const amount = target.enjoys(KNACK.maxHealing)
    ? dice.count * dice.sides + dice.bonus
    : rollDamage(target.fight.world, dice, false).total
  heal(target, amount, name)
}

export function fortify({ target, name }: Use, hp: number): void {
  raiseMaximum(target, hp, name)
  heal(target, hp, name)
}

/** How much it takes to bring a creature up to half. */
export function shortOfHalf({ hp, max }: Combatant): number {
  return Math.max(0, Math.floor(max / 2) - hp)
}

export function preserve({ target, name, purse }: Use, hp: number): void {
  const amount = Math.min(shortOfHalf(target), hp - (purse?.spent ?? 0))
  if (purse) purse.spent += amount
  heal(target, amount, name)
}

type Cure = Extract<Step, { do: 'cure' }>

/** What a cure would end: the first of its conditions that the creature has, or else a curse. */
export function ailmentOf(
  { effects }: Combatant,
  { conditions, greater }: Cure,
): Effect | undefined {
  for (const condition of conditions) {
    const ailment = effects.find(({ kind }) => kind.conditions & CONDITION[condition])
    if (ailment) return ailment
  }
  return greater && effects.find(({ kind }) => /^Curse|^Hex|^Bestow Curse/.test(kind.name))
}

export function cure({ target, name }: Use, step: Cure): void {
  const ailment = ailmentOf(target, step)
  if (ailment) endEffect(ailment)
  else if (step.greater && target.max < target.sheet.hp)
    raiseMaximum(target, target.sheet.hp - target.max, name)
}

export function dispel(use: Use, { level, bonus }: Extract<Step, { do: 'dispel' }>): void {
  const { actor, target, name } = use
  const { fight } = actor
  const dc = 8 + actor.sheet.proficiency + bonus
  if (target.enjoys(KNACK.animated) && makeSave(use, { scores: ['con'], dc }) > 0)
    applyCommon(target, 'dispelled')
  for (const effect of target.effects) {
    const { spell } = effect.kind
    if (!spell || effect.isOver) continue
    if (spell.level > level) {
      const face = fight.die(20)
      fight.report?.({ kind: 'chance', actor: actor.entity, cause: name, sides: 20, die: face })
      if (face + bonus < 10 + spell.level) continue
    }
    endEffect(effect)
  }
}

/** A pool never holds more than it starts with. */
export function regain({ kit, pools }: Combatant, name: string, amount: number): void {
  const at = kit.pools.findIndex((pool) => pool.name === name)
  const stock = pools[at]
  if (stock) stock.left = Math.min(kit.pools[at]?.count ?? 0, stock.left + amount)
}
