// Sentences that no stat block needs, since its attacks and its header have such things in them already.

import { extra, madeWith } from '@encounter-lab/content/builders.ts'
import { ON_OWN_TURN, ONCE_A_TURN } from '@encounter-lab/content/feature-builders.ts'
import type { Changes, WeaponChange } from '@encounter-lab/content/packs/changes.ts'
import { formula } from '@encounter-lab/content/packs/placeholders.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import {
  countOf,
  damageTypesOf,
  Grammar,
  scoreOf,
  scoresOf,
} from '../../stat-block/grammar/grammar.ts'

export interface HeroSentences {
  changes?: Changes
  weaponChange?: WeaponChange
  ability?: Partial<Ability>
  /** It may be a formula. */
  uses?: number
}

const FEATURE = '(?:this (?:feature|trait|ability|benefit|bonus action|reaction)|it)'
const REST = 'finish an? (?:short or (?:a )?long|short|long) rest'
const REGAIN = `(?:and )?(?:you regain|regaining) (?:all|any) expended uses (?:of it )?when you ${REST}`

const change = (read: HeroSentences, changes: Changes): void => {
  read.changes = { ...read.changes, ...changes }
}

const SENTENCES = new Grammar<HeroSentences>([
  [
    `once you use ${FEATURE}, you (?:can't|cannot) (?:do so|use it) again until you ${REST}`,
    (read) => Object.assign(read, { uses: 1 }),
  ],
  [
    `you can use ${FEATURE} a number of times equal to your (?:proficiency bonus|<score> modifier \\((?:a )?minimum of once\\))`,
    (read, score) =>
      Object.assign(read, { uses: formula(score ? `max(1, ${scoreOf(score)})` : 'proficiency') }),
  ],
  [
    `you can use ${FEATURE} (?:(twice)|<count> times)`,
    (read, twice, count) => Object.assign(read, { uses: twice ? 2 : countOf(count) }),
  ],
  [REGAIN, () => true],
  [
    'you can attack twice,? instead of once,? whenever you take the attack action on your turn',
    (read) => change(read, { attacks: { count: 2 } }),
  ],
  [
    'your (?:weapon attacks|attack rolls with weapons and unarmed strikes) (?:can (?:now )?)?score a critical hit on a roll of (1[5-9])(?: or |-)20(?: on the d20)?',
    (read, least) => Object.assign(read, { weaponChange: { critical: Number(least) } }),
  ],
  [
    'you (?:have|gain) (darkvision|blindsight|tremorsense|truesight) (?:with a range of|out to(?: a range of)?) (\\d{1,3}) feet',
    (read, sense, feet) =>
      change(read, { senses: { ...read.changes?.senses, [sense.toLowerCase()]: Number(feet) } }),
  ],
  [
    'you (?:have|gain) proficiency in <scores> saving throws',
    (read, scores) => change(read, { saves: scoresOf(scores) }),
  ],
  [
    `(once (?:per turn|on (each of your turns)),? )?when(?:ever)? you hit (?:a creature|a target) with an? (melee )?weapon(?: attack)?, (?:you (?:can )?(?:cause the attack to )?deal|(?:the target|it) takes) an extra ([1-9]d(?:4|6|8|10|12))(?: (${DAMAGE_TYPES.join('|')}))? damage(?: to (?:it|the target|that target))?`,
    (read, once, ownTurn, melee, dice, type) => {
      const when = [
        madeWith('weapon'),
        ...(melee ? [{ is: 'melee' } as const] : []),
        ...(ownTurn ? [ON_OWN_TURN] : []),
      ]
      const steps = [extra(diceOf(dice), damageTypesOf(type)[0])]
      const isFirst = !read.ability
      read.ability ??= {
        ...(once && { uses: ONCE_A_TURN }),
        grants: { triggers: [{ on: 'hits', when, steps }] },
      }
      return isFirst
    },
  ],
])

/** Returns the sentences that it does not know. */
export function readHeroSentences(text: string, read: HeroSentences): string {
  return text
    .split(/(?<=\.) /)
    .filter((sentence) => {
      const tried = { ...read }
      const isRead = SENTENCES.readsAll(sentence, tried, ' ,.')
      if (isRead) Object.assign(read, tried)
      return !isRead
    })
    .join(' ')
}
