import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { sectionsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { capitalized, plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import type { ReactElement } from 'react'

/**
 * A stat block's abilities, described from their data, with a note on any part that is not
 * automated.
 */
export function AbilityList({ sheet }: { sheet: Sheet }): ReactElement[] {
  return sectionsOf(sheet).map(({ heading, abilities }) => (
    <section key={heading} className="abilities">
      <h3>{heading}</h3>
      {abilities.map((ability) => {
        const { level, note } = supportOf(ability)
        const [first, ...variants] = describeAbility(ability)
        return (
          <div key={ability.name}>
            <b>{ability.name}.</b> {first}{' '}
            {level !== 'automated' && (
              <em data-level={level}>{[capitalized(level), note].filter(Boolean).join(': ')}</em>
            )}
            {variants.length > 0 && (
              <details>
                <summary>{plural(variants.length, 'more way')}</summary>
                {variants.map((variant) => (
                  <p key={variant}>{variant}</p>
                ))}
              </details>
            )}
          </div>
        )
      })}
    </section>
  ))
}
