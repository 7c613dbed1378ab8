import type { Ability, Resource, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import { list } from '@encounter-lab/rules-5e/schema/atoms.ts'
import { labelled, slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { spend } from '../feature-builders.ts'
import type { SpellChange } from '../packs/changes.ts'
import type { WithOrigin } from '../packs/content.ts'
import { spellIn } from '../packs/lookup.ts'
import { under } from '../packs/pack-error.ts'
import {
  type Caster,
  gapOf,
  optionsOfSpell,
  slottedVariants,
  usagesOfSpell,
} from '../spells/book.ts'
import { castingOption } from '../spells/casting-schema.ts'
import { freeCasterOf, freeUsageOf } from './free-castings.ts'
import type { Hero } from './hero.ts'
import { expandFeature } from './scope.ts'
import { highestSpellLevel, slotsOf } from './slots.ts'
import { withSpellChange } from './spell-changes.ts'
import { castingNumbersOf, isOfClass, scoreForSpell, spellNamesOf } from './spell-lists.ts'
import { castingWeaponsOf } from './weapons.ts'

type Spell = WithOrigin<'spells'>
type CasterOf = (score: Score) => Caster

const CASTINGS = list(castingOption, 100)

/** More than a fight can make of any one level. */
const MOST_SLOTS = 20

/** `canGrow` is for a hero whose features make slots. */
export function slotResourcesOf({ castingClasses }: Hero, canGrow: boolean): Resource[] {
  return slotsOf(castingClasses).flatMap((count, at) =>
    count > 0 ? { name: slotPool(at + 1), count, ...(canGrow && { most: MOST_SLOTS }) } : [],
  )
}

function changesTo(hero: Hero, spell: Spell, usage: Usage): SpellChange[] {
  const steps = stepsOf(usage)
  return hero.features.flatMap((gained) => {
    if (!gained.feature.spellChange && !gained.feature.block) return []
    const facts = {
      name: spell.name,
      school: spell.school,
      level: (usage.spell ?? usage.continues)?.level,
      isCantrip: spell.level === 0,
      isOfClass: isOfClass(hero, spell, gained.taken),
      /** As against what the running spell allows later. */
      isCasting: !!usage.spell,
      isMagical: !!usage.magical,
      isAttack: usage.steps?.[0]?.do === 'attack',
      takesSlot: !!usage.spell?.slot,
      cost: usage.cost,
      heals: steps.some((step) => step.do === 'heal'),
      concentrates: steps.some((step) => step.do === 'effect' && step.effect.concentration),
      damageTypes: steps.flatMap((step) =>
        step.do === 'damage' ? step.parts.map(({ type }) => type) : [],
      ),
    }
    return expandFeature(hero, gained, 'spellChange', { spell: facts }) ?? []
  })
}

/** The usage as the hero's features leave it, and then as each optional change would. */
function withChanges(hero: Hero, spell: Spell, usage: Usage, damagesLater: boolean): Usage[] {
  const changes = changesTo(hero, spell, usage)
  const plain = changes
    .filter(({ optional }) => !optional)
    .reduce((changed, change) => withSpellChange(changed, change, damagesLater), usage)
  const others = changes.flatMap(({ optional, ...change }) =>
    optional
      ? {
          ...withSpellChange(plain, change, damagesLater),
          name: labelled(plain.name, optional.name),
          ...(optional.pool && { spends: spend(optional.pool) }),
        }
      : [],
  )
  return [plain, ...others]
}

function usagesAt(hero: Hero, caster: Caster, spell: Spell, level: number, slot?: true): Usage[] {
  const { path, check } = spell.origin

  check?.(
    CASTINGS,
    under(path, () => optionsOfSpell(spell, level, caster)),
    [...path, 'castings'],
  )
  const usages = under(path, () => usagesOfSpell(spell, level, caster))
  // A later use that a feature adds to by itself needs nothing from the casting.
  const damagesLater = usages.some(
    (usage) =>
      usage.continues &&
      stepsOf(usage).some((step) => step.do === 'damage') &&
      !changesTo(hero, spell, usage).some(({ damage }) => damage),
  )
  const ways = usages.map((usage) =>
    withChanges(
      hero,
      spell,
      { ...usage, spell: usage.spell && { ...usage.spell, slot } },
      damagesLater,
    ),
  )
  // The plain ways come first, so that they have the same places at every level.
  return [...ways.flatMap((way) => way.slice(0, 1)), ...ways.flatMap((way) => way.slice(1))]
}

function freeUsagesOf(hero: Hero, casterOf: CasterOf, spell: Spell): Usage[] {
  return hero.freeCastings
    .filter((casting) => spellIn(hero.content, casting.spell) === spell)
    .flatMap((casting) => {
      const own = casterOf(scoreForSpell(hero, spell, casting.taken))
      const level = spell.level && Math.max(casting.level ?? 0, spell.level)
      return usagesAt(hero, freeCasterOf(hero, casting, own), spell, level).flatMap((usage) =>
        freeUsageOf(hero, casting, spell, usage),
      )
    })
}

function preparedUsagesOf(hero: Hero, caster: Caster, spell: Spell): Partial<Usage>[] {
  if (spell.level === 0) return usagesAt(hero, caster, spell, 0)
  const isGiven = hero.prepared.some((one) => one.spell === spell.name)
  const slots =
    isGiven || spell.level <= highestSpellLevel(hero.castingClasses)
      ? slotsOf(hero.castingClasses)
      : []
  return slottedVariants(spell, slots, (level) => usagesAt(hero, caster, spell, level, true))
}

/** Of the later uses that have one name, as the bolts of Call Lightning do, only one is kept. */
function losesItemNumbers(all: readonly Usage[], kept: readonly Usage[]): boolean {
  const stepsAsText = (usage: Usage | undefined): string => JSON.stringify(usage?.steps)
  return all.some(
    (usage) =>
      usage.continues?.fixedDc &&
      stepsAsText(usage) !== stepsAsText(kept.find(({ name }) => name === usage.name)),
  )
}

function abilityOf(hero: Hero, casterOf: CasterOf, spell: Spell, isPrepared: boolean): Ability {
  const all = [
    ...freeUsagesOf(hero, casterOf, spell),
    ...(isPrepared ? preparedUsagesOf(hero, casterOf(scoreForSpell(hero, spell)), spell) : []),
  ] as Usage[]
  const variants = [...new Map(all.map((usage) => [usage.name, usage])).values()]
  const missing = [gapOf(spell) ?? [], (spell.castings && spell.origin.caveat) || []].flat()
  if (losesItemNumbers(all, variants))
    missing.push('Cast from an item, it has that item’s DC and attack bonus only as it is cast.')
  return {
    name: spell.name,
    cost: variants[0]?.cost ?? 'action',
    ...(variants.length > 0 && { variants }),
    ...(variants.length > 0 && hero.metamagic.length > 0 && { metamagic: hero.metamagic }),
    ...(missing.length > 0 && { missing }),
  }
}

/** One ability for each spell, with a variant for each way to cast it. */
export function spellAbilities(hero: Hero): Ability[] {
  const casters = new Map<Score, Caster>()
  const casterOf: CasterOf = (score) => {
    const caster = casters.get(score) ?? {
      ...castingNumbersOf(hero, undefined, score),
      level: hero.level,
      forms: hero.plan.forms,
      weapons: castingWeaponsOf(hero, score),
    }
    casters.set(score, caster)
    return caster
  }
  const spellsOf = (names: readonly string[]): Spell[] =>
    names.flatMap((name) => spellIn(hero.content, name) ?? [])
  const prepared = spellsOf(spellNamesOf(hero))
  return [...new Set([...prepared, ...spellsOf(hero.freeCastings.map(({ spell }) => spell))])]
    .sort((one, other) => one.level - other.level)
    .map((spell) => abilityOf(hero, casterOf, spell, prepared.includes(spell)))
}
