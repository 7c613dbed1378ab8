import type { Ability, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled, slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { effect, flat, THIS_TURN } from '../builders.ts'
import type { Spell } from '../spells/book.ts'
import { gapOf, slottedVariants, spellNamed, usagesOfSpell } from '../spells/book.ts'
import type { ApplyFeature, Hero, HeroClass, HeroPlan } from './hero.ts'
import { spend } from './hero.ts'

type Magic = NonNullable<HeroClass['magic']>

/** Some features make slots beyond those of the table. */
const MOST_CREATED_SLOTS = 10

const FULL_SLOTS = [
  [2],
  [3],
  [4, 2],
  [4, 3],
  [4, 3, 2],
  [4, 3, 3],
  [4, 3, 3, 1],
  [4, 3, 3, 2],
  [4, 3, 3, 3, 1],
  [4, 3, 3, 3, 2],
]

const PREPARED: Readonly<Record<Magic['progression'], readonly number[]>> = {
  full: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15],
  half: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9],
  pact: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10],
}

/** How many slots there are of each level, from 1 on. */
export function slotsOf(magic: Magic | undefined, level: number): readonly number[] {
  const half = Math.ceil(level / 2)
  if (magic?.progression === 'pact')
    return Array.from({ length: half }, (_, at) => (at === half - 1 ? Math.min(2, level) : 0))
  return (magic && FULL_SLOTS[(magic.progression === 'half' ? half : level) - 1]) ?? []
}

export function chosenSpells(plan: HeroPlan, magic: Magic | undefined): readonly string[] {
  const { level } = plan
  if (!magic) return plan.spells ?? []
  const hasCantrip = plan.spells?.some((name) => spellNamed(name)?.level === 0)
  const castable = magic.spells.filter(
    (name) => (spellNamed(name)?.level ?? 0) <= slotsOf(magic, level).length,
  )
  const spells =
    plan.spells ?? castable.slice(0, (magic.prepared ?? PREPARED[magic.progression])[level - 1])
  return hasCantrip ? spells : [...magic.cantrips, ...spells]
}

function usagesAt(hero: Hero, spell: Spell, level: number, slot?: true): Usage[] {
  return usagesOfSpell(spell, level, hero.caster).map((usage) =>
    hero.spellChanges.reduce((changed, change) => change(changed, spell), {
      ...usage,
      spell: usage.spell && { ...usage.spell, slot },
    } as Usage),
  )
}

function abilityOf(
  hero: Hero,
  spell: Spell,
  slots: readonly number[],
  isPrepared: boolean,
): Ability {
  const freeCastings = hero.freeCastings.filter((freeCasting) => freeCasting.spell === spell.name)
  const given = freeCastings.flatMap(({ pool, cost }) =>
    usagesAt(hero, spell, spell.level).map((usage) =>
      usage.spell
        ? {
            ...usage,
            name: labelled(usage.name, pool ?? 'at will'),
            cost: cost ?? usage.cost,
            spends: pool ? spend(pool) : undefined,
          }
        : usage,
    ),
  )
  const slotted = slottedVariants(spell, isPrepared ? slots : [], (level) =>
    usagesAt(hero, spell, level, true),
  )
  const all = spell.level === 0 ? usagesAt(hero, spell, 0) : [...given, ...slotted]
  const variants = [...new Map(all.map((usage) => [usage.name, usage])).values()]
  const gap = gapOf(spell)
  return {
    name: spell.name,
    cost: variants[0]?.cost ?? 'action',
    ...(variants.length > 0 && { variants }),
    ...(variants.length > 0 && hero.metamagic.length > 0 && { metamagic: hero.metamagic }),
    ...(gap && { missing: [gap] }),
  }
}

/** The slots, and one ability for each spell, with a variant for each way to cast it. */
export function spellAbilities(hero: Hero, { magic }: HeroClass): Ability[] {
  const slots = slotsOf(magic, hero.level)
  const prepared = [...chosenSpells(hero.plan, magic), ...hero.prepared]
  const names = [...new Set([...prepared, ...hero.freeCastings.map(({ spell }) => spell)])]
  const spells = names
    .flatMap((name) => spellNamed(name) ?? [])
    .sort((one, other) => one.level - other.level)
  const resources = slots.flatMap((count, at) =>
    count > 0 ? [{ name: slotPool(at + 1), count, most: count + MOST_CREATED_SLOTS }] : [],
  )
  return [
    ...(magic ? [{ name: 'Spell slots', cost: 'passive' as const, resources }] : []),
    ...spells.map((spell) => abilityOf(hero, spell, slots, prepared.includes(spell.name))),
  ]
}

/** Adds to one damage roll of a spell: the first of this type, or of any. */
export function addToDamage(usage: Usage, amount: number, type?: DamageType): Usage {
  const fits = (part: DamagePart): boolean => !type || part.type === type
  const first = stepsOf({ ...usage, opening: [] }).find(
    (step) => step.do === 'damage' && step.parts.some(fits),
  )
  if (first?.do !== 'damage') return usage
  if (usage.target?.repeats) {
    const once = effect('Empowered', {
      quiet: true,
      until: THIS_TURN,
      rolls: [{ on: ['damage'], bonus: flat(amount), once: true }],
    })
    return { ...usage, opening: [...(usage.opening ?? []), once] }
  }
  const text = JSON.stringify(first)
  const raised = first.parts.map((part) =>
    part === first.parts.find(fits)
      ? { ...part, dice: { ...part.dice, bonus: part.dice.bonus + amount } }
      : part,
  )
  return {
    ...usage,
    steps: rewrite(usage.steps, (step) =>
      JSON.stringify(step) === text ? { ...first, parts: raised } : step,
    ),
  }
}

/** Spells that a subclass always has prepared, by the level at which they come. */
export function alwaysPrepared(lists: Readonly<Record<number, readonly string[]>>): ApplyFeature {
  return ({ level, prepared }) => {
    const spells = Object.entries(lists).flatMap(([from, names]) =>
      Number(from) <= level ? names : [],
    )
    prepared.push(...spells)
    return { builtIn: `Always has ${spells.join(', ')} prepared.` }
  }
}

/** A spell that is prepared, and can also be cast so many times without a slot. */
export function freeCasting(hero: Hero, spell: string, pool: string, count = 1): Partial<Ability> {
  hero.prepared.push(spell)
  hero.freeCastings.push({ spell, pool })
  return { resources: [{ name: pool, count }], builtIn: `Casts ${spell} without a slot.` }
}

/** Those from a feat or its species that are not on its class's list. */
export function spellsNotOfClass({ otherSpells, plan }: Hero): string[] {
  return otherSpells.filter((name) => !spellNamed(name)?.classes.includes(plan.class))
}

/** Changes the spells of its own class. */
export function changeClassSpells(hero: Hero, change: (usage: Usage, spell: Spell) => Usage): void {
  const others = spellsNotOfClass(hero)
  hero.spellChanges.push((usage, spell) =>
    others.includes(spell.name) ? usage : change(usage, spell),
  )
}

export const potentSpellcasting: ApplyFeature = (hero) => {
  const { modifier } = hero.caster
  changeClassSpells(hero, (usage, { level }) =>
    level === 0 ? addToDamage(usage, modifier) : usage,
  )
  return { builtIn: `Adds ${modifier} to the damage of its ${hero.plan.class} cantrips.` }
}
