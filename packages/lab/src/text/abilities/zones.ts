import type {
  EffectSpec,
  Layer,
  WallSpec,
  ZoneSpec,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import { diceText, listText } from '../words.ts'
import { type Context, type DescribeSteps, NOUNS } from './context.ts'
import { durationText, objectText } from './endings.ts'
import { glowText } from './modifiers.ts'
import {
  phrase,
  type Sentence,
  say,
  series,
  withOpeningClauses,
  withoutBlanks,
} from './sentences.ts'
import { aimed, rangeText, shapeText, sideNoun } from './targets.ts'
import { ifClause } from './tests.ts'

function placeText({ shape, goesBeside }: ZoneSpec, { aim, target }: Context): string {
  if (shape.form === 'emanation') return `around ${target}`
  if (aim?.aim === 'creature') return `${goesBeside ? 'beside' : 'at'} ${NOUNS.target}`
  return aim ? rangeText(aim) : ''
}

/** When a zone's steps fall on a creature. */
export function zoneOccasion({ on = [], side, everyTime }: ZoneSpec, owner: string): string {
  const someone = `a ${sideNoun(side)}`
  const moves = withoutBlanks([
    on.includes('enter') &&
      (on.includes('moveWithin') ? 'enters a space of the area' : 'enters the area'),
    on.includes('start') && 'starts its turn in the area',
    on.includes('end') && 'ends its turn in the area',
    on.includes('enterCore') && 'enters the space at the area’s middle',
    on.includes('cross') && 'passes through the wall or a breach in it',
  ]).map((move, at) => (at > 0 ? move.replace('in the area', 'there') : move))
  const events = withoutBlanks([
    moves.length > 0 && `${someone} ${listText(moves, 'or')}`,
    on.includes('sweep') && `the area moves onto ${moves.length > 0 ? 'it' : someone}`,
  ])
  const canRecur = on.includes('enter') || on.includes('sweep') || on.includes('cross')
  return series(
    withoutBlanks([
      events.length > 0 &&
        phrase('when', series(events, 'or'), canRecur && !everyTime && '(once per turn)'),
      on.includes('stride') && `for every 5 ft that ${someone} moves in the area`,
      on.includes('sourceStart') &&
        phrase(
          `at the start of each of ${owner}’s turns`,
          on.length > 1 && `for one ${sideNoun(side)} there`,
        ),
    ]),
  )
}

const BARRED_TEXT = {
  all: 'lets no creature through',
  living: 'lets only a Construct or an Undead pass or reach through',
  light: 'stops a creature of gas and a Small or smaller flier',
}

const WALL_COVER_TEXT = { half: 'half', threeQuarters: 'three-quarters', total: 'total' }

const STOPPED_TEXT = {
  mundaneShots: 'nonmagical ranged attacks',
  magicalShots: 'magical ranged attacks',
  spells: 'spells',
}

function layerText({ name, stops, damage, spell, wind }: Layer): string {
  return phrase(
    name,
    stops && `(which stops ${STOPPED_TEXT[stops]})`,
    'by',
    damage ? `${damage.hp} ${damage.type} damage` : spell,
    wind && 'or another strong wind',
  )
}

function wallSentences(wall: WallSpec): Sentence[] {
  const { bars, cover, opaque, closed, force, wind, stopsSpells, teleportDc, escapeDc, sections } =
    wall
  const features = withoutBlanks([
    closed && 'is closed all round',
    bars && BARRED_TEXT[bars],
    force && 'holds on the Ethereal Plane too',
    cover && `gives ${WALL_COVER_TEXT[cover]} cover`,
    opaque && 'blocks sight',
    wind && 'turns aside arrows and gas',
    stopsSpells !== undefined && `keeps out spells of level ${stopsSpells} or lower`,
  ])
  return withoutBlanks([
    features.length > 0 && say('the barrier', listText(features)),
    wall.sheltersSource && say('that cover', 'is for its maker alone'),
    wall.ac &&
      !wall.layers &&
      say('it', `has AC ${wall.ac} and its maker’s HP maximum, and ends at 0 HP`),
    wall.layers &&
      say(
        `its layers (AC ${wall.ac})`,
        `can be destroyed in order: ${wall.layers.map(layerText).join('; ')}`,
      ),
    sections && say('each 10 ft section', `can be broken (${objectText(sections)})`),
    teleportDc && say('teleporting out', `takes a DC ${teleportDc} Charisma saving throw`),
    escapeDc &&
      say(
        'a foe that it would surround',
        `can use its reaction to get out on a successful DC ${escapeDc} Dexterity saving throw`,
      ),
  ])
}

export function zoneSentences(
  effect: EffectSpec,
  zone: ZoneSpec,
  context: Context,
  describe: DescribeSteps,
): Sentence[] {
  const {
    shape,
    side,
    difficult,
    fillsAir,
    solid,
    carries,
    ends,
    endsUpTo,
    when,
    obscures,
    steps = [],
    inside,
    drift,
    budget,
  } = zone
  const { owner } = context
  const noun = owner === NOUNS.caster ? 'the spell' : 'the effect'
  const within = {
    ...context,
    target: NOUNS.other,
    effect: noun,
    parentEffectName: noun,
    save: undefined,
  }
  const features = withoutBlanks([
    difficult &&
      phrase(
        zone.overgrown ? 'costs 4 ft of movement for each foot' : 'is difficult terrain',
        side && `for ${side}`,
        fillsAir && 'even in the air',
      ),
    effect.glow && glowText(effect),
    solid && 'is solid at its middle',
    zone.follows && `moves with ${owner}`,
    zone.headwind && `costs 2 ft of movement for each foot toward ${owner}`,
    zone.clearings && `leaves out any squares that ${owner} chooses`,
    zone.camouflageDc &&
      `takes a DC ${zone.camouflageDc} Perception check to recognise, for one that did not see it appear`,
    zone.stays && 'stays where it is',
    carries && 'carries along those that it has restrained',
    ends &&
      phrase(
        'ends any',
        listText(ends, 'or'),
        endsUpTo !== undefined && `of a spell of level ${endsUpTo} or lower`,
        'that it overlaps',
      ),
    obscures &&
      {
        haze: 'is lightly obscured',
        fog: 'is heavily obscured',
        darkness: 'is in magical darkness',
      }[obscures],
    drift && `moves ${drift} ft away from ${owner} at the start of each of ${owner}’s turns`,
  ])
  const extent = phrase(shapeText(shape), placeText(zone, context), durationText(effect, context))
  const struck = describe(steps, within)
  const takesOne = zone.on?.join() === 'sourceStart'
  const inner = inside && { ...inside, tied: undefined }
  return withoutBlanks([
    say(
      noun,
      shape.size === 0
        ? phrase('encloses', context.target, durationText(effect, context))
        : `occupies ${extent}`,
    ),
    features.length > 0 && say('the area', listText(features)),
    ...(zone.wall ? wallSentences(zone.wall) : []),
    zone.burns &&
      say(
        'a square that fire reaches',
        `burns away in 1 round, dealing ${diceText(zone.burns)} fire damage to a creature that starts its turn there`,
      ),
    effect.undispellable && say(noun, 'can’t be dispelled'),
    ...withOpeningClauses(
      [`while a ${sideNoun(side)} is in the area`],
      describe(inner ? [{ do: 'effect', effect: inner }] : [], within),
    ),
    ...withOpeningClauses(
      [zoneOccasion(zone, owner), ifClause(when, within)],
      takesOne
        ? aimed({ aim: 'creature', side }, struck, context, 'in the area', NOUNS.other)
        : struck,
    ),
    budget && say(noun, `ends once it has dealt ${budget} damage`),
  ])
}
