import {
  type BattleMap,
  DIFFICULT,
  FLOOR,
  SCENERY,
  WALL,
} from '@encounter-lab/rules-5e/schema/map.ts'

/** As in an encounter file. */
interface ListedCreature {
  readonly class?: string
  readonly monster?: string
  readonly at?: readonly number[]
  readonly arrives?: object
}

interface Drawing {
  readonly name: string
  readonly level: number
  /** What the fight is about, for the player. */
  readonly idea: string
  /** The fractions that `pnpm tool study encounters` measures, with `smart` on both sides. */
  readonly measured: { readonly win: number; readonly anyLost: number }
  readonly ground: BattleMap['ground']
  readonly doors?: BattleMap['doors']
  readonly ceiling?: number
  /** The classes that the digits from 1 on stand for. */
  readonly party: readonly string[]
  readonly foes: Readonly<Record<string, ListedCreature>>
  /** Scenery and terrain, with each creature at its top-left square. */
  readonly picture: string
}

export interface ReadyMade extends Pick<Drawing, 'name' | 'level' | 'idea' | 'measured'> {
  /** For its address. */
  readonly slug: string
  readonly difficulty: string
  readonly file: {
    name: string
    map: BattleMap
    party: readonly ListedCreature[]
    foes: readonly ListedCreature[]
  }
}

/** Each holds below this chance that a hero is lost. */
const DIFFICULTIES = [
  ['Easy', 0.05],
  ['Moderate', 0.15],
  ['Hard', 0.35],
  ['Deadly', 2],
] as const

export function difficultyOf(anyLost: number): string {
  return DIFFICULTIES.find(([, below]) => anyLost < below)?.[0] ?? ''
}

export function drawn({
  name,
  level,
  idea,
  measured,
  picture,
  party,
  foes,
  ground,
  doors = [],
  ceiling = 60,
}: Drawing): ReadyMade {
  const lines = picture.trim().split(/\s+/)
  const placed = (marks: readonly (readonly [string, object])[]): ListedCreature[] =>
    marks.flatMap(([mark, listed]) =>
      lines.flatMap((line, y) =>
        [...line].flatMap((one, x) => (one === mark ? { ...listed, at: [x, y] } : [])),
      ),
    )
  const redrawn = (markFor: (mark: string, line: string, x: number) => string): string[] =>
    lines.map((line) => [...line].map((mark, x) => markFor(mark, line, x)).join(''))
  const rows = redrawn(
    (mark) => SCENERY[mark] ?? (mark === WALL || mark === DIFFICULT ? mark : FLOOR),
  )
  // A creature with road on both sides stands on it.
  const scenery = redrawn((mark, line, x) =>
    SCENERY[mark]
      ? mark
      : /[\dA-Za-z]/.test(mark) &&
          /=[\dA-Za-z]*$/.test(line.slice(0, x)) &&
          /^[\dA-Za-z]*=/.test(line.slice(x))
        ? '='
        : FLOOR,
  )
  const map = {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    rows,
    scenery,
    ground,
    doors,
    walls: [],
    ceiling,
    light: 'bright',
  } as const
  return {
    ...{
      name,
      level,
      idea,
      measured,
      slug: name.toLowerCase().replace(/\W+/g, '-'),
      difficulty: difficultyOf(measured.anyLost),
    },
    file: {
      name,
      map,
      party: placed(party.map((hero, at) => [`${at + 1}`, { class: hero, level }])),
      foes: placed(Object.entries(foes)),
    },
  }
}
