import type { Rule } from './grammar.ts'
import type { Reading } from './reading.ts'

const anyWordOf = (topics: readonly string[]): RegExp => new RegExp(topics.join('|'), 'i')

/** Provisos that no map can meet. */
const SURROUNDINGS = anyWordOf([
  '^while (?:underwater|in sunlight),',
  '(?:if it \\w+ its turn|moves) in (?:sunlight|(?:running )?water)',
  '^§ swims ',
  '^if within [\\w ]+ tree,',
])

/** What happens outside fights, or changes nothing in one. */
const PASTIMES = anyWordOf([
  'breathe|hold its breath|ice or snow',
  'telepath|communicate|thoughts|can mimic|\\(insight\\)|hears a lie',
  'new body|returns to life|reviv(?:es|ing)|reforms',
  '(?:climb|burrow through) [\\w, ]*(?:surfaces|rock|stone)|material it moves through',
  'objects and structures|carrying capacity|wear or carry|a residence',
  'long jump|jump distance',
  'senses magic|detect magic|pinpoint the location|into the ethereal plane|caused by webs',
  "can't shape-shift|long rest, it can shape-shift|isn't transformed",
  'shape-shifts [\\w ]+ (?:humanoid|giant),|same in each form',
])

const MECHANICS =
  /damage(?! to objects)|saving throw|attack roll|\bhas the \w+ condition|\bcasts\b/i

export function needsWater(text: string): boolean {
  return /^(?:while underwater,|trigger: [^.]* while underwater\.)/i.test(text)
}

/** For an entry in which nothing was understood: whether that is no loss to a fight. */
export function isIdle(text: string): boolean {
  return text
    .split(/(?<=\.) /)
    .every(
      (sentence) =>
        SURROUNDINGS.test(sentence) || (PASTIMES.test(sentence) && !MECHANICS.test(sentence)),
    )
}

/** Clauses beside real effects that change nothing in a fight. Each is pinned at both ends. */
const ASIDES = [
  "being underwater doesn't [\\w ]+ damage",
  "hit or miss: the \\w+ magically returns [\\w§' ]+ ranged attack",
  "if the target is a flammable object [\\w' ]+, it starts burning",
  "any equipment [\\w ]+ isn't transformed",
  'if § dies outside [\\w ]+, it gains a new body [\\w, ]+ somewhere in the \\w+',
  'if § sees its reflection [\\w ]+, § must make this save',
  'gains no benefit from finishing [\\w ]+ rests?',
  "hit point maximum doesn't return to normal when finishing a long rest",
  'hit point maximum decreases by <dice> every 24 hours that elapse',
  `repeats the save every 24 hours that elapse, [\\w ]+ success`,
  "a humanoid (?:slain|reduced) [\\w ]+ rises (?:24 hours later|the following sunset) [\\w§', ]+ (?:control|destroyed)",
  "gains the target's memories [\\w ]+ this action",
  'while the target has any exhaustion levels, it appears \\w+ years older',
  "without §'s permission, no spell [\\w§, ]+ alignment",
  "at which point it reappears in an unoccupied space [\\w§' ]+ of §",
  'can have no more than \\w+ zombies [\\w ]+ time',
  'conjures a \\w+ chain to bind a creature',
  '(?:at which point )?the chain disappears',
  "damaging the \\w+ deals no damage to §, and a destroyed \\w+ regrows [\\w§' ]+ turn",
]

export const ASIDE_CLAUSES: readonly Rule<Reading>[] = ASIDES.map((words) => [words, () => true])
