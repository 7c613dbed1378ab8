import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { expect, test } from 'vitest'
import { gapOf, SPELLS, spellNamed, usagesOfSpell } from './book.ts'

const CASTER = { dc: 15, bonus: 7, modifier: 4, level: 5 }

test('a spell that lacks something says what', () => {
  expect(gapOf(spellNamed('wall of force'))).toBe('Wall of Force has no effect.')
  expect(gapOf(spellNamed('Web'))).toBe('Web: The webs don’t burn.')
  expect([gapOf(spellNamed('Fireball')), gapOf(spellNamed('Identify'))]).toEqual([
    undefined,
    undefined,
  ])
})

test('each spell has a description at each level', () => {
  for (const spell of SPELLS) {
    for (const usage of [spell.level, 9].flatMap((level) => usagesOfSpell(spell, level, CASTER)))
      expect(describeAbility(usage).join(' ')).toMatch(/^(?!.*(undefined|NaN)).+/)
  }
})
