// A fight in which "A" casts one spell, with DC 15, +7 to hit and a modifier of +4.

import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { lightAt } from '@encounter-lab/rules-5e/queries/light.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { sees } from '@encounter-lab/rules-5e/queries/senses.ts'
import { PERSON } from '@encounter-lab/rules-5e/schema/setup.ts'
import { BURNING, conditionEffect } from '@encounter-lab/rules-5e/schema/standard.ts'
import { CONDITIONS, DAMAGE_TYPES, SCORES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { answer, handOver, stepFight } from '@encounter-lab/rules-5e/session.ts'
import { allEntries, CombatLog } from '@encounter-lab/tabletop/log.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { expect } from 'vitest'
import { damage, flat, save } from '../builders.ts'
import { BUILT_IN } from '../packs/built-in.ts'
import { spellIn } from '../packs/lookup.ts'
import { usagesOfSpell } from './book.ts'

const CASTER = { dc: 15, bonus: 7, modifier: 4, level: 1 }
const HP = 500

const probe = (name, step) => ({ name, target: { aim: 'creature', range: 600 }, steps: [step] })

/** Free abilities of every creature. A damage type deals 10, and a save or a check has DC 12. */
const PROBES = {
  name: 'Probes',
  cost: 'free',
  variants: [
    ...DAMAGE_TYPES.map((type) => probe(type, damage(flat(10), type))),
    ...SCORES.map((score) => probe(score, save(score, 12, []))),
    ...SKILLS.map((skill) => probe(skill, { do: 'check', skill, dc: 12, fail: [] })),
    ...CONDITIONS.flatMap((name) => {
      const step = { do: 'effect', effect: conditionEffect(name) }
      return [probe(name, step), probe(`save or ${name}`, save('wis', 12, [step]))]
    }),
    ...['kill', 'drop', 'disarm', 'breakConcentration'].map((name) => probe(name, { do: name })),
    probe('ignite', { do: 'effect', effect: BURNING }),
    probe('push', { do: 'push', feet: 10 }),
  ],
}

const [SWORD, BOW] = DUMMY.abilities
const WEAPONS = [
  { ...SWORD, weapon: { hands: 1, metal: true } },
  { ...BOW, weapon: { hands: 2 } },
]

function abilityOf(name, { up = 0, ...caster } = {}) {
  const spell = spellIn(BUILT_IN, name)
  const usages = usagesOfSpell(spell, spell.level + up, { ...CASTER, ...caster })
  const variants = usages.map((usage) => ({
    ...usage,
    name: usage.name.replace(/ \(level \d\)|, level \d/, ''),
  }))
  return { name, cost: variants[0]?.cost ?? 'action', variants }
}

/** Fields of the sheet, with the spells that it `knows` and the fields of its `entry` in the file. */
function creatureOf({ knows = [], abilities = [], entry, probes = [PROBES], ...sheet }) {
  const spells = knows.map((known) => abilityOf(...[known].flat()))
  return {
    sheet: { hp: HP, ...sheet, abilities: [...WEAPONS, ...spells, ...abilities, ...probes] },
    ...entry,
  }
}

const notation = ({ faces, sides, bonus }) =>
  [faces.length > 0 && `${faces.length}d${sides}`, bonus].filter(Boolean).join('+')

export const at = (x, y = 0, z = 0) => ({ x, y, z })

export class Trial extends Arena {
  /** The drawing is the top left of a wider floor. `up` and the caster's fields go to the spell. */
  constructor(spell, drawing, { map, width = 30, height = 10, ...given } = {}) {
    const rows = drawing.split(' ')
    const letters = [...new Set(['A', ...drawing.match(/[a-z]/gi).sort()])]
    const caster = Object.fromEntries(Object.entries(given).filter(([key]) => key.length > 1))
    const A = {
      saves: { ...DUMMY.saves, con: 50 },
      ...given.A,
      knows: [[spell, caster], ...(given.A?.knows ?? [])],
    }
    super(
      Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width, '.')).join(' '),
      Object.fromEntries(
        letters.map((name) => [name, creatureOf(name === 'A' ? A : (given[name] ?? {}))]),
      ),
      map,
    )
    this.spell = spell
  }

  /** Wherever the rules ask for one more target, the first that they allow is taken. */
  answer(question) {
    if (question.kind !== 'target') return super.answer(question)
    const choices = this.fight.creatures.map(({ index }) => choiceToUse(question.powers[0], index))
    return choices.find((choice) => !whyIllegal(question, choice)) ?? PASS
  }

  named(option) {
    return option ? `${this.spell} (${option})` : this.spell
  }

  /** Without a target, it is aimed at "b" or, if it is for allies, at "P" or else the caster. */
  casting(option, target) {
    const { powers } = this.get('A').compiled
    const power = option
      ? powers.find(({ name }) => name === this.named(option))
      : powers.find(({ spell }) => spell)
    return this.choice('A', power.name, target ?? this.usualAim(power.target))
  }

  cast(option, target) {
    const choice = this.casting(option, target)
    expect(this.refusal('A', choice)).toBeUndefined()
    return this.choose('A', choice)
  }

  /** A person casts it, and gives these further answers: each a choice, or a square to pick. */
  castByHand(option, target, ...answers) {
    const choice = this.turnOf('A').casting(option, target)
    handOver(this.world, this.get('A').index, PERSON)
    stepFight(this.world)
    for (const one of [choice, ...answers])
      expect(answer(this.world, one.kind ? one : { kind: 'move', to: one })).toBeUndefined()
    handOver(this.world, this.get('A').index, 'smart')
    return this
  }

  can(name, ability, target) {
    return !this.refusal(name, this.choice(name, ability, target))
  }

  canCast(option, target) {
    return !this.refusal('A', this.casting(option, target))
  }

  canMove(name, x, y = 0, z = 0) {
    return !this.refusal(name, { kind: 'move', to: { x, y, z } })
  }

  /** Whoever's turn it is uses one of the free abilities. */
  probe(what, target) {
    if (this.fight.turn.stage !== 'acting') this.turnOf(this.fight.active.name)
    return this.use(this.fight.active.name, what, target)
  }

  /** An attack whose d20 shows this face. */
  attack(name, target, face = 15, ability = 'Sword') {
    return this.turnOf(name).roll(face).use(name, ability, target)
  }

  /** Goes on to the caster's next turn, so many times. */
  rounds(count = 1) {
    for (let round = 0; round < count; round++) this.endTurn().turnOf('A')
    return this
  }

  /** The next d20 that a creature rolls as its coming turn ends. */
  endsTurnWith(name, face) {
    return this.turnOf(name).roll(face).endTurn()
  }

  entries(kind, name) {
    return allEntries(this.world.get(CombatLog)).filter(
      (entry) => entry.kind === kind && (!name || entry.actor.name === name),
    )
  }

  /** Each blow that a creature has taken, such as "2d6+4 fire, 1d8 cold". */
  blows(name = 'b') {
    return this.entries('damage', name).map(({ shares }) =>
      shares.map(({ type, rolls }) => `${rolls.map(notation).join(' and ')} ${type}`).join(', '),
    )
  }

  /** Each save but those for concentration, such as "dex 15". */
  saves(name = 'b') {
    return this.entries('save', name)
      .filter(({ against }) => against !== 'losing concentration')
      .map(({ score, roll }) => `${score} ${roll?.dc}`)
  }

  /** Of a creature's latest `strike`, `save`, `check` or `deathSave`. */
  rolled(kind, name) {
    return this.entries(kind, name).findLast(({ against }) => against !== 'losing concentration')
      .roll
  }

  edge(kind, name) {
    const { advantage, disadvantage } = this.rolled(kind, name)
    return !advantage === !disadvantage ? 'none' : advantage ? 'advantage' : 'disadvantage'
  }

  lost(name = 'b') {
    return HP - this.get(name).hp
  }

  /** What a creature loses to 10 damage of a type. */
  takes(name, type) {
    const before = this.lost(name)
    return this.probe(type, name).lost(name) - before
  }

  status(name) {
    return this.get(name).status
  }

  sees(name, other) {
    return sees(this.get(name), this.get(other))
  }

  /** The light on these squares of the top row. */
  light(...columns) {
    return columns.map((x) => lightAt(this.fight, { x, y: 0, z: 0, span: 1 }))
  }

  /** The feet that a creature spends on a move along its row. */
  feetTo(name, x) {
    const { y, z } = this.get(name)
    return this.move(name, x, y, z).get(name).feetMoved
  }

  usualAim({ aim, side, shape } = {}) {
    const has = (name) => this.fight.creatures.some((one) => one.name === name)
    const name = side === 'allies' ? (has('P') ? 'P' : 'A') : 'b'
    if (aim === 'creature' || aim === 'corpse') return name
    if (aim !== 'area' || shape.form === 'emanation') return undefined
    const { x, y } = this.get(name)
    if (shape.form === 'cube' || shape.form === 'wall') return at(x, y)
    return shape.form === 'cone' || shape.form === 'line'
      ? at(x + 0.5, y + 0.5, 0.5)
      : at(x + 1, y + 1)
  }
}

/** The caster and a foe 30 feet away, or side by side. */
export const FAR = 'A.....b'
export const NEAR = 'Ab'
/** With an ally at the caster's side, and a foe at the ally's. */
export const ALLY = 'APb'

export const DARK = { light: 'dark' }
export const HERO = { entry: { deathSaves: true } }
export const flying = (feetUp) => ({ speeds: { walk: 30, fly: 30 }, entry: { feetUp } })
export const starting = (...conditions) => ({ entry: { conditions } })

export const trial = (spell, drawing = FAR, more = {}) => new Trial(spell, drawing, more)

/** With a d20 that makes its attack hit, or its target save. */
export const high = (spell, drawing?, more?) => trial(spell, drawing, more).turnOf('A').roll(19)

/** A cantrip grows at caster level 5, and any other spell with the next slot. */
const stronger = (spell) => (spellIn(BUILT_IN, spell).level === 0 ? { level: 5 } : { up: 1 })

/** The clauses of a spell that deals damage on a failed save, and by default half on a success. */
export function savedAgainst(spell, score, blow, higher, { drawing = FAR, half = true } = {}) {
  return {
    [`deals ${blow} on a failed ${score} save`]: () => {
      const fight = trial(spell, drawing).cast()
      expect([fight.saves(), fight.blows()]).toEqual([[`${score} 15`], [blow]])
    },
    [`deals ${half ? 'half' : 'nothing'} on a success, and does no more`]: () => {
      const full = trial(spell, drawing).cast().lost()
      const fight = high(spell, drawing).cast()
      expect([fight.lost(), fight.effects('b')]).toEqual([half ? Math.floor(full / 2) : 0, []])
    },
    ...(higher && {
      [`grows to ${higher}`]: () =>
        expect(trial(spell, drawing, stronger(spell)).cast().blows()).toEqual([higher]),
    }),
  }
}

/** The clauses of a spell attack. */
export function attacks(spell, blow, higher, drawing = FAR) {
  return {
    [`deals ${blow} on a hit`]: () => {
      const fight = high(spell, drawing).cast()
      expect([
        fight.rolled('strike', 'A').bonus,
        fight.edge('strike', 'A'),
        fight.blows()[0],
      ]).toEqual([7, 'none', blow])
    },
    [`grows to ${higher}`]: () =>
      expect(high(spell, drawing, stronger(spell)).cast().blows()[0]).toBe(higher),
  }
}

/** The clauses of a spell that gives conditions on a failed save, with a repeat at each turn's end. */
export function inflicts(
  spell,
  score,
  conditions,
  { drawing = FAR, repeats = false, ...more } = {},
) {
  return {
    [`a failed ${score} save leaves it ${conditions.join(' and ')}`]: () => {
      const fight = trial(spell, drawing, more).cast()
      expect([fight.saves(), fight.conditions('b')]).toEqual([[`${score} 15`], conditions])
    },
    'a success spares it': () =>
      expect(high(spell, drawing, more).cast().conditions('b')).toEqual([]),
    ...(repeats && repeatsSave(spell, score, drawing, more)),
  }
}

export function repeatsSave(spell, score, drawing = FAR, more = {}) {
  return {
    'a save at the end of its turn ends it': () => {
      const fight = trial(spell, drawing, more).cast().rounds()
      expect(fight.effects('b')).toContain(spell)
      expect(fight.endsTurnWith('b', 19).effects('b')).not.toContain(spell)
      expect(fight.saves().at(-1)).toBe(`${score} 15`)
    },
  }
}
