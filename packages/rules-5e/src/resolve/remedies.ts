import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { NO_EDGE } from '@encounter-lab/tabletop/d20.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { grantorOf } from '../queries/causes.ts'
import type { Cure } from '../queries/effects.ts'
import { ailmentOf } from '../queries/effects.ts'
import { shortOfHalf } from '../queries/health.ts'
import type { Step } from '../schema/steps.ts'
import type { Use } from '../state/use.ts'
import { applyCommon, endEffect } from './effects.ts'
import { heal, raiseMaximum } from './health.ts'
import { makeSave } from './save.ts'

export function healBy(use: Use, dice: Dice): void {
  const { target, name } = use
  if (!target.flags.maxHealing) {
    const roll = rollDamage(target.fight.world, dice, false)
    heal(target, roll.total, name, roll)
    return
  }
  const { count, sides, bonus } = dice
  const total = count * sides + bonus
  const roll = target.fight.report && {
    sides,
    faces: new Array<number>(count).fill(sides),
    bonus,
    total,
    maximizedBy: grantorOf(target, 'benefits', 'maxHealing'),
  }
  heal(target, total, name, roll)
}

export function fortify({ target, name }: Use, hp: number): void {
  raiseMaximum(target, hp, name)
  heal(target, hp, name)
}

export function preserve({ target, name, shared }: Use, hp: number): void {
  const amount = Math.min(shortOfHalf(target), hp - (shared?.healingSpent ?? 0))
  if (shared) shared.healingSpent += amount
  heal(target, amount, name)
}

export function cure({ target, name }: Use, step: Cure): void {
  const ailment = ailmentOf(target, step)
  if (ailment) endEffect(ailment, 'removed', name)
  else if (step.greater && target.max < target.sheet.hp)
    raiseMaximum(target, target.sheet.hp - target.max, name)
}

export function dispel(use: Use, { level, bonus }: Extract<Step, { do: 'dispel' }>): void {
  const { actor, target, name } = use
  const { fight } = actor
  const dc = 8 + actor.sheet.proficiency + bonus
  if (target.flags.animated && makeSave(use, { scores: ['con'], dc }) > 0)
    applyCommon(target, 'dispelled')
  for (const effect of target.effects) {
    const { spell } = effect.kind
    if (!spell || effect.isOver) continue
    if (spell.level > level) {
      const kept = fight.die(20)
      const needed = 10 + spell.level
      const passed = kept + bonus >= needed
      fight.report?.({
        kind: 'dispel',
        actor: actor.entity,
        target: target.entity,
        effect: effect.kind.name,
        roll: { ...NO_EDGE, d20s: [kept], kept, bonus, adjustments: [], dc: needed },
        passed,
      })
      if (!passed) continue
    }
    endEffect(effect, 'removed', name)
  }
}

/** A pool never holds more than it starts with. */
export function regain({ actor, name: cause }: Use, name: string, amount: number): void {
  const { compiled, pools, fight, entity } = actor
  const at = compiled.pools.findIndex((pool) => pool.name === name)
  const stock = pools[at]
  if (!stock) return
  const from = stock.left
  stock.left = Math.min(compiled.pools[at]?.count ?? 0, from + amount)
  if (stock.left !== from)
    fight.report?.({ kind: 'regain', actor: entity, cause, uses: { name, from, to: stock.left } })
}
