import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { Content } from '../packs/content.ts'
import { type ItemChoice, itemIn } from '../packs/item-lookup.ts'
import { lookUp } from '../packs/lookup.ts'
import type { UsualBuild } from '../packs/schema.ts'
import { atLevel } from '../packs/template.ts'
import { ARMORS, type Armor, has, USUAL_ARMOR, WEAPONS, type Weapon } from './gear.ts'
import { type HeroPlan, levelOf } from './plan.ts'

export const POTION_OF_HEALING = 'Potion of Healing'

export interface CarriedItem extends ItemChoice {
  readonly copies: number
}

export interface Equipment {
  readonly armor: Armor | undefined
  readonly hasShield: boolean
  readonly weapons: readonly Weapon[]
  readonly items: readonly CarriedItem[]
}

function counted(choices: readonly ItemChoice[]): CarriedItem[] {
  return choices.flatMap((choice, at) => {
    const isSame = ({ item, base }: ItemChoice): boolean =>
      item === choice.item && base === choice.base
    return choices.findIndex(isSame) === at
      ? { ...choice, copies: sum(choices.filter(isSame).map(({ copies = 1 }) => copies)) }
      : []
  })
}

/** A magic weapon or armour whose name doesn't say what it is made of is the hero's own, if that fits. */
function withBases(
  items: readonly CarriedItem[],
  weapons: readonly string[],
  armor: string | undefined,
): CarriedItem[] {
  const taken = new Set(items.map(({ base }) => base))
  return items.map((carried) => {
    const { kind, among } = carried.item.base ?? {}
    if (carried.base || (kind !== 'weapon' && kind !== 'armor')) return carried
    const own = kind === 'weapon' ? weapons : armor ? [armor] : []
    const base =
      own.find((name) => !taken.has(name) && (among?.includes(name) ?? true)) ??
      among?.find((name) => !taken.has(name)) ??
      (kind === 'weapon' ? 'Dagger' : 'Leather Armor')
    taken.add(base)
    return { ...carried, base }
  })
}

const isTwoHanded = (weapon: Weapon): boolean => has(weapon, 'twoHanded')

/** A Longsword takes the place of a melee weapon that needs both hands, and such a bow is left behind. */
function besideShield(weapons: readonly Weapon[]): Weapon[] {
  return weapons.flatMap((weapon) =>
    !isTwoHanded(weapon)
      ? weapon
      : has(weapon, 'ranged')
        ? []
        : (lookUp(WEAPONS, 'Longsword') ?? []),
  )
}

/**
 * What the hero wears and carries. A magic weapon, armour or shield brings its own base, but the
 * shield is not held beside a first weapon that needs both hands.
 */
export function equipmentOf(plan: HeroPlan, content: Content, usual: UsualBuild): Equipment {
  const usualArmor = usual.armor === 'none' ? '' : atLevel(levelOf(plan), USUAL_ARMOR[usual.armor])
  const ownArmor = lookUp(ARMORS, plan.armor ?? usualArmor)
  const given = counted((plan.items ?? []).flatMap((name) => itemIn(content, name) ?? [])).map(
    (one) =>
      one.item.name === POTION_OF_HEALING
        ? { ...one, copies: one.copies + (plan.potions ?? 0) }
        : one,
  )
  const wantsMagicShield =
    plan.shield !== false && given.some(({ item }) => item.base?.kind === 'shield')
  const listed = (plan.weapons ?? usual.weapons).flatMap((name) => lookUp(WEAPONS, name) ?? [])
  const ownWeapons = wantsMagicShield && !plan.weapons ? besideShield(listed) : listed
  const items = withBases(
    given,
    ownWeapons.map(({ name }) => name),
    ownArmor?.name,
  )
  const magicWeapons = new Set(items.flatMap(({ base = '' }) => lookUp(WEAPONS, base) ?? []))
  const weapons = [
    ...[...magicWeapons].filter((weapon) => !ownWeapons.includes(weapon)),
    ...ownWeapons,
  ]
  return {
    armor: items.flatMap(({ base = '' }) => lookUp(ARMORS, base) ?? [])[0] ?? ownArmor,
    hasShield:
      (wantsMagicShield && !weapons.slice(0, 1).some(isTwoHanded)) ||
      (plan.shield ?? (!!usual.shield && !weapons.some(isTwoHanded))),
    weapons,
    items,
  }
}
