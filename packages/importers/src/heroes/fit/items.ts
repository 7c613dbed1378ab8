import { type ItemChoice, itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import type { Item } from '@encounter-lab/content/packs/schema.ts'
import { MOST_ITEMS } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError, quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { GivenItem, HeroFacts } from '../facts.ts'
import { asName, namesText, withoutBrackets } from '../names.ts'
import type { HeroDraft } from './draft.ts'

const MOST_COPIES = 20
/** A hero has these as its `potions`. */
const PLAIN_POTION = 'Potion of Healing'

/** If the text has damage dice, a bonus after the name is the attack bonus and not a magic one. */
const MAGIC_BONUS = /(?:^|^(?!.*\dd\d).*?)\+ ?([1-3])(?![\dd]| ?to hit)/i

export function magicBonusOf({ name, bonus }: GivenItem): number {
  return bonus ?? Number(MAGIC_BONUS.exec(name)?.[1] ?? 0)
}

export interface ItemMatch extends ItemChoice {
  /** What the hero lists it as. */
  readonly name: string
}

/** `base` is the weapon or the armour that it is made of, if that is known. */
export function matchItem(
  { content }: HeroDraft,
  given: GivenItem,
  base?: string,
): ItemMatch | undefined {
  const names = [given.name, ...(given.aliases ?? []), withoutBrackets(given.name)]
  const found = names.flatMap((name) => {
    const choice = name && itemIn(content, name)
    if (!choice) return []
    const full = asName(`${name} (${base})`)
    const ofBase =
      base && !choice.base && choice.item.base?.among?.length !== 1
        ? itemIn(content, full)
        : undefined
    return ofBase?.base ? { ...ofBase, name: full } : { ...choice, name }
  })[0]
  // "Mace +3 (1d6+1)" gives the attack bonus.
  return found && /^\+\d/.test(found.item.name) && !magicBonusOf(given) ? undefined : found
}

export function addItem(draft: HeroDraft, given: GivenItem, { name, item }: ItemMatch): void {
  if ((draft.listed.items?.length ?? 0) >= MOST_ITEMS) {
    draft.miss('item', given.name)
    draft.leaveOut(`An item past the first ${MOST_ITEMS} is`, [given.name])
    return
  }
  const count = item.base && item.base.kind !== 'spell' ? 1 : Math.floor(given.count ?? 1)
  const counted = `${name} x${Math.min(count, MOST_COPIES)}`
  const isCounted = count > 1 && counted === asName(counted) && itemIn(draft.content, counted)
  draft.add('items', isCounted ? counted : name)
  if (!item.features && !item.choice) draft.missUnlessPlayed('item', given.name, item.name)
}

/**
 * For a weapon, an armour or a shield. One that no pack has keeps its bonus, and the rest of it is
 * left to its text. Returns whether it is magical.
 */
export function addMagicOf(
  draft: HeroDraft,
  given: GivenItem,
  base: string,
  isPlain: boolean,
): boolean {
  if (given.lacksAttunement) return false
  const bonus = magicBonusOf(given)
  const match = isPlain && !bonus ? undefined : matchItem(draft, given, base)
  const ofBonus = match ?? (bonus > 0 ? matchItem(draft, { name: `${base} +${bonus}` }) : undefined)
  if (ofBonus) addItem(draft, given, ofBonus)
  const isUnknown = !match && (isPlain ? bonus > 0 && !ofBonus : given.isMagic || bonus > 0)
  if (isUnknown) draft.unknownItems.push(given)
  return !!ofBonus || !!isUnknown
}

export function remarkOnUnused(draft: HeroDraft, what: string, items: readonly GivenItem[]): void {
  const names = namesText(items.map(({ name }) => name))
  if (names)
    draft.remarks.push(`${what} that are not equipped or not attuned do nothing: ${names}.`)
}

const isAlwaysOn = ({ leastScores, weaponChange, ability }: Item): boolean =>
  !!(leastScores || weaponChange || ability?.grants)

export function fitItems(draft: HeroDraft, { items = [] }: HeroFacts): void {
  const isUnused = (one: GivenItem): boolean => !!(one.isStowed || one.lacksAttunement)
  remarkOnUnused(draft, 'Items', items.filter(isUnused))
  for (const given of items.filter((one) => !isUnused(one))) {
    const match = matchItem(draft, given)
    if (match?.item.name === PLAIN_POTION) {
      const count = Math.max(1, Math.floor(given.count ?? match.copies ?? 1))
      draft.listed.potions = Math.min(MOST_COPIES, (draft.listed.potions ?? 0) + count)
    } else if (match && given.isConsumable && isAlwaysOn(match.item)) {
      draft.miss('item', given.name)
      draft.leaveOut('What it only carries, and here would count as used before the fight, is', [
        given.name,
      ])
    } else if (match) addItem(draft, given, match)
    else draft.unknownItems.push(given)
  }
}

/** Why the hero can't be built with these items, if it can't. */
function problemWith(draft: HeroDraft, items: string[]): string | undefined {
  try {
    draft.sheet({ items, spells: [] })
    return undefined
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return error.problems.find(({ where }) => where.includes('items'))?.message
  }
}

/** The builder knows how many items a hero can be attuned to, and which. Earlier ones come first. */
export function dropUnattunable(draft: HeroDraft): void {
  const { items = [] } = draft.listed
  const attuned = items.filter((name) => itemIn(draft.content, name)?.item.attunement)
  if (attuned.length === 0 || !problemWith(draft, items)) return
  const kept: string[] = []
  for (const name of attuned) {
    const problem = problemWith(draft, [...kept, name])
    if (problem) {
      draft.miss('item', name)
      draft.note(`${quoted(name)} is left out. ${problem}`)
    } else kept.push(name)
  }
  draft.listed.items = items.filter((name) => !attuned.includes(name) || kept.includes(name))
}
