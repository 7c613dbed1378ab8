import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium } from '@playwright/test'
import { build } from 'esbuild'
import which from 'which'
import type { Measurement } from './measure.ts'
import type { ScenarioName } from './scenarios.ts'

/** Null where the library lacks the feature. */
export type Outcome = Measurement | 'timed out' | 'failed' | null

export type Runner = (bundle: string, name: ScenarioName, n: number) => Promise<Outcome>

const TIMEOUT_MILLISECONDS = 15_000

/** One script that defines `measureCell`, with the library taken from its built package. */
export async function bundle(library: string): Promise<string> {
  const outfile = join(import.meta.dirname, '../dist', `${library}.mjs`)
  await build({
    stdin: {
      contents: `
        import { library } from './libraries/${library}.ts'
        import { measure } from './measure.ts'
        globalThis.measureCell = (name, n) => measure(library, name, n)`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    outfile,
  })
  return outfile
}

function failure(error: unknown): Outcome {
  console.error(`${error}`.slice(0, 1500))
  return 'failed'
}

export const inNode: Runner = async (script, name, n) => {
  const program = `
    await import(${JSON.stringify(script)})
    console.log(JSON.stringify(await measureCell('${name}', ${n})))`
  try {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--expose-gc', '--input-type=module', '--eval', program],
      { timeout: TIMEOUT_MILLISECONDS },
    )
    return JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
  } catch (error) {
    return (error as { killed?: boolean }).killed ? 'timed out' : failure(error)
  }
}

export const inChromium: Runner = async (script, name, n) => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync('chromium'),
  })
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ path: script, type: 'module' })
    await page.waitForFunction('globalThis.measureCell !== undefined')
    const measured = page.evaluate<Outcome>(`measureCell('${name}', ${n})`)
    const timeout = new Promise<Outcome>((resolve) =>
      setTimeout(resolve, TIMEOUT_MILLISECONDS, 'timed out').unref(),
    )
    return await Promise.race([measured, timeout])
  } catch (error) {
    return failure(error)
  } finally {
    await browser.close()
  }
}
