import { parseArgs } from 'node:util'
import { bundleSizes } from './bundle-size.ts'
import { bundle, inChromium, inNode, type Outcome } from './cell.ts'
import { header, isMeasured, OURS, row } from './report.ts'
import { type Scenario, type ScenarioName, scenarios } from './scenarios.ts'

const LIBRARIES = [
  OURS,
  'koota',
  'bitecs',
  'miniplex',
  'piecs',
  'wolf-ecs',
  'oecs',
  'elics',
  'becsy',
]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    chromium: { type: 'boolean', default: false },
    libraries: { type: 'string', default: LIBRARIES.join() },
    rounds: { type: 'string', default: '3' },
  },
})

function requireKnown(kind: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name))
  if (unknown === undefined) return
  console.error(`There is no ${kind} "${unknown}". Choose from: ${known.join(', ')}`)
  process.exit(1)
}

const libraries = values.libraries.split(',')
requireKnown('library', libraries, LIBRARIES)
requireKnown('scenario', positionals, Object.keys(scenarios))
requireKnown('number of rounds', [values.rounds], ['1', '3', '5', '7', '9'])

const run = values.chromium ? inChromium : inNode
const bundles = await Promise.all(libraries.map(bundle))

function median(outcomes: readonly Outcome[]): Outcome {
  const measured = outcomes.filter(isMeasured).sort((one, other) => one.figure - other.figure)
  return measured[measured.length >> 1] ?? outcomes[0]
}

/** The libraries take turns, so that a slow spell of the machine falls on all of them. */
async function measureRow(name: ScenarioName, n: number): Promise<Map<string, Outcome>> {
  const rounds = libraries.map((): Outcome[] => [])
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [index, script] of bundles.entries()) {
      if (round === 0 || isMeasured(rounds[index][0]))
        rounds[index].push(await run(script, name, n))
    }
  }
  const checksums = new Set(
    rounds
      .flat()
      .filter(isMeasured)
      .map(({ checksum }) => checksum),
  )
  if (checksums.size !== 1 || checksums.has(0) || rounds.flat().includes('failed')) {
    const each = rounds.map(
      ([first], index) => `${libraries[index]} ${isMeasured(first) ? first.checksum : first}`,
    )
    console.error(`The libraries did not all do the same work in ${name}: ${each.join(', ')}`)
    process.exitCode = 1
  }
  return new Map(libraries.map((library, index) => [library, median(rounds[index])]))
}

console.log(header(libraries))
for (const [name, scenario] of Object.entries(scenarios) as [ScenarioName, Scenario][]) {
  const wanted =
    positionals.length > 0 ? positionals.includes(name) : !values.chromium || scenario.inChromium
  if (!wanted) continue
  for (const n of scenario.sizes) console.log(row(scenario, n, await measureRow(name, n)))
}
if (positionals.length === 0 && !values.chromium) console.log(`\n${await bundleSizes()}`)
