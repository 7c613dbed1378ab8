import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CLI } from '../bench/command.ts'

const TRIES = 5

/** The median time of the whole command. */
function secondsFor(file: string, records: readonly unknown[]): number {
  writeFileSync(file, JSON.stringify(records))
  const times = Array.from({ length: TRIES }, () => {
    const started = performance.now()
    execFileSync(process.execPath, [CLI, 'import', file], {
      stdio: 'ignore',
    })
    return (performance.now() - started) / 1000
  })
  return times.sort((one, other) => one - other)[Math.floor(TRIES / 2)] as number
}

export function timeImport(path: string): void {
  const text = readFileSync(path, 'utf8')
  // Each copy has other numbers, so that no attack has been read before.
  const copies = [0, 1, 2].flatMap((more) =>
    JSON.parse(text.replace(/(?<=DC |Attack: \+)\d+/g, (number) => `${Number(number) + more}`)),
  )
  const folder = mkdtempSync(join(tmpdir(), 'import-'))
  const [one, thousand] = [1, 1000].map((count) =>
    secondsFor(join(folder, 'monsters.json'), copies.slice(0, count)).toFixed(2),
  )
  rmSync(folder, { recursive: true })
  console.log(`The command takes ${one} s for one monster, and ${thousand} s for a thousand.`)
}
