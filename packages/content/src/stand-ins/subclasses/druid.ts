import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  alliesAround,
  area,
  atMost,
  chance,
  d,
  damage,
  END,
  effect,
  extra,
  flat,
  foe,
  foesAround,
  having,
  heal,
  IS_FOE,
  LEAVE,
  MINUTE,
  madeWith,
  not,
  ofType,
  onEach,
  provided,
  regain,
  SEES_IT,
  SELF,
  save,
  sphere,
  THIS_TURN,
  teleport,
  temporaryHp,
  WEAPON_DAMAGE,
  within,
} from '../../builders.ts'
import { companionSheet, summon } from '../../companion.ts'
import {
  advantageOn,
  bonusAction,
  feature,
  granting,
  hasLeft,
  notPlayed,
  ONCE,
  ONCE_A_TURN,
  spend,
  upToLevel,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import { DRUID } from '../../srd/classes/druid.ts'
import { WILD_SHAPE } from '../../srd/classes/wild-shape.ts'
import {
  AT_LEAST_ONE,
  alwaysPrepared,
  BY_MODIFIER,
  changingSpells,
  HEAL_TO_HALF,
  HELPING,
  HINDERING,
  healingDice,
  nudges,
  spellAttack,
  usuallyCasting,
  withoutSlot,
} from './caster-parts.ts'

const IN_SHAPE: Test = { is: 'shapeShifted', self: true }

const MOON_SPELLS = {
  3: ['Cure Wounds', 'Moonbeam', 'Starry Wisp'],
  5: ['Conjure Animals'],
  7: ['Fount of Moonlight'],
  9: ['Mass Cure Wounds'],
}

const MOON: Subclass = {
  name: 'Circle of the Moon',
  class: 'Druid',
  usual: { options: ['Primal Strike'] },
  // None that would be better than a Beast's attacks, turn after turn.
  magic: usuallyCasting(DRUID, [
    ...['Healing Word', 'Entangle', 'Faerie Fire', 'Longstrider', 'Spike Growth', 'Barkskin'],
    ...['Lesser Restoration', 'Revivify', 'Dispel Magic', 'Conjure Woodland Beings', 'Stoneskin'],
    ...['Freedom of Movement', 'Greater Restoration', 'Protection from Energy', 'Heal'],
  ]),
  features: [
    {
      name: 'Circle Forms',
      values: {
        moonShapes: '=first(listedBeasts(floor(level / 3), level >= 8), level >= 8 ? 8 : 6)',
        usualShapes: byLevel({
          3: ['Brown Bear', 'Dire Wolf'],
          6: ['Polar Bear', 'Saber-Toothed Tiger'],
          9: ['Giant Scorpion', 'Ankylosaurus'],
          12: ['Hippopotamus', 'Elephant'],
          15: ['Hippopotamus', 'Triceratops'],
          18: ['Hippopotamus', 'Mammoth'],
        }),
        shapes: '=count(moonShapes) > 0 ? moonShapes : usualShapes',
        shapeHp: '=3 * level',
        leastShapeAc: '=13 + wis',
        shapeSpells: upToLevel(MOON_SPELLS),
      },
      ability: {
        builtIn:
          'Its Wild Shape takes Beasts up to challenge rating {floor(level / 3)}, with {shapeHp} Temporary Hit Points and an AC of at least {leastShapeAc}.',
      },
    },
    alwaysPrepared('Circle Spells', MOON_SPELLS),
    feature(6, 'Improved Circle Forms', {
      grants: {
        rolls: [
          { on: ['save'], score: 'con', bonus: flat('=wis'), when: [IN_SHAPE] },
          { on: ['damage'], ignoresResistance: WEAPON_DAMAGE, when: [IN_SHAPE] },
        ],
      },
      missing: ['A Beast’s attacks get past resistance, but never deal radiant damage instead.'],
    }),
    feature(10, 'Moonlight Step', {
      ...bonusAction(
        teleport(30),
        effect('Stepped through moonlight', {
          until: THIS_TURN,
          rolls: [advantageOn('attack', { once: true })],
        }),
      ),
      uses: BY_MODIFIER,
      missing: ['It takes nobody along, and no slot brings a use back.'],
    }),
    feature(14, 'Lunar Form', {
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          {
            on: 'hits',
            when: [IN_SHAPE, not({ is: 'spell' })],
            steps: [extra(d(2, 10), 'radiant')],
          },
        ],
      },
    }),
  ],
}

const UNICORN = 'Unicorn spirit'
const SUMMONED: Test = { is: 'under', names: ['Summoned'], mine: true }
const OWN_SUMMONS: Targeting = { aim: 'all', side: 'allies', when: [SUMMONED] }

const SHEPHERD: Subclass = {
  name: 'Circle of the Shepherd',
  aliases: ['Shepard'],
  class: 'Druid',
  level: 2,
  features: [
    changingSpells(
      2,
      'Spirit Totem',
      'spell.takesSlot && spell.heals',
      { closing: [provided([having(UNICORN)], [onEach(alliesAround(30), heal(flat('=level')))])] },
      {
        cost: 'bonus',
        uses: ONCE,
        variants: [
          {
            name: 'Spirit Totem (bear)',
            target: area(sphere(30), 60, { side: 'allies' }),
            steps: [temporaryHp(flat('=5 + level'))],
          },
          { name: 'Spirit Totem (unicorn)', steps: [effect(UNICORN, { until: MINUTE })] },
        ],
        missing: [
          'The unicorn stays with the Druid, the bear helps no Strength save, and there is no hawk.',
        ],
      },
    ),
    changingSpells(
      6,
      'Mighty Summoner',
      "spell.isCasting && includes(['Giant Insect', 'Summon Beast', 'Summon Fey'], spell.name)",
      { closing: [onEach(OWN_SUMMONS, { do: 'fortify', hp: formula('2 * spell.level') })] },
      {
        missing: [
          'A summoned Beast or Fey counts as having one Hit Point Die for each spell level.',
        ],
      },
    ),
    feature(10, 'Guardian Spirit', {
      grants: {
        triggers: [
          {
            on: 'anyTurnEnd',
            when: [SUMMONED, within(30), not(hasLeft('Spirit Totem'))],
            steps: [heal(flat('=floor(level / 2)'))],
          },
        ],
      },
    }),
    feature(14, 'Faithful Summons', {
      uses: ONCE,
      grants: {
        triggers: [
          {
            on: 'dropped',
            target: SELF,
            steps: new Array<Step>(4).fill({ do: 'summon', creature: 'Polar Bear' }),
          },
        ],
      },
    }),
  ],
}

const DREAMS: Subclass = {
  name: 'Circle of Dreams',
  class: 'Druid',
  level: 2,
  features: [
    healingDice('Balm of the Summer Court', {
      pool: 'level',
      most: 'floor(level / 2)',
      range: 120,
      also: [temporaryHp(flat('=dice'))],
    }),
    {
      level: 10,
      name: 'Hidden Paths',
      block: 'Teleport',
      with: { range: 60, uses: `=${AT_LEAST_ONE}` },
    },
  ],
}

const SYMBIOSIS = 'Living spores'
const HALO_DIE = byLevel({ 2: 4, 6: 6, 10: 8, 14: 10 })

const SPORES: Subclass = {
  name: 'Circle of Spores',
  class: 'Druid',
  level: 2,
  features: [
    alwaysPrepared('Circle Spells', {
      2: ['Chill Touch'],
      3: ['Blindness/Deafness'],
      5: ['Gaseous Form'],
      7: ['Blight', 'Confusion'],
      9: ['Cloudkill', 'Contagion'],
    }),
    feature(2, 'Halo of Spores', {
      cost: 'reaction',
      when: [IS_FOE, within(10), SEES_IT],
      variants: (['otherTurnStart', 'otherMoved'] as const).map((on) => ({
        name: 'Halo of Spores',
        on,
        steps: [
          provided(
            [having(SYMBIOSIS)],
            [save('con', '=dc', [damage(d(2, HALO_DIE), 'necrotic')])],
            [save('con', '=dc', [damage(d(1, HALO_DIE), 'necrotic')])],
          ),
        ],
      })),
    }),
    feature(2, 'Symbiotic Entity', {
      cost: 'action',
      spends: spend(WILD_SHAPE),
      when: [not(having(SYMBIOSIS))],
      steps: [
        temporaryHp(flat('=4 * level')),
        effect(SYMBIOSIS, {
          triggers: [
            { on: 'damaged', when: [not({ is: 'hasTemporaryHp' })], steps: [END] },
            {
              on: 'hits',
              when: [{ is: 'melee' }, madeWith('weapon')],
              steps: [extra(d(1, 6), 'necrotic')],
            },
          ],
        }),
      ],
    }),
    feature(6, 'Fungal Infestation', {
      cost: 'reaction',
      on: 'foeDrops',
      uses: BY_MODIFIER,
      when: [within(10), ofType('beast', 'humanoid'), atMost('medium')],
      steps: [{ do: 'summon', creature: 'Zombie', hp: 1 }],
    }),
    notPlayed(10, 'Spreading Spores', 'Its spores can’t be thrown.'),
    feature(14, 'Fungal Body', {
      grants: { conditionImmune: ['blinded', 'deafened', 'frightened', 'poisoned'] },
      missing: ['It still suffers Critical Hits.'],
    }),
  ],
}

const WILDFIRE_BOND = 'Wildfire bond'
const HAS_SPIRIT: Test = { is: 'holding', names: [WILDFIRE_BOND], self: true }

const WILDFIRE_SPIRIT: Sheet = companionSheet({
  name: 'Wildfire Spirit',
  size: 'small',
  types: ['elemental'],
  ac: 13,
  hp: formula('5 + 5 * level'),
  speeds: { walk: 30, fly: 30, hover: true },
  scores: { str: 10, dex: 14, con: 14, int: 13, wis: 15, cha: 11 },
  immune: ['fire'],
  conditionImmune: ['charmed', 'frightened', 'grappled', 'prone', 'restrained'],
  abilities: [
    {
      name: 'Flame Seed',
      cost: 'action',
      steps: [spellAttack(60, damage(d(1, 6, '=proficiency'), 'fire'))],
    },
  ],
})

const WILDFIRE: Subclass = {
  name: 'Circle of Wildfire',
  class: 'Druid',
  level: 2,
  features: [
    alwaysPrepared('Circle Spells', {
      2: ['Burning Hands', 'Cure Wounds'],
      3: ['Flaming Sphere', 'Scorching Ray'],
      5: ['Plant Growth', 'Revivify'],
      7: ['Aura of Life', 'Fire Shield'],
      9: ['Flame Strike', 'Mass Cure Wounds'],
    }),
    feature(2, 'Summon Wildfire Spirit', {
      cost: 'action',
      spends: spend(WILD_SHAPE),
      when: [not(HAS_SPIRIT)],
      target: foe(30),
      steps: [
        onEach(foesAround(10, { around: true }), save('dex', '=dc', [damage(d(2, 6), 'fire')])),
        summon(WILDFIRE_SPIRIT, { name: WILDFIRE_BOND, quiet: true, needsSource: 'alive' }),
      ],
      missing: [
        'The spirit appears beside a foe, acts without a Bonus Action, and teleports nobody.',
      ],
    }),
    changingSpells(
      6,
      'Enhanced Bond',
      'spell.isCasting',
      { damage: { amount: 4, type: 'fire' }, healing: 4 },
      { missing: ['It adds 4 and not 1d8 to fire damage and healing, even without its spirit.'] },
    ),
    notPlayed(10, 'Cauterizing Flames', 'No flames spring from the dead.'),
    feature(14, 'Blazing Revival', {
      uses: ONCE,
      grants: {
        triggers: [
          {
            on: 'dropped',
            when: [HAS_SPIRIT],
            target: SELF,
            steps: [
              onEach({ aim: 'all', side: 'allies', when: [underYour(WILDFIRE_BOND)] }, LEAVE),
              HEAL_TO_HALF,
            ],
          },
        ],
      },
    }),
  ],
}

const STAR_DICE = d(byLevel({ 3: 1, 10: 2 }), 8, '=modifier')
const STAR_ARROW = spellAttack(60, damage(STAR_DICE, 'radiant'))
const CONSTELLATIONS = ['Archer', 'Chalice', 'Dragon']

function constellation(name: string, gift?: Partial<EffectSpec>): Variant {
  return {
    name: `Starry Form (${name})`,
    spends: spend(WILD_SHAPE),
    when: [not(having(...CONSTELLATIONS))],
    steps: [
      effect(name, {
        needsSource: 'able',
        glow: 20,
        resists: onlyIf('level >= 14', WEAPON_DAMAGE),
        ...gift,
      }),
    ],
  }
}

const ARCHER = constellation('Archer')

const STARS: Subclass = {
  name: 'Circle of the Stars',
  class: 'Druid',
  features: [
    alwaysPrepared('Circle Spells', { 3: ['Guidance', 'Guiding Bolt'] }),
    withoutSlot(3, 'Star Map', ['Guiding Bolt'], `=${AT_LEAST_ONE}`),
    changingSpells(
      3,
      'Starry Form',
      'spell.takesSlot && spell.heals',
      {
        closing: [
          provided(
            [having('Chalice')],
            [onEach(alliesAround(30, { count: 1, when: [{ is: 'hurt' }] }), heal(STAR_DICE))],
          ),
        ],
      },
      {
        cost: 'bonus',
        variants: [
          { ...ARCHER, opening: ARCHER.steps, steps: [STAR_ARROW] },
          { name: 'Luminous arrow', when: [having('Archer')], steps: [STAR_ARROW] },
          constellation('Chalice'),
          constellation('Dragon', {
            fly: onlyIf('level >= 10', 20),
            rolls: [{ on: ['concentration'], leastTotal: formula('10 + con') }],
          }),
        ],
        missing: ['It can’t change from one constellation to another.'],
      },
    ),
    feature(6, 'Cosmic Omen', {
      cost: 'reaction',
      uses: BY_MODIFIER,
      resources: ['Weal', 'Woe'].map((name) => ({ name, count: 0, most: 1 })),
      variants: [
        ...nudges('Weal', HELPING, 6, [within(30), hasLeft('Weal')]),
        ...nudges('Woe', HINDERING, 6, [within(30), hasLeft('Woe')]),
      ],
      missing: ['It is used once a roll is seen to be close.'],
    }),
    granting(6, 'Omen of the day', {
      triggers: [{ on: 'fightStart', steps: [chance(2, 2, [regain('Weal')], [regain('Woe')])] }],
    }),
  ],
}

const SPRAY = 'Ocean spray'
const SEA_STRIKE = {
  target: foe(byLevel({ 3: 5, 6: 10 })),
  steps: [
    save('con', '=dc', [
      damage(d(`=${AT_LEAST_ONE}`, 6), 'cold'),
      provided([atMost('large')], [{ do: 'push', feet: 15, upTo: true }]),
    ]),
  ],
}

const SEA: Subclass = {
  name: 'Circle of the Sea',
  class: 'Druid',
  features: [
    alwaysPrepared('Circle Spells', {
      3: ['Fog Cloud', 'Gust of Wind', 'Ray of Frost', 'Shatter', 'Thunderwave'],
      5: ['Lightning Bolt'],
      7: ['Ice Storm'],
      9: ['Conjure Elemental', 'Hold Monster'],
    }),
    feature(3, 'Wrath of the Sea', {
      cost: 'bonus',
      spends: spend(WILD_SHAPE),
      when: [not(having(SPRAY))],
      opening: [
        effect(SPRAY, {
          needsSource: 'able',
          fly: onlyIf('level >= 10', 'speed'),
          resists: onlyIf('level >= 10', ['cold', 'lightning', 'thunder']),
        }),
      ],
      ...SEA_STRIKE,
    }),
    feature(3, 'Wrath of the Sea (again)', { cost: 'bonus', when: [having(SPRAY)], ...SEA_STRIKE }),
    notPlayed(14, 'Oceanic Gift', 'It can’t give its spray to an ally.'),
  ],
}

export const DRUID_CIRCLES: readonly Subclass[] = [
  MOON,
  SHEPHERD,
  DREAMS,
  SPORES,
  WILDFIRE,
  STARS,
  SEA,
]
