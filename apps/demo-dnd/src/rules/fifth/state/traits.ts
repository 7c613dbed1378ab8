import { relation, trait } from 'ecs-schedule'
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

export const Rulebook = trait('Rulebook', (): { definitions?: Definitions } => ({}))

export const Doors = trait('Doors', { open: [] as readonly boolean[] })

export const STARTING = 0
export const ACTING = 1
export const ENDING = 2

/** The turn under way, and the use that its creature has chosen for `5e/act` to carry out. */
export const Turn = trait('Turn', {
  stage: STARTING,
  /** Counts every turn of the fight. */
  serial: 0,
  power: -1,
  target: -1,
  isAimed: 0,
  aimX: 0,
  aimY: 0,
  aimZ: 0,
  spare: 0,
  /** What its tactic means to use next, and on whom. */
  plannedPower: -1,
  plannedTarget: -1,
  /** How many zones there are, which saves looking for them. */
  zones: 0,
})

/** `entrant` is −1 for a creature that was summoned or split off. `team` is 0 for the party. */
export const Body = trait('Body', {
  index: 0,
  kit: 0,
  entrant: -1,
  team: 0,
  summoned: 0,
  inLair: 0,
  trueSize: 0,
  span: 1,
  z: 0,
})

export const PRESENT = 0
export const WAITING = 1
export const DEAD = 2

export const Vitals = trait('Vitals', {
  presence: PRESENT,
  temporaryHp: 0,
  successes: 0,
  failures: 0,
  stable: 0,
  timesDown: 0,
  timesDead: 0,
  /** Damage that a trait of its own watches for, and the turn that it came in. */
  took: 0,
  tookIn: 0,
  /** The last turn in which another creature entered its space. */
  enteredIn: 0,
  /** Its corpse has been used. */
  spent: 0,
})

/** What is left to spend. The action and bonus action are 1 only during the creature's turn. */
export const Budget = trait('Budget', {
  turns: 0,
  action: 0,
  bonus: 0,
  reaction: 1,
  legendary: 0,
  interaction: 0,
  /** Feet moved this turn, and how many times its speed it may move. */
  moved: 0,
  strides: 0,
  /** How far into a routine it is. 0 is not at all. */
  routine: 0,
  readied: -1,
  /** Further actions: one for anything but magic, and the lesser one of haste. */
  surge: 0,
  haste: 0,
  /** The tags of the attacks in its Attack action this turn. */
  swung: 0,
  /** The last turn in which it spent a spell slot. */
  slotIn: -1,
  /** Where its latest straight run began, and its length in squares. */
  runX: 0,
  runY: 0,
  run: 0,
})

/** On a creature whose lair acts: the last round in which it could, and which of its abilities it then used. */
export const Lair = trait('Lair', { round: 0, ability: -1 })

/** The sum of a creature's traits and effects, worked out anew whenever those change. */
export const Status = trait('Status', {
  conditions: 0,
  hindrances: 0,
  knacks: 0,
  /** The moments that it has answers to, and the rolls that it has modifiers for. */
  moments: 0,
  rolls: 0,
  acBonus: 0,
  resistant: 0,
  immune: 0,
  conditionImmune: 0,
  walk: 0,
  fly: 0,
  size: 0,
  exhaustion: 0,
  /** The team that it fights for. */
  side: 0,
  borne: 0,
  caused: 0,
})

/** `reserve` is the share of its resources that a tactic holds back. */
export const Controller = trait('Controller', { tactic: '', reserve: 0 })

/** With this and a log, tactics say why they choose as they do. */
export const Explained = trait('Explained')

/** With this, the rules emit their `damage` events even without a log. */
export const Watched = trait('Watched')

/** The uses left of one ability. */
export const Pool = trait('Pool', { left: 0, usedIn: -1 })
export const PoolOf = relation('PoolOf', { exclusive: true, autoDestroy: 'source' })

/** One application of an effect. `tally` is a bond's damage, a hider's roll or harm from inside. */
export const Lasting = trait('Lasting', { kind: 0, due: 0, tally: 0 })

/** Where an effect's zone lies. */
export const Zone = trait('Zone', {
  x: 0,
  y: 0,
  z: 0,
  /** The space that it was laid from. */
  fromX: 0,
  fromY: 0,
  fromSpan: 1,
})

/** From a creature to each zone that it has been in: whether it still is, and the last turn in which the zone fell on it. */
export const Met = relation('Met', { store: { isInside: 0, struckIn: -1 } })
export const Affects = relation('Affects', { exclusive: true })
export const CausedBy = relation('CausedBy', { exclusive: true })
/** To the concentration, or the other effect, that it ends with. */
export const HeldBy = relation('HeldBy', { exclusive: true })
