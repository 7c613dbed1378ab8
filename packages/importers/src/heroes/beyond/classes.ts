import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'

export interface BeyondFeature {
  readonly id: string
  readonly definition: unknown
  readonly isOfSubclass: boolean
}

export interface BeyondClass {
  readonly id: string
  readonly name: string
  readonly subclass: string
  readonly level: number
  readonly isFirst: boolean
  readonly definition: unknown
  /** Those that it has by its level. */
  readonly features: readonly BeyondFeature[]
}

/** The first class comes first. */
export function classesOf(record: unknown): BeyondClass[] {
  const replaced = listAt(record, 'optionalClassFeatures').map((one) =>
    nameAt(one, 'affectedClassFeatureId'),
  )
  return listAt(record, 'classes')
    .map((entry): BeyondClass => {
      const level = numberAt(entry, 'level') ?? 1
      // A subclass lists the features of its class too, so only the class's list tells them apart.
      const ofClass = listAt(entry, 'definition.classFeatures').map((one) => nameAt(one, 'id'))
      const subclass = nameAt(entry, 'subclassDefinition.name')
      const features = listAt(entry, 'classFeatures')
        .map((one) => valueAt(one, 'definition'))
        .filter((definition) => (numberAt(definition, 'requiredLevel') ?? 1) <= level)
        .map((definition) => ({ definition, id: nameAt(definition, 'id') }))
        .filter(({ id }) => id && !replaced.includes(id))
        .map((one) => ({ ...one, isOfSubclass: !!subclass && !ofClass.includes(one.id) }))
      return {
        ...{ id: nameAt(entry, 'id'), name: nameAt(entry, 'definition.name') },
        ...{ subclass, level, features },
        isFirst: valueAt(entry, 'isStartingClass') === true,
        definition: valueAt(entry, 'definition'),
      }
    })
    .sort((one, other) => +other.isFirst - +one.isFirst)
}
