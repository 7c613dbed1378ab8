import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { ability as abilitySchema } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { choicesIn } from './choices.ts'
import { SELF } from './grammar.ts'
import { isIdle } from './idle.ts'
import { Reading, type Surroundings } from './reading.ts'
import { scanProse, scanRoutine } from './scan.ts'
import { tidy } from './tidy.ts'
import { readTitle } from './title.ts'

/** One named paragraph of a stat block. */
export interface StatBlockEntry {
  readonly cost: Cost
  readonly title: string
  readonly text: string
}

/** Twice the longest ability in print, and short enough for any text to be read at once. */
const LONGEST_READ = 5000
const LONGEST_NAME = 100

const notUnderstood = (words: string): string => `Not understood: “${words.replace(/\.$/, '')}”.`

/** Whether what was read could never run, or could never end. */
function isStranded(ability: Ability, text: string): boolean {
  const { cost, on, steps } = ability
  const waitsForLair =
    /initiative/i.test(text) &&
    allSteps(ability).some((step) => step.do === 'effect' && step.effect.until?.of === 'lair')
  return (cost === 'reaction' && !on && !!steps?.length) || (cost !== 'lair' && waitsForLair)
}

/** What always holds, and a routine, have no moment at which to spend a use. */
function spendsUses({ multiattacks, grants = {} }: Ability): boolean {
  return !multiattacks && Object.keys(grants).every((key) => key === 'triggers')
}

function readText(titled: Ability, text: string, surroundings: Surroundings): Ability {
  const reading = new Reading(titled as Reading['ability'], surroundings)
  const unread = (/^multi-?attack$/i.test(titled.name) ? scanRoutine : scanProse)(text, reading)
  const ability = tidy(reading.ability)
  const missing = [...(ability.missing ?? []), ...unread.map(notUnderstood)]
  if (ability.uses && !spendsUses(ability)) missing.push('Its limit on uses is not kept.')
  const { fail, success, badFail } = reading.save?.step ?? {}
  if (missing.length === 0 && fail?.length === 0 && !success && !badFail)
    missing.push('It does not say what its saving throw decides.')
  const isEmpty =
    !takesEffect(ability) && !ability.casting?.spells.length && !ability.casting?.borrows
  if (isStranded(ability, text) || (missing.length === 0 && (isEmpty || reading.area)))
    return unreadAbility(titled, text)
  return missing.length > 0 ? { ...ability, missing } : ability
}

function unreadAbility({ name, cost }: Ability, text: string, ...reasons: string[]): Ability {
  return { name, cost, missing: [notUnderstood(text), ...reasons] }
}

/** "One of the following" makes a variant of each, and they share the ability's uses. */
function readChoices(
  titled: Ability,
  choices: readonly StatBlockEntry[],
  surroundings: Surroundings,
): Ability {
  const parts = choices.map((choice) => readText(readTitle(choice), choice.text, surroundings))
  const missing = [titled, ...parts].flatMap((part) => part.missing ?? [])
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
  return tidy({ ...titled, variants, missing })
}

function readTitled(titled: Ability, text: string, surroundings: Surroundings): Ability {
  const { name, cost, missing } = titled
  if (text.length > LONGEST_READ)
    return unreadAbility(titled, text, 'It is past the limit of 5,000 characters.')
  if (!text) return { name, cost, missing: ['It has no text.'] }
  if (isIdle(text)) return { name, cost, ...(missing && { missing }) }
  try {
    const choices = choicesIn(text, cost)
    const ability = choices
      ? readChoices(titled, choices, surroundings)
      : readText(titled, text, surroundings)
    return abilitySchema.safeParse(ability).success
      ? ability
      : unreadAbility(titled, text, 'Something in it is past the limits of an ability.')
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return unreadAbility(titled, text, `${error.message}.`)
  }
}

const MOST_REMEMBERED = 5000

/** As JSON, so that no two creatures share an object. */
const remembered = new Map<string, string>()

/** Bestiaries repeat their traits, and an editor reads all again at each change. */
function readOnce({ cost, title, text }: StatBlockEntry, surroundings: Surroundings): Ability {
  const key = `${cost}\n${title}\n${text}`
  const known = remembered.get(key)
  if (known) return JSON.parse(known)
  let leansOnOthers = false
  const watched = new Proxy(surroundings, {
    get(...access) {
      leansOnOthers = true
      return Reflect.get(...access)
    },
  })
  const titled = readTitle({ cost, title, text })
  titled.name = titled.name.slice(0, LONGEST_NAME).trim() || 'Unnamed'
  const ability = readTitled(titled, text.replace(/ \.(?= |$)/g, '.').trim(), watched)
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  if (!leansOnOthers) remembered.set(key, JSON.stringify(ability))
  return ability
}

/** `text` has `SELF` for the creature, which `selfName` stands for again in what was not understood. */
export function readEntry(
  entry: StatBlockEntry,
  surroundings: Surroundings,
  selfName: string,
): Ability {
  const ability = readOnce(entry, surroundings)
  const missing = ability.missing?.map((note) => note.split(SELF).join(selfName))
  return missing ? { ...ability, missing } : ability
}
