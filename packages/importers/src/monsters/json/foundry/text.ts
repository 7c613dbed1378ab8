import { capitalized, signed } from '@encounter-lab/lab/text/words.ts'
import { DAMAGE_TYPES, SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import { withLinkLabels } from '../../../heroes/foundry/links.ts'
import { textIn } from '../../../html.ts'
import { wordsIn } from '../../../stat-block/grammar.ts'
import { diceIn } from './formula.ts'
import type { Activity, FoundryMonsterItem } from './item.ts'
import { amountText, attackText, damageTexts, type FoundryUse, saveDc } from './rolls.ts'

/** What the links in an item's description may refer to. */
export interface LinkContext {
  readonly name: string
  readonly edition: 2014 | 2024
  readonly items: readonly FoundryMonsterItem[]
  readonly actor: Actor
}

function lookUp(
  path: string,
  { activity, actor }: FoundryUse,
  dc?: number,
): string | number | undefined {
  const { target, range } = activity
  const attack = actor.variables.get('attributes.spell.attack')
  return (
    new Map<string, string | number | undefined>([
      ['save.dc.value', dc],
      ['target.template.size', target.template.size],
      ['target.template.width', target.template.width],
      [
        'target.template.type',
        target.template.type === 'radius' ? 'Emanation' : capitalized(target.template.type),
      ],
      ['target.affects.type', target.affects.type],
      ['target.affects.count', target.affects.count],
      ['target.affects.special', target.affects.special],
      ['range.value', range.value],
      ['activation.condition', activity.activation.condition],
      ['attributes.spell.attack', attack === undefined ? attack : signed(attack).slice(1)],
    ]).get(path) ?? actor.variables.get(path)
  )
}

function damageLink(words: string, use: FoundryUse): string | undefined {
  const stated = words.replace(
    /\b(?:activity|format|attackMode|average)=\S+|\b(?:average|extended|twoHanded|formula=|type=)/g,
    '',
  )
  const [type = ''] = wordsIn(stated, [...DAMAGE_TYPES, 'healing', 'temphp'])
  const formula = stated.replace(new RegExp(type, 'i'), '').trim()
  const dice = diceIn(formula || (use.activity.healing?.formula ?? ''), use.actor)
  const texts =
    formula || use.activity.healing
      ? dice && [
          `${amountText(dice)} ${DAMAGE_TYPES.some((one) => one === type) ? capitalized(type) : ''}`,
        ]
      : damageTexts(use, words.includes('twoHanded'))
  if (!words.includes('extended')) return texts?.join(' damage plus ')
  return texts && `Hit: ${texts.join(' damage plus ')} damage`
}

const ACTIVITY_FOR_COMMAND: Readonly<Record<string, (activity: Activity) => unknown>> = {
  '/attack': ({ type }) => type === 'attack',
  '/damage': ({ damage }) => damage.includeBase || damage.parts.length > 0,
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
  if (!use) return label || undefined
  if (command === 'lookup')
    return lookUp(/^@([\w.]+)/.exec(words)?.[1] ?? '', use, saveDc(use)) || label || undefined
  if (command === '/attack') {
    const text = attackText(use, owner.edition, /[+-]?\d+/.exec(stated)?.[0])
    return words.includes('extended') ? text : /[+−-]\d+/.exec(text ?? '')?.[0]
  }
  return /^\/(?:damage|heal(?:ing)?)$/.test(command) ? damageLink(words, use) : label || undefined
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
    /\[\[(\S{1,20}?)(?: ([^\]]{0,200}))?\]\](?:\{([^{}]{0,200})\})?/g,
    (whole, command: string, words = '', label = '') =>
      `${linkText(command, words.trim(), label, item, owner) ?? whole}`,
  )
  return withTyposFixed(withLinkLabels(text))
}
