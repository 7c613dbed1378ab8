import { PARTY_TEMPLATE } from '@encounter-lab/importers/heroes/sheet/read.ts'
import { type ReactElement, useEffect, useState } from 'react'
import { tabState } from '../../storage/preferences.ts'
import { download } from '../download.ts'
import { FileButton } from '../form/file-button.tsx'
import { importFile } from './keep.ts'

const readFile = (file: File): unknown => importFile(file, file.name)

/**
 * A file may be dropped or pasted anywhere on the page. Returns whether one is being dragged over
 * it.
 */
function useDroppedFiles(): boolean {
  const [isOver, setOver] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const take = (event: Event, data: DataTransfer | null): void => {
      setOver(false)
      // Copied cells come with a picture of themselves.
      if (!data?.files.length || (event.type === 'paste' && data.getData('text'))) return
      event.preventDefault()
      for (const file of data.files) readFile(file)
    }
    const allow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setOver(true)
    }
    addEventListener('dragover', allow, listening)
    addEventListener('dragleave', () => setOver(false), listening)
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening)
    addEventListener('paste', (event) => take(event, event.clipboardData), listening)
    return () => listening.abort()
  }, [])
  return isOver
}

export function ImportBox(): ReactElement {
  const [text, setText] = useState(tabState.get('import') ?? '')
  useEffect(() => tabState.set('import', text), [text])
  const isOver = useDroppedFiles()
  // Text that had errors stays in the box, to be corrected there.
  const readText = async (words: string): Promise<void> => {
    setText(words)
    if (!(await importFile(new Blob([words]), ''))) return
    setText((now) => (now === words ? '' : now))
    // An encounter opens at once, and this box is then gone.
    if (tabState.get('import') === words) tabState.set('import', '')
  }
  return (
    <section className="import-box panel" aria-label="Import" data-over={isOver}>
      <h2>Import</h2>
      <textarea
        aria-label="Text to import"
        placeholder="Paste stat blocks, JSON or a party’s cells here, or drop files."
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text')
          if (text || !pasted) return
          event.preventDefault()
          void readText(pasted)
        }}
      />
      <div className="buttons">
        <button type="button" disabled={!text} onClick={() => readText(text)}>
          Read the text
        </button>
        <FileButton multiple onFile={readFile}>
          Pick files
        </FileButton>
        <button type="button" onClick={() => download('Party.csv', PARTY_TEMPLATE, 'text/csv')}>
          Party template
        </button>
      </div>
      <dl className="hint">
        <dt>Monsters</dt>
        <dd>
          Text in the 2014 or 2024 layout, Homebrewery, 5etools, Open5e, 5e-bits, Improved
          Initiative, Foundry, Obsidian, Tetra-cube, Fight Club, CritterDB
        </dd>
        <dt>Party</dt>
        <dd>A spreadsheet (.xlsx or CSV), D&amp;D Beyond, Improved Initiative, Foundry</dd>
        <dt>Maps</dt>
        <dd>Universal VTT, PNG, JPEG, WebP</dd>
        <dt>Packs</dt>
        <dd>Your own classes, feats, spells and items, as JSON</dd>
        <dt>Encounters</dt>
        <dd>Files exported from here</dd>
      </dl>
    </section>
  )
}
