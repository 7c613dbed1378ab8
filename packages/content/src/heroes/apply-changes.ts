import type { Senses } from '@encounter-lab/rules-5e/schema/effect.ts'
import { SCORE_NAMES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Changes } from '../packs/changes.ts'
import { spellIn } from '../packs/lookup.ts'
import { PackError } from '../packs/pack-error.ts'
import { listOf } from '../packs/template.ts'
import type { GainedFeature } from './features.ts'
import type { Hero } from './hero.ts'
import { expandFeature } from './scope.ts'
import { train } from './skills.ts'
import { castingNumbersOf, castingScoreOf } from './spell-lists.ts'
import { wield } from './wielded.ts'

/** Makes the change, and says in a sentence what it did. */
type Apply<Key extends keyof Changes> = (
  value: NonNullable<Changes[Key]>,
  hero: Hero,
  gained: GainedFeature,
) => string

const TIMES = ['twice', 'three times', 'four times']

function spellName(name: string, { content }: Hero, { origin }: GainedFeature): string {
  const spell = spellIn(content, name)
  if (!spell) throw new PackError(`There is no spell named "${name}".`, [...origin.path, 'changes'])
  return spell.name
}

const APPLY: { readonly [Key in keyof Changes]-?: Apply<Key> } = {
  hp(amount, { sheet }) {
    sheet.hp = Math.max(1, sheet.hp + amount)
    return `Adds ${amount} to its hit points.`
  },
  initiative(amount, { sheet }) {
    sheet.initiative += amount
    return `Adds ${amount} to initiative.`
  },
  spellDc(amount, hero) {
    hero.spellDcBonus += amount
    return `Adds ${amount} to its spell save DC.`
  },
  spellAttack(amount, hero) {
    hero.spellAttackBonus += amount
    return `Adds ${amount} to its spell attack bonus.`
  },
  walk(walk, { sheet }) {
    sheet.speeds = { ...sheet.speeds, walk }
    return `Walks ${walk} feet.`
  },
  size(size, { sheet }) {
    sheet.size = size
    return `Is ${size}.`
  },
  senses(senses, { sheet }) {
    const given = Object.entries(senses) as [keyof Senses, number][]
    for (const [sense, feet] of given)
      sheet.senses = { ...sheet.senses, [sense]: Math.max(feet, sheet.senses?.[sense] ?? 0) }
    return `Has ${listOf(given.map(([sense, feet]) => `${sense} to ${feet} feet`))}.`
  },
  wrestles(score, { sheet, modifiers }) {
    if (modifiers[score] > modifiers[sheet.wrestles ?? 'str']) sheet.wrestles = score
    return `Can grapple and shove by ${SCORE_NAMES[score]}.`
  },
  baseAc(ac, { baseAcs }) {
    baseAcs.push(ac)
    return `Its AC is at least ${ac}, before a shield.`
  },
  armorTraining(kinds, { armorTraining }) {
    armorTraining.push(...kinds)
    return `Is trained with ${listOf(kinds.map((kind) => (kind === 'shield' ? 'shields' : `${kind} armour`)))}.`
  },
  lightensArmor(_, hero) {
    hero.armor &&= { ...hero.armor, strength: undefined, noisy: undefined }
    return 'Its armour needs no Strength, and doesn’t hamper Stealth.'
  },
  saves(scores, { saves }) {
    for (const score of scores) saves.add(score)
    return `Adds its Proficiency Bonus to ${listOf(scores.map((score) => SCORE_NAMES[score]))} saves.`
  },
  skills: (choice, hero) => `Adds its Proficiency Bonus to ${train(hero, choice, 'proficient')}.`,
  expertise: (choice, hero) =>
    `Adds twice its Proficiency Bonus to ${train(hero, choice, 'expert')}.`,
  halfProficiency(_, { skills, proficiency }) {
    for (const skill of SKILLS) if (!skills.has(skill)) skills.set(skill, 'half')
    return `Adds ${Math.floor(proficiency / 2)} to each skill that it is not proficient in.`
  },
  attacks(attacks, hero) {
    hero.attacks.push(attacks)
    const times = TIMES[attacks.count - 2] ?? `${attacks.count} times`
    return `Attacks ${times}${attacks.with ? ` with its ${attacks.with}` : ''} in the Attack action.`
  },
  attackReplacements(names, { attackReplacements }) {
    attackReplacements.push(names)
    return `Can give up one attack for ${names.join(' or ')}.`
  },
  attackOptions(names, { attackOptions }) {
    attackOptions.push(...names)
    return `Can give up any attack for ${names.join(' or ')}.`
  },
  masteries({ count, among }, hero) {
    const chosen = [...new Set(hero.weapons)]
      .filter(
        (weapon) =>
          !hero.mastered.has(weapon.name) &&
          (among?.includes(weapon.name) ?? wield(hero, weapon).isTrained),
      )
      .slice(0, count)
    for (const { name } of chosen) hero.mastered.add(name)
    const names = chosen.map(({ name, mastery }) => `${mastery} with its ${name}`)
    return `Uses ${listOf(names) || 'no mastery with the weapons that it has'}.`
  },
  weapon(weapon, { weapons }) {
    weapons.push(weapon)
    return `Can attack with its ${weapon.name}.`
  },
  spellcasting(_, hero, { taken }) {
    if (taken?.magic && !hero.castingClasses.includes(taken)) hero.castingClasses.push(taken)
    return `Casts by ${SCORE_NAMES[castingScoreOf(hero, taken)]}, with a save DC of ${castingNumbersOf(hero, taken).dc}.`
  },
  prepared(spells, hero, gained) {
    const names = spells.map((name) => spellName(name, hero, gained))
    hero.prepared.push(...names.map((spell) => ({ spell, taken: gained.taken })))
    return names.length > 0 ? `Always has ${listOf(names)} prepared.` : ''
  },
  freeCastings(castings, hero, gained) {
    hero.freeCastings.push(
      ...castings.map((casting) => ({
        ...casting,
        taken: gained.taken,
        isFromItem: gained.kind === 'item',
      })),
    )
    const names = new Set(castings.map(({ spell }) => spellName(spell, hero, gained)))
    return names.size > 0 ? `Casts ${listOf([...names])} without a slot.` : ''
  },
  metamagic(options, { metamagic }) {
    metamagic.push(...options)
    return `Can make a spell ${options.map(({ name }) => name).join(' or ')}.`
  },
  running(_, { sheet }, { name }) {
    sheet.running = [...(sheet.running ?? []), name]
    return 'Has been used before the fight.'
  },
  attunements(count, hero) {
    hero.attunements += count
    return `Can be attuned to ${hero.attunements} items.`
  },
}

/** Returns a sentence for each change. */
export function applyChanges(hero: Hero, gained: GainedFeature): string[] {
  return Object.entries(expandFeature(hero, gained, 'changes') ?? {})
    .map(([key, value]) => APPLY[key as keyof Changes](value as never, hero, gained))
    .filter(Boolean)
}
