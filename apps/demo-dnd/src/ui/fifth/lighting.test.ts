import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { boxAt } from '@encounter-lab/rules-5e/board/box.ts'
import { lightAt } from '@encounter-lab/rules-5e/queries/light.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { expect, test } from 'vitest'
import { runUntilIdle, startGame } from '../../testing/fifth-games.ts'
import { sceneOf } from '../build/map-scene.ts'
import { lightingOf } from './lighting.ts'

const SIDE = 30
const fileIn = (light) => ({
  map: {
    width: SIDE,
    height: SIDE,
    light,
    walls: [[14, 0, 14, 12]],
    doors: [{ line: [14, 5, 14, 6] }],
    lamps: [{ at: [15.5, 5.5] }, { at: [-2, 28], bright: 10, dim: 15 }, { at: [-40, -40] }],
  },
  party: [
    { class: 'Fighter', level: 5, at: [9, 5] },
    { class: 'Wizard', level: 5, spells: ['Darkness', 'Fog Cloud', 'Daylight'], at: [8, 6] },
  ],
  foes: [{ monster: 'Fire Elemental', at: [20, 5] }],
})

function expectLightOfRules({ fight }) {
  const all = Array.from({ length: SIDE * SIDE }, (_, at) =>
    lightAt(fight, boxAt(at % SIDE, Math.floor(at / SIDE), 0, 1)),
  )
  expect(lightingOf(fight) ?? all.map(() => fight.definitions.map.light)).toEqual(all)
}

test.each(['sunlit', 'bright', 'dim', 'dark'])(
  'on a %s map, each square is drawn as the rules light it, after each choice and its undoing',
  (light) => {
    const game = startGame(fileIn(light), 1, 'both')
    while (game.question?.actor.name !== 'Wizard' || game.question.kind !== 'turn') {
      game.decide({ kind: 'pass' })
      runUntilIdle(game)
    }
    for (const power of ['Darkness', 'Fog Cloud', 'Daylight']) {
      const { choice } = game.question.powers.find(({ name }) => name.startsWith(power))
      game.decide({ kind: 'use', ...choice, aim: { x: 8, y: 10, z: 0 } })
      expect(game.fight.zones.map(({ kind }) => kind.name)).toContain(power)
      expectLightOfRules(game)
      game.undo()
      expectLightOfRules(game)
    }
    for (let choices = 0; choices < 30 && game.question; choices++) {
      game.decide(smart(game.question))
      expectLightOfRules(runUntilIdle(game))
    }
  },
)

test('lamps and torches cost nothing by day, and nothing again while they stay put', () => {
  expect(lightingOf(startGame(fileIn('bright')).fight)).toBeUndefined()
  const { fight } = startGame(fileIn('dark'))
  expect(lightingOf(fight)).toContain('bright')
  expect(lightingOf(fight)).toBe(lightingOf(fight))
})

test('in Build, a shut door keeps a lamp’s light in', () => {
  const { lighting } = sceneOf(encounterOf(fileIn('dark')).file)
  expect([13, 14, 22].map((x) => lighting[5 * SIDE + x])).toEqual(['dark', 'bright', 'dim'])
})
