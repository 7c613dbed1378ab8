import { Arena, action, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'

const GLARE = action('Glare', 'One creature within 30 feet of § is deafened for 1d4 rounds.')

test.each([1, 3])('an effect whose die shows %i lasts that many rounds', (face) => {
  const arena = new Arena('A.e', { A: { sheet: { abilities: [...DUMMY.abilities, GLARE] } } })
  arena.show(4, face).use('A', 'Glare', 'e')
  expect(arena.log('gain').at(-1)).toMatch(`for ${face} round${face > 1 ? 's' : ''} (1d4)`)
  let rounds = 0
  for (; arena.conditions('e').length > 0; rounds++) arena.wait('e').turnOf('A')
  expect(rounds).toBe(face)
})
