import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  anyOf,
  area,
  chance,
  cone,
  cube,
  DISARM,
  END,
  effect,
  endsOn,
  foe,
  ITS_NEXT_END,
  MINUTE,
  not,
  ofType,
  PRONE,
  provided,
  save,
  saveEnds,
  sphere,
  YOUR_NEXT_START,
} from '../builders.ts'
import { formula, onlyIf } from '../packs/placeholders.ts'
import { forThisTurn, HUMANOID, ILLUSION, TRUE_FOE, unlessSaved } from './parts.ts'
import type { CastingOption, Recipes } from './spell.ts'
import { CONCENTRATION, CONCENTRATION_FOR_A_MINUTE, complete } from './spell.ts'

const ALWAYS: readonly Test[] = [{ is: 'foe' }]

function hold(range: number, when?: Test[]): CastingOption {
  const parts = {
    ...CONCENTRATION_FOR_A_MINUTE,
    conditions: ['paralyzed'],
    triggers: [saveEnds('wis', '=dc')],
  } as const
  return unlessSaved(foe(range, { count: formula('1 + up'), when }), 'wis', parts)
}

const ENDS_WHEN_BETRAYED: Trigger = { on: 'damaged', when: [{ is: 'byAlly' }], steps: [END] }

/** A creature that is being fought saves with advantage. It is friendly, so it leaves the caster alone. */
function charm(when?: Test[]): CastingOption {
  const parts = { conditions: ['charmed'], triggers: [ENDS_WHEN_BETRAYED] } as const
  return unlessSaved(foe(30, { count: formula('1 + up'), when }), 'wis', parts, {
    advantageWhen: ALWAYS,
  })
}

/** Without a type, it takes any creature, and lasts longer than any fight. */
function dominate(type?: string): CastingOption {
  const parts: Omit<EffectSpec, 'name'> = {
    ...CONCENTRATION,
    ...(type && { until: onlyIf('up == 0', MINUTE) }),
    conditions: ['charmed'],
    blockedByImmunityTo: 'charmed',
    hindrances: ['dominated', 'reactsOnCommand'],
    triggers: [saveEnds('wis', '=dc', 'damaged')],
  }
  return unlessSaved(foe(60, type ? { when: [ofType(type)] } : {}), 'wis', parts, {
    advantageWhen: ALWAYS,
  })
}

const COMMANDS: Readonly<Record<string, Omit<EffectSpec, 'name'>>> = {
  Grovel: { hindrances: ['idle'], triggers: [{ on: 'turnStart', steps: [PRONE] }] },
  Halt: { hindrances: ['idle'] },
  Drop: { hindrances: ['idle'], triggers: [{ on: 'turnStart', steps: [DISARM] }] },
  Flee: { hindrances: ['fleeing', 'noActions'] },
  Approach: { hindrances: ['lured'] },
}

/** The first is to stand aside. One that has been carried out ends the spell. */
const SUGGESTIONS: readonly (Omit<EffectSpec, 'name'> & { option?: string })[] = [
  { hindrances: ['idle', 'noReactions'] },
  { option: 'go away', hindrances: ['fleeing', 'noActions', 'noReactions'] },
  {
    option: 'come here',
    hindrances: ['lured'],
    triggers: [{ ...endsOn('turnEnd'), when: [{ is: 'within', feet: 5 }] }],
  },
  {
    option: 'drop your weapon',
    triggers: [{ on: 'turnEnd', steps: [DISARM, END] }],
    hindrances: ['idle'],
  },
]

function suggest(target: Targeting, lasting?: Partial<EffectSpec>): CastingOption[] {
  const when: Test[] = [{ is: 'hasLanguage' }, not({ is: 'condition', conditions: ['deafened'] })]
  return SUGGESTIONS.map(({ option, triggers = [], ...parts }) => ({
    option,
    ...unlessSaved({ ...target, when }, 'wis', {
      ...lasting,
      ...parts,
      conditions: ['charmed'],
      blockedByImmunityTo: 'charmed',
      triggers: [ENDS_WHEN_BETRAYED, ...triggers],
    }),
  }))
}

/** Spells that charm, command, frighten or stupefy. */
export const MIND_SPELLS: Recipes = {
  'Animal Friendship': complete(
    unlessSaved(foe(30, { count: formula('1 + up'), when: [ofType('beast')] }), 'wis', {
      conditions: ['charmed'],
      triggers: [ENDS_WHEN_BETRAYED],
    }),
  ),
  'Calm Emotions': complete(() => {
    const calm = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditionImmune: ['charmed', 'frightened'],
    })
    const indifferent = effect('Indifferent', {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['idle', 'noReactions'],
      triggers: [endsOn('damaged'), { ...endsOn('allyDamaged'), when: [{ is: 'seesVictim' }] }],
    })
    return {
      target: area(sphere(20), 60, { when: HUMANOID }),
      steps: [provided(TRUE_FOE, [save('cha', '=dc', [indifferent])], [calm])],
    }
  }),
  'Charm Monster': complete(charm()),
  'Charm Person': complete(charm(HUMANOID)),
  Command: complete(
    Object.entries(COMMANDS).map(([option, parts]) => ({
      option,
      ...unlessSaved(foe(60, { count: formula('1 + up') }), 'wis', {
        ...parts,
        until: ITS_NEXT_END,
      }),
    })),
  ),
  Confusion: complete(() => {
    const row = (atLeast: number, step: Step, otherwise: Step): Step => ({
      ...{ do: 'chance', sides: 10, atLeast, sameRoll: true },
      steps: [step],
      otherwise: [otherwise],
    })
    const wandering = forThisTurn('Wandering', 'wandering', 'noActions')
    const belowSeven = row(2, forThisTurn('Dazed', 'idle'), wandering)
    const whim = chance(10, 9, [], [row(7, forThisTurn('Lashing out', 'lashing'), belowSeven)])
    const triggers: Trigger[] = [{ on: 'turnStart', steps: [whim] }, saveEnds('wis', '=dc')]
    return unlessSaved(area(sphere('=10 + 5 * up'), 90), 'wis', {
      ...CONCENTRATION_FOR_A_MINUTE,
      hindrances: ['noBonusActions', 'noReactions'],
      triggers,
    })
  }),
  'Dominate Beast': complete(dominate('beast')),
  'Dominate Monster': complete(dominate()),
  'Dominate Person': complete(dominate('humanoid')),
  Fear: complete(() => {
    const fright = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['frightened'],
      blockedByImmunityTo: 'frightened',
      hindrances: ['fleeing'],
      triggers: [
        { ...saveEnds('wis', '=dc'), when: [anyOf(not({ is: 'inView' }), { is: 'blindTo' })] },
      ],
    })
    return { target: area(cone(30)), steps: [save('wis', '=dc', [fright, DISARM])] }
  }),
  'Hideous Laughter': complete(() => {
    const triggers = [
      saveEnds('wis', '=dc'),
      saveEnds('wis', '=dc', 'damaged', { advantageWhen: [] }),
    ]
    const laughing = effect('{name}', {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['incapacitated'],
      hindrances: ['staysProne'],
      triggers,
    })
    return {
      target: foe(30, { count: formula('1 + up') }),
      steps: [save('wis', '=dc', [laughing, PRONE])],
    }
  }),
  'Hold Monster': complete(hold(90)),
  'Hold Person': complete(hold(60, HUMANOID)),
  'Hypnotic Pattern': complete({
    ...unlessSaved(
      area(cube(30), 120, {
        when: [
          not({ is: 'condition', conditions: ['blinded', 'unconscious'] }),
          not({ is: 'blindedByZone' }),
        ],
      }),
      'wis',
      {
        ...CONCENTRATION_FOR_A_MINUTE,
        conditions: ['charmed', 'incapacitated'],
        blockedByImmunityTo: 'charmed',
        hindrances: ['noSpeed'],
        escape: { by: 'others' },
        triggers: [endsOn('damaged')],
      },
      ILLUSION,
    ),
  }),
  'Mass Suggestion': complete(suggest(foe(60, { count: 12 }))),
  'Modify Memory': complete(() => {
    const parts: Omit<EffectSpec, 'name'> = {
      ...CONCENTRATION_FOR_A_MINUTE,
      conditions: ['charmed', 'incapacitated'],
      blockedByImmunityTo: 'charmed',
      triggers: [endsOn('damaged'), endsOn('targetedBySpell')],
    }
    return unlessSaved(foe(30), 'wis', parts, { advantageWhen: ALWAYS })
  }),
  'Power Word Stun': complete({
    target: foe(60),
    steps: [
      provided(
        [{ is: 'hp', atMost: 150 }],
        [effect('{name}', { conditions: ['stunned'], triggers: [saveEnds('con', '=dc')] })],
        [effect('{name}', { hindrances: ['noSpeed'], until: YOUR_NEXT_START })],
      ),
    ],
  }),
  Sleep: complete(() => {
    const waking = { ...CONCENTRATION_FOR_A_MINUTE, escape: { by: 'others' } } as const
    const asleep = effect('{name}', {
      ...waking,
      conditions: ['unconscious'],
      triggers: [endsOn('damaged')],
    })
    const triggers: Trigger[] = [
      endsOn('damaged'),
      { on: 'turnEnd', steps: [save('wis', '=dc', [asleep]), END] },
    ]
    return {
      target: area(sphere(5), 60, { side: 'foes', when: [not({ is: 'sleepless' })] }),
      steps: [
        save('wis', '=dc', [
          effect('{name}', { ...waking, conditions: ['incapacitated'], triggers }),
        ]),
      ],
    }
  }),
  Suggestion: complete(suggest(foe(30), CONCENTRATION)),
}
