import type { Multiattack } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  type Additions,
  type Group,
  groupAt,
  numberField,
  optionsOf,
  someChoicesField,
} from './fields.ts'
import { append, itemsOf, type Place } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import { type Scope, usableNames } from './scope.ts'

export function multiattackAdditions(
  label: string,
  ways: Place<readonly Multiattack[]>,
  scope: Scope,
): Additions {
  const options = usableNames(scope).slice(0, 1)
  if (options.length === 0) return {}
  return { [label]: () => append<Multiattack>(ways, { parts: [{ count: 2, options }] }) }
}

function wayGroup(title: string, way: Place<Multiattack>, scope: Scope): Group {
  const parts = way.at('parts')
  const names = usableNames(scope)
  const rows = itemsOf(parts).map((part) =>
    groupAt(part, {
      title: 'Attacks',
      isRow: true,
      fields: [
        numberField('Times', part.at('count'), [1, 20]),
        someChoicesField('Each time, any of', part.at('options'), optionsOf(names)),
      ],
      remove: parts.value.length > 1 ? part.remove : way.remove,
    }),
  )
  const additions = names.map((name) => [name, () => append(parts, { count: 1, options: [name] })])
  return groupAt(way, {
    title,
    groups: [...rows, requirementsGroup('Only if', way.list('when'), scope)],
    adds: 'an attack',
    additions: Object.fromEntries(additions),
  })
}

export function multiattackGroup(ways: Place<readonly Multiattack[]>, scope: Scope): Group {
  return {
    title: 'What it does',
    groups: itemsOf(ways).map((way, at) => wayGroup(at ? 'Or else' : 'All of', way, scope)),
    adds: 'another way',
    additions: multiattackAdditions('Another way to attack', ways, scope),
  }
}
