import type { Entity, World } from 'ecs-schedule'
import { Position } from '../../board.ts'
import { Armor, Health } from '../../creature.ts'
import { viewOf } from '../../view.ts'
import { CONDITION, HINDRANCE, KNACK } from '../vocabulary/terms.ts'
import { Body, Budget, Controller, PRESENT, Status, Vitals } from './traits.ts'

const Fields = viewOf(
  [Health, 'max'],
  [Armor, 'ac'],
  [Body, 'trueSize'],
  [Vitals, 'temporaryHp', 'successes', 'failures', 'stable', 'timesDown', 'timesDead'],
  [Vitals, 'took', 'tookIn', 'enteredIn', 'spent'],
  [Budget, 'turns', 'action', 'bonus', 'reaction', 'legendary', 'interaction', 'moved', 'strides'],
  [Budget, 'surge', 'haste', 'swung', 'slotIn', 'routine', 'readied', 'runX', 'runY', 'run'],
  [
    Status,
    'resistant',
    'immune',
    'conditionImmune',
    'acBonus',
    'walk',
    'fly',
    'size',
    'exhaustion',
  ],
  [Status, 'borne', 'caused'],
)

const Standing = viewOf(
  [Position, 'x', 'y'],
  [Body, 'z', 'span'],
  [Health, 'hp'],
  [Vitals, 'presence'],
  [Status, 'conditions', 'hindrances', 'knacks', 'moments', 'rolls', 'side'],
)

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] }

/** A creature's numbers, as the world holds them. */
export class Figure extends Fields {
  /** The fields that the next ones are copies of. Whoever writes here calls `reread`. */
  readonly standing: InstanceType<typeof Standing>
  // Most of what a fight reads is these, and a copy is quicker to read than a column.
  readonly x: number = 0
  readonly y: number = 0
  readonly z: number = 0
  readonly span: number = 0
  readonly hp: number = 0
  readonly presence: number = 0
  readonly conditions: number = 0
  readonly hindrances: number = 0
  readonly knacks: number = 0
  readonly moments: number = 0
  readonly rolls: number = 0
  readonly side: number = 0
  /** Alive, arrived and on this plane. */
  readonly isHere: boolean = false
  readonly isAble: boolean = false
  readonly takesRoom: boolean = false
  /** No longer counts for its side. */
  readonly isBeaten: boolean = false

  private readonly reserves: readonly number[]

  constructor(world: World, entity: Entity) {
    super(world, entity)
    this.reserves = world.field(Controller, 'reserve').cells()
    this.standing = new Standing(world, entity)
    this.reread()
  }

  /** The share of its resources that its tactic holds back. */
  get reserve(): number {
    return this.reserves[this.entity.id()] as number
  }

  reread(): void {
    const { x, y, z, span, hp, presence, conditions, hindrances, knacks, moments, rolls, side } =
      this.standing
    const copy = this as Writable<Figure>
    copy.x = x
    copy.y = y
    copy.z = z
    copy.span = span
    copy.hp = hp
    copy.presence = presence
    copy.conditions = conditions
    copy.hindrances = hindrances
    copy.knacks = knacks
    copy.moments = moments
    copy.rolls = rolls
    copy.side = side
    copy.isHere = presence === PRESENT && !(hindrances & HINDRANCE.banished)
    copy.isAble = copy.isHere && !(conditions & CONDITION.incapacitated)
    copy.takesRoom = copy.isHere && !(hindrances & (HINDRANCE.carried | HINDRANCE.swallowed))
    const mayRise =
      knacks & KNACK.clingsToLife &&
      !(hindrances & HINDRANCE.noRegeneration) &&
      presence === PRESENT
    copy.isBeaten =
      !!(conditions & CONDITION.petrified || hindrances & HINDRANCE.knockedOut) ||
      (hp === 0 && !mayRise)
  }

  occupy(x: number, y: number, z: number, span: number): void {
    const { standing } = this
    if (x !== this.x) standing.x = x
    if (y !== this.y) standing.y = y
    if (z !== this.z) standing.z = z
    if (span !== this.span) standing.span = span
    const copy = this as Writable<Figure>
    copy.x = x | 0
    copy.y = y | 0
    copy.z = z | 0
    copy.span = span | 0
  }

  setHp(hp: number): void {
    this.standing.hp = hp
    this.reread()
  }

  setPresence(presence: number): void {
    this.standing.presence = presence
    this.reread()
  }
}
