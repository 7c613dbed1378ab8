import type {
  Ability,
  Casting,
  Multiattack,
  SpellUse,
  Variant,
} from '@encounter-lab/rules-5e/schema/ability.ts'
import { withCastings } from '@encounter-lab/rules-5e/schema/castings.ts'
import { allSteps, usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { listText, signed } from '../words.ts'
import type { Context } from './context.ts'
import { resourceSentences } from './costs.ts'
import { conditionsText } from './effects.ts'
import { modifierClauses } from './modifiers.ts'
import { paragraph } from './paragraph.ts'
import type { Sentence } from './sentences.ts'
import {
  groupedBy,
  isSame,
  phrase,
  say,
  sentencesOf,
  series,
  timesText,
  uncapitalized,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { stepsSentences } from './steps.ts'
import { ifClause } from './tests.ts'
import { triggerSentences } from './triggers.ts'
import { contextOf, usageSentences } from './usage.ts'

/** Ways that differ only in how much of a resource is left are told as one. */
function allMultiattackSentences(ways: readonly Multiattack[], context: Context): Sentence[] {
  const counted = ways.flatMap(({ parts: [part], when = [] }) =>
    when.flatMap((test) =>
      test.is === 'left' && !test.not && test.atLeast === part?.count
        ? [`${listText(part.options, 'or')} once for each of its ${test.pool}`]
        : [],
    ),
  )
  return ways.length > 1 && counted.length === ways.length && new Set(counted).size === 1
    ? [say(context.owner, `uses ${counted[0]}`)]
    : ways.flatMap((way, at) => multiattackSentences(way, at, context))
}

function multiattackSentences(
  { parts, when }: Multiattack,
  at: number,
  context: Context,
): Sentence[] {
  const uses = groupedBy(parts, ({ options }) => options).map((group) => {
    const [{ options }] = group
    const count = group.reduce((sum, part) => sum + part.count, 0)
    return phrase(
      listText(options, 'or'),
      timesText(count),
      count > 1 && options.length > 1 && 'in any combination',
    )
  })
  return withOpeningClauses(
    [at > 0 && 'alternatively', ifClause(when, context)],
    [
      say(
        context.owner,
        `uses ${series(
          uses,
          'and',
          parts.some(({ options }) => options.length > 1),
        )}`,
      ),
    ],
  )
}

function spellText(
  { name, level, perDay, onSelf, times, when }: SpellUse,
  context: Context,
): string {
  const details = withoutBlanks([
    level && `level ${level}`,
    onSelf && 'self only',
    perDay && `${perDay}/day`,
    when && `only ${ifClause(when, context).trim()}`,
  ])
  return phrase(name, times && timesText(times), details.length > 0 && `(${details.join(', ')})`)
}

function castingSentences({ spells, dc, bonus, borrows }: Casting, context: Context): Sentence[] {
  const { owner, ability } = context
  if (borrows) return [say(owner, `casts one of its ${borrows}`)]
  // A multiattack has named its spells already.
  if (ability.multiattacks)
    return spells.flatMap(({ name, level }) =>
      level ? say(name, `is cast at level ${level}`) : [],
    )
  const numbers = withoutBlanks([
    dc && `spell save DC ${dc}`,
    bonus !== undefined && `${signed(bonus)} to hit`,
  ])
  const list = listText(
    spells.map((spell) => spellText(spell, context)),
    'or',
  )
  return [
    say(
      owner,
      `${ability.cost === 'passive' ? 'can cast' : 'casts'} ${list}${numbers.length > 0 ? `, with ${listText(numbers)}` : ''}`,
    ),
  ]
}

function grantSentences({ grants = {} }: Ability, context: Context): Sentence[] {
  const { conditions = [], triggers = [] } = grants
  const states = conditions.length > 0 && {
    subject: context.owner,
    predicate: conditionsText(conditions, false),
  }
  return [
    ...sentencesOf(withoutBlanks([states, ...modifierClauses(grants, context)])),
    ...triggerSentences(triggers, context, stepsSentences),
  ]
}

function hasOwnSteps({ steps, opening }: Ability): boolean {
  return !!(steps?.length || opening)
}

/** How a feature's note on what it has changed begins, where it leaves out whose it is. */
const OPENS_WITH_VERB = /^(?:Adds|Always|Attacks|Can|Casts|Knows|Moves|Uses)\b/

function ownLine(ability: Ability): string {
  const { uses, variants, resources = [], multiattacks = [], casting, builtIn } = ability
  const context = contextOf(ability, ability, ability.on)
  const passive = { ...context, steps: allSteps(ability), target: context.owner }
  // A pool that has the ability's name and pays for each use is simply its limit.
  const limit = resources.find(
    ({ name }) =>
      !uses && name === ability.name && isSame(ability.spends, [{ pool: name, amount: 1 }]),
  )
  const pools = resources.filter(
    (pool) => pool !== limit && !casting?.spells.some(({ name }) => name === pool.name),
  )
  const whole = limit ? { ...ability, uses: limit, spends: [] } : ability
  // Where it has only variants, each of those says all that they share.
  const usage = variants && !hasOwnSteps(ability) ? { uses: whole.uses } : whole
  const sentences = [
    ...usageSentences(usage, context),
    ...allMultiattackSentences(multiattacks, passive),
    ...grantSentences(ability, passive),
    ...(casting ? castingSentences(casting, passive) : []),
    ...resourceSentences(pools, context.owner),
  ]
  const lacksSubject = builtIn && OPENS_WITH_VERB.test(builtIn)
  return lacksSubject
    ? paragraph([...sentences, say(context.owner, uncapitalized(builtIn).replace(/\.$/, ''))])
    : phrase(paragraph(sentences), builtIn)
}

function variantLine(variant: Variant, ability: Ability): string {
  const whole = { ...ability, uses: undefined, steps: undefined, opening: undefined, ...variant }
  const context = contextOf(whole, ability, whole.on)
  const usage = hasOwnSteps(ability) ? { target: ability.target, ...variant } : whole
  const isBonusAction = variant.cost === 'bonus' && ability.cost !== 'bonus' && !variant.spell
  return `${variant.name}: ${paragraph(usageSentences(usage, context, isBonusAction))}`
}

/** What an ability does, in words made from its data alone: a line for itself and one for each variant. */
export function describeAbility(ability: Ability): string[] {
  const { casting } = ability
  // A monster's spell is told once: not for each slot, nor for each ability that casts it.
  const { variants: all = [] } = withCastings({ ...ability, metamagic: undefined })
  const variants = all.filter(
    ({ name }) => !casting?.borrows && !(casting?.slots && /level \d\)$/.test(name)),
  )
  return withoutBlanks([
    ownLine(ability),
    ...variants.map((variant) => variantLine(variant, ability)),
  ])
}

/** What one way to use an ability does, whatever it costs. */
export function describePower(power: Power): string {
  const { ability, name, on, when, target, opening, steps, closing, movement, points, spell } =
    power
  const usage = { on, when, target, opening, steps, closing, movement, points, spell }
  // A prompt leaves out the event that it has just shown, but that still decides who is who.
  const triggerEvent = on ?? usagesOf(ability).find((one) => one.name === name)?.on
  const context = contextOf(usage, ability, triggerEvent)
  return paragraph(usageSentences(usage, context))
}
