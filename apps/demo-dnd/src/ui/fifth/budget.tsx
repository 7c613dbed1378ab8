import { hasMultiattackLeft, usesAtStart } from '@encounter-lab/rules-5e/queries/costs.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Entity } from 'ecs-schedule'
import type { ReactElement } from 'react'
import { COST_SIGNS } from './menu.ts'
import { useCombatant } from './use-combatant.ts'

/** More than this is a figure, and not a row of dots. */
const MOST_DOTS = 4

function Uses({ left, count }: { left: number; count: number }): ReactElement {
  const text =
    count > MOST_DOTS
      ? `${left}/${count}`
      : '●'.repeat(left) + '○'.repeat(Math.max(0, count - left))
  return (
    <b role="img" aria-label={`${left} of ${count} left`}>
      {text}
    </b>
  )
}

/** Its limited resources by name, spell slots first. */
export function poolsOf({
  compiled,
  pools,
  isInLair,
}: Combatant): { name: string; left: number; count: number; slot?: string }[] {
  const all = compiled.pools.flatMap((pool, at) =>
    pool.perTurn
      ? []
      : {
          name: pool.name,
          left: pools[at]?.left ?? 0,
          count: usesAtStart(pool, isInLair),
          slot: pool.name.match(/^Level (\d) slots$/)?.[1],
        },
  )
  return all.sort((one, other) => Number(!one.slot) - Number(!other.slot))
}

/** What is left to spend. Beside the slots, it shows the uses of the power that is chosen. */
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
    hasteActions: haste,
    bonus,
    reaction,
    legendary,
    sheet,
    speed,
    speedMultiple: strides,
    compiled,
  } = actor
  const drawn = power?.poolCosts.map(({ pool }) => compiled.pools[pool]?.name) ?? []
  const means = [
    [
      COST_SIGNS.action,
      action + surge + haste === 0 && hasMultiattackLeft(actor) ? 'Attack' : 'Action',
      action + surge + haste + Number(action === 0 && hasMultiattackLeft(actor)),
    ],
    [COST_SIGNS.bonus, 'Bonus', bonus],
    [COST_SIGNS.reaction, 'Reaction', reaction],
    ...(sheet.legendary ? [[COST_SIGNS.legendary, 'Legendary', legendary] as const] : []),
  ] as const
  return (
    <ul className="budget" aria-label="Left to spend">
      {means.map(([sign, name, left]) => (
        <li key={name}>
          <span aria-hidden="true">{sign}</span>{' '}
          {left > 0 ? (
            `${name}${left > 1 ? ` ×${left}` : ''}`
          ) : (
            <s>
              {name}
              <span className="unseen"> spent</span>
            </s>
          )}
        </li>
      ))}
      <li>
        {turnAllowance(actor).feet} of {speed * Math.max(1, strides)} ft
      </li>
      {poolsOf(actor)
        .filter(({ name, slot }) => slot || drawn.includes(name))
        .map(({ name, slot, left, count }) => (
          <li key={name}>
            {slot ? `L${slot}` : name} <Uses left={left} count={count} />
          </li>
        ))}
    </ul>
  )
}
