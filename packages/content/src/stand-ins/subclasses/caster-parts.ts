// What the subclasses of several spellcasting classes are made from.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { modifierOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  ally,
  area,
  d,
  effect,
  emanation,
  having,
  heal,
  keptUp,
  OTHER,
  provided,
  THIS_TURN,
} from '../../builders.ts'
import { closeBy, granting, spend, times, upToLevel } from '../../feature-builders.ts'
import { byScore } from '../../heroes/scores.ts'
import type { SpellChange } from '../../packs/changes.ts'
import { type Amount, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Magic } from '../../packs/schema.ts'

export const AT_LEAST_ONE = 'max(1, modifier)'
export const BY_MODIFIER = times(`=${AT_LEAST_ONE}`)
export const BY_PROFICIENCY = times('=proficiency')
export const ONCE = times(1)

/** Those that bear on a fight, by level. One that is in no pack is declared missing. */
export function alwaysPrepared(name: string, lists: Parameters<typeof upToLevel>[0]): Feature {
  const eachSpell = (value: string): string[] => forEach('spell', upToLevel(lists), value)
  return {
    level: Number(Object.keys(lists)[0]),
    name,
    changes: { prepared: eachSpell(onlyIf('isSpell(spell)', '{spell}')) },
    ability: { missing: eachSpell(onlyIf('!isSpell(spell)', 'No pack has {spell}.')) },
  }
}

/** The class's magic, with only these as its usual spells. */
export function usuallyCasting(
  { magic }: HeroClass,
  spells: readonly string[],
  cantrips?: readonly string[],
): Magic {
  return { ...(magic as Magic), spells, ...(cantrips && { cantrips }) }
}

/** The same, with the class's own usual spells after them. */
export function preferring(
  heroClass: HeroClass,
  spells: readonly string[],
  cantrips?: readonly string[],
): Magic {
  const all = new Set([...spells, ...(heroClass.magic?.spells ?? [])])
  return usuallyCasting(heroClass, [...all], cantrips)
}

/** A feature that changes the spells for which the formula holds. */
export function changingSpells(
  level: number,
  name: string,
  which: string,
  change: SpellChange,
  ability: Partial<Ability>,
): Feature {
  return { level, name, spellChange: onlyIf(which, change), ability }
}

/** Spells that it can cast so many times in all without a slot. */
export function withoutSlot(
  level: number,
  name: string,
  spells: readonly string[],
  count: Amount,
  missing?: string,
): Feature {
  return {
    level,
    name,
    changes: {
      freeCastings: forEach(
        'spell',
        spells,
        onlyIf('isSpell(spell)', { spell: '{spell}', pool: name }),
      ),
    },
    ability: {
      resources: [{ name, count: count as number }],
      ...(missing && { missing: [missing] }),
    },
  }
}

export function flying(
  level: number,
  name: string,
  fly: Modifiers['fly'],
  more?: Modifiers,
): Feature {
  return granting(level, name, { ...more, triggers: keptUp(`Flying by ${name}`, { fly }) })
}

/** For a spell's closing. A spell that left nothing to concentrate on gives nothing. */
export const whileConcentrating = (name: string, gift: Modifiers): Step =>
  provided([having('Concentration')], [effect(name, { concentration: true, ...gift })])

export const IS_LEVELLED = 'spell.isCasting && !spell.isCantrip'
export const BEGUILES = "includes(['Enchantment', 'Illusion'], spell.school)"
export const deals = (...types: string[]): string =>
  `(${types.map((type) => `includes(spell.damageTypes, '${type}')`).join(' || ')})`

/** For `having` to find, until this turn is over. */
export const markThisTurn = (name: string): Step => effect(name, { quiet: true, until: THIS_TURN })
export const lift = (name: string): Step => ({ do: 'lift', name })
export const temporaryHp = (dice: Dice): Step => ({ do: 'temporaryHp', dice })
export const teleport = (distance: number): Step => ({ do: 'move', gait: 'teleport', distance })
export const onEach = (target: Targeting, ...steps: Step[]): Step => ({ do: 'each', target, steps })
/** In an answer to an attack, whose target is the attacker: the one attacked. */
export const onVictim = (...steps: Step[]): Step => onEach(OTHER, ...steps)
export const EXHAUSTION: Step = { do: 'effect', effect: conditionEffect('exhaustion') }

export const within = (feet: Amount): Test => ({ is: 'within', feet: feet as number })
export const IS_FOE: Test = { is: 'foe' }
export const SEES_IT: Test = { is: 'seeing', self: true }
export const IS_DOWN: Test = { is: 'hp', atMost: 0 }
export const IN_GLOOM: Test = { is: 'light', levels: ['dim', 'dark'], self: true }

export const foesAround = (feet: number, more?: Partial<Targeting>): Targeting =>
  area(emanation(feet), undefined, { side: 'foes', ...more })
export const alliesAround = (feet: number, more?: Partial<Targeting>): Targeting =>
  area(emanation(feet), undefined, { side: 'allies', ...more })

export const spellAttack = (range: number, ...hit: Step[]): Step => ({
  do: 'attack',
  bonus: formula('bonus'),
  range,
  hit,
})

/** Extra Attack, where a cantrip may take the place of one of the two. */
export const ATTACK_AND_CANTRIP: Feature = {
  level: 6,
  name: 'Extra Attack',
  changes: {
    attacks: { count: 2 },
    attackReplacements: [
      ...['True Strike', 'Booming Blade', 'Green-Flame Blade'],
      ...['Vicious Mockery', 'Fire Bolt', 'Shocking Grasp'],
    ],
  },
  ability: { missing: ['Only the usual cantrips can take the place of an attack.'] },
}

const CAST_AS_ACTION = 'Has cast a spell with its action'

/** After a spell that takes an action, one attack with a weapon as a Bonus Action. */
export function attackAfterSpell(name: string): Feature {
  return changingSpells(
    14,
    name,
    "spell.isCasting && spell.cost == 'action'",
    { closing: [markThisTurn(CAST_AS_ACTION)] },
    {
      cost: 'bonus',
      when: [{ is: 'under', names: [CAST_AS_ACTION], self: true }],
      steps: [{ do: 'use', options: [formula<string>('weapons')] }],
    },
  )
}

export const regain = (pool: string): Step => ({ do: 'regain', pool, amount: 1 })
export const HEAL_TO_HALF: Step = { do: 'preserve', hp: 1000 }

/** One roll of a die. The rows go from the highest face down, each with the least face that gives it. */
export function rollOnTable(sides: Amount, rows: readonly (readonly [number, Step])[]): Step[] {
  return rows.reduceRight<Step[]>(
    (otherwise, [atLeast, row], at) => [
      {
        do: 'chance',
        sides: sides as number,
        atLeast,
        sameRoll: at > 0 || undefined,
        steps: [row],
        otherwise,
      },
    ],
    [],
  )
}

interface HealingDice {
  /** Formulas: how many d6s it has, and how many it may spend at once. */
  readonly pool: string
  readonly most: string
  readonly range: number
  /** Its formulas have the number that is spent as `dice`. */
  readonly also?: readonly Step[]
}

/** A pool of d6s that heal as a Bonus Action. */
export function healingDice(name: string, { pool, most, range, also = [] }: HealingDice): Feature {
  return {
    name,
    ability: {
      cost: 'bonus',
      resources: [{ name, count: formula(pool) }],
      target: ally(range, { sight: true }),
      variants: forEach('dice', [1, onlyIf(`${most} > 1`, formula(most))], {
        name: `${name} ({dice}d6)`,
        spends: spend(name, '=dice'),
        steps: [heal(d('=dice', 6)), ...also],
      }),
      missing: ['It spends one die or as many as it may, and no number between.'],
    },
  }
}

/** The moments at which its side's roll has failed, and those at which a foe's has succeeded. */
export const HELPING: readonly TriggerEvent[] = ['allyFailsSave', 'allyMisses']
export const HINDERING: readonly TriggerEvent[] = ['allyHit', 'foePassesSave']

/** At each of these moments, a die that moves a close roll its side's way. */
export function nudges(
  name: string,
  events: readonly TriggerEvent[],
  sides: number,
  when: readonly Test[],
): Variant[] {
  return events.map((on) => ({
    name,
    on,
    when: [...when, closeBy(sides)],
    steps: [{ do: HELPING.includes(on) ? 'boost' : 'guard', by: 0, dice: d(1, sides) }],
  }))
}

type Companion = Pick<
  Sheet,
  'name' | 'size' | 'types' | 'ac' | 'hp' | 'speeds' | 'scores' | 'abilities'
>

export function companionSheet(given: Companion & Partial<Sheet>): Sheet {
  const saves = byScore((score) => modifierOf(given.scores[score]))
  return {
    cr: 0,
    xp: 0,
    proficiency: formula('proficiency'),
    initiative: saves.dex,
    saves,
    ...given,
  }
}

/** A fight keeps one sheet for each key, so the key has all that the sheet depends on. */
export function summon(sheet: Sheet, bond: EffectSpec): Step {
  return {
    do: 'summon',
    creature: `${sheet.name}/{level}/{proficiency}/{bonus}`,
    sheet,
    effect: bond,
  }
}
