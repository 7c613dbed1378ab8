// How much of each of the SRD's items is played.

import { type Level, type Support, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { buildHero } from '../../heroes/build.ts'
import type { HeroPlan } from '../../heroes/plan.ts'
import type { Item } from '../../packs/schema.ts'
import { CLASSES } from '../pack.ts'
import { ITEMS } from './all.ts'

/** A hero who can use the item. A scroll or a store of spells holds Fireball. */
export function ownerOf({ name, attunableBy = [], base }: Item): HeroPlan {
  const holdsSpell = base?.kind === 'spell'
  const needsSpells = holdsSpell || attunableBy.includes('Spellcaster')
  return {
    class:
      CLASSES.find((one) => attunableBy.includes(one.name))?.name ??
      (needsSpells ? 'Wizard' : 'Fighter'),
    level: 1,
    species: attunableBy.includes('Dwarf') ? 'Dwarf' : 'Orc',
    feats: [],
    spells: ['Light'],
    weapons: ['Club'],
    items: [holdsSpell ? `${name} (Fireball)` : name],
  }
}

/** What its parts and its spells leave out counts against it. */
export function supportOfItem(item: Item): Support {
  const owner = ownerOf(item)
  const known = buildHero({ ...owner, items: [] }).abilities.flatMap(({ missing = [] }) => missing)
  const { abilities } = buildHero(owner)
  const own = abilities.find(({ name }) => name === item.name) ?? { name: '', cost: 'passive' }
  const missing = abilities
    .flatMap(({ missing = [] }) => missing)
    .filter((note) => !known.includes(note))
  return supportOf({ ...own, missing })
}

function levelOfKinds(levels: readonly Level[]): Level {
  const [level = 'noncombat', other] = new Set(levels.filter((one) => one !== 'noncombat'))
  return other ? 'approximated' : level
}

/** By the SRD's entries. One that has kinds is automated only if all of them are. */
export function supportOfEntries(): Map<string, Level> {
  const entries = new Set(ITEMS.map(({ name, variantOf = name }) => variantOf))
  return new Map(
    [...entries].map((entry) => {
      const kinds = ITEMS.filter(({ variantOf }) => variantOf === entry)
      const items = kinds.length > 0 ? kinds : ITEMS.filter(({ name }) => name === entry)
      return [entry, levelOfKinds(items.map((item) => supportOfItem(item).level))]
    }),
  )
}
