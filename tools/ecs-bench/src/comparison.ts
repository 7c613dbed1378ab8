import { isMeasured, median, type Outcome, type Runner } from './cell.ts'
import { agree } from './check.ts'
import { header, OURS, row } from './report.ts'
import { type Scenario, type ScenarioName, scenarios } from './scenarios.ts'
import { bundleLibrary } from './scripts.ts'

/** Prints the table of ecs-schedule beside its peers, a row at a time. */
export async function printComparison(
  names: readonly ScenarioName[],
  libraries: readonly string[],
  run: Runner,
  rounds: number,
): Promise<void> {
  const scripts = await Promise.all(libraries.map(bundleLibrary))
  // Kept, so that a variant's row does not time the peers again.
  const cells = new Map<string, Outcome[]>()

  /** The libraries take turns, so that a slow spell of the machine falls on all of them. */
  async function measureRow(name: ScenarioName, n: number): Promise<Outcome[][]> {
    const { variantOf = name }: Scenario = scenarios[name]
    const measured = libraries.map((library) => {
      const scenario = library === OURS ? name : variantOf
      const key = `${library} ${scenario} ${n}`
      const outcomes = cells.get(key) ?? []
      cells.set(key, outcomes)
      return { scenario, outcomes }
    })
    for (let round = 0; round < rounds; round++) {
      for (const [index, { scenario, outcomes }] of measured.entries()) {
        if (outcomes.length === round && (round === 0 || isMeasured(outcomes[0])))
          outcomes.push(await run(scripts[index], scenario, n))
      }
    }
    return measured.map(({ outcomes }) => outcomes)
  }

  console.log(header(['One operation', 'n', ...libraries, 'Ratio', 'Target']))
  for (const name of names) {
    for (const n of scenarios[name].sizes) {
      const outcomes = await measureRow(name, n)
      const checksums = outcomes
        .flat()
        .filter(isMeasured)
        .map(({ checksum }) => checksum)
      if (!agree(checksums) || outcomes.flat().includes('failed')) {
        const each = outcomes.map(
          ([first], index) => `${libraries[index]} ${isMeasured(first) ? first.checksum : first}`,
        )
        console.error(`The libraries did not all do the same work in ${name}: ${each.join(', ')}`)
        process.exitCode = 1
      }
      const medians = new Map(libraries.map((library, index) => [library, median(outcomes[index])]))
      console.log(row(scenarios[name], n, medians))
    }
  }
  console.log()
}
