import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { isHero } from '@encounter-lab/content/heroes/plan.ts'
import { SECOND_PHASE, secondPhase } from '@encounter-lab/content/second-phase.ts'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { standardActions } from '@encounter-lab/rules-5e/schema/standard.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { findNamed, throwInputError } from '../files/input-error.ts'
import { listText } from '../text/words.ts'
import { withDamageScaled } from './damage-scale.ts'
import { abilityOfExtra } from './extras.ts'
import { heroOf } from './heroes.ts'
import { idOf } from './members.ts'
import { contentWith } from './packs.ts'
import type { OwnContent } from './schema.ts'
import { HERO_KEYS, type ListedCombatant, type OwnCreature } from './schema.ts'
import { acFromSpell, bonusOf, speedsPlus } from './totals.ts'

/** The other abilities that this one makes the creature use, as Multiattack does. */
function namesUsedBy(ability: Ability): string[] {
  return [
    ...(ability.multiattacks ?? []).flatMap(({ parts }) => parts.flatMap(({ options }) => options)),
    ...allSteps(ability).flatMap((step) => (step.do === 'use' ? step.options : [])),
  ]
}

/** A user's creature with its spells filled in, and a caveat on each ability that names one it lacks. */
export const resolvedCreature = memoized(({ id: _, ...own }: OwnCreature): Sheet => {
  const sheet = withSpells(own)
  const compiled = new CompiledCreature(sheet, standardActions(sheet))
  const isLacking = (name: string): boolean =>
    compiled.named([name]).length === 0 &&
    !sheet.abilities.some(
      (one) => one.name === name || one.casting?.spells.some((spell) => spell.name === name),
    )
  const abilities = sheet.abilities.map((ability) => {
    const lacking = [...new Set(namesUsedBy(ability).filter(isLacking))]
    if (lacking.length === 0) return ability
    const caveat = `It uses ${listText(lacking)}, which this creature does not have.`
    return { ...ability, missing: [...(ability.missing ?? []), caveat] }
  })
  return { ...sheet, abilities }
})

/** One of the file's own comes before the bestiary's. */
export function monsterOf(id: string, creatures: readonly OwnCreature[], where: string): Sheet {
  const own = creatures.map((creature) => ({ name: idOf(creature), creature }))
  const found = findNamed([...own, ...BESTIARY], id, 'monster', where)
  return 'creature' in found ? resolvedCreature(found.creature) : found
}

function baseOf(
  listed: ListedCombatant,
  { creatures = [], packs }: OwnContent,
  where: string,
): Sheet {
  if ((listed.monster !== undefined) === isHero(listed))
    throwInputError(where, 'Give either a "class" and a "level", or a "monster".')
  if (listed.monster === undefined) return heroOf(listed, contentWith(packs), where)
  const stray = HERO_KEYS.find((key) => listed[key] !== undefined)
  if (stray)
    throwInputError(
      `${where}.${stray}`,
      'This is for heroes. A monster takes "overrides" and "extras".',
    )
  return monsterOf(listed.monster, creatures, `${where}.monster`)
}

function secondPhaseOf(
  { secondPhase: { monster, hp } = {}, overrides }: ListedCombatant,
  own: Sheet,
  creatures: readonly OwnCreature[],
  where: string,
): Ability {
  const next = monster === undefined ? undefined : monsterOf(monster, creatures, `${where}.monster`)
  const phase = secondPhase(hp ?? next?.hp ?? overrides?.hp ?? own.hp, monster)
  if (!next) return { name: SECOND_PHASE, cost: 'passive', ...phase }
  // As a variant it has a name of its own, from which the log reads the new stat block.
  const name = `${SECOND_PHASE} (${next.name})`
  const variants = phase.grants?.triggers?.map((trigger) => ({ name, ...trigger }))
  return { name: SECOND_PHASE, cost: 'passive', uses: phase.uses, variants }
}

/** An AC or a speed that is given is the total, which neither features nor a usual Mage Armor raise. */
function overridden(base: Sheet, overrides: NonNullable<ListedCombatant['overrides']>): Sheet {
  const { speeds = {}, scores, saves, skills, senses } = overrides
  const sheet = {
    ...base,
    ...overrides,
    speeds: { ...base.speeds, ...speedsPlus(speeds, -bonusOf(base, 'speed')) },
    scores: { ...base.scores, ...scores },
    saves: { ...base.saves, ...saves },
    skills: { ...base.skills, ...skills },
    senses: { ...base.senses, ...senses },
  }
  if (overrides.ac === undefined) return sheet
  const ac = overrides.ac - bonusOf(base, 'ac')
  const running = sheet.running?.filter((spell) => acFromSpell(sheet, spell) <= Math.max(0, ac))
  return { ...sheet, ac, running }
}

export function sheetOf(listed: ListedCombatant, own: OwnContent = {}, where = ''): Sheet {
  const { overrides, extras = [], damageScale } = listed
  const plain = baseOf(listed, own, where)
  const added = extras.map((given, at) => abilityOfExtra(given, `${where}.extras[${at}]`))
  if (listed.secondPhase)
    added.push(secondPhaseOf(listed, plain, own.creatures ?? [], `${where}.secondPhase`))
  const whole = withSpells({ ...plain, abilities: [...plain.abilities, ...added] })
  const base = damageScale === undefined ? whole : withDamageScaled(whole, damageScale)
  return overrides ? overridden(base, overrides) : base
}
