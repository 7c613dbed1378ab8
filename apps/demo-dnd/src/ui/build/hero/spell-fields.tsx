import { chosenSpells } from '@encounter-lab/content/heroes/spell-lists.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'
import { withSpells } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'
import { NameList } from './name-list.tsx'

export function SpellFields({ view, onChange }: HeroProps): ReactElement | null {
  const { hero, content, classes, spells } = view
  if (!hero.spells && !classes.some(({ magic }) => magic)) return null
  const cantrips = chosenSpells({ spells }, classes, content).filter(
    (name) => !spells.includes(name),
  )
  return (
    <>
      <NameList
        label="Spells"
        names={spells}
        isUsual={!hero.spells}
        onChange={(names) => onChange(withSpells(view, names))}
        onReset={() => onChange({ ...hero, spells: undefined, spellsChosenAt: undefined })}
      />
      {cantrips.length > 0 && (
        <p className="hint wide">Until you add a cantrip, it has {listText(cantrips)}.</p>
      )}
    </>
  )
}
