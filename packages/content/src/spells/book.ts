import type {
  Casting,
  Slot,
  SpellCast,
  Usage,
  Variant,
} from '@encounter-lab/rules-5e/schema/ability.ts'
import { ATTACK_SPELLS } from './attacks.ts'
import { BUFF_SPELLS } from './buffs.ts'
import { CANTRIPS } from './cantrips.ts'
import { CURSE_SPELLS } from './curses.ts'
import { DEBUFF_SPELLS } from './debuffs.ts'
import facts from './facts.json' with { type: 'json' }
import { HEALING_SPELLS } from './healing.ts'
import { MIND_SPELLS } from './mind.ts'
import { MOVEMENT_SPELLS } from './movement.ts'
import { SIGHT_SPELLS } from './sight.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { SPIRIT_SPELLS } from './spirits.ts'
import { SUMMON_SPELLS } from './summons.ts'
import { SUSTAINED_SPELLS } from './sustained.ts'
import { WEAPON_SPELLS } from './weapons.ts'
import { ZONE_SPELLS } from './zones.ts'

export interface Spell {
  readonly name: string
  readonly level: number
  readonly school: string
  readonly classes: readonly string[]
  /** Of "VSM", those that it has. */
  readonly components: string
  /** Its Material component has a price, or is consumed. */
  readonly isCostly?: boolean
  /** Whether it has a bearing on a fight (model-labelled). */
  readonly inCombat: boolean
  readonly isInstantaneous?: boolean
}

export const SPELLS: readonly Spell[] = facts

const RECIPES: Recipes = {
  ...CANTRIPS,
  ...ATTACK_SPELLS,
  ...DEBUFF_SPELLS,
  ...CURSE_SPELLS,
  ...WEAPON_SPELLS,
  ...SPIRIT_SPELLS,
  ...MIND_SPELLS,
  ...SIGHT_SPELLS,
  ...MOVEMENT_SPELLS,
  ...HEALING_SPELLS,
  ...SUSTAINED_SPELLS,
  ...BUFF_SPELLS,
  ...ZONE_SPELLS,
  ...SUMMON_SPELLS,
}

/** Sources differ in letter case, and break words at the ends of lines. */
const keyOf = (name: string): string => name.toLowerCase().replace(/\W/g, '')

const BY_KEY = new Map(SPELLS.map((spell) => [keyOf(spell.name), spell]))

/** What the 2014 rules call a spell, where that is more than a wizard's name in front. */
const FORMER_NAMES = {
  'Branding Smite': 'Shining Smite',
  Feeblemind: 'Befuddlement',
  "Bigby's Hand": 'Arcane Hand',
  "Mordenkainen's Sword": 'Arcane Sword',
}

const BY_FORMER_KEY = new Map(
  Object.entries(FORMER_NAMES).map(([former, name]) => [keyOf(former), BY_KEY.get(keyOf(name))]),
)

const INVENTOR = /^(?:drawmij|evard|leomund|melf|mordenkainen|otiluke|otto|rary|tasha|tenser)s/

export function spellNamed(name: string): Spell | undefined {
  const key = keyOf(name)
  return BY_KEY.get(key) ?? BY_FORMER_KEY.get(key) ?? BY_KEY.get(key.replace(INVENTOR, ''))
}

/** What the spell would do in a fight and here does not. */
export function gapOf({ name, inCombat }: Spell): string | undefined {
  const recipe = RECIPES[name]
  if (recipe) return recipe.missing && `${name}: ${recipe.missing}`
  return inCombat ? `${name} has no effect.` : undefined
}

export interface Caster extends Pick<Cast, 'dc' | 'bonus' | 'modifier' | 'forms' | 'weapons'> {
  /** Of the character, for cantrips. */
  readonly level: number
  /** The components that it does without. */
  readonly without?: Casting['without']
}

/** Each way to cast a spell at a level, and then what it lets its caster do later, which has no `spell`. */
export function usagesOfSpell(spell: Spell, level: number, caster: Caster): Usage[] {
  const { name } = spell
  const up = level - spell.level
  const labelled = (...labels: (string | false | undefined)[]): string => {
    const all = [...labels, up > 0 && `level ${level}`].filter(Boolean)
    return all.length > 0 ? `${name} (${all.join(', ')})` : name
  }
  const tier = 1 + [5, 11, 17].filter((from) => caster.level >= from).length
  const waysAt = (more: number): CastingOption[] =>
    [
      RECIPES[name]?.castings({
        ...caster,
        name,
        title: labelled(),
        level: level + more,
        up: up + more,
        tier,
      }) ?? [],
    ].flat()
  const [own, next] = [waysAt(0)[0]?.target, waysAt(1)[0]?.target]
  const addsTargets = !own?.repeats && !own?.onward && (next?.count ?? 0) > (own?.count ?? 0)
  const needs = (['verbal', 'somatic', 'material'] as const).filter(
    (component) =>
      spell.components.includes(component.charAt(0).toUpperCase()) &&
      !caster.without?.includes(component),
  )
  const cast: SpellCast = {
    name,
    level,
    ...(addsTargets && { addsTargets }),
    ...(spell.isInstantaneous && { instantaneous: true }),
    ...(needs.includes('somatic') && { somatic: true }),
    ...(spell.isCostly && needs.includes('material') && { costly: true }),
    ...(needs.length === 0 && { subtle: true }),
  }
  return waysAt(0).map(({ option, later, ...way }) => ({
    name: labelled(option ?? later),
    cost: 'action',
    magical: true,
    ...(later ? { continues: cast } : { spell: cast }),
    ...(!later && needs.includes('verbal') && { verbal: true }),
    ...way,
  }))
}

const SCALED = ['target', 'opening', 'steps', 'closing'] as const

/**
 * The spell as variants that list the levels of slot which can cast them. `usagesAt` gives the
 * spell at one level.
 */
export function slottedVariants(
  spell: Spell,
  slots: readonly number[],
  usagesAt: (level: number) => Usage[],
): Variant[] {
  const levels = slots.flatMap((count, at) => (count > 0 && at + 1 >= spell.level ? [at + 1] : []))
  if (levels.length === 0) return []
  const castingsAt = (level: number): Usage[] => usagesAt(level).filter((usage) => usage.spell)
  const higher = levels.map(castingsAt)
  const castings = castingsAt(spell.level).map((base, way) => ({
    ...base,
    slots: levels.map((level, at): Slot => {
      const usage = higher[at]?.[way] as Usage
      const changed = SCALED.filter(
        (key) => JSON.stringify(usage[key]) !== JSON.stringify(base[key]),
      )
      return { level, ...Object.fromEntries(changed.map((key) => [key, usage[key]])) }
    }),
  }))
  return [...castings, ...levels.flatMap(usagesAt).filter((usage) => !usage.spell)]
}
