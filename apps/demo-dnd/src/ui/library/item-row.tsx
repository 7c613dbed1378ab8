import { type ReactElement, type ReactNode, useState } from 'react'
import { crText } from '../../formats/describe/creature.ts'
import { headcount } from '../../formats/encounter/variants.ts'
import type { Item } from '../../formats/library-item.ts'
import type { StoredRecord } from '../../storage/database.ts'
import { RecordSlot } from '../../storage/records.ts'
import { withItem } from '../build/with-item.ts'
import { downloadEncounter } from '../workbench/download-encounter.ts'
import { workbench } from '../workbench/workbench.ts'
import { RenameDialog } from './rename-dialog.tsx'
import { Row } from './rows.tsx'
import { library } from './use-library.ts'

const copyName = (name: string): string => `${name.slice(0, 90)} (copy)`

function aboutOf(item: Item): string {
  switch (item.kind) {
    case 'encounter':
      return `${headcount(item.data.party)} against ${headcount(item.data.foes)}`
    case 'party':
      return item.data.party
        .map((listed) => listed.name ?? listed.class ?? listed.monster)
        .join(', ')
    case 'hero':
      return `${item.data.class ?? item.data.monster} ${item.data.level ?? ''}`
    case 'monster':
      return `CR ${crText(item.data.cr)}, ${item.data.hp} HP${item.data.edition ? `, ${item.data.edition} rules` : ''}`
    case 'map':
      return `${item.data.rows?.[0]?.length ?? item.data.width ?? '–'} × ${item.data.rows?.length ?? item.data.height ?? '–'}`
  }
}

async function addToEncounter(item: Item): Promise<void> {
  await workbench.resume()
  if (workbench.file) workbench.edit(withItem(workbench.file, item))
  location.assign('#/build')
}

/** A hero takes its new name into fights. */
function renamed(item: Item, name: string): Item {
  return item.kind === 'hero' ? { ...item, name, data: { ...item.data, name } } : { ...item, name }
}

/** `children` are further buttons. */
export function ItemRow({
  record,
  item,
  children,
}: {
  record: StoredRecord
  item: Item
  children: ReactNode
}): ReactElement {
  const [isRenaming, setRenaming] = useState(false)
  return (
    <Row name={item.name} about={aboutOf(item)}>
      {item.kind === 'encounter' ? (
        <>
          <a className="button" href={`#/build/${record.id}`}>
            Open
          </a>
          <button
            type="button"
            onClick={() =>
              library.add({
                ...item,
                name: copyName(item.name),
                data: { ...item.data, name: copyName(item.name) },
              })
            }
          >
            Copy
          </button>
          <button type="button" onClick={() => downloadEncounter(item.data)}>
            Export
          </button>
        </>
      ) : (
        <button type="button" onClick={() => addToEncounter(item)}>
          Use
        </button>
      )}
      {item.kind !== 'encounter' && item.kind !== 'monster' && (
        <button type="button" onClick={() => setRenaming(true)}>
          Rename
        </button>
      )}
      {children}
      {isRenaming && (
        <RenameDialog
          name={item.name}
          onRename={(name) =>
            library.update(() => new RecordSlot(record).save(renamed(item, name)))
          }
          onClose={() => setRenaming(false)}
        />
      )}
    </Row>
  )
}
