import { Grammar, type Rule } from '../grammar/grammar.ts'
import { hasAttackRoll } from '../grammar/wording.ts'
import { areNoncombat } from './sentence.ts'

export const AFTER_A_DELAY = '(?:instantly|in [\\dd]{1,5} (?:days|hours))'
export const ALL_HP = 'all its hit points'

const RESTING = 'is incapacitated in its resting place'
const STAKED = `a piercing weapon made of wood is driven into (?:§'s|its) heart while (?:§|it) ${RESTING}`

/** A map is nobody's resting place. */
export const VAMPIRE_WEAKNESSES = [
  "§ can't enter a residence without an invitation from …",
  '§ takes <damage> (?:if|when) it (?:starts|ends) its turn in running water',
  'forbiddance|harmed by running water|stake to the heart|sunlight hypersensitivity',
  "if a weapon that deals piercing damage is driven into §'s heart while § has the incapacitated condition in its resting place, § has the paralyzed condition until the weapon is removed",
  `§ is destroyed if ${STAKED}|if ${STAKED}, § is paralyzed until the stake is removed`,
]

/** The aboleth's mucus, which works only underwater. */
const MUCUS = [
  "while underwater, § is surrounded by mucus\\. <score> saving throw: DC <n>, each creature in a <feet> emanation originating from § at the end of §'s turn\\. failure: the target is cursed\\. until the curse ends, the target's skin becomes slimy, the target can breathe air and water, and it can't regain hit points unless it is underwater\\. while the cursed creature is outside …, the creature takes <damage> at the end of every 10 minutes unless moisture is applied to its skin before those minutes have passed",
  'while underwater, § is surrounded by …\\. a creature that touches § or that hits it with a melee attack while within <feet> of it must make a DC <n> <score> saving throw\\. on a failure, the creature is diseased for <dice> hours\\. the diseased creature can breathe only underwater',
]

/** An octopus's ink, likewise. */
const INK = [
  `trigger: (?:§ takes damage|a creature ends its turn within <feet> of §) while underwater\\. response: § releases ink that fills a <feet> cube centered on itself, and`,
  `(?:a <feet>-radius cloud of ink extends all around § if it is underwater\\. the area|§ moves up to its swim speed\\. the cube) is heavily obscured for 1 minute(?:, although … can| or until a strong current or similar effect) disperses? the ink(?:\\. after releasing the ink, § can use the dash action as a bonus action)?`,
]

/** The SRD's texts that are full of rules, all of which need a place that no map is. */
const OUT_OF_PLACE = new Grammar<undefined>(
  [...VAMPIRE_WEAKNESSES, ...MUCUS, ...INK].map(
    (words): Rule<undefined> => [`(?:${words})\\.?`, () => true],
  ),
  '(?:(?<=[.:])|(?= §|$))',
)

/** Whether all of an entry's text is known to have no effect in a fight. */
export function isNoncombat(text: string): boolean {
  // Most entries are attacks, and this spares them the search for a topic.
  if (hasAttackRoll(text)) return false
  return areNoncombat(text.split(/(?<=\.)\s+/)) || OUT_OF_PLACE.readsAll(text, undefined)
}
