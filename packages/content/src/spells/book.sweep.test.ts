import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { isFullyAutomated } from '@encounter-lab/rules-5e/schema/support.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import {
  anyFightDiffers,
  tacticUsing,
  trialEncounter,
  withAbilityDisabled,
} from '@encounter-lab/testing/effectiveness.ts'
import { expect, test } from 'vitest'
import { BESTIARY } from '../bestiary.ts'
import { gapOf, SPELLS, spellNamed, usagesOfSpell } from './book.ts'

const CASTER = { dc: 15, bonus: 7, modifier: 4, level: 5 }
const working = SPELLS.filter((spell) => usagesOfSpell(spell, spell.level, CASTER).length > 0)

test('most combat spells of levels 0 to 5 are automated, and most monsters with their spells', () => {
  const wanted = SPELLS.filter(({ level, inCombat }) => level <= 5 && inCombat)
  expect(wanted.filter((spell) => !gapOf(spell)).length).toBeGreaterThanOrEqual(135)
  expect(BESTIARY.filter(isFullyAutomated).length).toBeGreaterThanOrEqual(282)
})

test('a spell that lacks something says what', () => {
  expect(gapOf(spellNamed('wall of force'))).toBe('Wall of Force has no effect.')
  expect(gapOf(spellNamed('Web'))).toBe('Web: The webs don’t burn.')
})

const withSpell = (spell, foes) =>
  trialEncounter(
    { monster: 'Dummy', deathSaves: true, extras: [{ name: spell, spell, dc: 15 }] },
    foes,
    [DUMMY],
  )

test.each(working.map(({ name }) => name))(
  '%s changes a fight',
  (name) => {
    const versions = (foes) => {
      const setup = withSpell(name, foes)
      return [setup, withAbilityDisabled(setup, name)]
    }
    expect(anyFightDiffers(versions, (seed) => tacticUsing(name, seed))).toBe(true)
  },
  60_000,
)

test('a spell with nothing in it changes no fight', () => {
  const versions = (foes) => {
    const setup = withSpell('Hold Monster', foes)
    const named = JSON.stringify(setup).replaceAll('"conditions":["paralyzed"],', '')
    return [JSON.parse(named), withAbilityDisabled(setup, 'Hold Monster')]
  }
  expect(
    anyFightDiffers(
      () => versions(['Ogre']),
      (seed) => tacticUsing('Hold Monster', seed),
    ),
  ).toBe(false)
}, 60_000)

test('each spell has a description at each level', () => {
  for (const spell of working) {
    for (const usage of [spell.level, 9].flatMap((level) => usagesOfSpell(spell, level, CASTER)))
      expect(describeAbility(usage).join(' ')).toMatch(/^(?!.*(undefined|NaN)).+/)
  }
})
