import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { describe, expect, test } from 'vitest'
import { readEntries } from '../read.ts'

const read = (text, cost = 'action', title = 'Trick') =>
  readEntries({ name: 'Lurker', entries: [{ cost, title, text }] })[0]

const stepOf = (ability, kind) => allSteps(ability).find((step) => step.do === kind)
const effectOf = (ability) => stepOf(ability, 'effect')?.effect
const dice = (count, sides, bonus = 0) => ({ count, sides, bonus })
const damage = (count, sides, type) => ({
  do: 'damage',
  parts: [{ dice: dice(count, sides), type }],
})

const HIT =
  'Melee Weapon Attack: +5 to hit, reach 5 feet, one target. Hit: 7 (1d8 + 3) piercing damage'
const SAVE = 'must succeed on a DC 12 Constitution saving throw'

describe('a save and its damage are found in any order', () => {
  test.each([
    'Each creature in the cone must make a DC 14 Dexterity saving throw, taking 21 (6d6) acid damage on a failed save, or half as much on a success.',
    'All creatures in that area take 21 (6d6) acid damage, or half damage with a successful DC 14 Dexterity saving throw.',
    'Creatures in the spray take 21 (6d6) acid damage; a successful DC 14 Dexterity save halves the damage.',
    'Everyone in its path takes 21 (6d6) acid damage. A creature that makes a successful DC 14 Dexterity saving throw takes half damage.',
    'Each creature in area: 21 (6d6) acid (DC 14 Dex half).',
    'Each creature in the cone makes a DC 14 Dex save. If the save fails, it takes 21 (6d6) acid damage. If the save succeeds, it takes half damage.',
  ])('%s', (sentence) => {
    const ability = read(
      `The lurker coughs up glittering, ill-omened brine in a 30-foot cone. ${sentence}`,
    )
    expect(ability.missing).toBeUndefined()
    expect(ability.target).toEqual({ aim: 'area', shape: { form: 'cone', size: 30 } })
    expect(ability.steps).toEqual([
      { do: 'save', scores: ['dex'], dc: 14, fail: [damage(6, 6, 'acid')], half: true },
    ])
  })
})

test.each([
  [
    'a line of brine 40 feet long and 10 feet wide',
    { shape: { form: 'line', size: 40, breadth: 10 } },
  ],
  ['brine in a humming 40-foot line', { shape: { form: 'line', size: 40, breadth: 5 } }],
  ['a 15-foot-radius pall of brine', { shape: { form: 'emanation', size: 15 } }],
  [
    'a ball of brine that travels up to 60 feet and opens to a radius of 10 feet',
    { shape: { form: 'sphere', size: 10 }, range: 60 },
  ],
  [
    'brine in a 20-foot-tall, 10-foot-radius column at a point it can see within 90 feet',
    { shape: { form: 'cylinder', size: 10, breadth: 20 }, range: 90, seesPoint: true },
  ],
])('an area is found in "%s"', (words, area) => {
  const ability = read(
    `The lurker conjures ${words}. Each creature in that area takes 7 (2d6) acid damage.`,
  )
  expect(ability).toMatchObject({ target: { aim: 'area', ...area } })
  expect(ability.missing).toBeUndefined()
})

describe('a save that is named last spares only what it says', () => {
  const BLAST =
    'Each creature within 10 feet of the lurker takes 7 (2d6) cold damage and is blinded until the end of its next turn'

  test('the condition alone', () => {
    const { steps } = read(
      `${BLAST}; a successful DC 13 Constitution saving throw prevents the blindness.`,
    )
    expect(steps).toMatchObject([damage(2, 6, 'cold'), { do: 'save', fail: [{ do: 'effect' }] }])
  })

  test('everything', () => {
    const { steps } = read(`${BLAST} (DC 13 Con negates).`)
    expect(steps).toMatchObject([{ do: 'save', fail: [damage(2, 6, 'cold'), { do: 'effect' }] }])
  })

  test('the rider of a hit, and not its weapon', () => {
    const ability = read(
      `${HIT} plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 11 Constitution saving throw.`,
    )
    expect(stepOf(ability, 'attack').hit).toMatchObject([
      { do: 'damage', parts: [{ type: 'piercing' }] },
      { do: 'save', dc: 11, half: true, fail: [damage(2, 6, 'poison')] },
    ])
  })

  test('nothing, if it is about other creatures whose clause was skipped', () => {
    const ability = read(
      `${HIT}. Anything wooden beside the lurker splinters for 4 (1d8) piercing damage, or half damage with a successful DC 13 Dexterity saving throw.`,
    )
    expect(stepOf(ability, 'attack').hit).toMatchObject([{ do: 'damage' }])
    expect(ability.missing).toBeDefined()
  })
})

describe('unknown words', () => {
  test('cost an outcome only itself', () => {
    const ability = read(
      `Each creature within 10 feet of the lurker ${SAVE} or take 7 (2d6) fire damage, grow a tail, and be knocked prone.`,
    )
    expect(stepOf(ability, 'save').fail).toMatchObject([
      damage(2, 6, 'fire'),
      { effect: { conditions: ['prone'] } },
    ])
    expect(ability.missing).toEqual(['Not understood: “grow a tail”.'])
  })

  test('keep what depends on them from being played', () => {
    const ability = read(`${HIT}, and the target is stunned if it has red hair.`)
    expect(effectOf(ability)).toBeUndefined()
  })

  test('among the targets are quoted', () => {
    const ability = read(
      `Each bearded creature within 10 feet of the lurker ${SAVE} or take 7 (2d6) fire damage.`,
    )
    expect(ability.missing).toEqual(['Not understood: “bearded”.'])
    expect(stepOf(ability, 'save').fail).toEqual([damage(2, 6, 'fire')])
  })

  test('that may limit a damaging action allow it once', () => {
    const ability = read(
      `When the tide is out, each creature within 10 feet of the lurker ${SAVE} or take 7 (2d6) fire damage.`,
    )
    expect(ability.uses).toEqual({ count: 1 })
    expect(stepOf(ability, 'save').dc).toBe(12)
  })

  test('that may limit any other action keep it from being played', () => {
    const ability = read(
      `One creature marked by the lurker within 30 feet ${SAVE} or drop to 0 hit points.`,
    )
    expect(ability.steps).toBeUndefined()
  })

  test('that may end a condition give it a save in each turn', () => {
    const ability = read(
      `${HIT}, and the target ${SAVE} or be paralyzed until someone sings to it.`,
    )
    expect(effectOf(ability).triggers).toMatchObject([
      { on: 'turnEnd', steps: [{ do: 'save', dc: 12, success: [{ do: 'end' }] }] },
    ])
  })

  test('in every clause still leave the first save and damage', () => {
    const ability = read(
      'The lurker skates up to 20 feet over any puddle. Whoever it barges while it does so must make a DC 15 Strength saving throw. On a failure, woe: 10 (3d6) cold damage, and half on a success.',
    )
    expect(ability.steps).toEqual([
      { do: 'save', dc: 15, scores: ['str'], fail: [damage(3, 6, 'cold')], half: true },
    ])
    expect(ability.uses).toEqual({ count: 1 })
  })
})

test.each([
  [
    'A poisoned creature may attempt a new save at the end of each of its turns, ending the effect on a success.',
    { triggers: [{ on: 'turnEnd' }] },
  ],
  [
    'At the start of each of its turns, the target repeats the saving throw. On a success, the effect ends.',
    { triggers: [{ on: 'turnStart' }] },
  ],
  [
    'It can repeat the save whenever it takes damage, ending the effect on itself on a success.',
    { triggers: [{ on: 'damaged' }] },
  ],
  [
    'Any creature can use an action to wipe the ichor off with a DC 10 Wisdom (Medicine) check.',
    { escape: { by: 'anyone', dc: 10, skills: ['medicine'] } },
  ],
  [
    'The strands can be attacked and destroyed (AC 11; hp 8; vulnerability to fire damage).',
    { bond: { ac: 11, hp: 8, vulnerable: ['fire'] } },
  ],
])('the end of an effect is found in "%s"', (sentence, ending) => {
  const ability = read(`${HIT}, and the target ${SAVE} or be poisoned for 1 minute. ${sentence}`)
  expect(effectOf(ability)).toMatchObject(ending)
  expect(ability.missing).toBeUndefined()
})

test.each([
  [
    'a DC with a sign',
    `${HIT}. The target must succeed on a DC +12 Dexterity saving throw or fall prone.`,
    'save',
    { dc: 12 },
  ],
  [
    'two kinds of dice',
    HIT.replace('1d8 + 3', '2d6 + 1d4 + 3'),
    'damage',
    { parts: [{ dice: dice(2, 6) }, { dice: dice(1, 4, 3) }] },
  ],
  [
    'a choice of types',
    HIT.replace('piercing', 'cold or fire'),
    'damage',
    { parts: [{ type: 'cold', or: ['fire'] }] },
  ],
  [
    'no reactions',
    `${HIT}, and the target ${SAVE} or be unable to take reactions until the end of its next turn.`,
    'effect',
    { effect: { hindrances: ['noReactions'] } },
  ],
  [
    'rolled rounds',
    `${HIT}, and the target ${SAVE} or be stunned for 1d4 rounds.`,
    'effect',
    { effect: { until: { rolled: dice(1, 4) } } },
  ],
  [
    'a borrowed spell',
    `${HIT}, and the target ${SAVE} or be affected as if by the slow spell for 2 rounds.`,
    'effect',
    { effect: { ac: -2, until: { turns: 2 } } },
  ],
  [
    'a run through creatures',
    `The lurker moves up to 20 feet in a straight line and can move through the space of any Small or smaller creature. The first time it enters a creature's space during this move, that creature ${SAVE} or fall prone.`,
    'move',
    { trample: { steps: [{ do: 'save', dc: 12 }] } },
  ],
])('%s is automated', (_, text, kind, step) => {
  const ability = read(text)
  expect(stepOf(ability, kind)).toMatchObject(step)
  expect(ability.missing).toBeUndefined()
})

test('an attack on two targets takes both', () => {
  const ability = read(HIT.replace('one target', 'two targets'))
  expect(ability.target).toMatchObject({ count: 2, range: 5 })
  expect(ability.missing).toBeUndefined()
})

test('a duration is found after the cause of a condition', () => {
  const ability = read(
    `${HIT}, and the target is restrained by roots until the end of its next turn.`,
  )
  expect(effectOf(ability).until).toEqual({ edge: 'end', of: 'bearer' })
  expect(ability.missing).toBeUndefined()
})

test('what follows a failure by 5 or more is for that alone', () => {
  const ability = read(
    `${HIT}, and the target ${SAVE} or be poisoned for 1 minute. If the save fails by 5 or more, the poisoned target falls unconscious for the same duration.`,
  )
  expect(stepOf(ability, 'save')).toMatchObject({
    fail: [{ effect: { conditions: ['poisoned'] } }],
    badFail: [{ effect: { conditions: ['unconscious'], tied: true } }],
  })
})

test('a hit of an unknown type still deals its dice', () => {
  const ability = read(HIT.replace('piercing damage', 'damage of the type that it last ate'))
  expect(stepOf(ability, 'damage').parts).toEqual([{ dice: dice(1, 8, 3), type: 'force' }])
  expect(ability.missing).toHaveLength(1)
})

test.each([
  [
    'a penalty on only some rolls',
    'One creature within 30 feet of the lurker has disadvantage on saving throws made to resist lullabies.',
  ],
])('%s is not played as something else', (_, text) => {
  expect(read(text).steps).toBeUndefined()
})

test('an ability is not automated if what it uses or its form is not played', () => {
  const [, legendary, peck] = readEntries({
    name: 'Lurker',
    entries: [
      { cost: 'action', title: 'Juggle', text: 'The lurker juggles a foe for 3 rounds.' },
      { cost: 'legendary', title: 'Encore', text: 'The lurker uses Juggle.' },
      { cost: 'action', title: 'Peck (Bird Form Only)', text: `${HIT}.` },
      { cost: 'action', title: 'Maul (Bear Form Only)', text: `${HIT}.` },
    ],
  })
  expect(legendary.missing).toEqual(['Juggle, which it uses, is not played.'])
  expect(peck.missing).toEqual(['Its forms are not played, so it can always use this.'])
})

test('a burst at its death is no action, wherever it is listed', () => {
  const ability = read(
    `The lurker pops when it is destroyed. Each creature within 5 feet of it ${SAVE} or take 7 (2d6) fire damage.`,
  )
  expect(ability).toMatchObject({
    cost: 'passive',
    grants: { triggers: [{ on: 'death', steps: [{ do: 'save' }] }] },
  })
  expect(ability.missing).toBeUndefined()
})

test('damage in each turn after a worse failure is an effect of its own', () => {
  const ability = read(
    `${HIT}, and the target ${SAVE} or be poisoned for 1 hour. If the save fails by 5 or more, the target takes 2 (1d4) acid damage at the start of each of its turns for 3 rounds.`,
  )
  const { fail, badFail } = stepOf(ability, 'save')
  expect(fail[0].effect).toEqual({ name: 'Trick', conditions: ['poisoned'] })
  expect(badFail).toMatchObject([
    { effect: { until: { turns: 3 }, triggers: [{ on: 'turnStart' }] } },
  ])
})

test('a trait whose "while" is not understood does not hold always', () => {
  const trait = read(
    'The lurker has disadvantage on attack rolls while it hums sea songs.',
    'passive',
  )
  expect(trait.grants).toBeUndefined()
})

test('an attack is found after unknown words, and is not taken for sure damage', () => {
  expect(read(`With a flourish of feelers ${HIT}.`).steps).toMatchObject([
    { do: 'attack', bonus: 5 },
  ])
})

test('the damage of a lasting hazard is not dealt at once', () => {
  const text = `The lurker drips embers wherever it walks. Anything that enters the embers ${SAVE} or take 3 (1d6) fire damage.`
  expect(read(text).steps).toBeUndefined()
})

test('an action that says that it is a bonus action is one', () => {
  expect(
    read(`As a bonus action, each creature within 5 feet of it takes 3 (1d6) fire damage.`).cost,
  ).toBe('bonus')
})

test('an immunity that one ability gives does not turn up in the next one that is read', () => {
  const charm = `One creature within 30 feet of it ${SAVE} or be charmed for 1 minute. If the target suffers any harm, it can repeat the save, ending the effect on a success.`
  const immunity = 'A creature that succeeds on the save is immune to this effect for 24 hours.'
  const onSuccess = (ability) => effectOf(ability).triggers[0].steps[0].success
  expect(onSuccess(read(`${charm} ${immunity}`, 'action', 'Croon'))).toMatchObject([
    { effect: { name: 'Immune to Croon' } },
    { do: 'end' },
  ])
  expect(onSuccess(read(charm, 'action', 'Wink'))).toEqual([{ do: 'end' }])
})
