import { hasMultiattackLeft, usesAtStart } from '@encounter-lab/rules-5e/queries/costs.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Entity } from 'ecs-schedule'
import type { ReactElement } from 'react'
import { COST_SYMBOLS } from './power-groups.ts'
import { useCombatant } from './use-combatant.ts'

/** More uses than this are shown as a number, and not as dots. */
const MAX_DOTS = 4

function Uses({ left, count }: { left: number; count: number }): ReactElement {
  const text =
    count > MAX_DOTS ? `${left}/${count}` : '●'.repeat(left) + '○'.repeat(Math.max(0, count - left))
  return (
    <b role="img" aria-label={`${left} of ${count} left`}>
      {text}
    </b>
  )
}

/** With slots of more levels than this, dots would not fit a phone. */
const MOST_DOTTED_LEVELS = 4

/** How many are left of each level, which is the small figure. */
function SlotCounts({ slots }: { slots: ReturnType<typeof resourcesOf> }): ReactElement {
  return (
    <li className="slot-counts">
      {slots.map(({ name, slot, left, count }) => (
        <b
          key={name}
          role="img"
          title={name}
          aria-label={`${name}: ${left} of ${count} left`}
          data-empty={left === 0}
        >
          <small>L{slot}</small>
          {left}
        </b>
      ))}
    </li>
  )
}

/** Its limited resources by name, spell slots first. */
export function resourcesOf({
  compiled,
  pools,
  isInLair,
}: Combatant): { name: string; left: number; count: number; slot?: string }[] {
  const all = compiled.pools.flatMap((pool, index) =>
    pool.perTurn || (pool.count === 0 && !pools[index]?.left)
      ? []
      : {
          name: pool.name,
          left: pools[index]?.left ?? 0,
          count: Math.max(usesAtStart(pool, isInLair), pools[index]?.left ?? 0),
          slot: pool.name.match(/^Level (\d) slots$/)?.[1],
        },
  )
  return all.sort((one, other) => Number(!one.slot) - Number(!other.slot))
}

/** The actions, movement and spell slots that are left, and the uses of the selected power. */
export function Budget({
  entity,
  power,
}: {
  entity: Entity
  power: Power | undefined
}): ReactElement {
  const actor = useCombatant(entity)
  const {
    action,
    surgeActions: surge,
    hasteActions: speedFactor,
    bonus,
    reaction,
    legendary,
    sheet,
    speed,
    speedMultiple,
    compiled,
  } = actor
  const resourcesUsed = power?.poolCosts.map(({ pool }) => compiled.pools[pool]?.name) ?? []
  // Down a pit, its movement is good only for climbing.
  const feetLeft =
    actor.z < 0 ? Math.max(0, speed * speedMultiple - actor.feetMoved) : turnAllowance(actor).feet
  const resources = resourcesOf(actor)
  const slots = resources.filter(({ slot }) => slot)
  const isDotted = slots.length <= MOST_DOTTED_LEVELS
  const actionEconomy = [
    [
      COST_SYMBOLS.action,
      action + surge + speedFactor === 0 && hasMultiattackLeft(actor) ? 'Attack' : 'Action',
      action + surge + speedFactor + Number(action === 0 && hasMultiattackLeft(actor)),
    ],
    [COST_SYMBOLS.bonus, 'Bonus', bonus],
    [COST_SYMBOLS.reaction, 'Reaction', reaction],
    ...(sheet.legendary ? [[COST_SYMBOLS.legendary, 'Legendary', legendary] as const] : []),
  ] as const
  return (
    <ul className="budget" aria-label="Left to spend">
      {actionEconomy.map(([symbol, name, left]) => (
        <li key={name}>
          <span aria-hidden="true">{symbol}</span>{' '}
          {left > 0 ? (
            `${name}${left > 1 ? ` ×${left}` : ''}`
          ) : (
            <s>
              {name}
              <span className="visually-hidden"> spent</span>
            </s>
          )}
        </li>
      ))}
      <li>
        {feetLeft} of {speed * Math.max(1, speedMultiple)} ft
      </li>
      {!isDotted && <SlotCounts slots={slots} />}
      {resources
        .filter(({ name, slot }) => (slot ? isDotted : resourcesUsed.includes(name)))
        .map(({ name, slot, left, count }) => (
          <li key={name}>
            {slot ? `L${slot}` : name} <Uses left={left} count={count} />
          </li>
        ))}
    </ul>
  )
}
