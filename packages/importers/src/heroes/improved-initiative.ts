import type { Content } from '@encounter-lab/content/packs/content.ts'
import { itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import { subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Senses } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { modifierOf, SCORES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { GivenFeature, HeroFacts } from './facts.ts'
import { listAt, nameAt, namesAt, numberAt, sourceText, valueAt } from './fields.ts'
import { speciesFinderOf } from './fit/species.ts'
import { matchSpell } from './fit/spells.ts'
import { findWeapon } from './fit/weapons.ts'
import { type ImportedHero, importedHero } from './hero.ts'
import { itemsIn } from './names.ts'
import { classesIn, classFinderOf, speedsIn, wornIn } from './phrases.ts'

const SECTIONS: Readonly<Record<string, Cost>> = {
  Traits: 'passive',
  Actions: 'action',
  BonusActions: 'bonus',
  Reactions: 'reaction',
}
const DEFENCES = {
  resistant: 'DamageResistances',
  immune: 'DamageImmunities',
  vulnerable: 'DamageVulnerabilities',
  conditionImmune: 'ConditionImmunities',
}
const LONGEST_PROSE = 3000
const MOST_SPELL_LISTS = 10

/** A saved character wraps its stat block. */
const parseStatBlock = (record: unknown): unknown => valueAt(record, 'StatBlock') ?? record

export function isInitiativePlayer(record: unknown): boolean {
  const block = parseStatBlock(record)
  const isCharacter = block !== record && valueAt(record, 'LastUpdateMs') !== undefined
  return valueAt(block, 'HP') !== undefined && (isCharacter || nameAt(block, 'Player') === 'player')
}

function proseAt(record: unknown, path: string): string {
  const text = valueAt(record, path)
  return typeof text === 'string' ? text.slice(0, LONGEST_PROSE) : ''
}

/** There is no field for a class. A player's level is in "Challenge", often with the class. */
function classesAndSpeciesOf(
  block: unknown,
  content: Content,
): Pick<HeroFacts, 'classes' | 'level' | 'species' | 'remarks'> {
  const [findClass, findSpecies] = [classFinderOf(content), speciesFinderOf(content)]
  const [challenge, type] = [nameAt(block, 'Challenge'), nameAt(block, 'Type')]
  const kind = type
    .replace(/\b(?:tiny|small|medium|large|humanoid|unaligned)\b/gi, '')
    .replace(/\b(?:(?:lawful|chaotic|true|neutral) )?(?:good|evil|neutral)\b/gi, '')
    .replace(/^\W+|[^\w)]+$/g, '')
  const levels = challenge.match(/\d+/g)?.map(Number)
  const level = levels?.reduce((sum, one) => sum + one) || undefined
  const stated = [challenge, kind].find(findClass)
  const mention = [nameAt(block, 'Name'), proseAt(block, 'Description')]
    .map(findClass)
    .find(Boolean)
  const { classes, species } = classesIn(stated ?? mention?.name ?? '', content)
  const inKind = findClass(kind)
  // In "Mothfolk Paladin", what stands before the class is a species that we lack.
  const beforeClass = (inKind ? inKind.before : kind).replace(/level|lvl|\d+\w*|[()]/gi, '').trim()
  const isSubclass = !!inKind && !!subclassIn(content, inKind.name, beforeClass)
  const startsWithSpecies = !species && !isSubclass && (stated !== kind || !findSpecies(kind))
  return {
    classes: classes.map((one) =>
      startsWithSpecies && one.subclass === beforeClass ? { ...one, subclass: undefined } : one,
    ),
    level,
    species: startsWithSpecies ? beforeClass : species,
    remarks:
      !stated && mention ? [`Its class is taken from a mention of ${quoted(mention.name)}.`] : [],
  }
}

function modifiersOf<Key extends string>(
  block: unknown,
  path: string,
  keys: readonly Key[],
): Partial<Record<Key, number>> {
  const entries = listAt(block, path).flatMap((entry) => {
    const key = keys.find((one) => nameAt(entry, 'Name').toLowerCase().startsWith(one))
    const modifier = key && numberAt(entry, 'Modifier')
    return modifier === undefined ? [] : [[key, modifier]]
  })
  return Object.fromEntries(entries)
}

function sensesOf(block: unknown): Senses {
  const text = namesAt(block, 'Senses').join().toLowerCase()
  const found = text.matchAll(/(darkvision|blindsight|tremorsense|truesight):? (\d+)/g)
  return Object.fromEntries([...found].map(([, sense, feet]) => [sense, Number(feet)]))
}

function abilitiesOf(
  block: unknown,
  content: Content,
): Pick<HeroFacts, 'weapons' | 'spells' | 'items' | 'features'> {
  const entries = Object.entries(SECTIONS).flatMap(([path, cost]) =>
    listAt(block, path).map((entry) => ({
      name: nameAt(entry, 'Name'),
      text: proseAt(entry, 'Content'),
      cost,
    })),
  )
  const isSpell = (name: string): boolean => !!matchSpell(content, name)
  const kindOf = ({ name, cost }: GivenFeature): string => {
    if (/spell(?:casting|s)$|pact magic|cantrips/i.test(name)) return 'list'
    if (isSpell(name)) return 'spell'
    if (cost !== 'passive' && findWeapon(name) && !/pact|master|expert/i.test(name)) return 'weapon'
    return itemIn(content, name) ? 'item' : 'feature'
  }
  const ofKind = (kind: string): typeof entries =>
    entries.filter((entry) => entry.name && kindOf(entry) === kind)
  const listed = ofKind('list')
    .slice(0, MOST_SPELL_LISTS)
    .flatMap(({ text }) => text.split('\n'))
    .flatMap((line) => {
      const items = itemsIn(line.slice(line.lastIndexOf(':') + 1).replace(/[*_]|\.$/g, ''))
      return line.includes(':') || items.some(isSpell) ? items : []
    })
  const spells = [...listed, ...ofKind('spell').map(({ name }) => name)]
  return {
    weapons: ofKind('weapon').map(({ name }) => ({ name })),
    spells: spells.length > 0 ? spells : undefined,
    items: ofKind('item'),
    features: ofKind('feature'),
  }
}

function sourceOf(record: unknown, block: unknown): string {
  const joined = (item: unknown, ...paths: string[]): string =>
    paths
      .map((path) => nameAt(item, path))
      .join(' ')
      .trim()
  const each = (path: string, ...paths: string[]): [string, string] => [
    path,
    listAt(block, path)
      .map((item) => joined(item, ...paths))
      .join(', '),
  ]
  return sourceText([
    ...['Name', 'Type', 'Challenge'].map((path) => [path, nameAt(block, path)] as const),
    ...['AC', 'HP'].map((path) => [path, joined(block, `${path}.Value`, `${path}.Notes`)] as const),
    ['CurrentHP', nameAt(record, 'CurrentHP')],
    ['InitiativeModifier', nameAt(block, 'InitiativeModifier')],
    ...SCORES.map(capitalized).map((key) => [key, nameAt(block, `Abilities.${key}`)] as const),
    ...['Saves', 'Skills'].map((path) => each(path, 'Name', 'Modifier')),
    ...['Speed', 'Senses', ...Object.values(DEFENCES)].map(
      (path) => [path, namesAt(block, path).join(', ')] as const,
    ),
    ...Object.keys(SECTIONS).map((path) => each(path, 'Name')),
  ])
}

export function readInitiativePlayer(record: unknown, packs?: readonly Pack[]): ImportedHero {
  const content = contentWith(packs)
  const block = parseStatBlock(record)
  const given = SCORES.map(
    (score) => [score, numberAt(block, `Abilities.${capitalized(score)}`)] as const,
  )
  // A new stat block has 10 in every score, and many game masters fill in only the AC and hit points.
  const hasScores = given.some(([, value = 10]) => value !== 10)
  const scores: HeroFacts['scores'] = hasScores ? Object.fromEntries(given) : undefined
  const bonus = numberAt(block, 'InitiativeModifier')
  const speed = namesAt(block, 'Speed').join(', ')
  const speeds = speedsIn(speed.slice(0, LONGEST_PROSE))
  const roll =
    nameAt(block, 'InitiativeSpecialRoll') ||
    (valueAt(block, 'InitiativeAdvantage') === true && 'advantage')
  const facts: HeroFacts = {
    name: nameAt(record, 'Name') || nameAt(block, 'Name'),
    ...classesAndSpeciesOf(block, content),
    ...wornIn(nameAt(block, 'AC.Notes')),
    ...abilitiesOf(block, content),
    ...Object.fromEntries(
      Object.entries(DEFENCES).map(([kind, path]) => [kind, namesAt(block, path).flatMap(itemsIn)]),
    ),
    scores,
    speeds,
    ac: numberAt(block, 'AC.Value'),
    hp: numberAt(block, 'HP.Value'),
    hpLeft: numberAt(record, 'CurrentHP'),
    initiative: scores || bonus ? modifierOf(scores?.dex ?? 10) + (bonus ?? 0) : undefined,
    saves: modifiersOf(block, 'Saves', SCORES),
    skills: modifiersOf(block, 'Skills', SKILLS),
    senses: sensesOf(block),
    caveats: [
      ...(speeds ? [] : [`Its speed, ${quoted(speed)}, was not understood.`]),
      ...(roll ? [`Its special initiative roll, ${quoted(roll)}, is left out.`] : []),
    ],
  }
  return importedHero(facts, sourceOf(record, block), packs)
}
