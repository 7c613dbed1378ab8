import type { AttackRoll, DamageRoll } from '../rules/attack-roll.ts'
import type { Cell } from '../rules/board.ts'
import type { Dice } from '../rules/dice.ts'
import type { LogEntry } from '../rules/log.ts'

/** Names and figures stay apart from the words around them, so that a page can stress them. */
export type Phrase = readonly (string | { readonly stress: string | number })[]

export interface LogLine {
  readonly headline: Phrase
  /** The dice and the sums behind the headline. */
  readonly details: readonly string[]
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function cellText({ x, y }: Cell): string {
  return `(${x},${y})`
}

function plus(bonus: number): string {
  if (bonus === 0) return ''
  return bonus < 0 ? ` − ${-bonus}` : ` + ${bonus}`
}

export function diceText({ count, sides, bonus }: Dice): string {
  return `${count}d${sides}${plus(bonus)}`
}

function attackText(weapon: string, { d20s, kept, bonus, ac, advantage }: AttackRoll): string {
  const label = advantage === null ? weapon : `${weapon}, advantage (${advantage})`
  const dice = `d20 [${d20s.join(', ')}]${d20s.length > 1 ? ` keeps ${kept}` : ''}`
  const natural = kept === 1 || kept === 20 ? `, natural ${kept}` : ''
  return `${label}: ${dice}${plus(bonus)} = ${kept + bonus} against AC ${ac}${natural}`
}

function damageText({ faces, sides, bonus, total }: DamageRoll): string {
  return `Damage: ${faces.length}d${sides} [${faces.join(', ')}]${plus(bonus)} = ${total}`
}

function line(headline: Phrase, ...details: string[]): LogLine {
  return { headline, details }
}

export function describeEntry(entry: LogEntry): LogLine {
  if (entry.kind === 'result') {
    const outcome = { victory: 'The party wins', defeat: 'The party falls', draw: 'A draw' }[
      entry.status
    ]
    return line([{ stress: outcome }, ` in round ${entry.round}`])
  }
  const actor = { stress: entry.actor.name }
  switch (entry.kind) {
    case 'initiative': {
      const { d20, bonus } = entry
      return line([actor, ` rolls initiative: d20 [${d20}]${plus(bonus)} = ${d20 + bonus}`])
    }
    case 'turn':
      return line([`${entry.actor.name}'s turn`])
    case 'move': {
      const { from, path } = entry
      return line([actor, ` moves from ${cellText(from)} to ${cellText(path.at(-1) ?? from)}`])
    }
    case 'attack': {
      const { roll, hit } = entry
      const target = { stress: entry.target.name }
      const rolled = attackText(entry.weapon, roll)
      if (!hit) return line([actor, ' misses ', target], rolled)
      const verb = roll.outcome === 'critical' ? ' critically hits ' : ' hits '
      return line(
        [actor, verb, target, ' for ', { stress: hit.damage.total }],
        rolled,
        `${damageText(hit.damage)}, HP ${hit.hp.from} → ${hit.hp.to}`,
      )
    }
    case 'ability': {
      const headline = [actor, ` uses ${entry.ability} on `, { stress: entry.target.name }]
      return entry.renewed ? line(headline, 'The poison starts afresh') : line(headline)
    }
    case 'effect':
      return entry.change === 'added'
        ? line([
            actor,
            ` is poisoned (${plural(entry.turns, 'turn')}, ${entry.damage} damage per turn)`,
          ])
        : line(['Poison wears off ', actor])
    case 'poison':
      return line(
        [actor, ' takes ', { stress: entry.damage }, ' poison damage'],
        `HP ${entry.hp.from} → ${entry.hp.to}`,
      )
    case 'defeat':
      return line([actor, ' is defeated'])
    default:
      throw new Error(`A log entry of the kind "${entry.kind}" has no text`)
  }
}

export function phraseText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.stress)).join('')
}

export function entryText(entry: LogEntry): string {
  const { headline, details } = describeEntry(entry)
  return [phraseText(headline), ...details].join(' · ')
}
