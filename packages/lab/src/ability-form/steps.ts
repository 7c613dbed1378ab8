import type {
  AttackStep,
  DamageStep,
  MoveStep,
  SaveStep,
  Step,
} from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { paragraph } from '../text/abilities/paragraph.ts'
import { uncapitalized } from '../text/abilities/sentences.ts'
import { stepsSentences } from '../text/abilities/steps.ts'
import { effectGroup } from './effects.ts'
import { scoreField } from './endings.ts'
import {
  BONUS,
  choiceField,
  DC,
  diceField,
  FEET,
  type Field,
  flagField,
  type Group,
  groupAt,
  numberField,
  optionalChoiceField,
  optionalNumberField,
  optionsOf,
  rare,
  refuse,
  someChoicesField,
} from './fields.ts'
import { newSteps } from './new-steps.ts'
import { changed, itemsOf, type Place } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import { type Scope, usableNames, wordingContext } from './scope.ts'
import { targetGroup } from './targets.ts'

const DAMAGE_OPTIONS = optionsOf(DAMAGE_TYPES)

const TITLES: Partial<Record<Step['do'], string>> = {
  heal: 'Healing',
  temporaryHp: 'Temporary hit points',
  bleed: 'Loses hit points',
  soften: 'Lessens the damage',
  push: 'Push',
  pull: 'Pull',
  guard: 'Raises its AC',
  boost: 'Adds to the roll',
  halve: 'Halves the damage',
  succeed: 'Succeeds instead',
  survive: 'Stays at 1 HP',
  kill: 'Kills the target',
  drain: 'Lowers the hit point maximum',
  end: 'The effect ends',
}

function rareSteps(title: string, place: Place<readonly Step[]>, scope: Scope): Group {
  return { ...stepsGroup(title, place, scope), isRare: true }
}

function attackGroup(place: Place<AttackStep>, scope: Scope): Group {
  const distance = (label: string, key: 'reach' | 'range' | 'longRange'): Field => {
    const set = (feet: number | undefined) => {
      const attack = changed(place.value, { [key]: feet })
      const { reach, range, longRange } = attack
      if (reach === undefined && range === undefined) refuse('An attack needs a reach or a range.')
      if (key === 'longRange' && longRange !== undefined && longRange < (range ?? Infinity))
        refuse('Give a range first, and a long range that is no shorter.')
      if (key !== 'range' || (range ?? Infinity) <= (longRange ?? Infinity))
        return place.set(attack)
      return place.set(changed(attack, { longRange: undefined }))
    }
    return optionalNumberField(label, { value: place.at(key).value, set }, FEET)
  }
  const inner = { ...scope, on: undefined, reach: place.value.reach ?? 5 }
  return {
    title: 'Attack roll',
    fields: [
      numberField('To hit', place.at('bonus'), BONUS),
      distance('Reach (ft)', 'reach'),
      distance('Range (ft)', 'range'),
      distance('Long range', 'longRange'),
    ],
    groups: [
      requirementsGroup('With advantage if', place.list('advantageWhen'), scope),
      stepsGroup('On a hit', place.at('hit'), inner),
      rareSteps('On a miss', place.list('miss'), inner),
    ],
  }
}

function saveGroup(place: Place<SaveStep>, scope: Scope): Group {
  const inner = { ...scope, save: place.value }
  return {
    title: 'Saving throw',
    fields: [
      scoreField('Save', place.at('scores')),
      numberField('DC', place.at('dc'), DC),
      flagField('Half damage on a success', place.at('half')),
    ],
    groups: [
      stepsGroup('On a failure', place.at('fail'), inner),
      rareSteps('On a failure by 5 or more', place.list('badFail'), inner),
      rareSteps('On a success', place.list('success'), inner),
    ],
  }
}

/** A group for each part. The step goes with its last part. */
function damageGroups(place: Place<DamageStep>, scope: Scope): Group[] {
  const parts = itemsOf(place.at('parts'))
  return parts.map((part) => {
    const fields = [
      diceField('Dice', part.at('dice')),
      choiceField('Type', part.at('type'), DAMAGE_OPTIONS),
    ]
    const groups = [requirementsGroup('Only if', part.list('when'), scope)]
    const remove = parts.length > 1 ? part.remove : place.remove
    return { title: 'Damage', fields, groups, remove, hasMore: part.hasMore || place.hasMore }
  })
}

function moveFields(place: Place<MoveStep>): Field[] {
  const { value: distance, set } = place.at('distance')
  const isInFeet = typeof distance === 'number'
  const setKind = (kind: 'full' | 'half' | 'feet') =>
    set(kind !== 'feet' ? kind : isInFeet ? distance : 30)
  return [
    choiceField('How', place.at('gait'), {
      speed: 'Moves',
      fly: 'Flies',
      jump: 'Jumps',
      teleport: 'Teleports',
    }),
    choiceField(
      'How far',
      { value: isInFeet ? 'feet' : distance, set: setKind },
      { full: 'Its speed', half: 'Half its speed', feet: 'So many feet' },
    ),
    ...(isInFeet ? [numberField('Feet', { value: distance, set }, FEET)] : []),
    flagField('Provokes no attack', place.at('safe')),
  ]
}

/** Undefined for a step that has no fields. */
function partsOf(place: Place<Step>, scope: Scope): Group | undefined {
  const step = place.value
  const titled = (...fields: Field[]): Group => ({ title: TITLES[step.do] ?? '', fields })
  switch (step.do) {
    case 'attack':
      return attackGroup(place.as(step), scope)
    case 'save':
      return saveGroup(place.as(step), scope)
    case 'effect':
      return effectGroup(place.as(step).at('effect'), scope, stepsGroup)
    case 'heal':
    case 'temporaryHp':
    case 'bleed':
    case 'soften':
      return titled(diceField('Dice', place.as(step).at('dice')))
    case 'extra':
      return {
        title: 'Extra damage',
        fields: [
          diceField('Dice', place.as(step).at('dice')),
          optionalChoiceField('Type', place.as(step).at('type'), 'The attack’s', DAMAGE_OPTIONS),
        ],
      }
    case 'push':
    case 'pull':
      return titled(
        numberField('Feet', place.as(step).at('feet'), FEET),
        rare(flagField('Or less, as it likes', place.as(step).at('upTo'))),
      )
    case 'guard':
    case 'boost':
      return titled(numberField('By', place.as(step).at('by'), BONUS))
    case 'move':
      return { title: 'It moves', fields: moveFields(place.as(step)) }
    case 'use': {
      const names = optionsOf(usableNames(scope))
      const fields = [
        someChoicesField('Any one of', place.as(step).at('options'), names),
        rare(flagField('On the same target', place.as(step).at('sameTarget'))),
      ]
      return { title: 'It uses another ability', fields }
    }
    case 'if': {
      const tests = requirementsGroup('If', place.as(step).at('when'), scope)
      return {
        ...tests,
        isRare: false,
        groups: [
          ...(tests.groups ?? []),
          stepsGroup('Then', place.as(step).at('steps'), scope),
          rareSteps('Otherwise', place.as(step).list('otherwise'), scope),
        ],
      }
    }
    case 'each': {
      const target = place.as(step).at('target') as Place<Targeting | undefined>
      const groups = [
        targetGroup(target, step.steps, scope),
        stepsGroup('To each', place.as(step).at('steps'), scope),
      ]
      return { title: 'To another target', groups }
    }
    default:
      return TITLES[step.do] ? titled() : undefined
  }
}

function stepGroups(place: Place<Step>, scope: Scope): Group[] {
  const step = place.value
  place.shows('do')
  if (step.do === 'damage') return damageGroups(place.as(step), scope)
  const group = partsOf(place, scope)
  if (group) return [{ ...group, remove: place.remove, hasMore: group.hasMore || place.hasMore }]
  const words = paragraph(stepsSentences([step], wordingContext(scope)))
  return [groupAt(place, { title: 'Also', words, hasMore: true })]
}

/** More damage joins the damage that is there, so that all of it lands as one blow. */
function withStep(steps: readonly Step[], added: Step): Step[] {
  const at = steps.findIndex((step) => step.do === 'damage')
  const blow = steps[at]
  return added.do === 'damage' && blow?.do === 'damage'
    ? steps.with(at, { ...blow, parts: [...blow.parts, ...added.parts] })
    : [...steps, added]
}

export function stepsGroup(title: string, place: Place<readonly Step[]>, scope: Scope): Group {
  const additions = Object.entries(newSteps(scope)).map(([label, step]) => [
    label,
    () => place.set(withStep(place.value, step)),
  ])
  return {
    title,
    groups: itemsOf(place).flatMap((step) => stepGroups(step, scope)),
    adds: title.startsWith('On ') ? uncapitalized(title) : 'what it does',
    additions: Object.fromEntries(additions),
  }
}
