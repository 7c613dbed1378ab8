import { createContext, use } from 'react'
import { records } from '../../storage/records.ts'
import { useStore } from '../use-store.ts'
import type { EncounterEditor } from './encounter-editor.ts'

export const EditorContext = createContext<EncounterEditor | undefined>(undefined)

/** The editor of the encounter shown. Renders again when that changes, in any tab. */
export function useEditor(): EncounterEditor {
  const editor = use(EditorContext) as EncounterEditor
  useStore(editor)
  useStore(records)
  return editor
}
