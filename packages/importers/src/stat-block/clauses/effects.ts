import type { EffectSpec, Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import { conditionsOf, countOf, type Rule } from '../grammar/grammar.ts'
import { BE, HAVE, TARGET_NOUN } from '../grammar/wording.ts'
import {
  DURATION,
  durationOf,
  OPTIONAL_DURATION,
  WHILE_AFFECTED,
  WHILE_GRAPPLED,
} from '../phrases/durations.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'

export const WEB_WALKER = 'Web Walker'

const MOST_EXHAUSTION = 6

const GRAPPLE_DURATION = new RegExp(`^${WHILE_GRAPPLED}$`, 'i')
const AFFECTED_DURATION = new RegExp(`^${WHILE_AFFECTED}`, 'i')

/** Adds to the effect that "while poisoned" or the like refers to. */
function addWhileAffected(
  builder: AbilityBuilder,
  modifiers: Mutable<Modifiers>,
  duration: string,
): boolean {
  const { effect, steps, save, branch } = builder
  const [condition] = conditionsOf(duration)
  const isMeant = condition
    ? effect?.conditions?.includes(condition)
    : effect?.hindrances?.includes('ridden')
  if (!isMeant || builder.subject !== 'target') return false
  const blocked = { ...modifiers, ...(condition && { blockedByImmunityTo: condition }) }
  const isForSome =
    (steps === save?.step.badFail || steps === branch?.steps) &&
    !steps.some((step) => step.do === 'effect' && step.effect === effect)
  if (isForSome) return builder.addEffect({ ...blocked, tied: true })
  return builder.amendEffect(effect?.blockedByImmunityTo ? modifiers : blocked)
}

/**
 * Gives the subject modifiers: permanently in a trait, and otherwise through the latest effect or a
 * new one.
 */
export function addModifiers(
  builder: AbilityBuilder,
  modifiers: Mutable<Modifiers>,
  duration = '',
): boolean {
  if (builder.isPassiveTrait) return duration === '' && builder.grant(modifiers)
  if (GRAPPLE_DURATION.test(duration)) {
    return builder.effect?.blockedByImmunityTo === 'grappled' && builder.amendEffect(modifiers)
  }
  if (AFFECTED_DURATION.test(duration)) return addWhileAffected(builder, modifiers, duration)
  const ending = durationOf(duration)
  if (!ending) return false
  if (builder.effectMode === 'describing') {
    return duration === '' && builder.subject === 'target' && builder.amendEffect(modifiers)
  }
  const extendsLatestEffect =
    builder.effectMode === 'awaitingDuration' && builder.subject === 'target'
  if (!(extendsLatestEffect ? builder.amendEffect(modifiers) : builder.addEffect(modifiers)))
    return false
  builder.effectMode = duration === '' && builder.subject === 'target' ? 'awaitingDuration' : 'none'
  return builder.amendEffect(ending)
}

export function inflictConditions(builder: AbilityBuilder, list = '', duration = ''): boolean {
  const conditions = conditionsOf(list)
  // Grappled needs an escape DC, exhaustion has levels, and "or" needs a choice: none fits here.
  if (/grappled|exhaustion| or /i.test(list)) return false
  if (
    /^until the web /i.test(duration) &&
    !builder.onlyIf([{ is: 'under', names: [WEB_WALKER], not: true }])
  )
    return false
  const lasting = conditions.filter((condition) => condition !== 'prone')
  if (lasting.length > 0 && !addModifiers(builder, { conditions: lasting }, duration)) return false
  if (lasting.length === conditions.length) return true
  const prone = conditionEffect('prone') as Mutable<EffectSpec>
  return (
    (lasting.length > 0 || duration === '') &&
    builder.addStepOnSubject({ do: 'effect', effect: prone })
  )
}

const CANNOT = `(?:can't|(?:${BE} )?unable to|loses? the ability to)`
const SPEED = '(?:ha(?:s|ve) its )?(?:walking |movement )?speed'

const hindranceRule = (words: string, ...hindrances: Hindrance[]): Rule<AbilityBuilder> => [
  `(?:${words})${OPTIONAL_DURATION}`,
  (builder, duration) => addModifiers(builder, { hindrances: [...hindrances] }, duration),
]

/** The words after "While poisoned," or the like describe the effect that came before. */
export function describeLatestEffect(builder: AbilityBuilder, condition = ''): boolean {
  const [blockedByImmunityTo] = conditionsOf(condition)
  if (
    !builder.effect ||
    (blockedByImmunityTo && !builder.effect.conditions?.includes(blockedByImmunityTo))
  )
    return false
  builder.subject = 'target'

  builder.effect.blockedByImmunityTo ??= blockedByImmunityTo
  builder.effectMode = builder.startsWorseFailure ? 'tying' : 'describing'
  return true
}

export const EFFECT_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    "while (?:it has the |(?:it|the target|a creature) is )?<conditions>(?: condition| in this way| this way| by §| by (?:this|the|§'s) …(?=,))?(?:,|(?= it | the | a ))",
    describeLatestEffect,
  ],
  [`(?:(?:an?|the) |(?<=\\. ))<conditions> (?:${TARGET_NOUN}|victim)`, describeLatestEffect],
  ['until (?:the|this) grapple ends(?= the | it | §)', (builder) => describeLatestEffect(builder)],
  [`(?:an?|the) ${TARGET_NOUN} <conditions> (?:in )?this way`, describeLatestEffect],
  [`an? ${TARGET_NOUN} <conditions> by §(?= takes| has| is| can)`, describeLatestEffect],
  ['until this poison ends,', (builder) => describeLatestEffect(builder, 'poisoned')],
  [
    '(?:until (?:the|this) (?:grapple|curse) ends(?=,)|while (?:§ is |it is )?(?:cursed|wounded|swallowed|attached)(?: in this way)?|in addition),|while (?:cursed|swallowed|attached)(?= it | the )|(?:a|the) (?:swallowed|cursed) (?:creature|target)(?= has| is| can| takes)',
    (builder) => describeLatestEffect(builder),
  ],
  [
    `${DURATION},(?= the ${TARGET_NOUN})`,
    (builder, duration) => {
      builder.subject = 'target'
      return builder.addEffect({ ...durationOf(duration) }) && describeLatestEffect(builder)
    },
  ],
]

export const EFFECT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `has the <conditions> condition, which ends early ${DURATION}`,
    (builder, list, duration) => {
      if (!['describing', 'tying'].includes(builder.effectMode)) return false
      builder.effectMode = 'none'
      return builder.addEffect({
        conditions: conditionsOf(list),
        tied: true,
        ...durationOf(duration),
      })
    },
  ],
  [
    `(?:has|have|gains?) the <conditions> conditions?(?:,? instead of the \\w+ condition,?)?${OPTIONAL_DURATION}`,
    inflictConditions,
  ],
  [
    `(?:${HAVE}|takes?|gaining|suffering) (?:an?|<count>) (?:exhaustion levels?|levels? of exhaustion)`,
    (builder, count) =>
      Array.from({ length: Math.min(countOf(count || 'one'), MOST_EXHAUSTION) }).every(() =>
        builder.addEffect(conditionEffect('exhaustion') as Mutable<EffectSpec>),
      ),
  ],
  [
    `(?:is|be|becomes?) (?:magically )?cursed(?: with (?:mummy rot|(?:the )?[a-z]{1,20} lycanthropy(?: curse)?(?: \\(see [a-z ]{1,40}\\))?))?${OPTIONAL_DURATION}`,
    (builder, duration) =>
      builder.addEffect({ name: `Curse of ${builder.ability.name}`, ...durationOf(duration) }),
  ],
  [
    "receives an infernal wound(?: if it doesn't have one)?",
    (builder) => {
      const name = 'Infernal wound'
      return (
        builder.onlyIf([{ is: 'under', names: [name], not: true }]) && builder.addEffect({ name })
      )
    },
  ],
  [
    "if the cursed target drops to 0 hit points, it instead becomes an? (…) under the GM's control and has <n> hit points",
    (builder, creature, hp) => {
      const steps: Steps = [
        { do: 'end' },
        { do: 'effect', effect: { name: creature, form: { creature } } },
        { do: 'resetHp', hp: Number(hp) },
        { do: 'defect' },
      ]
      return builder.amendEffect({ triggers: [{ on: 'dropping', steps }] })
    },
  ],
  [
    '(?:is suffocating|(begins?|starts?) (?:suffocating|to suffocate))( unless it can breathe water)?',
    (builder, begins, inWater) => {
      if (begins && builder.effectMode !== 'describing') return false
      const effect = { ...conditionEffect('exhaustion'), tied: true } as Mutable<EffectSpec>
      const names = ['Amphibious', 'Limited Amphibiousness', 'Water Breathing']
      const when: Tests = inWater ? [{ is: 'under', names, not: true }] : []
      return addModifiers(builder, {
        triggers: [{ on: 'turnEnd', when, steps: [{ do: 'effect', effect }] }],
      })
    },
  ],
  hindranceRule(
    `${CANNOT} (?:take|use) (?:(?:a )?bonus actions? or reactions?|reactions or bonus actions)`,
    'noBonusActions',
    'noReactions',
  ),
  hindranceRule(`${CANNOT} (?:take|use) bonus actions`, 'noBonusActions'),
  hindranceRule(`${CANNOT} (?:breathe or )?stand up`, 'staysProne'),
  hindranceRule(
    'must (?:take|use) the dash action(?: on (?:each of )?its turns?)? (?:and|to) move away from § by the (?:safest|most direct)(?: available)? route(?: on each of its turns)?(?:,? unless there is nowhere to move)?',
    'fleeing',
  ),
  hindranceRule(`${CANNOT} (?:take|use) (?:any )?reactions|loses? its reaction`, 'noReactions'),
  hindranceRule(`${CANNOT} (?:make|take) opportunity attacks`, 'noOpportunity'),
  hindranceRule(
    `${CANNOT} (?:breathe(?: or|,) )?speak(?:,? or cast spells (?:with|that (?:require|have)) (?:a )?verbal components?)?`,
    'silenced',
  ),
  hindranceRule(
    "can't regain hit points or gain temporary hit points",
    'noHealing',
    'noTemporaryHp',
  ),
  hindranceRule(`${CANNOT} (?:regain|recover) (?:any )?hit points`, 'noHealing'),
  hindranceRule("can't benefit from being invisible", 'revealed'),
  hindranceRule("can't teleport", 'noTeleport'),
  hindranceRule(
    `${CANNOT} cast spells (?:with|that (?:require|have)) (?:a )?verbal components?`,
    'silenced',
  ),
  hindranceRule(`${CANNOT} cast (?:any )?spells`, 'noSpells'),
  hindranceRule(
    'can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both',
    'actionOrBonus',
  ),
  hindranceRule("can't make more than one attack on its turn", 'oneAttack'),
  hindranceRule('can move or take one action on its turn, not both', 'moveOrAct'),
  hindranceRule(`${SPEED} (?:is )?(?:halved|(?:reduced|cut) (?:by|to|in) half)`, 'halfSpeed'),
  hindranceRule(
    `(?:${SPEED} (?:is|becomes|drops to|(?:is )?reduced to)|has a speed of) 0(?: feet)?`,
    'noSpeed',
  ),
  hindranceRule('is transported to a harmless demiplane', 'banished'),
  [
    "at which point it reappears in an unoccupied space of §'s choice within <feet> of §",
    (builder, feet) => builder.amendEffect({ returnsWithin: Number(feet) }),
  ],
  [
    `${SPEED} (?:decreases|(?:is )?reduced) by <feet>${OPTIONAL_DURATION}`,
    (builder, feet, duration) => addModifiers(builder, { speed: -Number(feet) }, duration),
  ],
  [
    `(?:(?:takes?|gains?|has|suffers?) a <signed> (?:penalty|bonus) to (?:its )?(?:AC|armor class)(?! and (?:[a-z]+ )?(?:saving throws|attack rolls))|AC increases by <n>)${OPTIONAL_DURATION}`,
    (builder, penalty, bonus, duration) =>
      addModifiers(builder, { ac: Number(penalty || bonus) }, duration),
  ],
]
