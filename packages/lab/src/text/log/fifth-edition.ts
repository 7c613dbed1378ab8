import type {
  FifthHappening,
  Mishap,
  Remark,
  UsesChange,
} from '@encounter-lab/rules-5e/schema/events.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Mention } from '@encounter-lab/tabletop/log.ts'
import type { Frozen } from 'ecs-schedule'
import { type LogLine, line } from '../log-line.ts'
import { aside, capitalized, cellText, plural } from '../words.ts'
import {
  describeCheck,
  describeDeathSave,
  describeDispel,
  describeReroll,
  describeSave,
  describeSetFace,
  describeStrike,
  describeSwing,
} from './d20-tests.ts'
import { describeGain, describeLoss, describeNoEffect } from './effects.ts'
import type { EntryOf } from './entry.ts'
import {
  changeText,
  describeBond,
  describeDamage,
  describeHp,
  describeSoften,
  rolledText,
} from './hit-points.ts'

const MISHAPS: Readonly<Record<Mishap, string>> = {
  down: 'goes down',
  stable: 'is stable',
  dies: 'dies',
  survives: 'stays up, at 1 HP',
  stands: 'stands up',
  splits: 'splits in two',
  turnedAside: 'is not hit after all',
  succeedsInstead: 'succeeds instead',
  failsInstead: 'fails instead',
  hitsInstead: 'hits instead',
  foiled: 'is foiled',
  revives: 'comes back to life',
  leaves: 'leaves the fight',
  defects: 'changes sides for good',
  dropsWeapon: 'drops its weapon',
  picksUp: 'picks up its weapon',
  intercepts: 'becomes the target of the attack',
  takesNormalHit: 'takes the critical hit as a normal one',
  reflects: 'turns the spell on its caster',
}

const REMARKS: Readonly<Record<Remark, string>> = {
  critical: 'scores a critical hit',
  failsBadly: 'has failed by 5 or more',
  evades: 'takes no damage',
  flees: 'has to flee',
  lured: 'has to come closer',
  wanders: 'has to move at random',
  lashesOut: 'has to attack a random creature in reach',
  losesTurn: 'can take no action',
  isCornered: 'has nowhere to go',
  tooMuchWork: 'has set off more than one turn can hold, and the rest is left out',
  tooManyTurns: 'has had as many turns in a row as a fight allows',
}

const COSTS: Partial<Record<Cost, string>> = {
  bonus: 'bonus action',
  reaction: 'reaction',
  legendary: 'legendary action',
  lair: 'lair action',
}

const OCCASIONS = {
  opportunity: 'opportunity attack',
  readied: 'readied action',
  beforehand: 'before the fight',
}

const PLACINGS: Readonly<Record<EntryOf<'placed'>['how'], string>> = {
  pushed: 'is pushed to',
  pulled: 'is pulled to',
  teleports: 'teleports to',
  falls: 'falls to',
  climbs: 'climbs to',
  jumps: 'jumps to',
  thrown: 'is thrown to',
  moved: 'is moved to',
  arrives: 'arrives at',
}

function spentText({ name, from, to }: UsesChange, ability: string): string {
  return name === ability ? `${plural(to, 'use')} left` : `${name}: ${from - to} spent, ${to} left`
}

function describeUse({
  actor,
  target,
  ability,
  cost,
  occasion,
  spent = [],
  at,
}: EntryOf<'use'>): LogLine {
  const on = target.id === actor.id ? [] : [' on ', { stress: target.name }]
  const toward = at ? ` toward ${cellText({ x: Math.floor(at.x), y: Math.floor(at.y) })}` : ''
  return line(
    [
      { stress: actor.name },
      ` uses ${ability}`,
      ...on,
      `${toward}${aside(occasion ? OCCASIONS[occasion] : COSTS[cost])}`,
    ],
    ...spent.map((uses) => spentText(uses, ability)),
  )
}

function dieText(sides: number, die: number, atLeast?: number): string {
  const verdict =
    atLeast === undefined ? '' : die < atLeast ? `, under ${atLeast}` : `, at least ${atLeast}`
  return `d${sides} [${die}]${verdict}`
}

function runnerText(tactic: string): string {
  return tactic === PERSON ? 'you' : `the ${capitalized(tactic)} tactic`
}

export function describeFifth(entry: Frozen<FifthHappening<Mention>>): LogLine {
  const actor = { stress: entry.actor.name }
  switch (entry.kind) {
    case 'use':
      return describeUse(entry)
    case 'regain': {
      const { uses, cause } = entry
      return line(
        [actor, ` ${uses.to < uses.from ? 'loses' : 'regains'} ${uses.name}${aside(cause)}`],
        changeText(uses.name, uses),
      )
    }
    case 'ready':
      return line([actor, ` readies ${entry.ability}`])
    case 'strike':
      return describeStrike(entry)
    case 'save':
      return describeSave(entry)
    case 'check':
      return describeCheck(entry)
    case 'dispel':
      return describeDispel(entry)
    case 'deathSave':
      return describeDeathSave(entry)
    case 'reroll':
      return describeReroll(entry)
    case 'setFace':
      return describeSetFace(entry)
    case 'boost':
    case 'guard':
      return describeSwing(entry)
    case 'damage':
      return describeDamage(entry)
    case 'soften':
      return describeSoften(entry)
    case 'hp':
      return describeHp(entry)
    case 'bond':
      return describeBond(entry)
    case 'gain':
      return describeGain(entry)
    case 'lose':
      return describeLoss(entry)
    case 'noEffect':
      return describeNoEffect(entry)
    case 'immune':
      return line(
        [actor, ` is immune to the effect${aside(entry.effect)}`],
        entry.by && `protected by ${entry.by}`,
      )
    case 'chance':
      return line(
        [actor, ` rolls for ${entry.cause}`],
        dieText(entry.sides, entry.die, entry.atLeast),
        entry.result,
      )
    case 'recharge':
      return line(
        [actor, ` ${entry.recharged ? 'recharges' : 'fails to recharge'} ${entry.ability}`],
        dieText(6, entry.die, entry.atLeast),
      )
    case 'placed': {
      const { how, to, fromFeetUp } = entry
      const height =
        to.z === 0 ? '' : `, ${Math.abs(to.z) * FEET_PER_SQUARE} ft ${to.z > 0 ? 'up' : 'down'}`
      return line(
        [actor, ` ${PLACINGS[how]} ${cellText(to)}${height}`],
        how === 'falls' && (fromFeetUp ?? 0) > 0 && `from ${fromFeetUp} ft up`,
      )
    }
    case 'joins':
      return line([
        actor,
        ` joins the fight with ${entry.hp} HP, on ${entry.target.name}'s initiative`,
      ])
    case 'zone':
      return line([actor, ` moves ${entry.effect} to ${cellText(entry.at)}`])
    case 'luck':
      return line(
        [
          actor,
          ` ${entry.rerolled ? 'has the d20 rolled again' : 'changes the roll'}${aside(entry.cause)}`,
        ],
        dieText(entry.sides, entry.die),
      )
    case 'scoreLoss':
      return line(
        [actor, ' loses ', { stress: entry.roll.total }, ` Strength${aside(entry.cause)}`],
        rolledText(entry.roll),
        `${entry.left} left`,
      )
    case 'aftermath':
      return line(['The last foe has fallen, and the party sees to its own'])
    case 'reason':
      return line([actor, ` thinks: ${entry.reason}`])
    case 'door':
      return line([actor, entry.open ? ' opens a door' : ' shuts a door'])
    case 'mishap':
      return line([
        actor,
        `${entry.spell ? `'s ${entry.spell}` : ''} ${MISHAPS[entry.what]}${aside(entry.cause)}`,
      ])
    case 'remark':
      return line([actor, ` ${REMARKS[entry.what]}${aside(entry.cause)}`])
    case 'handOver':
      return line([
        actor,
        ` is handed over from ${runnerText(entry.from)} to ${runnerText(entry.to)}`,
      ])
  }
}
