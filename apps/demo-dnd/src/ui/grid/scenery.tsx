import { memo, type ReactElement } from 'react'
import Grass from '~icons/game-icons/high-grass'

const ROAD_ROWS = 2

/** Ground to fight on. Nothing here blocks a step, so nothing here looks as if it would. */
export const Scenery = memo(function Scenery({
  width,
  height,
}: {
  width: number
  height: number
}): ReactElement {
  const roadTop = Math.floor((height - ROAD_ROWS) / 2)
  const cells = Array.from({ length: width * height }, (_, index) => {
    const y = Math.floor(index / width)
    const scatter = Math.imul(index * index + 7, 0x9e3779b1) >>> 26
    const onRoad = y >= roadTop && y < roadTop + ROAD_ROWS
    return { index, onRoad, shade: scatter % 3, tufted: !onRoad && scatter % 5 === 1 }
  })
  return (
    <div className="scenery" aria-hidden="true">
      {cells.map(({ index, onRoad, shade, tufted }) => (
        <span key={index} data-road={onRoad} data-shade={shade}>
          {tufted && <Grass />}
        </span>
      ))}
    </div>
  )
})
