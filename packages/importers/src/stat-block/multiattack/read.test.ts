import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { rereadAbilities } from '../reread.ts'

const melee = 'Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 1 slashing damage.'
const ACTIONS = {
  Maw: melee,
  Cleaver: melee,
  'Tail Stinger': melee,
  Sling:
    'Ranged Weapon Attack: +6 to hit, range 30/120 ft., one target. Hit: 1 bludgeoning damage.',
  'Huff and Puff (Recharge 6)':
    'Each creature within 10 feet of the lurker must succeed on a DC 12 Strength saving throw or be knocked prone.',
}

function lurker(text, actions = ACTIONS) {
  const abilities = Object.entries({ Multiattack: text, ...actions }).map(([title, words]) => ({
    name: 'New',
    cost: 'action',
    source: { title, text: words },
  }))
  return rereadAbilities({ ...DUMMY, name: 'Marsh Lurker', abilities })
}

/** Such as "1 Maw + 2 Cleaver/Sling | 3 Sling", with each name's first word. */
function read(text, actions) {
  const [ability] = lurker(text, actions).abilities
  const partText = ({ count, options }) =>
    `${count} ${options.map((name) => name.split(' ')[0]).join('/')}`
  const ways = (ability.multiattacks ?? []).map(
    ({ parts, when }) => parts.map(partText).join(' + ') + (when ? ` as ${when[0].names}` : ''),
  )
  return [ways.join(' | '), supportOf(ability).level]
}

test.each([
  ['makes two attacks with its rusty cleaver', '2 Cleaver'],
  ['makes two attacks with a cleaver and one sting attack', '2 Cleaver + 1 Tail'],
  ['makes two attacks with its maw and cleaver', '1 Maw + 1 Cleaver'],
  ['makes three Maw, Cleaver, or Sling attacks', '3 Maw/Cleaver/Sling'],
  ['makes two maw attacks and a cleaver attack or a sting attack', '2 Maw + 1 Cleaver/Tail'],
  [
    'makes one maw attack and either two cleaver attacks or three sling attacks',
    '1 Maw + 2 Cleaver | 1 Maw + 3 Sling',
  ],
  ['makes two melee or ranged attacks', '2 Maw/Cleaver/Tail/Sling'],
  ['makes one maw attack and two other melee attacks', '1 Maw + 2 Cleaver/Tail'],
  ['makes two maw attacks, two sling attacks, or one of each', '2 Maw | 2 Sling | 1 Maw + 1 Sling'],
  [
    'makes three attacks: one with its maw or one with its stinger and two with its cleavers',
    '1 Maw/Tail + 2 Cleaver',
  ],
  [
    'makes three attacks (one maw and two cleavers) or it makes two sling attacks',
    '1 Maw + 2 Cleaver | 2 Sling',
  ],
  [
    'uses Huff and Puff if it can, then makes two maw attacks or three sling attacks',
    '1 Huff + 2 Maw | 1 Huff + 3 Sling',
  ],
  [
    'makes two maw attacks. It can use Huff and Puff before or after these attacks',
    '2 Maw + 1 Huff',
  ],
  [
    'makes two maw attacks. Alternatively, it attacks three times with its sling',
    '2 Maw | 3 Sling',
  ],
  [
    'makes two melee attacks, but it can use its maw only once',
    '1 Maw/Cleaver/Tail + 1 Cleaver/Tail',
  ],
  ['makes two maw attacks. It may substitute a sting for one maw attack', '2 Maw | 1 Maw + 1 Tail'],
  [
    'makes two maw attacks, one of which can be replaced by Huff and Puff',
    '2 Maw | 1 Maw + 1 Huff',
  ],
  ['makes two maw attacks and can use its sling in place of any of them', '2 Maw/Sling'],
  [
    'makes one maw and two cleaver attacks. It can use its sling instead of its cleavers',
    '1 Maw + 2 Cleaver | 1 Maw + 1 Sling',
  ],
  [
    'uses Huff and Puff and makes one maw attack. It can replace one attack with a sling attack',
    '1 Huff + 1 Maw | 1 Huff + 1 Sling',
  ],
  [
    'makes two maw attacks in eel form, or two cleaver attacks in humanoid form',
    '2 Maw as Eel form | 2 Cleaver as Humanoid form',
  ],
  [
    'makes two maw attacks in eel form. In hybrid form, it can attack like an eel',
    '2 Maw as Eel form,Hybrid form',
  ],
])('it %s', (words, ways) => {
  expect(read(`The lurker ${words}.`)).toEqual([ways, 'automated'])
})

test('its primary attack is its only one', () => {
  expect(read('The lurker makes two primary attacks.', { Maw: melee })).toEqual([
    '2 Maw',
    'automated',
  ])
})

test.each([
  ['The lurker makes two maw attacks against foes that it hates.', '2 Maw'],
  ['At dusk the lurker howls and makes two maw attacks.', '2 Maw'],
  ['The lurker makes two maw attacks, or four maw attacks if the moon is full.', '2 Maw'],
  [
    'The lurker makes two maw attacks. When it is hungry, it can also make a sting attack.',
    '2 Maw',
  ],
  ['The lurker makes two maw attacks. Its mount then makes one sting attack.', '2 Maw'],
  [
    'The lurker makes two melee attacks, but bites with its maw only once an hour.',
    '1 Maw/Cleaver/Tail + 1 Cleaver/Tail',
  ],
  ['The lurker makes two maw attacks and one hoof attack.', '2 Maw'],
  ['The lurker makes two attacks: one with its maw and two with its cleaver.', '1 Maw + 1 Cleaver'],
])('what is not understood adds no attack, and is marked: %s', (text, ways) => {
  expect(read(text)).toEqual([ways, 'approximated'])
})

test.each([
  'If both attacks hit a Medium or smaller target, the target is knocked prone.',
  'If it hits one creature with two Maw attacks, the target is knocked prone.',
])('the second hit on one creature in a turn counts: %s', (rider) => {
  const sheet = lurker(`The lurker makes two maw attacks. ${rider}`)
  expect(supportOf(sheet.abilities[0]).level).toBe('automated')
  const bite = (arena, target) => arena.roll(19).use('e', 'Maw', target)
  const start = () => bite(new Arena('AeB', { e: { sheet } }).turnOf('e'), 'A')
  const isProne = (arena) => ['A', 'B'].map((name) => arena.conditions(name).includes('prone'))
  expect(isProne(start())).toEqual([false, false])
  expect(isProne(bite(start(), 'B'))).toEqual([false, false])
  expect(isProne(bite(start().endTurn().turnOf('e'), 'A'))).toEqual([false, false])
  expect(isProne(bite(start(), 'A'))).toEqual([true, false])
})

test.each([
  ['the target takes an extra 5 fire damage', 7],
  ['the lurker can make one sting attack against it as a bonus action', 3],
])('after two hits, %s', (outcome, damage) => {
  const sheet = lurker(
    `The lurker makes two maw attacks. If both attacks hit one creature, ${outcome}.`,
  )
  expect(supportOf(sheet.abilities[0]).level).toBe('automated')
  const arena = new Arena('Ae', { e: { sheet } }).turnOf('e')
  const before = arena.get('A').hp
  arena.roll(19).use('e', 'Maw', 'A').roll(19, 19).use('e', 'Maw', 'A')
  expect(before - arena.get('A').hp).toBe(damage)
})
