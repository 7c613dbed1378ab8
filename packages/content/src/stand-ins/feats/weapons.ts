// Feats for those who fight with weapons.

import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  afterwards,
  d,
  damage,
  effect,
  extra,
  flat,
  having,
  ITS_NEXT_START,
  madeWith,
  NEGATE,
  not,
  PRONE,
  provided,
  SELF,
  save,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageOn,
  BY_PROFICIENCY,
  closeBy,
  dcBy,
  feature,
  granting,
  ON_OWN_TURN,
  ONCE_A_TURN,
} from '../../feature-builders.ts'
import { WEAPONS } from '../../heroes/gear.ts'
import { forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feat, Feature } from '../../packs/schema.ts'
import { attackWith, STRIKE_BACK, WITH_A_WEAPON } from '../blocks/weapon-attacks.ts'
import { maneuverChoice, SUPERIORITY_DICE, superiority } from '../subclasses/fighter/superiority.ts'
import { general, needing, type Parts, PHYSICAL, withWeapons } from './builders.ts'

const IS_ATTACK: Test = { is: 'attack' }
const IS_MELEE: Test = { is: 'melee' }
const IS_CRITICAL: Test = { is: 'critical' }

const HEW = 'Hew'
const POLE_STRIKE = 'Pole Strike'
const HEAVY = "=weaponsThatAre('heavy')"

const readyToHew = (on: Trigger['on'], test: Test): Trigger => ({
  on,
  when: [test, IS_MELEE, madeWith('handheld'), ON_OWN_TURN],
  target: SELF,
  steps: [effect(HEW, { quiet: true, until: THIS_TURN })],
})

const GREAT_WEAPON_MASTER = general('Great Weapon Master', ['str'], {
  aliases: ['GWM', 'Great Weapon Mastery'],
  weaponChange: onlyIf('weapon.melee', { bonusAttack: { name: HEW, when: [having(HEW)] } }),
  ability: {
    grants: {
      rolls: [
        {
          on: ['damage'],
          bonus: flat('=proficiency'),
          when: [
            withWeapons(HEAVY),
            ON_OWN_TURN,
            not({ is: 'spell' }),
            not(
              withWeapons(
                ...forEach('one', HEAVY, `{one} (${HEW})`),
                ...forEach('one', HEAVY, `{one} (${POLE_STRIKE})`),
              ),
            ),
          ],
        },
      ],
      triggers: [readyToHew('hits', IS_CRITICAL), readyToHew('wounds', { is: 'dropped' })],
    },
  },
})

const SHARPSHOOTER = general('Sharpshooter', ['dex'], {
  aliases: ['Sharp Shooter'],
  ability: {
    grants: {
      rolls: [
        {
          on: ['attack'],
          ignores: ['cover', 'longRange', 'nearFoes'],
          when: [withWeapons('=rangedWeapons')],
        },
      ],
    },
  },
})

const HALT = effect('Halted', { hindrances: ['noSpeed'], until: THIS_TURN })

const SENTINEL = general('Sentinel', PHYSICAL, {
  aliases: ['Sentinal'],
  ability: {
    cost: 'reaction',
    on: 'allyHit',
    when: [not({ is: 'atOwner' }), { is: 'foe' }, { is: 'within', feet: 5 }],
    steps: attackWith('Guarding', STRIKE_BACK, afterwards(HALT)),
    grants: {
      benefits: ['ignoresDisengage'],
      triggers: [{ on: 'hits', when: [{ is: 'opportunity' }], steps: [afterwards(HALT)] }],
    },
    missing: ['It strikes one that disengages only as that one leaves its reach.'],
  },
})

const POLEARMS = WEAPONS.filter(
  ({ name, properties }) =>
    ['Quarterstaff', 'Spear'].includes(name) ||
    (properties.includes('heavy') && properties.includes('reach')),
).map(({ name }) => name)

const isOneOf = (names: readonly string[]): string =>
  `includes(${JSON.stringify(names)}, weapon.name)`
const hasOneOf = (names: readonly string[]): string =>
  names.map((name) => `includes(weapons, '${name}')`).join(' || ')

const POLEARM_MASTER = general('Polearm Master', PHYSICAL, {
  aliases: ['PAM', 'Polearm Mastery'],
  weaponChange: onlyIf(isOneOf(POLEARMS), {
    bonusAttack: {
      name: POLE_STRIKE,
      dice: d(1, 4),
      type: 'bludgeoning',
      when: [{ is: 'swung', tags: ['weapon'], names: ['{weapon.name}'], self: true }],
    },
  }),
  ability: needing('a polearm', hasOneOf(POLEARMS), {
    cost: 'reaction',
    on: 'foeEntersReach',
    steps: [
      {
        do: 'use',
        options: POLEARMS.map((name) => onlyIf(hasOneOf([name]), name)),
        sameTarget: true,
      },
    ],
  }),
})

const ONE_HANDED = forEach(
  'one',
  '=meleeWeapons',
  onlyIf("!includes(weaponsThatAre('twoHanded'), one)", '{one}'),
)

const DUAL_WIELDER = general('Dual Wielder', PHYSICAL, {
  aliases: ['Duel Wielder', 'Dual Weilder'],
  weaponChange: onlyIf('weapon.melee && !weapon.twoHanded && !shield', {
    loses: ['versatile'],
    bonusAttack: {
      name: 'Dual Wielder',
      isExtraAttack: true,
      when: [{ is: 'swung', tags: ['weapon'], names: ONE_HANDED, self: true }],
    },
  }),
  ability: {
    missing: [
      'As in the older rules, the first weapon need not be Light. It is taken to have two of each.',
    ],
  },
})

const CROSSBOWS = ['Hand Crossbow', 'Light Crossbow', 'Heavy Crossbow']

const CROSSBOW_EXPERT = general('Crossbow Expert', ['dex'], {
  aliases: ['Crossbow Master'],
  weaponChange: onlyIf(isOneOf(CROSSBOWS), { loses: ['loading'], addsModifierToExtraAttack: true }),
  ability: {
    grants: {
      rolls: [{ on: ['attack'], ignores: ['nearFoes'], when: [withWeapons(...CROSSBOWS)] }],
    },
  },
})

const GUNNER = general('Gunner', ['dex'], {
  weaponChange: onlyIf(isOneOf(['Musket', 'Pistol']), { loses: ['loading'], trained: true }),
  ability: { grants: { rolls: [{ on: ['attack'], ignores: ['nearFoes'] }] } },
})

const bash = (label: string, step: Step): Variant => ({
  name: `Shield Bash (${label})`,
  steps: [afterwards(save('str', dcBy('str'), [step]))],
})

const SHIELD_MASTER = general('Shield Master', ['str'], {
  features: [
    feature(
      1,
      'Shield Bash',
      needing('a shield', 'shield', {
        cost: 'free',
        on: 'hits',
        uses: ONCE_A_TURN,
        when: [ON_OWN_TURN, madeWith('handheld'), { is: 'within', feet: 5 }],
        variants: [bash('down', PRONE), bash('away', { do: 'push', feet: 5 })],
      }),
    ),
    feature(
      1,
      'Interpose Shield',
      needing('a shield', 'shield', {
        cost: 'reaction',
        on: 'threatened',
        when: [{ is: 'saving', scores: ['dex'] }, closeBy(0)],
        steps: [NEGATE],
      }),
    ),
  ],
})

const PROFICIENCY = formula('proficiency')

const DEFENSIVE_DUELIST = general('Defensive Duelist', ['dex'], {
  aliases: ['Defensive Duellist'],
  ability: needing('a Finesse weapon', "count(weaponsThatAre('finesse')) > 0", {
    cost: 'reaction',
    on: 'hit',
    when: [IS_MELEE, closeBy('=proficiency')],
    target: SELF,
    steps: [
      { do: 'guard', by: PROFICIENCY },
      effect('Parrying', {
        until: ITS_NEXT_START,
        rolls: [{ on: ['attacked'], penalty: flat('=proficiency'), when: [IS_MELEE] }],
      }),
    ],
  }),
})

const CHARGER = general('Charger', PHYSICAL, {
  ability: {
    cost: 'free',
    on: 'hits',
    uses: ONCE_A_TURN,
    when: [ON_OWN_TURN, IS_MELEE, WITH_A_WEAPON, { is: 'charged', feet: 10 }],
    variants: [
      { name: 'Charge', steps: [extra(d(1, 8))] },
      {
        name: 'Charge (push)',
        steps: [afterwards(provided([not({ is: 'twoSizesLarger' })], [{ do: 'push', feet: 10 }]))],
      },
    ],
    missing: ['Its Dash takes it no further than another’s.'],
  },
})

const dealing = (type: DamageType): Test[] => [IS_ATTACK, { is: 'damage', types: [type] }]

const onCritical = (type: DamageType, step: Step): Feature =>
  granting(1, `Critical ${type} hit`, {
    triggers: [{ on: 'wounds', when: [...dealing(type), IS_CRITICAL], steps: [step] }],
  })

const CRUSHER = general('Crusher', ['str', 'con'], {
  ability: {
    cost: 'free',
    on: 'wounds',
    uses: ONCE_A_TURN,
    when: [...dealing('bludgeoning'), not({ is: 'twoSizesLarger' }), not({ is: 'dead' })],
    steps: [{ do: 'push', feet: 5 }],
    missing: ['It moves a creature only straight away from itself.'],
  },
  features: [
    onCritical(
      'bludgeoning',
      effect('Reeling', { until: YOUR_NEXT_START, rolls: [advantageOn('attacked')] }),
    ),
  ],
})

const SLASHER = general('Slasher', PHYSICAL, {
  ability: {
    uses: ONCE_A_TURN,
    grants: {
      triggers: [
        {
          on: 'wounds',
          when: dealing('slashing'),
          steps: [effect('Slashed', { speed: -10, until: YOUR_NEXT_START })],
        },
      ],
    },
  },
  features: [
    onCritical(
      'slashing',
      effect('Deeply cut', {
        until: YOUR_NEXT_START,
        rolls: [{ on: ['attack'], edge: 'disadvantage' }],
      }),
    ),
  ],
})

const PIERCING = WEAPONS.filter(({ type }) => type === 'piercing').map(({ name }) => name)

const PIERCER = general('Piercer', PHYSICAL, {
  weaponChange: onlyIf("weapon.type == 'piercing'", {
    parts: [{ dice: flat('=ceil(weapon.dice.sides / 2)'), type: 'piercing', when: [IS_CRITICAL] }],
  }),
  ability: {
    uses: ONCE_A_TURN,
    grants: {
      triggers: [{ on: 'hits', when: [withWeapons(...PIERCING)], steps: [{ do: 'savage' }] }],
    },
    missing: [
      'It keeps the better of two rolls of the weapon’s dice, and a Critical Hit adds half of the die’s size.',
    ],
  },
})

const POISONER = general('Poisoner', ['dex', 'int'], {
  ability: {
    cost: 'bonus',
    uses: BY_PROFICIENCY,
    on: 'hits',
    when: [madeWith('weapon')],
    steps: [
      afterwards(
        save('con', '=8 + proficiency + max(dex, int)', [
          damage(d(2, 8), 'poison'),
          effect('Potent poison', { conditions: ['poisoned'], until: YOUR_NEXT_END }),
        ]),
      ),
    ],
    missing: ['The poison is applied as the weapon hits.'],
    grants: { rolls: [{ on: ['damage'], ignoresResistance: ['poison'] }] },
  },
})

/** One more die, and so many manoeuvres. The die is as large as the others that it has. */
export function oneSuperiorityDie(maneuvers: number, ...holders: string[]): Parts {
  const hasDice = ['Combat Superiority', ...holders].map((name) => `has('${name}')`).join(' || ')
  return {
    choice: maneuverChoice(maneuvers),
    ability: onlyIf<Partial<Ability>>(
      hasDice,
      { resources: [{ name: SUPERIORITY_DICE, count: 1 }] },
      superiority(1, 6),
    ),
  }
}

export const WEAPON_FEATS: readonly Feat[] = [
  GREAT_WEAPON_MASTER,
  SHARPSHOOTER,
  SENTINEL,
  POLEARM_MASTER,
  DUAL_WIELDER,
  CROSSBOW_EXPERT,
  GUNNER,
  SHIELD_MASTER,
  DEFENSIVE_DUELIST,
  CHARGER,
  CRUSHER,
  SLASHER,
  PIERCER,
  POISONER,
  general('Martial Adept', [], oneSuperiorityDie(2)),
  general('Weapon Master', PHYSICAL, { changes: { masteries: { count: 1 } } }),
  general('Martial Weapon Training', PHYSICAL, { weaponChange: { trained: true } }),
  general('Fighting Initiate', [], {
    ability: { missing: ['Its fighting style counts only if it is listed among its feats.'] },
  }),
  general('Mounted Combatant', ['str', 'dex', 'wis'], {
    ability: { missing: ['Nobody rides a mount.'] },
  }),
]
