import { enterOutcomeNamedLater } from '../clauses/saves.ts'
import { conditionsOf, damageTypesOf, Grammar, SELF } from '../grammar/grammar.ts'
import { isConditional, mayHoldRule } from '../grammar/wording.ts'
import { isNoncombatSentence } from '../noncombat/sentence.ts'
import { durationOf } from '../phrases/durations.ts'
import { negated, readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder } from './ability-builder.ts'
import { readOpening, SAVE_OR_DAMAGE } from './opening.ts'
import { CLAUSES, LEAD_INS, OUTCOMES } from './rules.ts'
import { SUBJECTS_AND_CONJUNCTIONS } from './subjects.ts'

const SUBJECTS = new Grammar(SUBJECTS_AND_CONJUNCTIONS)

/** A save, or one of its outcomes, that is named after what it governs. It is never skipped. */
const LATER_SAVE =
  ' \\((?:see [a-z ]{1,30}[;,] )?DC|,? or (?:takes? )?(?:half|no damage)|(?<!itself|ends|effect|condition) on a (?:fail|success)|[;,] (?:a successful DC|[a-z ]{1,40} halved )'
const SENTENCE_END = new RegExp(`\\.|$|${LATER_SAVE}`, 'gi')
const CLAUSE_END = new RegExp(`[.,;]| and | but |$|${LATER_SAVE}`, 'gi')
const ATTACK_START =
  /(?<!or )\b(?:melee|ranged) (?:or ranged )?(?:weapon |spell )?attack(?: roll)?: ?[+-]/gi
const TEST_END = new RegExp(`[.,;]|$|${LATER_SAVE}`, 'gi')

/** If one of these is not understood, the rest of the text depends on it and is skipped too. */
const GOVERNS_THE_REST =
  /DC ?\d+ \w+ (?:sav|negates|half|not)|saving throw[:,]? \(?DC|attack(?: roll)?:|to hit\b|following|trigger:|failure:|success:/i

/** After an outcome, words that start so only say where it comes from. */
const CAUSE = /^\(?(?:as|from|due to|because|by|with|in|inside|under|beneath)\b/i

/** After an outcome, words that start so say that it holds only for some rolls. */
const NARROWS = /^(?:against|made|that|based|to (?:resist|avoid|break|escape))\b/i

/** Unknown words with one of these may be about another creature, or may be a choice. */
const CHANGES_SUBJECT =
  /^(?:an?|the|this|that|these|each|any|all)\b|§(?!')|\b(?:or|can|may|must|creatures?|choos\w+)\b/i

/** Reads one ability's text from left to right, and records in the builder what it has to skip. */
class Scanner {
  private readonly text: string
  private readonly builder: AbilityBuilder
  private at = 0
  private sentenceStart = 0
  /** Where the present clause began, and where its subject did, after any lead-in. */
  private clauseStart = 0
  private subjectStart = 0
  private openingReadAt = -1
  private hasSkippedSentence = false
  /** A trait's modifiers as they were when the present sentence began. */
  private earlierGrants: AbilityBuilder['ability']['grants']

  constructor(text: string, builder: AbilityBuilder) {
    this.text = text
    this.builder = builder
  }

  run(): void {
    while (this.at < this.text.length) {
      if (this.passSeparator()) continue
      enterOutcomeNamedLater(this.builder, this.text.slice(this.at))
      const isRead =
        this.readClause() ||
        this.readLeadIn() ||
        this.readOutcomeAmongUnknownWords() ||
        this.readSubject() ||
        this.passNoncombatSentence() ||
        this.readOpening()
      if (!isRead) this.skip()
    }
  }

  private endOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from
    return pattern.exec(this.text)?.index ?? this.text.length
  }

  private get fullStop(): number {
    return this.endOf(/\./g, this.at)
  }

  private endClauseAt(end: number): true {
    this.at = this.clauseStart = this.subjectStart = end
    return true
  }

  private passSeparator(): boolean {
    const mark = this.text.charAt(this.at)
    if (!' ,;.'.includes(mark)) return false
    if (mark === '.') {
      this.builder.endSentence()
      this.earlierGrants = structuredClone(this.builder.ability.grants)
    }
    if (mark === '.' || this.sentenceStart === this.at) this.sentenceStart = this.at + 1
    if (mark === '.' || this.clauseStart === this.at) this.clauseStart = this.at + 1
    if (mark === '.' || this.subjectStart === this.at) this.subjectStart = this.at + 1
    this.at++
    return true
  }

  private readClause(): boolean {
    let end: number | undefined
    for (const grammar of CLAUSES) end ??= grammar.applyFirstMatch(this.text, this.at, this.builder)
    return end !== undefined && this.endClauseAt(end)
  }

  private readLeadIn(): boolean {
    const end = LEAD_INS.applyFirstMatch(this.text, this.at, this.builder)
    if (end !== undefined) this.at = this.subjectStart = end
    return end !== undefined
  }

  private readSubject(): boolean {
    const end = SUBJECTS.applyFirstMatch(this.text, this.at, this.builder)
    this.at = end ?? this.at
    return end !== undefined
  }

  /** An outcome is played in spite of the words after it, unless they are a test that is not understood. */
  private readOutcomeAmongUnknownWords(): boolean {
    const { text, builder } = this
    const { steps, attack } = builder
    if (builder.isPassiveTrait) return false
    let [wordsEnd, words] = [0, '']
    const end = OUTCOMES.applyFirstMatch(text, this.at, builder, (outcomeEnd) => {
      builder.steps = steps
      wordsEnd = this.endOf(TEST_END, outcomeEnd)
      if (this.readTestAfter(text.slice(outcomeEnd, wordsEnd))) {
        words = ''
        return true
      }
      wordsEnd = this.endOf(CLAUSE_END, outcomeEnd)
      words = text.slice(outcomeEnd, wordsEnd).trim()
      const isHitDamage =
        steps === attack?.hit && steps.length === 0 && /\d/.test(text.charAt(this.at))
      const isDamage = SAVE_OR_DAMAGE.test(text.slice(this.at, outcomeEnd))
      const isFirstDamageByAmount = isDamage && !builder.damageStep && /^per /.test(words)
      return (
        isHitDamage ||
        isFirstDamageByAmount ||
        !(isConditional(words) || (!isDamage && NARROWS.test(words)))
      )
    })
    if (end === undefined) builder.steps = steps
    else if (words) this.readWordsAfterOutcome(words)
    return end !== undefined && this.endClauseAt(wordsEnd)
  }

  /** They may give its cause, and then its duration: "by roots until the end of its next turn". */
  private readWordsAfterOutcome(words: string): void {
    const { builder } = this
    const at = words.search(/ (?:until|for) /)
    const ending =
      at > 0 && builder.effectMode === 'awaitingDuration' && durationOf(words.slice(at))
    const rest = ending && builder.amendEffect(ending) ? words.slice(0, at) : words
    if (!CAUSE.test(rest) || mayHoldRule(rest) || rest.endsWith(SELF)) builder.unread.push(rest)
  }

  private readTestAfter(words: string): boolean {
    const [, word, phrase = ''] = /^ (if|unless) (.+)/i.exec(words) ?? []
    const tests = word && readTests(phrase, this.builder.ability.name)?.tests
    if (!tests || (word === 'unless' && tests.length !== 1)) return false
    return this.builder.onlyIf(word === 'unless' ? tests.map(negated) : tests)
  }

  private passNoncombatSentence(): boolean {
    const { sentenceStart, fullStop } = this
    const isWhole = this.clauseStart === sentenceStart
    return (
      isWhole &&
      isNoncombatSentence(this.text.slice(sentenceStart, fullStop)) &&
      this.endClauseAt(fullStop)
    )
  }

  private readOpening(): boolean {
    if (this.openingReadAt >= this.subjectStart) return false
    const end = readOpening(this.text, this.subjectStart, this.builder)
    this.openingReadAt = end ?? this.subjectStart
    if (end === undefined) return false
    return this.endClauseAt(end)
  }

  /** Unknown words in front of an attack don't cost it. */
  private attackBefore(end: number): number | undefined {
    const start = this.endOf(ATTACK_START, this.at + 1)
    return start < end && this.builder.isEmpty && !this.builder.isPassiveTrait ? start : undefined
  }

  /** Unknown words never cost a target, a hit or a failed save its first save or damage. */
  private firstOutcomeBefore(end: number): number | undefined {
    const { text, builder, at } = this
    const isWaiting =
      !this.hasSkippedSentence &&
      builder.hasTarget &&
      builder.steps.length === 0 &&
      builder.steps !== builder.undecidedSteps
    const skipped = text.slice(at, end + 20).search(SAVE_OR_DAMAGE)
    const words = text.slice(at, at + skipped)
    const isPlayable =
      skipped > 0 &&
      at + skipped < end &&
      !isConditional(words) &&
      !/\b(?:or|can|may)\b/i.test(words)
    return isWaiting && isPlayable && builder.steps !== builder.branch?.steps
      ? at + skipped
      : undefined
  }

  /** Skips one unknown thing that happens to the target if more can follow it, and else the sentence. */
  private skip(): void {
    const { text, builder, at } = this
    const clauseEnd = this.endOf(CLAUSE_END, at + 1)
    const words = text.slice(at, clauseEnd)
    const lastWord = words.slice(words.lastIndexOf(' ') + 1)
    const startsList = conditionsOf(lastWord).length + damageTypesOf(lastWord).length > 0
    const isOneOutcome =
      builder.hasTarget &&
      builder.subject === 'target' &&
      at > this.sentenceStart &&
      !(startsList || isConditional(words) || CHANGES_SUBJECT.test(words))
    let end = isOneOutcome ? clauseEnd : this.endOf(SENTENCE_END, at + 1)
    const resumeAt = this.attackBefore(end) ?? this.firstOutcomeBefore(end)
    if (resumeAt) end = resumeAt
    else if (GOVERNS_THE_REST.test(text.slice(at, end))) end = text.length
    builder.unread.push(text.slice(this.clauseStart, end))
    if (resumeAt) builder.subject = 'target'
    else if (!isOneOutcome) builder.forgetWhatMayHaveChanged(text.slice(at, end))
    this.hasSkippedSentence ||= !resumeAt && !isOneOutcome && builder.hasTarget
    // A modifier whose "while" is not understood would hold always.
    if (
      builder.isPassiveTrait &&
      /^(?:while|if|when|unless)\b/i.test(words) &&
      this.clauseStart > this.sentenceStart
    )
      builder.ability.grants = this.earlierGrants
    this.openingReadAt = this.endOf(/\./g, end)
    this.endClauseAt(end)
  }
}

export function scanProse(text: string, builder: AbilityBuilder): string[] {
  new Scanner(text, builder).run()
  return builder.unread
}
