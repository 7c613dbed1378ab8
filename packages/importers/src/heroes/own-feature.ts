// Turns a feature that no pack has into one of the hero's own.

import { flat, madeWith, not } from '@encounter-lab/content/builders.ts'
import type { WeaponChange } from '@encounter-lab/content/packs/changes.ts'
import { onlyIf } from '@encounter-lab/content/packs/placeholders.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { oneLine } from '../stat-block/plain.ts'
import { readEntries } from '../stat-block/read.ts'
import type { GivenFeature, RollBonuses } from './facts.ts'
import { HERO, inThirdPerson } from './third-person.ts'

const LONGEST_SOURCE = 20_000

const FIGHT_WORDS = new RegExp(
  `\\b(?:\\d*d\\d+|ac|dc|${CONDITIONS.join('|')})\\b|\\b(?:attack|damag|hit|heal|sav(?:e|ing)|armou?r|shield|weapon|initiative|speed|move|fly|teleport|action|reaction|turn|round|spell|cantrip|cast|concentrat|resist|immun|(?:dis)?advantage|roll|reroll|condition|cover|hid(?:e|den|ing)|stealth|perception|athletics|acrobatics|surpris|creature|target|all(?:y|ies)|enem|foe|feet|score|summon|form|rag(?:e|ing)|charge)`,
  'i',
)
/** Words by which one sentence limits another. */
const LIMIT_WORDS =
  /\b(?:if|when(?:ever)?|while|until|unless|only|once|times|rest|must|except|instead|lasts?|ends?|minutes?|hours?|days?|uses?)\b/i
const ONCE_A_REST =
  /Once you use this \w+, you (?:can't|cannot) (?:do so|use it) again until you finish a (?:short or (?:a )?long|short|long) rest\.?/i

/** Only English text that names nothing of a fight has no bearing on one. */
export function bearsOnFight(text: string): boolean {
  return FIGHT_WORDS.test(text) || !/\byour?\b/i.test(text)
}

/** An ability here is a template, in which braces and a leading "=" would start a formula. */
const withoutFormulas = (text: string): string =>
  text
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .replace(/(?<!\S)=+/g, '')

/** Undefined if it can't be read. Half of a rule may be far stronger than the whole, so only flavour may go unread. */
function readAbility({
  name,
  text = '',
  cost = 'passive',
  uses,
}: GivenFeature): Ability | undefined {
  const words = oneLine(withoutFormulas(text))
  const count = uses ?? (ONCE_A_REST.test(words) ? 1 : undefined)
  const title = withoutFormulas(name) + (count && !name.includes('(') ? ` (${count}/Day)` : '')
  const entry = { cost, title, text: inThirdPerson(words.replace(ONCE_A_REST, '').trim()) }
  const [ability] = readEntries({ name: HERO, entries: [entry] })
  const hasUnreadRule = ability?.missing?.some(
    (gap) => !gap.startsWith('Not understood') || FIGHT_WORDS.test(gap) || LIMIT_WORDS.test(gap),
  )
  const isBlank = ability && !takesEffect(ability) && ability.missing
  return hasUnreadRule || isBlank || ability?.casting ? undefined : ability
}

function templatesOf(bonuses: RollBonuses): Pick<Feature, 'ability' | 'weaponChange'> | undefined {
  if (!Object.values(bonuses).some(Boolean)) return undefined
  const { meleeAttack, meleeDamage, rangedAttack, rangedDamage, spellAttack, dc } = bonuses
  const rollOf = (amount: number | undefined, roll: RollModifier): RollModifier[] =>
    amount ? [{ ...roll, [amount < 0 ? 'penalty' : 'bonus']: flat(Math.abs(amount)) }] : []
  const rolls = [
    ...rollOf(spellAttack, { on: ['attack'], when: [not(madeWith('weapon', 'unarmed'))] }),
    ...rollOf(dc, { on: ['dc'] }),
  ]
  const changesWeapons = meleeAttack || meleeDamage || rangedAttack || rangedDamage
  return {
    ...(rolls.length > 0 && { ability: { grants: { rolls } } }),
    ...(changesWeapons && {
      weaponChange: onlyIf<WeaponChange>(
        'weapon.ranged',
        { bonus: rangedAttack, damage: rangedDamage },
        { bonus: meleeAttack, damage: meleeDamage },
      ),
    }),
  }
}

export interface OwnFeature {
  readonly feature: Feature
  /** The fight lacks nothing of it. */
  readonly isPlayed: boolean
}

export function ownFeatureOf(given: GivenFeature): OwnFeature {
  const { name, text = '', bonuses = {} } = given
  const plain = {
    name,
    ...(text && { source: { title: name, text: text.slice(0, LONGEST_SOURCE) } }),
  }
  const ofBonuses = templatesOf(bonuses)
  if (ofBonuses && !text) return { feature: { ...plain, ...ofBonuses }, isPlayed: true }
  if (ofBonuses) {
    const ability = { ...ofBonuses.ability, missing: ['Only its bonuses to rolls are played.'] }
    return { feature: { ...plain, ...ofBonuses, ability }, isPlayed: false }
  }
  const read = text ? readAbility(given) : undefined
  if (read && takesEffect(read)) {
    const { name: _, ...ability } = read
    return { feature: { ...plain, ability }, isPlayed: true }
  }
  if (read || !bearsOnFight(text)) return { feature: { ...plain, noncombat: true }, isPlayed: true }
  return { feature: { ...plain, ability: { missing: ['It is not played.'] } }, isPlayed: false }
}
