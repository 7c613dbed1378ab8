import type {
  Casting,
  Slot,
  SpellCast,
  Usage,
  Variant,
} from '@encounter-lab/rules-5e/schema/ability.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { under } from '../packs/pack-error.ts'
import { expand } from '../packs/template.ts'
import { STAT_BLOCKS } from '../stat-blocks.ts'
import { AFFLICTION_SPELLS } from './afflictions.ts'
import { ATTACK_SPELLS } from './attacks.ts'
import { BLAST_SPELLS } from './blasts.ts'
import { BUFF_SPELLS } from './buffs.ts'
import { CANTRIPS } from './cantrips.ts'
import { CONJURATION_SPELLS } from './conjurations.ts'
import { CURSE_SPELLS } from './curses.ts'
import { DEBUFF_SPELLS } from './debuffs.ts'
import facts from './facts.json' with { type: 'json' }
import { HEALING_SPELLS } from './healing.ts'
import { MIND_SPELLS } from './mind.ts'
import { MOVEMENT_SPELLS } from './movement.ts'
import { PRISMATIC_SPELLS } from './prismatic-spray.ts'
import { RESTORATION_SPELLS } from './restoration.ts'
import { SERVANT_SPELLS } from './servants.ts'
import { SHAPE_SPELLS } from './shapes.ts'
import { SIGHT_SPELLS } from './sight.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { SPIRIT_SPELLS } from './spirits.ts'
import { STORM_SPELLS } from './storms.ts'
import { SUMMON_SPELLS } from './summons.ts'
import { SUSTAINED_SPELLS } from './sustained.ts'
import { WALL_SPELLS } from './walls.ts'
import type { CasterWeapon } from './weapon-attack.ts'
import { withWeapons } from './weapon-attack.ts'
import { WEAPON_SPELLS } from './weapons.ts'
import { WISH_SPELLS } from './wish.ts'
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
  /** Other names that it goes by. */
  readonly aliases?: string[]
  /** The ways to cast it, as a template whose scope is a `Cast`. */
  readonly castings?: CastingOption[]
  /** What of its text those leave out. */
  readonly missing?: string
}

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
  ...WALL_SPELLS,
  ...SUMMON_SPELLS,
  ...BLAST_SPELLS,
  ...RESTORATION_SPELLS,
  ...SERVANT_SPELLS,
  ...WISH_SPELLS,
  ...STORM_SPELLS,
  ...SHAPE_SPELLS,
  ...PRISMATIC_SPELLS,
  ...CONJURATION_SPELLS,
  ...AFFLICTION_SPELLS,
}

/** What the 2014 rules call a spell, where that is more than a wizard's name in front. */
const FORMER_NAMES: Readonly<Record<string, string>> = {
  'Shining Smite': 'Branding Smite',
  Befuddlement: 'Feeblemind',
  "Arcanist's Magic Aura": "Nystul's Magic Aura",
  'Arcane Hand': "Bigby's Hand",
  'Arcane Sword': "Mordenkainen's Sword",
}

export const SPELLS: readonly Spell[] = facts.map((spell) => {
  const former = FORMER_NAMES[spell.name]
  return { ...spell, ...(former && { aliases: [former] }), ...RECIPES[spell.name] }
})

/** Sources differ in letter case, and break words at the ends of lines. */
const keyOf = (name: string): string => name.toLowerCase().replace(/\W/g, '')

const BY_KEY = new Map(
  SPELLS.flatMap((spell) =>
    [spell.name, ...(spell.aliases ?? [])].map((name) => [keyOf(name), spell]),
  ),
)

const INVENTOR = /^(?:drawmij|evard|leomund|melf|mordenkainen|otiluke|otto|rary|tasha|tenser)s/

export function spellNamed(name: string): Spell | undefined {
  const key = keyOf(name)
  return BY_KEY.get(key) ?? BY_KEY.get(key.replace(INVENTOR, ''))
}

/** What the spell would do in a fight and here does not. */
export function gapOf({ name, inCombat, castings, missing }: Spell): string | undefined {
  if (missing) return `${name}: ${missing}`
  return inCombat && !castings ? `${name} has no effect.` : undefined
}

export interface Caster extends Pick<Cast, 'dc' | 'bonus' | 'modifier'> {
  /** Of the character, for cantrips. */
  readonly level: number
  /** What it has chosen to turn creatures into. */
  readonly forms?: readonly string[] | undefined
  readonly weapons?: readonly CasterWeapon[] | undefined
  /** The components that it does without. */
  readonly without?: Casting['without']
  readonly asDisguise?: boolean | undefined
}

/** Strong ones for each challenge rating. */
const USUAL_FORMS = ['Brown Bear', 'Elephant', 'Giant Ape']

const USUAL_CREATURES = ['Hippopotamus', 'Young Silver Dragon', 'Marilith', 'Balor']

const CREATURES = new Map(
  STAT_BLOCKS.map(({ name, cr, size, types: [type = ''] }) => [name, { name, cr, size, type }]),
)

const creaturesNamed = (names: readonly string[]): Cast['creatures'] =>
  [...new Set(names)].flatMap((name) => CREATURES.get(name) ?? [])

function nameOf(spell: Spell, level: number, label?: string): string {
  const labels = [label, level > spell.level && `level ${level}`].filter(Boolean)
  return labels.length > 0 ? `${spell.name} (${labels.join(', ')})` : spell.name
}

function castOf(spell: Spell, level: number, caster: Caster): Cast {
  const { dc, bonus, modifier, forms = USUAL_FORMS } = caster
  return {
    name: spell.name,
    title: nameOf(spell, level),
    level,
    up: level - spell.level,
    dc,
    bonus,
    modifier,
    tier: 1 + [5, 11, 17].filter((from) => caster.level >= from).length,
    casterLevel: caster.level,
    forms: creaturesNamed(forms).filter(({ type }) => type === 'beast'),
    creatures: creaturesNamed([...(caster.forms ?? []), ...USUAL_CREATURES]),
    asDisguise: !!caster.asDisguise,
  }
}

/** Building one caster asks for each level of a spell several times. */
const expansionsOf = memoized((_: Spell) => new Map<string, CastingOption[]>())
const MOST_EXPANSIONS_KEPT = 50

/** The spell's template, filled in for one casting. Throws a `PackError`. */
export function optionsOfSpell(spell: Spell, level: number, caster: Caster): CastingOption[] {
  const cast = castOf(spell, level, caster)
  const [known, key] = [expansionsOf(spell), JSON.stringify(cast)]
  const options =
    known.get(key) ??
    under(['castings'], () => expand([spell.castings].flat(), cast) as CastingOption[])
  if (known.size >= MOST_EXPANSIONS_KEPT) known.clear()
  known.set(key, options)
  return options
}

/** Each way to cast a spell at a level, and then what it lets its caster do later, which has no `spell`. */
export function usagesOfSpell(spell: Spell, level: number, caster: Caster): Usage[] {
  const { name } = spell
  const options = optionsOfSpell(spell, level, caster)
  const own = options[0]?.target
  const next = optionsOfSpell(spell, level + 1, caster)[0]?.target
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
  return withWeapons(options, caster).map(({ option, later, ...way }) => ({
    name: nameOf(spell, level, option ?? later),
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
    slots: levels.flatMap((level, at): Slot | [] => {
      const usage = higher[at]?.[way]
      if (!usage) return []
      const changed = SCALED.filter(
        (key) => JSON.stringify(usage[key]) !== JSON.stringify(base[key]),
      )
      return { level, ...Object.fromEntries(changed.map((key) => [key, usage[key]])) }
    }),
  }))
  const later = levels.flatMap(usagesAt).filter((usage) => !usage.spell)
  // What has one name at every level is needed only once.
  const isFirst = ({ name }: Usage, at: number): boolean =>
    later.findIndex((other) => other.name === name) === at
  return [...castings, ...later.filter(isFirst)]
}
