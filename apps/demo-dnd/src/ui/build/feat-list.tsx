import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { ReactElement } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { sheetFor } from './combatant-edits.ts'

export function spellNamesOf(sheet: Sheet | undefined): string[] {
  const usages = sheet?.abilities.flatMap(usagesOf) ?? []
  return [...new Set(usages.flatMap(({ spell }) => spell?.name ?? []))]
}

interface Props {
  hero: ListedCombatant
  sheet: Sheet
  feats: readonly string[]
}

/** What each feat does, with the spells that the hero has only by that feat. */
export function FeatList({ hero, sheet, feats }: Props): ReactElement {
  const { file } = useEditor()
  const spellsFrom = (feat: string): string[] => {
    const lesser = sheetFor(file, { ...hero, without: [...(hero.without ?? []), feat] })
    const others = spellNamesOf(lesser ?? sheet)
    return spellNamesOf(sheet).filter((spell) => !others.includes(spell))
  }
  return (
    <ul className="feat-list hint wide" aria-label="What its feats give">
      {sheet.abilities
        .filter(({ name }) => feats.includes(name))
        .map((feat) => {
          const spells = spellsFrom(feat.name)
          return (
            <li key={feat.name}>
              <b>{feat.name}.</b> {describeAbility(feat)[0]}
              {spells.length > 0 && ` Adds ${listText(spells)} to its spells.`}
            </li>
          )
        })}
    </ul>
  )
}
