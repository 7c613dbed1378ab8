import type { Ability, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled, slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { effect, flat, SELF, THIS_TURN } from '../builders.ts'
import type { Caster, Spell } from '../spells/book.ts'
import { gapOf, slottedVariants, spellNamed, usagesOfSpell } from '../spells/book.ts'
import type { ApplyFeature, FeatureAbility } from './feature.ts'
import { hasFeature, listOf } from './feature.ts'
import type { Hero, HeroClass, HeroPlan } from './hero.ts'
import { spend } from './hero.ts'
import { castingWeaponsOf } from './weapons.ts'

type Magic = NonNullable<HeroClass['magic']>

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

/** More than a fight can make of any one level. */
const MOST_SLOTS = 20

/** Spellcasting, or Pact Magic. */
export const spellcasting: ApplyFeature = (hero) => {
  const {
    plan,
    level,
    heroClass: { magic },
    caster,
  } = hero
  const makesSlots = hasFeature(hero, 'Font of Magic') || hasFeature(hero, 'Wild Resurgence')
  hero.slots = slotsOf(magic, level)
  hero.chosen = chosenSpells(plan, magic)
  return {
    resources: hero.slots.flatMap((count, at) =>
      count > 0 ? [{ name: slotPool(at + 1), count, ...(makesSlots && { most: MOST_SLOTS }) }] : [],
    ),
    builtIn: `Casts by ${SCORE_NAMES[hero.castingScore]}, with a save DC of ${caster.dc}.`,
  }
}

/** The levels of slot that it has. */
export function slotLevelsOf({ slots }: Hero): number[] {
  return slots.flatMap((count, at) => (count > 0 ? at + 1 : []))
}

/** It is on the class's list, or one of the class's features gives it. */
export function isClassSpell({ heroClass, prepared }: Hero, { name, classes }: Spell): boolean {
  return classes.includes(heroClass.name) || prepared.includes(name)
}

function usagesAt(hero: Hero, caster: Caster, spell: Spell, level: number, slot?: true): Usage[] {
  return usagesOfSpell(spell, level, caster).map((usage) =>
    hero.spellChanges.reduce((changed, change) => change(changed, spell), {
      ...usage,
      spell: usage.spell && { ...usage.spell, slot },
    } as Usage),
  )
}

function abilityOf(hero: Hero, caster: Caster, spell: Spell, isPrepared: boolean): Ability {
  const freeCastings = hero.freeCastings.filter((freeCasting) => freeCasting.spell === spell.name)
  const given = freeCastings.flatMap(({ pool, cost, onSelf }) =>
    usagesAt(hero, caster, spell, spell.level).map((usage) =>
      usage.spell
        ? {
            ...usage,
            name: labelled(usage.name, pool ?? 'at will'),
            cost: cost ?? usage.cost,
            spends: pool ? spend(pool) : undefined,
            ...(onSelf && { target: SELF }),
          }
        : usage,
    ),
  )
  const slotted = slottedVariants(spell, isPrepared ? hero.slots : [], (level) =>
    usagesAt(hero, caster, spell, level, true),
  )
  const all = spell.level === 0 ? usagesAt(hero, caster, spell, 0) : [...given, ...slotted]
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

/** One ability for each spell, with a variant for each way to cast it. */
export function spellAbilities(hero: Hero): Ability[] {
  const caster = { ...hero.caster, forms: hero.plan.forms, weapons: castingWeaponsOf(hero) }
  const prepared = [...hero.chosen, ...hero.prepared, ...hero.innate]
  return [...new Set([...prepared, ...hero.freeCastings.map(({ spell }) => spell)])]
    .flatMap((name) => spellNamed(name) ?? [])
    .sort((one, other) => one.level - other.level)
    .map((spell) => abilityOf(hero, caster, spell, prepared.includes(spell.name)))
}

/** Adds to one damage roll of a spell: the first of this type, or of any. */
export function addToDamage(usage: Usage, amount: number, type?: DamageType): Usage {
  const fits = (part: DamagePart): boolean => !type || part.type === type
  const first = stepsOf({ ...usage, opening: [] }).find(
    (step) => step.do === 'damage' && step.parts.some(fits),
  )
  if (first?.do !== 'damage') return usage
  const lasting = usage.steps?.find(
    (step) => step.do === 'effect' && stepsOf({ steps: [step] }).includes(first),
  )
  if (usage.target?.repeats || usage.target?.onward || lasting) {
    const by = lasting?.do === 'effect' && lasting.effect.name
    const once = effect('Empowered', {
      quiet: true,
      ...(!by && { until: THIS_TURN }),
      rolls: [
        {
          on: ['damage'],
          bonus: flat(amount),
          once: true,
          ...(by && { when: [{ is: 'by', names: [by] }] }),
        },
      ],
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

export type SpellsByLevel = Readonly<Record<number, readonly string[]>>

export function spellsUpTo(level: number, lists: SpellsByLevel): string[] {
  return Object.entries(lists).flatMap(([from, names]) => (Number(from) <= level ? names : []))
}

/** Spells that a subclass always has prepared. `choice` says why it is these. */
export function alwaysPrepared(lists: SpellsByLevel, choice = ''): ApplyFeature {
  return ({ level, prepared }) => {
    const spells = spellsUpTo(level, lists)
    prepared.push(...spells)
    return { builtIn: `Always has ${listOf(spells)} prepared${choice && `, ${choice}`}.` }
  }
}

/** A class's spell that is prepared, and can also be cast so many times without a slot. */
export function freeCasting(hero: Hero, spell: string, pool: string, count = 1): FeatureAbility {
  hero.prepared.push(spell)
  hero.freeCastings.push({ spell, pool })
  return { resources: [{ name: pool, count }], builtIn: `Casts ${spell} without a slot.` }
}

export const potentSpellcasting: ApplyFeature = (hero) => {
  const { spellChanges, caster, heroClass } = hero
  spellChanges.push((usage, spell) =>
    spell.level === 0 && usage.magical && isClassSpell(hero, spell)
      ? addToDamage(usage, caster.modifier)
      : usage,
  )
  return { builtIn: `Adds ${caster.modifier} to the damage of its ${heroClass.name} cantrips.` }
}
