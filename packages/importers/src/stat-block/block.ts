import type { StatBlockEntry } from './entry.ts'

export type Label =
  | 'kind'
  | 'ac'
  | 'hp'
  | 'speed'
  | 'initiative'
  | 'scores'
  | 'saves'
  | 'skills'
  | 'vulnerabilities'
  | 'resistances'
  | 'immunities'
  | 'conditionImmunities'
  | 'gear'
  | 'senses'
  | 'cr'
  | 'proficiency'
  /** What stands above the legendary actions. */
  | 'legendary'

/** The lines above the traits, worded as a book prints them. */
export type Header = Readonly<Partial<Record<Label, string>>>

/** Words that no fight can use, and why not. */
export interface LeftOut extends Pick<StatBlockEntry, 'title' | 'text'> {
  readonly reason: string
}

/** A stat block cut into its parts, in its author's words. Every format is mapped to this. */
export interface StatBlock {
  readonly name: string
  readonly header: Header
  readonly entries: readonly StatBlockEntry[]
  readonly leftOut?: readonly LeftOut[]
  /** What its format suggests. The wording has the last say. */
  readonly edition?: 2014 | 2024
  /** What its source leaves in doubt. */
  readonly notes?: readonly string[]
}

export const NO_MYTHIC = 'Mythic and villain actions are not played.'
