import type { Shape, Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { type Context, NOUNS } from './context.ts'
import { isImplied, plainName } from './markers.ts'
import { withPronouns } from './paragraph.ts'
import { Qualifiers } from './qualifiers.ts'
import {
  continued,
  phrase,
  type Sentence,
  say,
  timesText,
  withArticle,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { ifClause } from './tests.ts'

/** An area has so high a count only to have its creatures taken weakest first. */
const ANY_NUMBER = 100

export function shapeText({ form, size, breadth, beside }: Shape): string {
  if (beside) {
    const sides =
      form === 'ring' ? { far: 'inside', near: 'outside' } : { far: 'behind', near: 'before' }
    return `${shapeText({ form, size, breadth })}, and ${beside.feet} ft ${{ ...sides, both: 'on each side of' }[beside.side]} it,`
  }
  if (form === 'wall') return withArticle(`${size} ft long, ${breadth ?? 5} ft high wall`)
  if (form === 'line' && breadth) return withArticle(`${size} ft by ${breadth} ft line`)
  if (form === 'cube' && breadth) return withArticle(`${breadth} ft high, ${size} ft square`)
  const isRound = form === 'sphere' || form === 'cylinder' || form === 'ring'
  return withArticle(
    `${size} ft${isRound ? ' radius' : ''}${breadth ? `, ${breadth} ft high` : ''} ${form}`,
  )
}

export function rangeText({ range, from, rolling, seesPoint, unoccupied }: Targeting): string {
  return range
    ? phrase(
        unoccupied && 'in an unoccupied space',
        seesPoint && 'at a point in sight',
        rolling ? `within a roll of ${range} ft` : `within ${range} ft`,
        from && `of ${plainName(from)}`,
      )
    : ''
}

/** The rules count a creature among its own allies, which "ally" would hide. */
export function sideNoun(side: Targeting['side']): string {
  return side ? { foes: 'foe', allies: 'friendly creature' }[side] : 'creature'
}

function placeText(targeting: Targeting, context: Context): string {
  const { shape, range, around } = targeting
  if (range === 0 || shape?.size === 0) return `in ${context.owner}’s space`
  if (shape && targeting.leftBehind) return `within ${shape.size} ft of the space that was left`
  if (shape && targeting.toTarget) return `in ${shapeText(shape)} that ends at ${context.target}`
  if (shape && around) return `within ${shape.size} ft of ${context.target}`
  return phrase(shape && `in ${shapeText(shape)}`, rangeText(targeting))
}

/** Whom a targeting takes, as the object of a sentence and as its subject. */
function targetsText(targeting: Targeting, context: Context, place: string): [string, string] {
  const { aim, side, sight, spares, when = [] } = targeting
  const count = (targeting.count ?? 0) < ANY_NUMBER ? targeting.count : undefined
  const tests = when.filter((test) => !isImplied(test, context.steps, context))
  const qualifiers = new Qualifiers(sight ? [...tests, { is: 'seeing', self: true }] : tests, {
    ...context,
    target: NOUNS.target,
  })
  const isOther = qualifiers.take('itself', { not: true })
  const living = isOther ? (side === 'allies' ? 'ally' : `other ${sideNoun(side)}`) : sideNoun(side)
  const noun = aim === 'corpse' ? `dead ${side === 'allies' ? 'ally' : 'creature'}` : living
  const isEach = aim === 'area' || aim === 'all'
  const isAnyNumber = !isEach && targeting.count !== count
  const isPlural = (count ?? 1) > 1 || isAnyNumber
  const creatures = qualifiers.creature(noun, { isPlural, place })
  const asides = withoutBlanks([
    spares && `except up to ${spares === 1 ? 'one ally' : `${spares} allies`}`,
    qualifiers.rest(),
  ]).map((aside) => `(${aside})`)
  const number = isAnyNumber
    ? 'any number of'
    : isPlural
      ? `up to ${count}`
      : isEach && !count
        ? 'each'
        : 'one'
  const object = phrase(number, creatures, ...asides)
  return [object, isPlural ? `each of ${object}` : object]
}

function choiceSentences(
  { count = 1, near, onward, areas, adjoining }: Targeting,
  context: Context,
): Sentence[] {
  if (areas)
    return [
      say(
        context.owner,
        phrase(
          `can lay up to ${areas} such areas`,
          adjoining && 'side by side',
          'and affects each creature once',
        ),
      ),
    ]
  const further = withoutBlanks([
    near && `must be within ${near} ft of the ${onward ? 'last' : 'first'}`,
    onward && `can be chosen only ${ifClause(onward, context)}`,
  ])
  return further.length > 0
    ? [say(count > 1 ? 'each further target' : 'this second target', further.join(' and '))]
    : []
}

/** Whom the steps under a targeting happen to. */
export function targetOf({ aim }: Targeting, context: Context, other: string): string {
  return aim === 'self' ? context.owner : aim === 'other' ? other : NOUNS.target
}

/** Says whom the sentences are about: as the subject of the first, or else in one before it. */
export function aimed(
  targeting: Targeting,
  sentences: readonly Sentence[],
  context: Context,
  place = placeText(targeting, context),
  noun: string = NOUNS.target,
): Sentence[] {
  const { aim, count = 1, repeats } = targeting
  const [first, ...rest] = sentences
  if (!first || aim === 'self' || aim === 'other') return [...sentences]
  const choices = choiceSentences(targeting, context)
  if (repeats && count > 1) {
    const [one] = targetsText({ ...targeting, count: 1 }, context, place)
    return first.heading
      ? [
          say(context.owner, `makes up to ${count} attacks, each against ${one}`),
          ...choices,
          ...sentences,
        ]
      : [
          say(
            context.owner,
            `targets ${one}, and can choose the same or another up to ${timesText(count)} in all`,
          ),
          ...choices,
          ...withOpeningClauses(['each time'], sentences),
        ]
  }
  const [object, subject] = targetsText(targeting, context, place)

  if (first.leads.length > 0 || first.heading || first.clauses[0]?.subject !== noun) {
    const choice = [say(context.owner, `targets ${object}`), ...choices]
    const isShort = first.clauses[0]?.subject === context.owner && !object.includes(' that ')
    return isShort ? continued(choice, sentences) : [...choice, ...sentences]
  }
  const others = first.clauses.findIndex((clause) => clause.subject !== noun)
  const clauses = first.clauses.map((clause, at) =>
    others < 0 || at < others
      ? { subject, predicate: withPronouns(clause.predicate, noun)[0] }
      : clause,
  )
  return [{ leads: [], clauses }, ...rest, ...choices]
}
