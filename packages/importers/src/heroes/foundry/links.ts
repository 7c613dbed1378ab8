import { capitalized } from '@encounter-lab/lab/text/words.ts'

/** Links to documents and to rules, as Foundry shows them. */
export function withLinkLabels(text: string): string {
  return text.replace(
    /(?:@\w{1,20}|&Reference)\[([^\]]{0,200})\](?:\{([^{}]{0,200})\})?/gi,
    (whole, target: string, label?: string) =>
      label ?? (whole.startsWith('&') ? capitalized(target.replace(/^\w+=| \w+=\S*/g, '')) : whole),
  )
}
