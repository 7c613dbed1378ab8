import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  alliesAround,
  ally,
  area,
  cube,
  d,
  damage,
  effect,
  emanation,
  flat,
  foe,
  foesAround,
  having,
  heal,
  IN_GLOOM,
  ITS_NEXT_END,
  MINUTE,
  markThisTurn,
  not,
  onEach,
  SELF,
  save,
  saveForHalf,
  teleport,
  temporaryHp,
  within,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  ANY_FAILURE,
  advantageAgainst,
  bonusAction,
  feature,
  flying,
  granting,
  hasLeft,
  notPlayed,
  ONCE,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import { POINTS } from '../../srd/classes/metamagic.ts'
import { SORCERER } from '../../srd/classes/sorcerer.ts'
import {
  alwaysPrepared,
  BY_MODIFIER,
  changingSpells,
  deals,
  HELPING,
  HINDERING,
  IS_LEVELLED,
  preferring,
  withoutSlot,
} from './caster-parts.ts'
import { WILD_MAGIC } from './wild-magic.ts'

const DIVINE_SOUL: Subclass = {
  name: 'Divine Soul',
  aliases: ['Favored Soul', 'Divine'],
  class: 'Sorcerer',
  level: 1,
  magic: preferring(
    SORCERER,
    [
      ...['Bless', 'Healing Word', 'Shield', 'Guiding Bolt', 'Spiritual Weapon', 'Scorching Ray'],
      ...['Misty Step', 'Spirit Guardians', 'Fireball', 'Counterspell', 'Banishment', 'Revivify'],
      ...['Mass Cure Wounds', 'Cone of Cold'],
    ],
    ['Fire Bolt', 'Sacred Flame', 'Ray of Frost', 'Light'],
  ),
  features: [
    {
      name: 'Divine Magic',
      changes: { prepared: ['Cure Wounds'] },
      ability: { missing: ['Innate Sorcery does nothing for the Cleric spells that it picks.'] },
    },
    {
      name: 'Favored by the Gods',
      block: 'Bonus to a failed roll',
      with: { dice: 2, die: 4, uses: 1 },
    },
    notPlayed(6, 'Empowered Healing', 'No healing die is rolled again.'),
    flying(14, 'Otherworldly Wings', 30),
    feature(18, 'Unearthly Recovery', {
      ...bonusAction(heal(flat('=floor((2 + characterLevel * (4 + con)) / 2)'))),
      uses: ONCE,
      when: [{ is: 'bloodied', self: true }],
    }),
  ],
}

const GUSTS = 'Gusts about it'

const STORM: Subclass = {
  name: 'Storm Sorcery',
  aliases: ['Storm Sorcerer'],
  class: 'Sorcerer',
  level: 1,
  magic: preferring(SORCERER, [
    ...['Thunderwave', 'Shield', 'Magic Missile', 'Sleep', 'Shatter', 'Misty Step'],
    ...['Scorching Ray', 'Lightning Bolt', 'Counterspell', 'Haste'],
  ]),
  features: [
    changingSpells(
      1,
      'Tempestuous Magic',
      IS_LEVELLED,
      { closing: [markThisTurn(GUSTS)] },
      {
        ...bonusAction({ do: 'move', gait: 'fly', distance: 10, safe: true }),
        when: [having(GUSTS)],
        missing: ['It flies only after the spell, and never before.'],
      },
    ),
    changingSpells(
      6,
      'Heart of the Storm',
      `${IS_LEVELLED} && ${deals('lightning', 'thunder')}`,
      {
        closing: [
          onEach(foesAround(10), {
            do: 'damage',
            parts: [{ dice: flat('=floor(level / 2)'), type: 'lightning', or: ['thunder'] }],
          }),
        ],
      },
      { grants: { resists: ['lightning', 'thunder'] } },
    ),
    feature(14, "Storm's Fury", {
      cost: 'reaction',
      on: 'struck',
      when: [{ is: 'melee' }],
      steps: [damage(flat('=level'), 'lightning'), save('str', '=dc', [{ do: 'push', feet: 20 }])],
    }),
    flying(18, 'Wind Soul', 60, { immune: ['lightning', 'thunder'] }),
  ],
}

const GRAVE_STRENGTH = 'Strength of the Grave'
const HOUNDED = 'Hounded'

const SHADOW: Subclass = {
  name: 'Shadow Magic',
  aliases: ['Shadow'],
  class: 'Sorcerer',
  level: 1,
  features: [
    {
      name: 'Eyes of the Dark',
      changes: {
        senses: { darkvision: 120 },
        prepared: upToLevel({ 3: ['Darkness'] }),
        freeCastings: onlyIf('level >= 3', [{ spell: 'Darkness', pool: POINTS, amount: 2 }]),
      },
      spellChange: onlyIf("spell.name == 'Darkness' && spell.isCasting && !spell.takesSlot", {
        closing: [
          effect('Sees through darkness', { concentration: true, benefits: ['piercesDarkness'] }),
        ],
      }),
    },
    feature(1, GRAVE_STRENGTH, {
      resources: [{ name: GRAVE_STRENGTH, count: 1 }],
      grants: {
        triggers: [
          {
            on: 'dropping',
            when: [
              hasLeft(GRAVE_STRENGTH),
              not({ is: 'critical' }),
              not({ is: 'damage', types: ['radiant'] }),
            ],
            target: SELF,
            steps: [
              save('cha', 5, [], {
                plusDamage: true,
                success: [{ do: 'survive' }, { do: 'spend', pool: GRAVE_STRENGTH, amount: 1 }],
              }),
            ],
          },
        ],
      },
    }),
    feature(6, 'Hound of Ill Omen', {
      cost: 'bonus',
      spends: spend(POINTS, 3),
      target: foe(120, { when: [not(underYour(HOUNDED))] }),
      steps: [
        effect(HOUNDED, {
          rolls: [
            {
              on: ['save'],
              edge: 'disadvantage',
              with: 'source',
              when: [{ is: 'spell' }, { is: 'flanked', self: true }],
            },
          ],
        }),
        {
          do: 'summon',
          creature: 'Dire Wolf',
          effect: { name: 'Made of shadow', benefits: ['incorporeal'] },
        },
      ],
      missing: [
        'The hound is Large, may attack any foe, and stays when its quarry drops. Any ally beside the quarry gives its saves Disadvantage.',
      ],
    }),
    feature(14, 'Shadow Walk', {
      ...bonusAction(teleport(120)),
      when: [IN_GLOOM],
      missing: ['It may arrive in bright light.'],
    }),
    feature(18, 'Umbral Form', {
      ...bonusAction(
        effect('Shadowy', {
          until: MINUTE,
          needsSource: 'able',
          benefits: ['incorporeal'],
          resists: DAMAGE_TYPES.filter((type) => type !== 'force' && type !== 'radiant'),
        }),
      ),
      spends: spend(POINTS, 6),
    }),
  ],
}

const PSIONIC_SPELLS = [
  { from: 3, level: 1, spells: ['Arms of Hadar', 'Dissonant Whispers'] },
  { from: 3, level: 2, spells: ['Calm Emotions'] },
  { from: 5, level: 3, spells: ['Hunger of Hadar'] },
  { from: 7, level: 4, spells: ['Black Tentacles', 'Summon Aberration'] },
  { from: 9, level: 5, spells: ['Telekinesis'] },
]

const ABERRANT: Subclass = {
  name: 'Aberrant Sorcery',
  aliases: ['Aberrant Mind', 'Abberant Mind'],
  class: 'Sorcerer',
  features: [
    alwaysPrepared('Psionic Spells', {
      3: ['Mind Sliver', 'Arms of Hadar', 'Dissonant Whispers', 'Calm Emotions'],
      5: ['Hunger of Hadar'],
      7: ['Black Tentacles', 'Summon Aberration'],
      9: ['Telekinesis'],
    }),
    {
      level: 6,
      name: 'Psionic Sorcery',
      changes: {
        freeCastings: PSIONIC_SPELLS.flatMap(({ from, level, spells }) =>
          spells.map((spell) =>
            onlyIf(`level >= ${from} && isSpell('${spell}')`, {
              spell,
              pool: POINTS,
              amount: level,
            }),
          ),
        ),
      },
      spellChange: onlyIf(
        `!spell.takesSlot && includes(${JSON.stringify(PSIONIC_SPELLS.flatMap(({ spells }) => spells))}, spell.name)`,
        { subtle: true },
      ),
    },
    granting(6, 'Psychic Defenses', {
      resists: ['psychic'],
      rolls: [advantageAgainst('charmed', 'frightened')],
    }),
    feature(14, 'Revelation in Flesh', {
      ...bonusAction(
        effect('Transformed', { fly: 'speed', benefits: ['hovers', 'seesInvisible'] }),
      ),
      spends: spend(POINTS, 2),
      when: [not(having('Transformed'))],
      missing: ['It always chooses flight and seeing the invisible.'],
    }),
    feature(18, 'Warping Implosion', {
      cost: 'action',
      magical: true,
      uses: ONCE,
      target: area(emanation(30)),
      steps: [saveForHalf('str', '=dc', damage(d(3, 10), 'force'), { do: 'pull', feet: 30 })],
      closing: [teleport(120)],
      missing: ['It teleports after the pull, and no Sorcery Points bring its use back.'],
    }),
  ],
}

const UNDER_TEN = not({ is: 'face', atLeast: 10 })

const CLOCKWORK: Subclass = {
  name: 'Clockwork Sorcery',
  aliases: ['Clockwork Soul'],
  class: 'Sorcerer',
  features: [
    alwaysPrepared('Clockwork Spells', {
      3: ['Aid', 'Lesser Restoration', 'Protection from Evil and Good'],
      5: ['Dispel Magic', 'Protection from Energy'],
      7: ['Freedom of Movement', 'Summon Construct'],
      9: ['Greater Restoration', 'Wall of Force'],
    }),
    feature(3, 'Restore Balance', {
      cost: 'reaction',
      uses: BY_MODIFIER,
      variants: [...HELPING, ...HINDERING].map((on) => ({
        name: 'Restore Balance',
        on,
        when: [within(60), { is: HELPING.includes(on) ? 'disadvantage' : 'advantage' }],
        steps: [{ do: 'reroll' }],
      })),
      missing: [
        'It has a die rolled again after the roll, and does not cancel the second die before.',
      ],
    }),
    feature(6, 'Bastion of Law', {
      cost: 'action',
      magical: true,
      target: ally(30, { sight: true }),
      variants: [2, 5].map((dice) => ({
        name: `Bastion of Law (${dice}d8)`,
        spends: spend(POINTS, dice),
        steps: [temporaryHp(d(dice, 8))],
      })),
      missing: ['The ward is two or five dice of Temporary Hit Points.'],
    }),
    feature(14, 'Trance of Order', {
      ...bonusAction(
        effect('In a trance', {
          until: MINUTE,
          rolls: [{ on: ['attacked'], edge: 'noAdvantage' }],
          triggers: ANY_FAILURE.map((on) => ({
            on,
            when: [UNDER_TEN],
            steps: [{ do: 'setFace', face: 10 }],
          })),
        }),
      ),
      uses: ONCE,
    }),
    feature(18, 'Clockwork Cavalcade', {
      cost: 'action',
      magical: true,
      uses: ONCE,
      target: area(cube(30), undefined, { side: 'allies' }),
      steps: [{ do: 'preserve', hp: 100 }],
      missing: ['It heals nobody past half, and ends no spell.'],
    }),
  ],
}

function phase(
  name: string,
  spell: string,
  empowered: Modifiers,
  phenomenon: Partial<Ability>,
): Feature {
  return {
    name,
    features: [
      withoutSlot(1, 'Lunar Embodiment', [spell], 1, 'It stays in one phase.'),
      granting(14, 'Lunar Empowerment', empowered),
      feature(18, 'Lunar Phenomenon', { cost: 'bonus', uses: ONCE, ...phenomenon }),
    ],
  }
}

const LUNAR: Subclass = {
  name: 'Lunar Sorcery',
  aliases: ['Lunar Magic', 'Moon'],
  class: 'Sorcerer',
  level: 1,
  choice: {
    options: [
      phase(
        'Full Moon',
        'Shield',
        { glow: 20 },
        {
          target: foesAround(30),
          steps: [
            save('con', '=dc', [
              effect('Dazzled', { conditions: ['blinded'], until: ITS_NEXT_END }),
            ]),
          ],
          closing: [onEach(alliesAround(30, { count: 1, when: [{ is: 'hurt' }] }), heal(d(3, 8)))],
        },
      ),
      phase(
        'New Moon',
        'Ray of Sickness',
        {
          rolls: [
            {
              on: ['attacked'],
              edge: 'disadvantage',
              when: [{ is: 'light', levels: ['dark'], self: true }],
            },
          ],
        },
        {
          target: foesAround(30),
          steps: [
            save('dex', '=dc', [
              damage(d(3, 10), 'necrotic'),
              effect('Held by gloom', { hindrances: ['noSpeed'], until: ITS_NEXT_END }),
            ]),
          ],
        },
      ),
      phase(
        'Crescent Moon',
        'Color Spray',
        { resists: ['necrotic', 'radiant'] },
        {
          steps: [
            teleport(60),
            effect('Veiled', { resists: DAMAGE_TYPES, until: YOUR_NEXT_START }),
          ],
        },
      ),
    ],
  },
  features: [
    alwaysPrepared('Lunar Spells', {
      1: ['Sacred Flame', 'Shield', 'Ray of Sickness', 'Color Spray'],
      3: ['Lesser Restoration', 'Blindness/Deafness'],
      5: ['Dispel Magic', 'Vampiric Touch'],
      7: ['Death Ward', 'Confusion'],
      9: ['Hold Monster', 'Mislead'],
    }),
    changingSpells(
      1,
      'Moon Fire',
      "spell.name == 'Sacred Flame'",
      { secondTarget: 5 },
      {
        builtIn: 'Its Sacred Flame can take two creatures that are side by side.',
      },
    ),
    feature(6, 'Lunar Boons', {
      resources: [{ name: POINTS, count: formula('proficiency') }],
      missing: ['It has more Sorcery Points, in place of cheaper Metamagic for two schools.'],
    }),
  ],
}

export const SORCEROUS_ORIGINS: readonly Subclass[] = [
  WILD_MAGIC,
  DIVINE_SOUL,
  STORM,
  SHADOW,
  ABERRANT,
  CLOCKWORK,
  LUNAR,
]
