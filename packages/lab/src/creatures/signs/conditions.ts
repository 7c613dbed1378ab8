import { playedConditionsOf } from '../unplayed.ts'
import { AREA, clauseBefore, OTHER_CREATURE, type SignReader, signOf } from './sign.ts'

const CONDITION =
  /\b(?:(paraly[sz]ed|petrified|stunned|unconscious|incapacitated|charmed|dominated|possessed|swallowed|engulfed|banished|confused|asleep|unable to (?:move or )?act|drops? to 0|dies)|(restrained|blinded|frightened)|poisoned|grappled|prone|exhaustion|deafened|cursed|slowed)\b/g
const GIVEN =
  /\b(?:or|and|failure|failed save) (?:it |the \w+ )?(?:be|is|becomes?|falls?) (?:\w+ ){0,2}$/
const NOT_GIVEN =
  /\b(?:if|while|unless|until|when|whenever|isn't|not|can't|no longer|that is|that's|friendly)\b|\b(?:an?|the|each|one|creatures) $/
/** It comes after the fight, or to a creature that is down already. */
const REMOTE = /long rest|disease|reduces [^,]{0,30}to 0/
const PROTECTED = /\b(?:immun|resistan|against being|advantage on (?:\w+ )?sav)/

export const condition: SignReader = (unplayed) => {
  const { ability, phrases, text, isWhole } = unplayed
  if ((isWhole || ability.cost === 'passive') && !OTHER_CREATURE.test(text)) return undefined
  if (unplayed.words.search(CONDITION) < 0) return undefined
  const played = playedConditionsOf(unplayed)
  let weight = 0
  for (const phrase of phrases)
    for (const { 0: name, 1: disables, 2: hinders, index } of phrase.matchAll(CONDITION)) {
      const before = phrase.slice(0, index)
      const clause = clauseBefore(phrase, index)
      const isGiven =
        GIVEN.test(clause) || /\bhas the $/.test(clause) || !NOT_GIVEN.test(clause.slice(-45))
      if (!isGiven || PROTECTED.test(before) || played.includes(name)) continue
      // Death and 0 hit points are nearly always the far end of a disease or a drain.
      const isRemote = REMOTE.test(phrase) || (/^d[ir]/.test(name) && !/\bor $/.test(before))
      weight = Math.max(weight, disables && !isRemote ? 0.3 : hinders ? 0.15 : 0.1)
    }
  const isWide = ability.cost !== 'reaction' && AREA.test(text)
  return signOf('condition', weight * (isWide ? 1.5 : 1))
}
