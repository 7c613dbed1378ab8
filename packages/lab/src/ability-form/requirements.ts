import {
  CONDITIONS,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  LIGHTS,
  SIZES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { LIGHT_TEXT } from '../text/abilities/terms.ts'
import { ifClause } from '../text/abilities/tests.ts'
import { capitalized } from '../text/words.ts'
import {
  BONUS,
  choiceField,
  FEET,
  type Field,
  type Group,
  groupAt,
  numberField,
  optionsOf,
  someChoicesField,
} from './fields.ts'
import { append, itemsOf, type Place } from './place.ts'
import { type Scope, wordingContext } from './scope.ts'

/** The tests that have fields, each with the values that it starts with. */
const TESTS: Readonly<Record<string, Test>> = {
  'The target is no larger than': { is: 'size', atMost: 'large' },
  'The target is within': { is: 'within', feet: 30 },
  'The target is a foe': { is: 'foe' },
  'The target is of a type': { is: 'type', types: ['humanoid'] },
  'The target is not of a type': { is: 'type', types: ['undead'], not: true },
  'The target has a condition': { is: 'condition', conditions: ['prone'] },
  'It has given the target a condition': { is: 'condition', conditions: ['grappled'], mine: true },
  'The target is Bloodied': { is: 'bloodied' },
  'The target has few hit points': { is: 'hp', atMost: 20 },
  'The target can see it': { is: 'seeing' },
  'No wall is between them': { is: 'inView' },
  'An ally of its is beside the target': { is: 'flanked' },
  'It has just charged the target': { is: 'charged', feet: 20 },
  'It can see the target': { is: 'seeing', self: true },
  'It is Bloodied': { is: 'bloodied', self: true },
  'It is not Bloodied': { is: 'bloodied', self: true, not: true },
  'It is free of a condition': {
    is: 'condition',
    conditions: ['incapacitated'],
    self: true,
    not: true,
  },
  'It holds a weapon': { is: 'armed', self: true },
  'It is in some light': { is: 'light', levels: ['sunlit'], self: true },
  'The attack is a melee one': { is: 'melee' },
  'The attack is a ranged one': { is: 'ranged' },
  'The attack has advantage': { is: 'advantage' },
  'The attack has no advantage': { is: 'advantage', not: true },
  'The roll is close enough to turn': { is: 'close', by: 2 },
  'The damage is of a type': { is: 'damage', types: ['fire'] },
  'The damage is not of a type': { is: 'damage', types: ['radiant'], not: true },
  'The cause is a spell': { is: 'spell' },
  'The cause is magical': { is: 'magical' },
}

const kindOf = (test: Test): string =>
  [test.is, test.self, test.not, 'mine' in test ? test.mine : undefined].join()

function valueFields(place: Place<Test>): Field[] {
  const test = place.value
  switch (test.is) {
    case 'size':
      return [choiceField('Size', place.as(test).at('atMost'), optionsOf(SIZES))]
    case 'within':
    case 'charged':
      return [numberField('Feet', place.as(test).at('feet'), FEET)]
    case 'hp':
      return [numberField('At most', place.as(test).at('atMost'), [0, 100_000])]
    case 'close':
      return [numberField('By', place.as(test).at('by'), BONUS)]
    case 'type':
      return [someChoicesField('Types', place.as(test).at('types'), optionsOf(CREATURE_TYPES))]
    case 'damage':
      return [someChoicesField('Types', place.as(test).at('types'), optionsOf(DAMAGE_TYPES))]
    case 'condition':
      place.as(test).shows('mine')
      return [someChoicesField('Any of', place.as(test).at('conditions'), optionsOf(CONDITIONS))]
    case 'light': {
      const lights = optionsOf(LIGHTS, (light) => LIGHT_TEXT[light])
      return [someChoicesField('Light', place.as(test).at('levels'), lights)]
    }
    default:
      return []
  }
}

function testRow(place: Place<Test>, scope: Scope): Group {
  const row = { title: 'Requirement', isRow: true }
  const label = Object.keys(TESTS).find((one) => kindOf(TESTS[one] as Test) === kindOf(place.value))
  if (!label) {
    const words = capitalized(ifClause([place.value], wordingContext(scope)))
    return groupAt(place, { ...row, words })
  }
  place.shows('is', 'self', 'not')
  const set = (picked: string) =>
    place.set(picked === label ? place.value : (TESTS[picked] as Test))
  const kind = choiceField('Requirement', { value: label, set }, optionsOf(Object.keys(TESTS)))
  return groupAt(place, { ...row, fields: [kind, ...valueFields(place)] })
}

/** `shownElsewhere` are tests of the list that have a field in another group. */
export function requirementsGroup(
  title: string,
  place: Place<readonly Test[]>,
  scope: Scope,
  shownElsewhere: readonly (Test | undefined)[] = [],
): Group {
  const additions = Object.entries(TESTS).map(([label, test]) => [label, () => append(place, test)])
  return {
    title,
    isRare: true,
    adds: 'a requirement',
    groups: itemsOf(place)
      .filter(({ value }) => !shownElsewhere.includes(value))
      .map((test) => testRow(test, scope)),
    additions: Object.fromEntries(additions),
  }
}
