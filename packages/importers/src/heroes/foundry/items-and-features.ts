import type { Extra } from '@encounter-lab/lab/encounter/schema.ts'
import type { ClassLevel, GivenWeapon, HeroFacts } from '../facts.ts'
import { nameAt, namesAt, numberAt, valueAt } from '../fields.ts'
import { findArmor } from '../fit/gear.ts'
import { normalizedName } from '../names.ts'
import { findClass } from '../phrases.ts'
import type { Actor } from './actor.ts'
import { type FoundryHeroItem, identifierOf, isEquipped, kindOf, meetsAttunement } from './item.ts'
import { wornBy } from './numbers.ts'

const MOST_POTIONS = 20

export function classesOf(actor: Actor): ClassLevel[] {
  const first = nameAt(actor.system, 'details.originalClass')
  const subclasses = new Map(
    actor.ofType('subclass').map(({ name, system }) => [nameAt(system, 'classIdentifier'), name]),
  )
  return actor
    .ofType('class')
    .sort((one, other) => +(other.id === first) - +(one.id === first))
    .map((item) => {
      const { name, system } = item
      const identifier = identifierOf(item)
      return {
        // The identifier stays in English where a module translates the name.
        name: findClass(name)?.name ?? findClass(identifier)?.name ?? name,
        level: numberAt(system, 'levels') ?? 1,
        subclass: subclasses.get(identifier) ?? (nameAt(system, 'subclass') || undefined),
      }
    })
}

/** Since version 5.1, `method` and `prepared` stand in place of `preparation`. */
function isCastable({ system }: FoundryHeroItem): boolean {
  const method = nameAt(system, 'method') || nameAt(system, 'preparation.mode')
  const isPrepared = !!(valueAt(system, 'prepared') ?? valueAt(system, 'preparation.prepared'))
  return (
    isPrepared ||
    numberAt(system, 'level') === 0 ||
    ['always', 'pact', 'atwill', 'innate'].includes(method)
  )
}

/** Casters with a fixed list of known spells often mark none as prepared, so then all count. */
function spellsOf(actor: Actor): string[] {
  const all = actor.ofType('spell')
  const hasPrepared = all.some(
    (spell) => isCastable(spell) && numberAt(spell.system, 'level') !== 0,
  )
  return (hasPrepared ? all.filter(isCastable) : all).map(({ name }) => name)
}

function weaponsOf(actor: Actor): GivenWeapon[] {
  const all = actor.ofType('weapon')
  const isHeld = all.some((item) => isEquipped(item) && !/^unarmed/i.test(item.name))
  return (isHeld ? all.filter(isEquipped) : all)
    .map((item) => {
      const { name, system } = item
      const bonus = actor.evaluate(nameAt(system, 'magicalBonus') || nameAt(system, 'attackBonus'))
      return {
        name: (numberAt(system, 'quantity') ?? 1) > 1 ? `${name.slice(0, 90)} ×2` : name,
        base: nameAt(system, 'type.baseItem') || nameAt(system, 'baseItem'),
        bonus: meetsAttunement(item) ? bonus || undefined : 0,
      }
    })
    .sort((one, other) => (other.bonus ?? 0) - (one.bonus ?? 0))
}

function isMagic({ system }: FoundryHeroItem): boolean {
  return (
    namesAt(system, 'properties').includes('mgc') ||
    !['', 'common'].includes(nameAt(system, 'rarity').toLowerCase())
  )
}

/** The fight has one bonus for all attacks, so that of melee weapons is taken. */
function extrasOf(actor: Actor, feats: readonly string[]): Extra[] {
  // These styles are played as feats, and their effects would count twice.
  if (feats.some((name) => /archery/i.test(name))) actor.number('bonuses.rwak.attack')
  const damage = actor.number('bonuses.mwak.damage')
  const bonuses = Object.entries({
    attack: actor.number('bonuses.mwak.attack') || actor.number('bonuses.rsak.attack'),
    damage: feats.some((name) => /duell?ing/i.test(name)) ? 0 : damage,
    dc: actor.number('bonuses.spell.dc'),
  }).filter(([, bonus]) => bonus !== 0)
  return bonuses.length > 0
    ? [{ name: 'Bonuses from Foundry', bonus: Object.fromEntries(bonuses) }]
    : []
}

function spentOf({ system }: FoundryHeroItem): number {
  const [most, left] = [Number(nameAt(system, 'uses.max')), numberAt(system, 'uses.value')]
  return numberAt(system, 'uses.spent') ?? (left === undefined ? 0 : most - left || 0)
}

export function itemsAndFeaturesOf(actor: Actor): Partial<HeroFacts> {
  const { armor, shield } = wornBy(actor)
  const base = nameAt(armor?.system, 'type.baseItem') || nameAt(armor?.system, 'baseItem')
  const namesOf = (items: readonly FoundryHeroItem[]): string[] => items.map(({ name }) => name)
  const abilities = actor.ofType('feat')
  const feats = namesOf(abilities.filter((item) => kindOf(item) === 'feat'))
  const isPotion = ({ name }: FoundryHeroItem): boolean =>
    normalizedName(name) === 'potionofhealing'
  const potions = actor.items
    .filter(isPotion)
    .reduce((sum, { system }) => sum + (numberAt(system, 'quantity') ?? 1), 0)
  const magic = [
    ...actor.ofType('equipment').filter(isEquipped),
    ...actor.ofType('consumable'),
  ].filter(
    (item) =>
      isMagic(item) &&
      item !== armor &&
      item !== shield &&
      !isPotion(item) &&
      item.effects.length === 0,
  )
  const slotsLeft = [1, 2, 3, 4, 5].map((level) => [
    level,
    numberAt(actor.system, `spells.spell${level}.value`),
  ])
  return {
    armor: !armor
      ? 'None'
      : findArmor(armor.name)
        ? armor.name
        : `${armor.name.slice(0, 60)} (${base || kindOf(armor)})`,
    shield: !!shield,
    weapons: weaponsOf(actor),
    spells: spellsOf(actor),
    feats,
    features: namesOf([...abilities.filter((item) => kindOf(item) !== 'feat'), ...magic]),
    potions: Math.min(MOST_POTIONS, potions),
    extras: extrasOf(actor, namesOf(abilities)),
    slotsLeft: Object.fromEntries(slotsLeft),
    pactSlotsLeft: numberAt(actor.system, 'spells.pact.value'),
    spent: Object.fromEntries(abilities.map((item) => [item.name, spentOf(item)])),
  }
}
