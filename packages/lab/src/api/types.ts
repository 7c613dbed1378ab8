// The installed package ships this file as its types, so it imports nothing.

/** What an encounter file holds, as `JSON.parse` gives it. */
export type EncounterData = object

export interface SimulateOptions {
  /** By default the file's own, or else 10,000. */
  readonly runs?: number
  /** By default the file's own, or else 1. */
  readonly seed?: number
  /** Hears what share of the runs is done. */
  readonly onProgress?: (share: number) => void
  /** Makes the simulation reject. */
  readonly signal?: AbortSignal
}

/** What `encounter-lab simulate --json` prints. */
export interface Simulation extends Report {
  readonly timing: { readonly seconds: number; readonly fightsPerSecond: number }
}

export type Simulate = (encounter: EncounterData, options?: SimulateOptions) => Promise<Simulation>

export interface FightOptions {
  /** By default the file's own, or else 1. */
  readonly seed?: number
  /** Which run of that seed's simulation it has the dice of, counted from 0. */
  readonly run?: number
  /** Whom the program answers for. By default the party. */
  readonly control?: 'party' | 'foes' | 'both' | 'none'
  /** Has tactics say in the log why they choose as they do. */
  readonly explain?: boolean
}

/** In squares, from the top left and from the ground. */
export interface Place {
  readonly x: number
  readonly y: number
  readonly z: number
}

export interface PowerName {
  readonly power: string
  /** The level of the slot that casts a spell: the lowest, unless given. */
  readonly slot?: number
  /** Such as "Quickened". */
  readonly metamagic?: string
}

/** An answer to a question. A `target` is a place in `fight.creatures`. */
export type Answer =
  | ({
      readonly kind: 'use'
      readonly target?: number
      readonly aim?: Place & {
        readonly facing?: number | undefined
        readonly size?: number | undefined
      }
    } & PowerName)
  | { readonly kind: 'move'; readonly to: Place }
  | ({ readonly kind: 'ready' } & PowerName)
  | { readonly kind: 'door'; readonly door: number }
  | { readonly kind: 'pass' | 'stand' }

export type LabelledAnswer = Answer & { readonly label: string }

export interface CreatureState {
  readonly name: string
  readonly side: 'party' | 'foes'
  readonly hp: number
  readonly maxHp: number
  /** Its top-left square. */
  readonly at: readonly [x: number, y: number]
  readonly conditions: readonly string[]
}

export interface OpenFight {
  /** What has to be decided, and by whom. Undefined once the fight is over. */
  readonly question:
    | {
        readonly kind: 'turn' | 'reaction' | 'legendary' | 'lair' | 'followUp' | 'target' | 'move'
        readonly actor: string
      }
    | undefined
  /** Undefined while the fight goes on. */
  readonly outcome: 'win' | 'wipe' | 'draw' | undefined
  readonly creatures: readonly CreatureState[]
  /** The lines that `encounter-lab fight` prints under its heading. */
  readonly log: readonly string[]
  /** The legal answers. An area is listed as aimed at each creature, but takes any legal aim. */
  choices(): LabelledAnswer[]
  /** What a tactic would answer. */
  suggest(tactic?: 'smart' | 'expert' | 'ruthless' | 'reckless'): LabelledAnswer
  /** Plays on to the next question. An illegal answer throws, and changes nothing. */
  answer(answer: Answer): void
  /** A copy at the same question, whose dice from here on come from this seed. */
  fork(options: { readonly seed: number }): OpenFight
  /** Gives every creature back to its tactic, and plays to the end. */
  playOut(): void
}

export type StartFight = (encounter: EncounterData, options?: FightOptions) => OpenFight

/** A fraction, with its 95% interval. */
export interface Rate {
  readonly rate: number
  readonly low: number
  readonly high: number
}

export interface Sample {
  readonly run: number
  readonly round: number
  /** What the party had left. */
  readonly hp?: number
}

export interface Results {
  readonly runs: number
  readonly seed: number
  readonly win: Rate
  readonly wipe: Rate
  readonly draw: Rate
  readonly anyDeath: Rate
  /** Someone has died, or is gone for good at the end, such as petrified or made a monster. */
  readonly anyLost: Rate
  /** Of all fights, those that were won and still cost a life. */
  readonly deathInWin: Rate
  readonly rounds: {
    readonly mean: number
    readonly median: number
    readonly min: number
    readonly max: number
    /** For each round in which a fight ended. */
    readonly counts: readonly {
      readonly round: number
      readonly fights: number
      readonly wipes: number
    }[]
  }
  /** Runs worth looking at: a win and a wipe of the commonest length, and the closest win. */
  readonly samples: { readonly typical?: Sample; readonly narrow?: Sample; readonly lost?: Sample }
  readonly heroes: readonly {
    readonly name: string
    readonly down: Rate
    readonly death: Rate
    readonly lost: Rate
  }[]
}

/** Means for each fight, from a simulation's first runs. */
export interface Details {
  readonly runs: number
  readonly combatants: readonly {
    readonly name: string
    readonly side: 'party' | 'foes'
    readonly dealt: number
    readonly taken: number
    /** Of each limited resource, how much is gone by the end. */
    readonly spent: readonly { readonly name: string; readonly mean: number; readonly of: number }[]
  }[]
  /** How often a member of the party was dropped to 0 hit points by damage, petrified or made a monster, and each cause's share of that. */
  readonly falls: number
  readonly fellers: readonly { readonly name: string; readonly share: number }[]
}

/** The real fight, beside the one that is simulated. */
export type RealFight = 'deadlier' | 'safer' | 'unknown'

export interface Caveat {
  readonly text: string
  /** `major` could change the answer. `general` is about the fight's rules, or is a combatant's note. */
  readonly rank: 'major' | 'general' | 'minor'
  /** A major one's first sentence, without the words that were not understood. */
  readonly summary?: string
  readonly realFight?: RealFight
}

/** What the page and the command line both give. */
export interface Report extends Results {
  readonly details: Details
  /** What could most change the answer is first. */
  readonly caveats: readonly string[]
  /** The same, in the same order. */
  readonly rankedCaveats: readonly Caveat[]
}
