import type { Ability } from '../schema/ability.ts'
import type { EffectSpec } from '../schema/effect.ts'
import type { Setup } from '../schema/setup.ts'
import type { CommonEffect } from '../schema/standard.ts'

/** With the standard actions and effects inside, a saved fight needs nothing but itself. */
export interface Definitions extends Setup {
  /** For each sheet. */
  readonly standard: readonly (readonly Ability[])[]
  readonly common: Readonly<Record<CommonEffect, EffectSpec>>
}
