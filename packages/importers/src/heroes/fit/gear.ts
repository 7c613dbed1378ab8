import { ARMORS, has, WEAPONS, type Weapon } from '@encounter-lab/content/heroes/gear.ts'
import type { HeroClass } from '@encounter-lab/content/packs/schema.ts'
import { CARRIED_SHIELD } from '@encounter-lab/lab/encounter/notes.ts'
import { MOST_WEAPONS } from '@encounter-lab/lab/encounter/schema.ts'
import { findNamed, quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { GivenWeapon, HeroFacts } from '../facts.ts'
import { finderOf, normalizedName } from '../names.ts'
import type { ClassFit, HeroDraft } from './draft.ts'

const SIMILAR_WEAPONS: Readonly<Record<string, string>> = {
  ...{ Staff: 'Quarterstaff', Sword: 'Longsword', Katana: 'Longsword' },
  ...{ Cutlass: 'Scimitar', Knife: 'Dagger', Axe: 'Battleaxe', Hammer: 'Warhammer' },
  ...{ Bow: 'Shortbow', Crossbow: 'Light Crossbow', Rifle: 'Musket', Revolver: 'Pistol' },
}
const ARMOR_WORDS = new Map([
  ...ARMORS.map(({ name }) => [name.replace(' Armor', ''), name] as const),
  ...Object.entries({ Studded: 'Studded Leather Armor', Scale: 'Scale Mail' }),
  ...Object.entries({ Chain: 'Chain Mail', 'Elven Chain': 'Chain Shirt' }),
])
const DEFAULT_ARMOR_BY_CATEGORY: Readonly<Record<string, string>> = {
  ...{ light: 'Studded Leather Armor', medium: 'Scale Mail', heavy: 'Chain Mail' },
}

export const findWeapon = finderOf([
  ...WEAPONS.map(({ name }) => name),
  ...Object.keys(SIMILAR_WEAPONS),
])
export const findArmor = finderOf([...ARMOR_WORDS.keys()])

const NO_ARMOR = /^(?:none|no|noarmor|unarmored.*|magearmor|robes?|cloth(?:es|ing)?)$/
const NO_WEAPON = /^(?:none|unarmed|unarmedstrikes?|fists?)$/
/** If the text has damage dice, a bonus after the name is the attack bonus and not a magic one. */
const MAGIC_BONUS = /(?:^|^(?!.*\dd\d).*?)\+ ?([1-3])(?![\dd]| ?to hit)/i
const PAIR = /^(?:2|two|dual) ?x? | ?[x×] ?[2-9]\b|\([2-9]\)/i

const weaponNamed = (name: string): Weapon => findNamed(WEAPONS, name, 'weapon', '')
const takesBothHands = (name: string): boolean => has(weaponNamed(name), 'twoHanded')

function fitArmor(draft: HeroDraft, { armor, ac }: HeroFacts): void {
  if (!armor) return
  const letters = normalizedName(armor)
  const found = findArmor(armor)
  const name = found
    ? ARMOR_WORDS.get(found.name)
    : DEFAULT_ARMOR_BY_CATEGORY[letters.replace('armor', '')]
  draft.listed.armor = NO_ARMOR.test(letters)
    ? 'None'
    : ARMORS.find((one) => one.name === name)?.name
  if (draft.listed.armor === 'None') return
  const plus = Number(MAGIC_BONUS.exec(armor)?.[1] ?? 0)
  if (plus && ac === undefined) draft.extras.push({ name: armor, bonus: { ac: plus } })
  const rest = normalizedName(found ? found.before + found.after : armor)
  if (found && /^(?:armor|mail|full|\d)*$/.test(rest)) return
  const standIn = draft.listed.armor
  draft.note(`${quoted(armor)} is played as ${standIn ?? 'its class’s usual armour'}.`, standIn)
}

/**
 * The SRD weapons to use in its place: none if nothing is similar, and two for a pair of Light
 * weapons.
 */
function standInsFor(draft: HeroDraft, { name, base }: GivenWeapon): string[] {
  const words = name.replace(/^crossbow\W+(light|heavy|hand)\b/i, '$1 crossbow')
  const found = (base ? findWeapon(base) : undefined) ?? findWeapon(words)
  if (!found) return []
  const own = SIMILAR_WEAPONS[found.name] ?? found.name
  const plain = normalizedName(words.replace(PAIR, '').replace(/\+ ?[1-3]\b(?! ?to hit)|^\d+ /, ''))
  if (plain.replace(/s$/, '') !== normalizedName(own))
    draft.note(`${quoted(name)} is played as a ${own}, with no powers of its own.`, own)
  return PAIR.test(name) && has(weaponNamed(own), 'light') ? [own, own] : [own]
}

/** A bonus can't be tied to one weapon, so the best one goes to all. */
function addMagicBonus(
  draft: HeroDraft,
  givenWeapons: readonly GivenWeapon[],
  { magic }: HeroClass,
): void {
  const bonuses = givenWeapons.map(
    ({ name, bonus }) => bonus ?? Number(MAGIC_BONUS.exec(name)?.[1] ?? 0),
  )
  const best = Math.max(0, ...bonuses)
  const name = givenWeapons[bonuses.indexOf(best)]?.name
  if (!name || best === 0) return
  draft.extras.push({ name, bonus: { attack: best, damage: best } })
  if (magic || bonuses.some((bonus) => bonus < best))
    draft.note(`The +${best} of ${quoted(name)} counts for all its attacks.`, name)
}

function defaultWeaponsWithShield({ usual: { weapons } }: HeroClass): string[] {
  return weapons.flatMap((name) =>
    !takesBothHands(name) ? name : has(weaponNamed(name), 'ranged') ? [] : 'Longsword',
  )
}

export function fitGear(draft: HeroDraft, facts: HeroFacts, { heroClass }: ClassFit): void {
  const { listed } = draft
  fitArmor(draft, facts)
  listed.shield = facts.shield
  const given = (facts.weapons ?? []).filter(({ name }) => !NO_WEAPON.test(normalizedName(name)))
  const isKnown = ({ name, base }: GivenWeapon): boolean => !!findWeapon(`${base ?? ''}, ${name}`)
  const known = given.filter(isKnown).slice(0, MOST_WEAPONS)
  const namesOf = (givenWeapons: readonly GivenWeapon[]): string[] =>
    givenWeapons.map(({ name }) => name)
  draft.leaveOut('Weapons', namesOf(given.filter((weapon) => !known.includes(weapon))))

  const givenWeapons = known.map((weapon) => ({ ...weapon, standIns: standInsFor(draft, weapon) }))
  const twoHanded = facts.shield
    ? givenWeapons.filter(({ standIns }) => standIns.some(takesBothHands))
    : []
  const isShieldStowed = twoHanded.length > 0 && twoHanded.length === givenWeapons.length
  const held = isShieldStowed
    ? givenWeapons
    : givenWeapons.filter((weapon) => !twoHanded.includes(weapon))
  if (isShieldStowed) {
    listed.shield = false
    draft.note('Its shield is left out, as its weapons take both hands.', held[0]?.standIns[0])
  } else
    draft.leaveOut('Beside its shield, two-handed weapons are', namesOf(twoHanded), CARRIED_SHIELD)

  const weapons = held.flatMap(({ standIns }) => standIns)
  const isUnarmed = !!facts.weapons?.length && given.length === 0
  if (weapons.length > 0 || isUnarmed) listed.weapons = weapons.slice(0, MOST_WEAPONS)
  else if (listed.shield && heroClass.usual.weapons.some(takesBothHands))
    listed.weapons = defaultWeaponsWithShield(heroClass)
  addMagicBonus(draft, held, heroClass)
}
