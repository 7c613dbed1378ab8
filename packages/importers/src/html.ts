import { Parser } from 'htmlparser2'

/** With a line for each paragraph, and a bullet for each item of a list. */
export function textIn(html: string): string {
  let text = ''
  new Parser({
    ontext(words) {
      text += words
    },
    onopentagname(tag) {
      if (/^(?:p|div|section|br|tr|td|h\d)$/.test(tag)) text += '\n'
      if (tag === 'li') text += '\n• '
    },
  }).end(html)
  return text
}
