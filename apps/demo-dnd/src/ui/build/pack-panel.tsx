import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { contentsText, withPacks } from '@encounter-lab/lab/heroes/own-packs.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'
import { itemsOfKind } from '../../storage/items.ts'
import { useEditor } from '../editor/editor-context.ts'
import { SelectField } from '../form/fields.tsx'
import { KeepButton } from '../library/keep-button.tsx'
import { packsFor } from './combatant-edits.ts'

/** The user's packs that the encounter carries. Without any, here or in the library, it is not shown. */
export function PackPanel(): ReactElement | null {
  const editor = useEditor()
  const { file } = editor
  const { packs = [] } = file
  const saved = itemsOfKind('pack')
  if (packs.length + saved.length === 0) return null
  const usersOf = (pack: Pack): string =>
    listText(
      [...file.party, ...file.foes]
        .filter((combatant) => packsFor(file, combatant)?.includes(pack))
        .map((hero) => nameOfListed(hero)),
    )
  return (
    <section className="packs panel" aria-label="Packs">
      <h2>Packs</h2>
      <ul>
        {packs.map((pack, at) => (
          <li key={pack.name} aria-label={pack.name}>
            <p>
              <b>{pack.name}</b>
              <small>
                {contentsText(pack)} · used by {usersOf(pack) || 'nobody'}
              </small>
            </p>
            <span className="buttons">
              <KeepButton item={{ kind: 'pack', name: pack.name, data: pack }} />
              <button
                type="button"
                aria-label={`Remove ${pack.name}`}
                onClick={() => editor.edit({ packs: withPacks(packs.toSpliced(at, 1)) })}
              >
                ×
              </button>
            </span>
          </li>
        ))}
      </ul>
      {saved.length > 0 && (
        <div className="fields">
          <SelectField
            label="Add a pack from your library"
            value={undefined}
            placeholder="Pick…"
            options={saved.map((_, at) => at)}
            textOf={(at) => saved[at]?.name ?? ''}
            onChange={(at) =>
              saved[at] && editor.edit({ packs: withPacks(packs, [saved[at].data], 'added') })
            }
          />
        </div>
      )}
    </section>
  )
}
