import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { listAt, nameAt, valueAt } from '../fields.ts'
import type { Character } from './character.ts'
import { armorKindOf, baseAcOf, isEquipped } from './worn.ts'

/** The `typeId` of each among the `characterValues`. */
const TYPED = { total: 1, magicBonus: 2, otherBonus: 3, base: 4, offHand: 18 }

function armoredAc(character: Character): number {
  const { armor } = character.worn
  const dex = modifierOf(character.scores.dex)
  const limits = character.all('set', ['ac-max-dex-armored-modifier']).map(({ value = 0 }) => value)
  const kind = armorKindOf(armor)
  const fromDex =
    kind === 'heavy' ? 0 : kind === 'medium' ? Math.min(dex, Math.max(2, ...limits)) : dex
  return baseAcOf(armor) + fromDex
}

/** The best of the ways that it has, which don't add up. */
function unarmoredAc(character: Character): number {
  const dex = modifierOf(character.scores.dex)
  const ways = character
    .all('set', ['unarmored-armor-class'], () => true)
    // The monk's, which goes by Wisdom, is lost to a shield.
    .filter(({ score }) => !(score === 'wis' && character.worn.shield))
    .map((way) => {
      const isBeside = ({ component }: typeof way): boolean => component === way.component
      const limits = character
        .all('set', ['ac-max-dex-modifier'], isBeside)
        .map(({ value = 0 }) => value)
      const ignoresDex = character.all('ignore', ['unarmored-dex-ac-bonus'], isBeside).length > 0
      return 10 + character.amountOf(way) + (ignoresDex ? 0 : Math.min(dex, ...limits))
    })
  const least = character
    .all('set', ['minimum-base-armor'], () => true)
    .map(({ value = 0 }) => value)
  return Math.max(10 + dex, ...ways, ...least)
}

function holdsTwoWeapons({ record }: Character): boolean {
  const equipped = listAt(record, 'inventory')
    .filter(isEquipped)
    .map((one) => nameAt(one, 'id'))
  return listAt(record, 'characterValues').some(
    (one) =>
      valueAt(one, 'typeId') === TYPED.offHand &&
      valueAt(one, 'value') === true &&
      equipped.includes(nameAt(one, 'valueId')),
  )
}

export function armorClassOf(character: Character): number {
  const { armor, shield } = character.worn
  const withoutArmor = character.all(
    'bonus',
    ['unarmored-armor-class'],
    ({ restriction }) => !armor && !(shield && /shield/i.test(restriction)),
  )
  const base = character.adjustment(TYPED.base) ?? (armor ? armoredAc : unarmoredAc)(character)
  return (
    character.adjustment(TYPED.total) ||
    sum([
      base,
      baseAcOf(shield),
      character.bonus('armor-class'),
      armor ? character.bonus('armored-armor-class') : 0,
      ...withoutArmor.map((one) => character.amountOf(one)),
      holdsTwoWeapons(character) ? character.bonus('dual-wield-armor-class') : 0,
      character.adjustment(TYPED.magicBonus) ?? 0,
      character.adjustment(TYPED.otherBonus) ?? 0,
    ])
  )
}
