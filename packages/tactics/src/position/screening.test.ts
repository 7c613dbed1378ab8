import { boxAt, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { NO_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { Arena } from '@encounter-lab/testing/arena.ts'
import { SeededRandom } from '@encounter-lab/testing/random-encounter.ts'
import { expect, test } from 'vitest'
import { isScreened } from './screening.ts'

test('the quick test for a creature’s cover seldom differs from the rules', () => {
  const { sightlines } = new Arena('Ae').fight
  const random = new SeededRandom('screening')
  const anywhere = () =>
    boxAt(random.between(0, 9), random.between(0, 9), 0, random.pick([1, 1, 2]))
  const cases = Array.from({ length: 6000 }, () => [anywhere(), anywhere(), anywhere()])
    .filter(
      ([from, to, body]) =>
        gapBetween(from, to) > 1 && gapBetween(from, body) > 0 && gapBetween(to, body) > 0,
    )
    .map(([from, to, body]) => ({
      isCovered: sightlines.trace(from.x, from.y, from.span, to, [body]) !== NO_COVER,
      isGuessed: isScreened(from, to, [body]),
    }))
  const covered = cases.filter(({ isCovered }) => isCovered)
  const wrong = cases.filter(({ isCovered, isGuessed }) => isCovered !== isGuessed)
  expect(covered.length).toBeGreaterThan(50)
  expect(wrong.length).toBeLessThan(covered.length / 4)
})
