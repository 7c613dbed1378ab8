/** "Claws" and "Claw Attack" are both "claw". */
export function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/^(?:its|her|his|their) /, '')
    .replace(/ attacks?$/, '')
    .replace(/s$/, '')
}

export const lastWordOf = (name: string): string => stemOf(name).split(' ').at(-1) ?? ''

/**
 * The ability that some words refer to: "claws" may be "Claw", and "stinger" the only "Tail
 * Stinger".
 */
export function matchName(words: string, names: readonly string[]): string | undefined {
  const exact = names.find((name) => name.toLowerCase() === words.toLowerCase())
  if (exact) return exact
  const stem = stemOf(words)
  const ending = names.filter((name) => lastWordOf(name) === stem)
  return (
    names.find((name) => stemOf(name) === stem) ?? (ending.length === 1 ? ending[0] : undefined)
  )
}
