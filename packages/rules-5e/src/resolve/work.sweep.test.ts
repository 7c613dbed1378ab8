import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { PLAIN_FACTS, PLAIN_STEPS, SHAPES, TRIGGER_EVENTS, ZONE_EVENTS } from '../schema/kinds.ts'
import { BENEFITS, CONDITIONS, DAMAGE_TYPES, HINDRANCES, LIGHTS, SIZES } from '../schema/terms.ts'
import { runStep, startFight } from '../session.ts'
import { fightOf } from '../state/fight.ts'
import { MOST_TURNS_IN_A_ROW } from './work.ts'

/** Valid encounters that nobody would write: any step on any event, with options at their limits. */
function absurdEncounter(seed) {
  const random = seedrandom.alea(`${seed}`)
  const pick = (items) => items[Math.floor(random() * items.length)]
  const maybe = (chance, make) => (random() < chance ? make() : undefined)
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make)
  const dice = () => ({
    count: pick([0, 1, 3]),
    sides: pick([1, 6, 1000]),
    bonus: pick([-5, 0, 1, 1]),
  })
  const feet = () => pick([0, 5, 7, 15, 60, 5280])
  const shape = () => ({
    form: pick(SHAPES),
    size: feet(),
    breadth: maybe(0.2, feet),
  })
  const tests = () =>
    maybe(0.2, () => [
      { is: pick(PLAIN_FACTS), not: maybe(0.5, () => true), self: maybe(0.5, () => true) },
    ])
  const targeting = () =>
    pick([
      () => ({ aim: pick(['self', 'other', 'all', 'all']) }),
      () => ({
        aim: pick(['creature', 'creature', 'corpse']),
        range: feet(),
        count: maybe(0.3, () => pick([2, 100])),
        repeats: maybe(0.3, () => true),
      }),
      () => ({
        aim: 'area',
        shape: shape(),
        range: maybe(0.5, feet),
        around: maybe(0.2, () => true),
      }),
    ])()
  const trigger = (depth) => ({
    on: pick(TRIGGER_EVENTS),
    when: tests(),
    target: maybe(0.4, targeting),
    steps: steps(depth),
  })
  const effect = (depth) => ({
    name: pick(['Red', 'Blue', 'Green']),
    stacks: maybe(0.4, () => true),
    conditions: maybe(0.3, () => [pick(CONDITIONS)]),
    hindrances: maybe(0.3, () => [pick(HINDRANCES)]),
    benefits: maybe(0.3, () => [pick(BENEFITS)]),
    concentration: maybe(0.1, () => true),
    until: maybe(0.4, () => ({
      edge: pick(['start', 'end']),
      of: pick(['source', 'bearer', 'current']),
    })),
    grow: maybe(0.1, () => pick([-5, 1, 5])),
    speed: maybe(0.1, () => pick([-100, 100])),
    glow: maybe(0.1, feet),
    tether: maybe(0.1, feet),
    form: maybe(0.1, () =>
      pick([
        { size: pick(SIZES) },
        { creature: pick(['Odd', 'Wolf']), keeps: pick([undefined, 'type', 'mind']) },
      ]),
    ),
    triggers: maybe(0.5, () => some(2, () => trigger(depth))),
    after: maybe(0.2, () => steps(depth)),
    expiry: maybe(0.1, () => steps(depth)),
    zone: maybe(0.15, () => ({
      shape: shape(),
      on: some(3, () => pick(ZONE_EVENTS)),
      steps: steps(depth),
      difficult: true,
      solid: maybe(0.2, () => true),
      core: maybe(0.2, feet),
      drift: maybe(0.2, feet),
      everyTime: maybe(0.2, () => true),
      inside: maybe(0.2, () => effect(0)),
      wall: maybe(0.2, () => ({ bars: 'all', cover: 'total', closed: maybe(0.5, () => true) })),
    })),
  })
  const leaves = [
    () => ({ do: pick(PLAIN_STEPS) }),
    () => ({ do: 'damage', parts: [{ dice: dice(), type: pick(DAMAGE_TYPES) }] }),
    () => ({ do: pick(['heal', 'temporaryHp', 'bleed', 'soften', 'extra']), dice: dice() }),
    () => ({ do: pick(['push', 'pull', 'loseMovement']), feet: feet() }),
    () =>
      pick([
        { do: 'raise', feet: pick([-7, 7, 1000]) },
        { do: 'carry', feet: feet(), range: feet() },
        { do: 'march', toward: 'north' },
      ]),
    () => ({ do: 'use', options: [pick(['First', 'Second', 'Sword'])] }),
    () => ({
      do: 'move',
      gait: pick(['speed', 'fly', 'jump', 'teleport']),
      distance: feet(),
      toward: pick([undefined, 'up', 'foe', 'target']),
    }),
    () => ({ do: pick(['lift', 'extend', 'moveZone', 'fallUp']), name: pick(['Red', 'Blue']) }),
    () =>
      pick([
        { do: 'reroll' },
        { do: 'resetHp', hp: 5 },
        { do: 'drain' },
        { do: 'summon', creature: 'Odd', limit: 2 },
      ]),
  ]
  const branches = [
    (depth) => ({ do: 'effect', effect: effect(depth) }),
    (depth) => ({ do: 'effect', effect: effect(depth) }),
    (depth) => ({ do: 'each', target: targeting(), steps: steps(depth) }),
    (depth) => ({
      do: 'attack',
      bonus: pick([-100, 5, 100]),
      reach: maybe(0.7, feet),
      range: maybe(0.4, feet),
      hit: steps(depth),
    }),
    (depth) => ({ do: 'save', scores: ['dex'], dc: pick([0, 12, 100]), fail: steps(depth) }),
    (depth) =>
      pick(
        [{ do: 'afterwards' }, { do: 'landOn' }, { do: 'throw', feet: 30 }].map((step) => ({
          ...step,
          steps: steps(depth),
        })),
      ),
  ]
  const steps = (depth) =>
    some(3, () => (depth > 0 && random() < 0.55 ? pick(branches)(depth - 1) : pick(leaves)()))
  const usable = (name) => {
    const cost = pick(['action', 'action', 'bonus', 'free', 'free', 'reaction', 'legendary'])
    const isAnswer = cost === 'reaction' || (cost === 'free' && random() < 0.5)
    return {
      name,
      cost,
      on: isAnswer ? pick(TRIGGER_EVENTS) : undefined,
      target: maybe(0.8, targeting),
      steps: steps(2),
    }
  }
  const odd = {
    ...DUMMY,
    name: 'Odd',
    hp: pick([1, 30, 300]),
    size: pick(SIZES.slice(0, 5)),
    speeds: { walk: feet(), fly: maybe(0.3, feet), burrow: maybe(0.3, feet) },
    legendary: maybe(0.3, () => ({ uses: 20 })),
    abilities: [
      ...DUMMY.abilities,
      usable('First'),
      usable('Second'),
      { name: 'Trait', cost: 'passive', grants: { triggers: some(3, () => trigger(2)) } },
    ],
  }
  const side = () => [
    {
      monster: 'Odd',
      count: pick([1, 2]),
      deathSaves: random() < 0.5,
      hidden: maybe(0.2, () => true),
      conditions: maybe(0.2, () => [pick(CONDITIONS)]),
      secondPhase: maybe(0.1, () => ({})),
      tactic: pick(['smart', 'reckless', 'ruthless']),
    },
  ]
  const rows = Array.from({ length: 12 }, () =>
    Array.from({ length: 14 }, () => (random() < 0.07 ? pick([...'#~_!^%']) : '.')).join(''),
  )
  const map = {
    rows,
    light: pick(LIGHTS),
    ceiling: pick([20, 60]),
    ground: pick(['sand', 'stone']),
  }
  return JSON.parse(
    JSON.stringify({
      map,
      creatures: [odd],
      party: [...side(), { class: 'Cleric', level: 3 }],
      foes: side(),
    }),
  )
}

const FIRST_SEED = Number(process.env.ABSURD_SEED ?? 0)
const SEEDS = Array.from(
  { length: Number(process.env.ABSURD_FIGHTS ?? 300) },
  (_, at) => FIRST_SEED + at,
)
const ROUNDS = 6
/** A start, an end, and as many choices as the bound on work lets through. */
const MOST_STEPS_IN_A_TURN = 2500

test.each(SEEDS)(
  'absurd encounter %i neither throws nor has a turn or a round without end',
  (seed) => {
    const encounter = undefinedIfInvalid(() => encounterOf(absurdEncounter(seed)))
    if (!encounter) return expect(() => encounterOf(absurdEncounter(seed))).toThrow('no room')
    const world = prepareFight(encounter.setup, { log: seed % 2 === 0 })
    startFight(world, seed)
    const fight = fightOf(world)
    for (let steps = 0; isOngoing(world) && fight.round <= ROUNDS; steps++) {
      if (fight.turn.stage === 'starting') {
        steps = 0
        // With a second turn in the first round.
        const mostTurns = (fight.round + 1) * MOST_TURNS_IN_A_ROW
        expect(fight.active.turnsStarted).toBeLessThan(mostTurns)
      }
      runStep(world)
      expect(steps).toBeLessThan(MOST_STEPS_IN_A_TURN)
    }
  },
)
