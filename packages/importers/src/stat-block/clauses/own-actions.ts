import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../ability-builder.ts'
import { countOf, type Rule, sizeOf } from '../grammar.ts'
import { AS_BONUS } from '../wording.ts'

const MOST_FOLLOW_UPS = 5

function useAbility(builder: AbilityBuilder, names = '', sameTarget = ''): boolean {
  const options = builder.resolveNames(names)
  return (
    !!options &&
    builder.addStepOnce({ do: 'use', options, ...(sameTarget && { sameTarget: true }) })
  )
}

function attackWith(
  builder: AbilityBuilder,
  ...[count = '', before, after, sameTarget]: string[]
): boolean {
  const times = /^an?$/i.test(count) ? 1 : countOf(count)
  if (times < 1 || times > MOST_FOLLOW_UPS || !builder.resolveNames(before || after || ''))
    return false
  return Array.from({ length: times }).every(() => useAbility(builder, before || after, sameTarget))
}

/** "Or uses its Glare" adds an option to the `use` step before it. */
function addOption(builder: AbilityBuilder, used = '', made = ''): boolean {
  const step = builder.steps.at(-1)
  const options = builder.resolveNames(used || made)
  return step?.do === 'use' && !!options && !!step.options.push(...options)
}

/** After a save, the user moves once, however many targets failed it. */
function addMove(builder: AbilityBuilder, step: Mutable<MoveStep>): boolean {
  const { ability, save, container } = builder
  // A move step moves the user, so it can't express a target's movement.
  if (builder.subject === 'target' && builder.hasTarget && (builder.attack || save)) return false
  if (!save) return builder.addStepOnce(step)
  return (
    container === ability &&
    !builder.attack &&
    !!Object.assign(ability, { closing: [...(ability.closing ?? []), step] })
  )
}

function moveBySpeed(
  builder: AbilityBuilder,
  ...[verb = '', half, avoidsOpportunityAttacks, isCharge]: string[]
): boolean {
  return addMove(builder, {
    do: 'move',
    gait: /fl/i.test(verb) ? 'fly' : 'speed',
    distance: half ? 'half' : 'full',
    ...(avoidsOpportunityAttacks && { safe: true }),
    ...(isCharge && { toward: 'foe' }),
  })
}

function latestMove({ steps }: AbilityBuilder): Mutable<MoveStep> | undefined {
  const step = steps.at(-1)
  return step?.do === 'move' ? step : undefined
}

const NAME = "[\\w' -]{1,60}"

const STANDARD_ACTION = '(?:dash|disengage|dodge|hide)'

export const OWN_ACTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:on each of its turns, )?(?:${AS_BONUS}(?: on (?:each of its turns|its turn))?,|§ can (?:use|take) a bonus action to)`,
    (builder) => builder.isEmpty && builder.setCost('bonus'),
  ],
  [
    'touches (?:another|a willing) creature(?: with its …)?\\.(?= the target (?:magically )?regains)',
    (builder) =>
      builder.setTarget({
        aim: 'creature',
        side: 'allies',
        range: 5,
        when: [{ is: 'itself', not: true }],
      }),
  ],
  [
    'or one creature of its choice that can see or hear it',
    (builder) => {
      const tests: Tests = [
        { is: 'seeing' },
        { is: 'condition', conditions: ['deafened'], not: true },
      ]
      return builder.setTarget({ aim: 'creature', side: 'allies', when: [{ is: 'any', tests }] })
    },
  ],
]

/** What the creature does itself: moving, teleporting, and using its other abilities. */
export const OWN_ACTION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    '(?:can (?:then )?)?(moves?|flies|fly) (?:up to )?(half (?:of )?)?its (?:fly |flying )?speed(?: or burrow speed)?( without provoking (?:opportunity attacks|an opportunity attack))?( (?:straight )?toward (?:an enemy|a hostile creature) (?:that )?it can (?:see|sense))?',
    moveBySpeed,
  ],
  [
    'can move through the spaces of <size> or smaller creatures',
    (builder, size) => {
      const move = latestMove(builder)
      if (move) move.trample = { when: [{ is: 'size', atMost: sizeOf(size) }], steps: [] }
      return !!move
    },
  ],
  [
    'each creature whose space § enters is targeted once by the following effect',
    (builder) => {
      const steps = latestMove(builder)?.trample?.steps
      if (steps) builder.enterTargetSteps(steps)
      return !!steps
    },
  ],
  [
    '(?:teleports|can (?:magically )?teleport)(?:, along with any equipment it is wearing or carrying,)? (?:up to )?<feet> to an unoccupied space (?:that )?(?:it|§) can see',
    (builder, feet) => addMove(builder, { do: 'move', gait: 'teleport', distance: Number(feet) }),
  ],
  [
    '(?:teleports|can teleport) to an unoccupied space (?:that )?(?:it|§) can see within <feet>(?: of it)?',
    (builder, feet) => addMove(builder, { do: 'move', gait: 'teleport', distance: Number(feet) }),
  ],
  [
    '(?:moves|can move) up to <feet>( without provoking opportunity attacks)?',
    (builder, feet, avoidsOpportunityAttacks) =>
      addMove(builder, {
        do: 'move',
        gait: 'speed',
        distance: Number(feet),
        ...(avoidsOpportunityAttacks && { safe: true }),
      }),
  ],
  [
    'jumps up to <feet> by spending <feet> of movement',
    (builder, feet, cost) => {
      builder.ability.movement = Number(cost)
      return builder.addSteps({ do: 'move', gait: 'jump', distance: Number(feet) })
    },
  ],
  [
    `(?:can )?makes? (an?|one|two|three) (?:(${NAME}?) attacks?|attacks? with its (${NAME}?))( against (?:it|the attacker|that creature|the triggering creature if within range))?`,
    attackWith,
  ],
  ['makes (?:one|an) (unarmed strike)', (builder, name) => useAbility(builder, name)],
  [`attacks (?:once )?with its (${NAME}?)`, (builder, name) => useAbility(builder, name)],
  [`or (?:uses (${NAME}?)|(?:makes )?(?:one |an? )?(${NAME}?) attack)`, addOption],
  [
    `before or after teleporting, § can make one (${NAME}?) attack`,
    (builder, name) => {
      const { ability, steps } = builder
      if (steps !== ability.steps || !latestMove(builder) || !useAbility(builder, name))
        return false
      ability.variants = [{ name: `${ability.name} afterwards`, steps: steps.toReversed() }]
      return true
    },
  ],
  ['makes a wisdom \\(perception\\) check', (builder) => builder.addSteps({ do: 'search' })],
  [
    'at the end of this movement, § can take the hide action',
    (builder) => builder.addSteps({ do: 'hide' }),
  ],
  [
    'takes the dash and disengage actions',
    (builder) => {
      const steps: Steps = [
        { do: 'dash' },
        { do: 'effect', effect: DISENGAGED as Mutable<EffectSpec> },
      ]
      return builder.addSteps(...steps)
    },
  ],
  [
    `(?:can )?takes? the (${STANDARD_ACTION}(?:(?:,? or |, )${STANDARD_ACTION}){0,3}) action( ${AS_BONUS}(?: on each of its turns)?)?`,
    (builder, list, isBonus) => {
      if (isBonus && !(builder.isEmpty && builder.setCost('bonus'))) return false
      const words = list.toLowerCase().match(new RegExp(STANDARD_ACTION, 'g')) ?? []
      const options = words.map(capitalized)
      return builder.addSteps({ do: 'use', options })
    },
  ],
  [`uses (${NAME}?)(?: action)?`, (builder, names) => useAbility(builder, names)],
  [
    '(?:hurls|throws|spits) … at a point it can see within <feet>(?: of it)?',
    (builder, feet) => Object.assign(builder, { pointRange: Number(feet), seesPoint: true }),
  ],
  [
    '(?:targets|creates an? (?:[a-z]{1,20}, )?… around) itself or (?:one|another) creature it can see within <feet>(?: of itself| of it)?',
    (builder, feet) =>
      builder.setTarget({ aim: 'creature', side: 'allies', range: Number(feet), sight: true }),
  ],
  [
    "can't take this action again until the start of its next turn",
    ({ ability }) => !ability.uses && Object.assign(ability, { uses: { count: 1, recharge: 1 } }),
  ],
]
