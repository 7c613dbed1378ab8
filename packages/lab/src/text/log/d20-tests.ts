import type { Contest, TestRoll } from '@encounter-lab/rules-5e/schema/rolls.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import {
  adjustmentsText,
  attackText,
  COVER_TEXT,
  d20Text,
  edgesOf,
  facesText,
  type LogLine,
  line,
  sumOf,
} from '../log-line.ts'
import { aside, capitalized, numberText, plus } from '../words.ts'
import type { EntryOf } from './entry.ts'

/** "AC 16 + 2 (half cover) = 18", unless nothing is added. */
function breakdownText(
  label: string,
  total: number,
  adjustments: readonly Adjustment[] = [],
): string | false {
  return (
    adjustments.length > 0 &&
    `${label} ${total - sumOf(adjustments)}${adjustmentsText(adjustments)} = ${total}`
  )
}

function testText(roll: TestRoll): (string | false | undefined)[] {
  return [
    `${d20Text(roll, roll.bonus, roll.adjustments)} against DC ${roll.dc}`,
    ...edgesOf(roll),
    breakdownText('DC', roll.dc, roll.dcAdjustments),
  ]
}

function verdictText(passed: boolean): string {
  return passed ? 'passes' : 'fails'
}

const TIEBREAKS = { modifier: 'the higher modifier', die: 'a roll-off' }

export function describeInitiative(entry: EntryOf<'initiative'>): LogLine {
  const { d20, d20s = [d20], bonus, adjustments = [], edge, reason, sharedWith, tie } = entry
  const actor = { stress: entry.actor.name }
  const sum = sharedWith
    ? `${d20}${plus(bonus - sumOf(adjustments))}${adjustmentsText(adjustments)} = ${numberText(d20 + bonus)}`
    : d20Text({ d20s, kept: d20 }, bonus, adjustments)
  const verb = sharedWith ? `shares ${sharedWith}'s initiative` : 'rolls initiative'
  return line(
    [actor, ` ${verb}${aside(reason)}: ${sum}`],
    ...(edge ? edgesOf(edge) : []),
    tie && `goes before ${tie.with} on ${TIEBREAKS[tie.wonBy]}`,
  )
}

export function describeStrike(entry: EntryOf<'strike'>): LogLine {
  const { actor, target, ability, roll, adjustments, cover, acAdjustments, decidedBy, bond } = entry
  const verb = { miss: ' misses ', hit: ' hits ', critical: ' critically hits ' }[roll.outcome]
  return line(
    [
      { stress: actor.name },
      verb,
      ...(entry.isWall
        ? [`a section of ${bond}`]
        : [...(bond ? [`the ${bond} on `] : []), { stress: target.name }]),
    ],
    attackText(ability, roll, adjustments),
    acAdjustments ? breakdownText('AC', roll.ac, acAdjustments) : COVER_TEXT[cover],
    decidedBy && `${roll.outcome === 'miss' ? 'always misses' : 'critical'}${aside(decidedBy)}`,
  )
}

export function describeSave({
  actor,
  score,
  against,
  roll,
  decidedBy,
  saved,
}: EntryOf<'save'>): LogLine {
  return line(
    [
      { stress: actor.name },
      ` ${verdictText(saved)} the ${SCORE_NAMES[score]} save against ${against}`,
    ],
    ...(roll ? testText(roll) : [`no roll${aside(decidedBy)}`]),
  )
}

export function describeCheck({ actor, skill, roll, passed }: EntryOf<'check'>): LogLine {
  return line(
    [
      { stress: actor.name },
      ` ${verdictText(passed)} the ${skill ? capitalized(skill) : 'spellcasting'} check`,
    ],
    ...testText(roll),
  )
}

export function describeDispel({
  actor,
  target,
  effect,
  roll,
  passed,
}: EntryOf<'dispel'>): LogLine {
  return line(
    [
      { stress: actor.name },
      ` ${verdictText(passed)} the check to dispel ${effect} on `,
      { stress: target.name },
    ],
    ...testText(roll),
  )
}

export function describeDeathSave(entry: EntryOf<'deathSave'>): LogLine {
  const { roll, passed, isCritical, successes, failures } = entry
  const actor = { stress: entry.actor.name }
  const score = `${successes} passed, ${failures} failed`
  if (entry.isRevised)
    return line(
      [actor, passed ? ' passes the death save after all' : ' still fails the death save'],
      score,
    )
  if (!roll)
    return line(
      [actor, ' is hurt while down'],
      isCritical
        ? 'a critical hit counts as two failed death saves'
        : 'that counts as a failed death save',
      score,
    )
  return line(
    [actor, ` ${passed === undefined ? 'makes' : verdictText(passed)} a death save`],
    ...testText(roll),
    roll.kept === 1 && 'a natural 1 counts twice',
    score,
  )
}

function againstText({ against, needed }: Contest): string {
  return ` against ${against} ${needed}`
}

export function describeReroll({
  actor,
  cause,
  roll,
  otherDie,
  adjustments,
  contest,
}: EntryOf<'reroll'>): LogLine {
  const bonus = contest ? contest.total - (otherDie ?? roll.kept) : sumOf(adjustments)
  const sum =
    otherDie === undefined
      ? d20Text(roll, bonus, adjustments)
      : `${otherDie}${plus(bonus)} = ${numberText(otherDie + bonus)}`
  return line(
    [{ stress: actor.name }, ` has the d20 rolled again${aside(cause)}`],
    otherDie !== undefined && `d20 [${roll.kept}], but the other of the two dice counts`,
    `${sum}${contest ? againstText(contest) : ''}`,
    ...edgesOf(roll),
  )
}

export function describeSetFace({ actor, cause, face, contest }: EntryOf<'setFace'>): LogLine {
  return line(
    [{ stress: actor.name }, ' has the d20 count as ', { stress: face }, aside(cause)],
    contest &&
      `${face}${plus(contest.total - face)} = ${numberText(contest.total)}${againstText(contest)}`,
  )
}

export function describeSwing({
  kind,
  actor,
  cause,
  by,
  roll,
  contest,
}: EntryOf<'boost' | 'guard'>): LogLine {
  const amount = by + (roll?.total ?? 0)
  const added = roll ? `${facesText(roll)}${plus(by)}` : `${by}`
  const headline = [
    { stress: actor.name },
    ' adds ',
    { stress: amount },
    ` to the ${kind === 'boost' ? 'roll' : contest?.against === 'DC' ? 'DC' : 'AC against the attack'}${aside(cause)}`,
  ]
  if (!contest) return line(headline, roll && `${added} = ${amount}`)
  const { total, needed } = contest
  return line(
    headline,
    kind === 'guard'
      ? `${numberText(total)} against ${contest.against} ${needed - amount} + ${added} = ${needed}`
      : `${numberText(total - amount)} + ${added} = ${numberText(total)}${againstText(contest)}`,
  )
}
