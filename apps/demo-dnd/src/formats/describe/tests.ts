import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import type { PLAIN_FACTS, Test } from '../../rules/fifth/vocabulary/test.ts'
import { capitalized, listText } from '../words.ts'

/** What follows "it is" or "the target is". */
const STATES: Partial<Record<Test['is'], string>> = {
  bloodied: 'Bloodied',
  hurt: 'hurt',
  dead: 'dead',
  armored: 'in armour',
  mobile: 'able to move',
  inView: 'in line of sight',
  foe: 'a foe',
  ownTurn: 'on its own turn',
  itself: 'the user',
  unmoved: 'yet to move',
  fresh: 'yet to act',
  undeceived: 'using blindsight or truesight',
  aloft: 'in the air',
  unstarted: 'yet to have a turn',
  surprised: 'surprised',
  sleepless: 'sleepless',
  flanked: 'next to an able ally of the attacker',
}

/** A subject, and what follows its "is". */
const CIRCUMSTANCES: Partial<Record<(typeof PLAIN_FACTS)[number], readonly [string, string]>> = {
  firstRound: ['this', 'the first round'],
  advantage: ['the roll', 'made with advantage'],
  disadvantage: ['the roll', 'made with disadvantage'],
  attack: ['this', 'an attack'],
  opportunity: ['this', 'an opportunity attack'],
  spell: ['this', 'a spell'],
  fumble: ['the d20', 'a 1'],
  doubles: ['the damage', 'a roll with doubles'],
  negated: ['this', 'foiled'],
  harmless: ['the damage', '0'],
  critical: ['the hit', 'critical'],
  melee: ['the attack', 'a melee one'],
  ranged: ['the attack', 'a ranged one'],
  byOwner: ['the blow', 'its own'],
  magical: ['the effect', 'magical'],
  dropped: ['the victim', 'dropped to 0 HP by it'],
  wasBloodied: ['the victim', 'already Bloodied'],
}

const either = (names: readonly string[]): string => listText(names.map(capitalized), 'or')

function claim(test: Exclude<Test, { is: 'any' }>): readonly [string, string] {
  const who = test.self ? 'it' : 'the target'
  const by = 'mine' in test && test.mine ? ` by ${test.self ? 'the target' : 'it'}` : ''
  switch (test.is) {
    case 'seeing':
      return [who, `able to see ${test.self ? 'the target' : 'it'}`]
    case 'size':
      return [who, `${capitalized(test.atMost)} at most`]
    case 'hp':
      return [who, test.atMost === 0 ? 'at 0 HP' : `at ${test.atMost} HP or less`]
    case 'blow':
      return ['the damage', `${test.atMost} or less`]
    case 'type':
      return [who, either(test.types)]
    case 'condition':
      return [who, `${either(test.conditions)}${by}`]
    case 'under':
      return [
        who,
        `marked ${listText(
          test.names.map((name) => `“${name}”`),
          'or',
        )}${by}`,
      ]
    case 'with':
      return ['the attack', `tagged ${listText(test.tags, 'or')}`]
    case 'swung':
      return ['its Attack action', `made with a ${listText(test.tags, 'or')} weapon`]
    case 'by':
      return ['the cause', listText(test.names, 'or')]
    case 'holding':
      return [who, `keeping up ${listText(test.names, 'or')}`]
    case 'inflicts':
      return [
        'the save',
        `against being ${either(test.conditions)}${test.types ? `, or ${listText(test.types, 'or')} damage` : ''}`,
      ]
    case 'named':
      return [who, `a ${listText(test.names, 'or')}`]
    case 'form':
      return [who, `in ${either(test.names)}`]
    case 'light':
      return [who, `in a ${listText(test.levels, 'or')} place`]
    case 'within':
      return ['the target', `within ${test.feet} ft`]
    case 'charged':
      return [who, `charged from ${test.feet} ft or more`]
    case 'close':
      return ['the roll', `within ${test.by} of going the other way`]
    case 'damage':
      return ['the damage', listText(test.types, 'or')]
    case 'took':
      return [
        who,
        `down by ${test.atLeast} or more ${listText(test.types ?? [], 'or')} damage this turn`,
      ]
    default:
      return CIRCUMSTANCES[test.is] ?? [who, STATES[test.is] ?? test.is]
  }
}

function testText(test: Test): string {
  if (test.is === 'any') {
    return test.not
      ? testsText(test.tests.map(({ not, ...rest }) => (not ? rest : { ...rest, not: true })))
      : `either ${test.tests.map(testText).join(', or ')}`
  }
  const [subject, state] = claim(test)
  return `${subject} is ${test.not ? 'not ' : ''}${state}`
}

export function testsText(tests: readonly Test[]): string {
  return tests.map(testText).join(' and ')
}

/** " if …", or nothing. */
export function proviso(tests: readonly Test[] | undefined): string {
  return tests?.length ? ` if ${testsText(tests)}` : ''
}

export function targetingText({
  aim,
  range,
  shape,
  side,
  sight,
  when,
  count = 1,
  repeats,
  spares,
}: Targeting): string {
  if (aim === 'self') return 'itself'
  if (aim === 'other') return 'the other creature'
  const noun =
    aim === 'corpse' ? 'corpse' : side ? { foes: 'foe', allies: 'ally' }[side] : 'creature'
  const breadth = shape?.breadth ? ` by ${shape.breadth} ft` : ''
  return [
    aim === 'area' || aim === 'all' ? `each ${noun}` : `one ${noun}`,
    aim === 'creature' && count > 1 ? ` (${repeats ? '' : 'another, '}up to ${count} times)` : '',
    spares ? `, but for ${spares} allies,` : '',
    sight ? ' that it sees' : '',
    shape?.size ? ` in a ${shape.size} ft${breadth} ${shape.form}` : '',
    range === 0 || shape?.size === 0 ? ' in its space' : range ? ` within ${range} ft` : '',
    proviso(when),
  ].join('')
}
