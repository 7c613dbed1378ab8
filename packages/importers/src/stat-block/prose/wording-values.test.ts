// The numbers, targets and durations that each sample wording states, as ability data.

import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { BASE_WORDINGS, WORDINGS } from '@encounter-lab/testing/wordings.ts'
import { expect, test } from 'vitest'
import { rereadAbilities } from '../reread.ts'

function abilityFrom(wording) {
  const entries = [...BASE_WORDINGS.filter(([, title]) => title !== wording[1]), wording]
  const abilities = entries.map(([cost, title, text]) => ({
    name: 'New',
    cost,
    source: { title, text },
  }))
  return rereadAbilities({ ...DUMMY, name: 'Marsh Lurker', abilities }).abilities.at(-1)
}

const wordingsWith = (phrase) =>
  WORDINGS.filter(([, title, text]) => `${title}. ${text}`.includes(phrase))

/** From text such as "2d4+4 slashing". */
function damagePart(text) {
  const [, count, sides, bonus = 0, type] = /^(\d+)d(\d+)(\+\d+)? (\w+)$/.exec(text)
  return { dice: { count: Number(count), sides: Number(sides), bonus: Number(bonus) }, type }
}

const damage = (...parts) => ({ do: 'damage', parts: parts.map(damagePart) })
const attack = (bonus, distances, ...hit) => ({ do: 'attack', bonus, ...distances, hit })
const melee = (bonus, reach, ...hit) => attack(bonus, { reach }, ...hit)
const claw = (...more) => melee(6, 5, damage('2d4+4 slashing'), ...more)
const save = (score, dc, ...fail) => ({ do: 'save', scores: [score], dc, fail })
const saveForHalf = (...args) => ({ ...save(...args), half: true })
const effect = (fields) => ({ do: 'effect', effect: fields })
const condition = (name, until, more) => effect({ conditions: [name], until, ...more })
const restrainingGrapple = (dc) =>
  effect({ conditions: ['grappled', 'restrained'], escape: { dc }, limit: 1 })
const repeatsSave = (score, dc) => ({
  triggers: [{ on: 'turnEnd', steps: [{ ...save(score, dc), success: [{ do: 'end' }] }] }],
})
const rounds = (turns) => ({ edge: 'start', of: 'source', turns })
const targetsNextTurn = (edge) => ({ edge, of: 'bearer' })
const area = (form, size, breadth) => ({
  aim: 'area',
  shape: { form, size, ...(breadth && { breadth }) },
})
const foeWithin = (range, more) => ({ aim: 'creature', side: 'foes', range, ...more })
const steps = (...all) => ({ steps: all })
const trigger = (on, fields) => ({ cost: 'passive', grants: { triggers: [{ on, ...fields }] } })
const part = (count, ...options) => ({ count, options })
const multiattack = (...alternatives) => ({
  multiattacks: alternatives.map((parts) => ({ parts })),
})

const PRONE = effect({ conditions: ['prone'] })
const NEXT_LAIR_TURN = { edge: 'start', of: 'lair' }
const MAW = melee(6, 10, damage('2d6+4 piercing'), restrainingGrapple(15))
const DREAD_IMMUNITY = effect({ name: 'Immune to Dread' })
const clawAfterMoving = (feet) => [
  { is: 'charged', feet },
  { is: 'by', names: ['Claw'] },
]

/** Each key is a phrase that only one wording has. */
const EXPECTED = {
  // Attacks
  'Claw. Melee': steps(claw()),
  'Maw. Melee': steps(MAW),
  'Mud Ball. Ranged': steps(attack(3, { range: 20, longRange: 80 }, damage('1d6+1 bludgeoning'))),
  'Jab. Melee Attack:': steps(melee(5, 5, damage('1d8+3 piercing'))),
  'piercing plus 1d6 fire': steps(melee(5, 10, damage('1d8+3 piercing', '1d6 fire'))),
  'Jab. +5 to hit': steps(melee(5, 5, damage('1d8+3 piercing'))),
  'and 2 (1d4) cold': steps(melee(5, 5, damage('1d8+3 piercing', '1d4 cold'))),
  'and target: DC 12': steps(
    melee(
      5,
      10,
      damage('1d8+3 piercing', '1d6 fire'),
      save('con', 12, condition('blinded', rounds(1))),
    ),
  ),
  'falling prone': steps(claw(save('str', 13, PRONE))),
  'straight towards': steps(
    melee(6, 5, {
      do: 'damage',
      parts: [
        damagePart('2d4+4 slashing'),
        { ...damagePart('1d6 slashing'), when: [{ is: 'charged', feet: 15 }] },
      ],
    }),
  ),
  'Hug.': steps(claw(restrainingGrapple(12))),
  'Dart.': steps(
    attack(
      4,
      { range: 30, longRange: 90 },
      damage('2d4 poison'),
      save('con', 13, condition('poisoned', rounds(1))),
    ),
  ),
  'Spark.': {
    magical: true,
    ...steps(
      attack(
        7,
        { reach: 5, range: 60 },
        damage('3d6 lightning'),
        effect({ hindrances: ['noReactions'], until: targetsNextTurn('start') }),
      ),
    ),
  },
  'Staff.': {
    target: foeWithin(5, { when: [{ is: 'condition', conditions: ['prone'] }] }),
    steps: [melee(3, 5, damage('1d6+1 bludgeoning'))],
  },
  '(4d6) poison': steps(claw(saveForHalf('con', 12, damage('4d6 poison')))),
  'paralyzed for 1 minute': steps(
    claw(save('con', 12, condition('paralyzed', rounds(10), repeatsSave('con', 12)))),
  ),
  'Trip.': steps(
    claw({
      do: 'if',
      when: [{ is: 'size', atMost: 'medium' }],
      steps: [save('str', 14, { do: 'push', feet: 10 }, PRONE)],
    }),
  ),
  'Doze.': steps(
    claw({
      ...save('wis', 11, condition('frightened', rounds(20))),
      badFail: [effect({ conditions: ['stunned'], tied: true })],
    }),
  ),
  'Gulp.': {
    target: foeWithin(10, {
      when: [
        { is: 'size', atMost: 'small' },
        { is: 'condition', conditions: ['grappled'], mine: true },
      ],
    }),
    steps: [
      melee(
        6,
        10,
        damage('2d6+4 piercing'),
        effect({
          hindrances: ['swallowed'],
          conditions: ['blinded', 'restrained'],
          triggers: [{ on: 'sourceTurnStart', steps: [damage('1d6 acid')] }],
        }),
      ),
    ],
  },

  // Saving throws
  'forcing it to make': {
    target: foeWithin(50),
    steps: [
      saveForHalf(
        'dex',
        14,
        damage('2d8 lightning'),
        effect({ hindrances: ['noReactions'], until: targetsNextTurn('end') }),
      ),
    ],
  },
  'up to two creatures': {
    target: foeWithin(50, { count: 2, sight: true }),
    steps: [saveForHalf('wis', 14, damage('2d8 psychic'))],
  },
  'stinking mud': {
    uses: { count: 1, recharge: 5 },
    target: area('cone', 20),
    steps: [saveForHalf('dex', 13, damage('4d8 acid'))],
  },
  'line of mud': {
    uses: { count: 1, recharge: 6 },
    target: area('line', 40, 10),
    steps: [saveForHalf('dex', 13, damage('4d8 acid'))],
  },
  'Bog Breath (2/Day)': {
    uses: { count: 2 },
    target: area('cone', 15),
    steps: [saveForHalf('dex', 13, damage('4d6 acid'))],
  },
  'Stomp (1/Short Rest)': {
    uses: { count: 1 },
    target: area('emanation', 10),
    steps: [saveForHalf('con', 13, damage('2d6 thunder'))],
  },
  'Quake.': {
    target: area('emanation', 15),
    steps: [saveForHalf('str', 14, damage('2d6 bludgeoning'), PRONE)],
  },
  'Leer.': {
    target: foeWithin(40, { sight: true }),
    steps: [
      save(
        'cha',
        12,
        damage('2d8 psychic'),
        effect({
          rolls: [{ on: ['attack'], edge: 'disadvantage' }],
          until: { edge: 'end', of: 'source' },
        }),
      ),
    ],
  },
  'Dread.': {
    target: {
      ...area('emanation', 50),
      side: 'foes',
      when: [{ is: 'under', names: ['Immune to Dread'], not: true }],
    },
    steps: [
      {
        ...save(
          'wis',
          15,
          condition('frightened', rounds(10), {
            ...repeatsSave('wis', 15),
            after: [DREAD_IMMUNITY],
          }),
        ),
        success: [DREAD_IMMUNITY],
      },
    ],
  },
  'one of the following breath weapons': {
    uses: { count: 1, recharge: 5 },
    variants: [
      {
        name: 'Hot Breath',
        target: area('cone', 25),
        steps: [save('con', 12, damage('2d6 fire'))],
      },
      {
        name: 'Stale Breath',
        target: area('cone', 25),
        steps: [save('con', 12, condition('poisoned', rounds(30)))],
      },
    ],
  },

  // Multiattack
  'One Maw and two Claws': multiattack(
    [part(1, 'Maw'), part(2, 'Claw')],
    [part(2, 'Claw'), part(1, 'Mud Ball')],
  ),
  'with its maw and its claw': multiattack([part(1, 'Maw'), part(1, 'Claw')]),
  'makes three attacks:': multiattack([part(1, 'Maw'), part(2, 'Claw')]),
  'two melee attacks or three': multiattack([part(2, 'Claw', 'Maw')], [part(3, 'Mud Ball')]),
  'attacks once with its maw': multiattack([part(1, 'Maw'), part(2, 'Claw')]),
  'can replace one Claw attack': multiattack(
    [part(1, 'Maw'), part(2, 'Claw')],
    [part(3, 'Mud Ball')],
    [part(1, 'Maw'), part(1, 'Claw'), part(1, 'Mud Ball')],
  ),

  // Spellcasting
  '6th-level spellcaster': {
    casting: {
      level: 6,
      score: 'wis',
      dc: 14,
      bonus: 6,
      slots: [3, 1],
      spells: [
        { name: 'Poison Spray' },
        { name: 'Mending' },
        { name: 'Thunderwave', prepared: true },
        { name: 'Healing Word', prepared: true },
        { name: expect.stringMatching(/acid arrow/i), prepared: true },
      ],
    },
  },
  'casts one of the following spells': {
    casting: {
      dc: 13,
      spells: [{ name: 'Light' }, { name: 'Bane', perDay: 2 }, { name: 'Shatter', perDay: 2 }],
    },
  },
  'Innate Spellcasting.': {
    casting: {
      score: 'cha',
      dc: 12,
      spells: [
        { name: 'Fire Bolt' },
        { name: 'Blur', perDay: 3 },
        { name: 'Misty Step', perDay: 3 },
      ],
    },
  },

  // Traits
  'Charge.': trigger('hits', {
    when: clawAfterMoving(15),
    steps: [
      { do: 'extra', ...damagePart('2d4 slashing') },
      { do: 'afterwards', steps: [save('str', 12, PRONE)] },
    ],
  }),
  'Pounce.': {
    ...trigger('hits', {
      when: clawAfterMoving(10),
      steps: [
        {
          do: 'afterwards',
          steps: [
            save('str', 15, PRONE),
            effect({ name: 'Open to Pounce', until: { edge: 'end', of: 'current' } }),
          ],
        },
      ],
    }),
    variants: [
      {
        cost: 'bonus',
        target: foeWithin(10, {
          when: [
            { is: 'condition', conditions: ['prone'] },
            { is: 'under', names: ['Open to Pounce'] },
          ],
        }),
        steps: [MAW],
      },
    ],
  },
  'Pale.': {
    grants: {
      rolls: [
        {
          on: ['save'],
          edge: 'disadvantage',
          when: [{ is: 'light', levels: ['sunlit'], self: true }],
        },
      ],
    },
  },
  'Dun Hide.': {
    grants: {
      rolls: [{ skill: 'stealth', edge: 'advantage', when: [{ is: 'ground', kinds: ['swamp'] }] }],
    },
  },
  'Slippery.': { cost: 'bonus', steps: [{ do: 'use', options: ['Dash', 'Disengage'] }] },
  'Reek.': trigger('otherTurnStart', {
    when: [{ is: 'within', feet: 15 }, { is: 'inView' }],
    steps: [save('con', 11, condition('poisoned', targetsNextTurn('start')))],
  }),
  'Spiny.': trigger('struck', {
    when: [{ is: 'melee' }, { is: 'within', feet: 5 }],
    steps: [damage('1d4 piercing')],
  }),
  'Burst.': trigger('death', {
    target: area('emanation', 15),
    steps: [save('dex', 12, condition('blinded', targetsNextTurn('end')))],
  }),
  'Stubborn.': {
    grants: {
      rolls: [
        {
          on: ['save'],
          edge: 'advantage',
          when: [{ is: 'inflicts', conditions: ['charmed', 'frightened', 'prone'] }],
        },
      ],
    },
  },
  'Magic Weapons.': { grants: { weapons: ['magical'] } },
  'Thick Hide.': { grants: { mundane: [{ types: ['slashing'] }] } },
  'regains 4 hit points': trigger('turnStart', {
    when: [{ is: 'hp', atMost: 0, self: true, not: true }],
    steps: [{ do: 'heal', dice: { count: 0, bonus: 4 } }],
  }),

  // Bonus actions and reactions
  'Flit.': { cost: 'bonus', steps: [{ do: 'move', gait: 'teleport', distance: 25 }] },
  'Flinch.': {
    cost: 'reaction',
    on: 'damaged',
    steps: [{ do: 'move', gait: 'speed', distance: 5, safe: true }],
  },
  'Fend.': {
    cost: 'reaction',
    on: 'hit',
    when: [{ is: 'melee' }, { is: 'close', by: 3 }],
    steps: [{ do: 'guard', by: 3 }],
  },
  'Snap.': {
    cost: 'reaction',
    on: 'struck',
    when: [{ is: 'within', feet: 5 }, { is: 'melee' }],
    steps: [{ do: 'use', options: ['Claw'], sameTarget: true }],
  },

  // Legendary and lair actions
  'Swat (2)': { cost: 'legendary', points: 2, steps: [{ do: 'use', options: ['Claw'] }] },
  'Swipe.': { cost: 'legendary', steps: [{ do: 'use', options: ['Claw', 'Mud Ball'] }] },
  'Thrash (Costs 2 Actions)': {
    points: 2,
    target: area('emanation', 10),
    steps: [save('dex', 14, damage('1d4+4 bludgeoning'), PRONE)],
    closing: [{ do: 'move', gait: 'speed', distance: 'half' }],
  },
  'Mutter.': { cost: 'legendary', casting: { borrows: 'cantrips' } },
  'Hot mud erupts': {
    cost: 'lair',
    target: { ...area('cylinder', 10, 30), range: 90 },
    steps: [saveForHalf('dex', 14, damage('3d6 fire'))],
  },
  'A ripple shakes': {
    target: {
      ...area('emanation', 40),
      when: [
        { is: 'itself', not: true },
        { is: 'aloft', not: true },
      ],
    },
    steps: [save('str', 14, condition('restrained', NEXT_LAIR_TURN))],
  },
  'A rotten bough': {
    target: foeWithin(100, { sight: true }),
    steps: [save('dex', 14, damage('2d6 bludgeoning'))],
  },
  'Marsh gases': {
    target: { ...area('sphere', 15), range: 60 },
    opening: [
      effect({
        until: NEXT_LAIR_TURN,
        zone: {
          shape: { form: 'sphere', size: 15 },
          on: ['start'],
          steps: [save('con', 12, damage('2d4 poison'))],
        },
      }),
    ],
  },
}

const hasSaveForHalf = (data) => JSON.stringify(data).includes('"half":true')

test.each(Object.entries(EXPECTED))(
  'the wording with %j is read as it says',
  (phrase, expected) => {
    const wordings = wordingsWith(phrase)
    expect(wordings).toHaveLength(1)
    const ability = abilityFrom(wordings[0])
    expect(ability).toMatchObject(expected)
    // A partial match would miss half damage on a save that should have none.
    expect(hasSaveForHalf(ability)).toBe(hasSaveForHalf(expected))
  },
)

test('every sample wording has expected values', () => {
  const covered = Object.keys(EXPECTED).flatMap(wordingsWith)
  expect(WORDINGS.filter((wording) => !covered.includes(wording))).toEqual([])
})
