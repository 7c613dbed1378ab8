import { MAP_LIMIT } from '@encounter-lab/lab/encounter/schema.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import { frameOf, type Grid } from './alignment.ts'
import { type ImportedMap, mapNameOf } from './imported-map.ts'
import { completePictureOf, type Picture } from './picture.ts'

/** The pixels to a square that map makers export at, the likeliest first. */
const COMMON_SQUARE_SIZES = [140, 70, 100, 256, 128, 200, 150, 300, 72, 50, 64, 32, 16]
const USUAL_LONGER_SIDE = 30

/** "22x30" counts if it has the picture's shape, either way round, and is not its size in pixels. */
function squareSizeFromName(name: string, { width, height }: Picture): number | undefined {
  for (const [, one, other] of name.matchAll(/(?<!\d)(\d{1,4}) ?[x×] ?(\d{1,4})(?!\d)/gi)) {
    for (const [across, down] of [
      [Number(one), Number(other)],
      [Number(other), Number(one)],
    ] as const) {
      const square = width / across
      if (square < 8 || !(across > 0 && Math.abs(height / square - down) < 0.5)) continue
      if (Math.max(across, down) <= LONGEST_SIDE) return square
      if (square >= 16)
        throwInputError('', `Its name gives ${one} × ${other} squares. ${MAP_LIMIT}`)
    }
  }
  const square = Number(/(?<![\dx×])(\d{2,3}) ?(?:ppi|dpi|ppg|px)\b/i.exec(name)?.[1])
  return square > 0 && width % square === 0 && height % square === 0 ? square : undefined
}

function guessSquareSize({ width, height }: Picture): number {
  const longer = Math.max(width, height)
  const divides = (square: number): boolean =>
    width % square === 0 && height % square === 0 && longer / square >= 8 && longer / square <= 80
  return COMMON_SQUARE_SIZES.find(divides) ?? longer / USUAL_LONGER_SIDE
}

export function guessGrid(picture: Picture, fileName: string): { grid: Grid; isNamed: boolean } {
  const named = squareSizeFromName(mapNameOf(fileName), picture)
  return { grid: { square: named ?? guessSquareSize(picture), x: 0, y: 0 }, isNamed: !!named }
}

export function readPicture(bytes: Uint8Array, fileName: string): ImportedMap {
  const picture = completePictureOf(bytes)
  const { grid, isNamed } = guessGrid(picture, fileName)
  const map = frameOf(picture, grid)
  const source = isNamed ? 'its name' : 'its size in pixels'
  return {
    name: mapNameOf(fileName),
    map,
    picture,
    notes: [
      `A picture has no grid of its own. The first guess, from ${source}, is ${map.width} × ${map.height} squares.`,
      'A picture has no walls either. Draw them in Build.',
    ],
    needsAlignment: true,
  }
}
