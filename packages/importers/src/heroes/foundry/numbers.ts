import {
  modifierOf,
  SCORES,
  type Size,
  SKILL_SCORES,
  type Skill,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { feetOfMetres } from '../../metres.ts'
import type { HeroFacts } from '../facts.ts'
import { listAt, nameAt, numberAt, valueAt } from '../fields.ts'
import type { Actor } from './actor.ts'
import { type FoundryHeroItem, isEquipped, kindOf, meetsAttunement } from './item.ts'

const DEX = '@abilities.dex.mod'
const AC_FORMULAS = new Map(
  Object.entries({
    default: '@attributes.ac.armor + @attributes.ac.dex',
    natural: '@attributes.ac.flat',
    mage: `13 + ${DEX}`,
    draconic: `13 + ${DEX}`,
    unarmoredMonk: `10 + ${DEX} + @abilities.wis.mod`,
    unarmoredBarb: `10 + ${DEX} + @abilities.con.mod`,
    unarmoredBard: `10 + ${DEX} + @abilities.cha.mod`,
  }),
)
export const SKILL_KEYS: Readonly<Record<Skill, string>> = {
  ...{ acrobatics: 'acr', athletics: 'ath', investigation: 'inv' },
  ...{ medicine: 'med', perception: 'prc', stealth: 'ste' },
}
const SIZES = new Map<string, Size>(
  Object.entries({ tiny: 'tiny', sm: 'small', med: 'medium', lg: 'large' } as const),
)

export function wornBy(actor: Actor): { armor?: FoundryHeroItem; shield?: FoundryHeroItem } {
  const worn = actor.ofType('equipment').filter(isEquipped)
  return {
    armor: worn.find((item) => ['light', 'medium', 'heavy'].includes(kindOf(item))),
    shield: worn.find((item) => kindOf(item) === 'shield'),
  }
}

function acOf(item: FoundryHeroItem | undefined, fallback: number): number {
  if (!item) return fallback
  const magic = meetsAttunement(item) ? numberAt(item.system, 'armor.magicalBonus') : 0
  return (numberAt(item.system, 'armor.value') ?? fallback) + (magic ?? 0)
}

/** Older versions name one way to work it out. Newer ones take the best of those that apply. */
function formulasOf(actor: Actor, calc: string | undefined): string[] {
  const { armor, shield } = wornBy(actor)
  const custom = actor.strings('attributes.ac.formula').slice(-1)
  const named = calc === 'custom' ? custom : [AC_FORMULAS.get(calc ?? '') ?? []].flat()
  const calcs = actor.strings('attributes.ac.calcs')
  if (calcs.length === 0) return named
  const applies = (one: string): boolean =>
    one === 'natural' || (!armor && !(shield && one === 'unarmoredMonk'))
  const own = listAt(actor.system, 'attributes.ac.formulas')
    .filter((one) => valueAt(one, 'armored') !== !armor && valueAt(one, 'shielded') !== !shield)
    .map((one) => nameAt(one, 'formula'))
  const known = [...calcs.filter(applies), 'default'].flatMap((one) => AC_FORMULAS.get(one) ?? [])
  return [...(armor ? [] : named), ...known, ...own, ...actor.strings('attributes.ac.formulas')]
}

function armorClassOf(actor: Actor): number {
  const { armor, shield } = wornBy(actor)
  const calc = actor.strings('attributes.ac.calc').at(-1)
  const flat = actor.number('attributes.ac.flat')
  const fixed =
    calc === 'flat'
      ? flat
      : actor.number('attributes.ac.override') || (!calc && actor.number('attributes.ac.value'))
  if (fixed) return fixed
  const cap = numberAt(armor?.system, 'armor.dex') ?? Number.POSITIVE_INFINITY
  const dex = armor && kindOf(armor) === 'heavy' ? 0 : Math.min(cap, modifierOf(actor.scores.dex))
  const base = acOf(armor, 10)
  actor.variables
    .set('attributes.ac.armor', base)
    .set('attributes.ac.dex', dex)
    .set('attributes.ac.flat', flat)
  const results = formulasOf(actor, calc).flatMap((formula) => actor.evaluate(formula) ?? [])
  const total = (results.length > 0 ? Math.max(...results) : base + dex) + acOf(shield, 0)
  return Math.max(actor.number('attributes.ac.min'), total + actor.number('attributes.ac.bonus'))
}

/** Undefined unless a maximum was typed in, or every level's hit points were taken. */
function hitPointsOf(actor: Actor): number | undefined {
  const bonus =
    actor.level * actor.number('attributes.hp.bonuses.level') +
    actor.number('attributes.hp.bonuses.overall')
  if (numberAt(actor.system, 'attributes.hp.max')) return actor.number('attributes.hp.max')
  const gains = actor.ofType('class').flatMap(({ system }) => {
    const die = Number((nameAt(system, 'hd.denomination') || nameAt(system, 'hitDice')).slice(1))
    const taken = listAt(system, 'advancement').find((one) => nameAt(one, 'type') === 'HitPoints')
    return listAt(taken, 'value')
      .slice(0, numberAt(system, 'levels') ?? 1)
      .map((gain) =>
        gain === 'max' ? die : gain === 'avg' ? die / 2 + 1 : Number(nameAt({ gain }, 'gain')),
      )
  })
  if (gains.length === 0 || gains.length < actor.level || !gains.every((gain) => gain > 0))
    return undefined
  const con = modifierOf(actor.scores.con)
  return gains.reduce((sum, gain) => sum + Math.max(1, gain + con), bonus)
}

/** An actor's own speeds and senses override those of its species. */
function distancesOf(actor: Actor, group: string, keys: readonly string[]): Record<string, number> {
  const species = valueAt(actor.ofType('race')[0]?.system, group)
  const isMetric =
    (nameAt(actor.system, `attributes.${group}.units`) || nameAt(species, 'units')) === 'm'
  const bonus = actor.number(`attributes.${group}.bonus`)
  const entries = keys.map((key) => {
    // Newer versions nest them, and their effects may still name the older place.
    const places = [key, `${group === 'senses' ? 'ranges' : 'speeds'}.${key}`]
    const fallback = actor.evaluate(
      places.map((place) => nameAt(species, place)).find(Boolean) ?? '',
    )
    const own = actor.number(
      places.map((place) => `attributes.${group}.${place}`),
      fallback,
    )
    const length = own > 0 ? own + bonus : 0
    return [key, isMetric ? feetOfMetres(length) : length] as const
  })
  return Object.fromEntries(entries.filter(([, feet]) => feet > 0))
}

function initiativeOf(actor: Actor, isLegacy: boolean): number {
  const { proficiency, scores } = actor
  const score =
    SCORES.find((one) => one === nameAt(actor.system, 'attributes.init.ability')) ?? 'dex'
  const alert = actor.hasFlag('initiativeAlert') ? (isLegacy ? 5 : proficiency) : 0
  const half = actor.hasFlag('jackOfAllTrades') && isLegacy ? Math.floor(proficiency / 2) : 0
  const bonus = actor.number('attributes.init.bonus')
  return modifierOf(scores[score]) + alert + half + bonus + actor.number('bonuses.abilities.check')
}

export function numbersOf(actor: Actor, isLegacy: boolean): Partial<HeroFacts> {
  const { scores, system } = actor
  const proficiencyFrom = (path: string): number =>
    Math.floor(actor.number(path) * actor.proficiency)
  const onSaves = actor.number('bonuses.abilities.save')
  const onSkills = actor.number('bonuses.abilities.check') + actor.number('bonuses.abilities.skill')
  const saves = SCORES.map((score) => [
    score,
    modifierOf(scores[score]) +
      proficiencyFrom(`abilities.${score}.proficient`) +
      actor.number(`abilities.${score}.bonuses.save`) +
      onSaves,
  ])
  const skills = Object.entries(SKILL_KEYS).map(([skill, key]) => [
    skill,
    modifierOf(scores[SKILL_SCORES[skill as Skill]]) +
      proficiencyFrom(`skills.${key}.value`) +
      actor.number(`skills.${key}.bonuses.check`) +
      onSkills,
  ])
  const defence = (key: string): string[] => [
    ...actor.strings(`traits.${key}.value`),
    ...actor.strings(`traits.${key}.custom`),
  ]
  return {
    scores,
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(skills),
    ac: armorClassOf(actor),
    hp: hitPointsOf(actor),
    hpLeft: numberAt(system, 'attributes.hp.value'),
    temporaryHp: numberAt(system, 'attributes.hp.temp'),
    initiative: initiativeOf(actor, isLegacy),
    size: SIZES.get(nameAt(system, 'traits.size')),
    speeds: distancesOf(actor, 'movement', ['walk', 'fly', 'swim', 'climb', 'burrow']),
    senses: distancesOf(actor, 'senses', ['darkvision', 'blindsight', 'tremorsense', 'truesight']),
    ...{
      resistant: defence('dr'),
      immune: defence('di'),
      vulnerable: defence('dv'),
      conditionImmune: defence('ci'),
    },
  }
}
