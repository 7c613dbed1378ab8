import type {
  DamageChange,
  DamageShare,
  ExplainedRoll,
  HealingRoll,
} from '@encounter-lab/rules-5e/schema/rolls.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import type { HitPointChange } from '@encounter-lab/tabletop/events.ts'
import { type Context, NOUNS } from '../abilities/context.ts'
import { ifClause } from '../abilities/tests.ts'
import { adjustmentsText, facesText, type LogLine, line, sumOf } from '../log-line.ts'
import { aside, diceText, numberText } from '../words.ts'
import type { EntryOf } from './entry.ts'

const POOLS = { current: 'HP', temporary: 'temporary HP', maximum: 'maximum HP' }

const DEFENCES: Readonly<Record<DamageChange['what'], string>> = {
  halved: 'halved',
  blocked: 'blocked',
  reduced: 'reduced',
  absorbed: 'absorbed',
  immune: 'cut by immunity',
  resisted: 'halved by resistance',
  vulnerable: 'doubled by vulnerability',
  shared: 'halved by sharing',
}

export function changeText(label: string, { from, to }: HitPointChange): string {
  return `${label} ${from} → ${to}`
}

/** Nothing for a fixed amount. */
export function rolledText(roll: HealingRoll | undefined): string | undefined {
  if (!roll?.faces.length) return undefined
  const { faces, sides, bonus, total, maximizedBy } = roll
  return maximizedBy
    ? `the most of ${diceText({ count: faces.length, sides, bonus })}: ${numberText(total)}${aside(maximizedBy)}`
    : `${facesText(roll)} = ${total}`
}

const DEALING_DAMAGE: Context = {
  ability: { name: '', cost: 'action' },
  steps: [],
  owner: NOUNS.attacker,
  subject: NOUNS.attacker,
  target: NOUNS.target,
}

function explainedText(roll: ExplainedRoll): string {
  const { name, when, added, isShared } = roll
  const reasons = [
    name,
    when?.length && ifClause(when, DEALING_DAMAGE),
    added && `${added} added for a highest face`,
    isShared && roll.faces.length > 0 && 'same roll',
  ]
  return `${facesText(roll)}${aside(reasons.filter(Boolean).join('; '))}`
}

function defenceText({ what, causes, to }: DamageChange): string {
  const parts = (causes.length > 0 ? causes : ['']).map(
    (cause) => `${DEFENCES[what]}${aside(cause)}`,
  )
  return `, ${parts.join(' and ')} to ${to}`
}

function shareText({
  type,
  rolls,
  adjustments = [],
  defences = [],
  changes = [],
  amount,
}: DamageShare): string {
  const terms = `${rolls.map(explainedText).join(' + ')}${adjustmentsText(adjustments)}`
  if (changes.length > 0) return `${terms} ${type}, ${changes.join(', ')}: ${amount}`
  const total =
    defences.length > 0 ? sum(rolls.map((roll) => roll.total)) + sumOf(adjustments) : amount
  const rolled = rolls.length === 0 || terms === `${total}` ? '' : `${terms} = `
  return `${rolled}${total} ${type}${defences.map(defenceText).join('')}`
}

function sharesText(shares: readonly DamageShare[]): string[] {
  const discards = shares
    .flatMap(({ rolls }) => rolls)
    .flatMap(({ discarded }) => discarded ?? [])
    .map(({ by, roll }) => `${by} discards ${explainedText(roll)} = ${roll.total}`)
  return [...shares.map(shareText), ...discards]
}

/** The rules name the ground as the start of a sentence would. */
function causeText(cause: string): string {
  return ['The burning ground', 'The acid'].includes(cause) ? cause.toLowerCase() : cause
}

export function describeDamage(entry: EntryOf<'damage'>): LogLine {
  const { actor, total, cause, onMiss, shares, temporary, temporaryLeft: to, hp } = entry
  return line(
    [
      { stress: actor.name },
      ' takes ',
      { stress: total },
      ` from ${causeText(cause)}${aside(onMiss)}`,
    ],
    ...sharesText(shares),
    temporary > 0 &&
      (to === undefined
        ? `${temporary} off temporary HP`
        : changeText(POOLS.temporary, { from: to + temporary, to })),
    changeText('HP', hp),
  )
}

export function describeSoften({ actor, cause, roll }: EntryOf<'soften'>): LogLine {
  return line(
    [{ stress: actor.name }, ' reduces the damage by ', { stress: roll.total }, aside(cause)],
    rolledText(roll),
  )
}

export function describeHp({ actor, cause, of, hp, amount, roll }: EntryOf<'hp'>): LogLine {
  const change = Math.abs(hp.to - hp.from)
  const isLoss = hp.to < hp.from
  const limit =
    of === 'temporary'
      ? `${amount} in place of the ${hp.from} that it had`
      : `${change} of ${amount}, as it reaches ${isLoss ? 0 : 'its maximum'}`
  return line(
    [
      { stress: actor.name },
      isLoss ? ' loses ' : ' gains ',
      { stress: change },
      ` ${POOLS[of]}${aside(cause)}`,
    ],
    rolledText(roll),
    amount !== undefined && amount !== change && limit,
    changeText(POOLS[of], hp),
  )
}

export function describeBond({ actor, bond, isWall, shares = [], hp }: EntryOf<'bond'>): LogLine {
  return line(
    [
      ...(isWall ? [`A section of ${bond}`] : [`The ${bond} on `, { stress: actor.name }]),
      hp.to > 0 ? ' holds' : ' breaks',
    ],
    ...sharesText(shares),
    changeText('HP', hp),
  )
}
