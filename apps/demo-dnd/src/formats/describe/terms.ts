import type { Moment, Roll } from '../../rules/fifth/vocabulary/effect.ts'
import type { PLAIN_STEPS } from '../../rules/fifth/vocabulary/steps.ts'
import type { Hindrance, Knack } from '../../rules/fifth/vocabulary/terms.ts'

export const MOMENT_TEXT: Readonly<Record<Moment, string>> = {
  turnStart: 'as its turn starts',
  turnEnd: 'as its turn ends',
  sourceTurnStart: 'as the user’s turn starts',
  sourceTurnEnd: 'as the user’s turn ends',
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

export const ROLL_TEXT: Readonly<Record<Roll, string>> = {
  attack: 'attacks',
  attacked: 'attacks against it',
  save: 'saves',
  concentration: 'saves to concentrate',
  check: 'checks',
  damage: 'damage',
}

export const HINDRANCE_TEXT: Readonly<Record<Hindrance, string>> = {
  noReactions: 'no reactions',
  noBonusActions: 'no bonus actions',
  actionOrBonus: 'only one of action and bonus action',
  moveOrAct: 'only one of moving and acting',
  noHealing: 'no healing',
  noTemporaryHp: 'no temporary HP',
  noRegeneration: 'no regeneration',
  halfSpeed: 'half speed',
  noSpeed: 'no speed',
  noTeleport: 'no teleporting',
  silenced: 'no spoken spells',
  carried: 'carried along',
  swallowed: 'inside the user, behind total cover',
  ridden: 'the user clings on',
  shields: 'takes half of the user’s damage',
  banished: 'off the map',
  dominated: 'fights for the user',
  lured: 'walks toward the user',
  berserk: 'attacks whoever is nearest',
  knockedOut: 'out of the fight',
}

export const KNACK_TEXT: Readonly<Record<Knack, string>> = {
  disengaged: 'provokes no opportunity attacks',
  flyby: 'provokes no opportunity attacks in flight',
  evasion: 'a Dexterity save for half leaves none, or half if it fails',
  entersSpaces: 'can stop in others’ spaces',
  admitsOthers: 'others can stop in its space',
  incorporeal: 'passes walls and creatures at half pace',
  amorphous: 'fits through any gap',
  dragsFreely: 'drags at full speed',
  reactive: 'has a reaction in every turn',
  clingsToLife: 'outlives 0 HP',
  magicProof: 'passes all saves against magic, and spell attacks miss it',
  hidden: 'hidden',
}

export const STEP_TEXT: Readonly<Record<(typeof PLAIN_STEPS)[number], string>> = {
  kill: 'dies',
  drop: 'drops to 0 HP',
  stabilize: 'is stable',
  breakConcentration: 'loses concentration',
  end: 'this ends',
  split: 'splits in two, each half a size smaller',
  dash: 'dashes',
  hide: 'hides, if out of view',
  search: 'looks for hidden foes',
  escape: 'tries to end a hold',
  firstAid: 'is stable after a DC 10 Medicine check',
  succeed: 'succeeds instead',
  survive: 'stays at 1 HP',
  swapWithAlly: 'trades places with an ally, who is attacked instead',
}
