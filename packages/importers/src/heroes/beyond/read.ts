import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type GivenFeature, type HeroFacts, MADE_IN_2014 } from '../facts.ts'
import { listAt, nameAt, numberAt, sourceText, valueAt } from '../fields.ts'
import { type ImportedHero, importedHero } from '../hero.ts'
import { classesText } from '../names.ts'
import { Character } from './character.ts'
import { featuresOf } from './features.ts'
import { inventoryOf } from './inventory.ts'
import { numbersOf } from './numbers.ts'
import { spellsOf } from './spells.ts'

/** Beyond numbers its books as they come, and this is the Player's Handbook of 2024. */
const FIRST_2024_BOOK = 145

/** What the player can type in that is not read, by its key. */
const UNREAD = {
  customActions: 'custom actions',
  customItems: 'custom items',
  customDefenseAdjustments: 'custom resistances and immunities',
  creatures: 'companions and other creatures',
  conditions: 'conditions',
}

/** The site's service wraps a character in `data`, and its older one in `character`. */
export function beyondCharacterIn(record: unknown): unknown {
  return [record, valueAt(record, 'data'), valueAt(record, 'character')].find((one) =>
    ['classes', 'stats', 'modifiers'].every((key) => valueAt(one, key) !== undefined),
  )
}

function sourceOf(facts: HeroFacts): string {
  const {
    name = '',
    classes,
    species = '',
    scores,
    armor,
    shield,
    weapons = [],
    items = [],
  } = facts
  const namesOf = (all: readonly GivenFeature[] = []): string =>
    all.map((one) => one.name).join(', ')
  const equipped = [armor ?? [], shield || [], weapons, items]
    .flat()
    .filter((one) => !one.isStowed && one.name !== NONE)
  return sourceText([
    ['Name', name],
    ['Class', classesText(classes)],
    ['Species', species],
    ...SCORES.map((score) => [capitalized(score), `${scores?.[score]}`] as const),
    ['AC', `${facts.ac}`],
    ['Hit points', `${facts.hpLeft} of ${facts.hp}`],
    ['Equipped', namesOf(equipped)],
    ['Prepared', facts.spells?.join(', ') ?? ''],
    ['Feats', namesOf(facts.feats)],
    ['Features', namesOf(facts.features)],
  ])
}

export function readBeyondHero(record: unknown, packs?: readonly Pack[]): ImportedHero {
  const character = new Character(record)
  const isLegacy = character.classes.some(({ definition }) =>
    listAt(definition, 'sources').every(
      (one) => (numberAt(one, 'sourceId') ?? 0) < FIRST_2024_BOOK,
    ),
  )
  const facts: HeroFacts = {
    name: nameAt(record, 'name'),
    isComplete: true,
    classes: character.classes.map(({ name, level, subclass }) => ({
      ...{ name, level },
      subclass: subclass || (level >= SUBCLASS_LEVEL ? NONE : undefined),
    })),
    species: nameAt(record, 'race.fullName') || nameAt(record, 'race.baseName'),
    ...numbersOf(character),
    ...inventoryOf(character),
    ...featuresOf(character),
    ...spellsOf(character),
    caveats: isLegacy ? [MADE_IN_2014] : [],
    remarks: Object.entries(UNREAD).flatMap(([key, what]) =>
      listAt(record, key).length > 0 ? `Its ${what} are left out.` : [],
    ),
  }
  return importedHero(facts, sourceOf(facts), packs)
}
