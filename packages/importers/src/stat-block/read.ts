import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import { readEntry, type StatBlockEntry } from './entry.ts'
import { withWeapon } from './equipment.ts'
import { formSpeedsOf } from './header/speeds.ts'
import { formsFor, shareBreathUses, withLinks, withUnplayedLinksNoted } from './links.ts'
import { selfReferencesOf } from './phrases/self-references.ts'
import type { StatBlockContext } from './prose/ability-builder.ts'
import { spendSpellSlots } from './spell-slots.ts'
import { nameIn, readTitle } from './title/read.ts'

/** The prose of one creature. */
export interface CreatureText {
  readonly name: string
  /** An entry that has been `edited` stands for that ability, whatever its words say. */
  readonly entries: readonly (StatBlockEntry & { readonly edited?: Ability })[]
  /** Its Speed line, which may give a shape-shifter's speeds in each form. */
  readonly speed?: string
  readonly dexterity?: number
}

/** Other entries refer to a creature's spells, heads and attacks, so those are read first. */
function readingOrderOf({ cost, title, text }: StatBlockEntry): number {
  if (cost === 'passive' && (/spellcasting/i.test(title) || /^§ has \w+ heads\./.test(text)))
    return 0
  return cost === 'action' && /^(?:[^.]{0,40}|[\w ]{0,35}attack\. )[+-] ?\d/i.test(text) ? 1 : 2
}

/** Whether another entry may use this one. A trait that starts "As a bonus action," counts. */
function isCallable({
  cost,
  text = '',
}: Pick<StatBlockEntry, 'cost'> & Partial<StatBlockEntry>): boolean {
  if (cost === 'passive') return /^as a bonus action,/i.test(text)
  return cost !== 'legendary' && cost !== 'lair'
}

const mayTakeBonusAction = ({ cost, title, text }: StatBlockEntry): boolean =>
  !/^multi-?attack/i.test(title) && (cost === 'bonus' || /bonus action|spellcasting/i.test(text))

function formsIn(entry: StatBlockEntry): readonly string[] {
  return /form/i.test(entry.title) ? formsFor(readTitle(entry)) : []
}

/** `others` are abilities that the entries may refer to besides their own. */
export function readEntries(
  { name, speed = '', dexterity, entries: written }: CreatureText,
  others: readonly Ability[] = [],
  formSpeeds: Readonly<Record<string, Speeds>> = formSpeedsOf(speed),
): Ability[] {
  const self = selfReferencesOf(
    name,
    written.map(({ text }) => text),
  )
  const entries = written.map((entry) => ({ ...entry, text: self.mark(entry.text) }))
  const all = [
    ...entries.map((entry) => ({ ...entry, name: entry.edited?.name ?? nameIn(entry.title) })),
    ...others,
  ]
  const namesOf = (fits: (one: Pick<StatBlockEntry, 'cost'>) => boolean): string[] =>
    all.filter(fits).map((one) => one.name)
  const alreadyRead = [...others, ...written.flatMap(({ edited }) => edited ?? [])]
  const context: StatBlockContext = {
    names: namesOf(isCallable),
    alreadyRead,
    formSpeeds,
    hasBonusActions: entries.some(mayTakeBonusAction),
    formNames: entries.flatMap(formsIn),
    dexterity,
    links: [],
  }
  const multiattackContext = { ...context, names: namesOf(({ cost }) => cost === 'action') }
  const abilities: Ability[] = []
  for (const order of [0, 1, 2]) {
    for (const [at, entry] of entries.entries()) {
      if (readingOrderOf(entry) !== order) continue
      const isMultiattack = /^multi-?attack/i.test(entry.title)
      const ability = readEntry(entry, isMultiattack ? multiattackContext : context, self.name)
      abilities[at] = ability
      if (order < 2 && !entry.edited) alreadyRead.push(ability)
    }
  }
  shareBreathUses(abilities, entries)
  spendSpellSlots(abilities, entries)
  return abilities
    .map((ability) => withUnplayedLinksNoted(ability, [...abilities, ...others]))
    .map((ability, at) => written[at]?.edited ?? withWeapon(withLinks(ability, context)))
}
