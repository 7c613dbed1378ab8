import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import { readEntry, type StatBlockEntry } from './entry.ts'
import { linked, shareBreaths } from './links.ts'
import { selfOf } from './self.ts'
import { formSpeedsOf } from './speeds.ts'
import { nameIn } from './title.ts'

/** The prose of one creature. */
export interface Prose {
  readonly name: string
  readonly entries: readonly StatBlockEntry[]
  /** Its line of speeds, where a shape-shifter's shapes may have their own. */
  readonly speed?: string
}

/** Others lean on its spells and its attacks, so those are read first. */
function rankOf({ cost, title, text }: StatBlockEntry): number {
  if (cost === 'passive' && /spellcasting/i.test(title)) return 0
  return cost === 'action' && /^[^.]{0,40}[+-] ?\d/.test(text) ? 1 : 2
}

/** A trait that is in truth an action counts as one, before it is read and after. */
function isCallable({
  cost,
  text = '',
}: Pick<StatBlockEntry, 'cost'> & Partial<StatBlockEntry>): boolean {
  if (cost === 'passive') return /^as a bonus action,/i.test(text)
  return cost !== 'legendary' && cost !== 'lair'
}

/** `others` are abilities that the entries may refer to besides their own. */
export function readEntries(
  { name, speed = '', entries: written }: Prose,
  others: readonly Ability[] = [],
  formSpeeds: Readonly<Record<string, Speeds>> = formSpeedsOf(speed),
): Ability[] {
  const self = selfOf(
    name,
    written.map(({ text }) => text),
  )
  const entries = written.map((entry) => ({ ...entry, text: self.marked(entry.text) }))
  const all = [...entries.map((entry) => ({ ...entry, name: nameIn(entry.title) })), ...others]
  const namesOf = (fits: (one: Pick<StatBlockEntry, 'cost'>) => boolean): string[] =>
    all.filter(fits).map((one) => one.name)
  const known = [...others]
  const surroundings = {
    names: namesOf(isCallable),
    known,
    formSpeeds,
    links: [],
  }
  const inRoutine = { ...surroundings, names: namesOf(({ cost }) => cost === 'action') }
  const abilities: Ability[] = []
  for (const rank of [0, 1, 2]) {
    for (const [at, entry] of entries.entries()) {
      if (rankOf(entry) !== rank) continue
      const isMultiattack = /^multi-?attack/i.test(entry.title)
      const ability = readEntry(entry, isMultiattack ? inRoutine : surroundings, self.name)
      abilities[at] = ability
      if (rank < 2) known.push(ability)
    }
  }
  shareBreaths(abilities, entries)
  return abilities.map((ability) => linked(ability, surroundings))
}
