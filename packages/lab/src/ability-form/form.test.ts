import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { ability as abilitySchema } from '@encounter-lab/rules-5e/schema/ability.ts'
import { describe, expect, test } from 'vitest'
import { startFight } from '../api/index.ts'
import { describeAbility } from '../text/abilities/ability.ts'
import { FieldError } from './fields.ts'
import { allGroups, formOf, isWhollyShown } from './form.ts'

const sheetNamed = (name) => STAT_BLOCKS.find((sheet) => sheet.name === name)
const abilityOf = (creature, name) =>
  sheetNamed(creature).abilities.find((one) => one.name === name)
const OGRE = sheetNamed('Ogre')

const ALL = STAT_BLOCKS.flatMap((sheet) =>
  sheet.abilities.map((ability) => ({ sheet, ability, form: formOf(ability, sheet) })),
)
const fieldsOf = (form) => allGroups(form).flatMap(({ fields = [] }) => fields)

/** The paths at which two values differ. */
function differences(one, other, path = '') {
  if (one === other) return []
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return [path]
  return [...new Set([...Object.keys(one), ...Object.keys(other)])].flatMap((key) =>
    differences(one[key], other[key], `${path}.${key}`),
  )
}

/** Sets a field by its label, or adds to a group by its title: the last of either. */
function edited(ability, ...edits) {
  return edits.reduce((present, [label, value]) => {
    const form = formOf(present, OGRE)
    const field = fieldsOf(form).findLast((one) => one.label === label)
    const group = allGroups(form).findLast(({ title }) => title === label)
    return abilitySchema.parse(field ? field.set(value) : group.additions[value]())
  }, ability)
}
const wordsOf = (...given) => describeAbility(edited(...given)).join(' ')

describe('for every ability of the bestiary', () => {
  test('entering what a field shows gives the same ability', () => {
    const faults = ALL.flatMap(({ sheet, ability, form }) =>
      fieldsOf(form).flatMap(({ label, value, set }) =>
        differences(ability, set(value)).map(
          (at) => `${sheet.name}, ${label}: ${ability.name}${at}`,
        ),
      ),
    )
    expect(faults).toEqual([])
  })

  test('a new number, die or tick changes one place, and shows in its field', () => {
    const otherValue = ({ kind, value }) => {
      if (kind === 'flag') return !value
      if (kind === 'dice') return '7d7 + 7'
      return value === '' ? '3' : `${Number(value) + (Number(value) > 5 ? -1 : 1)}`
    }
    // A die has three numbers, and a new tick or distance is a new item of a list.
    const placeOf = (path) => path.replace(/\.(dice|bonus|penalty)\.(count|sides|bonus)$/, '')
    const faults = []
    let changes = 0
    for (const { sheet, ability, form } of ALL) {
      for (const [at, field] of fieldsOf(form).entries()) {
        if (!['number', 'dice', 'flag'].includes(field.kind)) continue
        if (field.label === 'Long range' && !field.value) continue
        if (field.label === 'Damage ends it' && field.value) continue
        const value = otherValue(field)
        const after = field.set(value)
        const places = new Set(differences(ability, after).map(placeOf))
        const isShown = changes++ % 10 || fieldsOf(formOf(after, sheet))[at].value === value
        if (places.size !== 1 || !isShown) faults.push([sheet.name, field.label, ...places])
      }
    }
    expect(faults).toEqual([])
    expect(changes).toBeGreaterThan(5000)
  })

  test('any choice, addition or removal gives a valid ability that can be told and shown', () => {
    const tried = new Set()
    const tryOnce = (kind, sheet, change) => {
      if (tried.has(kind)) return
      tried.add(kind)
      const after = abilitySchema.parse(change())
      expect(describeAbility(after).join(), kind).not.toMatch(/undefined|NaN/)
      expect(() => formOf(after, sheet), kind).not.toThrow()
    }
    for (const { sheet, ability, form } of ALL) {
      for (const { title, adds, fields = [], additions = {}, remove } of allGroups(form)) {
        for (const { kind, label, options = {}, set } of fields) {
          const from = label === 'Cost' ? ability.cost : ''
          for (const option of Object.keys(options))
            tryOnce(`${from} ${label} ${option}`, sheet, () =>
              set(kind === 'choice' ? option : [option]),
            )
        }
        for (const [label, add] of Object.entries(additions))
          tryOnce(`${adds} ${label}`, sheet, add)
        if (remove) tryOnce(`remove ${title}`, sheet, remove)
      }
    }
  })

  test('most are wholly shown by fields', () => {
    const shown = ALL.filter(({ form }) => isWhollyShown(form))
    expect(shown.length / ALL.length).toBeGreaterThan(0.8)
  })
})

test('what has no field is told in words, and stays through a change beside it', () => {
  const tentacle = abilityOf('Roper', 'Tentacle')
  expect(isWhollyShown(formOf(tentacle, OGRE))).toBe(false)
  const [effect] = edited(tentacle, ['Escape DC', '18']).steps[0].hit
  expect(effect.effect).toMatchObject({ escape: { dc: 18 }, bond: { ac: 20, hp: 10 } })
  const split = formOf(abilityOf('Black Pudding', 'Split'), OGRE)
  expect(allGroups(split).find(({ title }) => title === 'Also').words).toMatch(/splits/)
})

test('a breath is made from nothing', () => {
  const breath = edited(
    { name: 'Breath', cost: 'action' },
    ['Limit', 'recharge'],
    ['What it does', 'Saving throw'],
    ['Aimed at', 'area'],
    ['Shape', 'line'],
    ['Spares', 'foes'],
    ['Save', 'dex'],
    ['DC', '15'],
    ['Half damage on a success', true],
    ['On a failure', 'Damage'],
    ['Dice', '28 (8d6)'],
    ['Type', 'cold'],
    ['On a failure', 'Damage'],
    ['On a failure', 'Push'],
  )
  const part = (count, type) => ({ dice: { count, sides: 6, bonus: 0 }, type })
  const fail = [
    { do: 'damage', parts: [part(8, 'cold'), part(2, 'bludgeoning')] },
    { do: 'push', feet: 10 },
  ]
  expect(breath).toEqual({
    name: 'Breath',
    cost: 'action',
    uses: { count: 1, recharge: 5 },
    target: { aim: 'area', shape: { form: 'line', size: 30, breadth: 5 }, side: 'foes' },
    steps: [{ do: 'save', scores: ['dex'], dc: 15, half: true, fail }],
  })
})

test('an attack gets a save against a condition, which is repeated at the same DC', () => {
  expect(
    wordsOf(
      abilityOf('Ogre', 'Greatclub'),
      ['On a hit', 'Saving throw'],
      ['DC', '17'],
      ['On a failure', 'Condition'],
      ['Conditions', ['stunned']],
      ['Lasts', 'rounds'],
      ['Saves again', 'turnEnd'],
    ),
  ).toMatch(/\+6.*DC 17.*Stunned.*10 rounds.*repeats the save/)
})

test('a grapple brings its escape DC and its reach, and takes them away again', () => {
  const poison = edited(abilityOf('Ogre', 'Greatclub'), ['On a hit', 'Condition'])
  const hold = edited(poison, ['Conditions', ['poisoned', 'grappled']])
  expect(hold.steps[0].hit[1].effect).toMatchObject({ tether: 5, escape: { dc: 14 } })
  expect(edited(hold, ['Conditions', ['poisoned']])).toEqual(poison)
})

test('two effects of one ability get two names, or one would hide the other', () => {
  const club = edited(
    abilityOf('Ogre', 'Greatclub'),
    ['On a hit', 'Condition'],
    ['On a hit', 'Grapple'],
  )
  expect(new Set(club.steps[0].hit.slice(1).map(({ effect }) => effect.name)).size).toBe(2)
})

test('a trait becomes a reaction, and a trait again', () => {
  const trait = edited(
    { name: 'Spines', cost: 'passive' },
    ['What it gives', 'A trigger'],
    ['When', 'struckInMelee'],
    ['What it does', 'Damage'],
  )
  const reaction = edited(trait, ['Cost', 'reaction'])
  expect(reaction).toMatchObject({ on: 'struck', when: [{ is: 'melee' }], steps: [{}] })
  expect(edited(reaction, ['Cost', 'passive'])).toEqual(trait)
})

test.each([
  ['reaction', [['When', 'struckInMelee']]],
  ['passive', [['What it gives', 'A trigger']]],
  ['bonus', []],
])('a new %s ability is played in a fight', (cost, edits) => {
  const zap = edited({ name: 'Zap', cost }, ...edits, ['What it does', 'Damage'], ['Type', 'force'])
  const encounter = {
    creatures: [{ ...OGRE, abilities: [...OGRE.abilities, zap] }],
    party: [{ monster: 'Owlbear' }],
    foes: [{ monster: 'Ogre' }],
  }
  const { log } = startFight(encounter, { seed: 1, control: 'none' })
  expect(JSON.stringify(log)).toMatch(/Zap.*force/)
})

test('the first harm that an ability gets does not fall on its user', () => {
  const { target } = edited({ name: 'Zap', cost: 'bonus' }, ['What it does', 'Damage'])
  expect(target).toMatchObject({ aim: 'creature', side: 'foes' })
})

test.each([
  ['To hit', 'high', /whole number from -100 to 100/],
  ['To hit', '', /whole number/],
  ['Reach (ft)', '7.5', /whole number from 0 to 5,280/],
  ['Reach (ft)', '', /needs a reach or a range/],
  ['Long range', '60', /range first/],
  ['Dice', '2d', /such as 2d6 \+ 3/],
  ['Dice', '1d0', /from 1 to 1,000 sides/],
  ['Dice', '1001d6', /at most 1,000 dice/],
])('%s refuses "%s"', (label, text, message) => {
  const enter = () => edited(abilityOf('Ogre', 'Greatclub'), [label, text])
  expect(enter).toThrow(FieldError)
  expect(enter).toThrow(message)
})

test.each([
  ['Extra damage on its hits', /hits with an attack.*extra 2d6/],
  ['Damage to melee attackers', /melee.*attacker takes 2d6/],
])('a blank trait gets “%s” in one step', (addition, words) => {
  expect(wordsOf({ name: 'Spite', cost: 'passive' }, ['What it gives', addition])).toMatch(words)
})
