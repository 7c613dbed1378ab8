import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { conditionsOf, damageTypesOf, Grammar } from './grammar.ts'

type Line = 'vulnerabilities' | 'resistances' | 'immunities' | 'conditionImmunities'

const LABELS: Readonly<Record<Line, string>> = {
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  immunities: 'Immunities',
  conditionImmunities: 'Condition Immunities',
}

const PLAIN_LIST = new Grammar<undefined>([['<damageTypes>|<conditions>|;', () => true]])

/** A name with words after it holds only sometimes, so it is left out. */
function plainNames(line: string): string {
  return line
    .split(';')
    .filter((group) => !/\bfrom\b/i.test(group.replace(/\(.*/, '')))
    .flatMap((group) => group.split(','))
    .filter((item) => /^\w+$/.test(item.trim()))
    .join()
}

/** From the text of those lines of a header, in either edition. */
export function readDefences(
  lines: Readonly<Record<Line, string>>,
): Pick<Sheet, 'vulnerable' | 'resistant' | 'immune' | 'conditionImmune' | 'abilities'> {
  const immunities = plainNames(`${lines.immunities};${lines.conditionImmunities}`)
  return {
    vulnerable: damageTypesOf(plainNames(lines.vulnerabilities)),
    resistant: damageTypesOf(plainNames(lines.resistances)),
    immune: damageTypesOf(immunities),
    conditionImmune: conditionsOf(immunities),
    abilities: (Object.keys(LABELS) as Line[])
      .filter((line) => !PLAIN_LIST.reads(lines[line], undefined))
      .map(
        (line): Ability => ({
          name: LABELS[line],
          cost: 'passive',
          missing: [`Only in part: “${lines[line]}”.`],
        }),
      ),
  }
}
