import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { Arena, action } from '@encounter-lab/testing/arena.ts'
import { WARDEN_RECORDS, WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect, test } from 'vitest'
import { readImport } from '../read.ts'
import { rereadAbilities } from '../stat-block/reread.ts'

const read = (text) => readImport(new TextEncoder().encode(text), '').creatures[0]
const TITLE = 'Last Stand (Mythic Trait; Recharges after a Short or Long Rest)'
const RESET =
  'If the warden would be reduced to 0 hit points, its hit point total instead resets to 60'
const STOMP = 'The warden makes one bite attack.'
const INTRO =
  'If the warden’s mythic trait is active, it can use the options below as legendary actions.'
const MYTHIC = `Mythic Actions\n${INTRO}\nStomp (Costs 2 Actions). ${STOMP}`
const withTrait = (text) =>
  read(`${WARDEN_TEXT.replace(/^Actions$/m, `${TITLE}. ${text}\nActions`)}${MYTHIC}`)
const abilityOf = ({ abilities }, name) => abilities.find((one) => one.name === name)
const IN_SECOND_PHASE = {
  cost: 'legendary',
  when: [{ is: 'under', names: ['Second phase'], self: true }],
}

const A = {
  sheet: {
    abilities: [action('Blow', 'Melee Attack Roll: +30, reach 5 feet. Hit: 900 Force damage.')],
  },
}
const strike = (arena) => arena.turnOf('A').roll(10).use('A', 'Blow', 'e')
const fightOf = (sheet, more) => new Arena('Ae... .....', { A, e: { sheet, ...more } })

test.each([
  `${RESET}.`,
  `${RESET} hit points. Additionally, the warden can now use the options in the “Mythic Actions” section for 1 hour.`,
  'If the warden is reduced to 0 hit points, it doesn’t die or fall unconscious. Instead, it resets its hit points to 60.',
  'When the warden drops to 0 hit points, it doesn’t die. Instead, it sheds its bark and regains 60 hit points.',
])('a mythic trait brings it back once: %s', (text) => {
  const { sheet, notes } = withTrait(text)
  expect([supportOf(abilityOf(sheet, 'Last Stand')), notes]).toEqual([{ level: 'automated' }, []])
  const arena = strike(fightOf(sheet))
  expect(arena.get('e').hp).toBe(60)
  expect(strike(arena.endTurn()).get('e').presence).toBe('dead')
})

test('a mythic action is a legendary one that waits for the second phase, also when read again', () => {
  const { sheet } = withTrait(`${RESET}.`)
  for (const one of [sheet, rereadAbilities(sheet)])
    expect(abilityOf(one, 'Stomp')).toMatchObject({ ...IN_SECOND_PHASE, points: 2 })
  const stomps = (arena) => {
    arena.legendary.push(arena.choice('e', 'Stomp: Bite', 'A'))
    return arena
      .turnOf('A')
      .endTurn()
      .log('strike')
      .filter((line) => line.includes('Stomp')).length
  }
  expect(stomps(strike(fightOf(sheet)))).toBe(1)
  expect(() => stomps(fightOf(sheet))).toThrow()
})

test('what else the trait does happens as the phase begins, and what is not understood is noted', () => {
  const { sheet } = withTrait(
    `${RESET}, it gains 9 temporary hit points, and it regains all expended uses of Legendary Resistance. The moon turns red.`,
  )
  expect(abilityOf(sheet, 'Last Stand').missing).toEqual([expect.stringContaining('moon')])
  const resistance = {
    name: 'Legendary Resistance',
    cost: 'free',
    uses: { count: 3 },
    on: 'failsSave',
    steps: [{ do: 'succeed' }],
  }
  const abilities = [...sheet.abilities.filter(({ name }) => name !== resistance.name), resistance]
  const arena = strike(fightOf({ ...sheet, abilities }, { spent: { [resistance.name]: 3 } }))
  expect([arena.get('e').temporaryHp, arena.left('e', resistance.name)]).toEqual([9, 3])
})

test('mythic actions without such a trait get a note', () => {
  expect(read(`${WARDEN_TEXT}${MYTHIC}`).notes).toEqual([expect.stringContaining('second phase')])
})

const { '5etools': TOOLS, Foundry: FOUNDRY, 'Improved Initiative': INITIATIVE } = WARDEN_RECORDS
const system = { description: { value: STOMP }, activation: { type: 'mythic', cost: 1 } }

test.each([
  ['5etools', { ...TOOLS, mythicHeader: [INTRO], mythic: [{ name: 'Stomp', entries: [STOMP] }] }],
  [
    'Improved Initiative',
    {
      ...INITIATIVE,
      MythicActions: [
        { Name: '', Content: INTRO },
        { Name: 'Stomp', Content: STOMP },
      ],
    },
  ],
  ['Foundry', { ...FOUNDRY, items: [...FOUNDRY.items, { name: 'Stomp', type: 'feat', system }] }],
])('%s has mythic actions too', (_, record) => {
  const { sheet } = read(JSON.stringify(record))
  expect(abilityOf(sheet, 'Stomp')).toMatchObject({
    ...IN_SECOND_PHASE,
    steps: [{ do: 'use', options: ['Bite'] }],
  })
  expect(sheet.abilities.filter(({ missing }) => missing)).toEqual([])
})
