import { capitalized, listText } from '@encounter-lab/lab/text/words.ts'
import { inFeet } from '../../../metres.ts'
import { conditionsFrom, healingText, saveText, scoreNameOf } from './activity-text.ts'
import { type Amount, amountsText } from './formula.ts'
import type { FoundryMonsterItem } from './item.ts'
import { ProseWithFigures } from './prose-with-figures.ts'
import { areaOf, damageOf, type FoundryUse, saveDc } from './rolls.ts'
import { descriptionOf, type LinkContext } from './text.ts'

const ATTACK_TEMPLATE = '[[/attack extended]]. [[/damage average extended]].'
const STATES_ATTACK = /\[\[\/attack|to hit|attack roll:/i
const STATES_SAVE = /\bsav(?:e|ing)\b|\bDC\b/i

/** Such an item has the other's rolls only for ease of use. */
const USES_ANOTHER = /^[^.]{0,80}\b(?:makes? [^.]{0,60}\battacks?\b|uses (?:its |[A-Z]))/

/** Longer text is not read. */
const LONGEST_TEXT = 5000

/** A weapon from the equipment list has its attack only in its fields, and lore for its text. */
function withAttack({ description: { value }, type }: FoundryMonsterItem): string {
  if (STATES_ATTACK.test(value)) return value
  const hasRules =
    type.value === 'natural' || /\d|damage|saving|target|creature|\bhits?\b/i.test(value)
  return `${ATTACK_TEMPLATE} ${hasRules ? value : ''}`
}

/** An upgrade from before activities copies a weapon's own damage to its save. */
function ownDamage(use: FoundryUse, attack: FoundryUse | undefined): Amount[] {
  const { base } = use.item.damage
  const copied = [base, ...(attack?.activity.damage.parts ?? [])]
  const bare = (formula: string): string => formula.replace(/\s|\+\s?@mod/g, '')
  const parts = use.activity.damage.parts.filter(
    ({ formula, types }) =>
      !attack ||
      use === attack ||
      !copied.some(
        (one) => one && bare(one.formula) === bare(formula) && one.types[0] === types[0],
      ),
  )
  const activity = { ...use.activity, damage: { ...use.activity.damage, parts } }
  return damageOf({ ...use, activity }) ?? []
}

/**
 * The item's description with the figures that Foundry rolls, and with words for the rolls that it
 * does not describe. `notes` gets each difference.
 */
export function textOf(item: FoundryMonsterItem, owner: LinkContext, notes: string[]): string {
  const written = descriptionOf(item.description.value, item, owner)
  if (written.length > LONGEST_TEXT) return written
  if (USES_ANOTHER.test(written) && !STATES_ATTACK.test(written) && !STATES_SAVE.test(written))
    return written
  const uses = [...item.activities.values()].map((activity) => ({
    item,
    activity,
    actor: owner.actor,
  }))
  const attack = uses.find(({ activity }) => activity.type === 'attack')
  const saves = uses.filter(({ activity }) => activity.type === 'save')
  const damage = new Map(uses.map((use) => [use, ownDamage(use, attack)]))
  const all = [...damage.values()].flat()
  const prose = new ProseWithFigures(
    inFeet(attack ? descriptionOf(withAttack(item), item, owner) : written),
  )
  if (attack)
    prose.setAttack(
      attack,
      damage.get(attack) ?? [],
      all,
      item.description.value.includes('[[/attack'),
    )
  const unplayed: string[] = []
  const isDescribed = STATES_SAVE.test(written)
  for (const save of saves) {
    const own = damage.get(save) ?? []
    if (isDescribed) {
      prose.setSave(
        save,
        own,
        all,
        saves.filter((other) => other !== save),
      )
      continue
    }
    // Any other is a further way to use the item, which one ability can't hold.
    const isPart = attack ? !areaOf(save) : save === saves[0]
    const words = isPart ? saveText(save, own, !!attack) : undefined
    if (words) prose.text = `${prose.text} ${words}`.trim()
    else if (saveDc(save) && scoreNameOf(save))
      unplayed.push(`a DC ${saveDc(save)} ${scoreNameOf(save)} save`)
  }
  prose.text ||= uses.map(healingText).find(Boolean) ?? ''
  unplayed.push(...new Set(prose.lacking(all).map((amount) => `${amountsText([amount])} damage`)))
  for (const condition of new Set(uses.flatMap(conditionsFrom)))
    if (!prose.text.toLowerCase().includes(condition))
      unplayed.push(`the ${capitalized(condition)} condition`)
  if (prose.changes.length > 0)
    notes.push(
      `${item.name}: its text differs from what Foundry rolls, which is used: ${prose.changes.join('; ')}.`,
    )
  if (unplayed.length > 0)
    notes.push(
      `${item.name}: Foundry also has ${listText(unplayed)}, which its text lacks. That is not played.`,
    )
  return prose.text
}
