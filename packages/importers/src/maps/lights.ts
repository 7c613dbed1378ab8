import { tidy } from '@encounter-lab/lab/encounter/clip.ts'
import { MOST_LAMPS } from '@encounter-lab/lab/encounter/schema.ts'
import { grouped, plural } from '@encounter-lab/lab/text/words.ts'
import type { Lamp } from '@encounter-lab/rules-5e/schema/map.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import { FEET_PER_SQUARE, type Light } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'

/** The range is in squares, and reaches to the end of the dim light. */
const source = z.object({
  position: z.object({ x: z.number(), y: z.number() }),
  range: z.number().positive(),
})

type FileLamp = Omit<Lamp, 'at'> & { at: [number, number] }

export function isOnMap({ at: [x, y] }: Pick<Lamp, 'at'>, width: number, height: number): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height
}

/** The lights of a Universal VTT file, on a map that starts at `left` and `top` of its drawing. */
export function lampsOf(
  lights: readonly unknown[],
  { left, top, width, height }: Record<'left' | 'top' | 'width' | 'height', number>,
  notes: string[],
): FileLamp[] {
  const sources = lights.flatMap((light) => source.safeParse(light).data ?? [])
  const lamps = sources
    .map(({ position, range }): FileLamp => {
      const feet = Math.ceil(Math.min(range, LONGEST_SIDE) * FEET_PER_SQUARE)
      const bright = Math.floor(feet / 2)
      return { at: [tidy(position.x - left), tidy(position.y - top)], bright, dim: feet - bright }
    })
    .filter((lamp) => isOnMap(lamp, width, height))
  for (const [reason, count] of [
    ['without a place or a range', lights.length - sources.length],
    ['outside the picture', sources.length - lamps.length],
    [`past the limit of ${grouped(MOST_LAMPS)}`, lamps.length - MOST_LAMPS],
  ] as const) {
    if (count > 0)
      notes.push(`Left out, as ${reason}: ${count} of ${plural(lights.length, 'light')}.`)
  }
  return lamps.slice(0, MOST_LAMPS)
}

/** The file's ambient light is a colour, AARRGGBB, by which the picture is multiplied. */
export function ambientLightOf(
  colour: string,
  hasLamps: boolean,
  notes: string[],
): Light | undefined {
  const [, ...channels] =
    /^#?(?:[\da-f]{2})?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(colour) ?? []
  if (channels.length === 0) return undefined
  const brightness = Math.max(...channels.map((channel) => Number.parseInt(channel, 16))) / 255
  if (brightness >= 0.6) return 'bright'
  const light = brightness >= 0.2 ? 'dim' : 'dark'
  notes.push(
    `By the file’s ambient light, the map is ${light}${hasLamps ? ' but for its lamps' : ''}.`,
  )
  return light
}
