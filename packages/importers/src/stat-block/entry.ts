import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { ability as abilitySchema } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { hasSpellLists, readSpellLists } from './clauses/spell-lists.ts'
import { spelledOut } from './grammar/abbreviations.ts'
import { SELF } from './grammar/grammar.ts'
import { readMultiattack } from './multiattack/read.ts'
import { isNoncombat } from './noncombat/entry.ts'
import { AbilityBuilder, type StatBlockContext } from './prose/ability-builder.ts'
import { lacksItsSave, readBareSave } from './prose/bare-save.ts'
import { choicesIn } from './prose/choices.ts'
import { pruneAbility } from './prose/prune.ts'
import { scanProse } from './prose/scan.ts'
import { withTriggerFirst } from './prose/trigger-first.ts'
import { assumeLimits } from './prose/unread-limits.ts'
import { readTitle } from './title/read.ts'

/** One named paragraph of a stat block. */
export interface StatBlockEntry {
  readonly cost: Cost
  readonly title: string
  readonly text: string
}

/** Twice the longest published ability, and short enough that any text is read quickly. */
const LONGEST_TEXT = 5000
const LONGEST_NAME = 100

const notUnderstood = (words: string): string => `Not understood: “${words.replace(/\.$/, '')}”.`

/** True of a reaction with no trigger, and of "until initiative count 20" outside a lair action. */
function cannotRunOrEnd(ability: Ability, text: string): boolean {
  const { cost, on, steps } = ability
  const waitsForLair =
    /initiative/i.test(text) &&
    allSteps(ability).some((step) => step.do === 'effect' && step.effect.until?.of === 'lair')
  return (cost === 'reaction' && !on && !!steps?.length) || (cost !== 'lair' && waitsForLair)
}

/** A permanent modifier and a Multiattack have no point at which a limited use is spent. */
function canSpendUses({ multiattacks, grants = {} }: Ability): boolean {
  return !multiattacks && Object.keys(grants).every((key) => key === 'triggers')
}

type Reader = (text: string, builder: AbilityBuilder) => string[]

function readerOf(name: string, text: string): Reader {
  if (/^multi-?attacks?$/i.test(name)) return readMultiattack
  return hasSpellLists(text) ? readSpellLists : scanProse
}

function readText(fromTitle: Ability, text: string, context: StatBlockContext): Ability {
  const reader = readerOf(fromTitle.name, text)
  const ability = readWith(reader, fromTitle, text, context)
  return reader === scanProse && ability.missing && lacksItsSave(ability, text)
    ? readWith(readBareSave, fromTitle, text, context)
    : ability
}

function readWith(
  reader: Reader,
  fromTitle: Ability,
  text: string,
  context: StatBlockContext,
): Ability {
  const builder = new AbilityBuilder(
    structuredClone(fromTitle) as AbilityBuilder['ability'],
    context,
  )
  const unread = reader(text, builder)
  assumeLimits(builder, unread)
  const ability = pruneAbility(builder.ability)
  const missing = [...[...new Set(unread)].map(notUnderstood), ...(ability.missing ?? [])]
  if (ability.uses && !canSpendUses(ability)) missing.push('Its limit on uses is not kept.')
  const { fail, success, badFail } = builder.save?.step ?? {}
  if (missing.length === 0 && fail?.length === 0 && !success && !badFail)
    missing.push('It does not say what its saving throw decides.')
  const isEmpty =
    !takesEffect(ability) && !ability.casting?.spells.length && !ability.casting?.borrows
  if (cannotRunOrEnd(ability, text) || (missing.length === 0 && (isEmpty || builder.area)))
    return unreadAbility(fromTitle, text)
  return missing.length > 0 ? { ...ability, missing } : ability
}

/** A second reading counts only if it understands everything, so notes quote the words as written. */
function readInEitherOrder(fromTitle: Ability, text: string, context: StatBlockContext): Ability {
  const ability = readText(fromTitle, text, context)
  const mayHaveTrigger = fromTitle.cost === 'passive' || fromTitle.cost === 'reaction'
  const turned = ability.missing && mayHaveTrigger ? withTriggerFirst(text) : text
  const second = turned === text ? ability : readText(fromTitle, turned, context)
  return second.missing ? ability : second
}

function unreadAbility({ name, cost }: Ability, text: string, ...reasons: string[]): Ability {
  return { name, cost, missing: [notUnderstood(text), ...reasons] }
}

/** "One of the following" makes a variant of each, and they share the ability's uses. */
function readChoices(
  fromTitle: Ability,
  choices: readonly StatBlockEntry[],
  context: StatBlockContext,
): Ability {
  const parts = choices.map((choice) => readText(readTitle(choice), choice.text, context))
  const missing = [fromTitle, ...parts].flatMap((part) => part.missing ?? [])
  const variants: Variant[] = []
  for (const {
    name,
    magical,
    uses,
    when,
    target,
    steps,
    closing,
    casting,
    variants: more,
  } of parts) {
    if (casting || more) missing.push(notUnderstood(name))
    if (steps) variants.push({ name, magical, uses, when, target, steps, closing })
  }
  return pruneAbility({ ...fromTitle, variants, missing })
}

function readBody(fromTitle: Ability, text: string, context: StatBlockContext): Ability {
  const { name, cost, missing } = fromTitle
  if (text.length > LONGEST_TEXT)
    return unreadAbility(fromTitle, text, 'It is past the limit of 5,000 characters.')
  if (!text) return { name, cost, missing: ['It has no text.'] }
  if (isNoncombat(text)) return { name, cost, ...(missing && { missing }) }
  try {
    const choices = choicesIn(text, cost)
    const ability = choices
      ? readChoices(fromTitle, choices, context)
      : readInEitherOrder(fromTitle, text, context)
    return abilitySchema.safeParse(ability).success
      ? ability
      : unreadAbility(fromTitle, text, 'Something in it is past the limits of an ability.')
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return unreadAbility(fromTitle, text, `${error.message}.`)
  }
}

const CACHE_SIZE = 5000

/** As JSON, so that no two creatures share an object. */
const cache = new Map<string, string>()

/**
 * Cached, since bestiaries repeat their traits and the editor reads every entry again at each
 * change. An entry that refers to the rest of its stat block is not cached.
 */
function readCached({ cost, title, text }: StatBlockEntry, context: StatBlockContext): Ability {
  const key = `${cost}\n${title}\n${text}`
  const cached = cache.get(key)
  if (cached) return JSON.parse(cached)
  let usesContext = false
  const watched = new Proxy(context, {
    get(...access) {
      usesContext = true
      return Reflect.get(...access)
    },
  })
  const fromTitle = readTitle({ cost, title, text })
  if (cost === 'action' && /^as a bonus action\b/i.test(text)) fromTitle.cost = 'bonus'
  fromTitle.name = fromTitle.name.slice(0, LONGEST_NAME).trim() || 'Unnamed'
  const ability = readBody(fromTitle, spelledOut(text), watched)
  if (cache.size >= CACHE_SIZE) cache.clear()
  if (!usesContext) cache.set(key, JSON.stringify(ability))
  return ability
}

/**
 * The entry's text has `SELF` for the creature. Notes that quote the text show `selfName` instead.
 */
export function readEntry(
  entry: StatBlockEntry,
  context: StatBlockContext,
  selfName: string,
): Ability {
  const ability = readCached(entry, context)
  const missing = ability.missing?.map((note) => note.split(SELF).join(selfName))
  return missing ? { ...ability, missing } : ability
}
