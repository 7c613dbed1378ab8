import type { Ability } from './ability.ts'
import type { EffectSpec } from './effect.ts'
import type { Sheet } from './sheet.ts'
import type { Step } from './steps.ts'
import type { Targeting } from './targeting.ts'
import { CONDITIONS, type Condition, modifierOf } from './terms.ts'
import type { Test } from './test.ts'
import { flatten } from './walk.ts'

export function conditionEffect(condition: Condition): EffectSpec {
  const name = condition.charAt(0).toUpperCase() + condition.slice(1)
  return { name, conditions: [condition], ...(condition === 'exhaustion' && { stacks: true }) }
}

/** The effects that the rules themselves apply, or a game master by hand. */
export const COMMON_EFFECTS = {
  ...(Object.fromEntries(CONDITIONS.map((one) => [one, conditionEffect(one)])) as Record<
    Condition,
    EffectSpec
  >),
  dying: { name: 'Unconscious', conditions: ['unconscious'] },
  concentration: { name: 'Concentration', needsSource: 'able' },
  knockedOut: {
    name: 'Knocked out',
    conditions: ['unconscious'],
    hindrances: ['knockedOut'],
    escape: { by: 'others', dc: 10, skills: ['medicine'] },
    triggers: [{ on: 'healed', steps: [{ do: 'end' }] }],
  },
  dispelled: {
    name: 'Dispelled',
    conditions: ['unconscious'],
    until: { edge: 'start', of: 'bearer', turns: 10 },
  },
  hidden: {
    name: 'Hidden',
    conditions: ['invisible'],
    benefits: ['hidden'],
    triggers: [{ on: 'attacks', steps: [{ do: 'end' }] }],
  },
  lyingInWait: {
    name: 'Lying in wait',
    conditions: ['invisible'],
    benefits: ['hidden', 'camouflaged'],
    triggers: [{ on: 'attacks', steps: [{ do: 'end' }] }],
  },
  droppedWeapon: {
    name: 'Dropped weapon',
    quiet: true,
    stacks: true,
    onWeapon: true,
    hindrances: ['weaponDropped'],
  },
  heldSpell: { name: 'Readied spell', concentration: true, until: { edge: 'start', of: 'bearer' } },
} as const satisfies Record<string, EffectSpec>

export type CommonEffect = keyof typeof COMMON_EFFECTS

export function grappleEffect(dc: number, tether: number): EffectSpec {
  return {
    name: 'Grappled',
    conditions: ['grappled'],
    blockedByImmunityTo: 'grappled',
    needsSource: 'able',
    tether,
    escape: { by: 'bearer', dc, skills: ['athletics', 'acrobatics'] },
  }
}

export const BURNING: EffectSpec = {
  name: 'Burning',
  nature: 'flame',
  escape: { by: 'bearer', leavesProne: true },
  triggers: [
    {
      on: 'turnStart',
      steps: [{ do: 'damage', parts: [{ dice: { count: 1, sides: 4, bonus: 0 }, type: 'fire' }] }],
    },
  ],
}

export const ABLE: Test = { is: 'condition', conditions: ['incapacitated'], self: true, not: true }
const MOBILE: Test = { is: 'mobile', self: true }
const NEARBY: Targeting = { aim: 'creature', range: 5 }

export const DODGING: EffectSpec = {
  name: 'Dodging',
  until: { edge: 'start', of: 'bearer' },
  rolls: [
    { on: ['attacked'], edge: 'disadvantage', when: [ABLE, MOBILE, { is: 'seeing', self: true }] },
    { on: ['save'], score: 'dex', edge: 'advantage', when: [ABLE, MOBILE] },
  ],
}

const DISTRACTED: EffectSpec = {
  name: 'Distracted',
  until: { edge: 'start', of: 'source' },
  rolls: [
    { on: ['attacked'], edge: 'advantage', once: true, with: 'others', when: [{ is: 'foe' }] },
  ],
}

export const DISENGAGED: EffectSpec = {
  name: 'Disengaged',
  until: { edge: 'end', of: 'current' },
  benefits: ['disengaged'],
}

function action(name: string, step: Step, target?: Targeting): Ability {
  return { name, cost: 'action', steps: [step], ...(target && { target }) }
}

const unlessWrestledOff = (dc: number, step: Step): Step[] => [
  { do: 'save', scores: ['str', 'dex'], dc, ignoresCover: true, fail: [step] },
]

export function grappleSteps(dc: number): Step[] {
  return unlessWrestledOff(dc, {
    do: 'effect',
    effect: { ...grappleEffect(dc, 5), limit: 1, takesHand: true },
  })
}

function unarmedStrikes({ scores, proficiency, wrestles = 'str' }: Sheet): Ability[] {
  const strength = modifierOf(scores.str)
  const dc = 8 + modifierOf(scores[wrestles]) + proficiency
  const target: Targeting = { ...NEARBY, side: 'foes', when: [{ is: 'twoSizesLarger', not: true }] }
  const dice = { count: 0, sides: 1, bonus: Math.max(0, 1 + strength) }
  const hit: Step[] = [{ do: 'damage', parts: [{ dice, type: 'bludgeoning' }] }]
  return [
    action('Unarmed Strike', {
      do: 'attack',
      bonus: strength + proficiency,
      reach: 5,
      tags: ['unarmed', 'strength'],
      hit,
    }),
    {
      name: 'Grapple',
      cost: 'action',
      replacesAttack: true,
      target,
      steps: grappleSteps(dc),
    },
    {
      name: 'Shove',
      cost: 'action',
      replacesAttack: true,
      target,
      variants: [
        { name: 'Shove away', steps: unlessWrestledOff(dc, { do: 'push', feet: 5 }) },
        {
          name: 'Shove down',
          steps: unlessWrestledOff(dc, { do: 'effect', effect: COMMON_EFFECTS.prone }),
        },
      ],
    },
  ]
}

const UNDERGROUND: EffectSpec = { name: 'Underground', benefits: ['underground'] }

const BURROWING: readonly Ability[] = [
  { name: 'Burrow', cost: 'free', movement: 5, steps: [{ do: 'effect', effect: UNDERGROUND }] },
  {
    name: 'Emerge',
    cost: 'free',
    movement: 5,
    when: [{ is: 'under', names: [UNDERGROUND.name], self: true }],
    steps: [{ do: 'lift', name: UNDERGROUND.name }],
  },
]

export const DETACHING_FEET = 5

/** For a creature that can attach itself to another. */
function detaching({ abilities }: Sheet): Ability[] {
  const [name] = abilities
    .flatMap(({ steps = [] }) => flatten(steps))
    .flatMap((step) =>
      step.do === 'effect' && step.effect.hindrances?.includes('ridden') ? step.effect.name : [],
    )
  if (!name) return []
  const target: Targeting = { aim: 'all', when: [{ is: 'under', names: [name], mine: true }] }
  return [
    {
      name: 'Detach',
      cost: 'free',
      movement: DETACHING_FEET,
      when: [{ is: 'holding', names: [name], self: true }],
      steps: [{ do: 'each', target, steps: [{ do: 'lift', name, mine: true }] }],
    },
  ]
}

const CLIMB_OUT: Ability = {
  name: 'Climb out',
  cost: 'free',
  when: [{ is: 'inPit', self: true }],
  steps: [{ do: 'climb' }],
}

/** What every creature can do. Ready and movement are choices of their own. */
export function standardActions(sheet: Sheet, hasPits = false): Ability[] {
  return [
    ...unarmedStrikes(sheet).filter(
      ({ name }) => !sheet.abilities.some((own) => own.name === name),
    ),
    action('Dash', { do: 'dash' }),
    action('Disengage', { do: 'effect', effect: DISENGAGED }),
    action('Dodge', { do: 'effect', effect: DODGING }),
    action('Help', { do: 'effect', effect: DISTRACTED }, { ...NEARBY, side: 'foes' }),
    action('Hide', { do: 'hide' }),
    action('Search', { do: 'search' }),
    action('Escape', { do: 'escape' }),
    action('Free or wake', { do: 'escape' }, { ...NEARBY, side: 'allies' }),
    action('First aid', { do: 'firstAid' }, { ...NEARBY, side: 'allies' }),
    ...(sheet.speeds.burrow ? BURROWING : []),
    ...detaching(sheet),
    ...(hasPits ? [CLIMB_OUT] : []),
  ]
}
