import { usualBuildOf } from '@encounter-lab/content/heroes/classes.ts'
import { has, WEAPONS, type Weapon } from '@encounter-lab/content/heroes/gear.ts'
import { itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import { lookUp, normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { CARRIED_SHIELD } from '@encounter-lab/lab/encounter/notes.ts'
import { MOST_WEAPONS } from '@encounter-lab/lab/encounter/schema.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { GivenItem, HeroFacts } from '../facts.ts'
import { finderOf, withoutBrackets } from '../names.ts'
import type { HeroDraft } from './draft.ts'
import { addMagicOf, matchItem, remarkOnUnused } from './items.ts'

const SIMILAR_WEAPONS: Readonly<Record<string, string>> = {
  ...{ Staff: 'Quarterstaff', Sword: 'Longsword', Katana: 'Longsword' },
  ...{ Cutlass: 'Scimitar', Knife: 'Dagger', Axe: 'Battleaxe', Hammer: 'Warhammer' },
  ...{ Bow: 'Shortbow', Crossbow: 'Light Crossbow', Rifle: 'Musket', Revolver: 'Pistol' },
}

export const findWeapon = finderOf([
  ...WEAPONS.map(({ name }) => name),
  ...Object.keys(SIMILAR_WEAPONS),
])

const NO_WEAPON = /^(?:none|unarmed|unarmedstrikes?|fists?)$/
const PAIR = /^(?:2|two|dual) ?x? | ?[x×] ?[2-9]\b|\([2-9]\)/i

interface HeldWeapon {
  readonly given: GivenItem
  readonly weapon: Weapon
}

const takesBothHands = (weapon: Weapon): boolean => has(weapon, 'twoHanded')
const inOrder = (name: string): string =>
  name.replace(/^crossbow\W+(light|heavy|hand)\b/i, '$1 crossbow')

/** What it is made of, or else the SRD's weapon that is most like it. */
function weaponOf(draft: HeroDraft, given: GivenItem): Weapon | undefined {
  const found = findWeapon(inOrder(given.base ?? '')) ?? findWeapon(inOrder(given.name))
  const named = lookUp(WEAPONS, found?.name ?? '')
  if (named) return named
  const { item, base } = matchItem(draft, given) ?? {}
  const ofItem = item?.base?.kind === 'weapon' && (base ?? item.base.among?.[0] ?? 'Longsword')
  return lookUp(WEAPONS, ofItem || (SIMILAR_WEAPONS[found?.name ?? ''] ?? ''))
}

/** Returns it twice for a pair. */
function takeUp(draft: HeroDraft, { given, weapon }: HeldWeapon): Weapon[] {
  const { name } = weapon
  const words = inOrder(given.name).replace(PAIR, '')
  const plain = withoutBrackets(words).replace(/\+ ?\d+(?: ?to hit)?|^\d+ /, '')
  const isPlain = normalizedName(plain).replace(/s$/, '') === normalizedName(name)
  if (!addMagicOf(draft, { ...given, name: words }, name, isPlain) && !isPlain)
    draft.note(`${quoted(given.name)} is played as a ${name}, with no powers of its own.`, name)
  const isPair = PAIR.test(given.name) || (given.count ?? 1) > 1
  return isPair ? [weapon, weapon] : [weapon]
}

/** Only of a Light weapon is a second one any use. */
function withoutSpares(weapons: readonly Weapon[]): string[] {
  return weapons.flatMap((weapon, at) => {
    const earlier = weapons.slice(0, at).filter((one) => one === weapon)
    return earlier.length < (has(weapon, 'light') ? 2 : 1) ? weapon.name : []
  })
}

function usualWeaponsWithShield(draft: HeroDraft): string[] | undefined {
  const usual = usualBuildOf(draft.classes).weapons.flatMap((name) => lookUp(WEAPONS, name) ?? [])
  if (!usual.some(takesBothHands)) return undefined
  return usual.flatMap((weapon) =>
    !takesBothHands(weapon) ? weapon.name : has(weapon, 'ranged') ? [] : 'Longsword',
  )
}

function heldWeaponsOf(draft: HeroDraft, all: readonly GivenItem[]): HeldWeapon[] {
  const hasEquipped = all.some(({ isStowed }) => !isStowed)
  const carried = all
    .map((given) => ({ given, weapon: weaponOf(draft, given) }))
    // What it throws or shoots is seldom marked as equipped.
    .filter(({ given, weapon }) => !given.isStowed || !hasEquipped || weapon?.range)
    .sort((one, other) => Number(!!one.given.isStowed) - Number(!!other.given.isStowed))
  const unused = all.filter(
    (given) =>
      given.isMagic && (given.lacksAttunement || !carried.some((one) => one.given === given)),
  )
  remarkOnUnused(draft, 'Magic weapons', unused)
  const held = carried.filter((one): one is HeldWeapon => !!one.weapon).slice(0, MOST_WEAPONS)
  const others = carried
    .filter((one) => !held.includes(one as HeldWeapon))
    .map(({ given }) => given)
  draft.unknownItems.push(...others.filter(({ text }) => text))
  const leftOut = others.filter(({ text }) => !text).map(({ name }) => name)
  for (const name of leftOut) draft.miss('item', name)
  draft.leaveOut('Weapons', leftOut)
  return held
}

/** With its shield, since a hero here never puts that down. */
export function fitWeapons(draft: HeroDraft, facts: HeroFacts): void {
  const { listed, content } = draft
  const { shield } = facts
  const given = (facts.weapons ?? []).filter(({ name }) => !NO_WEAPON.test(normalizedName(name)))
  let held = heldWeaponsOf(draft, given)
  const hasMagicShield = listed.items?.some(
    (name) => itemIn(content, name)?.item.base?.kind === 'shield',
  )
  listed.shield = shield === undefined ? hasMagicShield || undefined : !!shield
  const twoHanded = listed.shield ? held.filter(({ weapon }) => takesBothHands(weapon)) : []
  if (twoHanded.length > 0 && twoHanded.length === held.length) {
    listed.shield = false
    draft.note('Its shield is left out, as its weapons take both hands.', held[0]?.weapon.name)
  } else {
    held = held.filter((one) => !twoHanded.includes(one))
    const names = twoHanded.map((one) => one.given.name)
    draft.leaveOut('Beside its shield, two-handed weapons are', names, CARRIED_SHIELD)
    if (shield)
      addMagicOf(draft, shield, 'Shield', /^\d?shield\d?$/.test(normalizedName(shield.name)))
  }
  const weapons = withoutSpares(held.flatMap((one) => takeUp(draft, one)))
  const isUnarmed = given.length === 0 && (facts.isComplete || !!facts.weapons?.length)
  if (weapons.length > 0 || isUnarmed) listed.weapons = weapons.slice(0, MOST_WEAPONS)
  else if (listed.shield) listed.weapons = usualWeaponsWithShield(draft)
}
