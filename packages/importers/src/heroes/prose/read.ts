import type { Templates } from '@encounter-lab/content/packs/schema.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { oneLine } from '../../stat-block/plain.ts'
import { readEntries } from '../../stat-block/read.ts'
import type { GivenFeature } from '../facts.ts'
import { type HeroSentences, readHeroSentences } from './hero-sentences.ts'
import { HERO, inThirdPerson, withoutLevels } from './third-person.ts'
import { isFlavour } from './words.ts'

const LONGEST_TEXT = 5000
const MOST_USES = 100

/** An ability here is a template, in which braces and a leading "=" would start a formula. */
const withoutFormulas = (text: string): string =>
  text
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .replace(/(?<!\S)=+/g, '')

function readAsStatBlock(
  { name, cost = 'passive' }: GivenFeature,
  text: string,
): Partial<Ability> | undefined {
  const entry = { cost, title: withoutFormulas(name), text: inThirdPerson(text) }
  const { name: _, ...ability } = readEntries({ name: HERO, entries: [entry] })[0] as Ability
  const hasUnreadRule = ability.missing?.some(
    (gap) => !gap.startsWith('Not understood') || !isFlavour(gap),
  )
  // What a stat block has built into its attacks, a hero's attacks don't have.
  return hasUnreadRule || ability.builtIn || ability.casting || ability.multiattacks
    ? undefined
    : ability
}

/** A lasting modifier has no point at which a use is spent. */
const canSpendUses = ({ steps, variants, grants }: Partial<Ability>): boolean =>
  !!(steps || variants || grants) && Object.keys(grants ?? {}).every((key) => key === 'triggers')

/**
 * Undefined if it can't be read, and empty if it does nothing in a fight. Half of a rule may be far
 * stronger than the whole, so only flavour may go unread.
 */
export function readFeature(given: GivenFeature): Templates | undefined {
  if (!given.text || given.text.length > LONGEST_TEXT) return undefined
  const read: HeroSentences = {}
  const rest = readHeroSentences(withoutLevels(oneLine(withoutFormulas(given.text))), read)
  const ofRest = rest ? readAsStatBlock(given, rest) : {}
  if (!ofRest) return undefined
  const { changes, weaponChange, uses = given.uses } = read
  const restTakesEffect = takesEffect({ name: '', cost: 'passive', ...ofRest })
  if (!restTakesEffect && !read.ability && !changes && !weaponChange)
    return rest && !ofRest.missing ? {} : undefined
  if (restTakesEffect && read.ability) return undefined
  const { missing } = ofRest
  const ability = restTakesEffect ? ofRest : { ...read.ability, ...(missing && { missing }) }
  if (uses === undefined) return { changes, weaponChange, ability }
  if (ability.uses || !canSpendUses(ability) || uses < 1 || uses > MOST_USES) return undefined
  return { changes, weaponChange, ability: { ...ability, uses: { count: uses } } }
}
