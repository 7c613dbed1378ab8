import { rollOf } from '@encounter-lab/lab/text/abilities/chances.ts'
import { capitalized, diceText, signed } from '@encounter-lab/lab/text/words.ts'
import { whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'

/** The powers that share one tile, such as a spell at each slot level. */
export interface PowerGroup {
  readonly name: string
  readonly section: string
  readonly powers: readonly Power[]
  /** The one that choosing the tile selects. */
  readonly defaultPower: Power
  readonly disabledReason: string | undefined
}

export const BASIC_ACTIONS = 'Basic actions'

export const COST_SYMBOLS: Partial<Record<Cost, string>> = {
  action: '●',
  bonus: '▲',
  reaction: '◆',
  legendary: '★',
  lair: '⌂',
}

/** "Command" of "Command (Flee, level 2)". */
export function baseName({ name, ability }: Power): string {
  const base = name.replace(/ \(.*\)$/, '')
  return /\d/.test(base) ? ability.name : base
}

/** "Flee" of "Command (Flee)". */
export function variantOf(power: Power): string {
  const base = baseName(power)
  const { power: name, slot, metamagic } = power.choice
  const own = slot || metamagic ? name : power.name
  if (!own.startsWith(base)) return own
  return capitalized(own.slice(base.length + 2, -1)) || 'Plain'
}

/** From this level of spell on, the bar can't show them all, and so the highest come first. */
const HIGH_SPELL_LEVEL = 6

function rankOf(
  powers: readonly Power[],
  isHighestFirst: boolean,
): [rank: number, section: string] {
  const level = Math.min(...powers.map(({ spell }) => spell?.level ?? Number.POSITIVE_INFINITY))
  if (level === 0) return [1, 'Cantrips']
  if (Number.isFinite(level))
    return [isHighestFirst ? 11 - level : 1 + level, `Level ${level} spells`]
  if (powers[0]?.isStandard) return [30, BASIC_ACTIONS]
  return powers[0]?.attack ? [0, 'Attacks'] : [20, 'Features']
}

export function powerGroupsOf(question: Question): PowerGroup[] {
  const byName = new Map<string, Power[]>()
  for (const power of question.powers)
    byName.set(baseName(power), [...(byName.get(baseName(power)) ?? []), power])
  const isHighestFirst = question.powers.some(
    ({ spell }) => (spell?.level ?? 0) >= HIGH_SPELL_LEVEL,
  )
  const ranked = [...byName].map(([name, powers]) => {
    const usable = powers.filter((power) => !whyIllegalPower(question, power))
    // Prefer an action that an active spell grants to casting that spell again.
    const defaultPower =
      usable.find((power) => !power.spell && power.magical) ?? usable[0] ?? (powers[0] as Power)
    const [rank, section] = rankOf(powers, isHighestFirst)
    return {
      rank,
      name,
      section,
      powers,
      defaultPower,
      disabledReason: whyIllegalPower(question, defaultPower),
    }
  })
  return ranked.sort((one, other) => one.rank - other.rank)
}

/** What it does, short enough for a tile. */
export function summaryOf(power: Power): string {
  const steps = stepsOf(power)
  const roll = rollOf(power)
  const [damage, ...more] = steps.find((step) => step.do === 'damage')?.parts ?? []
  const second = more.find(({ when }) => !when)
  const healing = steps.find((step) => step.do === 'heal' || step.do === 'temporaryHp')
  if (roll?.do === 'attack')
    return `${signed(roll.bonus)}${damage ? `, ${diceText(damage.dice).replaceAll(' ', '')}` : ''}`
  if (damage && second)
    return [damage, second].map(({ dice }) => diceText(dice).replaceAll(' ', '')).join(' + ')
  if (damage) return `${diceText(damage.dice).replaceAll(' ', '')} ${damage.type}`
  if (roll) return `${capitalized(roll.scores[0] ?? '')} DC ${roll.dc}`
  if (healing?.do === 'heal' || healing?.do === 'temporaryHp')
    return `${diceText(healing.dice).replaceAll(' ', '')} HP`
  if (steps[0]?.do === 'climb') return 'Movement'
  if (power.cost === 'free' && power.movement > 0) return `${power.movement} ft`
  if (power.cost === 'granted') return 'Free'
  return power.cost === 'bonus' ? 'Bonus action' : capitalized(power.cost)
}
