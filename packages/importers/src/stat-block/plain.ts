/** Without Markdown and HTML, with ASCII punctuation, and with "ft." written as "feet". */
export function plain(markdown: string): string {
  return markdown
    .replace(/<\/?\w+>|&emsp;/g, ' ')
    .replace(/[*_]/g, '')
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/ ?— ?/g, ', ')
    .replace(/\bft\.(?= +(?:Hit|[A-Z]\w+ [a-z]))/g, 'feet.')
    .replace(/\bft\b\.?/g, 'feet')
    .replace(/^[ \t]+|[ \t]+$/gm, '')
}

export const oneLine = (words: string): string => plain(words).replace(/\s+/g, ' ').trim()
