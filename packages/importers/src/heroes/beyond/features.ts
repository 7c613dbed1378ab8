import type { GivenFeature, HeroFacts } from '../facts.ts'
import { descriptionAt, listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import type { Character } from './character.ts'

/** The hero picks these one by one, so its class does not stand for one that no pack has. */
const PICKED = /invocation|metamagic|pact boon|fighting style/i
/** Beyond lists a background's scores and a class's masteries as feats, and hides them by these tags. */
const HIDING_TAGS = ['__DISGUISE_FEAT', '__INITIAL_ASI']

const entriesIn = (record: unknown, path: string): unknown[] =>
  ['race', 'class', 'feat'].flatMap((key) => listAt(record, `${path}.${key}`))

export function describe(definition: unknown): GivenFeature {
  return {
    name: nameAt(definition, 'name'),
    text: descriptionAt(definition, 'description') || descriptionAt(definition, 'snippet'),
  }
}

export function featuresOf({
  record,
  classes,
  level,
}: Character): Pick<HeroFacts, 'feats' | 'features' | 'choices' | 'spent'> {
  const isShown = (definition: unknown): boolean =>
    !!nameAt(definition, 'name') &&
    valueAt(definition, 'hideInSheet') !== true &&
    !listAt(definition, 'categories').some((one) => HIDING_TAGS.includes(nameAt(one, 'tagName')))
  const definitionsAt = (path: string): unknown[] =>
    listAt(record, path).map((one) => valueAt(one, 'definition'))
  const optionsOf = (key: string, parent: unknown): unknown[] =>
    listAt(record, `options.${key}`)
      .filter((one) => nameAt(one, 'componentId') === nameAt(parent, 'id'))
      .map((one) => valueAt(one, 'definition'))
      .filter(isShown)
  const withOptions = (
    key: string,
    definition: unknown,
    owner: GivenFeature['owner'],
  ): GivenFeature[] => [
    ...(isShown(definition) ? [{ ...describe(definition), owner }] : []),
    ...optionsOf(key, definition).map((option) => ({
      ...describe(option),
      owner: PICKED.test(nameAt(definition, 'name')) ? undefined : owner,
    })),
  ]
  const ofClasses = classes.flatMap(({ name, subclass, features }) =>
    features.flatMap(({ definition, isOfSubclass }) =>
      withOptions(
        'class',
        definition,
        isOfSubclass ? { kind: 'subclass', name: subclass } : { kind: 'class', name },
      ),
    ),
  )
  const ofSpecies = definitionsAt('race.racialTraits')
    .filter((definition) => (numberAt(definition, 'requiredLevel') ?? 1) <= level)
    .flatMap((definition) => withOptions('race', definition, { kind: 'species' }))
  const feats = definitionsAt('feats').filter(isShown)
  const spent = entriesIn(record, 'actions').map((action) => [
    nameAt(action, 'name').replace(/^Ki\b/, 'Focus'),
    numberAt(action, 'limitedUse.numberUsed') ?? 0,
  ])
  return {
    feats: feats.map(describe),
    features: [...ofClasses, ...ofSpecies],
    choices: feats.flatMap((feat) => optionsOf('feat', feat).map((one) => nameAt(one, 'name'))),
    spent: Object.fromEntries(spent),
  }
}
