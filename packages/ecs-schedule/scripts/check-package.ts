// Packs the library, installs it in an empty project, and runs the manual's examples there.
import { deepStrictEqual, ok } from 'node:assert'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const source = join(import.meta.dirname, '..')
const project = mkdtempSync(join(tmpdir(), 'ecs-schedule-'))

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
}

function install(...packages: string[]): void {
  run(project, 'npm', 'install', '--loglevel=error', '--no-audit', '--no-fund', ...packages)
}

/** An example says what it prints in a comment after each `console.log`. */
function check(file: string, example: string): void {
  const promised = [...example.matchAll(/console\.log\(.*\) \/\/ (.*)/g)].map(([, line]) => line)
  ok(promised.length > 0, `${file} promises no output`)
  const printed = run(project, process.execPath, '--disallow-code-generation-from-strings', file)
  deepStrictEqual(printed.trimEnd().split('\n'), promised)
}

try {
  const tarball = join(project, 'ecs-schedule.tgz')
  run(source, 'pnpm', 'pack', '--out', tarball)
  console.log(run(source, 'pnpm', 'exec', 'publint', '--strict', tarball))

  const manual = ['README.md', 'docs/saves.md']
    .map((page) => readFileSync(join(source, page), 'utf8'))
    .join('')
  const examples = [...manual.matchAll(/```(tsx?)\n(.*?)```/gs)].map(([, kind, code], index) => ({
    name: `example-${index}`,
    kind,
    code,
  }))
  ok(examples.length > 0, 'The manual has no examples')
  for (const { name, kind, code } of examples) writeFileSync(join(project, `${name}.${kind}`), code)
  const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2022', jsx: 'react' }
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }))

  install(tarball, '@types/react', '@types/react-dom')
  run(source, 'pnpm', 'exec', 'tsc', '--project', project)
  // The core has to run with no React installed.
  for (const { name, kind, code } of examples) if (kind === 'ts') check(`${name}.js`, code)
  install('react', 'react-dom')
  for (const { name, kind, code } of examples) if (kind === 'tsx') check(`${name}.js`, code)
  run(
    project,
    process.execPath,
    '--input-type=module',
    '--eval',
    "import { Devtools } from 'ecs-schedule/devtools'",
  )
  console.log(`The ${examples.length} examples of the manual type-check and run from the tarball.`)
} finally {
  rmSync(project, { recursive: true })
}
