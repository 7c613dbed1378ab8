import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { MoveStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { meanOf, sum } from '@encounter-lab/tabletop/dice.ts'
import { capitalized, diceText, listText, signed } from '../words.ts'
import { type Context, NOUNS } from './context.ts'
import { amountText } from './costs.ts'
import { damageText } from './damage.ts'
import { effectSentences } from './effects.ts'
import { isMarkerName, plainName } from './markers.ts'
import { damageTypesText } from './modifiers.ts'
import { also, attackSentences, chanceSentences, saveSentences } from './outcomes.ts'
import type { Sentence } from './sentences.ts'
import {
  continued,
  isSame,
  phrase,
  say,
  timesText,
  withArticle,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { aimed, targetOf } from './targets.ts'
import { ifClause, opposite } from './tests.ts'
import { otherOf } from './trigger-events.ts'
import { readGuards } from './triggers.ts'

type StepOf<Kind extends Step['do']> = Step & { do: Kind }

/** No resource that is spent by a step holds this much. */
const ANY_AMOUNT = 100

function moveSentences(
  { gait, distance, safe, toward, trample, movesTarget, unseen, bringsTarget }: MoveStep,
  context: Context,
): Sentence[] {
  const verb = { speed: 'move', fly: 'fly', jump: 'jump', teleport: 'teleport' }[gait]
  const speed = gait === 'fly' ? 'its fly speed' : 'its speed'
  const move = phrase(
    `can ${verb} up to`,
    typeof distance === 'number' ? `${distance} ft` : distance === 'half' ? `half ${speed}` : speed,
    toward &&
      {
        up: 'straight up',
        foe: 'straight toward a foe',
        target: `${gait === 'teleport' ? 'to within 10 ft of' : 'straight toward'} ${context.target}`,
      }[toward],
    safe && 'without provoking opportunity attacks',
    bringsTarget && `with ${context.target}`,
    unseen && 'even to a place that it can’t see',
  )
  const trampled = trample
    ? aimed(
        { aim: 'all', when: trample.when },
        stepsSentences(trample.steps, { ...context, target: NOUNS.target }),
        context,
        'whose space it passes through',
      )
    : []
  return [say(movesTarget ? context.target : context.owner, move), ...trampled]
}

/** Of the first attack on a sheet. */
function blowText({ abilities }: Sheet): string {
  const blow = abilities.flatMap(allSteps).find((step) => step.do === 'damage')
  return blow
    ? `, about ${Math.floor(sum(blow.parts.map(({ dice }) => meanOf(dice))))} damage a hit`
    : ''
}

function summonSentences(
  { creature, sheet, hp, limit, effect, range, unseen, orNearest }: StepOf<'summon'>,
  context: Context,
): Sentence[] {
  const { owner, target } = context
  const summons = phrase(
    `summons ${withArticle(sheet?.name ?? creature)}`,
    sheet ? `(AC ${sheet.ac}, ${hp ?? sheet.hp} HP${blowText(sheet)})` : hp && `with ${hp} HP`,
    range
      ? `in a space ${unseen ? '' : 'that it can see '}within ${range} ft`
      : target !== owner && `next to ${target}`,
    orNearest && 'or else in the nearest free space',
    limit && `unless it already controls ${limit} of them`,
  )
  const inner = { ...context, target: NOUNS.summoned, isUnderOutcome: false }
  return [say(owner, summons), ...(effect ? effectSentences(effect, inner, stepsSentences) : [])]
}

function ifSentences(
  { when, steps, otherwise = [] }: StepOf<'if'>,
  context: Context,
  isAdded: boolean,
): Sentence[] {
  const { tests, limit } = readGuards(when, steps, context)
  const inner = { ...context, isUnderOutcome: context.isUnderOutcome || tests.length > 0 }
  const met = stepsSentences(steps, { ...inner, known: when })
  const unmet = stepsSentences(otherwise, inner)
  const addsToTarget =
    isAdded && unmet.length === 0 && met[0]?.clauses[0]?.subject === context.target
  // "Otherwise" is clear only right after the sentence with the "if".
  const alternative =
    met.length === 1 || tests.length === 0 ? 'otherwise' : ifClause(opposite(tests), context)
  return [
    ...withOpeningClauses([limit, ifClause(tests, context)], also(met, addsToTarget)),
    ...withOpeningClauses([alternative], unmet),
  ]
}

function eachSentences({ target, steps }: StepOf<'each'>, context: Context): Sentence[] {
  const other = context.triggerEvent
    ? otherOf(context.triggerEvent, context.subject)
    : context.target
  const whom = target.around || target.toTarget ? NOUNS.other : targetOf(target, context, other)
  return aimed(
    target,
    stepsSentences(steps, { ...context, target: whom }),
    context,
    undefined,
    whom,
  )
}

function drainSentences(
  { type, feeds, spares }: StepOf<'drain'>,
  { owner, target }: Context,
): Sentence[] {
  const loss = phrase(
    'has its HP maximum reduced by the',
    type,
    'damage taken',
    spares && '(to no less than 1)',
  )
  return withoutBlanks([say(target, loss), feeds && say(owner, 'regains that many HP')])
}

function negation(triggerEvent: TriggerEvent | undefined, subject: string): Sentence {
  if (triggerEvent === 'casts' || triggerEvent === 'foeCasts') return say('the spell', 'fails')
  if (triggerEvent === 'threatened' || triggerEvent === 'allyThreatened')
    return say('the damage', 'is prevented')
  if (triggerEvent === 'slain') return say(subject, 'survives')
  return triggerEvent === 'targeted'
    ? say('the attack or spell', 'fails')
    : say('the attack', 'misses')
}

function ailmentText({ conditions, greater, curses, causedBy }: StepOf<'cure'>): string {
  if (curses) return 'every curse'
  const lasting = 'a curse or a reduced HP maximum'
  if (greater && conditions.length === 0) return lasting
  const names = listText(conditions.map(capitalized))
  const condition =
    conditions.length > 1 ? `one of the ${names} conditions` : `the ${names} condition`
  if (causedBy)
    return `${condition}, if ${withArticle(listText(causedBy.map(capitalized), 'or'))} has caused it`
  return greater ? `${condition}, or else of ${lasting}` : condition
}

function swingText({ by, dice }: StepOf<'guard' | 'boost'>): string {
  return dice ? diceText({ ...dice, bonus: dice.bonus + by }) : `${by}`
}

// biome-ignore format: one line for each word of the vocabulary
function stepSentences(step: Step, context: Context, isAdded: boolean, times: string): Sentence | Sentence[] {
  const { owner, target, subject, aim } = context
  const isFoesRoll = context.triggerEvent === 'foePassesSave' || context.triggerEvent === 'foePassesCheck'
  const isSuccess = isFoesRoll || context.triggerEvent === 'hit' || context.triggerEvent === 'allyHit'
  switch (step.do) {
    case 'attack': return attackSentences(step, context, stepsSentences)
    case 'save': return saveSentences(step, context, stepsSentences)
    case 'chance': return chanceSentences(step, context, stepsSentences)
    case 'effect': return effectSentences(step.effect, context, stepsSentences)
    case 'if': return ifSentences(step, context, isAdded)
    case 'each': return eachSentences(step, context)
    case 'afterwards': return stepsSentences(step.steps, context)
    case 'move': return moveSentences(step, context)
    case 'summon': return summonSentences(step, context)
    case 'drain': return drainSentences(step, context)
    case 'negate': return negation(context.triggerEvent, subject)
    case 'damage': return say(target, `takes ${damageText(step, context)}`)
    case 'use': return say(owner, phrase(`can use ${listText(step.options, 'or')}`, times, step.sameTarget && `on ${target}`, step.otherTarget && 'on another creature'))
    case 'push': return say(target, `is pushed ${step.upTo ? 'up to ' : ''}${step.feet} ft ${step.alongLine ? 'along the line' : 'away'}`)
    case 'pull': return say(target, `is pulled ${step.upTo ? 'up to ' : ''}${step.feet} ft closer`)
    case 'raise': return say(target, `${step.feet < 0 ? 'sinks' : 'rises'} ${Math.abs(step.feet)} ft`)
    case 'carry': return say(target, `is moved up to ${step.feet} ft, to a place within ${step.range} ft of ${owner}`)
    case 'fallUp': return say(target, 'falls upward, to the top of the area or against the ceiling')
    case 'count': return withOpeningClauses([`after ${step.times} ${step.name}`], stepsSentences(step.steps, context))
    case 'slipFree': return say(target, 'escapes each nonmagical grapple or restraint')
    case 'heal': return say(target, phrase(`regains ${step.divided ? 'a share of ' : ''}${diceText(step.dice)} HP`, step.atLeastOne && '(at least 1)'))
    case 'temporaryHp': return say(target, phrase(`gains ${diceText(step.dice)} temporary HP`, step.atLeastOne && '(at least 1)'))
    case 'bleed': return say(target, `loses ${diceText(step.dice)} HP`)
    case 'fortify': return say(target, step.hp < 0 ? `has its HP maximum lowered by ${-step.hp}` : `has its HP and its HP maximum raised by ${step.hp}`)
    case 'resetHp': return say(target, phrase(`has ${step.hp} HP`, step.max && step.max !== step.hp && `of ${step.max}`, 'from then on'))
    case 'vulnerable': return say(subject, `is vulnerable to the ${damageTypesText(step.types)}`)
    case 'check': return [say(target, `makes a DC ${step.dc} ${capitalized(step.skill)} check`), ...withOpeningClauses(['on a failure'], stepsSentences(step.fail, { ...context, isUnderOutcome: true })), ...withOpeningClauses(['on a success'], stepsSentences(step.success ?? [], { ...context, isUnderOutcome: true }))]
    case 'throw': return [say(owner, `throws a Large or smaller creature that it is grappling up to ${step.feet} ft, ${target === owner ? 'to a space of 5 ft or of that creature’s size' : `at ${target}`}`), ...stepsSentences(step.steps, { ...context, target: 'each of those in that space' })]
    case 'landOn': return [say(owner, `jumps into ${target}’s space`), ...stepsSentences(step.steps, { ...context, target: 'each creature there' })]
    case 'spend': return say(step.ofTarget ? target : owner, `loses ${step.amount >= ANY_AMOUNT ? `all its ${step.pool}` : amountText(step)}`)
    case 'extend': return say(`the ${plainName(step.name)} effect`, 'starts its time anew')
    case 'leave': return say(target, 'leaves the fight')
    case 'defect': return say(target, `joins ${owner}’s side for good`)
    case 'disarm': return say(target, 'drops what it is holding')
    case 'loseMovement': return say(target, `spends ${step.feet} ft of movement`)
    case 'loseAction': return say(target, 'loses its action')
    case 'climb': return say(owner, 'spends its movement on climbing')
    case 'divert': return say(NOUNS.attacker, 'must choose another target or lose the attack or spell')
    case 'intercept': return say(owner, 'becomes the target')
    case 'reflect': return say(NOUNS.attacker, 'becomes the target')
    case 'preserve': return say(target, `regains a share of ${step.hp} HP, up to half its HP maximum`)
    case 'leech': return say(owner, `${step.temporary ? 'gains temporary' : 'regains'} HP equal to ${step.share === 0.5 ? 'half' : `${step.share * 100}%`} of the ${phrase(step.type, 'damage')} dealt`)
    case 'cure': return say(target, `is cured of ${ailmentText(step)}`)
    case 'dispel': return [step.atAim ? say('a spell that fills a chosen 5 ft space', `ends if it is of level ${step.level} or lower`) : say(target, `is freed of every spell of level ${step.level} or lower`), say('each higher spell', `ends on a successful check (${signed(step.bonus)}, DC 10 plus its level)`)]
    case 'regain': return say(owner, phrase(`regains ${amountText(step)}`, step.per && `for each of its ${step.per}`))
    case 'lift': return isMarkerName(step.name, context) ? [] : say(target, step.name.endsWith(' form') ? `leaves ${step.name}` : `loses the ${plainName(step.name)} effect`)
    case 'moveZone': return aim?.shape?.form === 'line' ? say(owner, `points ${plainName(step.name)} another way`) : say(owner, `moves ${plainName(step.name)} ${aim?.aim === 'area' && aim.range ? `up to ${aim.range} ft` : `to ${NOUNS.target}`}`)
    case 'kill': return say(target, step.destroysBody ? 'dies, leaving no body' : 'dies')
    case 'drop': return say(target, 'drops to 0 HP')
    case 'healFully': return say(target, 'regains all its HP')
    case 'standUp': return say(target, 'can use its reaction to stand up')
    case 'march': return say(target, `spends its movement on going ${step.toward}`)
    case 'stabilize': return say(target, 'becomes stable')
    case 'firstAid': return say(target, `becomes stable if ${owner} succeeds on a DC 10 Medicine check`)
    case 'revive': return say(target, 'returns to life with 1 HP')
    case 'breakConcentration': return say(target, 'loses concentration')
    case 'breakForce': return say('a wall of force, or a section of another wall, in a chosen 5 ft space', 'is destroyed')
    case 'unshape': return say(target, 'reverts to its true form')
    case 'flee': return say(target, `must use its reaction to move away from ${owner}`)
    case 'dash': return say(target, 'takes the Dash action')
    case 'hide': return say(owner, 'tries to hide, if no foe has a clear view of it')
    case 'search': return say(owner, 'searches for hidden foes')
    case 'escape': return say(owner, `tries to end a grapple or a similar effect that holds ${target}`)
    case 'surge': return say(owner, 'gains one more action, which can’t be used for magic')
    case 'split': return say(owner, 'splits into two creatures, each one size smaller and with half its HP')
    case 'swapWithAlly': return say(owner, 'swaps places with an ally, who becomes the attack’s target')
    case 'echo': return say(owner, 'takes the same damage')
    case 'end': return say(context.effect ?? 'the effect', 'ends')
    case 'keepSlot': return say('the spell', 'expends no slot')
    case 'survive': return say(subject, 'drops to 1 HP instead')
    case 'guard': return isFoesRoll ? say('the roll', `takes a −${swingText(step)} penalty`) : say(context.triggerEvent === 'allyHit' ? 'the creature hit' : subject, `gains +${swingText(step)} AC against the attack`)
    case 'boost': return say('the roll', `gains a +${swingText(step)} bonus`)
    case 'reroll': return say('the d20', phrase('is rolled again', withoutBlanks([step.bonus && `with a ${signed(step.bonus)} bonus`, step.advantage && 'with advantage', isSuccess && 'and the lower roll counts']).join(' and ')))
    case 'setFace': return say('the d20', `counts as ${withArticle(`${step.face}`)}`)
    case 'edge': return say('the attack roll', `has ${step.edge}`)
    case 'succeed': return context.triggerEvent === 'misses' ? say('the attack', 'hits instead') : say(owner, 'can choose to succeed instead')
    case 'soften': return say(phrase('the', step.type, 'damage'), `is reduced by ${diceText(step.dice)}`)
    case 'halve': return say('the damage', 'is halved')
    case 'critical': return say('the hit', 'becomes a critical hit')
    case 'savage': return say('the damage', 'is the better of two rolls of the weapon’s dice')
    case 'extra': return say('the attack', phrase(`deals an extra ${diceText(step.dice)}`, step.type && listText([step.type, ...(step.or ?? [])], 'or'), 'damage'))
  }
}

/** Damage that needs what the next step needs is said with that step, and the tests once. */
function withSharedTests(steps: readonly Step[]): readonly Step[] {
  const [first, second, ...rest] = steps
  if (first?.do !== 'damage' || second?.do !== 'if' || second.otherwise) return steps
  const shared = first.parts.filter(({ when }) => isSame(when, second.when))
  const parts = first.parts.filter((part) => !shared.includes(part))
  if (shared.length === 0 || parts.length === 0 || parts.some(({ when }) => when)) return steps
  const more: Step = { do: 'damage', parts: shared.map((part) => ({ ...part, when: undefined })) }
  return [{ ...first, parts }, { ...second, steps: [more, ...second.steps] }, ...rest]
}

/** An effect that ends whatever else happens is said to before the rest, which may branch. */
function withEndFirst(steps: readonly Step[]): readonly Step[] {
  const [before, last] = steps.slice(-2)
  const isLong = before?.do === 'save' || before?.do === 'each'
  return isLong && last?.do === 'end' ? [last, ...steps.slice(0, -1)] : steps
}

/** Whether the step only clears the way for an effect that follows, or ends one that is mere bookkeeping. */
function isRenewal(step: Step, following: readonly Step[], { steps }: Context): boolean {
  if (step.do !== 'lift') return false
  const applies = (one: Step): boolean => one.do === 'effect' && one.effect.name === step.name
  const applied = steps.find(applies)
  return following.some(applies) || (applied?.do === 'effect' && !!applied.effect.quiet)
}

/** A zone that has just laid its next stage ends, and the spell goes on. */
function givesWayToStage(step: Step, before: Step | undefined): boolean {
  return step.do === 'end' && before?.do === 'effect' && !!before.effect.zone
}

/** What shows that a step does not depend on the one before it, which took `length` sentences. */
function linkText(before: Step, length: number, step: Step): string {
  if (before.do === 'attack') return 'hit or miss'
  if (before.do === 'if' && step.do === 'if') return ''
  if (before.do === 'save' || before.do === 'chance' || before.do === 'if') return 'either way'
  return before.do === 'effect' && length > 1 && step.do !== 'if' ? 'in addition' : ''
}

export function stepsSentences(given: readonly Step[], context: Context): Sentence[] {
  const steps = withEndFirst(withSharedTests(given)).filter(
    (step, at, all) =>
      !isRenewal(step, all.slice(at), context) && !givesWayToStage(step, all[at - 1]),
  )
  let sentences: Sentence[] = []
  let inner = context
  let before: { step: Step; length: number } | undefined
  for (const [at, step] of steps.entries()) {
    if (isSame(step, steps[at - 1])) continue
    const count = [...steps, undefined].slice(at).findIndex((one) => !isSame(one, step))
    const times = count > 1 ? timesText(count) : ''
    const own = [stepSentences(step, inner, !!before, times)].flat()
    if (own.length === 0) continue
    if (times && step.do !== 'use')
      own.push(say('this', `applies ${times} over, each time separately`))
    const next = withOpeningClauses([before && linkText(before.step, before.length, step)], own)
    sentences = before?.length === 1 ? continued(sentences, next) : [...sentences, ...next]
    before = { step, length: own.length }
    inner = {
      ...inner,
      isUnderOutcome: false,
      parentEffectName: step.do === 'effect' ? undefined : inner.parentEffectName,
    }
  }
  return sentences
}
