import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { ROUTINE_ROUNDS, routineOf } from '../routine.ts'
import { CAUGHT_IN_AREA } from '../sure-damage.ts'
import { availabilityOf, damageIn, type Unplayed } from '../unplayed.ts'
import {
  AREA,
  clauseBefore,
  type GapKind,
  OTHER_CREATURE,
  type Sign,
  type SignReader,
  says,
  signOf,
} from './sign.ts'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight']

function shareOfDamage(gain: number, sheet: Sheet): number {
  return gain / Math.max(1, routineOf(sheet).damage)
}

const isMultiattack = ({ title }: Unplayed): boolean => /^multi-?attack/.test(title)

/** How many attacks the first way that it names has. */
function attacksIn(words: string): number {
  const [way = ''] = words.split(/:|\bor\b|\. /)
  const counts = [...way.matchAll(/\b[a-z]+\b|\b\d\b/g)].map(
    ([word]) => NUMBERS.indexOf(word.replace('twice', 'two')) + 1 || Number(word) || 0,
  )
  return sum(counts)
}

export const multiattack: SignReader = (unplayed, sheet) => {
  if (!isMultiattack(unplayed)) return undefined
  const { attackDamage, actionDamage } = routineOf(sheet)
  if (unplayed.isWhole) {
    const gain = Math.max(2, attacksIn(unplayed.text)) * attackDamage - actionDamage
    return { kind: 'multiattack', weight: Math.max(0.25, shareOfDamage(gain, sheet)) }
  }
  if (says(unplayed, /\b(?:only|provided|no more than|can't|cannot)\b/))
    return { kind: 'limit', weight: 0.1 }
  const isChoice = says(
    unplayed,
    /\b(?:replace|in place of|instead|or|alternatively|substitut|can use)/,
  )
  return { kind: 'multiattack', weight: isChoice ? 0.1 : 0.25 }
}

const ANOTHER_ATTACK =
  /\b(?:makes?|make up to|takes?) (an?|one|two|three|\d) (?:[\w'-]+ ){0,3}attacks?\b(?! rolls?)|^(?:the [\w' -]{1,30} |it )?attacks (?:once )?with/m

/** What one use of the unplayed words deals to all its targets. */
function damageOfUse(unplayed: Unplayed, sheet: Sheet): number {
  const { phrases, words, text, isWhole } = unplayed
  if (unplayed.ability.cost === 'passive' && /\bincluded\b/.test(words)) return 0
  const dice = Math.max(0, ...phrases.map(damageIn))
  if (dice > 0) return dice * (AREA.test(text) && !/ to hit\b/.test(text) ? CAUGHT_IN_AREA : 1)
  const attack = ANOTHER_ATTACK.exec(words)
  if (!attack) return 0
  // In a trait or a reaction, the attack may be another creature's.
  if (isWhole && OTHER_CREATURE.test(clauseBefore(words, attack.index))) return 0
  return Math.max(1, attacksIn(attack[1] ?? '')) * routineOf(sheet).attackDamage
}

/** The share of rounds in which a trait, a reaction or a rider finds its occasion. */
const OCCASIONAL = 0.5

export const damage: SignReader = (unplayed, sheet) => {
  const dealt = isMultiattack(unplayed) ? 0 : damageOfUse(unplayed, sheet)
  if (dealt === 0) return undefined
  const { ability, isWhole, text, title } = unplayed
  const { actionDamage, legendaryDamage, attackDamage, uses } = routineOf(sheet)
  const available = availabilityOf(unplayed)
  const sign = (gain: number, kind: GapKind = 'damage'): Sign => ({
    kind,
    weight: Math.max(0.05, shareOfDamage(gain, sheet)),
  })
  const isRider = !isWhole && ability.cost !== 'passive' && !says(unplayed, / to hit\b/)
  if (isRider) {
    const isOccasional = says(
      unplayed,
      /^or\b|\b(?:hours?|days?|instead|critical|moved?s?|two hands|thrown)\b/m,
    )
    return sign(dealt * (uses.get(ability) ?? available * OCCASIONAL) * (isOccasional ? 0.25 : 1))
  }
  switch (ability.cost) {
    case 'action': {
      const routine = sheet.abilities.find(({ name }) => /^multi-?attack/i.test(name))
      const isInMultiattack = routine?.source?.text
        .toLowerCase()
        .includes(ability.name.toLowerCase())
      const isMain = dealt > (isInMultiattack ? attackDamage : actionDamage)
      const gain = isInMultiattack && available === 1 ? dealt : (dealt - actionDamage) * available
      if (!isMain) return sign(gain)
      return sign(Math.max(gain, dealt / 5), available === 1 ? 'mainAttack' : 'strongestAttack')
    }
    case 'legendary': {
      const points = ability.points ?? Number(/costs (\d)/.exec(title)?.[1] ?? 1)
      const times = available < 1 ? available : Math.floor((sheet.legendary?.uses ?? 3) / points)
      return sign(dealt * times - Math.min(1, times) * legendaryDamage)
    }
    case 'bonus':
    case 'lair':
      return sign(dealt * available)
    default: {
      const isOnce = /\b(?:dies|is (?:destroyed|slain|killed))\b/.test(text)
      return sign(dealt * (isOnce ? 1 / ROUTINE_ROUNDS : Math.min(available, OCCASIONAL)))
    }
  }
}

const USED_ONCE = /so it (?:is used once|has one use)/
const CUT_SHORT =
  /so it (?:is played at close range|lasts one turn|stays for one round)|so the save is repeated/

/** Where a limit, a range or an end is not understood, the reader plays the least that it could mean. */
export const weakestReading: SignReader = ({ ability, remarks }, sheet) => {
  if (!remarks.some((remark) => USED_ONCE.test(remark)))
    return signOf('weakestReading', remarks.some((remark) => CUT_SHORT.test(remark)) ? 0.1 : 0)
  const { damageOf, actionDamage } = routineOf(sheet)
  const dealt = damageOf(ability)
  const gain = ability.cost === 'action' ? dealt - actionDamage : dealt / ROUTINE_ROUNDS
  return { kind: 'weakestReading', weight: Math.max(0.1, shareOfDamage(gain, sheet)) }
}

export const lackingAbility: SignReader = ({ remarks }) =>
  signOf(
    'damage',
    remarks.some((remark) => /which this creature does not have/.test(remark)) ? 0.3 : 0,
  )
