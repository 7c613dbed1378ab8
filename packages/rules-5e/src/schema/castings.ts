import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Ability, Metamagic, Variant } from './ability.ts'
import { changesBy } from './metamagic.ts'

/** What a choice names to get one casting of a spell. */
export interface CastingParameters {
  /** The variant's own name, without the slot and the Metamagic. */
  readonly name: string
  readonly slot?: number
  readonly metamagic?: string
}

type Casting = Variant & { readonly parameters?: CastingParameters }

export const slotPool = (level: number | string): string => `Level ${level} slots`

/** "Fireball (level 4)" and "Careful" make "Fireball (level 4, Careful)". */
export function labelled(name: string, label: string): string {
  return name.endsWith(')') ? `${name.slice(0, -1)}, ${label})` : `${name} (${label})`
}

function atEachSlot({ slots, ...variant }: Variant): Casting[] {
  const { name, spell, spends = [] } = variant
  if (!slots || !spell) return [variant]
  return slots.map(({ level, ...changes }) => ({
    ...variant,
    ...changes,
    name: level > spell.level ? labelled(name, `level ${level}`) : name,
    spell: { ...spell, level, slot: true },
    spends: [...spends, { pool: slotPool(level), amount: 1 }],
    parameters: { name, slot: level },
  }))
}

/** The slot stays the last of what a casting spends. */
function withMetamagic(casting: Casting, metamagic: Metamagic): Casting[] {
  const changes = changesBy(metamagic, casting)
  if (!changes) return []
  return [
    {
      ...casting,
      ...changes,
      name: labelled(casting.name, metamagic.name),
      spends: [...metamagic.spends, ...(casting.spends ?? [])],
      parameters: { name: casting.name, ...casting.parameters, metamagic: metamagic.name },
    },
  ]
}

/** The ability with each of its spells worked out for each slot level and Metamagic option. */
export const withCastings = memoized((ability: Ability): Ability => {
  const { variants, metamagic = [], ...rest } = ability
  if (!variants || !(ability.metamagic || variants.some(({ slots }) => slots))) return ability
  const plain = variants.flatMap(atEachSlot)
  const changed = plain.flatMap((casting) =>
    metamagic.flatMap((one) => withMetamagic(casting, one)),
  )
  return { ...rest, variants: [...plain, ...changed] }
})
