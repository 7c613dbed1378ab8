import type { BattleMap } from '@encounter-lab/rules-5e/schema/map.ts'
import { LIGHTS, type Light } from '@encounter-lab/rules-5e/schema/terms.ts'
import { memo, type ReactElement } from 'react'
import type { Lighting } from '../game/view.ts'

/** For each light, an SVG path of its squares, with one rectangle for each run in a row. */
function pathsOf(lighting: Lighting, width: number): Record<Light, string> {
  const paths = { sunlit: '', bright: '', dim: '', dark: '' }
  for (let from = 0, to = 1; from < lighting.length; from = to++) {
    const light = lighting[from] as Light
    while (to % width > 0 && lighting[to] === light) to++
    paths[light] += `M${from % width} ${Math.floor(from / width)}h${to - from}v1h${from - to}z`
  }
  return paths
}

/** It lies under the markings and the tokens, which stay as clear in the dark as by day. */
export const LightLayer = memo(function LightLayer({
  map,
  lighting,
}: {
  map: BattleMap
  lighting: Lighting
}): ReactElement {
  const paths = pathsOf(lighting, map.width)
  return (
    <svg
      className="light-layer"
      viewBox={`0 0 ${map.width} ${map.height}`}
      data-setting={map.light}
      aria-hidden="true"
    >
      {LIGHTS.map(
        (light) => paths[light] && <path key={light} data-light={light} d={paths[light]} />,
      )}
    </svg>
  )
})
