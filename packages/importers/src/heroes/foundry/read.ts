import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type HeroFacts, MADE_IN_2014 } from '../facts.ts'
import { nameAt, sourceText, valueAt } from '../fields.ts'
import { type ImportedHero, importedHero } from '../hero.ts'
import { classesText, namesText } from '../names.ts'
import { Actor } from './actor.ts'
import { classesOf, featuresOf, speciesOf } from './features.ts'
import { inventoryOf } from './inventory.ts'
import { isEquipped, systemOf } from './item.ts'
import { numbersOf } from './numbers.ts'
import { spellsOf } from './spells.ts'

export function isFoundryHero(record: unknown): boolean {
  return (
    valueAt(record, 'type') === 'character' && valueAt(systemOf(record), 'abilities') !== undefined
  )
}

function sourceOf(actor: Actor, facts: HeroFacts): string {
  const { name = '', classes, species = '', spells = [] } = facts
  const own = (path: string): string => nameAt(actor.system, path)
  const namesOf = (items: readonly { name: string }[]): string =>
    items.map((item) => item.name).join(', ')
  return sourceText([
    ['Name', name],
    ['Class', classesText(classes)],
    ['Species', species],
    ...SCORES.map((score) => [capitalized(score), own(`abilities.${score}.value`)] as const),
    ['AC calculation', own('attributes.ac.calc')],
    ['Hit points left', own('attributes.hp.value')],
    ['Hit point maximum', own('attributes.hp.max') || 'left to be worked out'],
    ['Equipped', namesOf(actor.items.filter(isEquipped))],
    ['Prepared', spells.join(', ')],
    ['Features', namesOf(actor.ofType('feat'))],
  ])
}

export function readFoundryHero(record: unknown, packs?: readonly Pack[]): ImportedHero {
  const content = contentWith(packs)
  const actor = new Actor(record)
  const classes = actor.ofType('class')
  // Only versions that know both sets of rules say which one a class is from.
  const isLegacy = classes.some(({ system }) => nameAt(system, 'source.rules') !== '2024')
  const read = {
    ...numbersOf(actor, isLegacy),
    ...inventoryOf(actor),
    ...featuresOf(actor, content),
    ...spellsOf(actor),
  }
  // An item's effects are played with the item, or said to be missing with it.
  const ownEffects = actor.unusedChanges().flatMap(({ effect, item }) => (item ? [] : effect))
  const caveatOf = (what: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${what}: ${namesText(names)}.`] : []
  const facts: HeroFacts = {
    ...read,
    name: nameAt(record, 'name'),
    classes: classesOf(actor, content),
    isComplete: true,
    species: speciesOf(actor),
    caveats: [
      ...(isLegacy ? [MADE_IN_2014] : []),
      ...caveatOf('Effects that may count only in part', ownEffects),
      ...caveatOf('Formulas that can’t be worked out are left out', actor.unreadFormulas),
    ],
    remarks: read.hp
      ? []
      : ['Its hit points aren’t recorded, so it has the fixed value for each level.'],
  }
  return importedHero(facts, sourceOf(actor, facts), packs)
}
