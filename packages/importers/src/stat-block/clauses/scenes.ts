import { AREA_RULES, type AreaLayout, placed } from '../areas.ts'
import { ENDING, endingOf } from '../endings.ts'
import { Grammar, type Rule, SELF } from '../grammar.ts'
import type { Reading, Steps } from '../reading.ts'
import { attacksOf } from '../routine-names.ts'
import { aimBy } from '../victims.ts'
import { isIdleGap, NO_CLAUSE, VICTIM, WORD } from '../wording.ts'

/** A sentence that says how something looks and where it falls, and leaves what it does to the next. */
interface SceneClause extends AreaLayout {
  hasVerb?: true
  needsFreeLimbs?: true
}

const VERBS = [
  'exhale|breathe|spit|spew|spray|belch|vomit|emit|utter|release|unleash|expel|discharge|project|send',
  'hurl|throw|fire|shoot|launch|create|conjure|call|point|beat|flap|slam|stomp|sweep|swing|lash',
  'roar|scream|screech|shriek|howl|wail|bellow|sing|let|fix|glare|gaze|stare',
  'erupt|fill|shake|form|extend|burst|explode|strike|fall|collapse|rise|swirl|blow|rain',
].join('|')

const SCENE = new Grammar<SceneClause>([
  ...AREA_RULES,
  [
    ', provided that it has no creature grappled$',
    (scene) => Object.assign(scene, { needsFreeLimbs: true }),
  ],
  ['(?:, )?(?:creating|forming|filling)(?= an? \\d)', () => true],
  [`(?:${VERBS})(?:e?s|(?<=s [a-z]+))`, (scene) => Object.assign(scene, { hasVerb: true })],
  [
    `(?!§)(${WORD})(?:,| and) (?!an?\\b)${NO_CLAUSE}(${WORD})`,
    (_, ...pair) => isIdleGap(pair.join(' ')),
  ],
  [`(${WORD})`, (_, word) => isIdleGap(word)],
])

function sceneOf(words: string): SceneClause | undefined {
  const scene: SceneClause = {}
  return SCENE.reads(words, scene, ' ') && scene.hasVerb ? scene : undefined
}

function setScene(reading: Reading, words = ''): boolean {
  const scene = !reading.isStanding && reading.isUntouched && !reading.area && sceneOf(words)
  if (!scene) return false
  const { shape, range } = scene
  // With no place in it, it must be the creature's own doing, or go on from such a sentence.
  const isOwn = words.includes(SELF) || reading.pointRange !== undefined
  if (!shape && range === undefined && !isOwn) return false
  if (shape) reading.area = { shape: placed(shape, range), range }
  else reading.pointRange ??= range
  if (scene.needsFreeLimbs)
    reading.ability.when.push({
      is: 'holding',
      names: attacksOf(reading),
      self: true,
      not: true,
    })
  if (/\bmagical/i.test(words)) reading.ability.magical = true
  return true
}

function single(reading: Reading, words = '', victims = '', mustSee = ''): boolean {
  const scene = /^(?:§ )?(?:can )?(?:targets?|chooses)$/i.test(words) ? {} : sceneOf(words)
  const gate = scene && !scene.shape && reading.isUntouched && aimBy(reading, victims)
  if (gate && mustSee) gate.push({ is: 'seeing' })
  return !!gate
}

/** A cloud stays where it was let out, and what follows falls on those who start a turn in it. */
function linger(reading: Reading, words = '', span = ''): boolean {
  const { shape, range = 0 } = sceneOf(words) ?? {}
  if (shape?.form !== 'sphere' || !reading.isUntouched) return false
  const steps: Steps = []
  const zone = { shape, on: ['start' as const], steps }
  const effect = { name: `${reading.ability.name} (cloud)`, zone, ...endingOf(span) }
  if (!reading.aimAt({ aim: 'area', shape, range })) return false
  reading.ability.opening = [{ do: 'effect', effect }]
  reading.enter(steps)
  return true
}

const SENTENCE_START = '(?<=^|\\. )'
const HARM_FOLLOWS = '(?=[.,].{0,120}(?:DC ?\\d|damage))'

export const SCENE_LABELS: readonly Rule<Reading>[] = [
  [
    `${SENTENCE_START}([^.]{1,250})\\.(?: the … spreads around corners(?:, and its area is lightly obscured)?\\.)? it lasts ${ENDING}(?: or until a strong wind disperses it)?\\. (?:any|each) creature that starts its turn in (?:that area|the cloud|the gas)`,
    linger,
  ],
  [
    '§ slams creatures grappled by it into each other or a solid surface\\.',
    (reading) => !!aimBy(reading, 'each creature grappled by it'),
  ],
  [
    '§ kisses a creature charmed by it or a willing creature\\.',
    (reading) => !!aimBy(reading, 'one creature within 5 feet charmed by it'),
  ],
  [
    `((?:§ )?(?:can )?(?:targets?|chooses)|${SENTENCE_START}[^.,]{1,100}?(?= (?:at|on|above|beneath) (?:one|a) ${VICTIM}))(?: (?:at|on|above|beneath))? ((?:one|a|up to) [^.,]{1,200})${HARM_FOLLOWS}(\\. if the target can see (?:§|it),)?`,
    single,
  ],
  [
    `${SENTENCE_START}([^.]{1,250})\\.(?= (?:the … spreads? around corners\\. )?(?:each|every|any|all|creatures) )`,
    setScene,
  ],
  [
    // In the clipped style: "15-foot cone, DC 13 Dex save".
    '(?<=^)([^.,:]{1,60})[.,:](?= DC ?\\d)',
    (reading, words) => /\d/.test(words) && !!aimBy(reading, `each ${words}`),
  ],
]
