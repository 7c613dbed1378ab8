import type { Unplayed } from '../unplayed.ts'
import { clauseBefore, OTHER_CREATURE, type SignReader, says, signOf, weightIn } from './sign.ts'

const HARM =
  /(?:takes?|suffers?|loses) (?:an extra |an additional )?(?:\d|double|one level)|ha(?:s|ve) disadvantage|(?:is|becomes|falls|or be) (?:\w+ly )?(?:incapacitated|stunned|paralyzed|petrified|blinded|frightened|poisoned|restrained|unconscious|destroyed|slowed|vulnerable)|vulnerability|speed is (?:halved|reduced)|(?:can't|cannot) (?:attack|take|use|regain|cast|willingly)|must (?:succeed|attack)|\bflees?\b/g
const WEAKNESS_TITLE =
  /weakness|sensitiv|vulnerab|aversion|averse|fear of|susceptib|flaw|phobi|coward|fragile|brittle|dependen/
const GEAR = /\b(?:weapon|ammunition|armor|object)s?\b/
/** A trait that also gives something is no plain weakness. */
const GAIN = /\badvantage|instead|lair action|immun|\bgains?\b|each creature/
const SERIOUS =
  /disadvantage on attack|takes \d|incapacitated|stunned|paralyzed|frightened|\bflees?\b/
const NAMED_SUBJECT = /(?:^|, |\. )the (?:[\w'-]+ ){1,3}$/

/** Whether it is the creature itself that the first harm in a trait falls on. */
function harmsItself({ title, text, words }: Unplayed): boolean {
  if (words.search(HARM) < 0) return false
  if (OTHER_CREATURE.test(title) || GAIN.test(text)) return false
  for (const { index } of text.matchAll(HARM)) {
    const before = text.slice(0, index)
    const clause = clauseBefore(text, index)
    // "When it takes 10 damage" only sets something off.
    if (
      /^(?:if|when|whenever|while|each time)\b|\bafter |(?:unless|until|never|\bnot|n't) (?:\S+ ){0,3}$/.test(
        clause,
      )
    )
      continue
    if (/\b(?:against|attack rolls|attacks|checks)\b/.test(clause)) return false
    const subject = NAMED_SUBJECT.exec(before.slice(-60))?.[0]
    return !OTHER_CREATURE.test(subject ?? before) && !GEAR.test(clause)
  }
  return false
}

/** What few fights bring about. */
const RARE = /\b(?:sunlight|water|antimagic|dispel magic|hours?|days?|holy|salt|mirror|iron|invit)/

export const weakness: SignReader = (unplayed) => {
  const { ability, title, text } = unplayed
  if (ability.cost !== 'passive' || unplayed.phrases.length === 0) return undefined
  if (!WEAKNESS_TITLE.test(title) && !harmsItself(unplayed)) return undefined
  return {
    kind: 'weakness',
    weight: ability.source && says(unplayed, SERIOUS) && !RARE.test(text) ? 0.2 : 0.08,
  }
}

const LIMITS = [
  [
    /repeats? (?:the|its|this) sav|re-?save|ending the (?:effect|condition)|(?:effect|condition|it) ends|ends (?:early|if|on)|\bescap|\b(?:ac|armor class) \d|break free/,
    0.15,
  ],
  [
    /\b(?:only|unless|can't|cannot|immune|at a time|no more than|at most|provided|must (?:be|have)|unaffected|no effect|fails if|isn't|aren't|doesn't|automatically succe)/,
    0.08,
  ],
  [/^(?:that|who|if|while)\b[^,\n]{0,50}$/m, 0.05],
] as const

/** Says nothing of an ability that is not played at all. */
export const limit: SignReader = (unplayed) => {
  if (unplayed.isWhole || unplayed.ability.casting) return undefined
  if (unplayed.remarks.includes('Its limit on uses is not kept.'))
    return { kind: 'limit', weight: 0.2 }
  // What the target can't do is the ability's effect, and no limit on it.
  if (
    says(
      unplayed,
      /(?:target|creature|and) (?:also )?(?:can't|cannot) (?:take|regain|speak|breathe|cast|move|see|benefit|stand|make opp)/,
    )
  )
    return { kind: 'benefit', weight: 0.08 }
  const weight = weightIn(unplayed, LIMITS)
  if (weight === 0 && unplayed.remarks.includes('It goes on without concentration.'))
    return { kind: 'limit', weight: 0.08 }
  // Beside other words, it may as well limit what those would add.
  const isAll = unplayed.phrases.every((phrase) => LIMITS.some(([pattern]) => pattern.test(phrase)))
  return signOf(isAll ? 'limit' : 'unclear', weight)
}
