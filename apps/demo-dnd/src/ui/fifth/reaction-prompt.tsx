import { describePower } from '@encounter-lab/lab/text/abilities/ability.ts'
import { TRIGGER_EVENT_TEXT } from '@encounter-lab/lab/text/abilities/terms.ts'
import type { LogLine } from '@encounter-lab/lab/text/log-line.ts'
import { line } from '@encounter-lab/lab/text/log-line.ts'
import { describeEntry } from '@encounter-lab/lab/text/log-text.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Choice, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { isHeldSpell, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { type ReactElement, useEffect, useId, useRef, useState } from 'react'
import { PhraseText } from '../log/phrase.tsx'
import { useLog } from '../log/use-log.ts'
import type { FifthGame } from './fifth-game.ts'
import { expectedOutcomeOn } from './outcomes.ts'
import { ReactionPolicyPicker } from './reaction-policy-picker.tsx'
import { answerWith, reactionNameOf, usefulReactions } from './reactions.ts'

const TAP_GUARD_MILLISECONDS = 600

/** The kind of log entry that records each trigger event. */
const LOG_KIND_OF_TRIGGER: Partial<Record<TriggerEvent, LogEntry['kind']>> = {
  hit: 'strike',
  allyHit: 'strike',
  hits: 'strike',
  misses: 'strike',
  allyMisses: 'strike',
  struck: 'strike',
  attacks: 'strike',
  failsSave: 'save',
  allyFailsSave: 'save',
  failsCheck: 'check',
  allyFailsCheck: 'check',
  foePassesCheck: 'check',
  casts: 'use',
  foeCasts: 'use',
  targeted: 'use',
  damaged: 'damage',
  exposed: 'damage',
  wounds: 'damage',
  dropping: 'damage',
  foeDrops: 'damage',
}

/** What has just happened, with its dice. */
function describeTrigger(
  log: readonly LogEntry[],
  { actor, powers: [first], target, event, isOpportunity }: Question,
): LogLine {
  const other = { stress: target?.name ?? '' }
  if (!first?.on)
    return line([other, isOpportunity ? ' is leaving its reach' : ' has come in range'])
  if (event && (first.on === 'threatened' || first.on === 'allyThreatened'))
    return line([
      { stress: event.target.name },
      ' is about to take ',
      { stress: Math.floor(event.damage.total * event.damage.factor) },
      ` from ${event.name}`,
    ])
  const wanted = LOG_KIND_OF_TRIGGER[first.on]
  const last = log.findLast(({ kind }) => (kind === 'deathSave' ? 'save' : kind) === wanted)
  return last
    ? describeEntry(last)
    : line([
        capitalized(TRIGGER_EVENT_TEXT[first.on]),
        ...(target && target !== actor ? [': ', other] : []),
      ])
}

function effectText({ actor, target, event }: Question, power: Power): string {
  const [first] = power.steps
  if (!power.on && target) return expectedOutcomeOn(actor, power, target).text
  if (first?.do === 'guard' && !first.dice) return `+${first.by} AC: the attack misses`
  if (first?.do === 'reroll' && event)
    return `Roll again: it needs ${Math.max(2, Math.min(20, event.d20.neededFace - event.d20.addedByReactions - (first.bonus ?? 0)))} or more`
  return describePower({ ...power, on: undefined, when: undefined })
}

function costText(question: Question, power: Power): string {
  const { actor, cost } = question
  if (isHeldSpell(question, power)) return 'reaction, the spell is paid for'
  const time = { reaction: 'reaction', bonus: 'bonus action' }[(cost ?? power.cost) as string]
  const uses = power.poolCosts.flatMap(({ pool, perTurn }) =>
    perTurn ? [] : `${actor.compiled.pools[pool]?.name}: ${actor.pools[pool]?.left} left`,
  )
  return [time, ...uses].filter(Boolean).join(', ')
}

export function ReactionPrompt({
  game,
  question,
  onDone,
}: {
  game: FifthGame
  question: Question
  onDone: () => void
}): ReactElement {
  const prompt = useRef<HTMLDivElement>(null)
  const id = useId()
  // The prompt takes the focus and not its first button, so that a stray Enter spends nothing.
  useEffect(() => {
    if (question && !document.querySelector('dialog[open]'))
      prompt.current?.focus({ preventScroll: true })
  }, [question])
  // Taps are ignored at first, since one may be meant for the button that was here before.
  const [armed, setArmed] = useState<Question>()
  useEffect(() => {
    const timer = setTimeout(setArmed, TAP_GUARD_MILLISECONDS, question)
    return () => clearTimeout(timer)
  }, [question])
  const { headline, details } = describeTrigger(useLog(), question)
  const reaction = reactionNameOf(question)
  const answer = (choice: Choice) => (): void => {
    game.decide(choice)
    onDone()
  }
  return (
    <div
      ref={prompt}
      className="reaction"
      data-armed={armed === question}
      role="alertdialog"
      aria-label={`${question.actor.name}: ${reaction}?`}
      aria-describedby={id}
      tabIndex={-1}
    >
      <p id={id}>
        <PhraseText phrase={headline} /> <small>{details.join(' · ')}</small>
      </p>
      <div>
        {usefulReactions(question).map((power) => (
          <button
            key={power.index}
            type="button"
            className="answer"
            onClick={answer(answerWith(question, power))}
          >
            <b>{power.name}</b>{' '}
            <small>
              {[effectText(question, power), costText(question, power)].filter(Boolean).join(' · ')}
            </small>
          </button>
        ))}
      </div>
      <button type="button" onClick={answer(PASS)}>
        Not now
      </button>
      <ReactionPolicyPicker
        game={game}
        creature={question.actor}
        reaction={reaction}
        label="From now on"
      />
    </div>
  )
}
