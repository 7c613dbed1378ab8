import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect, test } from 'vitest'
import { readImport } from '../../read.ts'
import { rereadAbilities } from '../reread.ts'
import { readTitle } from './read.ts'

const SPIT = 'Ranged Weapon Attack: +6 to hit, range 30 ft., one target. Hit: 7 (2d6) acid damage.'

const read = (text) => readImport(new TextEncoder().encode(text), '').creatures[0]
const withAction = (line) => read(WARDEN_TEXT.replace(/Belch.*/, line)).sheet
const named = ({ abilities }, name) => abilities.find((one) => one.name === name)
const titled = (title, cost = 'action') => readTitle({ title, cost, text: '' })

test.each([
  [`Acid Spit Recharge 5-6. ${SPIT}`, { count: 1, recharge: 5 }],
  [`Acid Spit - Recharge 4–6. ${SPIT}`, { count: 1, recharge: 4 }],
  [`Acid Spit—recharges on a 5 or 6. ${SPIT}`, { count: 1, recharge: 5 }],
  [`Acid Spit: Recharge 6. ${SPIT}`, { count: 1, recharge: 6 }],
  [`Acid Spit [Recharge 5+]. ${SPIT}`, { count: 1, recharge: 5 }],
  [`Acid Spit 2/Day. ${SPIT}`, { count: 2 }],
  [`Acid Spit 2/Day: ${SPIT}`, { count: 2 }],
  [`Acid Spit, twice per long rest. ${SPIT}`, { count: 2 }],
  [`Acid Spit (Once per day). ${SPIT}`, { count: 1 }],
  [`Acid Spit (Three times a day). ${SPIT}`, { count: 3 }],
  [`Acid Spit (Recharge: Short/Long Rest). ${SPIT}`, { count: 1 }],
  [`Acid Spit (1/Week). ${SPIT}`, { count: 1 }],
  [`Acid Spit. (3/Day). ${SPIT}`, { count: 3 }],
  [`Acid Spit. Recharge 5-6. ${SPIT}`, { count: 1, recharge: 5 }],
  [`Acid Spit. ${SPIT} It can do this once a day.`, { count: 1 }],
  [`Acid Spit. ${SPIT} The warden can use this attack only twice per day.`, { count: 2 }],
  [`Acid Spit. ${SPIT} This action recharges on a 6.`, { count: 1, recharge: 6 }],
  [
    `Acid Spit. ${SPIT} Once it does so, it can’t do so again until it finishes a long rest.`,
    { count: 1 },
  ],
  [`Acid Spit. ${SPIT} A creature can use this trick on it once a day.`, undefined],
  [`Acid Spit. ${SPIT} The target can repeat the save. It can do so once a day.`, undefined],
])('the limit of %s', (line, uses) => {
  const sheet = withAction(line)
  const spit = named(sheet, 'Acid Spit')
  expect([spit.uses, supportOf(spit).level]).toEqual([uses, uses ? 'automated' : 'approximated'])
  expect(rereadAbilities(sheet)).toEqual(sheet)
})

test('a limit within an unknown sentence holds, and the sentence is marked', () => {
  const line = `Spit. ${SPIT} If the moon is full, it can't use this attack again until the next dawn.`
  expect(named(withAction(line), 'Spit')).toMatchObject({
    uses: { count: 1 },
    missing: [expect.stringContaining('moon')],
  })
})

test.each([
  ['While Bloodied', { when: [{ is: 'bloodied', self: true }] }],
  ['2/Day, Bloodied Only', { uses: { count: 2 }, when: [{ is: 'bloodied', self: true }] }],
  ['20 HP or Fewer', { when: [{ is: 'hp', atMost: 20, self: true }] }],
  [
    'Newt, Eel, or Toad Form Only',
    { when: [{ is: 'form', names: ['Newt form', 'Eel form', 'Toad form'], self: true }] },
  ],
  [
    'Eel Form Recharge 5-6',
    { uses: { count: 1, recharge: 5 }, when: [{ is: 'form', names: ['Eel form'], self: true }] },
  ],
  ['3rd-Level; V, S, M', { magical: true, verbal: true }],
  ['Gaze', {}],
  ['Psionics', {}],
  ['Sting While Shapeshifted', {}],
])('(%s) is understood', (limit, fields) => {
  expect(titled(`Trick (${limit})`)).toEqual({ name: 'Trick', cost: 'action', ...fields })
})

test.each([
  ['Recharge Special', { count: 1 }],
  ['Tuesdays Only', { count: 1 }],
  ['While Not Bloodied', { count: 1 }],
  ['Damp Only, 3/Day', { count: 3 }],
  ['Damp Only Recharge 6', { count: 1, recharge: 6 }],
  ['Old Faithful', undefined],
  ['1d6', undefined],
])('(%s) is marked, and unlimited only if it can be no limit', (limit, uses) => {
  const ability = titled(`Trick (${limit})`)
  expect([ability.uses, ability.when]).toEqual([uses, undefined])
  expect(ability.missing[0]).toContain('Not understood')
  expect(/one use/.test(ability.missing.join())).toBe(uses?.count === 1 && !uses.recharge)
})

test.each([
  ['Legendary Resistance 2/Day', 2, []],
  ['Legendary Resistance (4)', 4, []],
  ['Legendary Resistance', 3, [expect.stringContaining('so it has 3')]],
])('%s has %i uses', (title, count, notes) => {
  const creature = read(WARDEN_TEXT.replace('Legendary Resistance (1/Day)', title))
  expect([named(creature.sheet, 'Legendary Resistance').uses, creature.notes]).toEqual([
    { count },
    notes,
  ])
})

test('a spell that is written out as an action takes the slots of its level', () => {
  const text = WARDEN_TEXT.replace(/Belch.*/, `Bog Dart (2nd-Level; V). ${SPIT}`).replace(
    '\nActions',
    '\nSpellcasting. Frogs teach it these.\n2nd-level (3 slots): bog dart\nActions',
  )
  expect(named(read(text).sheet, 'Bog Dart')).toMatchObject({
    spends: [{ pool: 'Level 2 slots', amount: 1 }],
    resources: [{ name: 'Level 2 slots', count: 3 }],
  })
})
