import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import type { RealFight } from '../api/types.ts'
import { type Gap, gapsOf, isMajor, realFightOf } from '../creatures/gaps.ts'
import type { GapKind } from '../creatures/signs/sign.ts'
import { roundDamageOf } from '../creatures/usual-damage.ts'
import { crText } from './abilities/creature.ts'
import { capitalized } from './words.ts'

/** What an ability is, if none of it is played, and else what its unplayed part is. */
const NOUNS: Readonly<
  Record<Exclude<GapKind, 'weakestReading'>, readonly [whole: string, part: string]>
> = {
  mainAttack: ['main attack', 'the damage of'],
  strongestAttack: ['strongest attack', 'the damage of'],
  multiattack: ['', 'part of'],
  damage: ['', 'some damage of'],
  condition: ['', 'a condition from'],
  healing: ['', 'the healing of'],
  defence: ['defence', 'part of'],
  summons: ['summons', 'the summons of'],
  spells: ['', 'some magic of'],
  benefit: ['', 'part of'],
  weakness: ['weakness', 'part of'],
  limit: ['', 'a limit on'],
  unclear: ['', 'part of'],
  negligible: ['', 'part of'],
}

/** "its main attack, Maul, is not played". */
function unplayedText({ ability: { name }, kind, isWhole }: Gap): string {
  if (kind === 'weakestReading') return `its ${name} is played in its weakest reading`
  const [whole, part] = NOUNS[kind]
  if (!isWhole) return `${part} its ${name} is not played`
  return whole ? `its ${whole}, ${name}, is not played` : `its ${name} is not played`
}

export function realFightText(realFight: RealFight, isSlight = false): string {
  return realFight === 'unknown'
    ? 'and there is no telling which way that moves the fight'
    : `so the fight is ${isSlight ? 'a little ' : ''}${realFight} than shown`
}

/** "its main attack, Maul, is not played, so the fight is deadlier than shown". */
export function gapText(gap: Gap, side: Side): string {
  const outcome =
    gap.kind === 'negligible'
      ? 'which should change next to nothing'
      : realFightText(realFightOf(gap, side), !isMajor(gap))
  return `${unplayedText(gap)}, ${outcome}`
}

/** A sentence for each of its gaps, the weightiest first. */
export function gapSentencesOf(sheet: Sheet, side: Side): { major: string[]; minor: string[] } {
  const gaps = gapsOf(sheet)
  const sentenceOf = (gap: Gap): string => `${capitalized(gapText(gap, side))}.`
  return {
    major: gaps.filter(isMajor).map(sentenceOf),
    minor: gaps.filter((gap) => !isMajor(gap)).map(sentenceOf),
  }
}

/** "12 as played, and 36 is usual for CR 5", with a remark where they are far apart. */
export function roundDamageText(sheet: Sheet): string {
  const { played, usual } = roundDamageOf(sheet)
  return `${played} as played, and ${usual} is usual for CR ${crText(sheet.cr)}. ${farText(sheet)}`.trim()
}

/** Empty, unless its damage is far from the usual. */
export function farText(sheet: Sheet): string {
  const { far } = roundDamageOf(sheet)
  if (!far) return ''
  return `It deals far ${far === 'under' ? 'less' : 'more'} damage than its CR suggests.`
}

/** "12 damage a round (usual 36)". */
export function briefDamageText(sheet: Sheet): string {
  const { played, usual } = roundDamageOf(sheet)
  return `${played} damage a round (usual ${usual})`
}
