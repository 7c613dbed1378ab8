import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { InjectedRng } from '@encounter-lab/tabletop/dice.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { provideTactics } from '../resolve/decide.ts'
import { perform } from '../resolve/perform.ts'
import { runStep, startFight } from '../session.ts'
import { fightOf } from '../state/fight.ts'
import { beginUse } from '../state/use.ts'
import { isFreeOfCost } from './damage.ts'
import { previewAmounts } from './estimate.ts'
import { choiceToUse, PASS, turnQuestion } from './question.ts'

/** A prime, so that the samples make an even lattice over every die that a use rolls. */
const SAMPLES = 307
const GENERATOR = 119

const TARGET = { ...DUMMY, name: 'Target', ac: 14, hp: 5000, abilities: [] }

/** Takes whatever is free and nothing else, as the preview does. */
function frugal({ kind, powers }) {
  const power = kind === 'reaction' && powers.find(isFreeOfCost)
  return power ? choiceToUse(power) : PASS
}

/** The attacker stands left of the target, and has an ally beside that. */
function begin(attacker) {
  const { setup } = encounterOf({
    map: { width: 16, height: 16 },
    party: [
      { ...attacker, at: [4, 4] },
      { monster: 'Commoner', at: [10, 4] },
    ],
    foes: [{ monster: 'Target', at: [9, 4] }],
    creatures: [TARGET],
  })
  const world = prepareFight(setup)
  provideTactics(world, { smart: frugal })
  startFight(world, 1)
  const [actor, , target] = fightOf(world).creatures
  actor.x = 9 - actor.span
  world.write(Encounter, 'active', actor.entity)
  runStep(world)
  return { world, actor, target }
}

function useOn(target, actor, power) {
  actor.fight.work = 0
  perform(turnQuestion(actor), {
    kind: 'use',
    ...power.choice,
    target: power.target && target.index,
  })
}

function realMean({ world, actor, target }, power) {
  const before = world.snapshot()
  let total = 0
  for (let sample = 0; sample < SAMPLES; sample++) {
    let point = sample
    world.add(
      InjectedRng(() => {
        point = (point * GENERATOR + 1) % SAMPLES
        return (point + 0.5) / SAMPLES
      }),
    )
    const { hp } = target
    useOn(target, actor, power)
    total += hp - target.hp
    world.restore(before)
  }
  return total / SAMPLES
}

const previewOf = ({ actor, target }, power) =>
  previewAmounts(beginUse(actor, power, target), power.steps).damage

/** Each attack whose preview is further off than sampling and rounding explain. */
function misses(attacker) {
  const fight = begin(attacker)
  return fight.actor.compiled.turnPowers
    .filter((power) => power.attack && !(power.spell?.level > 2) && power.opening.length === 0)
    .flatMap((power) => {
      const [preview, real] = [previewOf(fight, power), realMean(fight, power)]
      const isClose = Math.abs(preview - real) <= 0.3 + 0.05 * real
      return isClose
        ? []
        : `${fight.actor.name}, ${power.id}: ${preview.toFixed(1)} for ${real.toFixed(1)}`
    })
}

describe('the previewed damage is the mean of real resolutions', () => {
  test('for every attack in the bestiary', () => {
    expect(BESTIARY.flatMap(({ name }) => misses({ monster: name }))).toEqual([])
  })

  test.each([1, 5, 10])(
    'for every default hero of level %i',
    (level) => {
      expect(CLASSES.flatMap(({ name }) => misses({ class: name, level }))).toEqual([])
    },
    120_000,
  )

  test('for a Barbarian in a Rage, and a Warlock whose target is under Hex', () => {
    for (const [name, boost, attack] of [
      ['Barbarian', 'Rage', 'Greataxe'],
      ['Warlock', 'Hex', 'Eldritch Blast'],
    ]) {
      const fight = begin({ class: name, level: 5 })
      const named = (start) =>
        fight.actor.compiled.turnPowers.find(({ id }) => id.startsWith(start))
      const plain = previewOf(fight, named(attack))
      useOn(fight.target, fight.actor, named(boost))
      const real = realMean(fight, named(attack))
      expect(real).toBeGreaterThan(plain + 0.5)
      expect(previewOf(fight, named(attack)) / real).toBeCloseTo(1, 1)
    }
  })
})
