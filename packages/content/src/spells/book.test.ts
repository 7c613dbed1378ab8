import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { expect, test } from 'vitest'
import { d, damage, PRONE } from '../builders.ts'
import { gapOf, optionsOfSpell, SPELLS, spellNamed, usagesOfSpell } from './book.ts'
import { castingOption } from './casting-schema.ts'

const CASTER = { dc: 15, bonus: 7, modifier: 4, level: 5 }

test('a spell that lacks something says what', () => {
  expect(gapOf(spellNamed('rope trick'))).toBe('Rope Trick has no effect.')
  expect(gapOf(spellNamed('Mislead'))).toBe('Mislead: The double fools nobody.')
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

test('the spells survive JSON', () => {
  expect(JSON.parse(JSON.stringify(SPELLS))).toEqual(SPELLS)
})

test('each spell expands to valid abilities', () => {
  for (const spell of SPELLS) {
    for (const level of [spell.level, 9]) {
      const caster = { ...CASTER, level: 2 * level + 1 }
      const results = [
        ...optionsOfSpell(spell, level, caster).map((one) => castingOption.safeParse(one)),
        ...usagesOfSpell(spell, level, caster).map((one) => ability.safeParse(one)),
      ]
      expect(
        results.flatMap(({ error }) => error?.issues ?? []),
        spell.name,
      ).toEqual([])
    }
  }
})

const ownSpell = (...castings) => ({ ...spellNamed('Fire Bolt'), castings })

test('a spell is read from its own data, whatever its name', () => {
  const spell = { ...ownSpell({ steps: [damage(d('=casterLevel', 4), 'cold')] }), missing: 'No.' }
  expect(usagesOfSpell(spell, 0, CASTER)[0].steps).toEqual([damage(d(5, 4), 'cold')])
  expect(gapOf(spell)).toBe('Fire Bolt: No.')
})

test('a fault in a template names its place', () => {
  expect(() => usagesOfSpell(ownSpell({ target: { range: '=far' } }), 0, CASTER)).toThrow(
    expect.objectContaining({ path: ['castings', 0, 'target', 'range'] }),
  )
})

test('a melee weapon attack goes by the usual score, and adds its parts and steps to a hit', () => {
  const attack = (bonus, more) => ({
    do: 'attack',
    bonus,
    hit: [damage(d(1, 4, bonus), 'piercing')],
    ...more,
  })
  const thrown = { reach: 5, range: 20, longRange: 60 }
  const weapons = [
    { name: 'Shortbow', attack: attack(7, { range: 80 }) },
    { name: 'Dagger', attack: attack(7, thrown), ownAttack: attack(2, thrown) },
  ]
  const thunder = { dice: d(1, 8), type: 'thunder' }
  const spell = ownSpell({ weaponAttack: { melee: true, parts: [thunder], hit: [PRONE] } })
  const parts = [{ dice: d(1, 4, 2), type: 'piercing' }, thunder]
  expect(
    usagesOfSpell(spell, 0, { ...CASTER, weapons }).map(({ name, steps }) => [name, steps]),
  ).toEqual([
    ['Fire Bolt (Dagger)', [attack(2, { reach: 5, hit: [{ do: 'damage', parts }, PRONE] })]],
  ])
  expect(usagesOfSpell(spell, 0, { ...CASTER, weapons: weapons.slice(0, 1) })).toEqual([])
  expect(usagesOfSpell(spell, 0, CASTER)[0].withWeapon).toBe('Quarterstaff')
})
