import { join } from 'node:path'
import { build } from 'esbuild'

// Each script defines `measureCell` and `checkCell`, with the library taken from its built package.

async function bundle(name: string, contents: string): Promise<string> {
  const outfile = join(import.meta.dirname, '../dist', `${name}.mjs`)
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    outfile,
  })
  return outfile
}

export function bundleLibrary(library: string): Promise<string> {
  return bundle(
    library,
    `import { library } from './libraries/${library}.ts'
    import { check, measure } from './measure.ts'
    globalThis.measureCell = (name, n) => measure(library, name, n)
    globalThis.checkCell = (name, n) => check(library, name, n)`,
  )
}

export function bundleOursOnly(): Promise<string> {
  return bundle(
    'ours-only',
    `import { check, measure } from './ours/measure.ts'
    globalThis.measureCell = measure
    globalThis.checkCell = check`,
  )
}
