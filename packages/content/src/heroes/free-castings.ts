// How casting without a slot, by a feature or from an item, differs from the usual casting.

import type { SpellCast, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled } from '@encounter-lab/rules-5e/schema/castings.ts'
import { SELF } from '../builders.ts'
import { spend } from '../feature-builders.ts'
import type { Caster, Spell } from '../spells/book.ts'
import type { Hero } from './hero.ts'
import { castingNumbersOf, classesThatList, classThatCasts, isSpellcaster } from './spell-lists.ts'

type Casting = Hero['freeCastings'][number]

/** An item casts at the lowest level and without components, and gives no modifier to one who has none. */
function itemCasterOf(hero: Hero, { scroll }: Casting, own: Caster): Caster {
  const { proficiency } = hero
  return {
    ...own,
    ...(!isSpellcaster(hero) && { modifier: 0, bonus: proficiency, dc: 8 + proficiency }),
    level: 1,
    without: scroll ? ['material'] : ['verbal', 'somatic', 'material'],
  }
}

export function freeCasterOf(hero: Hero, casting: Casting, own: Caster): Caster {
  const caster = casting.isFromItem ? itemCasterOf(hero, casting, own) : own
  return { ...caster, dc: casting.dc ?? caster.dc, bonus: casting.bonus ?? caster.bonus }
}

function scrollOf(hero: Hero, spell: Spell): Pick<SpellCast, 'scroll' | 'check'> {
  if (spell.level === 0 || classThatCasts(hero, spell)) return { scroll: true }
  const { modifier } = castingNumbersOf(hero, classesThatList(hero, spell)[0])
  return { scroll: true, check: { dc: 10 + spell.level, bonus: modifier } }
}

function withFixedDc(usage: Usage): Usage {
  const key = usage.spell ? 'spell' : 'continues'
  return usage[key] ? { ...usage, [key]: { ...usage[key], fixedDc: true } } : usage
}

/** Nothing for an option of the spell that this casting lacks. */
export function freeUsageOf(hero: Hero, casting: Casting, spell: Spell, usual: Usage): Usage[] {
  const usage = casting.dc === undefined ? usual : withFixedDc(usual)
  if (!usage.spell) return [usage]
  const { pool, amount, cost, onSelf, options, shape, when, targetWhen, scroll } = casting
  const { name, target } = usage
  // The way to cast it on a foe is for an unwilling creature.
  if (onSelf && target?.side === 'foes') return []
  if (options && !options.some((option) => name.includes(option))) return []
  return [
    {
      ...usage,
      name: labelled(name, pool ?? 'at will'),
      cost: cost ?? usage.cost,
      spends: pool ? [...(usage.spends ?? []), ...spend(pool, amount)] : usage.spends,
      target: onSelf
        ? SELF
        : target && {
            ...target,
            ...(shape && { shape }),
            ...(targetWhen && { when: [...(target.when ?? []), ...targetWhen] }),
          },
      ...(when && { when: [...when, ...(usage.when ?? [])] }),
      ...(scroll && { spell: { ...usage.spell, ...scrollOf(hero, spell) } }),
    },
  ]
}
