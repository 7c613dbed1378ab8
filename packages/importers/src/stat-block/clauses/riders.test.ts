import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { readEntries } from '../read.ts'

const HIT = 'Melee Weapon Attack: +4 to hit, reach 5 feet, one target. Hit: 2 piercing damage'
const SAVE = 'must succeed on a DC 12 Constitution saving throw'
const NEAR = 'Each creature within 10 feet of the lurker'

const read = (text) =>
  readEntries({
    name: 'Lurker',
    entries: [
      { cost: 'action', title: 'Horn', text: `${HIT}.` },
      { cost: 'action', title: 'Claw', text },
    ],
  })

/** The lurker e acts first, beside A. Dice show 1, so a save fails unless it is loaded. */
function fightWith(text, others = { A: {} }, drawing = 'eA......') {
  const abilities = read(text)
  expect(abilities[1].missing).toBeUndefined()
  return new Arena(drawing, { e: { sheet: { abilities } }, ...others })
}

const claw = (arena, ...saves) => arena.roll(15, ...saves).use('e', 'Claw', 'A')
const hitBy = (rider, others) => claw(fightWith(HIT + rider, others))
const burst = (arena) => arena.use('e', 'Claw')
const lost = (arena) => 100 - arena.get('A').hp
const sized = (size) => ({ A: { sheet: { size } } })

describe('what hurts in each turn', () => {
  test.each([
    ' and the target loses 3 hit points from bleeding at the start of each of its turns.',
    `, and the target ${SAVE} or be smeared with tar. A smeared creature takes 3 acid damage at the start of each of its turns.`,
    `, and the target ${SAVE} or catch fire. A creature on fire takes 3 fire damage at the start of each of its turns.`,
    ', and the target is grappled (escape DC 12). A creature grappled by the lurker takes 3 cold damage at the start of each of its turns.',
  ])('%s', (rider) => {
    expect(lost(hitBy(rider).turnOf('A'))).toBe(5)
  })

  test('a second hit deepens a wound with no save', () => {
    const arena = hitBy(
      `. The target ${SAVE} or lose 3 hit points at the start of each of its turns. Each time the lurker hits the wounded creature with this attack, the loss increases by 4. The wound also closes if the target receives magical healing.`,
    )
    expect(lost(claw(arena.wait('A'), 20).turnOf('A'))).toBe(2 + 3 + 2 + 7)
  })

  test.each([
    ', taking 3 poison damage on a failure and ending the effect on a success.',
    '. On a failure, it takes 3 poison damage. On a success, the effect ends.',
  ])('a repeated save%s', (rest) => {
    const arena = hitBy(
      `, and the target ${SAVE} or be poisoned. It repeats the saving throw at the end of each of its turns${rest}`,
    )
    expect([lost(arena), lost(arena.wait('A'))]).toEqual([2, 5])
    expect(arena.roll(20).wait('A').conditions('A')).toEqual([])
  })

  test('one that clings on drains blood, and makes no attack', () => {
    const arena = hitBy(
      ", and the lurker attaches to the target. While attached, the lurker doesn't attack. Instead, at the start of each of the lurker's turns, the target loses 3 hit points from blood loss.",
    ).wait('A')
    expect(arena.refusal('e', arena.choice('e', 'Horn', 'A'))).toBeDefined()
    expect(lost(arena)).toBe(5)
  })
})

describe('a rider that depends on something', () => {
  test.each([
    [', and a Medium or smaller target is knocked prone.', 'medium', ['prone']],
    [', and a Small or smaller target is knocked prone.', 'medium', []],
    ['. If the target is Medium or larger, it is knocked prone.', 'medium', ['prone']],
    ['. If the target is Medium or larger, it is knocked prone.', 'small', []],
    ['. On a critical hit, the target is knocked prone.', 'medium', []],
  ])('%s (%s)', (rider, size, conditions) => {
    expect(hitBy(rider, sized(size)).conditions('A')).toEqual(conditions)
  })

  test('only the second hit of one turn counts', () => {
    const arena = hitBy('. If both claws strike one creature in a turn, it is knocked prone.')
    expect(claw(arena.wait('A')).conditions('A')).toEqual([])
    arena.get('e').action = 1
    expect(claw(arena).conditions('A')).toEqual(['prone'])
  })

  test('"while poisoned" is only for those who fail badly, and ends with the poison', () => {
    const text = `${HIT}, and the target ${SAVE} or be poisoned until the end of its next turn. If it fails by 5 or more, it's also blinded while poisoned.`
    expect(claw(fightWith(text), 10).conditions('A')).toEqual(['poisoned'])
    const arena = claw(fightWith(text), 2)
    expect(arena.conditions('A')).toEqual(['blinded', 'poisoned'])
    expect(arena.wait('A').conditions('A')).toEqual([])
  })

  test('a prone target is open to a bonus attack', () => {
    const arena = hitBy(
      ', and the target is knocked prone. If the target is prone, the lurker can make one horn attack against it as a bonus action.',
    )
    expect(lost(arena.roll(15).use('e', 'Claw: Horn', 'A'))).toBe(4)
  })

  test("an automatic hit with another attack does not take this one's damage", () => {
    const [, ability] = read(
      `${HIT}, and the target is grappled (escape DC 12). Until this grapple ends, the lurker can automatically hit the target with its horn.`,
    )
    expect([ability.variants, ability.missing?.length]).toEqual([undefined, 1])
  })
})

describe('exceptions to a save', () => {
  const blast = (rest, sheet) =>
    lost(burst(fightWith(`${NEAR} ${rest}`, { A: { sheet } }).roll(15, 2)))

  test.each([
    ['Plants and oozes have disadvantage on this saving throw.', 'ooze', 6],
    ['Plants and oozes have disadvantage on this saving throw.', 'beast', 0],
    ['A creature made of inorganic material makes the save with disadvantage.', 'construct', 6],
  ])('%s (%s)', (sentence, type, damage) => {
    expect(blast(`${SAVE} or take 6 cold damage. ${sentence}`, { types: [type] })).toBe(damage)
  })

  test.each([
    `${NEAR} ${SAVE} or take 6 cold damage. Undead are immune to this effect.`,
    `${NEAR} that isn't a wisp ${SAVE} or take 6 cold damage.`,
  ])('%s', (text) => {
    const others = { A: {}, B: { sheet: { types: ['undead', 'wisp'] } } }
    const arena = burst(fightWith(text, others, 'AeB'))
    expect([lost(arena), arena.get('B').hp]).toEqual([6, 100])
  })
})

test.each([
  ['must take the Dash action and move away from the lurker by the safest route', 'fleeing'],
  ["can't benefit from being invisible", 'revealed'],
  ["can't stand up", 'staysProne'],
  ["can't take bonus actions", 'noBonusActions'],
])('a frightened creature %s', (words, flag) => {
  const text = `${NEAR} ${SAVE} or be frightened for 1 minute. A frightened creature ${words}.`
  expect(burst(fightWith(text)).get('A').flags[flag]).toBe(true)
})

test('a touch cures each thing that it names', () => {
  const abilities = [
    ...DUMMY.abilities,
    read(`${NEAR} ${SAVE} or be blinded, deafened, and poisoned for 1 minute.`)[1],
  ]
  const arena = fightWith(
    'The lurker touches another creature. The target regains 1 hit points and is cured of any curse, poison, or blindness.',
    { f: {}, A: { sheet: { abilities } } },
    'ef.A',
  )
  expect(arena.use('A', 'Claw').use('e', 'Claw', 'f').conditions('f')).toEqual(['deafened'])
})

test('an area stays obscured for as long as a later sentence says', () => {
  const arena = burst(
    fightWith(
      `${NEAR} ${SAVE} or take 6 cold damage. The area is heavily obscured. The mist lasts for 2 rounds.`,
    ),
  )
  const zones = () =>
    arena
      .wait('A')
      .turnOf('e')
      .fight.zones.map(({ spec }) => spec.zone.obscures)
  expect([lost(arena), zones(), zones()]).toEqual([6, ['fog'], []])
})

test('a leap lands on its target', () => {
  const arena = fightWith(
    `If the lurker jumps at least 15 feet as part of its movement, it can use this action to land in a space that contains one or more creatures. Each of those creatures ${SAVE} or take 6 bludgeoning damage.`,
    { A: {} },
    'e..A..',
  )
  expect(lost(arena.use('e', 'Claw', 'A'))).toBe(6)
})

describe('what is added to an effect', () => {
  const effectOf = (text) => {
    const [, ability] = read(text)
    expect(ability.missing).toBeUndefined()
    return allSteps(ability).find((step) => step.do === 'effect').effect
  }
  const GRAPPLE = `${HIT}, and the target is grappled (escape DC 12).`
  const CHARM = `${NEAR} ${SAVE} or be charmed`

  test.each([
    [`${GRAPPLE} The lurker can have up to three foes grappled at once.`, { limit: 3 }],
    [`${GRAPPLE} Each of its five arms can grapple one creature.`, { limit: 5 }],
    [
      `${GRAPPLE} While grappling a creature, the lurker has advantage on attack rolls against it.`,
      { rolls: [{ on: ['attacked'], edge: 'advantage', with: 'source' }] },
    ],
    [
      `${CHARM} until the lurker dismisses the effect. The charmed creature obeys the lurker's spoken commands. If the creature suffers any harm, it can repeat the save, ending the effect on a success.`,
      { hindrances: ['dominated'], triggers: [{ on: 'damaged' }] },
    ],
    [`${CHARM} until the tune ends.`, { needsSource: 'able' }],
    [
      `${HIT}, and the target takes a -2 penalty to AC and saving throws for 1 minute.`,
      { ac: -2, rolls: [{ on: ['save'], penalty: { bonus: 2 } }] },
    ],
    [
      `${HIT}, and the target is restrained by cords. Dealing 8 fire damage to the cords (AC 11) also frees the target.`,
      { bond: { ac: 11, hp: 8, immune: expect.not.arrayContaining(['fire']) } },
    ],
  ])('%s', (text, parts) => {
    expect(effectOf(text)).toMatchObject(parts)
  })

  test.each([
    `${HIT}, and the target takes 2 acid damage at the start of each of its turns while grappled.`,
    `${HIT}, and the target is Swallowed Whole.`,
    `${HIT}. If both horn attacks hit the same target, it is knocked prone.`,
  ])('words that refer to something else are marked: %s', (text) => {
    expect(read(text)[1].missing).toBeDefined()
  })
})
