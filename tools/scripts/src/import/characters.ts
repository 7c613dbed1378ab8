import { readFileSync } from 'node:fs'
import type { ImportedHero } from '@encounter-lab/importers/heroes/hero.ts'
import { readImport } from '@encounter-lab/importers/read.ts'
import { heroSummary } from '@encounter-lab/importers/summary.ts'
import { problemText } from '@encounter-lab/lab/files/input-error.ts'
import { practiceOf } from '@encounter-lab/lab/heroes/practice.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'

const TARGETS = { whole: 0.75, ownNumbers: 0.99 }
const MOST_NAMED = 15

const isWhole = ({ missing }: ImportedHero): boolean =>
  !missing.some(({ kind }) => ['class', 'subclass', 'feat'].includes(kind))

/** The AC and the hit points are those that it starts a fight with. */
function hasOwnNumbers(hero: ImportedHero): boolean {
  const stated = (heading: string): number =>
    Number(new RegExp(`^${heading}: (.*)$`, 'm').exec(hero.source)?.[1])
  const { status, hp } = practiceOf(hero.listed, {}).start(0).hero
  return (
    heroSummary(hero).level === stated('Level') &&
    status.armorClass === stated('AC') &&
    hp === stated('HP')
  )
}

function printMissing(heroes: readonly ImportedHero[]): void {
  const counts = new Map<string, Map<string, number>>()
  for (const { kind, name } of heroes.flatMap(({ missing }) => missing)) {
    const ofKind = counts.get(kind) ?? new Map<string, number>()
    counts.set(kind, ofKind.set(name, (ofKind.get(name) ?? 0) + 1))
  }
  for (const [kind, ofKind] of counts) {
    const lacking = heroes.filter(({ missing }) => missing.some((one) => one.kind === kind))
    const commonest = [...ofKind].sort((one, other) => other[1] - one[1]).slice(0, MOST_NAMED)
    const names = commonest.map(([name, count]) => `${name} ${count}`).join(', ')
    console.log(`  ${lacking.length} miss some ${kind}: ${names}`)
  }
}

/** Each file is a party sheet with the headings Level, AC and HP. A row that is refused counts against both targets. */
export function checkCharacters(paths: readonly string[]): string[] {
  const read = paths.map((path) => readImport(readFileSync(path), path))
  const heroes = read.flatMap((one) => one.heroes)
  const errors = read.flatMap((one) => one.errors)
  const total = heroes.length + errors.length
  const altered = heroes.filter((hero) => !hasOwnNumbers(hero))
  const measures = [
    ['nothing missing in class, subclass or feats', heroes.filter(isWhole).length, TARGETS.whole],
    ['their own level, AC and hit points', heroes.length - altered.length, TARGETS.ownNumbers],
  ] as const
  for (const [what, count] of measures)
    console.log(`${count} of ${total} characters (${percent(count / total, 1)}) have ${what}.`)
  printMissing(heroes)
  for (const error of errors) console.log(`  Refused: ${problemText(error)}`)
  for (const { listed } of altered) console.log(`  Not its own numbers: ${listed.name}`)
  return measures.flatMap(([what, count, target]) =>
    count / total >= target ? [] : `Under ${percent(target)} of the characters have ${what}.`,
  )
}
