import { conditionsIn } from '@encounter-lab/rules-5e/queries/causes.ts'
import { legalChoices } from '@encounter-lab/rules-5e/queries/choices.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { advanceFight } from '@encounter-lab/rules-5e/session.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Encounter as Progress } from '@encounter-lab/tabletop/turn-order.ts'
import { DEFAULT_TACTIC, TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { World } from 'ecs-schedule'
import { z } from 'zod'
import type { Encounter } from '../encounter/read.ts'
import { simulationOf } from '../encounter/schema.ts'
import { findNamed, throwInputError } from '../files/input-error.ts'
import { conform } from '../files/json.ts'
import { choiceText } from '../text/choice.ts'
import { transcriptOf } from '../text/transcript.ts'
import { FightSession, startedWorld } from './fight-session.ts'
import type { Answer, CreatureState, FightOptions, LabelledAnswer, OpenFight } from './types.ts'

const OUTCOMES = { ongoing: undefined, victory: 'win', defeat: 'wipe', draw: 'draw' } as const

const place = z.object({ x: z.number(), y: z.number(), z: z.number() })
const power = { power: z.string(), slot: z.int().optional(), metamagic: z.string().optional() }
const use = { ...power, target: z.int().optional() }
/** `next` is what a tactic means to do after this. Its later suggestions depend on that. */
const common = { next: z.object(use).optional() }
const answerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('use'),
    ...use,
    aim: place.extend({ facing: z.number().optional(), size: z.number().optional() }).optional(),
    ...common,
  }),
  z.object({ kind: z.literal('move'), to: place, ...common }),
  z.object({ kind: z.literal('ready'), ...power, ...common }),
  z.object({ kind: z.literal('door'), door: z.int(), ...common }),
  z.object({ kind: z.enum(['pass', 'stand']), ...common }),
])

class ProgramFight implements OpenFight {
  readonly #session: FightSession
  /** A fork's seed, until the answer that takes it into the world. */
  #newSeed: number | undefined

  constructor(world: World, newSeed?: number) {
    this.#session = new FightSession(world)
    this.#newSeed = newSeed
  }

  #requireQuestion(): Question {
    return this.#session.enter() ?? throwInputError('', 'The fight is over.')
  }

  get question(): OpenFight['question'] {
    const question = this.#session.enter()
    return question && { kind: question.kind, actor: question.actor.name }
  }

  get outcome(): OpenFight['outcome'] {
    return OUTCOMES[this.#session.world.read(Progress, 'status')]
  }

  get creatures(): CreatureState[] {
    this.#session.enter()
    return fightOf(this.#session.world).creatures.map(({ name, team, hp, max, x, y, status }) => ({
      name,
      side: team === 0 ? 'party' : 'foes',
      hp,
      maxHp: max,
      at: [x, y],
      conditions: conditionsIn(status.conditions),
    }))
  }

  get log(): string[] {
    this.#session.enter()
    return transcriptOf(allEntries(this.#session.world.get(CombatLog)))
  }

  choices(): LabelledAnswer[] {
    const question = this.#session.enter()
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
    advanceFight(this.#session.world)
  }

  #decide(decision: Decision): void {
    const reason = whyIllegal(this.#requireQuestion(), decision)
    if (reason) throwInputError('', `${reason}.`)
    this.#session.answer({ ...decision, newSeed: this.#newSeed })
    this.#newSeed = undefined
  }

  fork({ seed }: { seed: number }): OpenFight {
    this.#session.leave()
    return new ProgramFight(this.#session.world.fork(), conform(z.int(), seed))
  }

  playOut(): void {
    const question = this.#session.enter()
    if (!question) return
    this.#decide(TACTICS[ownTacticOf(question.actor)](question))
    for (const creature of fightOf(this.#session.world).creatures)
      creature.tactic = ownTacticOf(creature)
    advanceFight(this.#session.world)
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
  const world = startedWorld(setup, { ...options, seed: options.seed ?? simulationOf(file).seed })
  advanceFight(world)
  return new ProgramFight(world)
}
