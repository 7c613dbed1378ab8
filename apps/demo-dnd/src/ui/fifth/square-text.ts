import { capitalized, diceText } from '@encounter-lab/lab/text/words.ts'
import {
  ACID,
  type BattleMap,
  CHASM,
  DIFFICULT,
  FIRE,
  PIT,
  USUAL_HAZARDS,
  WALL,
} from '@encounter-lab/rules-5e/schema/map.ts'
import type { Light } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'

export const LIGHT_NAMES: Readonly<Record<Light, string>> = {
  sunlit: 'sunlight',
  bright: 'bright light',
  dim: 'dim light',
  dark: 'darkness',
}

/** "Dim light · pit, 10 ft deep". */
export function squareText(
  { rows, hazards = USUAL_HAZARDS }: BattleMap,
  { x, y }: Cell,
  light: Light,
): string {
  const mark = rows?.[y]?.[x] ?? ''
  if (mark === WALL) return 'Wall'
  const grounds: Readonly<Record<string, string>> = {
    [DIFFICULT]: 'difficult terrain',
    [PIT]: `pit, ${hazards.pitDepth} ft deep`,
    [CHASM]: `chasm, ${hazards.chasmDepth} ft deep`,
    [FIRE]: `fire, ${diceText(hazards.fire)} damage`,
    [ACID]: `acid, ${diceText(hazards.acid)} damage`,
  }
  return capitalized([LIGHT_NAMES[light], grounds[mark]].filter(Boolean).join(' · '))
}
