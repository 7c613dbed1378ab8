import { sheetIn } from '@encounter-lab/lab/encounter/variants.ts'
import { InputError, type Problem, problemText } from '@encounter-lab/lab/files/input-error.ts'
import type { ReactElement } from 'react'
import type { HeroView } from './hero-view.ts'

/** By the key that is at fault. */
const REMEDIES: Readonly<Record<string, string>> = {
  class: 'Pick another class, or add its pack from the Library.',
  level: 'Pick another level.',
  subclass: 'Pick another subclass.',
  classes: 'Change or remove one of its classes.',
  species: 'Pick another species.',
  armor: 'Pick another armour.',
  shield: 'Put the shield away, or remove that weapon.',
  weapons: 'Remove it under Weapons.',
  spells: 'Remove it under Spells, or give it with charges under Extras.',
  feats: 'Remove it under Feats.',
  items: 'Remove an item under Magic items, or leave it out under Features.',
  forms: 'Remove it under Beast forms.',
  features: 'Change or remove the feature under Your own.',
  packs: 'Undo, or mend that pack and add it again.',
}

/** The sentence that tells a file's author which keys to write. */
const ADVICE_FOR_FILES = / (?:Give it with charges|List other).*$/

function remedied(problem: Problem): string {
  const [key = ''] = /^[a-z]+/.exec(problem.where.replace(/^\./, '')) ?? []
  const isInTemplate = key === 'features' || key === 'packs'
  const cause = isInTemplate ? problemText(problem) : problem.message.replace(ADVICE_FOR_FILES, '')
  return `${cause} ${REMEDIES[key] ?? '“Reset to the usual” starts it afresh.'}`
}

export function problemsOf({ file, hero, sheet }: HeroView): string[] {
  try {
    if (!sheet) sheetIn(file, hero)
    return []
  } catch (error) {
    if (error instanceof InputError) return error.problems.map(remedied)
    throw error
  }
}

/** Why the hero can't be built, and what mends it in the editor. */
export function HeroProblems({ view }: { view: HeroView }): ReactElement {
  return <p className="problem">{problemsOf(view).join('\n')}</p>
}
