import type { EffectSpec, RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  area,
  chance,
  cone,
  d,
  damage,
  ELEMENTS,
  END,
  effect,
  emanation,
  endsOn,
  extra,
  flat,
  foe,
  having,
  heal,
  ITS_NEXT_END,
  ITS_NEXT_START,
  MINUTE,
  madeWith,
  NEGATE,
  not,
  OTHER,
  ofType,
  onSelf,
  provided,
  SELF,
  save,
  saveForHalf,
  sphere,
  THIS_TURN,
  WEAPON_DAMAGE,
  YOUR_NEXT_START,
} from '../builders.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, each } from './spell.ts'

const EXTRAPLANAR_TYPES = ['celestial', 'elemental', 'fey', 'fiend', 'undead']
const touched = (count?: number): Targeting => ally(5, { count })

function buff(
  target: Targeting | undefined,
  name: string,
  parts: Omit<EffectSpec, 'name'>,
): CastingOption {
  return { target, steps: [effect(name, parts)] }
}

const ENDS_ON_ATTACK_OR_SPELL = [endsOn('attacks'), endsOn('wounds'), endsOn('casts')]
const RELIES_ON_SIGHT = not({ is: 'undeceived' })
const BY_WEAPON = [madeWith('weapon', 'unarmed')]

function mirrorImage(name: string): Step {
  const isFooled = [RELIES_ON_SIGHT, not({ is: 'condition', conditions: ['blinded'] })]
  const steps = [provided(isFooled, [chance(6, 3, [NEGATE, END])])]
  return effect(name, {
    stacks: true,
    until: MINUTE,
    triggers: [{ on: 'hit', target: OTHER, steps }],
  })
}

/** Spells that help the caster's own side. */
export const BUFF_SPELLS: Recipes = {
  Aid: ({ name, up }) => ({
    target: ally(30, { count: 3, when: [{ is: 'under', names: [name], not: true }] }),
    steps: [effect(name), { do: 'fortify', hp: 5 + 5 * up }],
  }),
  Barkskin: ({ name }) => ({ ...BONUS, ...buff(touched(), name, { leastAc: 17 }) }),
  'Beacon of Hope': ({ name }) =>
    buff(area(emanation(30), undefined, { side: 'allies' }), name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      benefits: ['maxHealing'],
      rolls: [
        { on: ['save'], score: 'wis', edge: 'advantage' },
        { on: ['deathSave'], edge: 'advantage' },
      ],
    }),
  Bless: ({ name, up }) =>
    buff(ally(30, { count: 3 + up }), name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'save'], bonus: d(1, 4) }],
    }),
  Blink: ({ name }) => {
    const away = effect('Blinked away', {
      tied: true,
      hindrances: ['banished'],
      until: ITS_NEXT_START,
    })
    return buff(undefined, name, {
      until: MINUTE,
      triggers: [{ on: 'turnEnd', steps: [chance(6, 4, [away])] }],
    })
  },
  Blur: ({ name }) =>
    buff(undefined, name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [RELIES_ON_SIGHT] }],
    }),
  'Cure Wounds': ({ up, modifier }) => ({
    target: touched(),
    steps: [heal(d(2 + 2 * up, 8, modifier))],
  }),
  'Death Ward': ({ name }) =>
    buff(touched(), name, {
      triggers: [
        { on: 'dropping', steps: [{ do: 'survive' }, END] },
        { on: 'slain', steps: [NEGATE, END] },
      ],
    }),
  'Dimension Door': () => ({ steps: [{ do: 'move', gait: 'teleport', distance: 500 }] }),
  'Dispel Evil and Good': ({ name, dc }) => [
    buff(undefined, name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attacked'], edge: 'disadvantage', when: [ofType(...EXTRAPLANAR_TYPES)] }],
    }),
    {
      later: 'dismiss',
      when: [having(name)],
      target: foe(5, { when: [ofType(...EXTRAPLANAR_TYPES)] }),
      steps: [onSelf({ do: 'lift', name }), save('cha', dc, [{ do: 'kill' }])],
    },
  ],
  'Divine Favor': ({ name }) => ({
    ...BONUS,
    ...buff(undefined, name, {
      until: MINUTE,
      triggers: [{ on: 'hits', when: [madeWith('weapon')], steps: [extra(d(1, 4), 'radiant')] }],
    }),
  }),
  "Dragon's Breath": ({ title, dc, up }) =>
    (['acid', 'cold', 'fire', 'lightning', 'poison'] as const).flatMap((type): CastingOption[] => [
      {
        ...BONUS,
        option: type,
        ...buff(undefined, `${title}: ${type}`, CONCENTRATION_FOR_A_MINUTE),
      },
      {
        later: `exhale ${type}`,
        when: [having(`${title}: ${type}`)],
        target: area(cone(15)),
        steps: [saveForHalf('dex', dc, damage(d(3 + up, 6), type))],
      },
    ]),
  'Enlarge/Reduce': ({ dc }) => [
    {
      option: 'enlarge',
      ...buff(ally(30), 'Enlarged', {
        ...CONCENTRATION_FOR_A_MINUTE,
        grow: 1,
        rolls: [{ on: ['check', 'save'], score: 'str', edge: 'advantage' }],
        triggers: [{ on: 'hits', when: BY_WEAPON, steps: [extra(d(1, 4))] }],
      }),
    },
    {
      option: 'reduce',
      target: foe(30),
      steps: [
        save('con', dc, [
          effect('Reduced', {
            ...CONCENTRATION_FOR_A_MINUTE,
            grow: -1,
            rolls: [
              { on: ['check', 'save'], score: 'str', edge: 'disadvantage' },
              { on: ['damage'], penalty: d(1, 4), when: BY_WEAPON },
            ],
          }),
        ]),
      ],
    },
  ],
  'Expeditious Retreat': ({ name }) => [
    { ...BONUS, steps: [{ do: 'dash' }, effect(name, CONCENTRATION)] },
    { ...BONUS, later: 'dash', when: [having(name)], steps: [{ do: 'dash' }] },
  ],
  'False Life': ({ up }) => ({ steps: [{ do: 'temporaryHp', dice: d(2, 4, 4 + 5 * up) }] }),
  'Fire Shield': ({ name }) =>
    each(['warm', 'chill'], (kind) => {
      const scorch = provided(
        [{ is: 'within', feet: 5 }],
        [damage(d(2, 8), kind === 'warm' ? 'fire' : 'cold')],
      )
      const triggers: Trigger[] = [
        { on: 'struck', when: [{ is: 'melee' }], target: OTHER, steps: [scorch] },
      ]
      return buff(undefined, name, {
        glow: 20,
        resists: [kind === 'warm' ? 'cold' : 'fire'],
        triggers,
      })
    }),
  Fly: ({ name, up }) =>
    buff(touched(1 + up), name, { ...CONCENTRATION, fly: 60, benefits: ['hovers'] }),
  'Freedom of Movement': ({ name, up }) => {
    const slip: Step[] = [
      { do: 'cure', conditions: ['grappled'] },
      effect('Slipping free', { speed: -5, until: THIS_TURN }),
    ]
    const triggers: Trigger[] = [
      { on: 'turnStart', when: [{ is: 'condition', conditions: ['grappled'] }], steps: slip },
    ]
    return buff(touched(1 + up), name, { benefits: ['unhindered'], triggers })
  },
  'Gaseous Form': ({ name, up }) =>
    buff(touched(1 + up), name, {
      ...CONCENTRATION,
      form: { speeds: { walk: 0, fly: 10 } },
      benefits: ['hovers', 'entersSpaces', 'amorphous'],
      hindrances: ['noAttacks', 'noSpells'],
      resists: WEAPON_DAMAGE,
      conditionImmune: ['prone'],
      rolls: (['str', 'dex', 'con'] as const).map((score) => ({
        on: ['save'],
        score,
        edge: 'advantage',
      })),
      escape: { by: 'bearer' },
      triggers: [endsOn('dropping')],
    }),
  'Greater Invisibility': ({ name }) =>
    buff(touched(), name, { ...CONCENTRATION_FOR_A_MINUTE, conditions: ['invisible'] }),
  'Greater Restoration': () => ({
    target: touched(),
    steps: [{ do: 'cure', conditions: ['petrified', 'charmed', 'exhaustion'], greater: true }],
  }),
  Haste: ({ name }) =>
    buff(ally(30, { sight: true }), name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: 2,
      benefits: ['hasted'],
      rolls: [{ on: ['save'], score: 'dex', edge: 'advantage' }],
      after: [
        effect('Lethargy', {
          conditions: ['incapacitated'],
          hindrances: ['noSpeed'],
          until: ITS_NEXT_END,
        }),
      ],
    }),
  'Healing Word': ({ up, modifier }) => ({
    ...BONUS,
    target: ally(60, { sight: true }),
    steps: [heal(d(2 + 2 * up, 4, modifier))],
  }),
  Heroism: ({ name, up, modifier }) =>
    buff(touched(1 + up), name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditionImmune: ['frightened'],
      triggers: [{ on: 'turnStart', steps: [{ do: 'temporaryHp', dice: flat(modifier) }] }],
    }),
  Invisibility: ({ name, up }) =>
    buff(touched(1 + up), name, {
      ...CONCENTRATION,
      conditions: ['invisible'],
      triggers: ENDS_ON_ATTACK_OR_SPELL,
    }),
  'Lesser Restoration': () => ({
    ...BONUS,
    target: touched(),
    steps: [{ do: 'cure', conditions: ['paralyzed', 'blinded', 'poisoned', 'deafened'] }],
  }),
  Longstrider: ({ name, up }) => buff(touched(1 + up), name, { speed: 10 }),
  'Mage Armor': ({ name }) =>
    buff(ally(5, { when: [not({ is: 'armored' })] }), name, { baseAc: 13 }),
  'Magic Weapon': ({ name, level }) => {
    const bonus = flat(level < 3 ? 1 : level < 6 ? 2 : 3)
    return {
      ...BONUS,
      ...buff(touched(), name, {
        limit: 1,
        weapons: ['magical'],
        rolls: [{ on: ['attack', 'damage'], bonus, when: [madeWith('weapon')] }],
      }),
    }
  },
  'Mass Cure Wounds': ({ up, modifier }) => ({
    target: area(sphere(30), 60, { side: 'allies', count: 6 }),
    steps: [heal(d(5 + up, 8, modifier))],
  }),
  'Mass Healing Word': ({ up, modifier }) => ({
    ...BONUS,
    target: ally(60, { sight: true, count: 6 }),
    steps: [heal(d(2 + up, 4, modifier))],
  }),
  'Mirror Image': ({ name }) => ({
    when: [not(having(name))],
    steps: [mirrorImage(name), mirrorImage(name), mirrorImage(name)],
  }),
  Mislead: ({ name }) => ({
    ...buff(undefined, name, {
      ...CONCENTRATION,
      conditions: ['invisible'],
      triggers: ENDS_ON_ATTACK_OR_SPELL,
    }),
  }),
  'Misty Step': () => ({ ...BONUS, steps: [{ do: 'move', gait: 'teleport', distance: 30 }] }),
  'Protection from Energy': ({ name }) =>
    each(ELEMENTS, (type) => buff(touched(), name, { ...CONCENTRATION, resists: [type] })),
  'Protection from Evil and Good': ({ name }) => {
    const wards = ['aberration', ...EXTRAPLANAR_TYPES]
    const rolls: RollModifier[] = [
      { on: ['attacked'], edge: 'disadvantage', when: [ofType(...wards)] },
      {
        on: ['save'],
        edge: 'advantage',
        when: [ofType(...wards), { is: 'inflicts', conditions: ['charmed', 'frightened'] }],
      },
    ]
    return buff(touched(), name, { ...CONCENTRATION, wards, rolls })
  },
  'Protection from Poison': ({ name }) => ({
    target: touched(),
    steps: [
      { do: 'cure', conditions: ['poisoned'] },
      effect(name, {
        resists: ['poison'],
        rolls: [
          { on: ['save'], edge: 'advantage', when: [{ is: 'inflicts', conditions: ['poisoned'] }] },
        ],
      }),
    ],
  }),
  Revivify: () => ({
    target: { aim: 'corpse', side: 'allies', range: 5 },
    steps: [{ do: 'revive' }],
  }),
  Sanctuary: ({ name, dc }) => ({
    ...BONUS,
    ...buff(ally(30), name, {
      until: MINUTE,
      triggers: [
        { on: 'targeted', target: OTHER, steps: [save('wis', dc, [NEGATE])] },
        ...ENDS_ON_ATTACK_OR_SPELL,
      ],
    }),
  }),
  'See Invisibility': ({ name }) => buff(undefined, name, { benefits: ['seesInvisible'] }),
  Shield: ({ name }) => {
    const missiles: Test = { is: 'by', names: ['Magic Missile'] }
    const barrier = effect(name, {
      ac: 5,
      until: YOUR_NEXT_START,
      triggers: [{ on: 'threatened', when: [missiles], steps: [NEGATE] }],
    })
    const reaction = { cost: 'reaction', target: SELF } as const
    return [
      {
        ...reaction,
        on: 'hit',
        when: [{ is: 'close', by: 5 }, not(having(name))],
        steps: [{ do: 'guard', by: 5 }, barrier],
      },
      {
        ...reaction,
        option: 'against missiles',
        on: 'targeted',
        when: [missiles, not(having(name))],
        steps: [barrier],
      },
    ]
  },
  'Shield of Faith': ({ name }) => ({
    ...BONUS,
    ...buff(ally(60), name, { ...CONCENTRATION, ac: 2 }),
  }),
  Stoneskin: ({ name }) => buff(touched(), name, { ...CONCENTRATION, resists: WEAPON_DAMAGE }),
  'True Seeing': ({ name }) =>
    buff(touched(), name, { benefits: ['seesInvisible', 'piercesDarkness'] }),
  'Warding Bond': ({ name }) =>
    buff(ally(5, { when: [not({ is: 'itself' })] }), name, {
      ac: 1,
      resists: DAMAGE_TYPES,
      rolls: [{ on: ['save'], bonus: flat(1) }],
      needsSource: 'able',
      leash: 60,
      limit: 1,
      triggers: [
        { on: 'damaged', when: [not({ is: 'by', names: [name] })], steps: [{ do: 'echo' }] },
      ],
    }),
}
