import type { Ability, MultiattackPart } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  area,
  cone,
  d,
  damage,
  effect,
  foe,
  LEAVE,
  save,
  saveForHalf,
  YOUR_NEXT_START,
} from '../builders.ts'
import { type Companion, companionSheet } from '../companion.ts'
import { formula } from '../packs/placeholders.ts'
import {
  type CastingOption,
  CONCENTRATION,
  complete,
  each,
  type Recipes,
  ranged,
  touch,
} from './spell.ts'

export type Spirit = Omit<Companion, 'size'> & Partial<Sheet>

export const spiritSheet = (spirit: Spirit): Sheet =>
  companionSheet({
    size: 'large',
    proficiency: formula('max(2, 1 + ceil(casterLevel / 4))'),
    hasLanguage: true,
    ...spirit,
  })

/** It appears beside the creature that the spell is aimed at, and goes when the spell does. */
export function call(spirit: Spirit, variety: string): CastingOption {
  const sheet = spiritSheet(spirit)
  const bond: EffectSpec = { name: 'Summoned', ...CONCENTRATION, after: [LEAVE] }
  const creature = `${spirit.name}/${variety}/{level}/{dc}/{bonus}/{casterLevel}`
  return {
    target: { aim: 'creature', range: 60, sight: true },
    steps: [{ do: 'summon', creature, sheet, effect: bond, range: 60 }],
  }
}

export const action = (name: string, step: Step, target?: Targeting): Ability => ({
  name,
  cost: 'action',
  target,
  steps: [step],
})

export function multiattack(...parts: MultiattackPart[]): Ability {
  return { name: 'Multiattack', cost: 'action', multiattacks: [{ parts }] }
}

function insect(kind: string): Spirit {
  const jab: Step = {
    do: 'damage',
    parts: [
      { dice: d(1, 6, '=3 + level'), type: 'piercing' },
      { dice: d(1, 4), type: 'poison' },
    ],
  }
  const stuck = effect('Web Bolt', { hindrances: ['noSpeed'], until: YOUR_NEXT_START })
  const sick = effect('Venomous Spew', { conditions: ['poisoned'], until: YOUR_NEXT_START })
  const own: Record<string, Ability[]> = {
    spider: [
      action('Web Bolt', ranged(60, [damage(d(1, 10, '=3 + level'), 'bludgeoning'), stuck])),
    ],
    centipede: [{ ...action('Venomous Spew', save('con', '=dc', [sick]), foe(10)), cost: 'bonus' }],
  }
  return {
    name: 'Giant Insect',
    types: ['beast'],
    ac: formula('11 + level'),
    hp: formula('30 + 10 * up'),
    speeds: kind === 'wasp' ? { walk: 40, climb: 40, fly: 40 } : { walk: 40, climb: 40 },
    scores: { str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3 },
    senses: { darkvision: 60 },
    abilities: [
      multiattack({ count: formula('floor(level / 2)'), options: ['Poison Jab', 'Web Bolt'] }),
      action('Poison Jab', touch([jab], 10)),
      ...(own[kind] ?? []),
    ],
  }
}

const BREATHS = ['fire', 'acid', 'cold', 'lightning', 'poison'] as const

function dragon(type: DamageType): Spirit {
  return {
    name: 'Draconic Spirit',
    types: ['dragon'],
    ac: formula('14 + level'),
    hp: formula('50 + 10 * up'),
    speeds: { walk: 30, fly: 60, swim: 30 },
    scores: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 },
    senses: { blindsight: 30, darkvision: 60 },
    resistant: BREATHS,
    conditionImmune: ['charmed', 'frightened', 'poisoned'],
    abilities: [
      multiattack(
        { count: formula('floor(level / 2)'), options: ['Rend'] },
        { count: 1, options: ['Breath Weapon'] },
      ),
      action('Rend', touch([damage(d(1, 6, '=4 + level'), 'piercing')], 10)),
      action('Breath Weapon', saveForHalf('dex', '=dc', damage(d(2, 6), type)), area(cone(30))),
    ],
  }
}

export const SUMMON_SPELLS: Recipes = {
  'Giant Insect': complete(
    each(['spider', 'wasp', 'centipede'], (kind) => call(insect(kind), kind)),
  ),
  'Summon Dragon': complete(() => {
    const share = (type: DamageType): Step =>
      effect('Shared resistance', { ...CONCENTRATION, resists: [type] })
    const nameOf = (type: DamageType): string => `{title}: resist ${type} instead`
    return [
      ...each(BREATHS, (type) => ({
        ...call(dragon(type), type),
        opening: [share(type)],
        closing: [{ do: 'use', options: BREATHS.filter((other) => other !== type).map(nameOf) }],
      })),
      ...BREATHS.map(
        (type): CastingOption => ({
          later: type,
          name: nameOf(type),
          cost: 'granted',
          steps: [{ do: 'lift', name: 'Shared resistance' }, share(type)],
        }),
      ),
    ]
  }),
}
