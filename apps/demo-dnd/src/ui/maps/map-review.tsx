import '../form/form.css'
import './maps.css'
import { gridOf } from '@encounter-lab/importers/maps/alignment.ts'
import type { ImportedMap } from '@encounter-lab/importers/maps/imported-map.ts'
import { mapOf } from '@encounter-lab/lab/encounter/map.ts'
import { type ReactElement, useMemo, useState } from 'react'
import { Scenery } from '../grid/scenery.tsx'
import { usePictureUrl } from '../grid/use-picture.ts'
import { GridAligner } from './grid-aligner.tsx'

export const BROKEN_PICTURE_TEXT = 'The picture is damaged, or too large for this browser to draw.'

/** The map as it will be played on. Its name and notes are for the caller to show. */
export function MapReview({
  imported,
  onChange,
}: {
  imported: ImportedMap
  onChange: (imported: ImportedMap) => void
}): ReactElement {
  const { name, map, picture, needsAlignment } = imported
  const [isAsked, setAsked] = useState(false)
  const { isBroken } = usePictureUrl(picture)
  const board = useMemo(() => mapOf(map), [map])
  const isAlignable = picture && map.picture && !isBroken
  if (isAlignable && map.picture && (needsAlignment || isAsked))
    return (
      <GridAligner
        key={picture.id}
        picture={picture}
        map={map}
        grid={gridOf(picture, map.picture)}
        onChange={(aligned) => onChange({ ...imported, map: aligned })}
      />
    )
  return (
    <div className="map-review">
      {isBroken && <p className="problem">{BROKEN_PICTURE_TEXT}</p>}
      <div role="img" aria-label={`The map ${name}`}>
        <Scenery map={board} picture={picture} />
      </div>
      <div className="buttons">
        {isAlignable && (
          <button type="button" onClick={() => setAsked(true)}>
            Align the grid
          </button>
        )}
      </div>
    </div>
  )
}
