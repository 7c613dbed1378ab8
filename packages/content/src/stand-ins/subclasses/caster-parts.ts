// What the subclasses of several spellcasting classes are made from.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { ally, d, effect, having, heal, markThisTurn, provided } from '../../builders.ts'
import { closeBy, spend, times, upToLevel } from '../../feature-builders.ts'
import type { SpellChange } from '../../packs/changes.ts'
import { type Amount, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, HeroClass, Magic } from '../../packs/schema.ts'

export const AT_LEAST_ONE = 'max(1, modifier)'
export const BY_MODIFIER = times(`=${AT_LEAST_ONE}`)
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

/** For a spell's closing. A spell that left nothing to concentrate on gives nothing. */
export const whileConcentrating = (name: string, gift: Modifiers): Step =>
  provided([having('Concentration')], [effect(name, { concentration: true, ...gift })])

export const IS_LEVELLED = 'spell.isCasting && !spell.isCantrip'
export const BEGUILES = "includes(['Enchantment', 'Illusion'], spell.school)"
export const deals = (...types: string[]): string =>
  `(${types.map((type) => `includes(spell.damageTypes, '${type}')`).join(' || ')})`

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

export const HEAL_TO_HALF: Step = { do: 'preserve', hp: 1000 }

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
