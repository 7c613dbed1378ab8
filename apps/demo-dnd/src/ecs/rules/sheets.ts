import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { DataOf } from 'ecs-schedule'
import type { Attack, PoisonStrike } from './traits.ts'

/** A creature as content describes it. Speeds and ranges are in cells. */
export interface CreatureSheet {
  readonly name: string
  readonly icon: string
  readonly hp: number
  readonly ac: number
  readonly speed: number
  readonly initiative: number
  readonly attack: DataOf<typeof Attack>
  readonly poisonStrike?: DataOf<typeof PoisonStrike>
}

export interface HeroSheet extends CreatureSheet {
  readonly at: Cell
}

export interface EncounterSheet {
  readonly name: string
  readonly board: { readonly width: number; readonly height: number }
  readonly party: readonly HeroSheet[]
  /** One monster stands on each cell, numbered from 1. */
  readonly foes: readonly { readonly monster: CreatureSheet; readonly at: readonly Cell[] }[]
}
