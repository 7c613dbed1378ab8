import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { expect, test } from 'vitest'
import { rowsWithDoorways, wallsWithDoorways } from './doorways.ts'
import { encounterOf } from './read.ts'

test.each([
  [
    'in its middle',
    [0, 2, 0, 3],
    [
      [0, 0, 0, 2],
      [0, 3, 0, 5],
    ],
  ],
  ['drawn the other way, past its end', [0, 6, 0, 4], [[0, 0, 0, 4]]],
  ['a little beside it', [0.05, 0, 0.05, 1], [[0, 1, 0, 5]]],
  ['that only touches it', [0, 2, 1, 2], [[0, 0, 0, 5]]],
  ['in the next wall', [1, 2, 1, 3], [[0, 0, 0, 5]]],
  ['of no length', [0, 2, 0, 2], [[0, 0, 0, 5]]],
])('a thin wall and a door %s', (_, door, left) => {
  expect(wallsWithDoorways([[0, 0, 0, 5]], [door])).toEqual(left)
})

test('a slanting wall gets a gap for each of its doors', () => {
  expect(
    wallsWithDoorways(
      [[0, 0, 4, 4]],
      [
        [1, 1, 2, 2],
        [3, 3, 4, 4],
      ],
    ),
  ).toEqual([
    [0, 0, 1, 1],
    [2, 2, 3, 3],
  ])
})

test.each([
  ['on the face of a wall', '.#. .#. .#.', [1, 1, 1, 2], '.#. ... .#.'],
  ['through the middle of its square', '.#. .#. .#.', [1.5, 1, 1.5, 2], '.#. ... .#.'],
  ['on a thick wall', '.###. .###.', [4, 0, 4, 1], '..... .###.'],
  ['on solid rock', '.###### .######', [1, 0, 1, 1], '..##### .######'],
  ['across a corridor', '### ... ###', [1, 1, 1, 2], '### ... ###'],
  ['on a wall that lies flat', '... ### ...', [1, 2, 2, 2], '... #.# ...'],
])('wall squares and a door %s', (_, rows, door, opened) => {
  expect(rowsWithDoorways(rows.split(' '), [door])).toEqual(opened.split(' '))
})

test.each([
  [{ width: 5, height: 3, walls: [[2, 0, 2, 3]] }],
  [{ rows: ['..#..', '..#..', '..#..'] }],
])('in a file, a door lets the sides meet', (map) => {
  const canMeet = (doors) =>
    encounterOf({
      map: { ...map, doors },
      party: [{ monster: 'Guard', at: [0, 0] }],
      foes: [{ monster: 'Guard', at: [4, 0] }],
    }).canMeet
  expect([canMeet([]), canMeet([{ line: [2, 1, 2, 2] }])]).toEqual([false, true])
})

test('the ready-made maps, whose doors stand in gaps, stay as they are drawn', () => {
  for (const { file } of READY_MADE)
    expect(encounterOf(file).setup.map).toMatchObject({
      ...(file.map.rows && { rows: file.map.rows }),
      walls: file.map.walls ?? [],
    })
})
