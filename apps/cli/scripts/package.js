// Builds what the root package ships, into its dist/.
import { execSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { API, buildApi, buildPage, bundleCommand, CLI } from './bundle.js'

const dist = join(CLI, '../../dist')

/** The bundles hold these packages' code, so their licences go along. */
function licences() {
  const listed = execSync('pnpm --filter @encounter-lab/cli... licenses list --prod --json', {
    cwd: CLI,
    encoding: 'utf8',
  })
  const texts = Object.values(JSON.parse(listed))
    .flat()
    .map(({ name, license, author = '', paths: [folder] }) => {
      const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one))
      return `${name}\n\n${file ? readFileSync(join(folder, file), 'utf8') : `${license} ${author}`}`
    })
  return texts.join('\n\n----\n\n')
}

rmSync(dist, { recursive: true, force: true })
mkdirSync(join(dist, 'cli'), { recursive: true })
for (const { fileName, code } of await bundleCommand())
  writeFileSync(join(dist, 'cli', fileName), code)
await buildApi(join(dist, 'index.js'))
writeFileSync(
  join(dist, 'index.d.ts'),
  `${readFileSync(join(API, 'types.ts'), 'utf8')}
export declare const simulate: Simulate
export declare const startFight: StartFight
`,
)
await buildPage(join(dist, 'app'))
writeFileSync(join(dist, 'licences.txt'), licences())
