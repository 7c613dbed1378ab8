import type {
  Ability,
  Casting,
  SpellUse,
  Usage,
  Variant,
} from '../../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { modifierOf } from '../../rules/fifth/vocabulary/terms.ts'
import { SELF } from '../craft.ts'
import type { Caster } from './book.ts'
import { gapOf, spellNamed, usagesOfSpell } from './book.ts'

const CASTING_SCORES = ['int', 'wis', 'cha'] as const

/** What a stat block leaves unsaid follows from its DC, or from its best mental score. */
function casterOf({ abilities, proficiency, scores, cr }: Sheet, own: Casting): Caster {
  const main = abilities.find(({ name }) => name === 'Spellcasting')?.casting
  const best = Math.max(...CASTING_SCORES.map((score) => modifierOf(scores[score])))
  const dc = own.dc ?? main?.dc ?? 8 + proficiency + best
  return {
    dc,
    bonus: own.bonus ?? main?.bonus ?? dc - 8,
    modifier: dc - 8 - proficiency,
    level: Math.max(1, cr),
  }
}

/** A creature casts at the cost of the ability, however long the spell takes others. */
function variantsOf(ability: Ability, use: SpellUse, usages: readonly Usage[]): Variant[] {
  const isList = ability.name === 'Spellcasting'
  const again = `${use.name} again`
  return usages.flatMap((usage): Variant[] => {
    if (!usage.spell) return [{ ...usage, free: true }]
    const variant: Variant = {
      ...usage,
      name:
        isList || ability.name === usage.spell.name ? usage.name : `${ability.name}: ${usage.name}`,
      cost: usage.on || ability.cost === 'passive' ? usage.cost : ability.cost,
      target: use.onSelf ? SELF : usage.target,
      spends: use.perDay ? [{ pool: use.name, amount: 1 }] : undefined,
      closing: use.times ? [{ do: 'use', options: [again] }] : ability.steps,
    }
    return use.times ? [variant, { ...usage, name: again, cost: 'granted', free: true }] : [variant]
  })
}

function withOwnSpells(ability: Ability, sheet: Sheet): Ability {
  const { casting, routines } = ability
  if (!casting || ability.variants) return ability
  const caster = casterOf(sheet, casting)
  const gaps: string[] = []
  const variants = casting.spells.flatMap((use) => {
    const spell = spellNamed(use.name)
    const gap = spell ? gapOf(spell) : `${use.name} is not a spell of the SRD.`
    if (gap) gaps.push(gap)
    // A routine only names spells that the creature's Spellcasting provides.
    if (!spell || routines) return []
    return variantsOf(
      ability,
      use,
      usagesOfSpell(spell, Math.max(spell.level, use.level ?? 0), caster),
    )
  })
  const resources = casting.spells.flatMap(({ name, perDay }) =>
    perDay ? [{ name, count: perDay }] : [],
  )
  const missing = [...(ability.missing ?? []), ...gaps]
  return {
    ...ability,
    ...(variants.length > 0 && { steps: undefined, variants, resources }),
    ...(missing.length > 0 && { missing }),
  }
}

/** Turns the spells that a creature's abilities name into things that it can do. */
export function withSpells(sheet: Sheet): Sheet {
  if (!sheet.abilities.some(({ casting }) => casting)) return sheet
  return { ...sheet, abilities: sheet.abilities.map((ability) => withOwnSpells(ability, sheet)) }
}
