import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { modifierOf, proficiencyOf } from '@encounter-lab/rules-5e/schema/terms.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { BUILT_IN } from '../packs/built-in.ts'
import type { Content, Origin } from '../packs/content.ts'
import { under } from '../packs/pack-error.ts'
import { applyChanges } from './apply-changes.ts'
import { armorAbilities, armorNumbersOf } from './armor.ts'
import { checkAttunement } from './attunement.ts'
import { type TakenClass, takenClassesOf, usualBuildOf } from './classes.ts'
import { equipmentOf } from './equipment.ts'
import { featureAbilities } from './feature-abilities.ts'
import { featuresOf, leaveOut, speciesOf } from './features.ts'
import type { Hero } from './hero.ts'
import { classNameOf, type HeroPlan, levelOf } from './plan.ts'
import { scopeOf, withValues } from './scope.ts'
import { byScore, scoresOf } from './scores.ts'
import { skillBonusesOf, train } from './skills.ts'
import { spellAbilities } from './spellcasting.ts'
import { supplyAbilities } from './supplies.ts'
import { weaponAbilities } from './weapons.ts'

const USUAL_ATTUNEMENTS = 3

/** The whole die for its first level, and the fixed value for each other. */
function hitPointsOf(classes: readonly TakenClass[], con: number): number {
  const dice = classes.flatMap(({ heroClass, level }) =>
    new Array<number>(level).fill(heroClass.hitDie),
  )
  return Math.max(
    dice.length,
    dice.reduce((sum, die, at) => sum + (at === 0 ? die : die / 2 + 1) + con, 0),
  )
}

function startHero(plan: HeroPlan, content: Content, own?: Origin): Hero {
  const classes = takenClassesOf(plan, content)
  const usual = usualBuildOf(classes)
  const { species } = speciesOf(plan, content)
  const features = leaveOut(featuresOf(plan, content, own), plan.without)
  const { armor, hasShield, weapons } = equipmentOf(plan, content, usual)
  const level = levelOf(plan)
  const proficiency = features.reduce(
    (sum, { feature }) => sum + (feature.raisesProficiency ?? 0),
    proficiencyOf(level),
  )
  const scores = scoresOf(plan, usual.priorities, features)
  const modifiers = byScore((score) => modifierOf(scores[score]))
  const sheet: Hero['sheet'] = {
    name: classNameOf({ classes: classes.map(({ name, level }) => ({ class: name, level })) }),
    size: species.size ?? 'medium',
    types: [species.type ?? 'humanoid', species.name].map((type) => type.toLowerCase()),
    ...{ cr: level, xp: 0, proficiency, ac: 0, scores, saves: modifiers, abilities: [] },
    hp: hitPointsOf(classes, modifiers.con),
    initiative: modifiers.dex,
    speeds: { walk: species.speed ?? 30 },
  }
  return {
    ...{
      plan,
      content,
      classes,
      usual,
      features,
      level,
      proficiency,
      modifiers,
      sheet,
      armor,
      hasShield,
    },
    ...{ values: {}, baseAcs: [], armorTraining: [], mastered: new Set(), attacks: [] },
    ...{ castingClasses: [], prepared: [], freeCastings: [], metamagic: [] },
    weapons: [...weapons],
    saves: new Set(classes[0]?.heroClass.saves),
    skills: new Map(usual.skills.map((skill) => [skill, 'proficient'])),
    spellDcBonus: 0,
    spellAttackBonus: 0,
    attunements: USUAL_ATTUNEMENTS,
    attackReplacements: usual.supplies?.includes('Holy Water') ? [['Holy Water']] : [],
    attackOptions: [],
  }
}

function addTraining(hero: Hero): void {
  for (const [at, { heroClass }] of hero.classes.entries()) {
    const { armor, skills } = at === 0 ? heroClass.training : heroClass.multiclassTraining
    hero.armorTraining.push(...armor)
    if (skills) train(hero, skills, 'proficient')
  }
}

function addValues(hero: Hero): void {
  const owners = [
    ...hero.classes.map((taken) => ({
      ...taken,
      taken,
      origin: taken.heroClass.origin,
      values: taken.heroClass.values,
    })),
    ...hero.features.map((gained) => ({ ...gained, values: gained.feature.values })),
  ]
  for (const owner of owners.filter(({ values }) => values))
    Object.assign(
      hero.values,
      under([...owner.origin.path, 'values'], () => withValues(scopeOf(hero, owner), owner.values)),
    )
}

const MAGE_ARMOR_AC = 13

/** Its casting before the fight, if that raises its AC and takes nothing from an item. */
function mageArmorOf(hero: Hero, spells: readonly Ability[]): string[] {
  const { armor, baseAcs, modifiers, freeCastings } = hero
  if (armor || baseAcs.some((ac) => ac >= MAGE_ARMOR_AC + modifiers.dex)) return []
  const charges = freeCastings.filter(({ isFromItem }) => isFromItem).map(({ pool }) => pool)
  const casting = spells
    .filter(({ name }) => name === 'Mage Armor')
    .flatMap(usagesOf)
    .find(({ spends = [] }) => !spends.some(({ pool }) => charges.includes(pool)))
  return casting ? [casting.name] : []
}

/**
 * The classes and the species of the plan must exist. `own` is the origin of the features that the
 * plan itself holds. Throws a `PackError` for a fault in those, or in a pack.
 */
export function buildHero(plan: HeroPlan, content = BUILT_IN, own?: Origin): Sheet {
  const hero = startHero(plan, content, own)
  addTraining(hero)
  addValues(hero)
  const ofChanges = hero.features.map((gained) => applyChanges(hero, gained))
  checkAttunement(hero, own)
  const features = featureAbilities(hero, ofChanges)
  const spells = spellAbilities(hero)
  const { sheet, modifiers, saves, proficiency } = hero
  return {
    ...sheet,
    ...armorNumbersOf(hero),
    saves: byScore((score) => modifiers[score] + (saves.has(score) ? proficiency : 0)),
    skills: skillBonusesOf(hero),
    running: [...(sheet.running ?? []), ...mageArmorOf(hero, spells)],
    abilities: [
      ...weaponAbilities(hero),
      ...features,
      ...spells,
      ...armorAbilities(hero),
      ...supplyAbilities(hero, spells),
    ],
  }
}
