import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { gapBetween } from '../board/box.ts'
import { hasUses } from '../queries/costs.ts'
import { qualifies } from '../queries/targets.ts'
import { breakConcentration } from '../resolve/concentration.ts'
import { spendUses, usesSpent } from '../resolve/costs.ts'
import { fallUnconscious } from '../resolve/dying.ts'
import { applyEffect } from '../resolve/effects.ts'
import { lieInWait } from '../resolve/hiding.ts'
import { settle } from '../resolve/movement/forced.ts'
import { runSteps } from '../resolve/steps.ts'
import { fire } from '../resolve/triggers.ts'
import { startWork } from '../resolve/work.ts'
import type { Targeting } from '../schema/targeting.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { burrowSpeed } from '../state/numbers.ts'
import type { Power } from '../state/power.ts'
import { beginUse, Use } from '../state/use.ts'
import { rollInitiative } from './initiative.ts'
import { scatter } from './scatter.ts'

/** Uses a power as if before the fight: at no cost in time, on the user first and then on the nearest. */
function useBeforeFight(actor: Combatant, power: Power): void {
  if (!hasUses(actor, power)) return
  const { count = 1, aim } = power.target ?? {}
  const nearest = (): Combatant[] =>
    actor.fight.creatures
      .filter((other) => other === actor || other.isHere)
      .sort((one, other) => gapBetween(actor, one) - gapBetween(actor, other))
  const fits = (target: Combatant): boolean =>
    qualifies(actor, power.target as Targeting, target, false)
  const isAlone = aim !== 'creature' || (count === 1 && fits(actor))
  const targets = isAlone ? [actor] : nearest().filter(fits).slice(0, count)
  spendUses(actor, power)
  actor.fight.report?.({
    kind: 'use',
    actor: actor.entity,
    target: actor.entity,
    ability: power.name,
    cost: 'free',
    occasion: 'beforehand',
    spent: usesSpent(actor, power),
  })
  if (power.concentrates) breakConcentration(actor, 'replaced', power.name)
  runSteps(beginUse(actor, power, actor), power.opening)
  if (aim !== 'area')
    for (const target of targets) runSteps(beginUse(actor, power, target), power.steps)
}

function startHidden(creature: Combatant): void {
  const [burrow] = creature.compiled.named(['Burrow'])
  if (
    burrow?.isStandard &&
    burrowSpeed(creature.sheet.speeds, creature.flags, creature.fight.definitions.map) > 0
  )
    runSteps(beginUse(creature, burrow, creature), burrow.steps)
  else lieInWait(creature)
}

/** All that comes before the first turn and needs dice. */
export function beginFight(fight: Fight): void {
  // A trigger may ask whose turn it is.
  fight.world.add(Encounter)
  fight.world.write(Encounter, 'active', fight.creatures[0]?.entity ?? null)
  const stranded = scatter(fight)
  if (stranded) throw new Error(`There is no room on the map for ${stranded.name}`)
  for (const creature of [...fight.creatures]) {
    startWork(fight)
    if (creature.hp === 0) fallUnconscious(creature)
    for (const effect of fight.definitions.entrants[creature.entrant]?.effects ?? []) {
      applyEffect(new Use(creature, creature, effect.name), effect)
    }
  }

  const summoners = new Map<Combatant, Combatant>()
  for (const creature of [...fight.creatures]) {
    const count = fight.creatures.length
    startWork(fight)
    for (const name of fight.definitions.entrants[creature.entrant]?.running ?? []) {
      const power = creature.compiled.powers.find((one) => one.name === name)
      if (power) useBeforeFight(creature, power)
    }
    if (fight.definitions.entrants[creature.entrant]?.hidden) startHidden(creature)
    if (creature.isHere) fire('fightStart', creature, creature)
    if (creature.isAloft) settle(creature)
    for (const summoned of fight.creatures.slice(count)) summoners.set(summoned, creature)
  }
  rollInitiative(fight, summoners)
}
