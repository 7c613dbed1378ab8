import type { HeroClass } from '@encounter-lab/content/heroes/hero.ts'
import type { Extra, ListedCombatant, Note } from '@encounter-lab/lab/encounter/schema.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { namesText } from '../names.ts'

/** What stands in for a hero's classes, and what the real ones come to. */
export interface Career {
  readonly heroClass: HeroClass
  readonly isGuessed: boolean
  /** The hero's own, which may be past the highest that is played. */
  readonly level: number
  /** One for each level. */
  readonly hitDice: readonly number[]
  readonly saves: readonly Score[]
}

/** A hero while it is fitted to what there is. */
export class HeroDraft {
  readonly listed: ListedCombatant = {}
  readonly extras: Extra[] = []
  readonly notes: Note[] = []
  /** For the import only. */
  readonly remarks: string[] = []

  note(text: string, standIn?: Note['standIn']): void {
    this.notes.push({ text, standIn })
  }

  leaveOut(what: string, names: readonly string[], standIn?: Note['standIn']): void {
    if (names.length > 0) this.note(`${what} left out: ${namesText(names)}.`, standIn)
  }
}
