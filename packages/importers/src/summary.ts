import { takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { classNameOf, levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { byScore } from '@encounter-lab/content/heroes/scores.ts'
import { slotsOf } from '@encounter-lab/content/heroes/slots.ts'
import { NEEDS_A_LOOK } from '@encounter-lab/lab/creatures/gaps.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import {
  type AbilitySummary,
  type CreatureSummary,
  summarize,
  summarizeAbility,
} from '@encounter-lab/lab/text/abilities/creature.ts'
import { aside, grouped, listText, plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { MISSING_KINDS, type Missing } from './heroes/fit/draft.ts'
import { spellBonusOf, standingBonusOf } from './heroes/fit/standing-bonuses.ts'
import type { ImportedHero } from './heroes/hero.ts'
import { namesText } from './heroes/names.ts'
import type { Imported } from './imported.ts'

/** "2 monsters and 1 map", or nothing. */
export function countsText({ creatures, heroes, maps, encounters, packs }: Imported): string {
  const counts = [
    plural(creatures.length, 'monster'),
    `${heroes.length} ${heroes.length === 1 ? 'hero' : 'heroes'}`,
    plural(maps.length, 'map'),
    plural(encounters.length, 'encounter'),
    plural(packs.length, 'pack'),
  ]
  return listText(counts.filter((count) => !count.startsWith('0')))
}

/** Says when stat blocks of the two editions are mixed. */
export function editionsText(sheets: readonly Sheet[]): string {
  const older = sheets.filter(({ edition }) => edition).length
  if (older === 0 || older === sheets.length) return ''
  return `The editions are mixed: ${grouped(older)} from 2014 and ${grouped(sheets.length - older)} from 2024.`
}

/** Of several monsters that are listed by concern. */
export function needALookText(monsters: readonly { concern?: number }[]): string {
  const count = monsters.filter(({ concern = 0 }) => concern >= NEEDS_A_LOOK).length
  if (count === 0 || monsters.length === 1) return ''
  const verbs = count === 1 ? 'needs a look, and is' : 'need a look, and are'
  return `${grouped(count)} of the ${grouped(monsters.length)} monsters ${verbs} listed first.`
}

type Hero = Pick<ImportedHero, 'listed' | 'packs'>

export interface HeroSummary extends CreatureSummary, Pick<Sheet, 'scores' | 'saves' | 'speeds'> {
  readonly class: string
  readonly level: number
  /** How many there are of each level, from 1 on. */
  readonly slots: readonly number[]
}

function abilitiesOf(sheet: Sheet): AbilitySummary[] {
  const [attack, dc] = [spellBonusOf(sheet, 'attack'), spellBonusOf(sheet, 'dc')]
  return sheet.abilities.map((ability) => {
    const summary = summarizeAbility(ability)
    const { toHit, saveDc } = summary
    if (!ability.variants?.some(({ spell }) => spell)) return summary
    const isWithWeapon = allSteps(ability).some(
      (step) => step.do === 'attack' && step.tags?.includes('weapon'),
    )
    return {
      ...summary,
      toHit: toHit === undefined || isWithWeapon ? toHit : toHit + attack,
      saveDc: saveDc && saveDc + dc,
    }
  })
}

/** Its numbers count what its features add, as its player's sheet does. */
export function heroSummary({ listed, packs }: Hero): HeroSummary {
  const sheet = sheetOf(listed, { packs })
  const { ac, speeds, scores } = withTotals(sheet, listed.running)
  return {
    ...summarize(sheet),
    abilities: abilitiesOf(sheet),
    ...{ name: nameOfListed(listed), class: classNameOf(listed), level: levelOf(listed) },
    ...{ ac, speeds, scores },
    initiative: sheet.initiative + standingBonusOf(sheet, 'initiative', 'dex'),
    saves: byScore((score) => sheet.saves[score] + standingBonusOf(sheet, 'save', score)),
    slots: slotsOf(takenClassesOf(listed, contentWith(packs))),
  }
}

export function heroText(hero: Hero): string {
  const { ac, hp, level } = heroSummary(hero)
  const classes = takenClassesOf(hero.listed, contentWith(hero.packs))
  const titles = classes.map(
    (one) => `${one.name}${classes.length > 1 ? ` ${one.level}` : ''}${aside(one.subclass?.name)}`,
  )
  return `level ${level} ${titles.join(' / ')} · AC ${ac} · ${hp} HP`
}

/** 'the subclass "Vandal"; the feats "Brawler" and "Cook"'. */
function missingText(missing: readonly Missing[]): string {
  return MISSING_KINDS.flatMap((kind) => {
    const names = missing.flatMap((one) => (one.kind === kind ? one.name : []))
    const ending = names.length < 2 || kind === 'species' ? '' : kind.endsWith('s') ? 'es' : 's'
    return names.length > 0 ? `the ${kind}${ending} ${namesText(names, names.length)}` : []
  }).join('; ')
}

/** Each missing name is given once: by the note that says what became of it, or else in a list. */
export function heroNotes({ missing, notes }: Pick<ImportedHero, 'missing' | 'notes'>): {
  missing: string[]
  others: string[]
} {
  const isAbout = (note: string, { name }: Missing): boolean => note.includes(quoted(name))
  const explaining = notes.filter((note) => missing.some((one) => isAbout(note, one)))
  const unexplained = missing.filter((one) => !explaining.some((note) => isAbout(note, one)))
  const lines = [
    ...explaining.map((note) => note.charAt(0).toLowerCase() + note.slice(1)),
    ...(unexplained.length > 0 ? [`${missingText(unexplained)}.`] : []),
  ]
  return {
    missing: lines.map((line) => `Missing: ${line}`),
    others: notes.filter((note) => !explaining.includes(note)),
  }
}

export function mapText({ width, height, walls = [], doors = [] }: DataOf<'map'>): string {
  return `${width} × ${height} squares, ${plural(walls.length, 'wall segment')} and ${plural(doors.length, 'door')}`
}
