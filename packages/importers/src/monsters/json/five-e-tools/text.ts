import { capitalized } from '@encounter-lab/lab/text/words.ts'
import { SCORE_NAMES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { recharge } from '../fields.ts'

const ORDINALS = ['', 'First ', 'Second ', 'Third ']

function attackText(kinds: string): string {
  const reach = [kinds.includes('m') && 'Melee', kinds.includes('r') && 'Ranged']
    .filter(Boolean)
    .join(' or ')
  return `${reach}${kinds.includes('w') ? ' Weapon' : ''}${kinds.includes('s') ? ' Spell' : ''} Attack`
}

const bonusText = (bonus: string): string => bonus.replace(/^\d/, '+$&')

/** Both dialects: 2014 has `@atk` and words for its saves, 2024 has `@atkr` and `@actSave`. */
const TAGS = new Map<string, (...parts: string[]) => string>([
  ['atk', (kinds) => `${attackText(kinds)}:`],
  ['atkr', (kinds) => `${attackText(kinds)} Roll:`],
  ['hit', bonusText],
  ['d20', bonusText],
  ['h', () => 'Hit: '],
  ['m', () => 'Miss: '],
  ['hom', () => 'Hit or Miss: '],
  ['dc', (dc, shown) => `DC ${shown || dc}`],
  ['recharge', (least) => `(${recharge(least || 6)})`],
  ['actSave', (score) => `${capitalized(`${SCORE_NAMES[score as Score] ?? score}`)} Saving Throw:`],
  ['actSaveFail', (which) => `${ORDINALS[Number(which)] ?? ''}Failure:`],
  ['actSaveFailBy', (margin) => `Failure by ${margin} or More:`],
  ['actSaveSuccess', () => 'Success:'],
  ['actSaveSuccessOrFail', () => 'Failure or Success:'],
  ['actTrigger', () => 'Trigger:'],
  ['actResponse', (mark) => `Response${mark.includes('d') ? '—' : ':'}`],
  ['damage', (dice, shown) => shown || dice],
  ['dice', (dice, shown) => shown || dice],
  ['chance', (percent, shown) => shown || `${percent} percent`],
  ['skillCheck', (check) => bonusText(check.split(' ').at(-1) ?? '')],
  ['quickref', (name, ...rest) => rest[3] || name],
  ...['filter', 'book', 'adventure', 'link', 'color', 'tip'].map(
    (tag): [string, (text: string) => string] => [tag, (text) => text],
  ),
])

const INNERMOST_TAG = /\{@(\w+) ?([^{}]*)\}/g
const DEEPEST_TAGS = 5

/** Any other tag is a link: a name, its book, and perhaps the words to show. */
export function untagged(tagged: string): string {
  let text = tagged
  for (let depth = 0; depth < DEEPEST_TAGS && text.includes('{@'); depth++) {
    text = text.replace(INNERMOST_TAG, (_, tag: string, inside: string) => {
      const parts = inside.split('|')
      return TAGS.get(tag)?.(...parts) ?? (parts[2] || parts[0] || tag)
    })
  }
  return text
}

/** Flattens nested lists, items and tables into text, keeping all their words. */
export function entriesText(entries: unknown, bullet = ''): string {
  if (Array.isArray(entries))
    return entries.map((entry) => `${bullet}${entriesText(entry)}`).join('\n')
  if (typeof entries !== 'object' || !entries) return untagged(`${entries ?? ''}`)
  const { attackType, attackEntries, hitEntries } = entries as Record<string, unknown>
  if (attackEntries)
    return `${attackText(entriesText(attackType).toLowerCase())}: ${entriesText(attackEntries)} Hit: ${entriesText(hitEntries)}`
  const { name, caption, entry, entries: inner, items, rows } = entries as Record<string, unknown>
  const title = entriesText(name ?? caption).replace(/[^.:!?]$/, '$&.')
  const text = [entriesText(entry ?? inner), entriesText(items, '• '), entriesText(rows)]
    .filter(Boolean)
    .join('\n')
  return `${title} ${text}`.trim()
}
