import { capitalized, listText, plural } from '@encounter-lab/lab/text/words.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { isDying } from '@encounter-lab/rules-5e/queries/health.ts'
import { groundOfZone } from '@encounter-lab/rules-5e/queries/zones.ts'
import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CONDITION, CONDITIONS, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Effect } from '@encounter-lab/rules-5e/state/effect.ts'
import type { Fight } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { type Side, sideOf } from '@encounter-lab/tabletop/creature.ts'
import { initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import { dequal } from 'dequal'
import type { Icon, TokenData, Zone } from '../game/view.ts'
import { isDroppedTorch } from './dropped.ts'
import {
  CONCEALMENT_ICONS,
  CONCENTRATION_ICON,
  conditionIcon,
  creatureIcon,
} from './icons/creatures.ts'

/** A longer effect usually outlasts the fight, so it shows no countdown. */
const MAX_TURNS_SHOWN = 3

/** A token's badge shows the first of these that the creature has. */
const WORST_FIRST: readonly Condition[] = [
  'petrified',
  'paralyzed',
  'stunned',
  'unconscious',
  'incapacitated',
  'restrained',
  'grappled',
  'frightened',
  'charmed',
  'blinded',
  'prone',
  'poisoned',
  'invisible',
]

function effectText({ kind, spec, due, source, bearer }: Effect): string {
  const conditions = CONDITIONS.filter(
    (one) => kind.conditions & bearer.status.conditions & CONDITION[one],
  ).map(capitalized)
  const name =
    conditions.length === 0 || conditions.includes(kind.name)
      ? kind.name
      : `${listText(conditions)} (${kind.name})`
  const { until } = spec
  const turns =
    until?.of === 'source' || until?.of === 'bearer'
      ? due - (until.of === 'source' ? source : bearer).turnsStarted
      : 0
  return turns > 0 && turns <= MAX_TURNS_SHOWN ? `${name}, ${plural(turns, 'turn')} left` : name
}

function firstSideOf({ fight, entrant }: Combatant): Side | undefined {
  return fight.definitions.entrants[entrant]?.side
}

/** It has changed sides for good. */
export function hasChangedSides(creature: Combatant): boolean {
  const first = firstSideOf(creature)
  return !!first && first !== sideOf(creature.entity)
}

function isHarmful({ kind, source, bearer }: Effect): boolean {
  const conditions = kind.conditions & bearer.status.conditions & ~CONDITION.invisible
  return conditions !== 0 || kind.name === BURNING.name || source.team !== bearer.team
}

/** The labels of all its effects, and those of the harmful ones. */
function labelsOf(creature: Combatant): Pick<TokenData, 'effects' | 'harmfulEffects'> {
  const {
    effects,
    causedEffects,
    readied,
    compiled,
    presence,
    successes,
    failures,
    status: { exhaustion },
  } = creature
  if (presence === 'waiting') return { effects: ['Yet to arrive'] }
  if (presence === 'dead') return { effects: [] }
  const kept = causedEffects.filter(({ spec }) => spec.concentration)
  // Of a spell's several effects, the one with its name says most.
  const concentration =
    kept.find(({ kind }) => kind.spell && kind.name.startsWith(kind.spell.name)) ?? kept[0]
  const shown = effects.filter(
    ({ spec, kind }) =>
      !spec.quiet &&
      kind.name !== concentration?.kind.name &&
      kind.common !== 'concentration' &&
      kind.common !== 'dying',
  )
  const held = readied !== null && compiled.powerWithId(readied)
  const states = [
    hasChangedSides(creature) && 'Changed sides',
    isDying(creature) && `Dying: ${successes} passed, ${failures} failed`,
    !isDying(creature) && creature.hp === 0 && 'Unconscious',
    creature.z < 0 && 'Down a pit',
  ]
  const dropped = effects.map(
    ({ kind, weapon }) => kind.flags.weaponDropped && `Dropped: ${weapon}`,
  )
  const exhausted = exhaustion > 1 && `Exhaustion level ${exhaustion}`
  const distinct = (labels: readonly unknown[]): string[] => [
    ...new Set(labels.filter((label) => typeof label === 'string')),
  ]
  return {
    effects: distinct([
      ...states,
      ...shown.map(effectText),
      ...dropped,
      concentration && `Concentrating: ${concentration.kind.name}`,
      held && `Readied: ${held.name}`,
      exhausted,
    ]),
    harmfulEffects: distinct([
      ...states,
      ...shown.filter(isHarmful).map(effectText),
      ...dropped,
      exhausted,
    ]),
  }
}

export function effectsOf(creature: Combatant): readonly string[] {
  return labelsOf(creature).effects
}

function stateOf({ presence, isHere, hp, isBeaten }: Combatant): TokenData['state'] {
  if (presence === 'dead') return 'dead'
  if (!isHere) return 'away'
  return hp === 0 || isBeaten ? 'down' : 'up'
}

function lossOf(creature: Combatant): TokenData['lostAs'] {
  if (firstSideOf(creature) !== 'party') return undefined
  if (hasChangedSides(creature)) return 'made a monster'
  if (creature.presence === 'dead') return 'dead'
  return creature.is(CONDITION.petrified) ? 'petrified' : undefined
}

function concealmentOf({ flags }: Combatant): TokenData['concealment'] {
  return (['underground', 'ethereal', 'hidden'] as const).find((flag) => flags[flag])
}

function badgeIconOf(creature: Combatant): Icon | undefined {
  const condition = WORST_FIRST.find((one) => creature.is(CONDITION[one]))
  const concealment = concealmentOf(creature)
  if (concealment && (condition ?? 'invisible') === 'invisible')
    return CONCEALMENT_ICONS[concealment]
  if (condition) return conditionIcon(condition)
  return commonOn(creature, 'concentration') && CONCENTRATION_ICON
}

function tokenOf(creature: Combatant): TokenData {
  const { entity, name, x, y, z, span, hp, max, temporaryHp, sheet } = creature
  const icon = badgeIconOf(creature)
  return {
    ...{ id: entity.id(), name, x, y, span, hp, max, temporaryHp },
    icon: creatureIcon(sheet),
    side: sideOf(entity),
    feetUp: z * FEET_PER_SQUARE,
    state: stateOf(creature),
    ...labelsOf(creature),
    concealment: concealmentOf(creature),
    lostAs: lossOf(creature),
    badge: icon && { icon },
  }
}

/** "W" for a Goblin Warrior beside a Goblin Minion. */
function initialOf({ fight, sheet }: Combatant): string | undefined {
  const isAmbiguous = fight.definitions.sheets.some(
    (other) => other.name !== sheet.name && creatureIcon(other) === creatureIcon(sheet),
  )
  return isAmbiguous ? sheet.name.match(/(\p{L})\p{L}*\P{L}*$/u)?.[1] : undefined
}

/** An unchanged token keeps its identity, so React does not render it again. */
export function tokensOf(fight: Fight, before: readonly TokenData[] = []): TokenData[] {
  const known = new Map(before.map((token) => [token.id, token]))
  return initiativeOrder(fight.world).map((entity) => {
    const creature = fight.creatureOf(entity)
    const token = { ...tokenOf(creature), initial: initialOf(creature) }
    const old = known.get(token.id)
    return old && dequal(old, token) ? old : token
  })
}

export function zonesOf({ zones }: Fight): Zone[] {
  return zones
    .filter((zone) => !zone.spec.quiet && !isDroppedTorch(zone))
    .map((zone) => {
      const { entity, kind, spec, source, layout } = zone
      return {
        key: entity.id(),
        name: kind.name,
        side: sideOf(source.entity),
        ground: groundOfZone(zone),
        isDark: spec.zone?.obscures === 'darkness',
        faces: spec.zone?.wall ? layout.wall.faces.map(({ line }) => line) : [],
      }
    })
}

/**
 * The creature that a pointer on this square means: one of `wanted`, else a living one, else the
 * highest.
 */
export function creatureOn(
  { creatures }: Fight,
  { x, y }: Cell,
  wanted: readonly Combatant[] = [],
): Combatant | undefined {
  const there = creatures.filter(
    (one) =>
      one.presence !== 'waiting' &&
      x >= one.x &&
      x < one.x + one.span &&
      y >= one.y &&
      y < one.y + one.span,
  )
  return there.sort(
    (one, other) =>
      Number(wanted.includes(other)) - Number(wanted.includes(one)) ||
      Number(other.isHere) - Number(one.isHere) ||
      Number(other.occupiesSpace) - Number(one.occupiesSpace) ||
      other.z - one.z,
  )[0]
}
