import type { Ability, Casting, SpellUse, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SELF } from '../builders.ts'
import type { Caster } from './book.ts'
import { gapOf, slottedVariants, spellNamed, usagesOfSpell } from './book.ts'

const CASTING_SCORES = ['int', 'wis', 'cha'] as const

/** What a stat block leaves unsaid follows from its DC, or from its best mental score. */
function casterOf({ abilities, proficiency, scores, cr }: Sheet, own: Casting): Caster {
  const main = abilities.find(({ name }) => name === 'Spellcasting')?.casting
  const best = Math.max(
    ...(own.score ? [own.score] : CASTING_SCORES).map((score) => modifierOf(scores[score])),
  )
  const dc = own.dc ?? main?.dc ?? 8 + proficiency + best
  return {
    dc,
    bonus: own.bonus ?? main?.bonus ?? dc - 8,
    modifier: dc - 8 - proficiency,
    level: own.level ?? Math.max(1, cr),
    without: own.without,
  }
}

function targetOf({ onSelf, onOthers }: SpellUse, { target }: Variant): Targeting | undefined {
  if (onSelf) return SELF
  return onOthers && target
    ? { ...target, when: [...(target.when ?? []), { is: 'itself', not: true }] }
    : target
}

const isSpellList = ({ name, cost }: Ability): boolean =>
  name === 'Spellcasting' || cost === 'passive'

/** A creature casts at the cost of the ability, however long the spell takes others. */
function variantsOf(ability: Ability, use: SpellUse, usages: readonly Variant[]): Variant[] {
  const isList = isSpellList(ability)
  const again = `${use.name} again`
  return usages.flatMap((usage): Variant[] => {
    if (!usage.spell) return [{ ...usage, free: true }]
    const variant: Variant = {
      ...usage,
      name:
        isList || ability.name === usage.spell.name ? usage.name : `${ability.name}: ${usage.name}`,
      cost: usage.on || ability.cost === 'passive' ? usage.cost : ability.cost,
      target: targetOf(use, usage),
      ...(use.when && { when: [...(usage.when ?? []), ...use.when] }),
      spends: use.perDay ? [{ pool: use.name, amount: 1 }] : usage.spends,
      closing: use.times ? [{ do: 'use', options: [again] }] : ability.steps,
    }
    return use.times ? [variant, { ...usage, name: again, cost: 'granted', free: true }] : [variant]
  })
}

/** Spells whose declared gap can't arise for a creature that casts them so. */
const HAS_NO_GAP: Readonly<Record<string, (use: SpellUse, sheet: Sheet) => boolean>> = {
  // A stat block has no Extra Attack, and its Multiattack names the attacks that it may make.
  'Alter Self': (_, { abilities }) => !abilities.some(({ name }) => /unarmed/i.test(name)),
  // At its own level it has one target.
  'Enhance Ability': ({ prepared, level }) => !prepared && !level,
}

function withOwnSpells(ability: Ability, sheet: Sheet): Ability {
  const { casting, multiattacks } = ability
  if (!casting || casting.borrows || ability.variants) return ability
  const { slots = [] } = casting
  const caster = casterOf(sheet, casting)
  const gaps: string[] = []
  const variants = casting.spells.flatMap((use) => {
    const spell = spellNamed(use.name)
    const gap = spell ? gapOf(spell) : `${use.name} is not a spell of the SRD.`
    if (gap && !HAS_NO_GAP[spell?.name ?? '']?.(use, sheet)) gaps.push(gap)
    // A routine only names spells that the creature's Spellcasting provides.
    if (!spell || multiattacks) return []
    const usages =
      use.prepared && spell.level > 0
        ? slottedVariants(spell, slots, (level) => usagesOfSpell(spell, level, caster))
        : usagesOfSpell(spell, Math.max(spell.level, use.level ?? 0), {
            ...caster,
            asDisguise: use.asDisguise,
          })
    if (usages.length === 0 && spell.inCombat && !gap) gaps.push(`No slot can cast ${spell.name}.`)
    return variantsOf(ability, use, usages)
  })
  const resources = [
    ...casting.spells.flatMap(({ name, perDay }) => (perDay ? [{ name, count: perDay }] : [])),
    ...slots.flatMap((count, at) => (count > 0 ? [{ name: slotPool(at + 1), count }] : [])),
  ]
  const missing = [...(ability.missing ?? []), ...gaps]
  return {
    ...ability,
    ...(variants.length > 0 && { steps: undefined, variants, resources }),
    ...(missing.length > 0 && { missing }),
  }
}

const CAN_BORROW: Record<NonNullable<Casting['borrows']>, (variant: Variant) => boolean> = {
  cantrips: ({ spell }) => spell?.level === 0,
  'at-will spells': ({ spends, slots }) => !spends && !slots,
  spells: () => true,
}

/** "Casts a cantrip" offers those of the creature's traits, at the cost of this ability. */
function withBorrowedSpells(ability: Ability, _: number, all: readonly Ability[]): Ability {
  const { name, cost, casting } = ability
  if (!casting?.borrows || ability.variants) return ability
  const variants = all
    .flatMap((lender) => (isSpellList(lender) && !lender.uses ? (lender.variants ?? []) : []))
    .filter(({ spell, on }) => spell && !on)
    .filter(CAN_BORROW[casting.borrows])
    .map((variant) => ({ ...variant, name: `${name}: ${variant.name}`, cost }))
  if (variants.length > 0) return { ...ability, variants }
  const gap = `It has no ${casting.borrows} that take effect.`
  return { ...ability, missing: [...new Set([...(ability.missing ?? []), gap])] }
}

/** Turns the spells that a creature's abilities name into things that it can do. */
export function withSpells(sheet: Sheet): Sheet {
  if (!sheet.abilities.some(({ casting }) => casting)) return sheet
  const abilities = sheet.abilities.map((ability) => withOwnSpells(ability, sheet))
  return { ...sheet, abilities: abilities.map(withBorrowedSpells) }
}
