// Installs Encounter Lab in an empty project and uses it there: from its tarball, or with --git
// from this repository's last commit, as ecs-schedule is then too.
import { equal, match } from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'

const root = join(import.meta.dirname, '..')
const repository = `git+${pathToFileURL(root)}`
const scratch = mkdtempSync(join(tmpdir(), 'encounter-lab-'))

function run(cwd, command, ...args) {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
}

function emptyProject(settings = {}) {
  const project = mkdtempSync(join(scratch, 'project-'))
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', ...settings }))
  return project
}

async function checkServer(command) {
  const server = spawn(command, ['--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] })
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
    const { hostname, port } = new URL(`${printed}`)
    equal(hostname, '127.0.0.1')
    // `fetch` would tidy the dots out of a path.
    const ask = async (path) => (await once(get({ hostname, port, path }), 'response'))[0]
    const page = await ask('/')
    match(page.headers['content-security-policy'], /default-src 'self'/)
    const [, script] = /src="\.(.*?\.js)"/.exec(await text(page))
    match((await ask(script)).headers['content-type'], /javascript/)
    for (const path of ['/../cli/main.cjs', '/..%2fcli/main.cjs', '/%2e%2e/licences.txt', '/%'])
      equal((await ask(path)).statusCode, 404, path)
  } finally {
    server.kill()
  }
}

/** The manual's example has to compile against the installed types, and run. */
function checkApi(project) {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'docs/api.md'), 'utf8'))
  writeFileSync(join(project, 'example.ts'), example)
  const tsc = join(root, 'node_modules/.bin/tsc')
  run(project, tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'example.ts')
  match(run(project, process.execPath, 'example.js'), /^(win|wipe|draw)$/m)
}

async function checkGame(source, isGlobal = false) {
  const project = emptyProject()
  run(
    project,
    'npm',
    'install',
    '--loglevel=error',
    '--no-audit',
    '--no-fund',
    source,
    ...(isGlobal ? ['--global', '--prefix', project] : []),
  )
  const command = join(project, isGlobal ? 'bin' : 'node_modules/.bin', 'encounter-lab')
  const example = join(root, 'examples/toll-bridge.json')
  const { runs, win, wipe, draw } = JSON.parse(
    run(project, command, 'simulate', example, '--runs', '200', '--workers', '2', '--json'),
  )
  equal(runs, 200)
  equal(Math.round(runs * (win.rate + wipe.rate + draw.rate)), runs)
  await checkServer(command)
  if (!isGlobal) checkApi(project)
  console.log(
    `encounter-lab simulates and serves the game, ${isGlobal ? 'globally ' : ''}from ${source}`,
  )
}

function checkLibrary(source) {
  const project = emptyProject({ pnpm: { onlyBuiltDependencies: [`ecs-schedule@${source}`] } })
  run(project, 'pnpm', 'add', source)
  const program =
    "import { createWorld } from 'ecs-schedule'; console.log(typeof createWorld().spawn)"
  equal(run(project, process.execPath, '--input-type=module', '--eval', program), 'function\n')
  console.log(`ecs-schedule runs, from ${source}`)
}

try {
  if (process.argv.includes('--git')) {
    await checkGame(repository)
    await checkGame(repository, true)
    const commit = run(root, 'git', 'rev-parse', 'HEAD').trim()
    checkLibrary(`${repository}#${commit}&path:packages/ecs-schedule`)
  } else {
    const tarball = join(scratch, 'encounter-lab.tgz')
    run(root, 'pnpm', 'pack', '--out', tarball)
    await checkGame(tarball)
  }
} finally {
  rmSync(scratch, { recursive: true })
}
