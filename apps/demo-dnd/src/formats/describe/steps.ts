import { flat } from '../../content/craft.ts'
import type {
  Duration,
  EffectSpec,
  Grants,
  MundaneDefence,
  RollModifier,
  Speeds,
  Trigger,
  ZoneSpec,
} from '../../rules/fifth/vocabulary/effect.ts'
import type { AttackStep, MoveStep, SaveStep, Step } from '../../rules/fifth/vocabulary/steps.ts'
import { DAMAGE_TYPES, SCORE_NAMES } from '../../rules/fifth/vocabulary/terms.ts'
import { capitalized, diceText, listText, plural, signed } from '../words.ts'
import { HINDRANCE_TEXT, KNACK_TEXT, MOMENT_TEXT, ROLL_TEXT, STEP_TEXT } from './terms.ts'
import { proviso, targetingText, testsText } from './tests.ts'

type Piece = string | false | undefined | 0

const joined = (pieces: readonly Piece[], between = ', '): string =>
  pieces.filter(Boolean).join(between)

export function speedsText({ walk, hover, ...others }: Speeds): string {
  const more = Object.entries(others).map(([gait, feet]) => `${gait} ${feet} ft`)
  return joined([`${walk} ft`, ...more, hover && 'hovers'])
}

function rollText({
  on,
  score,
  skill,
  edge,
  bonus,
  penalty,
  when,
  once,
  aura,
}: RollModifier): string {
  const rolls = listText(on.map((roll) => ROLL_TEXT[roll]))
  return joined(
    [
      joined([edge, bonus && `+${diceText(bonus)}`, penalty && `−${diceText(penalty)}`], ' and '),
      ` on ${once ? 'the next of its ' : ''}${score ? `${SCORE_NAMES[score]} ` : ''}${skill ? `${capitalized(skill)} ` : ''}${rolls}`,
      proviso(when),
      aura && ` (allies within ${aura} ft too)`,
    ],
    '',
  )
}

function triggerText({ on, when, target, steps }: Trigger): string {
  return `${MOMENT_TEXT[on]}${proviso(when)}${target ? `, ${targetingText(target)}` : ''}: ${stepsText(steps)}`
}

function mundaneText({ types, immune, unless }: MundaneDefence): string {
  const others = unless ? ` that are not ${listText(unless, 'or')}` : ''
  return `${immune ? 'immune to' : 'resists'} ${listText(types)} from nonmagical attacks${others}`
}

export function modifiersText(modifiers: Grants, except?: string): string[] {
  const { conditions = [], hindrances = [], knacks = [], rolls = [], triggers = [] } = modifiers
  const {
    ac,
    leastAc,
    baseAc,
    speed,
    fly,
    grow,
    resists,
    immune = [],
    conditionImmune = [],
    wards,
    absorbs,
    mundane = [],
    weapons,
    glow,
  } = modifiers
  const immunities = [...immune, ...conditionImmune]
  const pieces: Piece[] = [
    listText(conditions.map(capitalized).filter((name) => name !== except)),
    ...hindrances.map((hindrance) => HINDRANCE_TEXT[hindrance]),
    ...knacks.map((knack) => KNACK_TEXT[knack]),
    ac && `${signed(ac)} AC`,
    speed && `${signed(speed)} ft of speed`,
    leastAc && `AC ${leastAc} at least`,
    baseAc && `AC ${baseAc} + Dexterity`,
    fly && `flies ${fly} ft`,
    grow && `a size ${grow > 0 ? 'larger' : 'smaller'}`,
    resists &&
      `resists ${resists.length === DAMAGE_TYPES.length ? 'all damage' : listText(resists)}`,
    immunities.length && `immune to ${listText(immunities)}`,
    ...mundane.map(mundaneText),
    weapons && `its attacks count as ${listText(weapons)}`,
    wards && `no ${listText(wards, 'or')} can charm or frighten it`,
    absorbs && `is healed by ${listText(absorbs)} damage`,
    glow && `lights ${glow} ft around it`,
    ...rolls.map(rollText),
    ...triggers.map(triggerText),
  ]
  return pieces.filter((piece) => typeof piece === 'string').filter(Boolean)
}

function durationText({ edge, of, turns = 1 }: Duration): string {
  if (of === 'current') return 'for this turn'
  if (of === 'lair') return 'until initiative 20 of the next round'
  if (turns > 1) return `for ${turns} rounds`
  return `until ${of === 'source' ? 'the user’s' : 'its'} next turn ${edge}s`
}

const ZONE_MOMENT_TEXT = {
  enter: 'on entering',
  start: 'on starting a turn there',
  end: 'on ending a turn there',
  sweep: 'when it sweeps in',
  stride: 'for each square moved',
  sourceStart: 'as the user’s turn starts',
}

function zoneText({ shape, side, difficult, obscures, on = [], steps, inside }: ZoneSpec): string {
  return joined([
    `a ${shape.size} ft ${shape.form}${side ? ` for ${side}` : ''}`,
    difficult && 'difficult terrain',
    obscures,
    steps &&
      `${listText(
        on.map((moment) => ZONE_MOMENT_TEXT[moment]),
        'or',
      )}: ${stepsText(steps)}`,
    inside && `inside: ${effectText(inside)}`,
  ])
}

function effectText(spec: EffectSpec): string {
  const { name, until, needsSource, limit, bars, escape: way, bond, expel, form, after } = spec
  const freer = way && { bearer: 'it', others: 'an ally', anyone: 'it or an ally' }[way.by]
  const details = joined(
    [
      ...modifiersText(spec, name),
      form?.size && capitalized(form.size),
      form?.speeds && `speed ${speedsText(form.speeds)}`,
      until && durationText(until),
      needsSource && `while the user is ${needsSource}`,
      spec.concentration && 'while the user concentrates',
      spec.tied && 'while its cause lasts',
      limit && `${plural(limit, 'creature')} at a time`,
      bars &&
        `no ${bars.ability} ${{ bearer: 'on it', others: 'on others', anyone: 'meanwhile' }[bars.on]}`,
      way &&
        `${freer} can end it with an action${way.dc ? `, DC ${way.dc}` : ''}${way.disadvantage ? ' with disadvantage' : ''}`,
      bond && `can be cut: AC ${bond.ac}, ${bond.hp} HP`,
      expel &&
        `${expel.damage} damage from inside in a turn forces a DC ${expel.dc} Constitution save to keep it`,
      spec.zone && zoneText(spec.zone),
      spec.expiry && `if it lasts: ${stepsText(spec.expiry)}`,
      after && `afterwards: ${stepsText(after)}`,
    ],
    '; ',
  )
  return details ? `${name} (${details})` : name
}

function attackText({
  bonus,
  reach,
  range,
  longRange,
  advantageWhen,
  hit,
  half,
  miss,
}: AttackStep): string {
  const distance = joined(
    [
      reach && `reach ${reach} ft`,
      range && `range ${joined([`${range}`, longRange && `${longRange}`], '/')} ft`,
    ],
    ' or ',
  )
  const edge = advantageWhen && `advantage${proviso(advantageWhen)}`
  return `${joined([`${signed(bonus)} to hit`, distance, edge])}. On a hit: ${stepsText(hit)}${half ? '. On a miss: half damage' : ''}${miss ? `. On a miss: ${stepsText(miss)}` : ''}`
}

function saveText({
  scores,
  dc,
  plusDamage,
  disadvantageWhen,
  fail,
  badFail,
  half,
  success = [],
}: SaveStep): string {
  const names = listText(
    scores.map((score) => SCORE_NAMES[score]),
    'or',
  )
  const saved = joined([half && 'half damage', stepsText(success)])
  const outcomes = joined(
    [
      fail.length && `failed: ${stepsText(fail)}`,
      badFail && `by 5 or more: ${stepsText(badFail)}`,
      saved && `passed: ${saved}`,
    ],
    ' | ',
  )
  return `DC ${dc}${plusDamage ? ' + damage' : ''} ${names} save${disadvantageWhen ? `, with disadvantage${proviso(disadvantageWhen)}` : ''} [${outcomes || 'no effect within a fight'}]`
}

function moveText({ gait, distance, safe, toward, trample }: MoveStep): string {
  const verb = { speed: 'moves', fly: 'flies', jump: 'jumps', teleport: 'teleports' }[gait]
  const length = typeof distance === 'number' ? `${distance} ft` : `${distance} speed`
  return joined([
    `${verb} up to ${length}`,
    safe && 'provoking nothing',
    toward && `toward ${toward === 'foe' ? 'a foe' : 'the target'}`,
    trample && `through others${proviso(trample.when)}: ${stepsText(trample.steps)}`,
  ])
}

// biome-ignore format: one line for each word of the vocabulary
function stepText(step: Step): string {
  switch (step.do) {
    case 'attack': return attackText(step)
    case 'save': return saveText(step)
    case 'damage': return step.parts.map(({ dice, type, when }) => `${diceText(dice)} ${type}${proviso(when)}`).join(', and ')
    case 'effect': return effectText(step.effect)
    case 'move': return moveText(step)
    case 'if': return `if ${testsText(step.when)} [${stepsText(step.steps)}]${step.otherwise ? `, or else [${stepsText(step.otherwise)}]` : ''}`
    case 'chance': return `on ${step.atLeast} or more on a d${step.sides} [${stepsText(step.steps)}]${step.otherwise ? `, or else [${stepsText(step.otherwise)}]` : ''}`
    case 'each': return `${targetingText(step.target)} [${stepsText(step.steps)}]`
    case 'use': return `uses ${listText(step.options, 'or')}${step.sameTarget ? ' on the target' : step.otherTarget ? ' on another' : ''}`
    case 'push': return `pushed ${step.feet} ft`
    case 'pull': return `pulled ${step.feet} ft`
    case 'heal': return `regains ${diceText(step.dice)} HP`
    case 'temporaryHp': return `${diceText(step.dice)} temporary HP`
    case 'bleed': return `loses ${diceText(step.dice)} HP`
    case 'soften': return `takes ${diceText(step.dice)} less`
    case 'drain': return `maximum HP falls by the ${step.type ?? 'same'} amount${step.feeds ? ', which heals the user' : ''}`
    case 'lift': return `${step.name} ends`
    case 'guard': return `+${diceText(step.dice ?? flat(step.by))} AC against it`
    case 'boost': return `+${diceText(step.dice ?? flat(step.by))} to the roll`
    case 'reroll': return joined(['rolls again', step.bonus && signed(step.bonus), step.advantage && 'with advantage'], ' ')
    case 'extra': return `${diceText(step.dice)} more ${step.type ?? 'weapon'} damage`
    case 'afterwards': return `then ${stepsText(step.steps)}`
    case 'fortify': return `${step.hp} more HP and maximum HP`
    case 'preserve': return `shares in ${step.hp} HP of healing, up to half its maximum`
    case 'leech': return `the user regains ${step.share * 100}% of that`
    case 'cure': return `is rid of being ${listText(step.conditions, 'or')}${step.greater ? ', or of a curse or a drain' : ''}`
    case 'dispel': return `spells on it up to level ${step.level} end, and higher ones on a check`
    case 'regain': return `regains ${step.amount} of its ${step.pool}`
    case 'moveZone': return `moves ${step.name}`
    case 'summon': return joined([`brings in one ${step.sheet?.name ?? step.creature}`, step.hp && `at ${step.hp} HP`, step.limit && `up to ${step.limit}`])
    default: return STEP_TEXT[step.do]
  }
}

export function stepsText(steps: readonly Step[]): string {
  return steps.map(stepText).join('; ')
}
