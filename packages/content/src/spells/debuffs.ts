import type { EffectSpec, RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { SaveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { DamageType, Hindrance, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  atMost,
  chance,
  cone,
  cube,
  d,
  damage,
  END,
  effect,
  endsOn,
  extra,
  flat,
  foe,
  having,
  ITS_NEXT_END,
  MINUTE,
  NEGATE,
  not,
  ofType,
  onSelf,
  PRONE,
  provided,
  save,
  saveEnds,
  sphere,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, each } from './spell.ts'

const ALWAYS: readonly Test[] = [{ is: 'foe' }]
const HUMANOID = [ofType('humanoid')]

function unlessSaved(
  target: Targeting,
  score: Score,
  { name, dc }: Cast,
  parts: Omit<EffectSpec, 'name'>,
  more?: Partial<SaveStep>,
): CastingOption {
  return { target, steps: [save(score, dc, [effect(name, parts)], more)] }
}

function hold(cast: Cast, range: number, when?: Test[]): CastingOption {
  const parts = {
    ...CONCENTRATION_FOR_A_MINUTE,
    conditions: ['paralyzed'],
    triggers: [saveEnds('wis', cast.dc)],
  } as const
  return unlessSaved(foe(range, { count: 1 + cast.up, when }), 'wis', cast, parts)
}

/** A creature that is being fought saves with advantage. It is friendly, so it leaves the caster alone. */
function charm(cast: Cast, when?: Test[]): CastingOption {
  const parts = { conditions: ['charmed'], triggers: [endsOn('damaged')] } as const
  return unlessSaved(foe(30, { count: 1 + cast.up, when }), 'wis', cast, parts, {
    advantageWhen: ALWAYS,
  })
}

function dominate(cast: Cast, type: string): CastingOption {
  const parts: Omit<EffectSpec, 'name'> = {
    ...(cast.up > 0 ? CONCENTRATION : CONCENTRATION_FOR_A_MINUTE),
    conditions: ['charmed'],
    blockedByImmunityTo: 'charmed',
    hindrances: ['dominated', 'noReactions'],
    triggers: [saveEnds('wis', cast.dc, 'damaged')],
  }
  return unlessSaved(foe(60, { when: [ofType(type)] }), 'wis', cast, parts, {
    advantageWhen: ALWAYS,
  })
}

/** A mark that adds to its caster's hits, and can be moved on once its bearer drops. */
function mark({ name }: Cast, type: DamageType, rolls?: EffectSpec['rolls']): CastingOption[] {
  const loose = `${name}, free to move`
  const marking = effect(name, {
    ...CONCENTRATION,
    rolls,
    triggers: [
      { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(d(1, 6), type)] },
      { on: 'dropping', steps: [onSelf(effect(loose, CONCENTRATION)), END] },
    ],
  })
  return [
    { ...BONUS, target: foe(90), steps: [marking] },
    {
      ...BONUS,
      later: 'move',
      when: [having(loose)],
      target: foe(90),
      steps: [marking, onSelf({ do: 'lift', name: loose })],
    },
  ]
}

const forThisTurn = (name: string, ...hindrances: Hindrance[]): Step =>
  effect(name, { hindrances, until: THIS_TURN })

const COMMANDS: Readonly<Record<string, Omit<EffectSpec, 'name'>>> = {
  Grovel: { hindrances: ['idle'], triggers: [{ on: 'turnStart', steps: [PRONE] }] },
  Halt: { hindrances: ['idle'] },
  Flee: { hindrances: ['fleeing', 'noBonusActions'] },
  Approach: { hindrances: ['lured', 'noActions'] },
}

function curses({ name, dc }: Cast): Record<string, Omit<EffectSpec, 'name'>> {
  const dodges = [
    forThisTurn(`${name}: dodging`, 'noActions'),
    { do: 'effect', effect: DODGING } as const,
  ]
  return {
    ...Object.fromEntries(
      SCORES.map((score) => [
        SCORE_NAMES[score],
        { rolls: [{ on: ['check', 'save'], score, edge: 'disadvantage' }] },
      ]),
    ),
    aim: { rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'source' }] },
    will: { triggers: [{ on: 'turnStart', steps: [save('wis', dc, dodges)] }] },
    rot: {
      triggers: [
        {
          on: 'damaged',
          when: [
            { is: 'byOwner' },
            anyOf({ is: 'attack' }, { is: 'spell' }),
            not({ is: 'by', names: [name] }),
          ],
          steps: [damage(d(1, 8), 'necrotic')],
        },
      ],
    },
  }
}

/** Spells that hamper foes. */
export const DEBUFF_SPELLS: Recipes = {
  Bane: (cast) =>
    unlessSaved(foe(30, { count: 3 + cast.up }), 'cha', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'save'], penalty: d(1, 4) }],
    }),
  Banishment: (cast) => {
    const stays = provided(
      [ofType('aberration', 'celestial', 'elemental', 'fey', 'fiend')],
      [{ do: 'kill' }],
    )
    const lastRound = effect('Fading', {
      tied: true,
      until: { ...YOUR_NEXT_END, turns: 9 },
      expiry: [stays],
    })
    const banished = effect(cast.name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['incapacitated'],
      hindrances: ['banished'],
    })
    return {
      target: foe(30, { count: 1 + cast.up }),
      steps: [save('cha', cast.dc, [banished, lastRound])],
    }
  },
  'Bestow Curse': (cast) => {
    const lasting = [CONCENTRATION_FOR_A_MINUTE, CONCENTRATION][cast.up]
    return Object.entries(curses(cast)).map(([option, parts]) => ({
      option,
      ...unlessSaved(foe(5), 'wis', cast, { ...lasting, ...parts }),
    }))
  },
  'Blindness/Deafness': (cast) =>
    each(['blinded', 'deafened'], (condition) =>
      unlessSaved(foe(120, { count: 1 + cast.up }), 'con', cast, {
        conditions: [condition],
        until: MINUTE,
        triggers: [saveEnds('con', cast.dc)],
      }),
    ),
  'Calm Emotions': ({ name }) => ({
    target: area(sphere(20), 60, { side: 'allies', when: HUMANOID }),
    steps: [
      effect(name, { ...CONCENTRATION_FOR_A_MINUTE, conditionImmune: ['charmed', 'frightened'] }),
    ],
  }),
  'Charm Monster': (cast) => charm(cast),
  'Charm Person': (cast) => charm(cast, HUMANOID),
  'Color Spray': (cast) =>
    unlessSaved(area(cone(15)), 'con', cast, { conditions: ['blinded'], until: YOUR_NEXT_END }),
  Command: (cast) =>
    Object.entries(COMMANDS).map(([option, parts]) => ({
      option,
      ...unlessSaved(foe(60, { count: 1 + cast.up }), 'wis', cast, {
        ...parts,
        until: ITS_NEXT_END,
      }),
    })),
  Confusion: (cast) => {
    const { dc, up } = cast
    const row = (atLeast: number, step: Step, otherwise: Step): Step => ({
      ...{ do: 'chance', sides: 10, atLeast, sameRoll: true },
      steps: [step],
      otherwise: [otherwise],
    })
    const wandering = forThisTurn('Wandering', 'wandering', 'noActions')
    const belowSeven = row(2, forThisTurn('Dazed', 'idle'), wandering)
    const whim = chance(10, 9, [], [row(7, forThisTurn('Lashing out', 'lashing'), belowSeven)])
    const triggers: Trigger[] = [{ on: 'turnStart', steps: [whim] }, saveEnds('wis', dc)]
    return unlessSaved(area(sphere(10 + 5 * up), 90), 'wis', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['noBonusActions', 'noReactions'],
      triggers,
    })
  },
  Counterspell: ({ dc }) => ({
    cost: 'reaction',

    on: 'foeCasts',
    when: [
      { is: 'within', feet: 60 },
      { is: 'seeing', self: true },
    ],
    steps: [save('con', dc, [NEGATE])],
  }),
  'Dispel Magic': ({ level, modifier }) => ({
    target: { aim: 'creature', range: 120 },
    steps: [{ do: 'dispel', level, bonus: modifier }],
  }),
  'Dominate Beast': (cast) => dominate(cast, 'beast'),
  'Dominate Person': (cast) => dominate(cast, 'humanoid'),
  'Faerie Fire': (cast) =>
    unlessSaved(area(cube(20), 60), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 10,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage', when: [{ is: 'seeing' }] }],
    }),
  Fear: (cast) =>
    unlessSaved(area(cone(30)), 'wis', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['frightened'],
      blockedByImmunityTo: 'frightened',
      hindrances: ['fleeing'],
      triggers: [{ ...saveEnds('wis', cast.dc), when: [not({ is: 'inView' })] }],
    }),
  'Heat Metal': ({ title, up }) => {
    const sear = [
      damage(d(2 + up, 8), 'fire'),
      effect('Red-hot armour', {
        rolls: [{ on: ['attack', 'check'], edge: 'disadvantage' }],
        until: YOUR_NEXT_START,
      }),
    ]
    const heated: Test = { is: 'under', names: [title], mine: true }
    return [
      {
        target: foe(60, { when: [{ is: 'armored' }] }),
        steps: [effect(title, CONCENTRATION_FOR_A_MINUTE), ...sear],
      },
      {
        ...BONUS,
        later: 'sear',
        target: foe(60, { when: [heated, { is: 'under', names: ['Red-hot armour'], not: true }] }),
        steps: sear,
      },
    ]
  },
  Hex: (cast) => mark(cast, 'necrotic', [{ on: ['check'], score: 'str', edge: 'disadvantage' }]),
  'Hideous Laughter': ({ name, dc, up }) => {
    const triggers = [
      saveEnds('wis', dc),
      saveEnds('wis', dc, 'damaged', { advantageWhen: ALWAYS }),
    ]
    const laughing = effect(name, {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['incapacitated'],
      hindrances: ['staysProne'],
      triggers,
    })
    return { target: foe(30, { count: 1 + up }), steps: [save('wis', dc, [laughing, PRONE])] }
  },
  'Hold Monster': (cast) => hold(cast, 90),
  'Hold Person': (cast) => hold(cast, 60, HUMANOID),
  "Hunter's Mark": (cast) => mark(cast, 'force'),
  'Hypnotic Pattern': (cast) => ({
    ...unlessSaved(
      area(cube(30), 120, {
        when: [not({ is: 'condition', conditions: ['blinded', 'unconscious'] })],
      }),
      'wis',
      cast,
      {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['charmed', 'incapacitated'],
        blockedByImmunityTo: 'charmed',
        hindrances: ['noSpeed'],
        escape: { by: 'others' },
        triggers: [endsOn('damaged')],
      },
    ),
  }),
  Polymorph: (cast) =>
    unlessSaved(foe(60, { when: [not({ is: 'under', names: ['Immutable Form'] })] }), 'wis', cast, {
      ...CONCENTRATION,
      form: { size: 'tiny', speeds: { walk: 20 }, ac: 11 },
      hindrances: ['noAttacks', 'noSpells'],
      triggers: [endsOn('damaged')],
    }),
  'Power Word Stun': ({ name, dc }) => ({
    target: foe(60),
    steps: [
      provided(
        [{ is: 'hp', atMost: 150 }],
        [effect(name, { conditions: ['stunned'], triggers: [saveEnds('con', dc)] })],
        [effect(name, { hindrances: ['noSpeed'], until: YOUR_NEXT_START })],
      ),
    ],
  }),
  'Ray of Enfeeblement': (cast) => {
    const stagger = effect('Staggered', {
      rolls: [{ on: ['attack'], edge: 'disadvantage', once: true }],
      until: YOUR_NEXT_START,
    })
    const rolls: RollModifier[] = [
      { on: ['attack', 'save', 'check'], score: 'str', edge: 'disadvantage' },
      { on: ['damage'], penalty: d(1, 8) },
    ]
    return unlessSaved(
      foe(60, { sight: undefined }),
      'con',
      cast,
      { ...CONCENTRATION_FOR_A_MINUTE, rolls, triggers: [saveEnds('con', cast.dc)] },
      { success: [stagger] },
    )
  },
  'Resilient Sphere': (cast) =>
    unlessSaved(foe(30, { when: [atMost('large')] }), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['banished'],
    }),
  Sleep: ({ name, dc }) => {
    const waking = { ...CONCENTRATION_FOR_A_MINUTE, escape: { by: 'others' } } as const
    const asleep = effect(name, {
      ...waking,
      conditions: ['unconscious'],
      triggers: [endsOn('damaged')],
    })
    const triggers: Trigger[] = [
      endsOn('damaged'),
      { on: 'turnEnd', steps: [save('wis', dc, [asleep]), END] },
    ]
    return {
      target: area(sphere(5), 60, { side: 'foes', when: [not({ is: 'sleepless' })] }),
      steps: [
        save('wis', dc, [effect(name, { ...waking, conditions: ['incapacitated'], triggers })]),
      ],
    }
  },
  Slow: (cast) =>
    unlessSaved(area(cube(40), 120, { side: 'foes', count: 6 }), 'wis', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: -2,
      hindrances: ['halfSpeed', 'noReactions', 'actionOrBonus', 'oneAttack'],
      rolls: [{ on: ['save'], score: 'dex', penalty: flat(2) }],
      triggers: [{ on: 'casts', steps: [chance(4, 4, [NEGATE])] }, saveEnds('wis', cast.dc)],
    }),
  Suggestion: (cast) =>
    unlessSaved(
      foe(30, { when: [not(ofType('beast', 'ooze', 'plant', 'construct'))] }),
      'wis',
      cast,
      {
        ...CONCENTRATION,
        conditions: ['charmed'],
        blockedByImmunityTo: 'charmed',
        hindrances: ['idle', 'noReactions'],
        triggers: [endsOn('damaged')],
      },
    ),
  Telekinesis: ({ title, dc }) => {
    const grip: CastingOption = {
      target: foe(60, { when: [atMost('huge')] }),
      steps: [
        save('str', dc, [
          { do: 'push', feet: 30 },
          effect('Telekinetic grip', {
            ...CONCENTRATION,
            conditions: ['restrained'],
            limit: 1,
            until: YOUR_NEXT_END,
          }),
        ]),
      ],
    }
    return [
      { ...grip, opening: [effect(title, CONCENTRATION)] },
      { ...grip, later: 'grip', when: [having(title)] },
    ]
  },
}
