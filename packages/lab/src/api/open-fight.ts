import { conditionsIn } from '@encounter-lab/rules-5e/queries/causes.ts'
import { legalChoices } from '@encounter-lab/rules-5e/queries/choices.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import {
  advanceFight,
  answer,
  enterQuestion,
  handOver,
  startFight,
} from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter as Progress } from '@encounter-lab/tabletop/turn-order.ts'
import { DEFAULT_TACTIC, TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { World } from 'ecs-schedule'
import { z } from 'zod'
import type { Encounter } from '../encounter/read.ts'
import { simulationOf } from '../encounter/schema.ts'
import { prepareFight } from '../engine.ts'
import { findNamed, throwInputError } from '../files/input-error.ts'
import { conform } from '../files/json.ts'
import { choiceText } from '../text/choice.ts'
import { transcriptOf } from '../text/transcript.ts'
import type { Answer, CreatureState, FightOptions, LabelledAnswer, OpenFight } from './types.ts'

const OUTCOMES = { ongoing: undefined, victory: 'win', defeat: 'wipe', draw: 'draw' } as const

const place = z.object({ x: z.number(), y: z.number(), z: z.number() })
const power = { power: z.string(), slot: z.int().optional(), metamagic: z.string().optional() }
const use = { ...power, target: z.int().optional() }
/** `next` is what a tactic means to do after this. Its later suggestions depend on that. */
const common = { next: z.object(use).optional() }
const answerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('use'), ...use, aim: place.optional(), ...common }),
  z.object({ kind: z.literal('move'), to: place, ...common }),
  z.object({ kind: z.literal('ready'), ...power, ...common }),
  z.object({ kind: z.literal('door'), door: z.int(), ...common }),
  z.object({ kind: z.enum(['pass', 'stand']), ...common }),
])

class SessionFight implements OpenFight {
  readonly #world: World
  /** While there is one, the world stands in the middle of its step. */
  #entered: ReturnType<typeof enterQuestion> | undefined
  /** A fork's seed, until the answer that takes it into the world. */
  #newSeed: number | undefined

  constructor(world: World, newSeed?: number) {
    this.#world = world
    this.#newSeed = newSeed
  }

  /** Runs up to the open question, if there is one, so that the world shows what it is about. */
  #enter(): Question | undefined {
    if (this.#world.read(Pending, 'asked')) this.#entered ??= enterQuestion(this.#world)
    return this.#entered?.question
  }

  #leave(): void {
    this.#entered?.leave()
    this.#entered = undefined
  }

  #requireQuestion(): Question {
    return this.#enter() ?? throwInputError('', 'The fight is over.')
  }

  get question(): OpenFight['question'] {
    const question = this.#enter()
    return question && { kind: question.kind, actor: question.actor.name }
  }

  get outcome(): OpenFight['outcome'] {
    return OUTCOMES[this.#world.read(Progress, 'status')]
  }

  get creatures(): CreatureState[] {
    this.#enter()
    return fightOf(this.#world).creatures.map(({ name, team, hp, max, x, y, status }) => ({
      name,
      side: team === 0 ? 'party' : 'foes',
      hp,
      maxHp: max,
      at: [x, y],
      conditions: conditionsIn(status.conditions),
    }))
  }

  get log(): string[] {
    this.#enter()
    return transcriptOf(allEntries(this.#world.get(CombatLog)))
  }

  choices(): LabelledAnswer[] {
    const question = this.#enter()
    return question ? legalChoices(question).map((choice) => labelled(question, choice)) : []
  }

  suggest(tactic = DEFAULT_TACTIC): LabelledAnswer {
    const question = this.#requireQuestion()
    const { name } = findNamed(
      Object.keys(TACTICS).map((name) => ({ name })),
      tactic,
      'tactic',
      '',
    )
    return labelled(question, structuredClone(TACTICS[name as typeof tactic](question)))
  }

  answer(given: Answer): void {
    this.#decide(conform(answerSchema, given))
    advanceFight(this.#world)
  }

  #decide(decision: Decision): void {
    const reason = whyIllegal(this.#requireQuestion(), decision)
    if (reason) throwInputError('', `${reason}.`)
    this.#leave()
    answer(this.#world, { ...decision, newSeed: this.#newSeed })
    this.#newSeed = undefined
  }

  fork({ seed }: { seed: number }): OpenFight {
    this.#leave()
    return new SessionFight(this.#world.fork(), conform(z.int(), seed))
  }

  playOut(): void {
    const question = this.#enter()
    if (!question) return
    this.#decide(TACTICS[ownTacticOf(question.actor)](question))
    for (const creature of fightOf(this.#world).creatures) creature.tactic = ownTacticOf(creature)
    advanceFight(this.#world)
  }
}

/** The encounter's tactic for a creature. One that was summoned has its side's. */
function ownTacticOf({ fight, entrant, team }: Combatant): keyof typeof TACTICS {
  const { entrants } = fight.definitions
  const own = entrants[entrant] ?? entrants.find(({ side }) => (side === 'party') === (team === 0))
  return own?.tactic as keyof typeof TACTICS
}

function labelled(question: Question, choice: Choice): LabelledAnswer {
  return { ...choice, label: choiceText(question, choice) }
}

export function openFight({ file, setup }: Encounter, options: FightOptions): OpenFight {
  const { seed = simulationOf(file).seed, run = 0, control = 'party', explain } = options
  const world = prepareFight(setup, { log: true, explain })
  startFight(world, seed, run)
  for (const [index, { side }] of setup.entrants.entries()) {
    if (control === side || control === 'both') handOver(world, index, PERSON)
  }
  advanceFight(world)
  return new SessionFight(world)
}
