import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  chance,
  d,
  damage,
  effect,
  endsOn,
  flat,
  foesAround,
  heal,
  MINUTE,
  not,
  onEach,
  provided,
  regain,
  rollOnTable,
  SEES_IT,
  teleport,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { feature, hasLeft, ONCE, spend, WITHIN_A_ROLL } from '../../feature-builders.ts'
import { onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { POINTS } from '../../srd/classes/metamagic.ts'
import { HELPING, HINDERING, nudges } from './caster-parts.ts'

const FROM_A_SLOT = anyOf(
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((level): Test => ({ is: 'slot', level })),
)
const TIDES = 'Tides of Chaos'

const forAMinute = (name: string, parts: Omit<EffectSpec, 'name'>): Step =>
  effect(name, { until: MINUTE, ...parts })
const THREE_FOES = foesAround(30, { count: 3 })
const RESISTS_ALL = forAMinute('Surge of toughness', { resists: DAMAGE_TYPES })

const HELPFUL: readonly Step[] = [
  RESISTS_ALL,
  forAMinute('Surge of healing', { triggers: [{ on: 'turnStart', steps: [heal(flat(5))] }] }),
  forAMinute('Surge of shielding', { ac: 2 }),
  forAMinute('Surge of invisibility', {
    conditions: ['invisible'],
    triggers: [endsOn('attacks'), endsOn('casts')],
  }),
  effect('Surge of potency', { rolls: [{ on: ['dc'], bonus: flat(4) }], until: YOUR_NEXT_END }),
  { do: 'surge' },
  teleport(60),
  onEach(THREE_FOES, damage(d(4, 10), 'lightning')),
  onEach(THREE_FOES, damage(d(1, 10), 'necrotic'), { do: 'leech', share: 1 }),
  heal(d(2, 10)),
]

const HARMFUL: readonly Step[] = [
  effect('Turned into a plant', {
    conditions: ['incapacitated'],
    hindrances: ['noSpeed'],
    until: YOUR_NEXT_START,
  }),
  effect('Surge of fear', {
    rolls: [{ on: ['attack', 'check'], edge: 'disadvantage' }],
    until: YOUR_NEXT_END,
  }),
  effect('Lost on another plane', { hindrances: ['banished'], until: YOUR_NEXT_END }),
]

/** The table has this many equal rows. Those that are not listed here do nothing. */
const ROWS = 25

const table = (rows: readonly Step[]): Step[] =>
  rollOnTable(
    ROWS,
    rows.map((row, at) => [ROWS - at, row]),
  )

const SURGE = [
  onlyIf("has('Controlled Chaos')", table(HELPFUL), table([...HELPFUL, ...HARMFUL])),
].flat()

export const WILD_MAGIC: Subclass = {
  name: 'Wild Magic Sorcery',
  aliases: ['Wild'],
  class: 'Sorcerer',
  features: [
    feature(3, 'Wild Magic Surge', {
      grants: {
        triggers: [
          {
            on: 'hasCast',
            when: [FROM_A_SLOT],
            steps: [provided([hasLeft(TIDES)], [chance(20, 20, SURGE)], [regain(TIDES), ...SURGE])],
          },
        ],
      },
      missing: [
        `Of the table’s ${ROWS} results, ${HELPFUL.length + HARMFUL.length} are played in a simple form, and none casts a spell.`,
      ],
    }),
    feature(3, TIDES, {
      cost: 'free',
      resources: [{ name: TIDES, count: 1 }],
      spends: spend(TIDES),
      variants: [
        { name: TIDES, on: 'attacking', steps: [{ do: 'edge', edge: 'advantage' }] },
        { name: TIDES, on: 'failsSave', when: [WITHIN_A_ROLL], steps: [{ do: 'reroll' }] },
      ],
      missing: ['On a save, it is spent only once the first die has failed.'],
    }),
    feature(6, 'Bend Luck', {
      cost: 'reaction',
      spends: spend(POINTS),
      variants: nudges('Bend Luck', [...HELPING, ...HINDERING], 4, [
        SEES_IT,
        not({ is: 'itself' }),
      ]),
    }),
    feature(14, 'Controlled Chaos', {
      builtIn: 'No surge harms it.',
      missing: ['It rolls only once on the table.'],
    }),
    feature(18, 'Tamed Surge', {
      cost: 'free',
      on: 'hasCast',
      uses: ONCE,
      when: [FROM_A_SLOT],
      steps: [RESISTS_ALL],
      missing: ['It always chooses resistance to all damage.'],
    }),
  ],
}
