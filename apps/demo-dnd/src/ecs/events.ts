import type { AttackRoll, DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { HitPointChange } from '@encounter-lab/tabletop/events.ts'

/** The events that only the skirmish has. `Who` is how they refer to creatures and effects. */
export type SkirmishEvent<Who> =
  | {
      kind: 'attack'
      actor: Who
      target: Who
      weapon: string
      roll: AttackRoll
      hit: { damage: DamageRoll; hp: HitPointChange } | null
    }
  | { kind: 'ability'; actor: Who; target: Who; ability: string; renewed: boolean }
  /** `actor` has the effect, and `target` is the effect. */
  | {
      kind: 'effect'
      actor: Who
      target: Who
      change: 'added' | 'removed'
      turns: number
      damage: number
    }
  | { kind: 'poison'; actor: Who; damage: number; hp: HitPointChange; turnsLeft: number }
  | { kind: 'defeat'; actor: Who }

declare module '@encounter-lab/tabletop/events.ts' {
  interface RulesetHappenings<Who> {
    skirmish: SkirmishEvent<Who>
  }
}
