import type { Ability } from '../schema/ability.ts'
import { usagesOf } from '../schema/walk.ts'
import type { Definitions } from './definitions.ts'

/** For each sheet, what the spells of its side could let it do, such as a Dragon's Breath. */
export function lentAbilitiesOf({ sheets, entrants }: Definitions): Ability[][] {
  const lent = sheets.map(({ abilities }) =>
    abilities
      .filter(({ variants }) => variants?.some((variant) => variant.lent))
      .flatMap(usagesOf)
      .filter((usage) => usage.lent),
  )
  const sidesOf = (at: number): string[] =>
    entrants.flatMap(({ sheet, side }) => (sheet === at ? side : []))
  return sheets.map((_, at) => {
    // A sheet that no entrant has is that of a summons or a form, which either side may get.
    const offered = lent.flatMap((usages, lender) =>
      usages.length > 0 &&
      (sidesOf(at).length === 0 || sidesOf(at).some((side) => sidesOf(lender).includes(side)))
        ? usages
        : [],
    )
    // Two casters' versions of one may differ, as in their DC.
    const own = lent[at]?.map((usage) => JSON.stringify(usage))
    const distinct = new Map(offered.map((usage) => [JSON.stringify(usage), usage]))
    return [...distinct].flatMap(([text, usage]) => (own?.includes(text) ? [] : usage))
  })
}
