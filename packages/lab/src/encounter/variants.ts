import { classesOf, isHero, levelOf, withTotalLevel } from '@encounter-lab/content/heroes/plan.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { keyOf, undefinedIfInvalid } from '../files/input-error.ts'
import { validChoicesOf } from './hero-plan.ts'
import { refersTo } from './members.ts'
import { contentWith } from './packs.ts'
import type { Encounter } from './read.ts'
import { encounterOf } from './read.ts'
import { lastingChoicesOf, presentResourceName } from './roster.ts'
import type { EncounterFile, ListedCombatant } from './schema.ts'
import { sheetOf } from './sheets.ts'

// Each returns a changed copy of an encounter, which may no longer make a fight.

export function sheetIn(file: EncounterFile, listed: ListedCombatant): Sheet {
  return sheetOf(listed, file)
}

export function headcount(side: readonly ListedCombatant[]): number {
  return side.reduce((sum, { count = 1 }) => sum + count, 0)
}

export function levelsOf({ party }: EncounterFile): number[] {
  return party
    .filter(isHero)
    .flatMap((hero) => new Array<number>(hero.count ?? 1).fill(levelOf(hero)))
}

export function withTactics(file: EncounterFile, party: string, foes: string): EncounterFile {
  const plain = (side: ListedCombatant[]): ListedCombatant[] =>
    side.map((listed) => ({ ...listed, tactic: undefined }))
  return { ...file, party: plain(file.party), foes: plain(file.foes), tactics: { party, foes } }
}

/** A creature that starts hurt is as hurt as before. */
function stillHurt(
  file: EncounterFile,
  before: ListedCombatant,
  after: ListedCombatant,
): ListedCombatant {
  if (!before.hp) return after
  return {
    ...after,
    hp: Math.max(1, Math.round((before.hp * sheetIn(file, after).hp) / sheetIn(file, before).hp)),
  }
}

/** Without any mention of a feature or a resource that a change has taken from the hero. */
export function refitted(file: EncounterFile, listed: ListedCombatant): ListedCombatant {
  const among =
    (all: readonly { name: string }[]) =>
    (name: string): boolean =>
      all.some((one) => keyOf(one.name) === keyOf(name))
  const { options, without } = validChoicesOf(listed, contentWith(file.packs))
  const compiled = new CompiledCreature(sheetIn(file, { ...listed, options, without }), [])
  const spent =
    listed.spent &&
    Object.entries(listed.spent)
      .map(([name, count]) => [presentResourceName(name), count] as const)
      .filter(([name]) => among(compiled.pools)(name))
  const running = listed.running?.filter(among(lastingChoicesOf(compiled)))
  const hp = listed.hp && Math.min(listed.hp, compiled.sheet.hp)
  return { ...listed, options, without, running, hp, spent: spent && Object.fromEntries(spent) }
}

/** Hit points and saves that were overridden move by as much as the class's own do. */
export function atLevel(
  file: EncounterFile,
  listed: ListedCombatant,
  level: number,
): ListedCombatant {
  const { scores, species } = listed
  const plain = { classes: [...classesOf(listed)], scores, species }
  const before = sheetIn(file, plain)
  const after = sheetIn(file, withTotalLevel(plain, level))
  const { hp, saves } = listed.overrides ?? {}
  const moved = SCORES.flatMap((score) =>
    saves?.[score] === undefined
      ? []
      : [[score, saves[score] + after.saves[score] - before.saves[score]]],
  )
  const overrides = listed.overrides && {
    ...listed.overrides,
    ...(hp && { hp: Math.max(1, hp + after.hp - before.hp) }),
    ...(saves && { saves: Object.fromEntries(moved) }),
  }
  const chosenAt = listed.spells && (listed.spellsChosenAt ?? levelOf(listed))
  const spellsChosenAt = chosenAt === level ? undefined : chosenAt
  const changed = withTotalLevel({ ...listed, overrides, spellsChosenAt }, level)
  return stillHurt(file, listed, refitted(file, changed))
}

export function withLevelsShifted(file: EncounterFile, by: number): EncounterFile {
  return {
    ...file,
    party: file.party.map((listed) =>
      isHero(listed) && by !== 0 ? atLevel(file, listed, levelOf(listed) + by) : listed,
    ),
  }
}

/** Takes the last away, or adds copies from the first on, without a place of their own. */
function resized(
  side: readonly ListedCombatant[],
  isOne: (listed: ListedCombatant) => boolean,
  wanted: number,
): ListedCombatant[] {
  const ones = side.filter(isOne)
  let missing = wanted - headcount(ones)
  const kept = side
    .toReversed()
    .flatMap((listed): ListedCombatant[] => {
      const { count = 1 } = listed
      const fewer = isOne(listed) ? Math.min(count, Math.max(0, -missing)) : 0
      missing += fewer
      return fewer === 0 ? [listed] : fewer < count ? [{ ...listed, count: count - fewer }] : []
    })
    .reverse()
  for (let added = 0; added < missing; added++) {
    const model = ones[added % ones.length] as ListedCombatant
    const at = model.at || isHero(model) ? -1 : side.indexOf(model)
    if (at < 0)
      kept.push({ ...model, id: undefined, name: undefined, at: undefined, count: undefined })
    else kept[at] = { ...model, count: (kept[at]?.count ?? 1) + 1 }
  }
  return kept
}

export function withPartySize(file: EncounterFile, heroes: number): EncounterFile {
  return { ...file, party: resized(file.party, isHero, heroes) }
}

export function withFoeCount(file: EncounterFile, monster: string, count: number): EncounterFile {
  return {
    ...file,
    foes: resized(file.foes, (listed) => refersTo(listed, monster), count),
  }
}

export function withFoeHp(file: EncounterFile, scale: number): EncounterFile {
  const scaled = (listed: ListedCombatant): ListedCombatant =>
    stillHurt(file, listed, {
      ...listed,
      overrides: {
        ...listed.overrides,
        hp: Math.max(1, Math.round(sheetIn(file, listed).hp * scale)),
      },
    })
  return { ...file, foes: file.foes.map(scaled) }
}

export function withFoeDamage(file: EncounterFile, scale: number): EncounterFile {
  return {
    ...file,
    foes: file.foes.map((listed) => ({
      ...listed,
      damageScale: Math.round(100 * (listed.damageScale ?? 1) * scale) / 100,
    })),
  }
}

/** Undefined if the change can't be made, or leaves no fight. */
export function variantOf(change: () => EncounterFile): Encounter | undefined {
  return undefinedIfInvalid(() => encounterOf(change()))
}
