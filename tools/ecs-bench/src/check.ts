import { pathToFileURL } from 'node:url'
import { printedBy } from './cell.ts'
import { OURS } from './report.ts'
import { type Scenario, type ScenarioName, scenarios } from './scenarios.ts'
import { bundleLibrary, bundleOursOnly } from './scripts.ts'

/** A checksum, the message of an error, or null where there is nothing to compare. */
type Result = number | string | null

const TIMEOUT_MILLISECONDS = 180_000
const OURS_ONLY_SIZE = 200

/** A checksum of 0 is what doing nothing gives. */
export function agree(checksums: readonly unknown[]): boolean {
  const [first] = checksums
  return typeof first === 'number' && first !== 0 && checksums.every((each) => each === first)
}

/** One process for all the cells. Each imports the script afresh, as some peers keep global state. */
function checkCells(script: string, cells: readonly [string, number][]): Promise<Result[]> {
  const program = `
    const results = []
    for (const [name, n] of ${JSON.stringify(cells)}) {
      await import(${JSON.stringify(pathToFileURL(script))} + '?' + results.length)
      try {
        results.push(await checkCell(name, n))
      } catch (error) {
        results.push(String(error))
      }
    }
    console.log(JSON.stringify(results))`
  return printedBy(program, TIMEOUT_MILLISECONDS)
}

function tell(name: string, passed: boolean, detail: string): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${name}${detail && `: ${detail}`}`)
  if (!passed) process.exitCode = 1
}

/** Compares the libraries' checksums at a small size, and times nothing. */
export async function checkScenarios(
  names: readonly ScenarioName[],
  libraries: readonly string[],
): Promise<void> {
  const results: Result[][] = []
  for (const library of libraries) {
    const cells = names.map((name): [string, number] => {
      const { sizes, checkSize = Math.min(...sizes), variantOf = name }: Scenario = scenarios[name]
      return [library === OURS ? name : variantOf, checkSize]
    })
    results.push(await checkCells(await bundleLibrary(library), cells))
  }
  for (const [at, name] of names.entries()) {
    const given = libraries
      .map((library, index) => ({ library, result: results[index][at] }))
      .filter(({ library, result }) => result !== null || library === OURS)
    if (given.length < 2) {
      tell(name, false, 'it takes two libraries to compare checksums')
      continue
    }
    const passed = agree(given.map(({ result }) => result))
    const each = given.map(({ library, result }) => (passed ? library : `${library} ${result}`))
    tell(name, passed, each.join(', '))
  }
}

/** These cases have no peers, so each verifies its own work. */
export async function checkOursOnly(names: readonly string[]): Promise<void> {
  const cells = names.map((name): [string, number] => [name, OURS_ONLY_SIZE])
  const errors = await checkCells(await bundleOursOnly(), cells)
  for (const [at, name] of names.entries()) tell(name, errors[at] === null, `${errors[at] ?? ''}`)
}
