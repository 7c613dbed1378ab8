// Traits that several species have.

import type { DamageType, Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d } from '../../builders.ts'
import { advantageAgainst, advantageOn, changing, granting } from '../../feature-builders.ts'
import { type Amount, onlyIf } from '../../packs/placeholders.ts'
import type { Feature } from '../../packs/schema.ts'
import { freeCasting } from '../../srd/common.ts'

export const FEY_ANCESTRY = granting(1, 'Fey Ancestry', { rolls: [advantageAgainst('charmed')] })

export const SLEEPLESS = granting(1, 'Needs no sleep', { benefits: ['sleepless'] })

export const CLIMBER = granting(1, 'Climbing', { benefits: ['climber'] })

export const FLIGHT = granting(1, 'Flight', {
  fly: onlyIf("armor == 'none' || armor == 'light'", 'speed'),
})

export const POISON_RESILIENCE = granting(1, 'Poison Resilience', {
  resists: ['poison'],
  rolls: [advantageAgainst('poisoned')],
})

export const MAGIC_RESISTANCE = granting(1, 'Magic Resistance', {
  rolls: [advantageOn('save', { when: [{ is: 'spell' }] })],
})

export const resistance = (...resists: DamageType[]): Feature =>
  granting(1, 'Damage Resistance', { resists })

export const trainedIn = (name: string, ...among: Skill[]): Feature =>
  changing(1, name, { skills: { count: among.length, among } })

export const advantageOnSaves = (name: string, ...scores: Score[]): Feature =>
  granting(1, name, { rolls: scores.map((score) => advantageOn('save', { score })) })

export const naturalWeapon = (name: string, type: DamageType): Feature => ({
  name,
  weaponChange: onlyIf('weapon.unarmed', { dice: d(1, 6), type }),
  ability: { builtIn: `Its Unarmed Strike deals 1d6 ${type} damage.` },
})

export const naturalArmor = (ac: Amount): Feature =>
  changing(1, 'Natural Armor', { baseAc: ac as number })

export const cantrip = (spell: string): Feature =>
  changing(1, `Innate ${spell}`, { prepared: [spell] })

/** It can be cast once without a slot. */
export const innateSpell = (level: number, spell: string): Feature =>
  freeCasting(level, `Innate ${spell}`, spell, 1)
