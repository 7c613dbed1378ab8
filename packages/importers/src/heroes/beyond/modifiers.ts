// Which of an export's modifiers are in force. It also lists those of later levels and of stowed items.

import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import type { BeyondClass } from './classes.ts'
import { armorKindOf, isAttuned, isEquipped, type Worn } from './worn.ts'

export interface Modifier {
  readonly type: string
  readonly subtype: string
  readonly value: number | undefined
  /** Its modifier is added to the value. */
  readonly score: Score | undefined
  readonly addsProficiency: boolean
  /** When it holds, in words. */
  readonly restriction: string
  /** The id of the feature, the option or the item that it comes from. */
  readonly component: string
  /** The hero's level in the class that gives it, if one does. */
  readonly classLevel?: number | undefined
}

/** Among a modifier's `bonusTypes`. */
const PROFICIENCY_BONUS = 1

function modifierOf(entry: unknown, classLevel?: number): Modifier {
  return {
    type: nameAt(entry, 'type'),
    subtype: nameAt(entry, 'subType'),
    value: numberAt(entry, 'value') ?? numberAt(entry, 'fixedValue'),
    score: SCORES[(numberAt(entry, 'statId') ?? 0) - 1],
    addsProficiency: listAt(entry, 'bonusTypes').includes(PROFICIENCY_BONUS),
    restriction: nameAt(entry, 'restriction'),
    component: nameAt(entry, 'componentId'),
    classLevel,
  }
}

function ofClasses(record: unknown, classes: readonly BeyondClass[]): Modifier[] {
  const owners = new Map<string, BeyondClass | undefined>([
    ...listAt(record, 'optionalClassFeatures').map(
      (one) => [nameAt(one, 'classFeatureId'), undefined] as const,
    ),
    ...classes.flatMap((one) => one.features.map(({ id }) => [id, one] as const)),
  ])
  for (const option of listAt(record, 'options.class')) {
    const feature = nameAt(option, 'componentId')
    if (owners.has(feature)) owners.set(nameAt(option, 'definition.id'), owners.get(feature))
  }
  return listAt(record, 'modifiers.class').flatMap((entry) => {
    const component = nameAt(entry, 'componentId')
    const owner = owners.get(component)
    const isForFirstOnly = valueAt(entry, 'availableToMulticlass') === false
    const isLacking = !owners.has(component) || (isForFirstOnly && owner && owner !== classes[0])
    return isLacking ? [] : modifierOf(entry, owner?.level)
  })
}

function ofItems(record: unknown, { armor, shield }: Worn): Modifier[] {
  return listAt(record, 'inventory').flatMap((item) => {
    const isInUse = armorKindOf(item)
      ? item === armor || item === shield
      : isEquipped(item) || (isAttuned(item) && valueAt(item, 'definition.canEquip') === false)
    if (!isInUse || valueAt(item, 'definition.isConsumable') === true) return []
    return listAt(item, 'definition.grantedModifiers')
      .filter((entry) => isAttuned(item) || valueAt(entry, 'requiresAttunement') !== true)
      .map((entry) => modifierOf(entry))
  })
}

export function modifiersOf(
  record: unknown,
  classes: readonly BeyondClass[],
  worn: Worn,
): Modifier[] {
  const listed = (key: string): Modifier[] =>
    listAt(record, `modifiers.${key}`).map((entry) => modifierOf(entry))
  // A 2024 background raises the scores in place of a 2014 species.
  const backgroundRaises = listAt(record, 'background.definition.grantedFeats').some((one) =>
    /^ability score/i.test(nameAt(one, 'name')),
  )
  return [
    ...listed('race').filter(({ subtype }) => !(backgroundRaises && subtype.endsWith('-score'))),
    ...ofClasses(record, classes),
    ...listed('background'),
    ...listed('feat'),
    ...ofItems(record, worn),
  ]
}
