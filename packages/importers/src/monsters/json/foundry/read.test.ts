import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { describe, expect, test } from 'vitest'
import { readImport } from '../../../read.ts'

const merged = (base, more) =>
  more?.constructor === Object && base?.constructor === Object
    ? {
        ...base,
        ...Object.fromEntries(
          Object.entries(more).map(([key, value]) => [key, merged(base[key], value)]),
        ),
      }
    : more

/** Proficiency +2, with Strength +3, Dexterity +2, Constitution +1 and Wisdom +4. */
const HERON = {
  abilities: { str: { value: 16 }, dex: { value: 14 }, con: { value: 12 }, wis: { value: 18 } },
  attributes: {
    ac: { calc: 'default' },
    hp: { max: 40 },
    movement: { walk: 30, fly: 50 },
    spellcasting: 'wis',
  },
  details: { cr: 3, type: { value: 'beast' } },
  source: { rules: '2024' },
  traits: { size: 'lg' },
}
const dice = (number, denomination, type, bonus = '') => ({
  number,
  denomination,
  bonus,
  types: [type],
})
const ATTACK = { type: 'attack', activation: { type: 'action' }, damage: { includeBase: true } }
const SAVE = {
  type: 'save',
  activation: { type: 'action' },
  save: { ability: ['dex'], dc: { calculation: 'con' } },
  damage: { onSave: 'half', parts: [dice(4, 6, 'cold')] },
}
const DAZE = [{ _id: 'daze', statuses: ['poisoned'], duration: { seconds: 60 } }]
const beak = (more = {}, effects = []) => ({
  name: 'Beak',
  type: 'weapon',
  effects,
  system: merged(
    {
      type: { value: 'natural' },
      damage: { base: dice(1, 8, 'piercing') },
      activities: { a: ATTACK },
    },
    more,
  ),
})
const gust = (activity = {}, system = {}, effects = []) => ({
  name: 'Gust',
  type: 'feat',
  effects,
  system: { activities: { s: merged(SAVE, activity) }, ...system },
})
const saying = (value) => ({ description: { value } })
const area = (type, size, more) => ({ target: { template: { type, size, ...more } } })

function read(items, system = {}, effects = []) {
  const record = { name: 'Frost Heron', type: 'npc', system: merged(HERON, system), items, effects }
  const { creatures, errors } = readImport(new TextEncoder().encode(JSON.stringify(record)), '')
  expect(errors).toEqual([])
  const [{ sheet, notes }] = creatures
  const ability = sheet.abilities.find(({ name }) => name === items[0].name)
  return { sheet, notes, ability, text: ability?.source?.text }
}

describe('an attack has the figures that Foundry rolls', () => {
  const magic = (magicalBonus, more) => ({ magicalBonus, properties: ['mgc'], ...more })
  test.each([
    [
      'bonuses to all attacks',
      {},
      { bonuses: { mwak: { attack: '1', damage: '2 + 1d4[fire]' }, rwak: { attack: '5' } } },
      /\+6, .* 9 \(1d8 \+ 5\) Piercing damage plus 2 \(1d4\) Fire/,
    ],
    ['a formula for its magic', magic('max(1, floor(@details.cr / 2))'), {}, /\+6, .*\(1d8 \+ 4\)/],
    [
      'magic that lacks attunement',
      magic('2', { attunement: 'required' }),
      {},
      /\+5, .*\(1d8 \+ 3\)/,
    ],
    [
      'two kinds of dice',
      { damage: { base: { bonus: '(@prof)d4' } } },
      {},
      /12 \(1d8 \+ 2d4 \+ 3\)/,
    ],
    [
      'a natural spell',
      { activities: { a: { attack: { type: { classification: 'spell' } } } } },
      {},
      /\+6, .*4 \(1d8\)/,
    ],
    ['a reach in metres', { range: { reach: 3, units: 'm' } }, {}, /reach 10 ft/],
    [
      'a reach and a range',
      { range: { reach: 5, value: 90 } },
      {},
      /^Melee or Ranged .* or range 90 ft/,
    ],
    [
      'a skill for its DC',
      saying('It is grappled (escape DC [[lookup @skills.ath.passive]]).'),
      { skills: { ath: { value: 1 } } },
      /escape DC 15/,
    ],
  ])('with %s', (_, item, system, words) => {
    const { text, notes } = read([beak(item)], system)
    expect([text, notes]).toEqual([expect.stringMatching(words), []])
  })

  test('in place of those in its text, whose rider stays', () => {
    const { ability, notes } = read([
      beak({
        ...saying(
          'Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 3 (1d6) slashing damage. The target must succeed on a DC 9 Strength saving throw or be knocked prone.',
        ),
        activities: {
          a: { damage: { parts: [dice(1, 4, 'cold')] } },
          // As an upgraded item has it, with a copy of the weapon's damage.
          s: merged(SAVE, {
            save: { ability: 'str' },
            damage: { parts: [dice(1, 8, 'piercing', '@mod')] },
          }),
        },
      }),
    ])
    expect(ability.source.text).toBe(
      'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) Piercing damage plus 2 (1d4) Cold damage. The target must succeed on a DC 11 Strength saving throw or be knocked prone.',
    )
    expect(notes).toEqual([
      expect.stringMatching(/^Beak: its text differs.* \+5 for \+2;.*DC 11 Strength for DC 9/),
    ])
  })

  test('and forces the save that only its fields have', () => {
    const { ability } = read([beak({ activities: { s: SAVE } })])
    expect(supportOf(ability).level).toBe('automated')
    expect(ability.steps[0].hit).toMatchObject([
      { do: 'damage' },
      { do: 'save', dc: 11, scores: ['dex'] },
    ])
  })

  test('but not if its text uses another', () => {
    const words = 'The heron makes one Beak attack.'
    expect(read([{ ...beak(saying(words)), name: 'Jab' }, beak()]).text).toBe(words)
  })

  test('and a note for a roll that has no place in it', () => {
    const activities = {
      a: { effects: [{ _id: 'daze' }] },
      d: { type: 'damage', damage: { parts: [dice(2, 6, 'fire')] } },
    }
    expect(read([beak({ activities }, DAZE)]).notes).toEqual([
      expect.stringContaining('7 (2d6) Fire damage and the Poisoned condition'),
    ])
  })
})

describe('a save', () => {
  const dazes = { effects: [{ _id: 'daze' }] }
  test.each([
    [area('cone', 4.5, { units: 'm' }), { shape: { form: 'cone', size: 15 } }],
    [area('line', 30, { width: 10 }), { shape: { form: 'line', size: 30, breadth: 10 } }],
    [area('cube', 15), { shape: { form: 'cube', size: 15 } }],
    [area('radius', 10), { shape: { form: 'emanation', size: 10 } }],
    [
      { ...area('sphere', 20), range: { value: 60 } },
      { range: 60, shape: { form: 'sphere', size: 20 } },
    ],
    [{ range: { value: 30 } }, { aim: 'creature', range: 30 }],
    [{ ...area('cone', 15), ...dazes }, { shape: { size: 15 } }],
    [{ ...area('cone', 15), ...dazes, damage: { onSave: 'none' } }, { shape: { size: 15 } }],
    [{ ...area('cone', 15), ...dazes, damage: { parts: [] } }, { shape: { size: 15 } }],
  ])('without text is played from %j', (activity, target) => {
    const { ability, notes } = read([gust(activity, {}, DAZE)])
    expect([ability.missing, notes]).toEqual([undefined, []])
    expect(ability).toMatchObject({ target, steps: [{ do: 'save', dc: 11, scores: ['dex'] }] })
    expect(JSON.stringify(ability.steps).includes('poisoned')).toBe('effects' in activity)
  })

  test('has the DC, dice and area of its fields', () => {
    const words =
      'Dexterity Saving Throw: DC 10, each creature in a 15-foot Cone. Failure: 7 (2d6) Cold damage. Success: Half damage.'
    const { text, notes } = read([gust(area('cone', 30), saying(words))], {
      bonuses: { spell: { dc: '2' } },
    })
    expect(text).toMatch(/DC 13, each creature in a 30-foot Cone. Failure: 14 \(4d6\) Cold damage/)
    expect(notes).toEqual([expect.stringContaining('14 (4d6) Cold for 7 (2d6) Cold')])
  })

  test('is read from the fields of an older item', () => {
    const system = {
      actionType: 'save',
      activation: { type: 'action' },
      save: { ability: 'con', dc: 9, scaling: 'spell' },
      target: { value: 15, type: 'cone' },
      damage: { parts: [['2d6', 'cold']] },
    }
    expect(read([{ name: 'Gust', type: 'feat', system }]).text).toMatch(
      /15-foot cone .* DC 14 Constitution .* 7 \(2d6\) Cold/,
    )
  })

  test.each([
    ['Gust', '@prof + 1', 3, []],
    ['Gust', '@scale.wind', 1, [expect.stringContaining('can’t be worked out')]],
    ['Gust (1/Day)', '2', 2, [expect.stringContaining('its name says “1/Day”')]],
  ])('named %s, with the uses %s, has %i', (name, max, count, notes) => {
    const found = read([{ ...gust(area('cone', 15), { uses: { max } }), name }])
    expect([found.sheet.abilities[0].uses, found.notes]).toEqual([{ count }, notes])
  })
})

describe('an actor', () => {
  const effect = (key, mode, value, duration) => ({
    name: 'Ward',
    duration,
    changes: [{ key: `system.${key}`, mode, value }],
  })

  test.each([
    [{ attributes: { movement: { bonus: '5 * @prof' } } }, { speeds: { walk: 40, fly: 60 } }],
    [
      {
        attributes: { movement: null, speed: { value: '20 ft.', special: 'swim 10 ft.' } },
        traits: { senses: 'Truesight 15 ft.' },
      },
      { speeds: { walk: 20, swim: 10 }, senses: { truesight: 15 } },
    ],
    [{ attributes: { hp: { max: null, formula: '4d10' } } }, { hp: 22 }],
    [
      { traits: { di: { value: ['ALL'] } } },
      { immune: expect.arrayContaining(['acid', 'thunder']) },
    ],
  ])('with %j', (system, fields) => {
    expect(read([beak()], system)).toMatchObject({ sheet: fields, notes: [] })
  })

  test('has advantage on initiative, a damage threshold and reduced damage', () => {
    const system = {
      attributes: { init: { roll: { mode: 1 } }, hp: { dt: 5 } },
      traits: { dm: { amount: { cold: '-2', fire: '3' } } },
    }
    expect(read([beak()], system).sheet.abilities.slice(0, 2)).toMatchObject([
      {
        grants: {
          triggers: [
            { steps: [{ do: 'soften', type: 'cold' }] },
            { when: [{ is: 'blow', atMost: 4 }] },
          ],
        },
        missing: [expect.stringContaining('fire increased by 3')],
      },
      { grants: { rolls: [{ on: ['initiative'], edge: 'advantage' }] } },
    ])
  })

  test.each([
    [{ seconds: 28_800 }, 15, /counts for the whole fight/],
    [{ value: 8, units: 'hours' }, 15, /counts for the whole fight/],
    [{ rounds: 10 }, 12, /left out/],
  ])('under an effect that lasts %j has AC %i', (duration, ac, note) => {
    const { sheet, notes } = read([beak()], {}, [effect('attributes.ac.calc', 5, 'mage', duration)])
    expect([sheet.ac, notes]).toEqual([ac, [expect.stringMatching(note)]])
  })

  test('has the resistances and hit points that its effects add', () => {
    const effects = [effect('traits.dr.value', 2, 'fire'), effect('attributes.hp.max', 2, '+5')]
    expect(read([beak()], {}, effects)).toMatchObject({
      sheet: { resistant: ['fire'], hp: 45 },
      notes: [],
    })
  })

  test('loads beside an item that can’t be read, and names its field', () => {
    const { sheet } = read([beak({ range: { reach: [] } }), gust(area('cone', 15))])
    expect(sheet.abilities).toMatchObject([
      { name: 'Gust' },
      { name: 'Beak', missing: [expect.stringContaining('system.range.reach')] },
    ])
  })
})
