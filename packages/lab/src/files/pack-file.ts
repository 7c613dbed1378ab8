import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import { KINDS, type Kind } from '@encounter-lab/content/packs/content.ts'
import { type Pack, packSchema } from '@encounter-lab/content/packs/schema.ts'
import type { ListedCombatant } from '../encounter/schema.ts'
import { sheetOf } from '../encounter/sheets.ts'
import { entriesOf, type PackEntry } from '../heroes/own-packs.ts'
import { InputError, type Problem, problemText } from './input-error.ts'
import { checkSyntax, conform, parseJson } from './json.ts'

const MOST_PROBLEMS = 10

const FIELDS: readonly string[] = ['$schema', 'name', 'caveat', ...KINDS]

/** Where a hero's errors place the pack that is on trial. */
const PLACE = 'packs[0].'

/** It has both weapons and spells, for templates that change either. */
const BEARER = { class: 'Wizard', level: HIGHEST_LEVEL }

const HERO_WITH: Readonly<Record<Kind, (entry: PackEntry) => ListedCombatant>> = {
  classes: ({ name }) => ({ ...BEARER, class: name }),
  subclasses: (entry) => ({ ...BEARER, class: entry.class, subclass: entry.name }),
  species: ({ name }) => ({ ...BEARER, species: name }),
  feats: ({ name }) => ({ ...BEARER, feats: [name] }),
  spells: ({ name }) => ({ ...BEARER, spells: [name] }),
  items: ({ name }) => ({ ...BEARER, items: [name] }),
  blocks: ({ name }) => ({ ...BEARER, features: [{ name, block: name }] }),
}

/** Only those in the pack itself: a subclass may be for a class that another pack brings. */
function problemsOf(hero: ListedCombatant, packs: Pack[]): Problem[] {
  try {
    sheetOf(hero, { packs })
    return []
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return error.problems.flatMap(({ where, message }) =>
      where.startsWith(PLACE) ? { where: where.slice(PLACE.length), message } : [],
    )
  }
}

/**
 * A template shows its faults only as a hero is built, so one is built with each entry. The pack may
 * name what is in `others`. Throws an `InputError`.
 */
export function packOf(data: unknown, others: readonly Pack[] = []): Pack {
  const pack = conform(packSchema, data)
  const packs = [pack, ...others]
  const problems = KINDS.flatMap((kind) =>
    entriesOf(pack, kind).flatMap((entry) => problemsOf(HERO_WITH[kind](entry), packs)),
  )
  const distinct = new Map(problems.map((problem) => [problemText(problem), problem]))
  if (distinct.size > 0) throw new InputError([...distinct.values()].slice(0, MOST_PROBLEMS))
  return pack
}

/** Whether it is meant as one, which a faulty pack is too. */
export function isPack(data: unknown): boolean {
  const fields = Object(data)
  const hasOnlyPackFields = Object.keys(fields).every((key) => FIELDS.includes(key))
  return (
    (typeof fields.$schema === 'string' && fields.$schema.endsWith('pack.schema.json')) ||
    (hasOnlyPackFields && KINDS.some((kind) => kind in fields))
  )
}

export function parsePack(text: string, others?: readonly Pack[]): Pack {
  const data = parseJson(text)
  checkSyntax(text)
  return packOf(data, others)
}

/** Indented, since people edit packs by hand. */
export function packText(pack: Pack): string {
  return `${JSON.stringify(pack, undefined, 2)}\n`
}
