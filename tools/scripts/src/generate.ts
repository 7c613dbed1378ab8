// Writes the files that follow from the source. With --check, fails if any is out of date instead.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonSchema } from '@encounter-lab/lab/encounter/schema.ts'
import { coveragePage } from './coverage-page.ts'

const ROOT = join(import.meta.dirname, '../../..')

const FILES = {
  'docs/coverage.md': coveragePage(),
  'apps/demo-dnd/public/encounter.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
}

for (const [path, text] of Object.entries(FILES)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(join(ROOT, path), text)
  } else if (readFileSync(join(ROOT, path), 'utf8') !== text) {
    console.error(`${path} is out of date: run "pnpm tool generate"`)
    process.exitCode = 1
  }
}
