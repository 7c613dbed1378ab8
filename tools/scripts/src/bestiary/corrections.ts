import {
  type Amendment,
  dropped,
  fully,
  ignored,
  noncombat,
  partly,
  type SourceCorrection,
} from './amend.ts'
import * as oneOff from './one-offs.ts'

const NO_CORROSION = 'Weapons and armour never corrode.'
const NO_ETHEREAL = 'There is no Ethereal Plane to step into.'
const NO_STAKE = 'Nobody can drive a stake.'

/** Abilities that have no bearing on a fight, in words too particular for the reader. */
const NONCOMBAT = [
  'Confer Fire Resistance',
  'Coven Magic',
  'Destroy Metal',
  'Draconic Origin',
  'Fiendish Restoration',
  'Heart Sight',
  'Ignited Illumination',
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
  Berserk: fully(oneOff.BERSERK),
  'Stake to the Heart': ignored(NO_STAKE),
}

const ERRATA: Readonly<Record<string, SourceCorrection>> = {
  Archmage: {
    text: [[/ \(with Mind Blank\)/, '']],
    sheet: () => ({ xp: 8400 }),
  },
  Medusa: { abilities: { 'Petrifying Gaze': fully({ cost: 'bonus' }) } },
  'Young White Dragon': { sheet: ({ saves }) => ({ saves: { ...saves, int: -2 } }) },
}

export const BY_CREATURE: Readonly<Record<string, SourceCorrection>> = {
  ...ERRATA,
  Aboleth: {
    abilities: {
      'Dominate Mind': fully(oneOff.DOMINATE_MIND),
      'Psychic Drain': fully(oneOff.PSYCHIC_DRAIN),
    },
  },
  'Animated Rug of Smothering': { abilities: { Smother: fully(oneOff.SMOTHER) } },
  Balor: {
    abilities: {
      Teleport: partly('It teleports only itself.', {
        steps: [{ do: 'move', gait: 'teleport', distance: 60 }],
      }),
    },
  },
  'Barbed Devil': { abilities: { 'Barbed Hide': fully(oneOff.BARBED_HIDE) } },
  'Black Pudding': {
    abilities: {
      'Corrosive Form': partly(NO_CORROSION),
      'Dissolving Pseudopod': partly(NO_CORROSION),
    },
  },
  Bulette: { abilities: { 'Deadly Leap': ignored('It never leaps onto creatures.') } },
  'Clay Golem': { abilities: { Multiattack: fully(oneOff.HASTENED_SLAMS) } },
  Cloaker: { abilities: { Phantasms: partly('Bright light does not dispel the images.') } },
  Darkmantle: {
    abilities: {
      Crush: partly(
        'Once attached, it has no advantage, neither blinds nor chokes, and can’t be pulled off.',
      ),
      'Darkness Aura': ignored('It makes no darkness.'),
    },
  },
  'Death Dog': { text: [[/ Subsequent Failures:.*/, '']] },
  Djinni: { abilities: { 'Create Whirlwind': ignored('It raises no whirlwind.') } },
  Erinyes: { abilities: { 'Entangling Rope': fully(oneOff.ENTANGLING_ROPE) } },
  'Gelatinous Cube': {
    abilities: {
      'Ooze Cube': ignored('Nobody enters its space.'),
      Transparent: ignored('It is always noticed. Start its foes surprised instead.'),
      Engulf: ignored('It engulfs nobody.'),
    },
  },
  Ghost: {
    abilities: { Etherealness: ignored(NO_ETHEREAL), Possession: ignored('It possesses nobody.') },
  },
  'Giant Frog': { abilities: { Swallow: fully(oneOff.GULP) } },
  'Gibbering Mouther': {
    abilities: {
      'Aberrant Ground': ignored('The ground around it stays firm.'),
      Gibbering: ignored('Its noise confuses nobody.'),
      Bite: fully(),
    },
  },
  'Gray Ooze': {
    abilities: { 'Corrosive Form': ignored(NO_CORROSION), Pseudopod: partly(NO_CORROSION) },
  },
  'Half-Dragon': {
    text: [
      [/damage (?:of the )?type chosen .*? trait(?: below)?/gi, 'Fire damage'],
      [/^Fire damage$/, 'Fire'],
    ],
  },
  Harpy: { abilities: { 'Luring Song': fully(oneOff.LURING_SONG) } },
  Hydra: {
    abilities: {
      'Multiple Heads': ignored('It neither loses heads nor grows them.'),
      'Reactive Heads': partly('It has one reaction in each turn, whatever its heads.', {
        grants: { benefits: ['reactive'] },
      }),
      Multiattack: partly('It always bites five times.', {
        multiattacks: [{ parts: [{ count: 5, options: ['Bite'] }] }],
      }),
    },
  },
  Kraken: { abilities: { Fling: ignored('It throws nobody.') } },
  Mimic: {
    abilities: {
      Adhesive: ignored('Nothing sticks to it.'),
      'Shape-Shift': ignored('It keeps its true shape.'),
    },
  },
  Nalfeshnee: { abilities: { Pursuit: fully(oneOff.PURSUIT) } },
  Nightmare: { abilities: { 'Ethereal Stride': ignored(NO_ETHEREAL) } },
  Otyugh: { text: [[/ Whenever the Poisoned target .*/, '']] },
  'Phase Spider': { abilities: { 'Ethereal Jaunt': ignored(NO_ETHEREAL) } },
  'Pit Fiend': {
    abilities: {
      'Fear Aura': fully(oneOff.FEAR_AURA),
      'Hellfire Spellcasting': partly('It never swaps a Fireball for another spell.'),
    },
  },
  Rakshasa: { abilities: { Vulnerabilities: ignored('Blessed weapons do it no extra harm.') } },
  Roc: { abilities: { Swoop: ignored('It never drops its prey from a height.') } },
  'Rust Monster': {
    abilities: { Antennae: ignored(NO_CORROSION), 'Reflexive Antennae': ignored(NO_CORROSION) },
  },
  Shadow: { abilities: { 'Draining Swipe': partly('It drains no Strength.') } },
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
        fully(oneOff.roarsInTurn(sheet.abilities.filter(({ name }) => name.endsWith(' Roar'))))(
          read,
          sheet,
        ),
      'First Roar': dropped,
      'Second Roar': dropped,
      'Third Roar': dropped,
    },
  },
  'Sphinx of Wonder': {
    abilities: {
      'Burst of Ingenuity': partly('It helps saves, and not checks.', {
        uses: { count: 2 },
        ...oneOff.INGENUITY,
      }),
    },
  },
  'Stone Giant': {
    abilities: { 'Deflect Missile': partly('It hurls nothing back.', oneOff.DEFLECT_MISSILE) },
  },
  Tarrasque: {
    abilities: {
      'Reflective Carapace': ignored('Spells are neither turned aside nor sent back.'),
      'World-Shaking Movement': fully(oneOff.SHOCK_WAVE),
    },
  },
  Treant: {
    abilities: { 'Animate Trees': ignored('It wakes no trees. Add them as arrivals instead.') },
  },
  Troll: { abilities: { 'Loathsome Limbs': fully(oneOff.LOATHSOME_LIMBS) } },
  Vampire: {
    abilities: {
      'Misty Escape': ignored('It dies at 0 hit points.'),
      Charm: partly('A charmed creature does not offer its neck.'),
      'Shape-Shift': ignored('It keeps its own shape.'),
    },
  },
  'Vampire Familiar': { text: [[/ \(except from .*?\)/, '']] },
  Vrock: { abilities: { Spores: fully() } },
  "Will-o'-Wisp": {
    text: [[/STR[^A-Z]*/, 'STR 1 -5 -5 ']],
    abilities: {
      Vanish: fully(oneOff.VANISH),
      'Consume Life': (read) => ({
        ...read,
        steps: [
          { do: 'each', target: { aim: 'self' }, steps: [{ do: 'lift', name: 'Vanished' }] },
          ...(read.steps ?? []),
        ],
      }),
    },
  },
  Wraith: { abilities: { 'Create Specter': fully(oneOff.CREATE_SPECTER) } },
}
