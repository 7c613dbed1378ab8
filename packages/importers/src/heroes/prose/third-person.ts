// A character sheet says "you", and the reader of abilities knows the wording of stat blocks.

export const HERO = 'hero'

const IRREGULAR: Readonly<Record<string, string>> = {
  ...{ have: 'has', are: 'is', "aren't": "isn't", "don't": "doesn't", do: 'does', fly: 'flies' },
}
const REGULAR =
  'add become cast choose deal die drop end enter fail gain hit ignore make move reduce regain roll score start succeed surprise take teleport use'
const VERB = new RegExp(
  `\\byou( also)? (${[...Object.keys(IRREGULAR), ...REGULAR.split(' ')].join('|')})(?![\\w'])`,
  'gi',
)

const LEVEL_CLAUSE =
  /^(?:(?:starting|beginning|also) )?(?:at|by|when you reach) (?:\d+\w\w level|level \d+), /i

/** Without the level at which a feature comes. One in a later sentence changes the feature, and stays. */
export function withoutLevels(text: string): string {
  return text.replace(LEVEL_CLAUSE, '').replace(/^you/, 'You')
}

export function inThirdPerson(text: string): string {
  return text
    .replace(/(?: that)? you make to avoid or end the (\w+) condition/gi, ' against being $1')
    .replace(/\byou magically\b/gi, 'you')
    .replace(/one of the following actions (as a bonus action): ([\w, ]+)/gi, 'the $2 action $1')
    .replace(/\byou're\b/gi, 'you are')
    .replace(/\byou gain (?=(?:dis)?advantage|resistance|immunity)/gi, 'you have ')
    .replace(VERB, (_, __, verb: string) => `you ${IRREGULAR[verb.toLowerCase()] ?? `${verb}s`}`)
    .replace(/\byourself\b/gi, 'itself')
    .replace(/(?<=^|\. )your\b/gi, `The ${HERO}'s`)
    .replace(/\byour\b/gi, 'its')
    .replace(/(?<=^|\. )you\b/gi, `The ${HERO}`)
    .replace(/\byou\b/gi, `the ${HERO}`)
}
