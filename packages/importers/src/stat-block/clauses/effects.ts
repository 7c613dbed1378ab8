import type { EffectSpec, Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import { conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import { ENDING, endingOf, SPAN, WHILE_GRAPPLED } from '../endings.ts'
import { conditionsOf, type Rule } from '../grammar.ts'
import type { Mutable, Reading, Tests } from '../reading.ts'
import { aimBy } from '../victims.ts'
import { HAVE, VICTIM } from '../wording.ts'

const GRAPPLE_SPAN = new RegExp(`^${WHILE_GRAPPLED}$`, 'i')

/** Gives the subject something: for good in a trait, or else in the effect at hand or a new one. */
export function modify(reading: Reading, modifiers: Mutable<Modifiers>, span = ''): boolean {
  if (reading.isStanding) return span === '' && reading.grant(modifiers)
  if (GRAPPLE_SPAN.test(span)) {
    return reading.effect?.blockedByImmunityTo === 'grappled' && reading.amend(modifiers)
  }
  const ending = endingOf(span)
  if (!ending) return false
  if (reading.mode === 'within') {
    return span === '' && reading.subject === 'target' && reading.amend(modifiers)
  }
  const joins = reading.mode === 'open' && reading.subject === 'target'
  if (!(joins ? reading.amend(modifiers) : reading.begin(modifiers))) return false
  reading.mode = span === '' && reading.subject === 'target' ? 'open' : 'plain'
  return reading.amend(ending)
}

export function inflict(reading: Reading, list = '', span = ''): boolean {
  const conditions = conditionsOf(list)
  // A grapple needs its DC, exhaustion its levels, and a choice someone to make it.
  if (/grappled|exhaustion| or /i.test(list)) return false
  const lasting = conditions.filter((condition) => condition !== 'prone')
  if (lasting.length > 0 && !modify(reading, { conditions: lasting }, span)) return false
  if (lasting.length === conditions.length) return true
  const prone = conditionEffect('prone') as Mutable<EffectSpec>
  return (lasting.length > 0 || span === '') && reading.add({ do: 'effect', effect: prone })
}

const hinders = (words: string, ...hindrances: Hindrance[]): Rule<Reading> => [
  `${words}${SPAN}`,
  (reading, span) => modify(reading, { hindrances: [...hindrances] }, span),
]

/** The words after "While poisoned," or the like describe the effect that came before. */
function reopen(reading: Reading, condition = ''): boolean {
  const [blockedByImmunityTo] = conditionsOf(condition)
  if (
    !reading.effect ||
    (blockedByImmunityTo && !reading.effect.conditions?.includes(blockedByImmunityTo))
  )
    return false
  reading.effect.blockedByImmunityTo ??= blockedByImmunityTo
  reading.mode = 'within'
  reading.subject = 'target'
  return true
}

export const EFFECT_LABELS: readonly Rule<Reading>[] = [
  ['while (?:it has the |it is )?<conditions>(?: condition| in this way| this way)?,', reopen],
  [`(?:an?|the) <conditions> ${VICTIM}`, reopen],
  ['until (?:the|this) grapple ends(?= (?:the )?target)', (reading) => reopen(reading)],
  ['until this poison ends,', (reading) => reopen(reading, 'poisoned')],
  [
    '(?:until (?:the|this) (?:grapple|curse) ends(?=,)|while (?:§ is )?(?:cursed|wounded|swallowed|attached)|in addition),|(?:a|the) (?:swallowed|cursed) (?:creature|target)(?= has| is| can)',
    (reading) => reopen(reading),
  ],
  [
    `${ENDING},(?= the ${VICTIM})`,
    (reading, span) => {
      reading.subject = 'target'
      return reading.begin({ ...endingOf(span) }) && reopen(reading)
    },
  ],
]

export const EFFECT_CLAUSES: readonly Rule<Reading>[] = [
  [
    `has the <conditions> condition, which ends early ${ENDING}`,
    (reading, list, span) => {
      if (reading.mode !== 'within') return false
      reading.mode = 'plain'
      return reading.begin({ conditions: conditionsOf(list), tied: true, ...endingOf(span) })
    },
  ],
  [
    `(?:has|have|gains?) the <conditions> conditions?(?:,? instead of the \\w+ condition,?)?${SPAN}`,
    inflict,
  ],
  [
    `(each [^,.]{1,200}?) has the <conditions> conditions?${SPAN}`,
    (reading, victims, list, span) => !!aimBy(reading, victims) && inflict(reading, list, span),
  ],
  [
    `(?:(?:this effect|these effects|the effect) (?:lasts?|ends? for (?:the target|a creature))|the (?:poison|curse|petrification) lasts|the wound closes) ${ENDING}`,
    (reading, span) => reading.amend({ ...endingOf(span) }),
  ],
  [
    `${HAVE} (?:1|one|a) (?:exhaustion level|level of exhaustion)`,
    (reading) => reading.begin(conditionEffect('exhaustion') as Mutable<EffectSpec>),
  ],
  [
    `(?:is|be|becomes?) (?:magically )?cursed(?: with (?:mummy rot|[a-z]{1,20} lycanthropy))?${SPAN}`,
    (reading, span) =>
      reading.begin({ name: `Curse of ${reading.ability.name}`, ...endingOf(span) }),
  ],
  [
    "receives an infernal wound(?: if it doesn't have one)?",
    (reading) => {
      const name = 'Infernal wound'
      return reading.when([{ is: 'under', names: [name], not: true }]) && reading.begin({ name })
    },
  ],
  [
    "if the cursed target drops to 0 hit points, it instead becomes an? (…) under the GM's control and has <n> hit points",
    (reading, creature, hp) =>
      reading.amend({
        triggers: [
          { on: 'dropping', steps: [{ do: 'kill' }, { do: 'summon', creature, hp: Number(hp) }] },
        ],
      }),
  ],
  [
    'is suffocating( unless it can breathe water)?',
    (reading, inWater) => {
      const effect = { ...conditionEffect('exhaustion'), tied: true } as Mutable<EffectSpec>
      const names = ['Amphibious', 'Limited Amphibiousness', 'Water Breathing']
      const when: Tests = inWater ? [{ is: 'under', names, not: true }] : []
      return modify(reading, {
        triggers: [{ on: 'turnEnd', when, steps: [{ do: 'effect', effect }] }],
      })
    },
  ],
  hinders("can't take a bonus action or reaction", 'noBonusActions', 'noReactions'),
  hinders("can't (?:take|use) reactions", 'noReactions'),
  hinders("can't regain hit points or gain temporary hit points", 'noHealing', 'noTemporaryHp'),
  hinders("can't regain hit points", 'noHealing'),
  hinders("can't teleport", 'noTeleport'),
  hinders("can't cast spells with a verbal component", 'silenced'),
  hinders(
    'can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both',
    'actionOrBonus',
  ),
  hinders("can't make more than one attack on its turn", 'oneAttack'),
  hinders('can move or take one action on its turn, not both', 'moveOrAct'),
  hinders('(?:have its )?speed (?:is )?halved', 'halfSpeed'),
  hinders('(?:have its )?speed (?:is|becomes|(?:is )?reduced to) 0(?: feet)?', 'noSpeed'),
  hinders('is transported to a harmless demiplane', 'banished'),
  [
    `(?:have its )?speed (?:decreases|(?:is )?reduced) by <feet>${SPAN}`,
    (reading, feet, span) => modify(reading, { speed: -Number(feet) }, span),
  ],
  [
    `(?:(?:takes|gains) a <signed> (?:penalty|bonus) to (?:its )?AC|AC increases by <n>)${SPAN}`,
    (reading, penalty, bonus, span) => modify(reading, { ac: Number(penalty || bonus) }, span),
  ],
]
