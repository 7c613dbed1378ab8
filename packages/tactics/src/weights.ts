import type { Benefit, Condition, Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'

/**
 * Every number by which `smart` judges a fight. Worth is counted in points of damage to an ordinary
 * foe, and "in rounds" means in rounds of the creature's own damage.
 */
export const WEIGHTS = {
  // What a creature can do against an ordinary foe
  hitChance: 0.65,
  failedSaveChance: 0.55,
  /** How many creatures an area is taken to catch. */
  creaturesInArea: 1.3,
  conditionalStepChance: 0.5,
  onHitFeatureChance: 0.6,
  legendaryActionShare: 0.79,
  /** How far what it can do only a few times counts toward its damage in a round. */
  limitedUseShare: 0.33,
  /** It keeps its distance if it deals this share of its melee damage from afar. */
  casterRangedPreference: 0.6,
  rangedPreference: 0.8,

  // The fight as a whole
  /** What a hit point of its own side is worth. */
  allyHp: 1.2,
  /** Later rounds start to count once the foes would last this long. */
  roundsBeforeLaterCount: 0.7,
  roundsUntilLaterCountsFully: 3,
  /** Below this `laterRoundsWeight`, the fight is all but over. */
  lastRoundsBelow: 0.25,
  /** Each further round counts for less, since much can happen first. */
  laterRoundDiscount: 0.48,
  laterRoundOnAlly: 0.62,
  concentrationKeptChance: 0.82,
  legendaryResistanceFactor: 0.3,
  repeatedConditionFactor: 0.16,
  feetPushedForLostMove: 40,

  // Foes
  leastPriority: 0.6,
  mostPriority: 2.5,
  /** How much faster than its square root a foe’s threat for its hit points raises its priority. */
  focusing: 0.22,
  heldPriority: 0.8,
  /** For a foe that has been hurt in the last round. */
  focusedPriority: 1.05,
  /** What is left of an attack, or of a volley of darts, on a foe that has a reaction against it. */
  attackOnGuarded: 0.63,
  volleyOnGuarded: 0.2,
  /** For a foe that allies could bring down before its next turn: what that adds to its priority, and takes off felling it. */
  priorityOfFollowUp: 0.25,
  fellingLostToFollowUp: 0.3,
  /** How far an ally's damage counts toward that, if it has to walk up first. */
  followUpAfterMove: 0.5,
  /** What the spells of a foe, and its healing, add to its threat. */
  casterPriority: 0.3,
  healerPriority: 0.2,
  summonedPriority: 0.7,
  /** The chance that a blow ends its concentration. */
  breakingConcentration: 0.3,
  /** What it is worth to take away a foe's damage, or add to an ally's, against dealing as much. */
  hampering: 0.67,
  helpingAlly: 1.15,
  /** The same for the damage that an ally is spared. */
  protectingAlly: 0.66,
  ruthlessCasterPriority: 1.35,
  /** How widely a blow spreads around its mean, for the chance that it fells. */
  damageSpread: 0.99,
  /** The share of its side's damage that one foe is taken to get. */
  focusedShareOfDamage: 0.35,
  leastRoundsLeft: 0.45,
  /** By how much an attack may beat its static estimate. */
  attackBoundOnIncapacitated: 2,
  attackBoundUnderEffect: 1.3,
  hamperingIncapacitated: 0.13,
  slowingDistantMelee: 0.4,
  slowingOthers: 0.03,
  foesThatHalveFocus: 3,
  wakingCostInRounds: 2.2,
  holdingTheLastFoe: 0.1,
  exposingUntilDamaged: 0.3,
  exposing: 0.48,
  fellingInRounds: 1.9,
  stoppingRegenerationInRounds: 2,
  finishingDying: 0.6,
  finishingPerFailedSave: 0.5,
  finishingOverAttacking: 0.9,

  // Allies
  /** Against an even share of the foes' damage. */
  damageShareAtRange: 0.6,
  damageShareInFront: 1.1,
  damageShareInMelee: 1.3,
  raisingInRounds: 1.9,
  healingFromZero: 0.47,
  raising: 4.3,
  raisingPerFailedSave: 6,
  roundsToLiveInDanger: 2,
  healingInDanger: 0.75,
  healingBloodied: 0.45,
  healingUnbloodied: 0.02,
  healingNow: 0.62,
  healingLater: 0.68,
  harmingDyingAlly: 20,
  harmingAlly: 2,
  fellingAllyInRounds: 2,
  temporaryHp: 0.5,
  temporaryHpNow: 0.3,
  temporaryHpLater: 0.6,
  slowingAlly: 0.13,
  /** How much of what a flier escapes is spared its side, and does not just go to another. */
  flying: 0.5,

  // Effects, as shares of the damage that their bearer deals or takes
  /** A point on a d20 changes the outcome by about this share. */
  sharePerD20Point: 0.08,
  pointsPerAdvantage: 4,
  attackWithAdvantage: 0.4,
  /** Effects without an end count for this many rounds. */
  roundsOfLastingEffect: 4,
  /** How often a modifier with such a limit applies. */
  rollsAgainstSource: 0.58,
  rollsWithStrength: 0.9,
  rollsWithOneScore: 0.25,
  rollsAgainstOneKind: 0.25,
  oneAttackOfARound: 0.19,
  damageBySaves: 0.25,
  spellsWithSaves: 0.7,
  damageByAttacks: 0.8,
  hitsWithoutWeapons: 0.44,
  hitsOnMarkedFoe: 0.6,
  answeringHits: 0.15,
  answeringAttacks: 0.1,
  meleeHitsTaken: 0.5,
  survivingOnce: 0.15,
  boostingOneRoll: 0.035,
  sharingDamage: 0.5,
  turnDecidedByDie: 0.7,
  turnDecidedBySave: 0.5,
  losingMultiattack: 0.79,
  roundsUntilFreed: 3,
  roundsUntilEscape: 2.3,
  lethargyAfterHaste: 0.08,

  // Other steps
  mobilityAsOffence: 0.1,
  runningSpell: 2,
  runningSpellPerLevel: 5,
  runningSpellNow: 0.4,
  dispelCheckChance: 0.5,
  criticalHitFactor: 1.6,
  extraWeaponDamage: 0.1,
  regainedSlot: 0.6,
  legendaryResistanceInRounds: 0.44,
  counteringPerLevel: 9,
  counteringDamage: 0.45,
  caughtByCounteredArea: 2.5,
  reviving: 15,
  firstAidChance: 0.6,
  stabilizingPerFailedSave: 7,
  /** What is left of that while someone of the side can heal. */
  stabilizingBeforeHealing: 0.3,
  raisedMaximumHp: 0.4,
  summonedDamageNow: 0.8,
  summonedDamageLater: 1.8,
  summonedHp: 0.25,
  forcingFlight: 2,
  creaturesInBurst: 1.5,
  unknownStep: 2,

  // Resources and running spells
  /** The share of its price that a use always costs, and what the last one costs besides in a long fight. */
  priceAfterTheFight: 0.6,
  priceOfLastUse: 1,
  /** It keeps its reserve while its hit points times its damage are this many times the foes'. */
  leadThatKeepsReserve: 2,
  pricePerSlotLevel: 1.3,
  priceOfWholePool: 3,
  /** For each point of the damage of what comes back on a die roll. */
  priceOfRecharge: 0.12,
  priceOfAnyUse: 0.3,
  creaturesInRepeatedArea: 1.1,
  repeatedBonusAction: 0.7,
  /** For areas, against the sum of what they do to each creature: those that pass, and those that stay. */
  spreadDamage: 1.1,
  lastingArea: 0.69,
  squaresWalkedInZone: 2,
  /** How often a zone is taken to affect a creature again. */
  emanationRepeats: 1.5,
  difficultZoneRepeats: 0.8,
  zoneRepeats: 0.5,
  staysInZoneChance: 0.5,
  delayedZoneRepeats: 0.4,
  leapingTarget: 0.3,
  furtherTarget: 1,
  castingTwice: 1.8,
  endingConcentration: 1.2,
  unlockedDamageLater: 1.8,
  /** Below this, an option is not worth the bother. */
  leastWorth: 0.21,
  /** A bonus action worth this much is not given up in order to reach a foe. */
  bonusMoveInRounds: 0.4,
  actionSurgeInRounds: 0.5,
  /** A slot spent on a reaction in its own turn leaves none for that turn's spell. */
  slotOfTheTurnInRounds: 1,
  priceOfBonusAction: 0.73,

  // Guesses, which decide what gets a close look
  /** The share of its worth that a use keeps after such a walk. */
  secondWalkOutOfView: 0.24,
  walkOutOfView: 0.7,

  spareDart: 0.8,

  longRange: 0.65,
  shotBesideFoe: 0.65,
  areaAfterWalk: 0.9,
  /** The chance that an area can be laid on a foe that is out of view. */
  areaAroundCorner: 0.6,
  /** No cover or bad light makes up a lead of this much. */
  clearLead: 1.2,
  /** An option that comes to this share of its guess has little left to gain. */
  nearlyAllOfGuess: 0.8,
  /** A cone catches most from this share of its length away. */
  coneDistanceShare: 0.6,
  /** Whatever helps the attacker itself helps all its attacks, so the first of them gets the benefit of the doubt. */
  attackBound: 1.6,
  /** A weaker casting gets a guess only if the stronger one comes to this share of the best guess so far. */
  weakerCastingCutoff: 0.6,
  /** The most that a later blow of a Multiattack is worth, for each point of its damage. */
  laterAttack: 1.2,
  priorityOfLaterAttacks: 0.8,

  // Position: what foes could do next round to a creature in a place, as shares of their damage
  danger: 0.63,
  /** What a foe could do to its second-best target counts this much. */
  lesserTarget: 0.19,
  /** Danger levels off toward this many times its hit point maximum. */
  mostDangerInHp: 1.8,
  blowAfterMove: 1,
  blowAfterLeaving: 0.36,
  blowAfterDash: 0.2,
  blowLostToDistance: 0.18,
  coverPerDegree: 0.2,
  coverFromCreature: 0.15,
  shotAroundCorner: 0.4,
  shotAtLongRange: 0.4,
  shotInMelee: 0.46,
  leastVulnerability: 0.52,
  mostVulnerability: 1.8,
  concentratingVulnerability: 1.2,
  areaDanger: 0.6,
  areaRecharging: 0.33,
  /** Allies count as bunched within this share of an area's width. */
  crowdedWithin: 0.9,
  widthOfLine: 0.3,
  caughtWithAlly: 0.7,

  // Position: what it could do itself on its next turn
  nextTurnOffence: 0.5,
  ownBlowAfterMove: 0.9,
  ownBlowAfterDash: 0.35,
  ownShotAroundCorner: 0.58,
  ownShotInMelee: 0.79,
  foeInOwnEmanation: 0.52,

  // Movement
  /** What leaving a foe's reach, and ending in a harmful place, cost for each point of their damage. */
  opportunityAttack: 2.2,
  readiedAttack: 1,
  /** In rounds, for an opportunity attack that would fell it. */
  fellingByOpportunity: 1.5,
  endingInHazard: 1.2,
  /** In rounds: below these, a move is not worth the bother, or a use of something limited. */
  leastGainOfMove: 0.05,
  leastGainOfLimitedMove: 0.35,
  /** In rounds, for each square that it stays farther from a foe than it wants. */
  squareFromFoe: 0.015,
  squareWalked: 0.0023,
  /** How far the place that an action leaves it in counts against the action, and the most that it takes off. */
  positionAfterAction: 0.66,
  mostLostToPosition: 0.9,

  /** A route may cost this share of an action, beyond leaving those beside it. */
  mostLostOnTheWay: 0.42,
  /** Beyond so many moves, a foe out of view is sought by the shortest way. */
  movesToFarFoe: 2,
  /** Below this, an action is compared with a Dodge, a Dash or a Disengage. */
  weakActionInRounds: 0.37,
  actionOverManoeuvre: 1.3,
  manoeuvreOverPrice: 1.4,
  /** The share of the danger that a Dodge takes away. */
  dodging: 0.35,
  readying: 0.8,
  hiding: 0.15,
  /** Its caution fades once its side has hurt no foe for so long, and after so many rounds in all. */
  patientRounds: 2,
  roundsOfLongFight: 12,
  impatiencePerRound: 0.2,
  /** The share of its hit points that it will lose on the way to a foe: in the first round, and at most. */
  hpSparedForHazards: 0.25,
  mostHpSparedForHazards: 0.6,
  zoneWithoutDamage: 3.4,
  tramplingAlly: 2,
  /** It goes underground to approach if it digs at this share of its speed. */
  leastBurrowShare: 0.75,
  /** A form that any blow would end. */
  fragileFormHp: 10,
  losingWeapon: 0.3,
  failedCheckChance: 0.5,
}

/** Tuning leaves these alone. */
export const FIXED_WEIGHTS: readonly (keyof typeof WEIGHTS)[] = [
  // `reckless` reads them too, and it is the yardstick.
  'hitChance',
  'failedSaveChance',
  'conditionalStepChance',
  'hitsOnMarkedFoe',
  'legendaryResistanceFactor',
  'failedCheckChance',
  'creaturesInBurst',
  'unknownStep',
  'squaresWalkedInZone',
  'emanationRepeats',
  'difficultZoneRepeats',
  'zoneRepeats',
  'staysInZoneChance',
  'delayedZoneRepeats',
  'leastBurrowShare',
  'fragileFormHp',
  'roundsOfLastingEffect',
  // Facts of the dice.
  'sharePerD20Point',
  'pointsPerAdvantage',
  // They trade strength for speed, or a win for an end to the fight.
  'attackBoundOnIncapacitated',
  'attackBoundUnderEffect',
  'attackBound',
  'clearLead',
  'nearlyAllOfGuess',
  'weakerCastingCutoff',
  'longRange',
  'shotBesideFoe',
  'areaAfterWalk',
  'leastGainOfMove',
  'leastGainOfLimitedMove',
  'hpSparedForHazards',
  'mostHpSparedForHazards',
  'fellingByOpportunity',
  'patientRounds',
  'leadThatKeepsReserve',
  'priceAfterTheFight',
  'roundsOfLongFight',
  'impatiencePerRound',
  // Self-play by `smart` does not see what they are for: deaths, a table's manners, and `ruthless`.
  'harmingDyingAlly',
  'harmingAlly',
  'healingUnbloodied',
  'stabilizingBeforeHealing',
  'raisingPerFailedSave',
  'firstAidChance',
  'stabilizingPerFailedSave',
  'ruthlessCasterPriority',
  'finishingDying',
  'finishingPerFailedSave',
  'finishingOverAttacking',
]

/** Beyond these, a weight would no longer mean what it says. */
export const MOST_WEIGHTS: Readonly<Partial<Record<keyof typeof WEIGHTS, number>>> = {
  laterRoundDiscount: 1,
  laterRoundOnAlly: 1,
  concentrationKeptChance: 1,
  leastPriority: 1,
  leastVulnerability: 1,
  leastRoundsLeft: 1,
  lesserTarget: 1,
  coverPerDegree: 0.33,
  caughtWithAlly: 1,

  walkOutOfView: 1,
  mostLostToPosition: 0.95,
  blowAfterMove: 1,
  ownBlowAfterMove: 1,
  shotInMelee: 1,
  ownShotInMelee: 1,
  ownShotAroundCorner: 1,
  furtherTarget: 1,
  attackOnGuarded: 1,
  volleyOnGuarded: 1,
  focusing: 1,
  fellingLostToFollowUp: 1,
  followUpAfterMove: 1,
  breakingConcentration: 1,
}

type ConditionWeights = readonly [
  offenceLost: number,
  extraDamageTaken?: number,
  mobilityLost?: number,
]

/** As shares of its damage, of the damage that it takes, and of its movement. */
export const CONDITION_WEIGHTS: Readonly<
  Partial<Record<Condition | Hindrance | Benefit, ConditionWeights>>
> = {
  blinded: [0.4, 0.35],
  charmed: [0.15],
  exhaustion: [0.15, 0.05],
  frightened: [0.3, 0, 0.7],
  grappled: [0.08, 0, 1],
  halfCover: [0, -0.15],
  incapacitated: [1, 0.05],
  invisible: [-0.3, -0.35],
  paralyzed: [1, 0.7],
  petrified: [1.5],
  poisoned: [0.35],
  prone: [0.05, 0.1, 0.4],
  restrained: [0.38, 0.35, 1],
  stunned: [1, 0.35],
  unconscious: [1, 0.6],
  actionOrBonus: [0.08],
  banished: [1],
  dominated: [1.7],
  fleeing: [1, 0.1],
  halfSpeed: [0.03, 0, 0.4],
  idle: [1],
  lured: [0.2],
  moveOrAct: [0.05, 0, 0.7],
  noActions: [1],
  noAttacks: [1],
  noHealing: [0, 0.02],
  noOpportunity: [0.03],
  noReactions: [0.04, 0.02],
  noSpeed: [0.02, 0, 1],
  noMovement: [0.02, 0, 1],
  suspended: [0.5, 0, 1],
  levitating: [0.02, 0, 1],
  swallowed: [0.15],
  hasted: [-0.5],
  maxHealing: [0, -0.04],
  unhindered: [0, -0.02],
  armorCorroded: [0, 0.06],
  weaponCorroded: [0.02],
  possessed: [1, 0.5],
  overlooksSource: [0.1],
}
