// The abilities that stand for a hero's features on its sheet.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled, slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { SCORE_NAMES, SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { lookUp } from '../packs/lookup.ts'
import type { Feature } from '../packs/schema.ts'
import { listOf } from '../packs/template.ts'
import type { GainedFeature } from './features.ts'
import type { Hero } from './hero.ts'
import { expandFeature } from './scope.ts'
import { slotLevelsOf } from './spell-lists.ts'
import { slotResourcesOf } from './spellcasting.ts'

function scoreSentences({
  raises = [],
  leastScores = {},
  improvesAt,
  raisesProficiency,
}: Feature): string[] {
  return [
    ...raises.map(({ among, by, most }) => {
      const score =
        among.length === SCORES.length
          ? 'a score'
          : `its ${among.map((one) => SCORE_NAMES[one]).join(' or ')}`
      return `Adds ${by} to ${score}, up to ${most}.`
    }),
    ...SCORES.flatMap((score) =>
      leastScores[score] ? `Its ${SCORE_NAMES[score]} is at least ${leastScores[score]}.` : [],
    ),
    ...(raisesProficiency ? [`Adds ${raisesProficiency} to its Proficiency Bonus.`] : []),
    ...(improvesAt
      ? ['Adds 2, each time that it comes, to the first of its class’s scores that is under 20.']
      : []),
  ]
}

/** A score that the hero is given is final but for items. */
function scoreSentencesFor({ plan }: Hero, { feature, kind }: GainedFeature): string[] {
  const raised = feature.improvesAt ? SCORES : (feature.raises ?? []).flatMap(({ among }) => among)
  const given = raised.filter((score) => plan.scores?.[score] !== undefined)
  if (kind === 'item' || given.length === 0) return scoreSentences(feature)
  return given.length < raised.length
    ? [...scoreSentences(feature), 'A score that is given counts as raised already.']
    : [
        ...scoreSentences({ ...feature, raises: [], improvesAt: undefined }),
        'The scores that are given count as raised already.',
      ]
}

/** What the feature does outside its own ability. */
function sentencesOf(hero: Hero, gained: GainedFeature, ofChanges: readonly string[]): string[] {
  const { feature, base } = gained
  const templates = [feature, lookUp(hero.content.blocks, feature.block ?? '')]
  const parts = hero.features.flatMap(({ name, parent }) => (parent === gained ? name : []))
  const hasParts = feature.features || feature.choice || feature.feat
  return [
    ...scoreSentencesFor(hero, gained),
    ...ofChanges,
    ...(templates.some((one) => one?.weaponChange) ? [`Changes its ${base ?? 'attacks'}.`] : []),
    ...(templates.some((one) => one?.spellChange) ? ['Changes its spells.'] : []),
    ...(hasParts ? [`Gives it ${listOf(parts) || 'what is chosen for it'}.`] : []),
  ]
}

function abilityOf(hero: Hero, gained: GainedFeature, ofChanges: readonly string[]): Ability {
  const { name, feature, origin, parent, bodily } = gained
  const plain: Ability = {
    name,
    cost: 'passive',
    ...(feature.source && { source: feature.source }),
  }
  if (feature.noncombat) return plain
  const builtIn = sentencesOf(hero, gained, ofChanges).join(' ')
  const ability: Ability = {
    ...plain,
    ...(builtIn && { builtIn }),
    ...expandFeature(hero, gained, 'ability'),
    ...(bodily && { bodily: true }),
  }
  const isBlank = !takesEffect(ability) && !ability.missing?.length
  const remark =
    parent && feature.values ? `It is chosen for ${parent.name}.` : 'It does nothing for this hero.'
  const isStandIn = origin.caveat && (isBlank || takesEffect(ability))
  return {
    ...ability,
    ...(isBlank && { builtIn: remark }),
    ...(isStandIn && { missing: [...(ability.missing ?? []), origin.caveat] }),
  }
}

/** Resources of one name add up, on the first ability that has it. */
function withResourcesJoined(abilities: readonly Ability[]): Ability[] {
  const all = abilities.flatMap(({ resources = [] }) => resources)
  return abilities.map((ability) => {
    const { resources } = ability
    if (!resources) return ability
    const joined = resources.flatMap((resource) => {
      const same = all.filter(({ name }) => name === resource.name)
      return same[0] === resource
        ? { ...resource, count: same.reduce((sum, { count }) => sum + count, 0) }
        : []
    })
    return { ...ability, resources: joined }
  })
}

/** `ofChanges` has the sentences for each feature's changes. */
export function featureAbilities(hero: Hero, ofChanges: readonly (readonly string[])[]): Ability[] {
  const { features, castingClasses } = hero
  const abilities = features.map((gained, at): Ability => {
    const ability = abilityOf(hero, gained, ofChanges[at] ?? [])
    const isRepeated = features.findIndex(({ name }) => name === gained.name) < at
    const label = gained.base ?? gained.taken?.name ?? gained.kind
    return isRepeated ? { ...ability, name: labelled(ability.name, label) } : ability
  })
  const pools = slotLevelsOf(hero).map(slotPool)
  const makesSlots = abilities
    .flatMap(allSteps)
    .some((step) => step.do === 'regain' && pools.includes(step.pool))
  const casting = features.findIndex(
    ({ taken, feature }) => taken === castingClasses[0] && feature.changes?.spellcasting,
  )
  return withResourcesJoined(
    abilities.map((ability, at) =>
      pools.length > 0 && at === Math.max(0, casting)
        ? {
            ...ability,
            resources: [...(ability.resources ?? []), ...slotResourcesOf(hero, makesSlots)],
          }
        : ability,
    ),
  )
}
