// Bundles a study and runs it, which plays about twice as fast as running its source.
// In a study, `#rival/…` is a second copy of the tactics, with weights of its own: that of the
// working tree, or of the commit given with `--rival`.
import { execSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'rolldown'

const TACTICS = join(import.meta.dirname, '../../../../packages/tactics')
const [study, ...given] = process.argv.slice(2)
const [, commit] = given.includes('--rival') ? given.splice(given.indexOf('--rival'), 2) : []

// From here the copy finds the packages that the tactics import.
const folder = mkdtempSync(join(TACTICS, '.rival-'))
const file = join(folder, 'study.cjs')
try {
  if (commit) execSync(`git archive ${commit} src | tar -x -C "${folder}"`, { cwd: TACTICS })
  else cpSync(join(TACTICS, 'src'), join(folder, 'src'), { recursive: true })
  await build({
    input: join(import.meta.dirname, `${study}.ts`),
    platform: 'node',
    resolve: {
      alias: { '#rival': join(folder, 'src') },
      mainFields: ['module', 'main'],
      conditionNames: ['ecs-schedule-source', 'import', 'node', 'default'],
    },
    output: { file, format: 'cjs', strict: true },
  })
  process.exitCode = spawnSync(process.execPath, [file, ...given], { stdio: 'inherit' }).status ?? 1
} finally {
  rmSync(folder, { recursive: true })
}
