import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DISENGAGED } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { type Rule, sizeOf } from '../grammar/grammar.ts'
import { AS_BONUS, isConditional } from '../grammar/wording.ts'
import { itemsOf } from '../multiattack/items.ts'
import { usesIn, waysOf } from '../multiattack/parts.ts'
import { COUNT, tokensOf } from '../multiattack/tokens.ts'
import { readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'

const MOST_FOLLOW_UPS = 5

/** Words that say whom it is for, other than by how far away they are. */
const NAMES_A_TARGET =
  /\b(?:against|on|at|to|for|of which|and|or)\b(?! (?:a|one) (?:creature|target)(?: (?:that )?it can see)? within)/i

/** "Makes two Claw attacks", "uses Roar or Glare": a list as in a Multiattack, used in its order. */
function useListed(builder: AbilityBuilder, words = '', sameTarget = ''): boolean {
  const { items, stop } = itemsOf(tokensOf(words, builder))
  const isNameless = items.some(({ names }) => names.length === 0)
  const isDoubtful = items.some(
    ({ strangeName, when, kind }) => strangeName || when || kind === 'primary',
  )
  const unread = stop && words.slice(stop.at)
  const isLimited = unread && (isNameless || isConditional(unread) || NAMES_A_TARGET.test(unread))
  if (isLimited || isDoubtful || (isNameless && builder.subject !== 'self')) return false
  const { ways, isWhole } = waysOf(builder, items)
  const isChoice = ways.every(({ parts }) => usesIn(parts) === 1)
  const options = ways.flatMap(({ parts }) => parts.flatMap((part) => part.options))
  const parts = isChoice ? [{ count: 1, options: [...new Set(options)] }] : (ways[0]?.parts ?? [])
  if (!isWhole || options.length === 0 || (!isChoice && ways.length > 1)) return false
  if (usesIn(parts) > MOST_FOLLOW_UPS) return false
  const isAdded = parts
    .flatMap(({ count, options }) => Array<string[]>(count).fill(options))
    .every((options) =>
      builder.addStepOnce({ do: 'use', options, ...(sameTarget && { sameTarget: true }) }),
    )
  if (isAdded && unread) builder.unread.push(unread)
  return isAdded
}

export function recharge(builder: AbilityBuilder, words = ''): boolean {
  const [pool, other] = builder.resolveNames(words) ?? []
  return !!pool && !other && builder.addStepOnce({ do: 'regain', pool, amount: 1 })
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

const OPPORTUNITY_ATTACKS = '(?:any |an )?(?:opportunity attacks?|attacks? of opportunity)'
const SPACE = 'to (?:an?|any) (?:(?:unoccupied|empty|open) )?(?:space|spot|location)'
const IN_SIGHT = '(?: that)? (?:it|§|they) (?:can (?:see|sense)(?: or (?:hear|sense))?|sees)'

const MANNER = `((?:,? with(?:out| o) provoking ${OPPORTUNITY_ATTACKS}| (?:straight |directly )?toward (?:an enemy|a foe|a hostile creature)(?:${IN_SIGHT})?| ${SPACE}(?:${IN_SIGHT})?){0,3})`

const mannerOf = (words: string): Pick<MoveStep, 'safe' | 'toward'> => ({
  ...(/provoking/i.test(words) && { safe: true }),
  ...(/toward/i.test(words) && { toward: 'foe' }),
})

const TELEPORT_PARTS = [
  ' itself',
  ',? (?:along )?with (?:any|all|its) (?:equipment|gear|items)(?: (?:that )?(?:it|§) is (?:wearing|carrying) (?:or|and) (?:carrying|wearing))?,?',
  " (?:up to |within )?\\d{1,4}(?: feet|')(?: of (?:itself|it)| away)?",
  ` ${SPACE}`,
  IN_SIGHT,
].join('|')

function moveBySpeed(
  builder: AbilityBuilder,
  ...[verb = '', half, manner = '']: string[]
): boolean {
  return addMove(builder, {
    do: 'move',
    gait: /fl/i.test(verb) ? 'fly' : 'speed',
    distance: half ? 'half' : 'full',
    ...mannerOf(manner),
  })
}

function moveByFeet(builder: AbilityBuilder, ...[verb = '', feet, manner = '']: string[]): boolean {
  const gait = /fl/i.test(verb) ? 'fly' : /jump|leap/i.test(verb) ? 'jump' : 'speed'
  return addMove(builder, { do: 'move', gait, distance: Number(feet), ...mannerOf(manner) })
}

/** Its gear, how far and where to may come in any order. */
function teleport(builder: AbilityBuilder, words = ''): boolean {
  const [feet, other] = words.match(/\d+/g) ?? []
  const unseen = !/\bsees?\b/i.test(words)
  return (
    !!feet &&
    !other &&
    addMove(builder, {
      do: 'move',
      gait: 'teleport',
      distance: Number(feet),
      ...(unseen && { unseen }),
    })
  )
}

function latestMove({ steps }: AbilityBuilder): Mutable<MoveStep> | undefined {
  const step = steps.at(-1)
  return step?.do === 'move' ? step : undefined
}

const CAN = '(?:can )?(?:then |also |immediately )?'

const NAME = "[\\w' -]{1,60}"

const STANDARD_ACTION = '(?:dash|disengage|dodge|hide)'

function enterTrample(builder: AbilityBuilder): boolean {
  const steps = latestMove(builder)?.trample?.steps
  if (steps) builder.enterTargetSteps(steps)
  return !!steps
}

export const OWN_ACTION_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    'if § jumps at least <feet> as part of its movement, it can (?:then )?use this action to land(?: on its feet)? in a space that contains one or more (?:other )?creatures\\. each of those creatures',
    (builder, feet) => {
      const steps: Steps = []
      const when: Tests = [{ is: 'aloft', not: true }]
      if (!builder.setTarget({ aim: 'creature', side: 'foes', range: Number(feet), when }))
        return false
      builder.ability.movement = Number(feet)
      builder.addSteps({ do: 'landOn', steps })
      return builder.enterTargetSteps(steps)
    },
  ],
  [
    "the first time (?:it|§) enters a creature's space during th(?:is|e) move(?:ment)?,? (?:that |the )?creature",
    enterTrample,
  ],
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
    '(?:moves|can move|charges) up to <feet> in a straight line',
    (builder, feet) =>
      addMove(builder, { do: 'move', gait: 'speed', distance: Number(feet), toward: 'foe' }),
  ],
  [
    `${CAN}(moves?|flies|fly) (?:up to )?(half (?:of )?)?its (?:full )?(?:fly |flying |walking |movement )?(?:speed|movement)(?: or burrow speed)?${MANNER}`,
    moveBySpeed,
  ],
  [
    `(?:this|the|its) (?:move|movement|flight|jump|leap) (?:doesn't provoke|provokes no) ${OPPORTUNITY_ATTACKS}`,
    (builder) => {
      const move = builder.ability.closing?.at(-1) ?? latestMove(builder)
      return move?.do === 'move' && Object.assign(move, { safe: true })
    },
  ],
  [`${CAN}(?:magically |instantly )?teleports?((?:${TELEPORT_PARTS}){1,6})`, teleport],
  [
    'can move through (?:the )?spaces? of (?:any )?<size> or smaller creatures?',
    (builder, size) => {
      const move = latestMove(builder)
      if (move) move.trample = { when: [{ is: 'size', atMost: sizeOf(size) }], steps: [] }
      return !!move
    },
  ],
  ['each creature whose space § enters is targeted once by the following effect', enterTrample],
  [
    'jumps up to <feet> by spending <feet> of movement',
    (builder, feet, cost) => {
      builder.ability.movement = Number(cost)
      return builder.addSteps({ do: 'move', gait: 'jump', distance: Number(feet) })
    },
  ],
  [`${CAN}(moves?|flies|fly|jumps?|leaps?) (?:horizontally )?up to <feet>${MANNER}`, moveByFeet],
  [
    `before or after teleporting, § can make one (${NAME}?) attack`,
    (builder, name) => {
      const { ability, steps } = builder
      if (steps !== ability.steps || !latestMove(builder) || !useListed(builder, name)) return false
      ability.variants = [{ name: `${ability.name} afterwards`, steps: steps.toReversed() }]
      return true
    },
  ],
  [
    '(?:can make|makes) a (?:wis(?:dom)? \\(perception\\)|perception) check',
    (builder) => builder.addSteps({ do: 'search' }),
  ],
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
    `(?:can )?(?:(?:takes?|uses?) (?:the |an? )?)?(${STANDARD_ACTION}(?:(?:,? or |,? )(?:${STANDARD_ACTION}|use an object)){0,4})(?: actions?)?( ${AS_BONUS}(?: on (?:each of its turns|its turn))?)?`,
    (builder, list, isBonus) => {
      if (builder.subject !== 'self') return false
      if (isBonus && !(builder.isEmpty && builder.setCost('bonus'))) return false
      const words = list.toLowerCase().match(new RegExp(STANDARD_ACTION, 'g')) ?? []
      const options = words.map(capitalized)
      return builder.addSteps({ do: 'use', options })
    },
  ],
  [
    `${CAN}((?:makes?|uses?|attacks) (?![^,.;:]{0,40}(?:DC|saving throw|check|\\bcast|action to))[^,.;:]{1,100}?)(?:( (?:against|on) (?:it|the (?:attacker|(?:same )?target)|that (?:creature|target)|the triggering creature if within range))| (?:against|at) (?:a|one) (?:creature|target)(?:${IN_SIGHT})?(?: (?:with)?in (?:range|(?:its )?reach))?)?(?:,? if (?:it is |it's )?(?:available|able)|,? if it can)?(?=[,.;]|$| and (?!(?:${COUNT}|an?) )| but | or (?:moves|flies|casts|takes))`,
    useListed,
  ],
  [`recharges (${NAME}?)`, recharge],
  [
    `(?:§|it) can use this (?:bonus )?action only (?:while|when|if) <phrase>|(?:§|it) must be (flying) to use this (?:bonus )?action`,
    ({ ability }, phrase, flying) => {
      const tests: Tests | undefined = /^flying$/i.test(phrase || flying || '')
        ? [{ is: 'aloft', self: true }]
        : readTests(phrase ?? '', ability.name, true)?.tests
      return !!tests?.length && tests.every(({ self }) => self) && ability.when.push(...tests)
    },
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
