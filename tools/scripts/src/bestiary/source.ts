import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** The folder named on the command line, from where the command was typed. */
export function referenceFolder(): string {
  const [folder] = process.argv.slice(2)
  if (folder) return resolve(process.env.INIT_CWD ?? '.', folder)
  console.error('Give the folder that holds the reference data: see docs/architecture.md.')
  process.exit(1)
}

export function srdMarkdown(folder: string): string {
  return ['monsters-A-Z.md', 'animals.md']
    .map((file) => readFileSync(join(folder, 'srd-5.2.1', file), 'utf8'))
    .join('\n')
}
