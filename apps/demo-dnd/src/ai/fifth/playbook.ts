import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Kit } from '../../rules/fifth/state/kit.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import { memoized } from '../../rules/memoized.ts'
import { Play } from './play.ts'
import type { Shelf } from './shelf.ts'
import { shelfOf, shelve, weeded } from './shelf.ts'

/** A kit's plays, sorted for the decisions that come up again and again. */
export class Playbook {
  /** By their powers' places. */
  readonly plays: readonly Play[]
  /** With an action, and with a bonus action or for free. */
  readonly actions: readonly Shelf[]
  readonly asides: readonly Shelf[]
  /** Those of the asides that only heal. */
  readonly cures: readonly Shelf[]
  readonly weapons: readonly Shelf[]
  /** Ways to run foes down, to cover more ground, to slip or blink away, and to keep safe. */
  readonly tramples: readonly Power[]
  readonly hurries: readonly Power[]
  readonly slips: readonly Power[]
  readonly blinks: readonly Power[]
  readonly hides: readonly Power[]
  readonly dodges: readonly Power[]
  readonly dispels: boolean
  /** Next to nothing for each power, in an array that is made for fractions. */
  readonly worthless: readonly number[]

  constructor(actor: Combatant) {
    const { kit } = actor
    const starting = (fits: (first: Step, isBonus: boolean) => unknown): Power[] =>
      kit.turnPowers.filter(({ steps: [first], cost }) => first && fits(first, cost === 'bonus'))
    this.plays = kit.powers.map((power) => new Play(actor, power))
    const castings = new Map<string, Play>()
    for (const play of this.plays.toReversed()) {
      if (!play.power.spell?.slot) continue
      const family = play.power.name.replace(/level \d|\W/g, '')
      play.stronger = castings.get(family)
      castings.set(family, play)
    }
    const onTurn = this.weighed(kit.turnPowers)
    const actions = onTurn.filter(({ power }) => power.cost === 'action')
    this.actions = weeded(shelve(actions), actor)
    this.asides = shelve(onTurn.filter((play) => !actions.includes(play)))
    this.cures = shelve(onTurn.filter((play) => play.isAid && !actions.includes(play)))
    this.weapons = weeded(
      shelve(actions.filter(({ power }) => power.attack && !power.magical)),
      actor,
    )
    this.worthless = kit.powers.map(() => Number.MIN_VALUE)
    this.dispels = kit.powers.some(({ steps }) => steps[0]?.do === 'dispel')
    this.tramples = starting((first) => first.do === 'move' && first.trample)
    this.hurries = starting(
      (first, isBonus) => isBonus && (first.do === 'move' || first.do === 'dash'),
    )
    this.slips = starting(
      (first, isBonus) =>
        isBonus && first.do === 'effect' && first.effect.knacks?.includes('disengaged'),
    )
    this.blinks = starting(
      (first, isBonus) => isBonus && first.do === 'move' && first.gait === 'teleport',
    )
    this.hides = starting((first, isBonus) => isBonus && first.do === 'hide')
    this.dodges = kit.turnPowers.filter(({ isStandard, name }) => isStandard && name === 'Dodge')
  }

  of({ index }: Power): Play {
    return this.plays[index] as Play
  }

  /** For a choice that comes up too seldom to be worth sorting. */
  shelvesOf(powers: readonly Power[]): Shelf[] {
    return this.weighed(powers).map((play) => shelfOf(play, [play]))
  }

  private weighed(powers: readonly Power[]): Play[] {
    return powers.map((power) => this.of(power)).filter(({ isFootwork }) => !isFootwork)
  }
}

const playbooksOf = memoized((_: Kit): Playbook[] => [])

/** One for each kit and team. */
export function playbookOf(creature: Combatant): Playbook {
  const byTeam = playbooksOf(creature.kit)
  byTeam[creature.team] ??= new Playbook(creature)
  return byTeam[creature.team] as Playbook
}
