import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import type { Picture } from './picture.ts'

export interface ImportedMap {
  readonly name: string
  readonly map: DataOf<'map'>
  /** The one that `map.picture` names. */
  readonly picture?: Picture
  /** What was left out or guessed. */
  readonly notes: readonly string[]
  /** The file has no grid, so the map's is a guess. */
  readonly needsAlignment?: boolean
}

export function mapNameOf(fileName: string): string {
  const stem = fileName.replace(/^.*[\\/]/s, '').replace(/\.\w+$/, '')
  return (
    stem
      .replace(/[\s_]+/g, ' ')
      .trim()
      .slice(0, 100) || 'Map'
  )
}
