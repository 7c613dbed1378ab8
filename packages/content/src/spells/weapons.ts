import type { AttackStep, DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  ally,
  anyOf,
  atMost,
  d,
  damage,
  END,
  effect,
  extra,
  flat,
  having,
  MINUTE,
  madeWith,
  not,
  ofType,
  provided,
  save,
} from '../builders.ts'
import { buff, liftOwn, NO_DAMAGE_YET, underYour } from './parts.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION_FOR_A_MINUTE, complete, partial } from './spell.ts'

type Weapon = NonNullable<Cast['weapons']>[number]

/** For a caster whose stat block lists no weapon. */
function lightCrossbow(cast: Cast): Weapon {
  const hit = [damage(d(1, 8, cast.modifier), 'piercing')]
  return {
    name: 'Light Crossbow',
    attack: {
      do: 'attack',
      bonus: cast.bonus,
      range: 80,
      longRange: 320,
      tags: ['weapon', 'finesse'],
      hit,
    },
  }
}

function quarterstaff({ bonus, modifier }: Cast): Weapon {
  const hit = [damage(d(1, 6, modifier), 'bludgeoning')]
  return {
    name: 'Quarterstaff',
    attack: { do: 'attack', bonus, reach: 5, tags: ['weapon', 'handheld'], hit },
  }
}

const orAs = (type: DamageType, part: DamagePart): DamagePart => ({
  ...part,
  type,
  or: [part.type],
})

/** Changes the weapon's own damage, and leaves what its mastery does. */
function withParts(
  attack: AttackStep,
  change: (parts: readonly DamagePart[]) => DamagePart[],
): AttackStep {
  const [first, ...rest] = attack.hit
  return first?.do === 'damage'
    ? { ...attack, hit: [{ ...first, parts: change(first.parts) }, ...rest] }
    : attack
}

/** Cast on a hit with a melee weapon or an Unarmed Strike. */
const SMITE: CastingOption = { ...BONUS, on: 'hits', when: [madeWith('handheld', 'unarmed')] }

/** Spells that work through a weapon. */
export const WEAPON_SPELLS: Recipes = {
  'Divine Favor': complete(({ name }) => ({
    ...BONUS,
    ...buff(undefined, name, {
      until: MINUTE,
      triggers: [{ on: 'hits', when: [madeWith('weapon')], steps: [extra(d(1, 4), 'radiant')] }],
    }),
  })),
  'Divine Smite': complete(({ up }) => ({
    ...SMITE,
    steps: [
      provided(
        [ofType('fiend', 'undead')],
        [extra(d(3 + up, 8), 'radiant')],
        [extra(d(2 + up, 8), 'radiant')],
      ),
    ],
  })),
  'Ensnaring Strike': complete(({ name, dc, up }) => {
    const vines = effect(name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['restrained'],
      blockedByImmunityTo: 'restrained',
      escape: { by: 'anyone', dc },
      triggers: [{ on: 'turnStart', steps: [damage(d(1 + up, 6), 'piercing')] }],
    })
    return {
      ...SMITE,
      when: [madeWith('weapon')],
      steps: [afterwards(save('str', dc, [vines], { advantageWhen: [not(atMost('medium'))] }))],
    }
  }),
  'Magic Weapon': complete(({ name, level }) => {
    const bonus = flat(level < 3 ? 1 : level < 6 ? 2 : 3)
    const when = [madeWith('weapon'), NO_DAMAGE_YET]
    const target = ally(5, { when: [anyOf({ is: 'plainWeapon' }, underYour(name))] })
    return {
      ...BONUS,
      opening: [liftOwn(name, 'allies')],
      ...buff(target, name, {
        onWeapon: true,
        weapons: ['magical'],
        rolls: [{ on: ['attack', 'damage'], bonus, when }],
      }),
    }
  }),
  'Searing Smite': complete(({ name, dc, up }) => {
    const steps = [damage(d(1 + up, 6), 'fire'), save('con', dc, [], { success: [END] })]
    const flames = effect(name, { until: MINUTE, triggers: [{ on: 'turnStart', steps }] })
    return { ...SMITE, steps: [extra(d(1 + up, 6), 'fire'), afterwards(flames)] }
  }),
  Shillelagh: partial(
    'Its strike is one action, apart from Extra Attack and from other spells on the weapon.',
    (cast) => {
      const { name, tier, weapons = [quarterstaff(cast)] } = cast
      const staff = weapons.find((weapon) => /^(?:Club|Quarterstaff)/.test(weapon.name))
      if (!staff) return []
      const { count, sides } = [d(1, 8), d(1, 10), d(1, 12)][tier - 1] ?? d(2, 6)
      const strike = withParts(staff.attack, (parts) =>
        parts.map((part) => ({ ...orAs('force', part), dice: d(count, sides, part.dice.bonus) })),
      )
      return [
        { ...BONUS, steps: [effect(name, { until: MINUTE, takesHand: true })] },
        {
          later: 'strike',
          magical: undefined,
          when: [having(name)],
          steps: [strike],
        },
      ]
    },
  ),
  'Shining Smite': complete(({ name, up }) => {
    const shine = effect(name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 5,
      glowBright: 5,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage' }],
    })
    return { ...SMITE, steps: [extra(d(2 + up, 6), 'radiant'), afterwards(shine)] }
  }),
  'True Strike': complete((cast) => {
    const { tier, weapons = [lightCrossbow(cast)] } = cast
    const extra: DamagePart = { dice: d(tier - 1, 6), type: 'radiant' }
    // A least roll holds for every die of the attack, and may depend on the grip.
    const radiance = (parts: readonly DamagePart[]): DamagePart[] => {
      if (tier === 1) return []
      return parts.some(({ least }) => least)
        ? parts.map(({ least, when }) => ({ ...extra, least, when }))
        : [extra]
    }
    return weapons.map(({ name, attack }) => ({
      option: name,
      withWeapon: name,
      steps: [
        withParts(attack, (parts) => [
          ...parts.map((part) => orAs('radiant', part)),
          ...radiance(parts),
        ]),
      ],
    }))
  }),
}
