import type { DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { describeInitiative } from './log/d20-tests.ts'
import { describeFifth } from './log/fifth-edition.ts'
import { attackText, facesText, type LogLine, line, type Phrase } from './log-line.ts'
import { cellText, plural } from './words.ts'

function damageText(roll: DamageRoll): string {
  return `Damage: ${facesText(roll)} = ${roll.total}`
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
    case 'initiative':
      return describeInitiative(entry)
    case 'turn':
      return line([`${entry.actor.name}'s ${entry.isLair ? 'lair, on initiative 20' : 'turn'}`])
    case 'move': {
      const { from, path, feetUp } = entry
      const to = `${cellText(path.at(-1) ?? from)}${feetUp ? `, ${feetUp} ft up` : ''}`
      return line([actor, ` moves from ${cellText(from)} to ${to}`])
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
      return describeFifth(entry)
  }
}

export function phraseText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.stress)).join('')
}

export function entryText(entry: LogEntry): string {
  const { headline, details } = describeEntry(entry)
  return [phraseText(headline), ...details].join(' · ')
}
