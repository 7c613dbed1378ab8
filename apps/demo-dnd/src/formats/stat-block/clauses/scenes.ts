import { AREA_RULES, type Layout, placed } from '../areas.ts'
import { Grammar, type Rule, SELF } from '../grammar.ts'
import type { Reading } from '../reading.ts'
import { aimBy } from '../victims.ts'
import { IDLE_WORD, VICTIM } from '../wording.ts'

/** A sentence that says how something looks and where it falls, and leaves what it does to the next. */
interface Scene extends Layout {
  hasVerb?: true
  isMagical?: true
}

const VERBS = [
  'exhale|breathe|spit|spew|spray|belch|vomit|emit|utter|release|unleash|expel|discharge|project|send',
  'hurl|throw|fire|shoot|launch|create|conjure|call|point|beat|flap|slam|stomp|sweep|swing|lash',
  'roar|scream|screech|shriek|howl|wail|bellow|sing|let|fix|glare|gaze|stare',
  'erupt|fill|shake|form|extend|burst|explode|strike|fall|collapse|rise|swirl|blow|rain',
].join('|')

const SCENE = new Grammar<Scene>([
  ...AREA_RULES,
  ['magical(?:ly)?', (scene) => Object.assign(scene, { isMagical: true })],
  ['(?:creating|forming|filling)(?= an? \\d)', () => true],
  [`(?:${VERBS})(?:e?s)`, (scene) => Object.assign(scene, { hasVerb: true })],
  // Only between two adjectives or nouns, where no clause can begin.
  [
    `(?!§|it\\b|the\\b)${IDLE_WORD}(?:,| and) (?!§|it\\b|the\\b|an?\\b)(?![a-z]*(?:s|ing)\\b)${IDLE_WORD}`,
    () => true,
  ],
  [`${IDLE_WORD}(?!,(?! (?:creating|forming|filling) ))`, () => true],
])

function sceneOf(words: string): Scene | undefined {
  const scene: Scene = {}
  return SCENE.reads(words, scene) && scene.hasVerb ? scene : undefined
}

function setScene(reading: Reading, words = ''): boolean {
  const scene = !reading.isStanding && reading.isUntouched && !reading.area && sceneOf(words)
  if (!scene) return false
  const { shape, range, isMagical } = scene
  // With no place in it, it must be the creature's own doing, or go on from such a sentence.
  const isOwn = words.includes(SELF) || reading.pointRange !== undefined
  if (!shape && range === undefined && !isOwn) return false
  if (shape) reading.area = { shape: placed(shape, range), range }
  else reading.pointRange ??= range
  if (isMagical) reading.ability.magical = true
  return true
}

function single(reading: Reading, words = '', victims = '', mustSee = ''): boolean {
  const scene = /^(?:§ )?(?:can )?(?:targets?|chooses)$/i.test(words) ? {} : sceneOf(words)
  const gate = scene && !scene.shape && reading.isUntouched && aimBy(reading, victims)
  if (gate && mustSee) gate.push({ is: 'seeing' })
  return !!gate
}

const SENTENCE_START = '(?<=^|\\. )'
const HARM_FOLLOWS = '(?=[.,].{0,120}(?:DC ?\\d|damage))'

export const SCENE_LABELS: readonly Rule<Reading>[] = [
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
