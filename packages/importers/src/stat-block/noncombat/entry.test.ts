import { expect, test } from 'vitest'
import { isNoncombat } from './entry.ts'
import { isNoncombatSentence } from './sentence.ts'

test.each([
  'A bog imp can breathe mud as easily as air.',
  "§ doesn't need food or sleep, and it is immune to disease.",
  '§ can talk to moths and beetles within 40 feet of it.',
  '§ has advantage on Charisma (Performance) checks made to juggle for humanoids.',
  'While § stays still, it is indistinguishable from a dead stump. The stump smells of resin.',
  'A destroyed § reforms in 2d6 days with all its hit points. Only a wish spell prevents this.',
  'While in water, § has resistance to thunder damage.',
  '§ can detect the presence of ripe figs within 300 feet of it.',
])('no bearing: %s', (text) => {
  expect(isNoncombat(text)).toBe(true)
})

test.each([
  '§ hums a tune.',
  "Creatures near § can't breathe.",
  '§ can breathe fire at a creature.',
  '§ can breathe water and can swallow a horse.',
  '§ can breathe water. Its glance melts steel.',
  '§ can talk to moths, and it commands them to attack.',
  '§ has advantage on Charisma (Performance) checks and on attack rolls.',
  '§ can pinpoint the location of creatures within 30 feet of it.',
  '§ can pinpoint the location of fiends, and sense the general direction of them.',
  'A destroyed § reforms in 2 rounds with all its hit points.',
  'While in water, § is invisible, and on land it has advantage on saving throws.',
  '§ regains 5 hit points each turn, or 10 while underwater.',
  '§ has advantage on Dexterity (Stealth) checks made to hide in forest or snowy terrain.',
])('may bear on a fight: %s', (text) => {
  expect(isNoncombat(text)).toBe(false)
})

test.each([
  ['The rot can be cured by a lesser restoration spell.', true],
  ['A humanoid slain by this attack rises as a bog wight 24 hours later.', true],
  ['Every 3 days, the target loses 1 hit point.', true],
  ['The flames ignite flammable objects that are not worn, and the target burns.', false],
  ['A humanoid slain by this attack rises as a bog wight on its next turn.', false],
  ['If the target drops, it dies and rises the following night.', false],
  ["The target can't speak with its allies.", false],
  ['The stump smells of resin.', false],
])('the sentence "%s" has no bearing: %s', (sentence, expected) => {
  expect(isNoncombatSentence(sentence)).toBe(expected)
})
