import { ally } from '../builders.ts'
import { AFFLICTION_SPELLS } from './afflictions.ts'
import { BLAST_SPELLS } from './blasts.ts'
import { cureAll, RESTORATION_SPELLS } from './restoration.ts'
import type { Recipes } from './spell.ts'
import { partial } from './spell.ts'

const SPELLS = { ...AFFLICTION_SPELLS, ...BLAST_SPELLS, ...RESTORATION_SPELLS }
const DUPLICATED = ['Sunburst', 'Befuddlement', 'Disintegrate', 'Heal', 'Holy Aura']

export const WISH_SPELLS: Recipes = {
  Wish: partial(
    `It only duplicates ${DUPLICATED.join(', ')}, or brings instant health, and that without stress.`,
    [
      ...DUPLICATED.flatMap((option) =>
        (SPELLS[option]?.castings ?? []).slice(0, 1).map((way) => ({ ...way, option })),
      ),
      {
        option: 'instant health',
        target: ally(5280, { sight: true, count: 21 }),
        steps: [
          { do: 'cure', conditions: [], curses: true },
          { do: 'cure', conditions: [], greater: true },
          { do: 'healFully' },
          ...cureAll('charmed', 'petrified', 'exhaustion'),
        ],
      },
    ],
  ),
}
