import { labelled } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { EffectSpec, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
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
  extra,
  flat,
  foe,
  having,
  LEAVE,
  MINUTE,
  NEGATE,
  not,
  ofType,
  onSelf,
  provided,
  save,
  saveEnds,
  THIS_TURN,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../builders.ts'
import { STAT_BLOCKS } from '../stat-blocks.ts'
import { forThisTurn, unlessSaved } from './parts.ts'
import type { Cast, CastingOption, Recipes } from './spell.ts'
import {
  BONUS,
  CONCENTRATION,
  CONCENTRATION_FOR_A_MINUTE,
  complete,
  each,
  partial,
} from './spell.ts'

/** A mark that adds to its caster's hits, and can be moved on once its bearer drops. */
function mark(
  { name }: Cast,
  type: DamageType,
  { option, rolls, waits, also = [] }: MarkOptions,
): CastingOption[] {
  const loose = labelled(name, option ? `${option}, free to move` : 'free to move')
  const tooSoon = `${name}, not yet free`
  const freed = [
    effect(loose, CONCENTRATION),
    ...(waits ? [effect(tooSoon, { quiet: true, until: THIS_TURN })] : []),
  ]
  const marking = effect(name, {
    ...CONCENTRATION,
    rolls,
    triggers: [
      { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(d(1, 6), type)] },
      { on: 'dropping', steps: [onSelf(...freed), END] },
    ],
  })
  return [
    { ...BONUS, option, target: foe(90), steps: [marking, ...also] },
    {
      ...BONUS,
      later: option ? `${option}, move` : 'move',
      when: [having(loose), ...(waits ? [not(having(tooSoon))] : [])],
      target: foe(90),
      steps: [marking, onSelf({ do: 'lift', name: loose })],
    },
  ]
}

interface MarkOptions {
  readonly option?: string | undefined
  readonly rolls?: EffectSpec['rolls']
  /** It can be moved only on a later turn. */
  readonly waits?: true
  readonly also?: readonly Step[]
}

/** Only these scores have checks in a fight. Strength is the one unless another is named. */
const HEXED_SCORES = ['str', 'dex', 'wis', 'int'] as const

/** One that can do no harm, and strong ones for each challenge rating. */
const USUAL_BEASTS = ['Rat', 'Brown Bear', 'Elephant', 'Giant Ape']

function polymorphInto({ name, dc }: Cast, beast: Sheet, at: number): CastingOption[] {
  const shape = effect(name, {
    ...CONCENTRATION,
    form: { creature: beast.name, keeps: 'type', temporaryHp: true },
  })
  const when: Test[] = [{ is: 'cr', atLeast: beast.cr }]
  return [
    {
      option: at > 0 ? `${beast.name}, on a foe` : undefined,
      target: foe(60, { when }),
      steps: [save('wis', dc, [shape])],
    },
    { option: beast.name, target: ally(60, { sight: true, when }), steps: [shape] },
  ]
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
  Bane: complete((cast) =>
    unlessSaved(foe(30, { count: 3 + cast.up }), 'cha', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'save'], penalty: d(1, 4) }],
    }),
  ),
  Banishment: complete((cast) => {
    const stays = provided(
      [ofType('aberration', 'celestial', 'elemental', 'fey', 'fiend')],
      [LEAVE],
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
  }),
  'Bestow Curse': complete((cast) => {
    const lasting = [CONCENTRATION_FOR_A_MINUTE, CONCENTRATION][cast.up]
    return Object.entries(curses(cast)).map(([option, parts]) => ({
      option,
      ...unlessSaved(foe(5), 'wis', cast, { ...lasting, ...parts }),
    }))
  }),
  'Blindness/Deafness': complete((cast) =>
    each(['blinded', 'deafened'], (condition) =>
      unlessSaved(foe(120, { count: 1 + cast.up }), 'con', cast, {
        conditions: [condition],
        until: MINUTE,
        triggers: [saveEnds('con', cast.dc)],
      }),
    ),
  ),
  'Color Spray': complete((cast) =>
    unlessSaved(area(cone(15)), 'con', cast, { conditions: ['blinded'], until: YOUR_NEXT_END }),
  ),
  Counterspell: complete(({ dc }) => ({
    cost: 'reaction',

    on: 'foeCasts',
    when: [
      { is: 'within', feet: 60 },
      { is: 'seeing', self: true },
    ],
    steps: [save('con', dc, [NEGATE])],
  })),
  'Dispel Magic': complete(({ level, modifier: bonus }) => [
    { target: { aim: 'creature', range: 120 }, steps: [{ do: 'dispel', level, bonus }] },
    {
      option: 'an area',
      target: area(cube(5), 120),
      opening: [{ do: 'dispel', level, bonus, atAim: true }],
    },
  ]),
  'Faerie Fire': complete((cast) =>
    unlessSaved(area(cube(20), 60), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      glow: 10,
      glowBright: 0,
      hindrances: ['revealed'],
      rolls: [{ on: ['attacked'], edge: 'advantage', when: [{ is: 'seeing' }] }],
    }),
  ),
  'Heat Metal': partial('It heats armour, and not weapons.', ({ title, up }) => {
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
        target: foe(60, { when: [{ is: 'metalArmor' }] }),
        steps: [effect(title, CONCENTRATION_FOR_A_MINUTE), ...sear],
      },
      {
        ...BONUS,
        later: 'sear',
        target: foe(60, { when: [heated, { is: 'under', names: ['Red-hot armour'], not: true }] }),
        steps: sear,
      },
    ]
  }),
  Hex: complete((cast) =>
    HEXED_SCORES.flatMap((score, at) =>
      mark(cast, 'necrotic', {
        option: at > 0 ? SCORE_NAMES[score] : undefined,
        rolls: [{ on: ['check'], score, edge: 'disadvantage' }],
        waits: true,
      }),
    ),
  ),
  "Hunter's Mark": complete((cast) => {
    const when: Test[] = [{ is: 'under', names: [cast.name], mine: true }]
    const tracking = effect('Tracking', {
      ...CONCENTRATION,
      quiet: true,
      rolls: [{ on: ['check'], skill: 'perception', edge: 'advantage', when }],
    })
    return mark(cast, 'force', { also: [onSelf(tracking)] })
  }),
  Polymorph: complete((cast) =>
    [...new Set([USUAL_BEASTS[0], ...(cast.forms ?? USUAL_BEASTS)])]
      .flatMap((beast) => STAT_BLOCKS.filter(({ name }) => name === beast))
      .flatMap((beast, at) => polymorphInto(cast, beast, at)),
  ),
  'Ray of Enfeeblement': complete((cast) => {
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
  }),
  'Resilient Sphere': partial('It only encloses foes, who leave the map meanwhile.', (cast) =>
    unlessSaved(foe(30, { when: [atMost('large')] }), 'dex', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['banished'],
    }),
  ),
  Slow: complete((cast) =>
    unlessSaved(area(cube(40), 120, { side: 'foes', count: 6 }), 'wis', cast, {
      ...CONCENTRATION_FOR_A_MINUTE,
      ac: -2,
      hindrances: ['halfSpeed', 'noReactions', 'actionOrBonus', 'oneAttack'],
      rolls: [{ on: ['save'], score: 'dex', penalty: flat(2) }],
      triggers: [
        { on: 'casts', when: [{ is: 'somatic' }], steps: [chance(4, 4, [NEGATE])] },
        saveEnds('wis', cast.dc),
      ],
    }),
  ),
  Telekinesis: partial('It only pushes creatures away and holds them.', ({ title, dc }) => {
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
  }),
}
