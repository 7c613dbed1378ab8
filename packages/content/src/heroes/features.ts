// Which features a hero has.

import { whole } from '@encounter-lab/rules-5e/schema/atoms.ts'
import { BUILT_IN } from '../packs/built-in.ts'
import type { Content, Origin, WithOrigin } from '../packs/content.ts'
import { lookUp, namesOf, normalizedName, type SpeciesChoice, speciesIn } from '../packs/lookup.ts'
import { under } from '../packs/pack-error.ts'
import type { Feature } from '../packs/schema.ts'
import { expand } from '../packs/template.ts'
import { SUBCLASS_LEVEL, type TakenClass, takenClassesOf, usualBuildOf } from './classes.ts'
import { equipmentOf } from './equipment.ts'
import { itemInUse } from './items-in-use.ts'
import { type HeroPlan, levelOf } from './plan.ts'

/** What a feature has in common with its parts. */
interface Source {
  readonly kind: 'species' | 'feat' | 'class' | 'item' | 'own'
  /** The hero's level in the feature's class, or else in all. */
  readonly level: number
  readonly taken?: TakenClass
  readonly bodily?: boolean | undefined
  /** Of an item: what it is made of, and how many of it there are. */
  readonly base?: string | undefined
  readonly copies?: number
}

export interface GainedFeature extends Source {
  readonly name: string
  readonly feature: Feature
  readonly origin: Origin
  /** The level at which it came. */
  readonly since: number
  /** A hero who is without that one is without this one too. */
  readonly parent?: GainedFeature | undefined
  /** Of its choice, those that the hero's level allows, and how many it has by default. */
  readonly offered?: { readonly options: readonly Feature[]; readonly count: number }
}

/** The options that the hero names, and those that it takes first where it names none. */
interface Wishes {
  readonly named: readonly string[] | undefined
  readonly usual: readonly string[]
}

const within = (origin: Origin, ...keys: (string | number)[]): Origin => ({
  ...origin,
  path: [...origin.path, ...keys],
})

function isAmong(names: readonly string[], option: Feature): boolean {
  return namesOf(option).some((own) =>
    names.some((name) => normalizedName(name) === normalizedName(own)),
  )
}

function offerOf({ choice }: Feature, origin: Origin, level: number): GainedFeature['offered'] {
  if (!choice) return undefined
  const { path, check } = within(origin, 'choice', 'count')
  const count = under(path, () => expand(choice.count ?? 1, { level })) ?? 0
  return {
    options: choice.options.filter((option) => (option.level ?? 1) <= level),
    count: check ? check(whole(0, 100), count, path) : count,
  }
}

/** Where several may be taken, those that the hero names are all that it has. An empty list names none. */
function chosenOptions(
  { feature: { choice }, offered }: GainedFeature,
  { named, usual }: Wishes,
): Feature[] {
  if (!choice || !offered) return []
  const isNamed = (option: Feature): boolean => isAmong(named ?? [], option)
  const { options, count } = offered
  if (choice.count !== undefined && (named?.length === 0 || choice.options.some(isNamed)))
    return options.filter(isNamed)
  const first = [
    ...options.filter(isNamed),
    ...usual.flatMap((name) => options.filter((option) => isAmong([name], option))),
  ]
  return [...new Set([...first, ...options])].slice(0, count)
}

/** An option that only names a feat. The hero has the feat in its place. */
const isFeat = ({ name, feat }: Feature): boolean => feat === name

function withParts(
  feature: Feature,
  origin: Origin,
  source: Source,
  wishes: Wishes,
  parent?: GainedFeature,
): GainedFeature[] {
  const since = Math.max(feature.level ?? 1, parent?.since ?? 1)
  if (since > source.level) return []
  const offered = offerOf(feature, origin, source.level)
  const gained: GainedFeature = {
    ...source,
    name: feature.name,
    feature,
    origin,
    since,
    parent,
    offered,
  }
  return [
    gained,
    ...(feature.features ?? []).flatMap((part, at) =>
      withParts(part, within(origin, 'features', at), source, wishes, gained),
    ),
    ...chosenOptions(gained, wishes)
      .filter((option) => !isFeat(option))
      .flatMap((option) => {
        const place = within(
          origin,
          'choice',
          'options',
          feature.choice?.options.indexOf(option) ?? 0,
        )
        return withParts(option, place, source, wishes, gained)
      }),
  ]
}

function allOf(
  { features, origin }: { readonly features: readonly Feature[]; readonly origin: Origin },
  source: Source,
  wishes: Wishes,
): GainedFeature[] {
  return features.flatMap((feature, at) =>
    withParts(feature, within(origin, 'features', at), source, wishes),
  )
}

function classFeaturesOf(taken: TakenClass, wishes: Wishes): GainedFeature[] {
  const { heroClass, subclass, level } = taken
  const source: Source = { kind: 'class', level, taken }
  return [
    ...allOf(heroClass, source, wishes),
    ...(subclass
      ? withParts({ level: SUBCLASS_LEVEL, ...subclass }, subclass.origin, source, wishes)
      : []),
  ].sort((one, other) => one.since - other.since)
}

/** Each feat, with the feature that gives it. */
function featsOf(
  plan: HeroPlan,
  content: Content,
  background: string,
  others: readonly GainedFeature[],
  wishes: Wishes,
): [WithOrigin<'feats'>, GainedFeature | undefined][] {
  const wanted: { name: string; parent?: GainedFeature }[] = (plan.feats ?? [background]).map(
    (name) => ({ name }),
  )
  for (const parent of others) {
    if (parent.feature.feat && !plan.feats) wanted.push({ name: parent.feature.feat, parent })
    // No feat is chosen twice. A hero that lists its feats has only those more that it names.
    const offered = parent.offered && {
      ...parent.offered,
      options: parent.offered.options.filter(
        (option) => !wanted.some(({ name }) => name === option.feat),
      ),
    }
    for (const option of chosenOptions({ ...parent, offered }, wishes).filter(isFeat))
      if (!plan.feats || isAmong(wishes.named ?? [], option))
        wanted.push({ name: option.name, parent })
  }
  const parents = new Map(
    wanted.toReversed().map(({ name, parent }) => [lookUp(content.feats, name), parent]),
  )
  return content.feats.filter((feat) => parents.has(feat)).map((feat) => [feat, parents.get(feat)])
}

export function speciesOf(plan: HeroPlan, content: Content): SpeciesChoice {
  return speciesIn(content, plan.species ?? 'Human') as SpeciesChoice
}

/** All that the hero has by its level, before any is taken away, in the order in which it is applied. */
export function featuresOf(
  plan: HeroPlan,
  content = BUILT_IN,
  own: Origin = { path: [] },
): GainedFeature[] {
  const level = levelOf(plan)
  const classes = takenClassesOf(plan, content)
  const usual = usualBuildOf(classes)
  const { species, lineage } = speciesOf(plan, content)
  const wishes = {
    named: plan.options,
    usual: [...(lineage ? [lineage] : []), ...(usual.options ?? [])],
  }
  const ofSpecies = allOf(species, { kind: 'species', level, bodily: species.bodily }, wishes)
  const ofClasses = classes.flatMap((taken) => classFeaturesOf(taken, wishes))
  const feats = featsOf(plan, content, usual.feat, [...ofSpecies, ...ofClasses], wishes).flatMap(
    ([feat, parent]) => withParts(feat, feat.origin, { kind: 'feat', level }, wishes, parent),
  )
  const equipment = equipmentOf(plan, content, usual)
  const ofItems = equipment.items.flatMap((carried) => {
    const { item, base, copies } = carried
    const source = { kind: 'item', level, bodily: true, base, copies } as const
    return withParts(itemInUse(carried, equipment), item.origin, source, wishes)
  })
  const isEarly = ({ feature }: GainedFeature): boolean => (feature.level ?? 1) === 1
  return [
    ...ofSpecies,
    ...feats.filter(isEarly),
    ...ofClasses,
    ...feats.filter((feat) => !isEarly(feat)),
    ...ofItems,
    ...allOf({ features: plan.features ?? [], origin: own }, { kind: 'own', level }, wishes),
  ]
}

/** The features that are left when these are taken away. */
export function leaveOut(
  features: readonly GainedFeature[],
  names: readonly string[] = [],
): GainedFeature[] {
  const isGone = ({ feature, parent }: GainedFeature): boolean =>
    isAmong(names, feature) || (!!parent && isGone(parent))
  return features.filter((gained) => !isGone(gained))
}
