import { frameOf, type Grid, gridOf } from '@encounter-lab/importers/maps/alignment.ts'
import {
  completePictureOf,
  MAP_TOO_LARGE_TEXT,
  MEDIA_TYPES,
  MOST_MAP_BYTES,
  type Picture,
} from '@encounter-lab/importers/maps/picture.ts'
import { guessGrid } from '@encounter-lab/importers/maps/plain-picture.ts'
import { reframed } from '@encounter-lab/importers/maps/reframe.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import { type ReactElement, useState } from 'react'
import { cachePicture } from '../../storage/pictures.ts'
import { Dialog } from '../dialog.tsx'
import { without } from '../form/field-binder.ts'
import { FileButton } from '../form/file-button.tsx'
import { usePicture, usePictureUrl } from '../grid/use-picture.ts'
import { GridAligner } from './grid-aligner.tsx'
import { BROKEN_PICTURE_TEXT } from './map-review.tsx'

type MapFile = DataOf<'map'>

interface Aligning {
  readonly picture: Picture
  readonly grid: Grid
  /** What Done makes the map. */
  readonly result: MapFile
}

/** Adds, realigns and removes the picture under a map, each as one change. */
export function PictureButtons({
  map,
  onChange,
}: {
  map: MapFile
  onChange: (map: MapFile) => void
}): ReactElement {
  const placement = map.picture
  const { picture, isMissing } = usePicture(placement?.id)
  const [aligning, setAligning] = useState<Aligning>()
  const [problem, setProblem] = useState<string>()
  const { isBroken } = usePictureUrl(aligning?.picture ?? picture)
  const add = async (file: File): Promise<void> => {
    if (file.size > MOST_MAP_BYTES) throwInputError('', MAP_TOO_LARGE_TEXT)
    const added = completePictureOf(new Uint8Array(await file.arrayBuffer()))
    const grid =
      added.id === placement?.id ? gridOf(added, placement) : guessGrid(added, file.name).grid
    setProblem(undefined)
    setAligning({ picture: added, grid, result: reframed(map, frameOf(added, grid)) })
  }
  const failure =
    problem ??
    (isMissing && 'This map’s picture is not in this browser. Add it again, or remove it.')
  return (
    <div className="fields">
      <FileButton
        accept={Object.values(MEDIA_TYPES).join()}
        onFile={(file) => add(file).catch(({ message }) => setProblem(`${file.name}: ${message}`))}
      >
        {picture ? 'Change the picture' : 'Add a picture'}
      </FileButton>
      {picture && placement && (
        <button
          type="button"
          onClick={() => setAligning({ picture, grid: gridOf(picture, placement), result: map })}
        >
          Align the grid
        </button>
      )}
      {placement && (
        <button type="button" onClick={() => onChange(without(map, 'picture'))}>
          Remove the picture
        </button>
      )}
      {(failure || (isBroken && !aligning)) && (
        <p role="alert" className="problem wide">
          {failure || BROKEN_PICTURE_TEXT}
        </p>
      )}
      {aligning && (
        <Dialog title="Align the grid" className="aligning" onClose={() => setAligning(undefined)}>
          {isBroken ? (
            <p className="problem">{BROKEN_PICTURE_TEXT}</p>
          ) : (
            <>
              <GridAligner
                picture={aligning.picture}
                map={map}
                grid={aligning.grid}
                onChange={(result) => setAligning({ ...aligning, result })}
              />
              <button
                type="button"
                className="primary"
                onClick={() => {
                  cachePicture(aligning.picture)
                  onChange(aligning.result)
                  setAligning(undefined)
                }}
              >
                Use this grid
              </button>
            </>
          )}
        </Dialog>
      )}
    </div>
  )
}
