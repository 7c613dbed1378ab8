import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import { DAMAGE_TYPES, SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import { withLinkLabels } from '../../../heroes/foundry/links.ts'
import { textIn } from '../../../html.ts'
import { wordsIn } from '../../../stat-block/grammar/grammar.ts'
import { attackText, rangeOf } from './activity-text.ts'
import { amountsIn, amountsText } from './formula.ts'
import type { Activity, FoundryMonsterItem } from './item.ts'
import { areaOf, attackBonus, damageOf, type FoundryUse, saveDc } from './rolls.ts'

/** What the links in an item's description may refer to. */
export interface LinkContext {
  readonly name: string
  readonly edition: 2014 | 2024
  readonly items: readonly FoundryMonsterItem[]
  readonly actor: Actor
}

function areaLabel(use: FoundryUse): string | undefined {
  const area = areaOf(use)
  if (!area) return undefined
  const shape = capitalized(area.shape)
  if (area.shape === 'line') return `${area.size}-foot-long, ${area.width}-foot-wide ${shape}`
  return `${area.size}-foot${/sphere|cylinder/.test(area.shape) ? '-radius' : ''} ${shape}`
}

function lookUp(path: string, use: FoundryUse): string | number | undefined {
  const { affects } = use.activity.target
  const area = areaOf(use)
  const count = Number(affects.count)
  const who = `${count > 1 ? `up to ${count}` : count || !area ? 'one' : 'each'} ${affects.type || 'creature'}${count > 1 ? 's' : ''}`
  return new Map<string, string | number | undefined>([
    ['save.dc.value', saveDc(use)],
    ['target.template.size', area?.size],
    ['target.template.width', area?.width],
    ['target.template.type', area && capitalized(area.shape)],
    ['target.affects.type', affects.type],
    ['target.affects.count', affects.count],
    ['target.affects.special', affects.special],
    ['target.affects.labels.statblock', who],
    ['labels.description.affects', who],
    ['target.template.labels.statblock', areaLabel(use)],
    ['labels.description.template', areaLabel(use)],
    ['range.value', rangeOf(use)],
    ['labels.description.range', rangeOf(use) && `${rangeOf(use)} feet`],
    ['activation.condition', use.activity.activation.condition],
  ]).get(path)
}

function damageLink(words: string, use: FoundryUse | undefined, actor: Actor): string | undefined {
  const stated = words.replace(
    /\b(?:activity|format|attackMode|average)=\S+|\b(?:average|extended|twoHanded|formula=|type=)|"/g,
    '',
  )
  const [type = ''] = wordsIn(stated, [...DAMAGE_TYPES, 'healing', 'temphp'])
  const formula =
    stated.replace(new RegExp(`(?<!\\[)${type}`, 'i'), '').trim() || use?.activity.healing?.formula
  const amounts = formula
    ? amountsIn(formula, wordsIn(type, DAMAGE_TYPES), actor)
    : use && damageOf(use, words.includes('twoHanded'))
  if (!amounts?.length) return undefined
  return words.includes('extended') ? `Hit: ${amountsText(amounts)} damage` : amountsText(amounts)
}

const ACTIVITY_FOR_COMMAND: Readonly<Record<string, (activity: Activity) => unknown>> = {
  '/attack': ({ type }) => type === 'attack',
  '/damage': ({ type, damage }) => type === 'attack' || damage.parts.length > 0,
  '/heal': ({ healing }) => healing,
  '/healing': ({ healing }) => healing,
  '/save': ({ type }) => type === 'save',
}

/** What Foundry would show for `[[command words]]`, if that can be worked out. */
function linkText(
  command: string,
  words: string,
  label: string,
  item: FoundryMonsterItem,
  owner: LinkContext,
): string | number | undefined {
  if (command === '/item')
    return (
      owner.items.find(({ id }) => words.endsWith(`.${id}`))?.name ??
      (label || (words.includes('.') ? undefined : words))
    )
  if (/^@name\b/.test(words))
    return words.includes('lowercase') ? owner.name.toLowerCase() : owner.name
  if (/^@item\.name\b/.test(words)) return item.name
  if (/^\/(?:r|roll|[bgps]m?r|gmroll)$/.test(command)) return label || words.replace(/#.*/, '')
  const all = [...item.activities.values()]
  const activity =
    item.activities.get(/activity=(\w+)/.exec(words)?.[1] ?? '.') ??
    all.find(
      (one) => Object.hasOwn(ACTIVITY_FOR_COMMAND, command) && ACTIVITY_FOR_COMMAND[command]?.(one),
    ) ??
    all[0]
  const use = activity && { item, activity, actor: owner.actor }
  const stated = words.replace(/activity=\w+/, '')
  if (command === '/save') {
    const score =
      SCORES.find((one) => new RegExp(`\\b${one}`, 'i').test(stated)) ??
      SCORES.find((one) => one === activity?.save.ability)
    const dc = /(?:dc=|\s|^)(\d+)\b/.exec(words)?.[1] ?? (use && saveDc(use))
    return score && dc
      ? `DC ${dc} ${capitalized(SCORE_NAMES[score])}${stated.includes('long') ? ' saving throw' : ''}`
      : undefined
  }
  if (command === 'lookup') {
    const path = /^@([\w.]+)/.exec(words)?.[1] ?? ''
    return (use && lookUp(path, use)) || (owner.actor.variables.get(path) ?? (label || undefined))
  }
  if (/^\/(?:damage|heal(?:ing)?)$/.test(command)) return damageLink(words, use, owner.actor)
  if (command !== '/attack' || !use) return label || undefined
  const bonus = Number(/[+-]?\d+/.exec(stated)?.[0] ?? attackBonus(use))
  return words.includes('extended') ? attackText(use, owner.edition, bonus) : signed(bonus)
}

/** The compendium's attacks lack spaces and the word "reach", and have a comma too many. */
function withTyposFixed(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/,(?: ?,)+/g, ',')
    .replace(/ ([.,])(?!\d)/g, '$1')
    .replace(/(Attack|Hit):(?=\S)/g, '$1: ')
    .replace(
      /((Melee|Ranged) \w+ Attack: [+-]\d+ to hit, )(?=\d)/g,
      (_, start, kind) => `${start}${kind === 'Melee' ? 'reach' : 'range'} `,
    )
    .trim()
}

/** A link that can't be worked out stays as it is, and so shows as not understood. */
export function descriptionOf(html: string, item: FoundryMonsterItem, owner: LinkContext): string {
  const text = textIn(html).replace(
    /\[\[(\S{1,20}?)(?: ((?:[^[\]]|\[\w{1,20}\]){0,200}))?\]\](?:\{([^{}]{0,200})\})?/g,
    (whole, command: string, words = '', label = '') =>
      `${linkText(command, words.trim(), label, item, owner) ?? whole}`,
  )
  return withTyposFixed(withLinkLabels(text))
}
