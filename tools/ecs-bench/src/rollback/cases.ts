import { demand } from '../demand.ts'
import type { Case, Library } from '../scenarios.ts'
import { Battle } from './battle.ts'
import { type CreateGame, FIELDS, type Game, HP } from './game.ts'

/** A game that rolls back 8 steps needs about this many. */
const KEPT_SNAPSHOTS = 10

/** Returns a function that takes a snapshot, in place of the oldest that is kept. */
function recorder<Handle, Saved>(game: Game<Handle, Saved>): () => Saved {
  const kept: Saved[] = []
  let at = 0
  return () => {
    at = (at + 1) % KEPT_SNAPSHOTS
    kept[at] = game.snapshot(kept[at])
    return kept[at]
  }
}

function restoring<Handle, Saved>(battle: Battle<Handle, Saved>, valuesOnly: boolean): Case {
  const { game } = battle
  const [first, second] = battle.roster
  const restore = (valuesOnly && game.restoreValues) || game.restore
  const saved = game.snapshot()
  const before = battle.fingerprint()
  return {
    run() {
      battle.changeEachTrait(first)
      if (!valuesOnly) game.destroy(second)
      restore(saved)
      return game.read(first, HP) + game.read(second, HP)
    },
    state() {
      demand(battle.fingerprint() === before, 'a restore undoes a few changes')
      battle.changeEveryValue()
      if (!valuesOnly) battle.changeMembership()
      const changed = valuesOnly ? battle.fingerprint() : game.units().length + game.movers().length
      restore(saved)
      demand(battle.fingerprint() === before, 'a restore undoes a change to everything')
      return before + changed
    },
  }
}

/** The change is timed too, since a library may do part of a snapshot's work as it writes. */
function snapshotting<Handle, Saved>(battle: Battle<Handle, Saved>, change: () => void): Case {
  const { game } = battle
  const record = recorder(game)
  let latest: Saved
  function run(): number {
    change()
    latest = record()
    return 0
  }
  return {
    run,
    state() {
      // Enough for the memory of old snapshots to be in use again.
      for (let taken = 0; taken < KEPT_SNAPSHOTS; taken++) run()
      const [saved, before] = [latest, battle.fingerprint()]
      battle.changeEveryValue()
      run()
      battle.changeMembership()
      game.restore(saved)
      demand(battle.fingerprint() === before, 'a snapshot holds the whole state')
      return before
    },
  }
}

/** Libraries hash differently, so they are held to facts about their hashes. */
function demandSoundHash<Handle, Saved>(battle: Battle<Handle, Saved>): void {
  const { game, roster } = battle
  const saved = game.snapshot()
  const before = game.hash()
  function demandSeen(change: string): void {
    demand(game.hash() !== before, `${change} changes the hash`)
    game.restore(saved)
    demand(game.hash() === before, 'equal states have equal hashes')
  }
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const unit = roster[Math.floor(share * (roster.length - 1))]
    for (const field of FIELDS) {
      battle.increase(unit, field, 1)
      demandSeen('a write')
    }
    game.destroy(unit)
    demandSeen('a destroy')
  }
  game.spawn(
    FIELDS.map(() => 0),
    false,
  )
  demandSeen('a unit whose values are all 0')
}

function hashing<Handle, Saved>(battle: Battle<Handle, Saved>, change: () => void): Case {
  let last = battle.game.hash()
  return {
    run() {
      const before = last
      change()
      last = battle.game.hash()
      return Number(last !== before)
    },
    state() {
      demandSoundHash(battle)
      return battle.fingerprint()
    },
  }
}

/** Each frame goes back to the same snapshot, and plays on from it with another input. */
function rollingBack<Handle, Saved>(battle: Battle<Handle, Saved>): Case {
  const { game } = battle
  const confirmed = game.snapshot()
  const record = recorder(game)
  let latest = confirmed
  let input = 0
  let last = ''
  function frame(given: number): string {
    game.restore(confirmed)
    battle.play(given)
    latest = record()
    return game.hash(latest)
  }
  return {
    run() {
      const before = last
      last = frame(++input)
      return Number(last !== before)
    },
    state() {
      const [hash, saved, played] = [frame(0), latest, battle.fingerprint()]
      demand(frame(1) !== hash, 'another input gives another hash')
      demand(frame(0) === hash, 'the same input gives the same hash')
      frame(2)
      demand(game.hash(saved) === hash, 'a snapshot keeps its hash when the world moves on')
      game.restore(saved)
      demand(battle.fingerprint() === played, "a frame's snapshot holds the whole state")
      return played
    },
  }
}

export function rollbackCases<Handle, Saved>(create: CreateGame<Handle, Saved>): Library {
  type Measured = (battle: Battle<Handle, Saved>, change: () => void) => Case
  function afterFiveWrites(measured: Measured, n: number): Case {
    const battle = new Battle(create, n)
    return measured(battle, () => battle.hurtFive())
  }
  function afterAllMoved(measured: Measured, n: number): Case {
    const battle = new Battle(create, n)
    return measured(battle, battle.game.move)
  }
  return {
    restore: (n) => restoring(new Battle(create, n), false),
    restoreValues: (n) => restoring(new Battle(create, n), true),
    snapshotFew: (n) => afterFiveWrites(snapshotting, n),
    snapshotAll: (n) => afterAllMoved(snapshotting, n),
    hashFew: (n) => afterFiveWrites(hashing, n),
    hashAll: (n) => afterAllMoved(hashing, n),
    rollbackAll: (n) => rollingBack(new Battle(create, n)),
    rollbackTenth: (n) => rollingBack(new Battle(create, n, 10)),
  }
}
