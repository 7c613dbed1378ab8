import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import { COSTS } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { ClassLevel, GivenFeature, HeroFacts, RollBonuses } from '../facts.ts'
import { descriptionAt, listAt, nameAt, numberAt } from '../fields.ts'
import { classFinderOf } from '../phrases.ts'
import type { Actor } from './actor.ts'
import { type FoundryHeroItem, identifierOf, kindOf } from './item.ts'
import { withLinkLabels } from './links.ts'

/** The hero picks these one by one, so its class does not stand for one that no pack has. */
const PICKED = ['eldritchInvocation', 'metamagic', 'fightingStyle', 'pact']

/** The identifier stays in English where a module translates the name. */
function classNameOf(item: FoundryHeroItem, content: Content): string {
  const findClass = classFinderOf(content)
  return (findClass(item.name) ?? findClass(identifierOf(item)))?.name ?? item.name
}

export function classesOf(actor: Actor, content: Content): ClassLevel[] {
  const first = nameAt(actor.system, 'details.originalClass')
  const subclasses = new Map(
    actor.ofType('subclass').map(({ name, system }) => [nameAt(system, 'classIdentifier'), name]),
  )
  return (
    actor
      .ofType('class')
      .sort((one, other) => +(other.id === first) - +(one.id === first))
      .map((item) => ({
        name: classNameOf(item, content),
        level: numberAt(item.system, 'levels') ?? 1,
        subclass:
          subclasses.get(identifierOf(item)) ?? (nameAt(item.system, 'subclass') || undefined),
      }))
      // At a lower level the choice is still to come.
      .map((one) => ({
        ...one,
        subclass: one.subclass ?? (one.level >= SUBCLASS_LEVEL ? NONE : undefined),
      }))
  )
}

export function speciesOf(actor: Actor): string {
  return actor.ofType('race')[0]?.name ?? nameAt(actor.system, 'details.race')
}

/** Without an item, those of the actor itself. */
function bonusesOf(actor: Actor, item?: FoundryHeroItem): RollBonuses {
  const from = (path: string): number | undefined =>
    actor.bonusFrom(item, `bonuses.${path}`) || undefined
  return {
    ...{ meleeAttack: from('mwak.attack'), meleeDamage: from('mwak.damage') },
    ...{ rangedAttack: from('rwak.attack'), rangedDamage: from('rwak.damage') },
    spellAttack: [from('rsak.attack'), from('msak.attack')].find(Boolean),
    dc: from('spell.dc'),
  }
}

/** What any item says of itself. */
export function describe(actor: Actor, item: FoundryHeroItem): GivenFeature {
  const { name, system } = item
  const activation = nameAt(listAt(system, 'activities')[0] ?? system, 'activation.type')
  const text = descriptionAt(system, 'description.value').split('\nFoundry Note\n')[0] ?? ''
  const most = nameAt(system, 'uses.max')
  const uses = most === '@prof' ? actor.proficiency : Number(most)
  return {
    name,
    text: withLinkLabels(text),
    cost: COSTS.find((cost) => cost === activation),
    uses: most && uses !== 0 ? (Number.isInteger(uses) && uses > 0 ? uses : 0) : undefined,
    bonuses: bonusesOf(actor, item),
  }
}

/** A newer actor says which item gave a feature. An older one has only its type and its requirements. */
function ownerOf(actor: Actor, item: FoundryHeroItem, content: Content): GivenFeature['owner'] {
  if (PICKED.includes(nameAt(item.system, 'type.subtype'))) return undefined
  const [origin] = nameAt(item.flags, 'advancementRoot').split('.').filter(Boolean)
  const [parent] = nameAt(item.flags, 'advancementOrigin').split('.').filter(Boolean)
  const requirements = nameAt(item.system, 'requirements').toLowerCase()
  const givers = ['subclass', 'class', 'race'].flatMap((type) => actor.ofType(type))
  const giver =
    givers.find(({ id }) => id === parent) ??
    givers.find(({ id }) => id === origin) ??
    givers.find(({ name }) => name && requirements.includes(name.toLowerCase()))
  if (giver?.type === 'class') return { kind: 'class', name: classNameOf(giver, content) }
  if (giver?.type === 'subclass') return { kind: 'subclass', name: giver.name }
  if (giver || kindOf(item) === 'race') return { kind: 'species' }
  return kindOf(item) === 'class' ? { kind: 'subclass' } : undefined
}

function spentOf({ system }: FoundryHeroItem): number {
  const [most, left] = [Number(nameAt(system, 'uses.max')), numberAt(system, 'uses.value')]
  return numberAt(system, 'uses.spent') ?? (left === undefined ? 0 : most - left || 0)
}

export function featuresOf(
  actor: Actor,
  content: Content,
): Pick<HeroFacts, 'feats' | 'features' | 'spent'> {
  const all = actor.ofType('feat').filter(({ name }) => name)
  const isFeat = (item: FoundryHeroItem): boolean => kindOf(item) === 'feat'
  const bonuses = bonusesOf(actor)
  return {
    feats: all.filter(isFeat).map((item) => describe(actor, item)),
    features: [
      ...all
        .filter((item) => !isFeat(item))
        .map((item) => ({ ...describe(actor, item), owner: ownerOf(actor, item, content) })),
      ...(Object.values(bonuses).some(Boolean) ? [{ name: 'Bonuses from Foundry', bonuses }] : []),
    ],
    spent: Object.fromEntries(all.map((item) => [item.name, spentOf(item)])),
  }
}
