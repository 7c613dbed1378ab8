import type { Entity, SavedEntry, SavedTraits, World } from 'ecs-schedule'
import type { Decision } from './queries/question.ts'
import { PERSON } from './schema/setup.ts'
import type { CommonEffect } from './schema/standard.ts'
import { SIZES, TAG } from './schema/terms.ts'
import { answer, enterQuestion, stepFight } from './session.ts'
import { catalogueOf } from './state/catalogue.ts'
import type { Combatant } from './state/combatant.ts'
import type { CompiledCreature } from './state/compiled-creature.ts'
import type { Definitions } from './state/definitions.ts'
import { fightOf } from './state/fight.ts'
import { Pending } from './state/pending.ts'

// State version 0 referred to powers, effects and Multiattacks by their places in the lists that
// `Catalogue` derives. If that order ever changes, the old one has to be kept here.

const LATER_COMMON_EFFECTS: readonly (CommonEffect | undefined)[] = [
  'lyingInWait',
  'droppedWeapon',
  'heldSpell',
]

/** An answer whose powers are places in the list of whoever was asked. */
type OldDecision = Omit<Decision, 'next'> & { power?: number; next?: { power: number } }

/** Version 0 kept only the tags of a turn's attacks, with the bits that they still have. */
function attackWith(compiled: CompiledCreature | undefined, tags: number): string | null {
  return compiled?.turnPowers.find((power) => power.tags & tags)?.id ?? null
}

function edit(
  entries: SavedEntry[] | undefined,
  change: (entry: SavedEntry) => object,
): SavedEntry[] {
  return (entries ?? []).map((entry) => ({ ...entry, data: change(entry) }))
}

function withIds({ compiled }: Combatant, { power, next, ...rest }: OldDecision): Decision {
  return {
    ...rest,
    ...(power !== undefined && { power: compiled.powers[power]?.id }),
    ...(next && { next: { ...next, power: compiled.powers[next.power]?.id } }),
  } as Decision
}

/** Brings one saved state from version 0 to version 1. */
export class Migration {
  private readonly definitions: Definitions
  private answers: readonly OldDecision[] = []

  constructor(definitions: Definitions) {
    this.definitions = definitions
  }

  editTraits(traits: SavedTraits): void {
    const { compiledCreatures, kinds: allKinds } = catalogueOf(this.definitions)
    const kinds = allKinds.filter(({ common }) => !LATER_COMMON_EFFECTS.includes(common))
    const { Body, Lasting, HeldBy, Met, Vitals, Budget, Lair, Pool, PoolOf = [] } = traits
    const [encounter] = traits.Encounter as [SavedEntry]
    const [pending] = traits.Pending as [SavedEntry]
    const compiledByEntity = new Map(
      Body?.map(({ entity, data }) => [entity, compiledCreatures[data.kit]]),
    )
    const compiledOf = (entity: Entity | undefined): CompiledCreature | undefined =>
      entity && compiledByEntity.get(entity)
    traits.OnOppositeSide = traits.Turncoat ?? []
    for (const name of ['Body', 'Lasting', 'HeldBy', 'Met', 'Status', 'Turncoat'])
      delete traits[name]

    traits.Turn = edit(traits.Turn, ({ data }) => ({
      stage: ['starting', 'acting', 'ending'][data.stage],
      serial: data.serial,
      plannedPower: compiledOf(encounter.data.active)?.powers[data.plannedPower]?.id ?? null,
      plannedTarget: data.plannedTarget,
    })).map(({ data }) => ({ entity: encounter.entity, data }))
    traits.Creature = edit(Body, ({ data }) => ({
      index: data.index,
      sheet: data.kit,
      entrant: data.entrant,
      isSummoned: !!data.summoned,
      isInLair: !!data.inLair,
      trueSize: SIZES[data.trueSize],
    }))
    traits.Space = edit(Body, ({ data: { z, span } }) => ({ z, span }))
    traits.Presence = edit(Vitals, ({ data }) => ({
      presence: ['present', 'waiting', 'dead'][data.presence],
    }))
    traits.Vitals = edit(
      Vitals,
      ({ data: { presence: _, stable, took, tookIn, enteredIn, spent, ...rest } }) => ({
        ...rest,
        isStable: !!stable,
        damageTaken: took,
        damagedInTurn: tookIn,
        enteredInTurn: enteredIn,
        isCorpseUsed: !!spent,
      }),
    )
    traits.Budget = edit(Budget, ({ entity, data }) => ({
      turnsStarted: data.turns,
      action: data.action,
      bonus: data.bonus,
      reaction: data.reaction,
      legendary: data.legendary,
      interaction: data.interaction,
      surgeActions: data.surge,
      hasteActions: data.haste,
      feetMoved: data.moved,
      speedMultiple: data.strides,
      multiattack: compiledOf(entity)?.multiattack[data.routine]?.id || null,
      readied: compiledOf(entity)?.powers[data.readied]?.id ?? null,
      lastAttack: attackWith(compiledOf(entity), data.swung),
      lightAttack: attackWith(compiledOf(entity), data.swung & TAG.light),
      slotSpentInTurn: data.slotIn,
      runStartX: data.runX,
      runStartY: data.runY,
      runLength: data.run,
    }))
    traits.Lair = edit(Lair, ({ entity, data }) => ({
      round: data.round,
      ability: compiledOf(entity)?.sheet.abilities[data.ability]?.name ?? null,
    }))
    const pools = PoolOf.toSorted((one, other) => (one.order ?? 0) - (other.order ?? 0))
    traits.Pool = edit(Pool, ({ entity, data }) => {
      const owner = pools.find((pair) => pair.entity === entity)?.target
      const at = pools
        .filter(({ target }) => target === owner)
        .findIndex((pair) => pair.entity === entity)
      return {
        resource: compiledOf(owner)?.pools[at]?.id,
        left: data.left,
        usedInTurn: data.usedIn,
      }
    })
    traits.ActiveEffect = edit(Lasting, ({ data }) => ({ ...data, kind: kinds[data.kind]?.id }))
    traits.EndsWith = HeldBy ?? []
    traits.Entered = edit(Met, ({ data }) => ({
      isInside: !!data.isInside,
      affectedInTurn: data.struckIn,
    }))

    const { asked, answers } = pending.data
    this.answers = answers
    pending.data = {
      asked: asked && { kind: asked.kind, actor: asked.actor, target: asked.target },
      answers: [],
    }
  }

  /** An answer does not say whose it was, so the step is run again to see who is asked for each. */
  restoreAnswers(world: World): void {
    if (this.answers.length === 0) return
    const before = world.snapshot()
    for (const creature of fightOf(world).creatures) creature.tactic = PERSON
    stepFight(world)
    let answers: readonly Decision[] = []
    while (world.read(Pending, 'asked')) {
      answers = world.read(Pending, 'answers')
      const old = this.answers[answers.length]
      if (!old) break
      const { question, leave } = enterQuestion(world)
      const decision = withIds(question.actor, old)
      leave()
      if (answer(world, decision)) break
    }
    world.restore(before)
    world.set(Pending, { answers })
  }
}
