// Writes the files that follow from the source. With --check, fails if any is out of date instead.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonSchema, packJsonSchema } from '@encounter-lab/lab/encounter/schema.ts'
import { spellCast } from '@encounter-lab/rules-5e/schema/ability.ts'
import {
  duration,
  effect,
  rollModifier,
  senses,
  speeds,
  trigger,
  zone,
} from '@encounter-lab/rules-5e/schema/effect.ts'
import { wholeSheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { damagePart, step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { shape, targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { test } from '@encounter-lab/rules-5e/schema/test.ts'
import { coveragePage } from './coverage-page.ts'

const ROOT = join(import.meta.dirname, '../../..')

/** For each kind of object in a sheet, every field that it may have. */
function fieldNames(): Record<string, string[]> {
  const kinds = {
    step: step.options,
    test: test.options,
    effect: [effect],
    sheet: [wholeSheet],
    target: [targeting],
    part: [damagePart],
    roll: [rollModifier],
    trigger: [trigger],
    zone: [zone],
    shape: [shape],
    until: [duration],
    spell: [spellCast],
    speeds: [speeds],
    senses: [senses],
  }
  return Object.fromEntries(
    Object.entries(kinds).map(([kind, options]) => [
      kind,
      [...new Set(options.flatMap((option) => Object.keys(option.shape)))],
    ]),
  )
}

const FILES = {
  'packages/rules-5e/src/schema/fields.json': `${JSON.stringify(fieldNames(), null, 2)}\n`,
  'apps/demo-dnd/public/pack.schema.json': `${JSON.stringify(packJsonSchema(), null, 2)}\n`,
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
