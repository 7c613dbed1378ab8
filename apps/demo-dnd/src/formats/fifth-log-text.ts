import type { Frozen } from 'ecs-schedule'
import type { HitPointChange } from '../rules/events.ts'
import type {
  Adjustment,
  DamageShare,
  FifthHappening,
  Mishap,
  TestRoll,
} from '../rules/fifth/events.ts'
import type { Cost } from '../rules/fifth/vocabulary/ability.ts'
import { FEET_PER_SQUARE, SCORE_NAMES } from '../rules/fifth/vocabulary/terms.ts'
import type { Mention } from '../rules/log.ts'
import {
  attackText,
  COVER_TEXT,
  d20Text,
  edgesOf,
  facesText,
  type LogLine,
  line,
} from './log-line.ts'
import { capitalized, cellText, listText, signed } from './words.ts'

type Entry = Frozen<FifthHappening<Mention>>
type Of<Kind> = Extract<Entry, { kind: Kind }>

const MISHAPS: Readonly<Record<Mishap, string>> = {
  down: 'goes down',
  stable: 'is stable',
  dies: 'dies',
  survives: 'stays up, at 1 HP',
  stands: 'stands up',
  splits: 'splits in two',
  turnedAside: 'is not hit after all',
  succeedsInstead: 'succeeds instead',
  hitsInstead: 'hits instead',
  foiled: 'is foiled',
  revives: 'comes back to life',
}

const COSTS: Partial<Record<Cost, string>> = {
  bonus: ' (bonus action)',
  reaction: ' (reaction)',
  legendary: ' (legendary action)',
  lair: ' (lair action)',
}

const PLACINGS: Readonly<Record<Of<'placed'>['how'], string>> = {
  pushed: 'is pushed to',
  pulled: 'is pulled to',
  teleports: 'teleports to',
  falls: 'falls to',
  moved: 'is moved to',
  arrives: 'arrives at',
}

const POOLS = { current: 'HP', temporary: 'temporary HP', maximum: 'maximum HP' }

const change = ({ from, to }: HitPointChange): string => `${from} → ${to}`

function adjustmentsText(adjustments: readonly Adjustment[]): string[] {
  return adjustments.map(({ name, amount }) => `with ${signed(amount)} from ${name}`)
}

function testText(roll: TestRoll | undefined): string[] {
  if (!roll) return []
  const sum = `${d20Text(roll, roll.bonus)} against DC ${roll.dc}`
  return [sum, ...edgesOf(roll), ...adjustmentsText(roll.adjustments)]
}

function shareText({ type, rolls, changes, amount }: DamageShare): string {
  const dice = rolls.map(facesText).join(' + ')
  if (rolls.length === 0 || dice === `${amount}`) return `${amount} ${type}`
  if (changes.length === 0) return `${dice} = ${amount} ${type}`
  return `${dice} ${type}, ${changes.join(', ')}: ${amount}`
}

function describeStrike({
  actor,
  target,
  ability,
  roll,
  adjustments,
  cover,
  bond,
}: Of<'strike'>): LogLine {
  const verb = { miss: ' misses ', hit: ' hits ', critical: ' critically hits ' }[roll.outcome]
  return line(
    [{ stress: actor.name }, verb, ...(bond ? [`the ${bond} on `] : []), { stress: target.name }],
    attackText(ability, roll),
    ...(cover > 0 ? [COVER_TEXT[cover] ?? ''] : []),
    ...adjustmentsText(adjustments),
  )
}

/** " is Prone", " is no longer Paralyzed (Claw)" or " gains Burning". */
function effectText({ kind, effect, conditions }: Of<'gain' | 'lose'>): string {
  const names = conditions.filter((condition) => condition !== 'exhaustion').map(capitalized)
  if (names.length === 0) return ` ${kind}s ${effect}`
  const cause = names.includes(effect) ? '' : ` (${effect})`
  return ` is ${kind === 'lose' ? 'no longer ' : ''}${listText(names)}${cause}`
}

export function describeFifth(entry: Entry): LogLine {
  const actor = { stress: entry.actor.name }
  switch (entry.kind) {
    case 'use': {
      const on = entry.target.id === entry.actor.id ? [] : [' on ', { stress: entry.target.name }]
      const at = entry.at
        ? ` toward ${cellText({ x: Math.floor(entry.at.x), y: Math.floor(entry.at.y) })}`
        : ''
      return line([actor, ` uses ${entry.ability}`, ...on, `${at}${COSTS[entry.cost] ?? ''}`])
    }
    case 'ready':
      return line([actor, ` readies ${entry.ability}`])
    case 'strike':
      return describeStrike(entry)
    case 'save': {
      const save = `${entry.saved ? 'passes' : 'fails'} the ${SCORE_NAMES[entry.score]} save`
      const details = entry.roll ? testText(entry.roll) : ['no roll']
      return line([actor, ` ${save} against ${entry.against}`], ...details)
    }
    case 'check':
      return line(
        [actor, ` ${entry.passed ? 'passes' : 'fails'} the ${capitalized(entry.skill)} check`],
        ...testText(entry.roll),
      )
    case 'damage':
      return line(
        [actor, ' takes ', { stress: entry.total }, ` from ${entry.cause}`],
        ...entry.shares.map(shareText),
        ...(entry.temporary > 0 ? [`${entry.temporary} off temporary HP`] : []),
        `HP ${change(entry.hp)}`,
      )
    case 'hp': {
      const { hp, of, cause } = entry
      const amount = { stress: Math.abs(hp.to - hp.from) }
      const verb = hp.to < hp.from ? ' loses ' : ' gains '
      return line([actor, verb, amount, ` ${POOLS[of]} (${cause})`], `${POOLS[of]} ${change(hp)}`)
    }
    case 'bond':
      return line(
        [`The ${entry.bond} on `, actor, entry.hp.to > 0 ? ' holds' : ' breaks'],
        `HP ${change(entry.hp)}`,
      )
    case 'gain':
    case 'lose':
      return line([actor, effectText(entry)])
    case 'immune':
      return line([actor, ` is immune to the effect (${entry.effect})`])
    case 'deathSave':
      return line(
        [actor, entry.roll ? ' makes a death save' : ' is hurt while down'],
        ...testText(entry.roll),
        `${entry.successes} passed, ${entry.failures} failed`,
      )
    case 'chance':
      return line([actor, ` rolls for ${entry.cause}`], `d${entry.sides} [${entry.die}]`)
    case 'recharge':
      return line(
        [actor, ` ${entry.recharged ? 'recharges' : 'fails to recharge'} ${entry.ability}`],
        `d6 [${entry.die}]`,
      )
    case 'placed': {
      const height = entry.to.z > 0 ? `, ${entry.to.z * FEET_PER_SQUARE} ft up` : ''
      return line([actor, ` ${PLACINGS[entry.how]} ${cellText(entry.to)}${height}`])
    }
    case 'zone':
      return line([actor, ` moves ${entry.effect} to ${cellText(entry.at)}`])
    case 'luck':
      return line(
        [
          actor,
          ` ${entry.rerolled ? 'has the d20 rolled again' : 'changes the roll'} (${entry.cause})`,
        ],
        `d${entry.sides} [${entry.die}]`,
      )
    case 'reason':
      return line([actor, ` thinks: ${entry.reason}`])
    case 'door':
      return line([actor, entry.open ? ' opens a door' : ' shuts a door'])
    case 'mishap':
      return line([actor, ` ${MISHAPS[entry.what]}`])
  }
}
