import './scenery.css'
import type { Picture } from '@encounter-lab/importers/maps/picture.ts'
import {
  type BattleMap,
  FLOOR,
  groundOf,
  type Lamp,
  SCENERY,
} from '@encounter-lab/rules-5e/schema/map.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { memo, type ReactElement, useId } from 'react'
import Bubbles from '~icons/game-icons/bubbles'
import Grass from '~icons/game-icons/high-grass'
import Lantern from '~icons/game-icons/lantern-flame'
import Pine from '~icons/game-icons/pine-tree'
import Rock from '~icons/game-icons/rock'
import Fire from '~icons/game-icons/small-fire'
import Rubble from '~icons/game-icons/stone-pile'
import { fillOf, outlineOf } from './outline.ts'
import { usePicture, usePictureUrl } from './use-picture.ts'
import { Walls } from './walls.tsx'

/** The pattern of each kind of tile, in a 100 × 100 box. */
const TILES = {
  tree: <Pine x={4} y={2} width={92} height={92} />,
  boulder: <Rock x={2} y={2} width={96} height={96} />,
  rubble: <Rubble x={22} y={22} width={56} height={56} />,
  undergrowth: <Grass x={18} y={18} width={64} height={64} />,
  water: <path d="M12 34q9-9 18 0t18 0M50 72q9-9 18 0t18 0" />,
  wall: <path d="M0 1h100M0 51h100M25 0v50M75 50v50" />,
  pit: <path d="M0 50L50 0M0 100L100 0M50 100L100 50" />,
  fire: <Fire x={16} y={14} width={68} height={68} />,
  acid: <Bubbles x={20} y={20} width={60} height={60} />,
  grid: <path d="M0 0h100M0 0v100" />,
}

const TILE_OF_MARK: Readonly<Record<string, keyof typeof TILES | 'road' | 'chasm'>> = {
  '=': 'road',
  w: 'water',
  '*': 'undergrowth',
  '~': 'rubble',
  _: 'pit',
  '!': 'chasm',
  '^': 'fire',
  '%': 'acid',
  T: 'tree',
  o: 'boulder',
  '#': 'wall',
}

/** The side of the patch of uneven shades that the ground repeats. */
const PATCH = 11

const PATCH_CELLS = Array.from({ length: PATCH * PATCH }, (_, index) => ({
  x: index % PATCH,
  y: Math.floor(index / PATCH),
  shade: (Math.imul(index * index + 7, 0x9e3779b1) >>> 26) % 3,
}))

/**
 * A mark of scenery counts only on its own kind of square, so that nothing looks like what it is
 * not.
 */
function cellsMarked({ width, height, rows, scenery }: BattleMap, mark: string): Cell[] {
  const cells: Cell[] = []
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const kind = rows?.[y]?.[x] ?? FLOOR
      const tileName = scenery?.[y]?.[x] ?? ''
      if ((SCENERY[tileName] === kind ? tileName : kind) === mark) cells.push({ x, y })
    }
  }
  return cells
}

function Lamps({ lamps }: { lamps: readonly Lamp[] }): ReactElement {
  const id = useId()
  return (
    <>
      <defs>
        <g id={id} className="lamp">
          <circle r={0.32} />
          <Lantern x={-0.24} y={-0.24} width={0.48} height={0.48} />
        </g>
      </defs>
      {lamps.map(({ at: [x, y] }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two lamps may share a place
        <use key={index} href={`#${id}`} x={x} y={y} />
      ))}
    </>
  )
}

/** Each kind of tile is one patterned path, so a map of any size takes a few dozen elements. */
export const Scenery = memo(function Scenery({
  map,
  openDoors,
  picture,
  isEvenlyLit = true,
}: {
  map: BattleMap
  openDoors?: readonly boolean[]
  /** For a map whose picture is not kept yet. */
  picture?: Picture
  /** False under a `LightLayer`, which then does the shading. */
  isEvenlyLit?: boolean
}): ReactElement {
  const id = useId()
  const { width, height, picture: at } = map
  const kept = usePicture(at?.id).picture
  const { url } = usePictureUrl(picture ?? kept)
  const whole = `M0 0h${width}v${height}H0z`
  return (
    <svg
      className="scenery"
      viewBox={`0 0 ${width} ${height}`}
      data-ground={groundOf(map)}
      data-pictured={!!url}
      aria-hidden="true"
    >
      {Object.entries(TILES).map(([tileName, tile]) => (
        <pattern
          key={tileName}
          id={id + tileName}
          className={tileName}
          viewBox="0 0 100 100"
          width={1}
          height={1}
          patternUnits="userSpaceOnUse"
        >
          {tile}
        </pattern>
      ))}
      <pattern id={`${id}patch`} width={PATCH} height={PATCH} patternUnits="userSpaceOnUse">
        <path d={fillOf(PATCH_CELLS.filter(({ shade }) => shade === 1))} fill="#ffffff06" />
        <path d={fillOf(PATCH_CELLS.filter(({ shade }) => shade === 2))} fill="#0000000e" />
      </pattern>
      <path className="ground" d={whole} />
      {url && at && (
        <image
          href={url}
          x={at.x}
          y={at.y}
          width={at.width}
          height={at.height}
          preserveAspectRatio="none"
        />
      )}
      {Object.entries(TILE_OF_MARK).map(([mark, tileName]) => {
        const cells = cellsMarked(map, mark)
        if (cells.length === 0) return null
        const area = fillOf(cells)
        return (
          <g key={tileName} className={tileName}>
            <path className="ground" d={area} />
            {tileName in TILES && <path d={area} fill={`url(#${id}${tileName})`} />}
            <path className="edge" d={outlineOf(cells)} />
          </g>
        )
      })}
      {!url && <path d={whole} fill={`url(#${id}patch)`} />}
      <path d={whole} fill={`url(#${id}grid)`} />
      <Walls map={map} openDoors={openDoors} />
      {isEvenlyLit && <path data-light={map.light} d={whole} />}
      {map.lamps && <Lamps lamps={map.lamps} />}
    </svg>
  )
})
