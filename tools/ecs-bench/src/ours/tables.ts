import { inNode, isMeasured, median, type Outcome } from '../cell.ts'
import { cellText, header, short, tableRow } from '../report.ts'
import { bundleOursOnly } from '../scripts.ts'
import { costs } from './costs.ts'
import { growths } from './growth.ts'

async function measureCell(
  script: string,
  name: string,
  n: number,
  rounds: number,
): Promise<Outcome> {
  const outcomes = [await inNode(script, name, n)]
  while (outcomes.length < rounds && isMeasured(outcomes[0]))
    outcomes.push(await inNode(script, name, n))
  if (outcomes.includes('failed')) process.exitCode = 1
  return median(outcomes)
}

export async function printGrowth(names: readonly string[], rounds: number): Promise<void> {
  const script = await bundleOursOnly()
  console.log(header(['Milliseconds', 'n', 'At n', 'At 2n', 'At 4n', 'Ratio (4 is linear)']))
  for (const name of names) {
    const { title, n } = growths[name]
    const outcomes: Outcome[] = []
    for (const size of [n, 2 * n, 4 * n])
      outcomes.push(await measureCell(script, name, size, rounds))
    const [first, , last] = outcomes
    const ratio = isMeasured(first) && isMeasured(last) ? short(last.figure / first.figure) : ''
    console.log(tableRow([title, short(n), ...outcomes.map(cellText), ratio]))
  }
  console.log()
}

export async function printCosts(names: readonly string[], rounds: number): Promise<void> {
  const script = await bundleOursOnly()
  console.log(header(['Cost', 'ecs-schedule', 'Unit']))
  for (const name of names) {
    const { title, measured } = costs[name]
    console.log(
      tableRow([title, cellText(await measureCell(script, name, 0, rounds)), measured.unit]),
    )
  }
  console.log()
}
