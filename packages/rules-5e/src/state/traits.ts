// All that changes in a fight. Saves hold every trait that is exported here, so a field names things
// by id or by name, and a change to one needs a migration.

import { relation, trait } from 'ecs-schedule'
import type { Condition, Size } from '../schema/terms.ts'
import type { Definitions } from './definitions.ts'

export const Rulebook = trait('Rulebook', (): { definitions?: Definitions } => ({}))

/** For each door of the map. */
export const Doors = trait('Doors', { open: [] as readonly boolean[] })

/** The turn under way. */
export const Turn = trait('Turn', {
  stage: 'starting' as 'starting' | 'acting' | 'ending',
  /** Counts every turn of the fight. */
  serial: 0,
  /** What the active creature's tactic means to use next, and on whom. */
  plannedPower: null as string | null,
  plannedTarget: -1,
  /** The work that the choices of this turn have taken: see `work.ts`. */
  work: 0,
  /** How many turns in a row the active creature has had before this one, with time stopped. */
  repeats: 0,
  /** 0 until the party has won. Turns then go on while it tends its dying. */
  wonInRound: 0,
})

/** What a creature is. `sheet` and `entrant` refer to the `Rulebook`, which is saved with it. */
export const Creature = trait('Creature', {
  /** Counts the creatures that joined the fight before it. Choices refer to it by this. */
  index: 0,
  sheet: 0,
  /** −1 for one that was summoned or split off. */
  entrant: -1,
  isSummoned: false,
  isInLair: false,
  /** In its true form. */
  trueSize: 'medium' as Size,
})

/** With `Position`, the cube that a creature takes up, in squares. */
export const Space = trait('Space', { z: 0, span: 1 })

export const Presence = trait('Presence', {
  presence: 'waiting' as 'waiting' | 'present' | 'dead',
})

export const Vitals = trait('Vitals', {
  temporaryHp: 0,
  /** Of death saves. */
  successes: 0,
  failures: 0,
  isStable: false,
  timesDown: 0,
  timesDead: 0,
  /** The damage that a `took` test of its own counts, in the last turn in which it took any. */
  damageTaken: 0,
  damagedInTurn: 0,
  /** The last turn in which another creature entered its space. */
  enteredInTurn: 0,
  /** The last turn in which the ground hurt it. */
  hurtByGroundInTurn: -1,
  diedInRound: 0,
  /** By how much its hit point maximum has been reduced. */
  maximumLost: 0,
  isCorpseUsed: false,
})

/** On a corpse: the effects that it would come back with, each as its kind's id and its source's index. */
export const AilmentsAtDeath = trait('AilmentsAtDeath', {
  effects: [] as readonly {
    readonly kind: string
    readonly source: number
    readonly roundsLeft?: number
  }[],
})

/** What is left to spend. The action and bonus action are 1 only during the creature's turn. */
export const Budget = trait('Budget', {
  turnsStarted: 0,
  action: 0,
  bonus: 0,
  reaction: 1,
  legendary: 0,
  interaction: 0,
  /** Further actions: one for anything but magic, and the lesser one of Haste. */
  surgeActions: 0,
  hasteActions: 0,
  feetMoved: 0,
  /** How many times its Speed it may move this turn: 1, or 2 after a Dash. */
  speedMultiple: 0,
  /** The id of the state of its Multiattack, once that has begun. */
  multiattack: null as string | null,
  /** The id of the power that it has readied. */
  readied: null as string | null,
  /** The id of the latest attack in its Attack action this turn, and of the latest with a Light weapon. */
  lastAttack: null as string | null,
  lightAttack: null as string | null,
  /** The name of the weapon that it used last. */
  wielded: null as string | null,
  slotSpentInTurn: -1,
  /** The last turn in which a bonus action or a move has ruled out all its actions. */
  actionsLostInTurn: -1,
  /** The last turn in which an ability has moved it, which `feetMoved` leaves out. */
  extraMoveInTurn: -1,
  /** The last turn in which it has made an attack roll. */
  attackedInTurn: -1,
  /** Where its latest straight run began, and its length in squares. */
  runStartX: 0,
  runStartY: 0,
  runLength: 0,
})

/** On a creature whose lair acts: the last round in which it could, and the ability that it then used. */
export const Lair = trait('Lair', { round: 0, ability: null as string | null })

/** `reserve` is the share of its resources that a tactic holds back. */
export const Controller = trait('Controller', { tactic: '', reserve: 0 })

/** With this and a log, tactics say why they choose as they do. */
export const Explained = trait('Explained')

/** With this, the rules emit their `damage` events even without a log. */
export const ReportsDamage = trait('ReportsDamage')

/** The uses that are left of one of a creature's resources. */
export const Pool = trait('Pool', { resource: '', left: 0, usedInTurn: -1 })
export const PoolOf = relation('PoolOf', { exclusive: true, autoDestroy: 'source' })

/** One application of an effect. */
export const ActiveEffect = trait('ActiveEffect', {
  /** The id of its `EffectKind`. */
  kind: '',
  /** It runs out when the creature that times it has started this many turns. */
  due: 0,
  /** The damage to a bond, from a zone or from inside a stomach, the roll of one who hides, Strength lost, or the temporary hit points kept in place of a form's. */
  tally: 0,
  appliedInTurn: -1,
  /** The name of the weapon that it is on. */
  weapon: null as string | null,
  /** Those of its conditions that a cure has ended. */
  cured: null as readonly Condition[] | null,
})
export const Affects = relation('Affects', { exclusive: true })
export const CausedBy = relation('CausedBy', { exclusive: true })
/** To the concentration, or the other effect, that it ends with. */
export const EndsWith = relation('EndsWith', { exclusive: true })

/** Where an effect's zone, or a dropped weapon, lies, and the space that it was laid from. */
export const Zone = trait('Zone', { x: 0, y: 0, z: 0, fromX: 0, fromY: 0, fromSpan: 1 })

/** On a zone with a wall: the way that it faces, or −1 for away from its caster, its size in feet, or 0 for all that it can have, and the damage to each section or layer. */
export const WallState = trait('WallState', {
  facing: -1,
  size: 0,
  damage: [] as readonly number[],
})

/** From a creature to each zone that it has been in. */
export const Entered = relation('Entered', { store: { isInside: false, affectedInTurn: -1 } })

/** On a zone: the squares that it leaves out, and those that burn until a creature's turn in a round. A square is `y * width + x`. */
export const ZoneSquares = trait('ZoneSquares', {
  cleared: [] as readonly number[],
  burning: [] as readonly {
    readonly square: number
    readonly round: number
    readonly turnOf: number
  }[],
})

/** On a camouflaged zone: the indexes of the creatures that know of it. */
export const Noticed = trait('Noticed', { by: [] as readonly number[] })

/** On an effect: what its `count` steps have counted, by name. */
export const Counts = trait('Counts', { names: [] as readonly string[] })
