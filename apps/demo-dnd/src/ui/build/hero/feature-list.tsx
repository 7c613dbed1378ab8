import { plural } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useMemo, useState } from 'react'
import { SelectField } from '../../form/fields.tsx'
import { FeatureItem } from './feature-item.tsx'
import { type FeatureRow, featureRowsOf, OWN_GROUP, type Standing } from './feature-rows.ts'
import { unusedName } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'

function tallyText(rows: readonly FeatureRow[]): string {
  const count = (...standings: Standing[]): number =>
    rows.filter(({ standing }) => standings.includes(standing)).length
  const [standIns, gaps, leftOut] = [
    count('standIn'),
    count('approximated', 'ignored'),
    count('leftOut'),
  ]
  return [
    `${rows.length} in all`,
    standIns > 0 && plural(standIns, 'stand-in'),
    gaps > 0 && plural(gaps, 'caveat'),
    leftOut > 0 && `${leftOut} left out`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Each feature and spell, by where it comes from, and a way to write another. */
export function FeatureList({ view, onChange }: HeroProps): ReactElement {
  const { hero, content } = view
  const rows = useMemo(() => featureRowsOf(view), [view])
  const [written, setWritten] = useState<string>()
  const groups = [...new Set(rows.map(({ group }) => group))].sort(
    (one, other) => Number(one === OWN_GROUP) - Number(other === OWN_GROUP),
  )
  const write = (block: string): void => {
    const name = unusedName(block, view)
    setWritten(name)
    onChange({ ...hero, features: [...(hero.features ?? []), { name, block }] })
  }
  return (
    <>
      <h3>Features</h3>
      <p className="hint">Untick one to leave it out.</p>
      {groups.map((group) => {
        const own = rows.filter((row) => row.group === group)
        return (
          <details key={group} className="feature-group" open={group === OWN_GROUP || undefined}>
            <summary>
              <b>{group}</b> <span className="hint">{tallyText(own)}</span>
            </summary>
            <ul aria-label={group}>
              {own.map((row, at) => (
                <FeatureItem
                  // One of the user's own keeps its editor open as it is renamed.
                  key={
                    group === OWN_GROUP
                      ? at
                      : `${row.name} ${own.slice(0, at).filter(({ name }) => name === row.name).length}`
                  }
                  {...{ view, onChange, row }}
                  startsOpen={row.name === written}
                />
              ))}
            </ul>
          </details>
        )
      })}
      <div className="fields">
        <SelectField
          label="Write a feature of your own"
          placeholder="Start from…"
          value={undefined}
          options={[...new Set(content.blocks.map(({ name }) => name))]}
          onChange={write}
        />
      </div>
    </>
  )
}
