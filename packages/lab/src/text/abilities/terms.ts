import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Benefit, Hindrance, Light, Tag } from '@encounter-lab/rules-5e/schema/terms.ts'

/** A headline for a moment that the log has no line for. */
export const MOMENT_TEXT: Readonly<Record<TriggerEvent, string>> = {
  fightStart: 'as the fight starts',
  hits: 'on a hit',
  misses: 'on a miss',
  allyHit: 'when it or an ally is hit',
  allyThreatened: 'before it or an ally takes damage',
  casts: 'on casting a spell',
  foeCasts: 'as a foe casts a spell',
  foeDrops: 'when a foe drops to 0 HP',
  slain: 'when it would be killed outright',
  failsCheck: 'on failing a check',
  turnStart: 'as its turn starts',
  turnEnd: 'as its turn ends',
  sourceTurnStart: 'as its source’s turn starts',
  sourceTurnEnd: 'as its source’s turn ends',
  otherTurnStart: 'as another’s turn starts',
  otherMoved: 'after another moves',
  anyTurnEnd: 'as any turn ends',
  targeted: 'when attacked',
  hit: 'when hit',
  struck: 'after being hit',
  attacks: 'after attacking',
  threatened: 'before taking damage',
  exposed: 'after any damage, even harmless',
  damaged: 'after taking damage',
  wounds: 'after dealing damage',
  healed: 'when healed',
  dropping: 'on dropping to 0 HP',
  death: 'on dying',
  failsSave: 'on failing a save',
  allyFailsSave: 'when it or an ally fails a save',
  entersSpace: 'on entering a creature’s space',
}

export const LIGHT_TEXT: Readonly<Record<Light, string>> = {
  bright: 'bright light',
  dim: 'dim light',
  dark: 'darkness',
}

/** What follows "with". */
export const TAG_TEXT: Readonly<Record<Tag, string>> = {
  weapon: 'a weapon',
  unarmed: 'an Unarmed Strike',
  strength: 'a Strength-based attack',
  finesse: 'a Finesse or Ranged weapon',
  light: 'a Light weapon',
  handheld: 'a Melee weapon',
  monk: 'a Monk weapon or an Unarmed Strike',
  flurry: 'a Flurry of Blows strike',
  enchanted: 'a magic weapon',
}

/** What is said of its bearer. */
export function hindranceText(hindrance: Hindrance, source: string): string {
  return {
    noReactions: 'can’t take reactions',
    noBonusActions: 'can’t take bonus actions',
    actionOrBonus: 'must choose between an action and a bonus action',
    moveOrAct: 'must choose between moving and acting',
    noHealing: 'can’t regain HP',
    noTemporaryHp: 'can’t gain temporary HP',
    noRegeneration: 'can’t regenerate',
    halfSpeed: 'has its speed halved',
    noSpeed: 'has a speed of 0',
    noTeleport: 'can’t teleport',
    silenced: 'can’t cast spells with a verbal component',
    carried: `is carried along by ${source}`,
    swallowed: 'is swallowed (total cover from outside)',
    ridden: `has ${source} clinging to it`,
    shields: `takes half of any damage in place of ${source}`,
    banished: 'is removed from the battlefield',
    dominated: `fights on ${source}’s side`,
    lured: `must move toward ${source}`,
    berserk: 'must attack the nearest creature',
    idle: 'neither moves nor acts',
    noActions: 'can’t take actions or bonus actions',
    noAttacks: 'can’t attack',
    noSpells: 'can’t cast spells',
    noOpportunity: 'can’t make opportunity attacks',
    oneAttack: 'makes only one attack with the Attack action',
    fleeing: `must Dash away from ${source}`,
    wandering: 'moves in a random direction',
    lashing: 'does nothing but attack one random creature in reach',
    revealed: 'gains no benefit from being Invisible',
    staysProne: 'can’t stand up',
    knockedOut: 'is out of the fight',
  }[hindrance]
}

/** What is said of the creature that has it. */
export const BENEFIT_TEXT: Readonly<Record<Benefit, string>> = {
  disengaged: 'provokes no opportunity attacks',
  flyby: 'provokes no opportunity attacks when flying',
  evasion:
    'takes no damage when it succeeds on a Dexterity save for half damage, and half when it fails',
  entersSpaces: 'can stop in another creature’s space',
  admitsOthers: 'lets other creatures stop in its space',
  incorporeal: 'can move through walls and creatures at half speed',
  amorphous: 'can squeeze through any gap',
  dragsFreely: 'drags a Grappled creature at full speed',
  reactive: 'can take a reaction on every turn',
  clingsToLife: 'falls Unconscious at 0 HP instead of dying',
  magicProof: 'succeeds on every saving throw against magic, and is missed by every spell attack',
  hidden: 'is hidden',
  seesInvisible: 'can see Invisible creatures',
  piercesDarkness: 'can see 120 ft in any darkness',
  hovers: 'can hover',
  hasted: 'has its speed doubled and gains an extra action for one attack, Dash, Disengage or Hide',
  maxHealing: 'regains the most HP possible from any healing',
  steadfast: 'can’t have its HP maximum reduced',
  unhindered: 'ignores difficult terrain and magic that would slow, paralyse or restrain it',
  reliable: 'treats a roll below 10 as a 10 on checks with its proficient skills',
  echolocates: 'loses its blindsight when Deafened',
  sleepless: 'can’t be put to sleep by magic',
  animated: 'falls Unconscious for a minute on failing a Constitution save against Dispel Magic',
  nimble: 'can move through the spaces of larger creatures',
}
