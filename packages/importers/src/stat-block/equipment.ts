import { ARMORS, has, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'

const SHIELD_AC = 2
const NOT_METAL_ARMOR = /padded|leather|hide/i

/** The longest first, so that studded leather is not taken for leather. */
const ARMOR_NAMES = ARMORS.map((armor) => ({
  armor,
  pattern: new RegExp(`\\b${armor.name.replace(' Armor', '')}\\b`, 'i'),
})).sort((one, other) => other.pattern.source.length - one.pattern.source.length)

/** What the Gear line, or the brackets of the Armor Class, say that it wears. */
export function readArmor(
  words: string,
  dexterity: number,
): Pick<Sheet, 'armored' | 'armor' | 'shield'> {
  const worn = words.replace(/(?:natural|mage) armou?r/gi, '')
  const hasShield = /\bshield\b(?! of faith| spell)/i.test(worn)
  const isArmored = /armou?r|mail|shirt|plate|splint|studded/i.test(worn)
  const armor = isArmored && ARMOR_NAMES.find(({ pattern }) => pattern.test(worn))?.armor
  return {
    ...(isArmored && { armored: true }),
    ...(armor && {
      armor: {
        ac: armor.ac,
        without: 10 + modifierOf(dexterity) + (hasShield ? SHIELD_AC : 0),
        ...(!NOT_METAL_ARMOR.test(armor.name) && { metal: true }),
      },
    }),
    ...(hasShield && { shield: true }),
  }
}

const OTHER_WEAPONS = /(?:sword|blade|axe|hammer|bow|staff|\b(?:cudgel|harpoon|fork|knife|scythe))$/
const BODY_PART = /\b(?:tail|tongue|arm|tentacle|vine whip|claw|horn|wing)\b/
const NOT_METAL_WEAPON =
  /club|cudgel|staff|(?<!cross)bow|sling|blowgun|whip|\b(?:bone|stone|ice|wooden)\b/

/** An attack is made with a weapon if its name ends with one: "Holy Mace", but not "Tail Club". */
export function withWeapon(ability: Ability): Ability {
  const name = ability.name.toLowerCase().replace(/,? \+\d$/, '')
  if (ability.steps?.[0]?.do !== 'attack' || ability.magical || BODY_PART.test(name)) return ability
  const known = WEAPONS.find((weapon) => ` ${name}`.endsWith(` ${weapon.name.toLowerCase()}`))
  if (!known && !OTHER_WEAPONS.test(name)) return ability
  const isTwoHanded = known ? has(known, 'twoHanded') : /bow$|^great|scythe$/.test(name)
  return {
    ...ability,
    weapon: { hands: isTwoHanded ? 2 : 1, ...(!NOT_METAL_WEAPON.test(name) && { metal: true }) },
  }
}
