import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { LONGEST_LINK, packEncounter } from '@encounter-lab/lab/files/share-link.ts'
import { grouped } from '@encounter-lab/lab/text/words.ts'
import { type ReactElement, useEffect, useState } from 'react'
import { Dialog } from '../dialog.tsx'
import { downloadEncounter } from './download-encounter.ts'

export function ShareDialog({
  file,
  onClose,
}: {
  file: EncounterFile
  onClose: () => void
}): ReactElement {
  const [link, setLink] = useState('')
  const [copied, setCopied] = useState('Copy the link')
  useEffect(() => {
    void packEncounter(file).then((packed) =>
      setLink(`${location.origin}${location.pathname}#/shared/${packed}`),
    )
  }, [file])
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link)
  const fits = link.length <= LONGEST_LINK
  return (
    <Dialog title="Share" onClose={onClose}>
      <p className="hint">
        {fits
          ? 'The link holds the encounter, your own creatures and packs included, and gives the same figures. Nothing is sent to a server.'
          : `A link would have ${grouped(link.length)} characters, which chat and mail programs cut short. Send the file instead.`}
      </p>
      {fits && file.map.picture && (
        <p className="hint">
          <b>The link leaves the map’s picture out.</b> Its walls and doors are drawn on plain
          ground. The file has the picture too.
        </p>
      )}
      <div className="fields">
        {fits && (
          <label className="wide">
            Link
            <input type="text" readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
        )}
        {fits && (
          <button
            type="button"
            className="primary"
            onClick={() =>
              copy()
                .then(
                  () => 'Copied',
                  () => 'Select it and copy',
                )
                .then(setCopied)
            }
          >
            {copied}
          </button>
        )}
        <button type="button" onClick={() => downloadEncounter(file)}>
          Save as a file
        </button>
      </div>
    </Dialog>
  )
}
