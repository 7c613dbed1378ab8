import type { Ability, Uses } from '../vocabulary/ability.ts'
import { MOMENTS, type RollModifier } from '../vocabulary/effect.ts'
import type { Sheet } from '../vocabulary/sheet.ts'
import {
  bitsOf,
  CONDITION,
  DAMAGE,
  FEET_PER_SQUARE,
  HINDRANCE,
  KNACK,
  maskOf,
} from '../vocabulary/terms.ts'
import { draftsOf, finish, type Power, unfold } from './power.ts'
import { routineStates, type Transition } from './routines.ts'

export const MOMENT = bitsOf(MOMENTS)

export interface NamedModifier {
  readonly name: string
  readonly modifier: RollModifier
}

export interface PoolSpec extends Uses {
  readonly name: string
}

/** A sheet, worked out once into the tables that a turn looks things up in. */
export class Kit {
  readonly sheet: Sheet
  readonly powers: readonly Power[]
  readonly pools: readonly PoolSpec[]
  readonly routines: readonly (readonly Transition[])[]
  /** Those that are chosen on its own turn, and after another's. */
  readonly turnPowers: readonly Power[]
  readonly legendaryPowers: readonly Power[]
  readonly meleeAttacks: readonly Power[]
  /** The longest, in squares. */
  readonly reach: number
  readonly triggered: readonly Power[]
  readonly moments: number
  readonly rolls: readonly NamedModifier[]
  readonly conditions: number = 0
  readonly hindrances: number = 0
  readonly knacks: number = 0
  readonly absorbs: number = 0
  readonly acBonus: number = 0
  readonly speedBonus: number = 0
  readonly glow: number = 0
  readonly vulnerable: number
  readonly resistant: number
  readonly immune: number
  readonly conditionImmune: number
  /** The damage types that its `took` test counts. */
  readonly watched: number

  constructor(sheet: Sheet, standard: readonly Ability[]) {
    this.sheet = sheet
    const pools: PoolSpec[] = []
    const drafts = [...sheet.abilities, ...standard].flatMap((ability) => {
      const { name, uses } = ability
      const own = uses ? [pools.push({ name, ...uses }) - 1] : []
      return draftsOf(ability, own, standard.includes(ability))
    })
    const powers = drafts.flatMap((draft) => unfold(draft, drafts)).map(finish)
    this.pools = pools
    this.powers = powers
    this.triggered = powers.filter(({ on }) => on)
    const chosen = powers.filter(({ on }) => !on)
    this.turnPowers = chosen.filter(({ cost }) => cost === 'action' || cost === 'bonus')
    this.legendaryPowers = chosen.filter(({ cost }) => cost === 'legendary')
    this.meleeAttacks = chosen.filter(({ cost, attack }) => cost === 'action' && attack?.reach)
    this.reach =
      Math.max(0, ...this.meleeAttacks.map(({ attack }) => attack?.reach ?? 0)) / FEET_PER_SQUARE
    this.moments = maskOf(
      MOMENT,
      this.triggered.flatMap(({ on }) => on ?? []),
    )
    this.routines = routineStates(
      sheet.abilities
        .flatMap(({ routines = [] }) => routines)
        .map(({ parts, when }) => ({
          when,
          slots: parts.flatMap(({ count, options }) =>
            new Array(count).fill(this.named(options).map(({ index }) => index)),
          ),
        })),
    )
    this.rolls = sheet.abilities.flatMap(({ name, grants }) =>
      (grants?.rolls ?? []).map((modifier) => ({ name, modifier })),
    )
    for (const { grants = {} } of sheet.abilities) {
      this.conditions |= maskOf(CONDITION, grants.conditions)
      this.hindrances |= maskOf(HINDRANCE, grants.hindrances)
      this.knacks |= maskOf(KNACK, grants.knacks)
      this.absorbs |= maskOf(DAMAGE, grants.absorbs)
      this.acBonus += grants.ac ?? 0
      this.speedBonus += grants.speed ?? 0
      this.glow = Math.max(this.glow, grants.glow ?? 0)
    }
    this.vulnerable = maskOf(DAMAGE, sheet.vulnerable)
    this.resistant = maskOf(DAMAGE, sheet.resistant)
    this.immune = maskOf(DAMAGE, sheet.immune)
    this.conditionImmune = maskOf(CONDITION, sheet.conditionImmune)
    const watch = powers.flatMap(({ when = [] }) => when).find((test) => test.is === 'took')
    this.watched = watch ? maskOf(DAMAGE, watch.types) || -1 : 0
  }

  named(names: readonly string[]): Power[] {
    return this.powers.filter(({ aliases }) => aliases.some((alias) => names.includes(alias)))
  }
}
