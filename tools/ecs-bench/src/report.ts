import { isMeasured, type Outcome } from './cell.ts'
import type { Scenario } from './scenarios.ts'

export const OURS = 'ecs-schedule'

export function short(figure: number): string {
  const [unit, suffix] = figure >= 999_500 ? [1e6, 'M'] : figure >= 999.5 ? [1e3, 'k'] : [1, '']
  return `${Number((figure / unit).toPrecision(3))}${suffix}`
}

export function cellText(outcome: Outcome): string {
  return isMeasured(outcome) ? short(outcome.figure) : (outcome ?? '')
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`
}

export function header(titles: readonly string[]): string {
  return `${tableRow(titles)}\n|${titles.map((_, index) => (index === 0 ? '---' : '--:')).join('|')}|`
}

/** The ratio is ours to the rival's, turned so that above 1 is better. */
export function row(scenario: Scenario, n: number, outcomes: ReadonlyMap<string, Outcome>): string {
  const { title, sizes, target, targetSizes = [sizes[0]], rival, memory } = scenario
  const ours = outcomes.get(OURS)
  const ratios = [...outcomes].flatMap(([library, theirs]) => {
    if (
      library === OURS ||
      (rival && library !== rival) ||
      !isMeasured(ours) ||
      !isMeasured(theirs)
    )
      return []
    return memory ? theirs.figure / ours.figure : ours.figure / theirs.figure
  })
  const ratio = Math.min(...ratios)
  const missed = target && ratio < target ? ', **missed**' : ''
  return tableRow([
    n === sizes[0] ? title : '',
    short(n),
    ...[...outcomes.values()].map(cellText),
    ratios.length > 0 ? `${short(ratio)}×${rival ? ` ${rival}` : ''}` : '',
    target && targetSizes.includes(n) ? `${target}×${missed}` : '',
  ])
}
