import type { BattleMap } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Light } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import type { ComponentType, SVGProps } from 'react'

// What a ruleset hands to the parts of the page, which know no rules.

export type Icon = ComponentType<SVGProps<SVGSVGElement>>

export interface TokenData extends Cell {
  /** The entity's id, as in the log. */
  readonly id: number
  readonly name: string
  /** Tells it from creatures of another kind that have the same icon. */
  readonly initial?: string | undefined
  readonly icon: Icon
  readonly side: Side
  readonly span: number
  /** Below 0 down a pit. */
  readonly feetUp: number
  readonly hp: number
  readonly max: number
  readonly temporaryHp: number
  /** One that is `away` has yet to arrive, or is off the map for now. */
  readonly state: 'up' | 'down' | 'dead' | 'away'
  /** Such as "Poisoned, 3 turns left (new)". */
  readonly effects: readonly string[]
  /** Those of `effects` that are bad for it. */
  readonly harmfulEffects?: readonly string[]
  readonly concealment?: 'hidden' | 'underground' | 'ethereal' | undefined
  /** Why the party has lost it, if it began as one of them. */
  readonly lostAs?: 'dead' | 'petrified' | 'made a monster' | undefined
  /** The effect that is shown as an icon on the token. */
  readonly badge?: { readonly icon: Icon; readonly text?: string }
}

/** What choosing a square would do. */
export type SquareHighlight =
  'reachable' | 'reachable, provokes' | 'reachable, hurts' | 'in reach' | 'valid target'

export interface Square extends Cell {
  readonly occupant?: TokenData
  readonly purpose?: SquareHighlight
  /** The odds, on a valid target. */
  readonly badge?: string
}

export interface Zone {
  readonly key: number
  readonly name: string
  readonly side: Side
  readonly ground: readonly Cell[]
  /** It is not tinted by its side, which would pale the darkness. */
  readonly isDark: boolean
  /** The sides of squares along which its wall stands: x, y, x, y. */
  readonly faces: readonly (readonly [number, number, number, number])[]
}

/** A weapon or a torch that lies on a square. */
export interface DroppedItem extends Cell {
  readonly key: number
  readonly name: string
  readonly icon: Icon
}

/** The light on each square, row by row. */
export type Lighting = readonly Light[]

export interface Scene {
  readonly map: BattleMap
  readonly openDoors: readonly boolean[]
  readonly zones: readonly Zone[]
  readonly dropped?: readonly DroppedItem[]
  /** Without it, the map's own light is everywhere. */
  readonly lighting?: Lighting | undefined
  /** In the order of initiative. */
  readonly tokens: readonly TokenData[]
  readonly activeId: number | undefined
  /** The squares that have a label. */
  readonly squares: readonly Square[]
}

export interface TooltipLine {
  readonly text: string
  /** Left out where there is little room. */
  readonly detail?: string
  readonly tone?: 'good' | 'warning' | 'muted'
}

interface Tooltip {
  readonly title: string
  readonly note?: string
  readonly lines: readonly TooltipLine[]
}

/** What the board draws for a choice that is not confirmed yet. */
export interface BoardPreview {
  readonly cursor?: Cell
  /** From the mover's own square on. */
  readonly path?: readonly Cell[]
  /** The moving creature's width, in squares. */
  readonly span?: number
  readonly area?: readonly Cell[]
  /** A line between two creatures, by their ids. */
  readonly line?: readonly [number, number]
  readonly tooltip?: Tooltip
  /** A pointer set it, and not the keys or a default. */
  readonly isPointed?: boolean
  /** A first click has put it shown, and a second would confirm it. */
  readonly awaitsSecondClick?: boolean
}

export interface PointerInput {
  /** In fractional squares: (0.5, 0.5) is the middle of the first square. */
  readonly x: number
  readonly y: number
  readonly gesture: 'hover' | 'click' | 'tap'
}

export function squareOf({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) }
}
