import type { DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { boxAt } from '../board/box.ts'
import { grantorOf } from '../queries/causes.ts'
import { spellcastingCheckModifiers } from '../queries/d20-test.ts'
import type { Cure } from '../queries/effects.ts'
import { ailmentsOf, conditionToCure, outlastsCure, spellsOn } from '../queries/effects.ts'
import { shortOfHalf } from '../queries/health.ts'
import type { Step } from '../schema/steps.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { type Use, useOfEffect } from '../state/use.ts'
import { answerCheck, rollTest } from './d20-test.ts'
import { portionOf } from './division.ts'
import { wakeFromZeroHp } from './dying.ts'
import { applyCommonEffect, endCondition, endEffect, endSpellOf } from './effects.ts'
import { changeMaximum, grantTemporaryHp, heal, setHp } from './health.ts'
import { rollSaveShortfall } from './save.ts'
import { fire } from './triggers.ts'

type Gain = Extract<Step, { do: 'heal' | 'temporaryHp' }>

/** The penalty is cut, so that the roll still adds up to its total. */
function rollGain({ fight }: Combatant, { dice, atLeastOne }: Gain): DamageRoll {
  const roll = rollDamage(fight.world, dice, false)
  return atLeastOne && roll.total < 1 ? { ...roll, bonus: 1 - sum(roll.faces), total: 1 } : roll
}

export function gainTemporaryHp({ target, name }: Use, step: Gain): void {
  const roll = rollGain(target, step)
  grantTemporaryHp(target, roll.total, name, roll)
}

export function healBy(use: Use, step: Gain): void {
  const { target, name } = use
  if (step.divided && use.shared) {
    const amount = portionOf(use, step.dice.bonus, ({ hp, max }) => max - hp)
    heal(target, amount, name, undefined, use)
    return
  }
  if (!target.flags.maxHealing) {
    const roll = rollGain(target, step)
    heal(target, roll.total, name, roll, use)
    return
  }
  const { count, sides, bonus } = step.dice
  const total = count * sides + bonus
  const roll = target.fight.report && {
    sides,
    faces: new Array<number>(count).fill(sides),
    bonus,
    total,
    maximizedBy: grantorOf(target, 'benefits', 'maxHealing'),
  }
  heal(target, total, name, roll, use)
}

export function fortify(use: Use, hp: number): void {
  const { target, name } = use
  changeMaximum(target, Math.max(1, target.max + hp), name)
  if (hp <= 0) return
  // The hit points are raised and not regained, so nothing prevents it.
  setHp(target, target.hp + hp, name, hp)
  if (target.hp === hp) wakeFromZeroHp(target)
  fire('healed', target, target, use)
}

export function healUpToHalf(use: Use, hp: number): void {
  heal(use.target, portionOf(use, hp, shortOfHalf), use.name)
}

function withstandsCure(effect: Effect): boolean {
  const dc = effect.spec.cureDc
  return dc !== undefined && rollSaveShortfall(useOfEffect(effect), { scores: ['con'], dc }) > 0
}

export function cure({ target, name }: Use, step: Cure): void {
  const ailments = ailmentsOf(target, step)
  const condition = conditionToCure(target, step)
  for (const ailment of ailments) {
    if (withstandsCure(ailment)) continue
    if (condition && outlastsCure(ailment, condition, step)) endCondition(ailment, condition, name)
    else endEffect(ailment, 'removed', name)
  }
  if (ailments.length > 0 || !step.greater || target.maximumLost === 0) return
  changeMaximum(target, target.max + target.maximumLost, name)
  target.maximumLost = 0
}

/** The newest spell whose zone is where a use is aimed. */
function spellsAtAim({ actor: { fight }, aim }: Use): Effect[] {
  const square = aim && boxAt(Math.floor(aim.x), Math.floor(aim.y), aim.z, 1)
  const there = fight.zones.filter(
    (zone) =>
      square &&
      zone.kind.spell &&
      !zone.kind.spell.instantaneous &&
      !zone.spec.undispellable &&
      zone.layout.area.catches(square),
  )
  return there.sort((one, other) => other.appliedInTurn - one.appliedInTurn).slice(0, 1)
}

export function dispel(use: Use, { level, bonus, atAim }: Extract<Step, { do: 'dispel' }>): void {
  const { actor, target, name } = use
  const { fight } = actor
  const dc = 8 + actor.sheet.proficiency + bonus
  if (!atAim && target.flags.animated && rollSaveShortfall(use, { scores: ['con'], dc }) > 0)
    applyCommonEffect(target, 'dispelled')
  // One check decides for all the effects of one casting.
  const withstood: string[] = []
  const ended: string[] = []
  for (const effect of atAim ? spellsAtAim(use) : spellsOn(target)) {
    const { spell } = effect.kind
    const casting = [spell?.name, spell?.level, effect.source.index].join()
    if (!spell || effect.isOver || withstood.includes(casting)) continue
    if (spell.level > level && !ended.includes(casting)) {
      const roll = rollTest(actor, spellcastingCheckModifiers(actor, bonus), 10 + spell.level)
      const passed = roll.kept + roll.bonus >= roll.dc
      fight.report?.({
        kind: 'dispel',
        actor: actor.entity,
        target: target.entity,
        effect: effect.kind.name,
        roll,
        passed,
      })
      if (answerCheck(actor, name, roll) < roll.dc) {
        withstood.push(casting)
        continue
      }
    }
    ended.push(casting)
    if (atAim) endSpellOf(effect, name)
    else endEffect(effect, 'removed', name)
  }
}

/** With a negative amount it spends. A pool holds no more than it starts with, unless it says so. */
export function adjustPool(
  { actor, name: cause }: Pick<Use, 'actor' | 'name'>,
  name: string,
  amount: number,
): void {
  const { compiled, pools, fight, entity } = actor
  const at = compiled.poolNamed(name)
  const stock = pools[at]
  if (!stock) return
  const { count = 0, most = count, perTurn } = compiled.pools[at] ?? {}
  if (perTurn && amount < 0) {
    stock.usedInTurn = fight.turn.serial
    return
  }
  const from = stock.left
  stock.left = Math.max(0, Math.min(Math.max(most, from), from + amount))
  if (at === compiled.reactionPool) actor.reaction = Math.max(0, actor.reaction + stock.left - from)
  if (stock.left !== from)
    fight.report?.({ kind: 'regain', actor: entity, cause, uses: { name, from, to: stock.left } })
}
