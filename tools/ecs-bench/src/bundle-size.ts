import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const BASICS =
  'Not, Or, createActions, createSchedule, createWorld, phase, relation, runPhases, system, systemSet, trait'

const PROGRAMS = {
  'ecs-schedule, every export': `export * from 'ecs-schedule'`,
  'ecs-schedule, without saves, readers, states and inspection': `export { ${BASICS} } from 'ecs-schedule'`,
  'ecs-schedule, only `createWorld`, `trait` and `relation`': `export { createWorld, relation, trait } from 'ecs-schedule'`,
  'koota, every export': `export * from 'koota'`,
}

/** A table of what a bundler ships, minified and gzipped. */
export async function bundleSizes(): Promise<string> {
  const rows = await Promise.all(
    Object.entries(PROGRAMS).map(async ([title, contents]) => {
      const { outputFiles } = await build({
        stdin: { contents, resolveDir: import.meta.dirname },
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
      })
      return `| ${title} | ${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} |`
    }),
  )
  return ['| Bundle | kB |', '|---|--:|', ...rows].join('\n')
}
