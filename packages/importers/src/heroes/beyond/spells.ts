import type { HeroFacts } from '../facts.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import type { Character } from './character.ts'

const namesOf = (spells: readonly unknown[]): string[] =>
  spells.flatMap((spell) => nameAt(spell, 'definition.name') || [])
const isCantrip = (spell: unknown): boolean => valueAt(spell, 'definition.level') === 0
const isPrepared = (spell: unknown): boolean =>
  valueAt(spell, 'prepared') === true || valueAt(spell, 'alwaysPrepared') === true

export function spellsOf({
  record,
}: Character): Pick<HeroFacts, 'spells' | 'featSpells' | 'slotsSpent'> {
  const ofClasses = listAt(record, 'classSpells').flatMap((ofClass) => {
    const all = listAt(ofClass, 'spells')
    // A class that knows its spells, and doesn't prepare them, marks none.
    const prepares = all.some((spell) => !isCantrip(spell) && valueAt(spell, 'prepared') === true)
    return prepares ? all.filter((spell) => isCantrip(spell) || isPrepared(spell)) : all
  })
  const given = ['class', 'race', 'background', 'feat']
    .flatMap((key) => listAt(record, `spells.${key}`))
    .filter((spell) => valueAt(spell, 'castOnlyAsRitual') !== true)
  const names = namesOf([...ofClasses, ...given])
  const slotsSpent: Record<number, number> = {}
  for (const slots of [...listAt(record, 'spellSlots'), ...listAt(record, 'pactMagic')]) {
    const level = numberAt(slots, 'level') ?? 0
    slotsSpent[level] = (slotsSpent[level] ?? 0) + (numberAt(slots, 'used') ?? 0)
  }
  return {
    spells: names.length > 0 ? [...new Set(names)] : undefined,
    featSpells: namesOf(listAt(record, 'spells.feat')),
    slotsSpent,
  }
}
