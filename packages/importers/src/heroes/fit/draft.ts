import type { HeroClass } from '@encounter-lab/content/packs/schema.ts'
import type { Extra, ListedCombatant, Note } from '@encounter-lab/lab/encounter/schema.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { namesText } from '../names.ts'

/** The class that a hero is played as, with the level, Hit Dice and saves of its real classes. */
export interface ClassFit {
  readonly heroClass: HeroClass
  readonly isGuessed: boolean
  /** The hero's real level, which may be above the highest that is supported. */
  readonly level: number
  /** One for each level. */
  readonly hitDice: readonly number[]
  readonly saves: readonly Score[]
}

/** An imported hero while it is matched to the classes, gear and spells that are available. */
export class HeroDraft {
  readonly listed: ListedCombatant = {}
  readonly extras: Extra[] = []
  readonly notes: Note[] = []
  /** Notes that are shown once, at the import, and not kept. */
  readonly remarks: string[] = []

  note(text: string, standIn?: Note['standIn']): void {
    this.notes.push({ text, standIn })
  }

  leaveOut(what: string, names: readonly string[], standIn?: Note['standIn']): void {
    if (names.length > 0) this.note(`${what} left out: ${namesText(names)}.`, standIn)
  }
}
