import { SPELLS, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import { withCastings } from '@encounter-lab/rules-5e/schema/castings.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { uniform } from '@encounter-lab/rules-5e/state/uniform.ts'
import { allAbilities, CASTER } from '@encounter-lab/testing/all-abilities.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect, test } from 'vitest'
import { diceText } from '../words.ts'
import { describeAbility, describePower } from './ability.ts'

const ALL = allAbilities().map(([owner, declared]) => {
  const ability = withCastings({ ...declared, metamagic: undefined })
  const names = (ability.variants ?? []).map(({ name }) => name).sort((a, b) => b.length - a.length)
  // A note that a feature brings with it is not made here.
  const lines = describeAbility({ ...ability, builtIn: undefined }).map((line) => {
    const name = names.find((one) => line.startsWith(`${one}: `))
    return name ? line.slice(name.length + 2) : line
  })
  return { title: `${owner}, ${ability.name}`, ability, lines, text: lines.join(' ') }
})

const linesMatching = (pattern) =>
  ALL.flatMap(({ title, lines }) =>
    lines.filter((line) => pattern.test(line)).map((line) => `${title}: ${line}`),
  )

test('the sweep has all the content before it', () => {
  expect(ALL.flatMap(({ lines }) => lines).length).toBeGreaterThan(ALL.length)
})

test.each([
  ['the marks of code', /[[\]{}|×“]|\([^)]*\(/],
  ['a missing value', /undefined|NaN|\bnull\b|\bfalse\b|\btrue\b(?! form)|\[object/],
  ['a label for a role', /\b(?:the user|itself|bearer|marked)\b/i],
  ['a sentence without a capital', /(?:^|\. )[^A-Z]/],
  ['a line without a full stop', /(?:^|[^.])$/],
  ['stray spaces or punctuation', / {2}| [,.)]|[,.(][,.]|\( /],
  ['a word twice over', /\b([a-z]+) \1\b(?<!it it)/],
  ['a wrong article', /\ba (?:[aeioAEIO]|8|1[18]\b)|\ban (?:[^aeiouAEIOU18]|1[^18])/],
  ['a plural for one', /\b(?<![\d–+−] ?|level )(?:1|one) (?:uses|times|rounds|creatures|foes)\b/],
])('no description has %s', (_, pattern) => {
  expect(linesMatching(pattern)).toEqual([])
})

test('no description names what is only there to keep track', () => {
  const markers =
    /Immune to|Blessed by|Aid given|Past the|free to move|, raised|Resistance used|Deflecting|Climbing out|Regeneration stopped/
  expect(JSON.stringify(ALL.map(({ ability }) => ability))).toMatch(markers)
  expect(linesMatching(markers)).toEqual([])
})

/** How each field that holds a number has to show. */
const NUMBERS = {
  dice: diceText,
  penalty: diceText,
  lowersStrength: diceText,
  bonus: (bonus) => (typeof bonus === 'number' ? `${Math.abs(bonus)}` : diceText(bonus)),
  burns: diceText,
  ...Object.fromEntries(
    ['dc', 'teleportDc', 'escapeDc', 'camouflageDc'].map((field) => [field, (dc) => `DC ${dc}`]),
  ),
  turns: (turns) => turns > 1 && `${turns} rounds`,
  size: (size) => size > 0 && `${size} ft`,
  range: (range) => range > 0 && `${range}`,
  longRange: (range) => `/${range} ft`,
  limit: (limit) => limit > 1 && `${limit}`,
  speed: (speed) => `${Math.abs(speed)} ft`,
  ac: (ac) => `${Math.abs(ac)}`,
  hp: (hp) => `${Math.abs(hp)}`,
  ...Object.fromEntries(
    ['feet', 'breadth', 'near', 'leash', 'drift', 'glow', 'aura', 'fly', 'movement'].map(
      (field) => [field, (feet) => (feet === 'speed' ? 'its speed' : `${Math.abs(feet)} ft`)],
    ),
  ),
  ...Object.fromEntries(
    ['budget', 'least', 'explodes', 'rerolls', 'critical'].map((field) => [field, String]),
  ),
}

function numbersIn(data) {
  if (typeof data !== 'object' || data === null) return []
  return Object.entries(data).flatMap(([field, value]) => {
    // A summoned creature has a card of its own.
    if (field === 'sheet' || value === undefined) return []
    // A zone that is moved has had its shape told where it was laid.
    if (field === 'target' && data.opening?.[0]?.do === 'moveZone' && !data.steps?.length)
      return numbersIn({ ...value, shape: undefined })
    return field in NUMBERS ? NUMBERS[field](value) || [] : numbersIn(value)
  })
}

test('every dice expression, DC, distance, limit and duration of the data is told', () => {
  const untold = ALL.flatMap(({ title, ability, text }) =>
    numbersIn(ability)
      .filter((number) => !text.includes(number))
      .map((number) => `${title}: ${number}`),
  )
  expect(untold).toEqual([])
})

test('no dice and no DC are told that the data lacks', () => {
  const invented = ALL.flatMap(({ title, ability, text }) => {
    const known = numbersIn(ability).join(' ')
    const told = text.replace(/DC 10 (?:Medicine|plus)/g, '').match(/\d+d\d+(?: [+−] \d+)?|DC \d+/g)
    return (told ?? []).filter((one) => !known.includes(one)).map((one) => `${title}: ${one}`)
  })
  expect(invented).toEqual([])
})

test('every condition that an ability gives is named', () => {
  const unnamed = ALL.flatMap(({ title, ability, text }) =>
    allSteps(ability)
      .flatMap((step) => step.effect?.conditions ?? [])
      .filter((condition) => !text.toLowerCase().includes(condition))
      .map((condition) => `${title}: ${condition}`),
  )
  expect(unnamed).toEqual([])
})

test('a spell reads differently from a higher slot exactly when it does something else', () => {
  const wrong = SPELLS.filter(({ level }) => level > 0 && level < 9).flatMap((spell) => {
    const [low, high] = [spell.level, spell.level + 1].map((level) => {
      const variants = usagesOfSpell(spell, level, CASTER)
      const ability = { name: spell.name, cost: 'action', variants }
      return new CompiledCreature({ ...DUMMY, abilities: [ability] }, []).powers
    })
    const plain = (text) => text.replace(/ \(level \d\)|, level \d(?=\))/g, '')
    const dataOf = ({ target, opening, steps }) =>
      plain(
        JSON.stringify([target, opening, steps], (key, value) => (key === 'creature' ? '' : value)),
      )
    return low
      .filter((power) => {
        const upcast = high.find(({ name }) => plain(name) === power.name)
        if (!upcast) return false
        const readsAlike = plain(describePower(power)) === plain(describePower(upcast))
        return readsAlike !== (dataOf(power) === dataOf(upcast))
      })
      .map(({ name }) => name)
  })
  expect(wrong).toEqual([])
})

test('an ability reads the same in a fight, where its parts list the fields they leave out', () => {
  const abilities = ALL.map(({ ability }) => ability)
  const [inFight] = uniform({ sheets: [{ ...DUMMY, abilities }] }).sheets
  expect(inFight.abilities.flatMap(describeAbility)).toEqual(abilities.flatMap(describeAbility))
})
