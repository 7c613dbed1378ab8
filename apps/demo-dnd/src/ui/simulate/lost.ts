import { percent } from '@encounter-lab/lab/text/words.ts'

/** What "lost" means, with the share of fights in which a hero dies. */
export function lostText(deaths: number, digits = 0): string {
  return `Lost: dead (${percent(deaths, digits)}), petrified or made a monster`
}
