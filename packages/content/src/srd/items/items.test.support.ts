import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { choiceToUse } from '@encounter-lab/rules-5e/queries/question.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena, allScores, DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, test } from 'vitest'
import { foe } from '../../builders.ts'
import { hurts } from '../../heroes/scenarios/arena.test.support.ts'

// In these scenarios "A" owns the item, "B" is a friend and "e" a foe. Dice show 1 unless they are loaded.

/** A hero with no modifiers and nothing that would change a roll: AC 10, and +2 to hit. */
export function owner(items, more = {}) {
  return {
    class: 'Fighter',
    level: 1,
    species: 'Orc',
    feats: [],
    without: [
      'Darkvision',
      'Adrenaline Rush',
      'Relentless Endurance',
      ...(more.class ? [] : ['Weapon Mastery', 'Second Wind']),
    ],
    scores: allScores(10),
    armor: 'None',
    shield: false,
    weapons: ['Club'],
    overrides: { hp: 200 },
    items: [items].flat(),
    ...more,
  }
}

export const WIZARD = { class: 'Wizard', spells: ['Fire Bolt'] }

export const creature = (sheet = {}) => ({ sheet: { hp: 500, ...sheet } })
export const ofKind = (type, sheet) => creature({ types: [type], ...sheet })

/** A foe whose action "Zap" has these steps. */
export function zapping(steps, { ability, ...sheet } = {}) {
  const zap = {
    name: 'Zap',
    cost: 'action',
    target: foe(120, { sight: undefined }),
    steps: [steps].flat(),
    ...ability,
  }
  return creature({ abilities: [...DUMMY.abilities, zap], ...sheet })
}

export const AS_SPELL = { ability: { magical: true, spell: { name: 'Zap', level: 1 } } }
export const AS_MAGIC = { ability: { magical: true } }

export class Trial extends Arena {
  entries(kind) {
    return allEntries(this.world.getOrThrow(CombatLog)).filter((entry) => entry.kind === kind)
  }

  lost(name = 'e') {
    return this.get(name).max - this.get(name).hp
  }

  /** Each as "wis 15". */
  saves() {
    return this.entries('save').map(({ score, roll }) => `${score} ${roll?.dc}`)
  }

  /** The last attack roll, or the last roll of another kind. */
  last(kind = 'strike') {
    return this.entries(kind).at(-1).roll
  }

  /** The last blow, as "2d6+1 fire" for each of its rolls. */
  blow() {
    return this.entries('damage')
      .at(-1)
      .shares.flatMap(({ type, rolls }) =>
        rolls.map(
          ({ faces, sides, bonus }) =>
            `${faces.length ? `${faces.length}d${sides}` : ''}${bonus ? `+${bonus}` : ''} ${type}`,
        ),
      )
  }

  can(ability, target) {
    return !this.refusal('A', this.choice('A', ability, target))
  }

  /** The hero's next attack hits. */
  hit(weapon, face = 15, target = 'e') {
    return this.turnOf('A').roll(face).use('A', weapon, target)
  }

  /** On to the hero's next turn. */
  next() {
    return this.turnOf('A').endTurn().turnOf('A')
  }

  zap(...faces) {
    return this.turnOf('e')
      .roll(...faces)
      .use('e', 'Zap', 'A')
  }

  /** What gave each creature advantage on initiative. */
  initiative() {
    return Object.fromEntries(
      this.entries('initiative').map(({ actor, edge }) => [actor.name, edge?.advantage]),
    )
  }

  /** Every reaction and free choice that is not declined is taken, whether or not it pays. */
  answer(question) {
    const power =
      question.kind === 'reaction' &&
      question.powers.find(({ name }) => !this.declined.some((part) => name.includes(part)))
    return power ? choiceToUse(power) : super.answer(question)
  }

  check(skill) {
    return checkModifiers(this.get('A'), skill)
  }
}

export function trial(items, { drawing = 'Ae......', map, A, ...others } = {}) {
  return new Trial(drawing, { A: owner(items, A), e: creature(), ...others }, map)
}

/** What the hero takes of 10 damage of each type, where that is not 10. `prepare` comes first. */
export function defences(items, prepare = (fight) => fight, A = {}) {
  const fight = prepare(
    trial(items, { A, e: zapping(DAMAGE_TYPES.map((type) => hurts(10, type))) }),
  ).zap()
  const shares = fight.entries('damage').flatMap(({ shares }) => shares)
  return Object.fromEntries(
    shares.filter(({ amount }) => amount !== 10).map(({ type, amount }) => [type, amount]),
  )
}

/** For each item, a scenario for each of its clauses. */
export function scenarios(byItem) {
  for (const [name, clauses] of Object.entries(byItem))
    describe(name, () => {
      for (const [clause, run] of Object.entries(clauses)) test(clause, () => run(name))
    })
}
