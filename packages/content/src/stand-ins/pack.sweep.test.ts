import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { runStep, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Encounter, isOngoing } from '@encounter-lab/tabletop/turn-order.ts'
import { expect, test } from 'vitest'
import { STAND_IN_HEROES } from './heroes.test.support.ts'

/** Blows, arrows, poison, spells, fear and fire. */
const FOES = [
  ['Ogre', 'Bandit Captain'],
  ['Mage', 'Giant Scorpion'],
  ['Mummy', 'Hell Hound'],
  ['Young Green Dragon'],
  ['Ghost', 'Succubus'],
]

/** Where each stands, and with how many hit points, after each step. */
function courseOf(hero, foes, seed) {
  const { setup } = encounterOf({
    party: [
      { ...hero, name: 'Hero' },
      { class: 'Fighter', level: 5 },
    ],
    foes: foes.map((monster) => ({ monster })),
    map: { width: 16, height: 12, light: seed % 2 ? 'dark' : 'bright' },
  })
  const world = prepareFight(setup)
  startFight(world, seed)
  const course = new Set()
  while (isOngoing(world) && world.read(Encounter, 'round') <= 6) {
    runStep(world)
    course.add(
      fightOf(world)
        .creatures.map(({ hp, x, y }) => [hp, x, y])
        .join(),
    )
  }
  return [...course].join(' ')
}

/** Feats that train a skill or gear, which these fights don't call on. */
const TRAINING = [
  ...['Athlete', 'Observant', 'Prodigy', 'Skill Expert', 'Boon of Skill', 'Wood Elf Magic'],
  ...['Lightly Armored', 'Moderately Armored', 'Heavily Armored', 'Martial Weapon Training'],
]

/** These say that they are not played. */
const NOT_PLAYED = ['Fighting Initiate', 'Mounted Combatant']

const fighting = STAND_IN_HEROES.filter(
  ({ name, features }) =>
    features.some(({ noncombat }) => !noncombat) && ![...TRAINING, ...NOT_PLAYED].includes(name),
)

test.each(fighting.map((one) => [one.name, one]))('%s changes a fight', (_, { heroes }) => {
  // With the scores given, it takes more than a raised one to make a difference.
  const scores = { str: 16, dex: 16, con: 14, int: 16, wis: 16, cha: 16 }
  const trials = [...Array(40).keys()].flatMap((seed) => heroes.map((pair) => [pair, seed]))
  const differs = ([pair, seed]) => {
    const [one, other] = pair.map((hero) =>
      courseOf({ ...hero, scores, level: 7 }, FOES[seed % FOES.length], seed),
    )
    return one !== other
  }
  expect(trials.some(differs)).toBe(true)
})
