import { parseArgs } from 'node:util'
import { bundleSizes } from './bundle-size.ts'
import { inChromium, inNode } from './cell.ts'
import { checkOursOnly, checkScenarios } from './check.ts'
import { printComparison } from './comparison.ts'
import { costs } from './ours/costs.ts'
import { growths } from './ours/growth.ts'
import { printCosts, printGrowth } from './ours/tables.ts'
import { OURS } from './report.ts'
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
    check: { type: 'boolean', default: false },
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
requireKnown('scenario', positionals, [
  ...Object.keys({ ...scenarios, ...growths, ...costs }),
  'growth',
  'costs',
  'bundles',
])
requireKnown('number of rounds', [values.rounds], ['1', '3', '5', '7', '9'])

/** A row is chosen by its own name or its table's. With no names, Node runs them all. */
function isChosen(...names: string[]): boolean {
  return positionals.length > 0
    ? names.some((name) => positionals.includes(name))
    : !values.chromium
}

const compared = (Object.entries(scenarios) as [ScenarioName, Scenario][])
  .filter(([name, scenario]) => isChosen(name) || (positionals.length === 0 && scenario.inChromium))
  .map(([name]) => name)
const growthNames = Object.keys(growths).filter((name) => isChosen(name, 'growth'))
const costNames = Object.keys(costs).filter((name) => isChosen(name, 'costs'))

if (values.check) {
  const oursOnly = [...growthNames, ...costNames]
  if (compared.length > 0) await checkScenarios(compared, libraries)
  if (oursOnly.length > 0) await checkOursOnly(oursOnly)
} else {
  const rounds = Number(values.rounds)
  const run = values.chromium ? inChromium : inNode
  if (compared.length > 0) await printComparison(compared, libraries, run, rounds)
  if (growthNames.length > 0) await printGrowth(growthNames, rounds)
  if (costNames.length > 0) await printCosts(costNames, rounds)
  if (isChosen('bundles')) console.log(await bundleSizes())
}
