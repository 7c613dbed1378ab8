import type { StatBlock } from '@encounter-lab/importers/stat-block/block.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'

const HEADINGS: readonly (readonly [Cost, string])[] = [
  ['passive', ''],
  ['action', 'Actions'],
  ['bonus', 'Bonus Actions'],
  ['reaction', 'Reactions'],
  ['legendary', 'Legendary Actions'],
]

/** Fills lines to the width, and splits a long word that would leave a gap. */
function wrapped(paragraph: string, width: number): string {
  const lines = ['']
  for (const word of paragraph.split(/ +/).filter(Boolean)) {
    const line = lines.pop() ?? ''
    const room = width - line.length - 2
    if (word.length <= room + 1 || !line) lines.push(`${line} ${word}`.trim())
    else if (
      room >= 4 &&
      /^[a-z]+$/.test(word) &&
      word.length - room >= 3 &&
      !word.endsWith('magical') &&
      !/^(?:half|foot|self)/.test(word)
    )
      lines.push(`${line} ${word.slice(0, room)}-`, word.slice(room))
    else lines.push(line, word)
  }
  return lines.join('\n')
}

/** A stat block as text copied from a column of a PDF. */
export function typeset({ name, header, entries }: StatBlock, width: number): string {
  const lines = Object.entries({
    '': header.kind,
    'Armor Class': header.ac,
    'Hit Points': header.hp,
    Speed: header.speed,
    Initiative: header.initiative,
    ' ': header.scores,
    'Saving Throws': header.saves,
    Skills: header.skills,
    'Damage Vulnerabilities': header.vulnerabilities,
    'Damage Resistances': header.resistances,
    'Damage Immunities': header.immunities,
    'Condition Immunities': header.conditionImmunities,
    Gear: header.gear,
    Senses: header.senses,
    Challenge: header.cr,
  }).flatMap(([label, text]) => (text ? `${label} ${text}` : []))
  const sections = HEADINGS.flatMap(([section, heading]) => {
    const paragraphs = entries
      .filter(({ cost }) => cost === section)
      .map(({ title, text }) => `${title.replace(/\.$/, '')}. ${text}`)
    const opening = section === 'legendary' ? (header.legendary ?? '') : ''
    return paragraphs.length > 0 ? [heading, opening, ...paragraphs] : []
  })
  return [name, ...lines, ...sections]
    .flatMap((paragraph) => paragraph.split('\n'))
    .filter(Boolean)
    .map((paragraph) => wrapped(paragraph, width))
    .join('\n')
}
