import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { withSpells } from './innate.ts'

test.each([
  [{ name: 'Alter Self' }, 'Claw', false],
  [{ name: 'Alter Self' }, 'Unarmed Strike', true],
  [{ name: 'Enhance Ability', perDay: 1 }, 'Claw', false],
  [{ name: 'Enhance Ability', perDay: 1, level: 3 }, 'Claw', true],
])('a gap is declared only where it can arise: %o with %s', (use, name, hasGap) => {
  const abilities = [
    { name: 'Spellcasting', cost: 'action', casting: { spells: [use] } },
    { ...DUMMY.abilities[0], name },
  ]
  expect('missing' in withSpells({ ...DUMMY, abilities }).abilities[0]).toBe(hasGap)
})
