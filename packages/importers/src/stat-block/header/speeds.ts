import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Mutable } from '../prose/ability-builder.ts'

export const IN_ONE_FORM = /,? ?([^,]*) \((\w+) form only\)/gi

export function speedsOf(text: string): Speeds {
  const speeds: Mutable<Speeds> = { walk: 0 }
  for (const [, mode = 'walk', feet] of text.matchAll(
    /(?:(fly|swim|climb|burrow)[a-z ]*? )?(\d+) feet/gi,
  )) {
    speeds[mode.toLowerCase() as 'walk'] = Number(feet)
  }
  return /hover/i.test(text) ? { ...speeds, hover: true } : speeds
}

/** The speeds that a shape-shifter has in one form only, by the name of that form. */
export function formSpeedsOf(line: string): Record<string, Speeds> {
  const lists = new Map<string, string>()
  for (const [, speed, word = ''] of line.matchAll(IN_ONE_FORM)) {
    lists.set(word.toLowerCase(), `${lists.get(word.toLowerCase()) ?? ''} ${speed}`)
  }
  return Object.fromEntries([...lists].map(([form, list]) => [form, speedsOf(list)]))
}
