import '../grid/scenery.css'
import type { Frame, Grid } from '@encounter-lab/importers/maps/alignment.ts'
import type { Picture } from '@encounter-lab/importers/maps/picture.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import type { ReactElement } from 'react'
import { usePictureUrl } from '../grid/use-picture.ts'
import { Walls } from '../grid/walls.tsx'

/** The picture stays still, and the map's grid, walls and doors move over it. */
export function GridOverlay({
  picture,
  grid,
  frame: { width, height, picture: at },
  map,
}: {
  picture: Picture
  grid: Grid
  frame: Frame
  map: DataOf<'map'>
}): ReactElement {
  const { url } = usePictureUrl(picture)
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
  ].join('')
  const square = picture.width / at.width
  const corner = `M${at.x + grid.x / square} ${at.y + grid.y / square}h0`
  return (
    <svg
      className="scenery"
      viewBox={`${at.x} ${at.y} ${at.width} ${at.height}`}
      data-pictured="true"
      aria-hidden="true"
    >
      <image href={url} x={at.x} y={at.y} width={at.width} height={at.height} />
      <path className="ruling under" d={lines} />
      <path className="ruling" d={lines} />
      <Walls map={map} />
      <path className="ruling under corner" d={corner} />
      <path className="ruling corner" d={corner} />
    </svg>
  )
}
