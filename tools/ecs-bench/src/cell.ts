import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { chromium } from '@playwright/test'
import which from 'which'
import type { Measurement } from './measure.ts'

/** Null where the library lacks the feature. */
export type Outcome = Measurement | 'timed out' | 'failed' | null

export type Runner = (bundle: string, name: string, n: number) => Promise<Outcome>

const TIMEOUT_MILLISECONDS = 15_000

export function isMeasured(outcome: Outcome | undefined): outcome is Measurement {
  return typeof outcome === 'object' && outcome !== null
}

export function median(outcomes: readonly Outcome[]): Outcome {
  const measured = outcomes.filter(isMeasured).sort((one, other) => one.figure - other.figure)
  return measured[measured.length >> 1] ?? outcomes[0]
}

function failure(error: unknown): Outcome {
  console.error(`${error}`.slice(0, 1500))
  return 'failed'
}

/** Runs a module in a new process, and parses the last line that it prints. */
export async function printedBy<Result>(program: string, timeout: number): Promise<Result> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--expose-gc', '--input-type=module', '--eval', program],
    { timeout },
  )
  return JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
}

export const inNode: Runner = async (script, name, n) => {
  const program = `
    await import(${JSON.stringify(script)})
    console.log(JSON.stringify(await measureCell('${name}', ${n})))`
  try {
    return await printedBy<Outcome>(program, TIMEOUT_MILLISECONDS)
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
