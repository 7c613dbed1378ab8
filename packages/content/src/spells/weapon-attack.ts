import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AttackStep, DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import { d, damage } from '../builders.ts'
import type { Caster } from './book.ts'
import type { CastingOption, WeaponAttack } from './casting-schema.ts'

export interface CasterWeapon {
  readonly name: string
  /** By the spellcasting score. */
  readonly attack: AttackStep
  /** By the weapon's usual score. */
  readonly ownAttack?: AttackStep | undefined
  /** How many of the last parts of its damage come on top of the weapon's, as a Frost Brand's cold does. */
  readonly addedParts?: number
  /** Its attacks outside the Attack action, by the spellcasting score. Each is named as "Club (extra attack)" is. */
  readonly further?: readonly Variant[]
}

/** A caster whose stat block lists no weapon uses the first of these that fits. */
function assumedWeapons({ bonus, modifier }: Caster): CasterWeapon[] {
  return [
    {
      name: 'Light Crossbow',
      attack: {
        do: 'attack',
        bonus,
        range: 80,
        longRange: 320,
        tags: ['weapon', 'finesse'],
        hit: [damage(d(1, 8, modifier), 'piercing')],
      },
    },
    {
      name: 'Quarterstaff',
      attack: {
        do: 'attack',
        bonus,
        reach: 5,
        tags: ['weapon', 'handheld'],
        hit: [damage(d(1, 6, modifier), 'bludgeoning')],
      },
    },
  ]
}

function weaponsFor({ weapons: names, melee }: WeaponAttack, caster: Caster): CasterWeapon[] {
  const fits = ({ name, attack }: CasterWeapon): boolean =>
    (!melee || attack.reach !== undefined) && (!names || names.some((one) => name.startsWith(one)))
  return caster.weapons?.filter(fits) ?? assumedWeapons(caster).filter(fits).slice(0, 1)
}

function changedParts(
  all: readonly DamagePart[],
  { addedParts = 0 }: CasterWeapon,
  { dice, type, parts = [] }: WeaponAttack,
): DamagePart[] {
  const own = all.slice(0, all.length - addedParts)
  const changed = [
    ...own.map((part) => ({
      ...part,
      ...(dice && { dice: { ...dice, bonus: dice.bonus + part.dice.bonus } }),
      ...(type && { type, or: [part.type, ...(part.or ?? [])] }),
    })),
    ...all.slice(own.length),
  ]
  if (!own.some(({ least }) => least)) return [...changed, ...parts]
  // A least roll holds for every die of the attack, and may depend on the grip.
  const added = parts.flatMap((part) =>
    own.map(({ least, when }) => ({
      ...part,
      least,
      when: when ? [...when, ...(part.when ?? [])] : part.when,
    })),
  )
  return [...changed, ...added]
}

/** Changes the weapon's own damage, and leaves what its mastery does. */
function attackWith(weapon: CasterWeapon, spec: WeaponAttack): AttackStep {
  const attack = (!spec.byCastingScore && weapon.ownAttack) || weapon.attack
  const hit = attack.hit.map((step, at) =>
    at === 0 && step.do === 'damage'
      ? { ...step, parts: changedParts(step.parts, weapon, spec) }
      : step,
  )
  return {
    ...attack,
    ...(spec.melee && { range: undefined, longRange: undefined }),
    hit: [...hit, ...(spec.hit ?? [])],
  }
}

/** A spell that stays on a weapon changes these too. */
function furtherAttacks(
  weapon: CasterWeapon,
  spec: WeaponAttack,
  strike: CastingOption,
): CastingOption[] {
  return (weapon.further ?? []).map(({ name, cost, spends, when = [], steps = [] }) => ({
    ...strike,
    later: name.slice(weapon.name.length + 2, -1),
    cost,
    spends,
    when: [...(strike.when ?? []), ...when],
    steps: [attackWith({ ...weapon, attack: steps[0] as AttackStep }, spec)],
  }))
}

function withEachWeapon({ weaponAttack, ...way }: CastingOption, caster: Caster): CastingOption[] {
  if (!weaponAttack) return [way]
  return weaponsFor(weaponAttack, caster)
    .slice(0, way.later ? 1 : undefined)
    .flatMap((weapon) => {
      const strike = {
        ...way,
        ...(way.later
          ? { magical: way.magical }
          : { option: way.option ? `${way.option}, ${weapon.name}` : weapon.name }),
        withWeapon: weapon.name,
        steps: [attackWith(weapon, weaponAttack), ...(way.steps ?? [])],
      }
      const isImbued = way.later && weaponAttack.byCastingScore
      return [strike, ...(isImbued ? furtherAttacks(weapon, weaponAttack, strike) : [])]
    })
}

/** Turns each `weaponAttack` into steps. A spell for which no weapon fits can't be cast at all. */
export function withWeapons(options: readonly CastingOption[], caster: Caster): CastingOption[] {
  const specs = options.flatMap(({ weaponAttack }) => weaponAttack ?? [])
  if (specs.length > 0 && specs.every((spec) => weaponsFor(spec, caster).length === 0)) return []
  return options.flatMap((option) => withEachWeapon(option, caster))
}
