import type { SpellUse } from '../../../rules/fifth/vocabulary/ability.ts'
import type { Rule } from '../grammar.ts'
import type { Draft, Reading } from '../reading.ts'

/** A note in brackets that is about the spell's length, its looks or its shapes. */
const KNOWN_NOTE = /level \d version|self only|hour|form only|appear as|instead of water/i

/** Commas and "or" part the spells, unless they are in brackets. */
const BETWEEN_SPELLS = /(?:,? or |, )(?![^(]*\))/

/** Undefined if a note on one of them is not understood. */
export function spellsOf(list: string, perDay?: number): Draft<SpellUse>[] | undefined {
  const spells: Draft<SpellUse>[] = []
  for (const item of list.split(BETWEEN_SPELLS)) {
    const [, name = '', note = ''] = /^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/.exec(item) ?? []
    if (/included in AC|cast before combat/i.test(note)) continue
    if (!/^[A-Z][\w' /-]*$/.test(name) || (note && !KNOWN_NOTE.test(note))) return undefined
    const level = /level (\d)/i.exec(note)?.[1]
    spells.push({
      name,
      level: level ? Number(level) : undefined,
      perDay,
      ...(/self only/i.test(note) && { onSelf: true }),
    })
  }
  return spells
}

export function addSpells({ ability }: Reading, spells: Draft<SpellUse>[] | undefined): boolean {
  if (!spells) return false
  ability.casting ??= { spells: [] }
  ability.casting.spells.push(...spells)
  return true
}

const LIST_HEAD = '(at will|\\d+/day(?: each)?):'

function readLists(reading: Reading, text = ''): boolean {
  const [, ...pieces] = text.replace(/\.$/, '').split(new RegExp(LIST_HEAD, 'i'))
  const lists = []
  for (let at = 0; at < pieces.length; at += 2) {
    lists.push(spellsOf(pieces[at + 1] ?? '', Number.parseInt(pieces[at] ?? '', 10) || undefined))
  }
  return (
    lists.every((list) => list) &&
    addSpells(
      reading,
      lists.flatMap((list) => list ?? []),
    )
  )
}

function readCast(reading: Reading, list = '', manner = ''): boolean {
  const onSelf = /itself/i.test(manner) && { onSelf: true as const }
  const times = /twice/i.test(manner) && { times: 2 }
  return addSpells(
    reading,
    spellsOf(list)?.map((spell) => ({ ...spell, ...onSelf, ...times })),
  )
}

const SPELL = "[\\w' /-]+?(?: \\([^)]*\\))?"

export const CASTING_LABELS: readonly Rule<Reading>[] = [
  [`:? ?(${LIST_HEAD.replace('(', '(?:')} .*)`, readLists],
  ['touches another creature [\\w ]{0,30}and(?= casts)', () => true],
]

export const CASTING_CLAUSES: readonly Rule<Reading>[] = [
  ['casts one of the following spells', (reading) => addSpells(reading, [])],
  [
    `(?:casts|uses spellcasting to cast) (?:the )?(${SPELL}(?:(?:, ${SPELL})*,? or ${SPELL})?)(?: spell)?( on itself| on that creature| twice| in response to the spell's trigger)?(?=\\.|, (?:requiring|using|and it))`,
    readCast,
  ],
  ['requiring no [\\w ]{1,30}? components', ({ ability }) => !!ability.casting],
  [
    'using (?:<score> as (?:the )?spell-?casting ability|the same spellcasting ability as spellcasting)(?: \\(spell save DC <n>(?:, <signed> to hit with spell attacks)?\\))?',
    ({ ability: { casting } }, _score, dc, bonus) =>
      !!casting &&
      Object.assign(casting, dc && { dc: Number(dc) }, bonus && { bonus: Number(bonus) }),
  ],
  ["the (?:spell's )?duration is 24 hours", ({ ability }) => !!ability.casting],
]
