const SPELLED_OUT: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d)(?:'|feet|ft\b\.?)/g, ' feet'],
  [/(?<=\d-) (?=f(?:oo|ee)t)/g, ''],
  [/(?<=\d) ?mins?\b/g, ' minute'],
  [/(?<=\d) ?hrs?\b/g, ' hours'],
  [/\bvs\b\.?/g, 'against'],
  [/\bMed\b/g, 'Medium'],
  [/\bwith o\b/g, 'without'],
  [/\btgt\b/g, 'target'],
  [/\btil\b/g, 'until'],
  [/\bB\/P\/S\b/g, 'bludgeoning, piercing, or slashing'],
  [/\bre-?saves?\b/gi, 'repeat the save'],
  [/\bup to (?=(?:Small|Medium|Large|Huge)\b)(\w+)/g, '$1 or smaller'],
  [/(?<=\b(?:at|until) )(?=(?:start|end) of |grapple ends)/gi, 'the '],
  [/(?<=\bat the )beginning(?= of )/gi, 'start'],
  [/(?<=\b(?:and|if|ends|of|from|on) )(?=target\b)/gi, 'the '],
  [/\bhis or her\b|\bhis\/her\b/g, 'its'],
  [/\bby (\d+)\+/g, 'by $1 or more'],
  [/(?<=\d)\. (?=feet)/g, ' '],
  [/\bDC ?\+(?=\d)/g, 'DC '],
  [/§'(?= )/g, "§'s"],
  [/\bhe or she\b/g, 'it'],
  [/ \.(?= |$)|,\./g, '.'],
]

/** Terse stat blocks in the words that the rules for reading know. */
export function spelledOut(text: string): string {
  return SPELLED_OUT.reduce((words, [short, long]) => words.replace(short, long), text).trim()
}
