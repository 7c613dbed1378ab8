import type { Setup } from '../setup.ts'
import type { CommonEffect } from '../standard.ts'
import type { Ability } from '../vocabulary/ability.ts'
import type { EffectSpec } from '../vocabulary/effect.ts'

/** With the standard actions and effects inside, a saved fight needs nothing but itself. */
export interface Definitions extends Setup {
  /** For each sheet. */
  readonly standard: readonly (readonly Ability[])[]
  readonly common: Readonly<Record<CommonEffect, EffectSpec>>
}
