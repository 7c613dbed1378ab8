// What some magic weapons do beside hitting harder.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  damage,
  END,
  effect,
  extra,
  flat,
  having,
  ITS_NEXT_START,
  MINUTE,
  not,
  OTHER,
  onSelf,
  provided,
  SELF,
  save,
  THIS_TURN,
} from '../../builders.ts'
import { ON_OWN_TURN, times } from '../../feature-builders.ts'
import { formula } from '../../packs/placeholders.ts'
import { underYour } from '../../spells/parts.ts'
import { BY_THIS_WEAPON, WITH_ANOTHER_WEAPON } from './magic-weapon.ts'
import { EACH_COPY, MAGIC_ACTION, switchingOff, switchingOn } from './parts.ts'

/** An attack with another weapon that needs its hand ends the effect of this name. */
function stowing(name: string): Trigger {
  // Without a shield, a weapon that needs one hand can be in the other.
  const needsThatHand: Test = {
    is: 'by',
    names: [formula<string>('shield ? weapons : weaponsThatAre("twoHanded")')],
  }
  return {
    on: 'attacking',
    when: [having(name), ...WITH_ANOTHER_WEAPON, needsThatHand],
    target: SELF,
    steps: [{ do: 'lift', name }],
  }
}

/** As it is magical, it shines in magical darkness too. */
export function litAtTheStart(name: string, light: Step, ...when: Test[]): Variant {
  return { name, magical: true, withWeapon: '{base}', on: 'fightStart', when, steps: [light] }
}

export const DARK_WHEN_DROPPED = 'While it lies dropped, it sheds no light.'

export function flameTongue(): Partial<Ability> {
  const ablaze = 'Flame Tongue, ablaze'
  const flames = effect(ablaze, {
    onWeapon: true,
    whenDropped: [],
    glow: 80,
    triggers: [{ on: 'hits', steps: [extra(d(2, 6), 'fire')] }],
  })
  return {
    grants: { triggers: [stowing(ablaze)] },
    variants: [
      switchingOn('Ignite the Flame Tongue', flames, { cost: 'bonus', withWeapon: '{base}' }),
      switchingOff('Put out the Flame Tongue', 'bonus', ablaze),
    ],
  }
}

export function venom(): Variant {
  const poisoned = effect('Poisoned by {name}', { conditions: ['poisoned'], until: MINUTE })
  const sting = save('con', 15, [damage(d(2, 10), 'poison'), poisoned])
  const coating = effect('Coated blade', {
    onWeapon: true,
    until: MINUTE,
    triggers: [{ on: 'hits', target: OTHER, steps: [afterwards(sting), END] }],
  })
  return switchingOn('Coat the Dagger of Venom', coating, {
    cost: 'bonus',
    withWeapon: '{base}',
    uses: EACH_COPY,
  })
}

export function defender(): Partial<Ability> {
  const hasAttacked = 'Has attacked with the Defender'
  const transfer = (amount: number): Variant => ({
    name: `Defender (+${amount} AC)`,
    cost: 'free',
    on: 'attacking',
    when: [BY_THIS_WEAPON, ON_OWN_TURN, not(having(hasAttacked))],
    target: SELF,
    steps: [
      effect('Defending', {
        ac: amount,
        until: ITS_NEXT_START,
        onWeapon: true,
        whenDropped: [],
        rolls: [
          { on: ['attack'], penalty: flat(amount) },
          { on: ['damage'], penalty: flat(amount), when: [not({ is: 'hasDamaged' })] },
        ],
      }),
    ],
  })
  const steps = [effect(hasAttacked, { quiet: true, until: THIS_TURN })]
  return {
    variants: [1, 2, 3].map(transfer),
    missing: ['Dropping or stowing it ends the transfer, even if it is taken up again that round.'],
    grants: {
      triggers: [
        { on: 'attacks', when: [BY_THIS_WEAPON], target: SELF, steps },
        stowing('Defending'),
      ],
    },
  }
}

export function berserkerCurse(): Partial<Ability> {
  const [cursed, berserk, hasCompany] = ['Curse of the Berserker Axe', 'Berserk', 'Not alone']
  const others = { aim: 'all', when: [{ is: 'within', feet: 60 }] } as const
  const calming: Step[] = [
    {
      do: 'each',
      target: others,
      steps: [onSelf(effect(hasCompany, { quiet: true, until: THIS_TURN }))],
    },
    provided([not(having(hasCompany))], [{ do: 'lift', name: berserk }]),
  ]
  const curse = effect(cursed, {
    rolls: [{ on: ['attack'], edge: 'disadvantage', when: WITH_ANOTHER_WEAPON }],
  })
  return {
    magical: true,
    withWeapon: '{base}',
    on: 'damaged',
    when: [having(cursed), not({ is: 'byOwner' }), not(having(berserk))],
    target: SELF,
    steps: [save('wis', 15, [effect(berserk, { onWeapon: true, hindrances: ['berserk'] })])],
    grants: {
      triggers: [
        { on: 'fightStart', steps: [curse] },
        { on: 'turnStart', when: [having(berserk)], steps: calming },
      ],
    },
    missing: ['Removing the curse ends neither its attunement nor a berserk state.'],
  }
}

const SWORN_ENEMY = 'Sworn enemy'

export function oathbow(): Partial<Ability> {
  const oath = effect(SWORN_ENEMY, {
    rolls: [{ on: ['attacked'], edge: 'advantage', with: 'source', when: [BY_THIS_WEAPON] }],
    triggers: [
      {
        on: 'hit',
        when: [BY_THIS_WEAPON, { is: 'byOwner' }],
        steps: [extra(d(3, 6), 'piercing')],
      },
    ],
  })
  const hasEnemy: Test = { is: 'holding', names: [SWORN_ENEMY], self: true }
  return {
    variants: [
      {
        name: 'Swear the oath',
        cost: 'free',
        uses: times(1),
        on: 'attacking',
        when: [BY_THIS_WEAPON],
        steps: [oath],
      },
    ],
    grants: {
      rolls: [
        {
          on: ['attack'],
          ignores: ['cover', 'longRange'],
          when: [BY_THIS_WEAPON, underYour(SWORN_ENEMY)],
        },
        { on: ['attack'], edge: 'disadvantage', when: [...WITH_ANOTHER_WEAPON, hasEnemy] },
      ],
    },
  }
}

export function sunBlade(): Partial<Ability> {
  const radii = [10, 15, 20, 25, 30]
  const nameOf = (feet: number): string => `Sun Blade’s ${feet}-foot light`
  const light = (feet: number): Step =>
    effect(nameOf(feet), { onWeapon: true, glow: 2 * feet, sunlight: true })
  const putOut = (feet: number): Step => ({ do: 'lift', name: nameOf(feet) })
  const changing = (name: string, by: number): Variant => {
    const from = radii.filter((feet) => radii.includes(feet + by))
    const steps = from.reduce<Step[]>(
      (others, feet) => [
        provided([having(nameOf(feet))], [putOut(feet), light(feet + by)], others),
      ],
      [],
    )
    return {
      name,
      ...MAGIC_ACTION,
      withWeapon: '{base}',
      when: [having(...from.map(nameOf))],
      steps,
    }
  }
  const withdrawn = effect('Bare hilt', { bars: { ability: '{base}', on: 'anyone' } })
  return {
    missing: [DARK_WHEN_DROPPED],
    variants: [
      litAtTheStart('Sun Blade, out at the start', light(15)),
      changing('Widen the Sun Blade’s light', 5),
      changing('Narrow the Sun Blade’s light', -5),
      switchingOn('Withdraw the Sun Blade', withdrawn, {
        cost: 'bonus',
        withWeapon: '{base}',
        opening: radii.map(putOut),
      }),
      {
        ...switchingOff('Bring out the Sun Blade', 'bonus', 'Bare hilt'),
        magical: true,
        withWeapon: '{base}',
        closing: [light(15)],
      },
    ],
  }
}
