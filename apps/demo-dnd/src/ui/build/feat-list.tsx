import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'

/** What each feat gives, its spells included, which the hero's own list of spells leaves out. */
export function FeatList({
  sheet,
  feats,
}: {
  sheet: Sheet
  feats: readonly string[]
}): ReactElement {
  return (
    <ul className="feat-list hint wide" aria-label="What its feats give">
      {sheet.abilities
        .filter(({ name }) => feats.includes(name))
        .map((feat) => (
          <li key={feat.name}>
            <b>{feat.name}.</b> {describeAbility(feat)[0]}
          </li>
        ))}
    </ul>
  )
}
