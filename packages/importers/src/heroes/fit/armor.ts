import { usualBuildOf } from '@encounter-lab/content/heroes/classes.ts'
import { equipmentOf } from '@encounter-lab/content/heroes/equipment.ts'
import { ARMORS, type Armor } from '@encounter-lab/content/heroes/gear.ts'
import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import { normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { HeroFacts } from '../facts.ts'
import { finderOf } from '../names.ts'
import type { HeroDraft } from './draft.ts'
import { addItem, addMagicOf, matchItem } from './items.ts'

const ARMOR_WORDS = new Map([
  ...ARMORS.map(({ name }) => [name.replace(' Armor', ''), name] as const),
  ...Object.entries({ Studded: 'Studded Leather Armor', Scale: 'Scale Mail' }),
  ...Object.entries({ Chain: 'Chain Mail', 'Elven Chain': 'Chain Shirt' }),
])
const USUAL_BY_WEIGHT: Readonly<Record<string, string>> = {
  ...{ light: 'Studded Leather Armor', medium: 'Scale Mail', heavy: 'Chain Mail' },
}
const NO_ARMOR = /^(?:none|no|noarmor|unarmored.*|magearmor|robes?|cloth(?:es|ing)?)$/

export const findArmor = finderOf([...ARMOR_WORDS.keys()])

/** Its class's usual armour would slow a hero who is too weak for it. That one has the nearest to its AC. */
function lightenUsualArmor(
  draft: HeroDraft,
  { ac, scores: { str, dex = 10 } = {} }: HeroFacts,
): void {
  if (ac === undefined || str === undefined) return
  const isWearable = ({ strength = 0 }: Armor): boolean => strength <= str
  const { armor } = equipmentOf(draft.listed, draft.content, usualBuildOf(draft.classes))
  if (!armor || isWearable(armor)) return
  const most = { light: Number.POSITIVE_INFINITY, medium: 2 }
  const gapOf = ({ ac: base, weight }: Armor): number =>
    Math.abs(base + (weight === 'heavy' ? 0 : Math.min(most[weight], modifierOf(dex))) - ac)
  draft.listed.armor = ARMORS.filter(isWearable).sort(
    (one, other) => gapOf(one) - gapOf(other),
  )[0]?.name
}

export function fitArmor(draft: HeroDraft, facts: HeroFacts): void {
  const { listed } = draft
  const { armor } = facts
  if (!armor) {
    lightenUsualArmor(draft, facts)
    return
  }
  if (NO_ARMOR.test(normalizedName(armor.name))) {
    listed.armor = NONE
    return
  }
  const inName = findArmor(armor.name)
  const found = findArmor(armor.base ?? '') ?? inName
  const weight = normalizedName(armor.base ?? armor.name).replace('armor', '')
  const name = found ? ARMOR_WORDS.get(found.name) : USUAL_BY_WEIGHT[weight]
  listed.armor = ARMORS.find((one) => one.name === name)?.name
  const isPlain =
    !!inName && /^(?:armor|mail|full|\d)*$/.test(normalizedName(inName.before + inName.after))
  const match = !listed.armor && matchItem(draft, armor)
  if (match) addItem(draft, armor, match)
  else if (!addMagicOf(draft, armor, listed.armor ?? 'Armor', isPlain) && !isPlain) {
    const text = `${quoted(armor.name)} is played as ${listed.armor ?? 'its class’s usual armour'}.`
    draft.note(text, listed.armor)
  }
}
