import { attackText, facesText, type LogLine, line } from '@encounter-lab/lab/text/log-line.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import type { DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { LogEntry, Mention } from '@encounter-lab/tabletop/log.ts'
import type { Frozen } from 'ecs-schedule'
import type { SkirmishEvent } from '../../ecs/events.ts'

type SkirmishEntry = Frozen<SkirmishEvent<Mention>>

const KINDS: Record<SkirmishEntry['kind'], true> = {
  attack: true,
  ability: true,
  effect: true,
  poison: true,
  defeat: true,
}

export function isSkirmishEntry(entry: LogEntry): entry is SkirmishEntry {
  return entry.kind in KINDS
}

function damageText(roll: DamageRoll): string {
  return `Damage: ${facesText(roll)} = ${roll.total}`
}

export function describeSkirmishEntry(entry: SkirmishEntry): LogLine {
  const actor = { stress: entry.actor.name }
  switch (entry.kind) {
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
  }
}
