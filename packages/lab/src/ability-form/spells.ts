import { spellNamed } from '@encounter-lab/content/spells/book.ts'
import type { Casting, SpellUse } from '@encounter-lab/rules-5e/schema/ability.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  BONUS,
  choicesField,
  DC,
  FEW,
  flagField,
  type Group,
  groupAt,
  numberField,
  optionalChoiceField,
  optionalNumberField,
  optionsOf,
  rare,
  refuse,
} from './fields.ts'
import { append, itemsOf, type Place } from './place.ts'

const COMPONENTS = optionsOf(['verbal', 'somatic', 'material'], (kind) => `${kind} components`)

function spellRow(place: Place<SpellUse>): Group {
  const name = place.at('name')
  const setName = (typed: string) =>
    name.set(
      typed === name.value
        ? typed
        : (spellNamed(typed.trim())?.name ?? refuse('No spell of the SRD has this name.')),
    )
  place.shows('prepared')
  const perDay = place.value.prepared ? 'Slots' : 'At will'
  return groupAt(place, {
    title: name.value,
    isRow: true,
    fields: [
      { kind: 'text', label: 'Spell', value: name.value, set: setName },
      optionalNumberField('Per day', place.at('perDay'), FEW, perDay),
      rare(optionalNumberField('At level', place.at('level'), [0, 9], 'Its own')),
      rare(flagField('On itself only', place.at('onSelf'))),
    ],
  })
}

export function castingGroup(place: Place<Casting>): Group {
  const spells = place.at('spells')
  const slots = itemsOf(place.list('slots'))
  const added: SpellUse = { name: 'Fire Bolt', ...(slots.length > 0 && { prepared: true }) }
  return groupAt(place, {
    title: 'Spells',
    fields: [
      optionalNumberField('Spell DC', place.at('dc'), DC, 'Usual'),
      optionalNumberField('To hit', place.at('bonus'), BONUS, 'Usual'),
      rare(optionalChoiceField('Casts with', place.at('score'), 'Its best', SCORE_NAMES)),
      rare(optionalNumberField('Caster level', place.at('level'), [1, 30], 'Its CR')),
      rare(choicesField('Needs no', place.list('without'), COMPONENTS)),
      ...slots.map((slot, at) => numberField(`Level ${at + 1} slots`, slot, [0, 100])),
    ],
    groups: itemsOf(spells).map(spellRow),
    adds: 'to its spells',
    additions: { 'A spell': () => append(spells, added) },
  })
}
