import { escapeControlCodes } from '@encounter-lab/lab/text/control-codes.ts'

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(escapeControlCodes).join('\n')}\n`)
}

export function printJson(value: unknown): void {
  // JSON has its line breaks only between values, and the codes below a space escaped already.
  const text = JSON.stringify(value, null, 2).replace(/[^\n -~]+/g, escapeControlCodes)
  process.stdout.write(`${text}\n`)
}

export function warn(lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(`${escapeControlCodes(line)}\n`)
}

/** Lines up the cells of each column. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const widths = rows[0]?.map((_, column) => width(column)) ?? []
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('   ')
      .trimEnd(),
  )
}

const BAR_WIDTH = 30

/** Draws on a terminal only, and wipes itself at 1. */
export function showProgress(fraction: number): void {
  const { stderr } = process
  if (!stderr.isTTY) return
  const bar = '█'.repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
  stderr.cursorTo(0)
  if (fraction < 1) stderr.write(`${bar} ${Math.floor(fraction * 100)}%`)
  stderr.clearLine(1)
}
