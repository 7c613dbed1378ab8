import type { Step } from './steps.ts'

/** Puts each step, however deep, through `change`, the inner ones first. */
export function rewrite<Data>(data: Data, change: (step: Step) => Step): Data {
  if (Array.isArray(data)) return data.map((item) => rewrite(item, change)) as Data
  if (typeof data !== 'object' || data === null) return data
  const copy = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      key === 'sheet' ? value : rewrite(value, change),
    ]),
  )
  return ('do' in copy ? change(copy as Step) : copy) as Data
}
