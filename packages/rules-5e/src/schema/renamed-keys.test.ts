import { expect, test } from 'vitest'
import { ability } from './ability.ts'
import { withPresentKeys } from './renamed-keys.ts'

const written = (benefits, multiattacks, blockedBy) => ({
  name: 'Grab',
  cost: 'action',
  grants: { [benefits]: ['flyby'] },
  [multiattacks]: [{ parts: [{ count: 2, options: ['Grab'] }] }],
  steps: [{ do: 'effect', effect: { name: 'Held', [blockedBy]: 'grappled' } }],
})

test('an ability with the keys of version 1 reads as one with the present keys', () => {
  const present = written('benefits', 'multiattacks', 'blockedByImmunityTo')
  expect(ability.parse(written('knacks', 'routines', 'hinge'))).toEqual(present)
  expect(withPresentKeys(present)).toBe(present)
})
