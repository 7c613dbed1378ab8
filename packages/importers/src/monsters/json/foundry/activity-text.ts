import { capitalized, listText, signed } from '@encounter-lab/lab/text/words.ts'
import {
  CONDITIONS,
  type Condition,
  SCORE_NAMES,
  SCORES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { type Amount, amountsIn, amountsText } from './formula.ts'
import {
  areaOf,
  attackBonus,
  distancesOf,
  type FoundryUse,
  feetIn,
  isSpellAttack,
  saveDc,
} from './rolls.ts'

// An activity's fields in a stat block's words, which the reader takes and the user can edit.

/** "Melee Attack Roll: +4, reach 5 ft", or the 2014 wording of it. */
export function attackText(
  use: FoundryUse,
  edition: number,
  bonus: number = attackBonus(use),
): string {
  const { isMelee, reach, range } = distancesOf(use)
  const melee = `reach ${reach || (use.item.properties.includes('rch') ? 10 : 5)} ft`
  const [kind, distance] = !isMelee
    ? ['Ranged', `range ${range} ft`]
    : range
      ? ['Melee or Ranged', `${melee}. or range ${range} ft`]
      : ['Melee', melee]
  if (edition === 2024) return `${kind} Attack Roll: ${signed(bonus)}, ${distance}`
  const attackType = isSpellAttack(use.activity) ? 'Spell' : 'Weapon'
  return `${kind} ${attackType} Attack: ${signed(bonus)} to hit, ${distance}., one target`
}

export function scoreNameOf({ activity }: FoundryUse): string | undefined {
  const score = SCORES.find((one) => one === activity.save.ability)
  return score && capitalized(SCORE_NAMES[score])
}

export function rangeOf({ item, activity, actor }: FoundryUse): number {
  const { value, units } = activity.range.value ? activity.range : item.range
  return feetIn(value, units, actor)
}

function targetsText(use: FoundryUse): string {
  const [area, range] = [areaOf(use), rangeOf(use)]
  const count = use.activity.target.affects.count
  if (!area)
    return `${Number(count) > 1 ? `Up to ${count} creatures` : 'One creature'} within ${range || 5} feet`
  const { shape, size, width } = area
  if (shape === 'line') return `Each creature in a ${size}-foot line that is ${width} feet wide`
  if (shape === 'emanation' || (shape === 'sphere' && !range))
    return `Each creature within ${size} feet of it`
  return shape === 'sphere' || shape === 'cylinder'
    ? `Each creature in a ${size}-foot-radius ${shape} centered on a point within ${range || 5} feet`
    : `Each creature in a ${size}-foot ${shape}`
}

function effectsOf({ item, activity }: FoundryUse): FoundryUse['item']['effects'] {
  return item.effects.filter(({ _id }) => activity.effects.some((one) => one._id === _id))
}

/** Those of the effects that the activity applies. */
export function conditionsFrom(use: FoundryUse): Condition[] {
  return CONDITIONS.filter((one) => effectsOf(use).some(({ statuses }) => statuses.includes(one)))
}

/** "poisoned for 1 minute". */
function conditionsText(use: FoundryUse): string {
  const [effects, conditions] = [effectsOf(use), conditionsFrom(use)]
  const seconds = Math.max(0, ...effects.map((effect) => effect.seconds))
  const minutes = Math.ceil(seconds / 60)
  const duration =
    seconds > 6
      ? ` for ${seconds < 60 ? `${Math.ceil(seconds / 6)} rounds` : `${minutes} minute${minutes > 1 ? 's' : ''}`}`
      : seconds > 0
        ? ' until the end of its next turn'
        : ''
  return conditions.length > 0 ? `${listText(conditions)}${duration}` : ''
}

/** Undefined if the fields don't say what the save is, or what it decides. */
export function saveText(
  use: FoundryUse,
  damage: readonly Amount[],
  isRider: boolean,
): string | undefined {
  const [dc, score, conditions] = [saveDc(use), scoreNameOf(use), conditionsText(use)]
  if (!dc || !score || (damage.length === 0 && !conditions)) return undefined
  const who = isRider ? 'The target' : targetsText(use)
  const save = `a DC ${dc} ${score} saving throw`
  const harm = `${amountsText(damage)} damage`
  const { onSave } = use.activity.damage
  if (damage.length === 0) return `${who} must succeed on ${save} or be ${conditions}.`
  if (onSave === 'none')
    return `${who} must succeed on ${save} or take ${harm}${conditions && ` and be ${conditions}`}.`
  const onSuccess = onSave === 'full' ? 'the same damage' : 'half as much damage'
  return `${who} must make ${save}, taking ${harm} on a failed save, or ${onSuccess} on a successful one.${conditions && ` On a failed save, it is also ${conditions}.`}`
}

export function healingText({
  activity: { healing, target, range },
  actor,
}: FoundryUse): string | undefined {
  const [amount] = amountsIn(healing?.formula ?? '', [], actor) ?? []
  if (!amount || (target.affects.type !== 'self' && range.units !== 'self')) return undefined
  return healing?.types.includes('temphp')
    ? `It gains ${amountsText([amount])} temporary hit points.`
    : `It regains ${amountsText([amount])} hit points.`
}
