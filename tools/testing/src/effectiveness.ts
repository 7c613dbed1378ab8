import { flat } from '@encounter-lab/content/builders.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { usesOf } from '@encounter-lab/rules-5e/queries/choices.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { provideTactics, runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { reckless } from '@encounter-lab/tactics/reckless.ts'
import seedrandom from 'seedrandom'

/** Between them they cast, charm, frighten, poison, grapple, hide and kill, and are of most types. */
const FOES: readonly (readonly string[])[] = [
  ['Bandit Captain', 'Berserker', 'Scout'],
  ['Mage', 'Ghoul', 'Brown Bear'],
  ['Mummy', 'Wight', 'Specter'],
  ['Harpy', 'Imp', 'Giant Spider', 'Dryad'],
  ['Young Red Dragon'],
  ['Giant Constrictor Snake', 'Invisible Stalker'],
  ['Young Green Dragon', 'Cultist Fanatic'],
  ['Young Blue Dragon', 'Medusa'],
  ['Behir', 'Priest'],
  ['Frost Giant', 'Winter Wolf', 'Black Pudding'],
]

const NO_OP: Step = { do: 'if', when: [], steps: [] }
const CONTROL_STEPS = ['attack', 'save', 'if', 'chance', 'each', 'afterwards', 'use', 'end', 'lift']
const totallingZero = (dice: Dice): Dice => ({ ...dice, bonus: -1000 })

function neutralizeStep(step: Step): Step {
  if (step.do === 'damage')
    return {
      ...step,
      parts: step.parts.map((part) => ({ ...part, dice: totallingZero(part.dice) })),
    }
  if (step.do === 'effect') {
    const { name, until, concentration, triggers, tied, stacks, zone } = step.effect
    const bare = zone && { shape: zone.shape, side: zone.side, on: zone.on, steps: zone.steps }
    return { ...step, effect: { name, until, concentration, triggers, tied, stacks, zone: bare } }
  }
  if ('dice' in step) return { ...step, dice: totallingZero(step.dice ?? flat(0)), by: 0 } as Step
  return CONTROL_STEPS.includes(step.do) ? step : NO_OP
}

/**
 * The setup with the first creature's named ability made useless. It keeps its choices, costs and
 * dice rolls, so that the rest of the fight uses the same random numbers.
 */
export function withAbilityDisabled(setup: Setup, name: string): Setup {
  const neutralize = (ability: Ability): Ability =>
    ability.name === name ? rewrite(ability, neutralizeStep) : ability
  const { sheet: own } = setup.entrants[0] ?? {}
  return {
    ...setup,
    sheets: setup.sheets.map((sheet, at) =>
      at === own ? { ...sheet, abilities: sheet.abilities.map(neutralize) } : sheet,
    ),
  }
}

/**
 * A tactic that uses the named ability at random, whatever it does, and otherwise plays `reckless`.
 */
export function tacticUsing(name: string, seed: number): Tactic {
  const random = seedrandom.alea(`${seed}`)
  return (question) => {
    const { actor, kind, powers } = question
    const own = powers.filter(({ ability }) => actor.index === 0 && ability.name === name)
    const choices = own
      .flatMap((power) => usesOf(question, power))
      .filter((choice) => !whyIllegal(question, choice))
    const choice = choices[Math.floor(random() * choices.length * (kind === 'turn' ? 2 : 1))]
    const others = powers.filter((power) => !own.includes(power))
    return choice ?? reckless({ ...question, powers: others })
  }
}

const ROUNDS = 8

/**
 * Gives a function that plays a seed, and returns everyone's position and hit points after each
 * step.
 */
function fightTraceOf(setup: Setup, tacticOf?: (seed: number) => Tactic): (seed: number) => string {
  const world = prepareFight(setup)
  const prepared = world.snapshot()
  return (seed) => {
    world.restore(prepared)
    if (tacticOf) provideTactics(world, { smart: tacticOf(seed) })
    startFight(world, seed)
    const states = new Set<string>()
    while (isOngoing(world) && fightOf(world).round <= ROUNDS) {
      runStep(world)
      const { creatures } = fightOf(world)
      states.add(creatures.map(({ hp, x, y, z, presence }) => [hp, x, y, z, presence]).join())
    }
    return [...states].join('\n')
  }
}

/** An encounter in which the subject and two allies face these foes. */
export function trialEncounter(
  subject: object,
  foes: readonly string[],
  creatures: object[] = [],
): Setup {
  return encounterOf({
    map: { width: 16, height: 10, light: foes.includes('Wight') ? 'dark' : 'bright' },
    distance: 25,
    creatures,
    party: [
      subject,
      { monster: 'Warrior Veteran', deathSaves: true },
      { monster: 'Spy', deathSaves: true },
    ],
    foes: foes.map((monster) => ({ monster })),
  }).setup
}

/** Whether any of many seeded fights goes differently between the two versions of a side. */
export function anyFightDiffers(
  versionsOf: (foes: readonly string[]) => readonly [Setup, Setup],
  tacticOf?: (seed: number) => Tactic,
): boolean {
  return [0, 5].some((first) =>
    FOES.some((foes) => {
      const [one, other] = versionsOf(foes).map((setup) => fightTraceOf(setup, tacticOf))
      const seeds = Array.from({ length: first === 0 ? 5 : 60 }, (_, at) => first + at)
      return seeds.some((seed) => one?.(seed) !== other?.(seed))
    }),
  )
}
