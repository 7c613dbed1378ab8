import { unusedId } from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { addItem, itemsOfKind } from '../../storage/items.ts'
import type { EncounterEditor } from '../editor/encounter-editor.ts'
import { monsterItem } from './own-creatures.ts'

export function variantOf(sheet: Sheet): Sheet {
  return { ...sheet, name: `${sheet.name.slice(0, 85)} variant` }
}

/**
 * Makes a creature of the user's own, under a free name, in the library and in the encounter.
 * `placed` is the change that puts it there. Returns whether the encounter took it.
 */
export function createCreature(
  editor: EncounterEditor,
  model: Sheet,
  placed: (sheet: Sheet) => Partial<EncounterFile>,
): boolean {
  const taken = [...itemsOfKind('monster'), ...editor.file.creatures].map(({ name }) => name)
  const sheet = { ...model, name: unusedId(model.name, taken) }
  editor.edit(placed(sheet))
  if (editor.editError) return false
  addItem(monsterItem(sheet))
  return true
}
