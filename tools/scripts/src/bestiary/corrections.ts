import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  type Amendment,
  dropped,
  fully,
  ignored,
  instead,
  noncombat,
  type SourceCorrection,
} from './amend.ts'
import * as actions from './one-offs/actions.ts'
import * as answers from './one-offs/answers.ts'
import * as cube from './one-offs/gelatinous-cube.ts'
import * as holds from './one-offs/holds.ts'
import { castsMageArmor, IN_MAGE_ARMOR } from './one-offs/mage-armor.ts'
import * as minds from './one-offs/minds.ts'
import * as undead from './one-offs/undead.ts'

/** Abilities that have no bearing on a fight, in words too particular for the reader. */
const NONCOMBAT = [
  'Confer Fire Resistance',
  'Coven Magic',
  'Destroy Metal',
  'Draconic Origin',
  'Fiendish Restoration',
  'Heart Sight',
  'Magic Rope',
  'Nightmare Haunting',
  'Shriek',
  'Soul Bag',
  'Toxic Ink',
  'Training',
  'Troll Spawn',
  'Undead Restoration',
  'Vampire Weakness',
  'Wishes',
]

/** For whichever creature has an ability of this name. */
export const BY_ABILITY: Readonly<Record<string, Amendment>> = {
  ...Object.fromEntries(NONCOMBAT.map((name) => [name, noncombat])),
  Berserk: fully(minds.BERSERK),
  Tunneler: (read) => ({ ...read, missing: ['It leaves no tunnel that others can use.'] }),
}

const ERRATA: Readonly<Record<string, SourceCorrection>> = {
  Archmage: {
    text: [[/ \(with Mind Blank\)/, '']],
    sheet: () => ({ xp: 8400, ...IN_MAGE_ARMOR }),
    abilities: { Spellcasting: castsMageArmor },
  },
  Medusa: { abilities: { 'Petrifying Gaze': fully({ cost: 'bonus' }) } },
  'Young White Dragon': { sheet: ({ saves }) => ({ saves: { ...saves, int: -2 } }) },
}

const shapeShifter = (speeds?: Speeds): SourceCorrection => ({
  sheet: () => ({ form: actions.TRUE_FORM }),
  abilities: { 'Shape-Shift': actions.humanoidShapes(speeds) },
})

export const BY_CREATURE: Readonly<Record<string, SourceCorrection>> = {
  ...ERRATA,
  Aboleth: {
    abilities: {
      'Dominate Mind': fully(minds.DOMINATE_MIND),
      'Psychic Drain': fully(minds.PSYCHIC_DRAIN),
    },
  },
  'Animated Rug of Smothering': { abilities: { Smother: fully(holds.SMOTHER) } },
  Balor: { abilities: { Teleport: instead(actions.BALOR_TELEPORT) } },
  'Barbed Devil': { abilities: { 'Barbed Hide': fully(holds.BARBED_HIDE) } },
  Bulette: { abilities: { 'Deadly Leap': instead(actions.DEADLY_LEAP) } },
  'Clay Golem': {
    abilities: { Multiattack: fully(actions.HASTENED_SLAMS), Hasten: actions.leavesHastened },
  },
  Darkmantle: { abilities: { Crush: instead(holds.DARKMANTLE_CRUSH) } },
  'Death Dog': { text: [[/ Subsequent Failures:.*/, '']] },
  Djinni: { abilities: { 'Create Whirlwind': actions.raisesWhirlwind } },
  Doppelganger: shapeShifter(),
  Erinyes: { abilities: { 'Entangling Rope': fully(holds.ENTANGLING_ROPE) } },
  'Gelatinous Cube': {
    abilities: {
      'Ooze Cube': instead(cube.OOZE_CUBE),
      Transparent: instead(cube.TRANSPARENT),
      Engulf: instead(cube.ENGULF),
    },
  },
  Ghost: { abilities: { Possession: instead(undead.POSSESSION) } },
  'Giant Frog': { abilities: { Swallow: fully(holds.GULP) } },
  'Gibbering Mouther': {
    abilities: { Gibbering: instead(minds.GIBBERING), Bite: actions.absorbsTheSlain },
  },
  'Half-Dragon': {
    text: [
      [/damage (?:of the )?type chosen .*? trait(?: below)?/gi, 'Fire damage'],
      [/^Fire damage$/, 'Fire'],
    ],
  },
  Harpy: { abilities: { 'Luring Song': fully(minds.LURING_SONG) } },
  Kraken: { abilities: { Fling: holds.flings } },
  Mage: { sheet: () => IN_MAGE_ARMOR, abilities: { Spellcasting: castsMageArmor } },
  Mimic: {
    sheet: () => ({ form: holds.BLOB_FORM, running: [holds.OBJECT_FORM] }),
    abilities: { Adhesive: instead(holds.ADHESIVE), 'Shape-Shift': instead(holds.MIMIC_SHAPES) },
  },
  Nalfeshnee: { abilities: { Pursuit: fully(answers.PURSUIT) } },
  'Night Hag': shapeShifter(),
  Oni: shapeShifter(),
  Otyugh: { text: [[/ Whenever the Poisoned target .*/, '']] },
  'Pit Fiend': {
    abilities: {
      'Fear Aura': fully(minds.FEAR_AURA),
      'Hellfire Spellcasting': actions.swapsOneFireball,
    },
  },
  Rakshasa: { abilities: { Vulnerabilities: instead(answers.BLESSED_WEAPONS) } },
  Roc: { abilities: { Swoop: instead(holds.SWOOP) } },
  'Rust Monster': {
    abilities: { Antennae: instead(actions.ANTENNAE), 'Reflexive Antennae': fully({}) },
  },
  'Shield Guardian': {
    abilities: {
      Bound: ignored('Nobody wears its amulet.'),
      'Spell Storing': ignored('It holds no spell.'),
      Protection: ignored('Nobody wears its amulet.'),
    },
  },
  'Sphinx of Valor': {
    abilities: {
      Roar: (read, sheet) =>
        fully(minds.roarsInTurn(sheet.abilities.filter(({ name }) => name.endsWith(' Roar'))))(
          read,
          sheet,
        ),
      'First Roar': dropped,
      'Second Roar': dropped,
      'Third Roar': dropped,
    },
  },
  'Sphinx of Wonder': { abilities: { 'Burst of Ingenuity': instead(answers.INGENUITY) } },
  'Stone Giant': { abilities: { 'Deflect Missile': instead(answers.DEFLECT_MISSILE) } },
  Succubus: shapeShifter({ walk: 30 }),
  Tarrasque: {
    abilities: {
      'Reflective Carapace': instead(answers.REFLECTIVE_CARAPACE),
      'World-Shaking Movement': fully(actions.SHOCK_WAVE),
    },
  },
  Treant: {
    abilities: { 'Animate Trees': ignored('It wakes no trees. Add them as arrivals instead.') },
  },
  Troll: { abilities: { 'Loathsome Limbs': fully(answers.LOATHSOME_LIMBS) } },
  Vampire: {
    sheet: () => ({ form: undead.VAMPIRE_FORM }),
    abilities: {
      'Misty Escape': instead(undead.MISTY_ESCAPE),
      Bite: undead.bitesTheCharmed,
      Charm: fully(undead.VAMPIRE_CHARM),
      'Shape-Shift': instead(undead.VAMPIRE_SHAPES),
      'Deathless Strike': undead.notAsMist,
    },
  },
  'Vampire Familiar': { text: [[/ \(except from .*?\)/, '']] },
  'Vampire Spawn': { abilities: { 'Stake to the Heart': instead(undead.STAKE) } },
  Vrock: { abilities: { Spores: fully() } },
  "Will-o'-Wisp": {
    text: [[/STR[^A-Z]*/, 'STR 1 -5 -5 ']],
    abilities: {
      Vanish: fully(undead.VANISH),
      'Consume Life': (read) => ({
        ...read,
        steps: [
          { do: 'each', target: { aim: 'self' }, steps: [{ do: 'lift', name: 'Vanished' }] },
          ...(read.steps ?? []),
        ],
      }),
    },
  },
  Wraith: { abilities: { 'Create Specter': fully(undead.CREATE_SPECTER) } },
}
