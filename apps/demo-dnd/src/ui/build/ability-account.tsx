import { damagesToOne } from '@encounter-lab/lab/creatures/sure-damage.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import type { ReactElement } from 'react'

interface Props {
  /** With its spells filled in. */
  sheet: Sheet
  /** One of the sheet's. */
  ability: Ability
  /** The notes that can be ticked off. The others follow from its data. */
  ownNotes: readonly string[]
  onCovered: (note: string) => void
}

/** What will be played of an ability, in words made from its data, and what will not. */
export function AbilityAccount({ sheet, ability, ownNotes, onCovered }: Props): ReactElement {
  const { level } = supportOf(ability)
  // Spellcasting has a description for each spell, but the first, which names them all, is enough.
  const descriptions = describeAbility(ability).slice(0, ability.casting ? 1 : undefined)
  const damage = ability.casting && !ability.multiattacks ? 0 : damagesToOne(sheet)(ability)
  return (
    <div className="understood">
      <small>What is played</small>
      <p aria-live="polite">
        <b data-level={level}>{capitalized(level)}.</b> {descriptions.join(' ')}
      </p>
      {damage > 0 && (
        <p className="hint">
          <b>{Math.round(damage * 10) / 10} damage</b> on average, if all of it lands on one target.
        </p>
      )}
      {[...new Set(ability.missing)].map((note) => (
        <p key={note} className="note">
          <mark>{note}</mark>
          {ownNotes.includes(note) && (
            <button
              type="button"
              aria-label={`Tick off: ${note}`}
              title="The fields cover this, or it does not matter"
              onClick={({ currentTarget }) => {
                currentTarget.closest('fieldset')?.focus()
                onCovered(note)
              }}
            >
              ✓ Tick off
            </button>
          )}
        </p>
      ))}
    </div>
  )
}
