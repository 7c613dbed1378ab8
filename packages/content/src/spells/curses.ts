import { labelled } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { EffectSpec, RollModifier, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DODGING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  cube,
  DISARM,
  d,
  damage,
  END,
  effect,
  extra,
  foe,
  MINUTE,
  not,
  onSelf,
  provided,
  save,
  saveEnds,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula, onlyIf } from '../packs/placeholders.ts'
import {
  CHECKED_SCORES,
  ILLUSION,
  liftOwn,
  notThisTurn,
  onLaterTurn,
  TOUCHED_FOE,
  underYour,
  unlessSaved,
} from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { BONUS, CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete } from './spell.ts'

interface MarkOptions {
  readonly option?: string | undefined
  readonly rolls?: EffectSpec['rolls']
  /** It can be moved only on a later turn. */
  readonly waits?: true
  readonly also?: readonly Step[]
}

/** A mark that adds to its caster's hits, and can be moved on once its bearer drops. */
function mark(type: DamageType, { option, rolls, waits, also = [] }: MarkOptions): CastingOption[] {
  const loose = labelled('{name}', option ? `${option}, free to move` : 'free to move')
  const freed = [effect(loose, CONCENTRATION), ...(waits ? [notThisTurn('{name}')] : [])]
  const marking = effect('{name}', {
    ...CONCENTRATION,
    rolls,
    triggers: [
      { on: 'hit', when: [{ is: 'byOwner' }], steps: [extra(d(1, 6), type)] },
      { on: 'dropped', steps: [onSelf(...freed)] },
    ],
  })
  return [
    { ...BONUS, option, target: foe(90), steps: [marking, ...also] },
    {
      ...BONUS,
      later: option ? `${option}, move` : 'move',
      when: [
        { is: 'under', names: [loose], level: formula('level'), self: true },
        ...(waits ? [onLaterTurn('{name}')] : []),
      ],
      target: foe(90),
      // A bearer that got up again has kept the mark until now.
      opening: [liftOwn('{name}', 'foes')],
      steps: [marking, ...also, onSelf({ do: 'lift', name: loose })],
    },
  ]
}

function curses(): Record<string, Omit<EffectSpec, 'name'>> {
  const dodges: Step[] = [{ do: 'loseAction' }, { do: 'effect', effect: DODGING }]
  return {
    ...Object.fromEntries(
      SCORES.map((score) => [
        SCORE_NAMES[score],
        { rolls: [{ on: ['check', 'save'], score, edge: 'disadvantage' }] },
      ]),
    ),
    aim: { rolls: [{ on: ['attack'], edge: 'disadvantage', with: 'source' }] },
    will: { triggers: [{ on: 'turnStart', steps: [save('wis', '=dc', dodges)] }] },
    rot: {
      triggers: [
        {
          on: 'hit',
          when: [{ is: 'byOwner' }, not({ is: 'immuneToAttack' })],
          steps: [extra(d(1, 8), 'necrotic')],
        },
        {
          on: 'damaged',
          when: [
            { is: 'byOwner' },
            { is: 'spell' },
            not({ is: 'attack' }),
            not({ is: 'by', names: ['{name}'] }),
          ],
          steps: [damage(d(1, 8), 'necrotic')],
        },
      ],
    },
  }
}

/** Spells that stay on one foe and make its wounds or its rolls worse. */
export const CURSE_SPELLS: Recipes = {
  Bane: complete(
    unlessSaved(foe(30, { count: formula('3 + up') }), 'cha', {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'save'], penalty: d(1, 4) }],
    }),
  ),
  'Bestow Curse': complete(() => {
    const lasting = { concentration: formula<true>('up < 2'), until: onlyIf('up == 0', MINUTE) }
    return Object.entries(curses()).map(([option, parts]) => ({
      option,
      ...unlessSaved(TOUCHED_FOE, 'wis', { ...lasting, ...parts }),
    }))
  }),
  Contagion: complete(
    SCORES.map((score) => {
      const sickness = (triggers?: Trigger[]): Step =>
        effect('{name}', {
          conditions: ['poisoned'],
          blockedByImmunityTo: 'poisoned',
          rolls: [{ on: ['save'], score, edge: 'disadvantage' }],
          cureDc: formula('dc'),
          triggers,
        })
      const course = save(
        'con',
        '=dc',
        [{ do: 'count', name: 'failures', times: 3, steps: [END, sickness()] }],
        {
          success: [{ do: 'count', name: 'successes', times: 3, steps: [END] }],
        },
      )
      return {
        option: SCORE_NAMES[score],
        target: TOUCHED_FOE,
        steps: [
          save('con', '=dc', [
            damage(d(11, 8), 'necrotic'),
            sickness([{ on: 'turnEnd', steps: [course] }]),
          ]),
        ],
      }
    }),
  ),
  'Heat Metal': complete(() => {
    const hampered = effect('Red-hot metal', {
      ...CONCENTRATION,
      rolls: [{ on: ['attack', 'check'], edge: 'disadvantage' }],
      until: YOUR_NEXT_START,
    })
    const heat = (option: string | undefined, touches: Test, ifBurnt: Step): CastingOption[] => {
      const heated = option
        ? onlyIf<string>('up > 0', `{name} (level {level}, ${option})`, `{name} (${option})`)
        : '{title}'
      const onWeapon = option ? true : undefined
      const stillTouches: Test = onWeapon ? { is: 'weaponUnder', names: [heated] } : touches
      const sear = [damage(d('=2 + up', 8), 'fire'), provided([not({ is: 'harmless' })], [ifBurnt])]
      return [
        {
          option,
          target: foe(60, { when: [touches] }),
          steps: [
            effect(heated, { ...CONCENTRATION_FOR_A_MINUTE, onWeapon }),
            ...sear,
            onSelf(notThisTurn('{name}')),
          ],
        },
        {
          ...BONUS,
          later: option ? `${option}, sear` : 'sear',
          when: [{ is: 'holding', names: [heated], self: true }, onLaterTurn('{name}')],
          target: foe(60, {
            sight: undefined,
            throughCover: true,
            when: [underYour(heated), stillTouches],
          }),
          steps: sear,
        },
      ]
    }
    return [
      ...heat(undefined, { is: 'metalArmor' }, hampered),
      ...heat(
        'weapon',
        { is: 'metalWeapon' },
        save('con', '=dc', [DISARM], { success: [hampered] }),
      ),
    ]
  }),
  Hex: complete(
    CHECKED_SCORES.flatMap((score, at) =>
      mark('necrotic', {
        // Strength is the one unless another is named.
        option: at > 0 ? SCORE_NAMES[score] : undefined,
        rolls: [{ on: ['check'], score, edge: 'disadvantage' }],
        waits: true,
      }),
    ),
  ),
  "Hunter's Mark": complete(() => {
    const when = [underYour('{name}')]
    const tracking = effect('Tracking', {
      tied: true,
      undispellable: true,
      quiet: true,
      rolls: [{ on: ['check'], skill: 'perception', edge: 'advantage', when }],
    })
    return mark('force', { also: [onSelf(tracking)] })
  }),
  'Phantasmal Force': complete(() => {
    const believed = {
      ...CONCENTRATION_FOR_A_MINUTE,
      escape: { by: 'bearer', dc: formula('dc'), skills: ['investigation'] },
    } as const
    const harm = {
      on: 'sourceTurnEnd',
      when: [{ is: 'nearZone', name: 'Phantasm', feet: 5 }],
      steps: [damage(d(2, 8), 'psychic')],
    } as const
    const phantasm = (
      option: string | undefined,
      parts: Omit<EffectSpec, 'name'>,
    ): CastingOption => ({
      option,
      target: foe(60),
      steps: [
        save(
          'int',
          '=dc',
          [
            effect('{name}', { ...believed, ...parts }),
            effect('Phantasm', { tied: true, zone: { shape: cube(10), core: 10 } }),
          ],
          ILLUSION,
        ),
      ],
    })
    return [
      phantasm(undefined, { triggers: [harm] }),
      phantasm('a cage', { hindrances: ['noSpeed'] }),
    ]
  }),
  'Phantasmal Killer': complete(() => {
    const dread = damage(d('=4 + up', 10), 'psychic')
    const haunting = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      rolls: [{ on: ['attack', 'check'], edge: 'disadvantage' }],
      triggers: [saveEnds('wis', '=dc', 'turnEnd', { ...ILLUSION, fail: [dread] })],
    })
    return {
      target: foe(120),
      steps: [save('wis', '=dc', [dread, haunting], { ...ILLUSION, half: true })],
    }
  }),
  'Ray of Enfeeblement': complete(() => {
    const stagger = effect('Staggered', {
      ...CONCENTRATION,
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
      { ...CONCENTRATION_FOR_A_MINUTE, rolls, triggers: [saveEnds('con', '=dc')] },
      { success: [stagger] },
    )
  }),
}
