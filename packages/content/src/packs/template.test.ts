import { expect, test } from 'vitest'
import { expand } from './template.ts'

const SCOPE = {
  level: 7,
  cha: 3,
  weapon: { name: 'Club' },
  slots: [1, 2],
  has: (name) => name === 'Rage',
}

function faultOf(template) {
  try {
    return expand(template, SCOPE)
  } catch ({ path, message }) {
    return `${path.join('.')}: ${message}`
  }
}

test.each([
  ['=max(1, floor(level / 2)) * -cha', -9],
  ["=has('Rage') && !has('Frenzy') ? weapon.name + 2 : 0", 'Club2'],
  ['=[8, 10, 12][cha - 1]', 12],
  ['Has {slots} of {level + 1}.', 'Has 1 and 2 of 8.'],
  [{ $byLevel: { 1: 2, 5: '=cha', 9: 4 } }, 3],
  [{ kept: 0, dropped: '=level > 9', gone: { $if: 'cha < 0', $then: 1 } }, { kept: 0 }],
  [
    [0, { $for: 'slot', $in: '=slots', $make: ['=slot', { $if: 'slot > 1', $then: 9 }] }],
    [0, 1, 2, 9],
  ],
])('%j comes to %j', (template, value) => {
  expect(expand(template, SCOPE)).toEqual(value)
})

test.each([
  [{ steps: [{ dc: '=8 + chr' }] }, /^steps\.0\.dc: .*"chr" has no meaning/],
  [{ dc: '=8 +' }, /^dc: .*can’t be read/],
  ['=weapon * 2', /is not a number/],
  ['=2 ** 9', /not allowed/],
  ['=constructor', /no meaning/],
  ["=weapon.constructor('return 1')", /no function/],
  ['=this', /not one formula/],
])('%j is refused with its place', (template, message) => {
  expect(faultOf(template)).toMatch(message)
})

test('a formula sees nothing that data inherits', () => {
  expect(expand(['=weapon.constructor', '=slots.map'], SCOPE)).toEqual([])
})

test('loops within loops are cut off', () => {
  let template = 1
  for (let depth = 0; depth < 40; depth++)
    template = { $for: 'slot', $in: '=slots', $make: template }
  expect(faultOf(template)).toMatch(/over 50000 values/)
})
