import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  afterwards,
  atLeastOne,
  chance,
  cube,
  d,
  damage,
  END,
  EXHAUSTION,
  effect,
  endsOn,
  extra,
  flat,
  foe,
  foesAround,
  having,
  heal,
  IS_DOWN,
  IS_FOE,
  MINUTE,
  NEGATE,
  not,
  ofType,
  onEach,
  onSelf,
  provided,
  regain,
  SEES_IT,
  SELF,
  save,
  THIS_TURN,
  teleport,
  temporaryHp,
  within,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  feature,
  granting,
  hasLeft,
  notPlayed,
  ON_OWN_TURN,
  ONCE,
  ONCE_A_TURN,
  spend,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import { WARLOCK } from '../../srd/classes/warlock.ts'
import {
  AT_LEAST_ONE,
  alwaysPrepared,
  BEGUILES,
  changingSpells,
  deals,
  HEAL_TO_HALF,
  healingDice,
  usuallyCasting,
  withoutSlot,
} from './caster-parts.ts'

const IS_CURSED = 'Cursed by a Hexblade'

const HEXBLADES_CURSE = feature(1, "Hexblade's Curse", {
  cost: 'bonus',
  uses: ONCE,
  target: foe(30),
  steps: [
    effect(IS_CURSED, {
      until: MINUTE,
      needsSource: 'able',
      triggers: [
        {
          on: 'hit',
          when: [{ is: 'byOwner' }],
          steps: [
            extra(flat('=proficiency')),
            provided([{ is: 'face', atLeast: 19 }], [{ do: 'critical' }]),
          ],
        },
        {
          on: 'dropped',
          steps: [
            onSelf(
              onlyIf(
                "has('Master of Hexes')",
                regain("Hexblade's Curse"),
                heal(flat('=max(1, level + cha)')),
              ),
            ),
            END,
          ],
        },
      ],
    }),
  ],
  missing: ['It adds only to the damage of attacks.'],
})

const HEXBLADE: Subclass = {
  name: 'The Hexblade',
  aliases: ['Hex Blade'],
  class: 'Warlock',
  level: 1,
  usual: {
    armor: 'medium',
    shield: true,
    weapons: ['Longsword'],
    options: [
      ...['Pact of the Blade', 'Thirsting Blade', 'Devouring Blade', 'Lifedrinker'],
      ...['Eldritch Smite', 'Fiendish Vigor', 'Eldritch Mind', "Devil's Sight"],
    ],
  },
  magic: usuallyCasting(WARLOCK, [
    ...['Hellish Rebuke', 'Hideous Laughter', 'Misty Step', 'Hold Person', 'Mirror Image'],
    ...['Counterspell', 'Hypnotic Pattern', 'Banishment', 'Hold Monster'],
  ]),
  features: [
    HEXBLADES_CURSE,
    {
      name: 'Hex Warrior',
      changes: { armorTraining: ['medium', 'shield'] },
      weaponChange: {
        trained: true,
        score: onlyIf('weapon.name == weapons[0] && !weapon.twoHanded', 'cha'),
      },
      ability: {
        builtIn:
          'Can use medium armour, shields and martial weapons. Attacks by Charisma with its first weapon, unless that needs both hands.',
      },
    },
    alwaysPrepared('Patron Spells', {
      1: ['Shield', 'Wrathful Smite'],
      3: ['Blur', 'Shining Smite'],
      5: ['Blink', 'Elemental Weapon'],
      7: ['Phantasmal Killer', 'Staggering Smite'],
      9: ['Banishing Smite', 'Cone of Cold'],
    }),
    feature(6, 'Accursed Specter', {
      cost: 'free',
      on: 'foeDrops',
      uses: ONCE,
      when: [{ is: 'byOwner' }, ofType('humanoid')],
      steps: [{ do: 'summon', creature: 'Specter' }],
      missing: ['The specter gains no Temporary Hit Points, and no bonus to hit.'],
    }),
    feature(10, 'Armor of Hexes', {
      cost: 'reaction',
      on: 'hit',
      when: [underYour(IS_CURSED)],
      steps: [chance(6, 4, [NEGATE])],
    }),
    feature(14, 'Master of Hexes', {
      builtIn: 'When the cursed foe drops, it can curse another, and regains no Hit Points.',
      missing: ['Moving the curse takes a Bonus Action.'],
    }),
  ],
}

const SEARING_VENGEANCE: Step[] = [
  HEAL_TO_HALF,
  onEach(
    foesAround(30, { around: true }),
    damage(d(2, 8, '=cha'), 'radiant'),
    effect('Seared', { conditions: ['blinded'], until: THIS_TURN }),
  ),
]

const CELESTIAL: Subclass = {
  name: 'Celestial Patron',
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Aid', 'Cure Wounds', 'Guiding Bolt', 'Lesser Restoration', 'Light', 'Sacred Flame'],
      5: ['Daylight', 'Revivify'],
      7: ['Guardian of Faith', 'Wall of Fire'],
      9: ['Greater Restoration', 'Summon Celestial'],
    }),
    healingDice('Healing Light', {
      pool: '1 + level',
      most: `min(1 + level, ${AT_LEAST_ONE})`,
      range: 60,
    }),
    changingSpells(
      6,
      'Radiant Soul',
      `spell.isCasting && ${deals('radiant', 'fire')}`,
      {
        damage: {
          amount: formula('cha'),
          type: onlyIf<DamageType>(deals('radiant'), 'radiant', 'fire'),
        },
      },
      {
        grants: { resists: ['radiant'] },
        missing: ['All in a spell’s area take the added damage.'],
      },
    ),
    granting(10, 'Celestial Resilience', {
      triggers: [
        {
          on: 'fightStart',
          steps: [
            temporaryHp(flat('=level + cha')),
            onEach(
              { aim: 'all', side: 'allies', count: 5, when: [not({ is: 'itself' })] },
              temporaryHp(flat('=floor(level / 2) + cha')),
            ),
          ],
        },
      ],
    }),
    feature(14, 'Searing Vengeance', {
      uses: ONCE,
      grants: {
        triggers: (['turnStart', 'otherTurnStart'] as const).map((on) => ({
          on,
          when: [IS_DOWN, not(IS_FOE), within(60)],
          steps: SEARING_VENGEANCE,
        })),
      },
      missing: ['It is always used for the first of its side to start a turn at 0 Hit Points.'],
    }),
  ],
}

const GREAT_OLD_ONE: Subclass = {
  name: 'Great Old One Patron',
  aliases: ['GOO', 'Old One'],
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Dissonant Whispers', 'Phantasmal Force', 'Hideous Laughter'],
      5: ['Hunger of Hadar'],
      7: ['Confusion', 'Summon Aberration'],
      9: ['Telekinesis'],
      10: ['Hex'],
    }),
    changingSpells(
      3,
      'Psychic Spells',
      `spell.isOfClass && ${BEGUILES}`,
      { subtle: true },
      {
        builtIn: 'Its enchantments and illusions need no components.',
        missing: ['It can’t make a spell’s damage psychic.'],
      },
    ),
    feature(6, 'Clairvoyant Combatant', {
      cost: 'bonus',
      uses: ONCE,
      target: foe(30),
      steps: [
        save('wis', '=dc', [
          effect('Mind laid open', {
            rolls: [
              { on: ['attack'], edge: 'disadvantage', with: 'source' },
              advantageOn('attacked', { with: 'source' }),
            ],
          }),
        ]),
      ],
      missing: ['No slot brings its use back.'],
    }),
    changingSpells(
      10,
      'Eldritch Hex',
      "spell.name == 'Hex'",
      {
        closing: [
          onEach(
            { aim: 'all', side: 'foes', when: [underYour('Hex')] },
            effect('Hexed will', {
              concentration: true,
              rolls: [{ on: ['save'], score: 'wis', edge: 'disadvantage' }],
            }),
          ),
        ],
      },
      { missing: ['It is always the hexed foe’s Wisdom saves that have Disadvantage.'] },
    ),
    feature(10, 'Thought Shield', {
      grants: { resists: ['psychic'] },
      missing: ['Psychic damage is not sent back.'],
    }),
    notPlayed(14, 'Create Thrall', 'A summoned Aberration gains nothing, and needs Concentration.'),
  ],
}

const STEPS_OF_THE_FEY = 'Steps of the Fey'
const REFRESHING_STEP = temporaryHp(d(1, 10))

const MISTY_ESCAPE = feature(6, 'Misty Escape', {
  cost: 'reaction',
  spends: spend(STEPS_OF_THE_FEY),
  variants: Object.entries({
    disappearing: [
      teleport(30),
      effect('Vanished in mist', {
        conditions: ['invisible'],
        until: YOUR_NEXT_START,
        triggers: [endsOn('attacks'), endsOn('casts')],
      }),
    ],
    dreadful: [
      onEach(foesAround(5), save('wis', '=dc', [damage(d(2, 10), 'psychic')])),
      teleport(30),
    ],
  }).map(([kind, steps]) => ({
    name: `Misty Escape (${kind})`,
    on: 'damaged',
    target: SELF,
    steps,
  })),
  missing: ['It takes one of the free castings, and never a slot.'],
})

const ARCHFEY: Subclass = {
  name: 'Archfey Patron',
  aliases: ['Fey'],
  class: 'Warlock',
  features: [
    alwaysPrepared('Patron Spells', {
      3: ['Calm Emotions', 'Faerie Fire', 'Misty Step', 'Phantasmal Force', 'Sleep'],
      5: ['Blink', 'Plant Growth'],
      7: ['Dominate Beast', 'Greater Invisibility'],
      9: ['Dominate Person'],
    }),
    feature(3, STEPS_OF_THE_FEY, {
      ...bonusAction(teleport(30), REFRESHING_STEP),
      magical: true,
      verbal: true,
      spell: { name: 'Misty Step', level: 2, instantaneous: true },
      resources: [{ name: STEPS_OF_THE_FEY, count: formula(AT_LEAST_ONE) }],
      spends: spend(STEPS_OF_THE_FEY),
      missing: ['The step always gives it Temporary Hit Points, and never taunts.'],
    }),
    MISTY_ESCAPE,
    feature(10, 'Beguiling Defenses', {
      cost: 'reaction',
      on: 'threatened',
      uses: ONCE,
      when: [{ is: 'attack' }, SEES_IT],
      steps: [{ do: 'halve' }],
      grants: { conditionImmune: ['charmed'] },
      missing: ['The attacker takes no psychic damage, and no slot brings its use back.'],
    }),
    changingSpells(
      14,
      'Bewitching Magic',
      `spell.takesSlot && spell.cost == 'action' && ${BEGUILES}`,
      { closing: [teleport(30), REFRESHING_STEP] },
      { builtIn: 'An enchantment or an illusion from a slot ends with a Misty Step.' },
    ),
  ],
}

const UNDETERRED = 'Undeterred'

const UNDYING: Subclass = {
  name: 'The Undying',
  class: 'Warlock',
  level: 1,
  features: [
    alwaysPrepared('Patron Spells', {
      1: ['Spare the Dying', 'False Life', 'Ray of Sickness'],
      3: ['Blindness/Deafness', 'Silence'],
      7: ['Aura of Life', 'Death Ward'],
      9: ['Contagion'],
    }),
    granting(1, 'Among the Dead', {
      triggers: [
        {
          on: 'targeted',
          when: [ofType('undead'), not(underYour(UNDETERRED))],
          steps: [
            save('wis', '=dc', [{ do: 'divert' }], {
              success: [effect(UNDETERRED, { quiet: true })],
            }),
          ],
        },
        ...(['attacks', 'forcesSave'] as const).map((on) => ({
          on,
          when: [ofType('undead'), not({ is: 'by', names: ['Among the Dead'] })],
          steps: [effect(UNDETERRED, { quiet: true })],
        })),
      ],
    }),
    feature(6, 'Defy Death', {
      resources: [{ name: 'Defy Death', count: 1 }],
      grants: {
        triggers: [
          {
            on: 'turnStart',
            when: [IS_DOWN, hasLeft('Defy Death')],
            steps: [
              chance(20, 10, [
                { do: 'spend', pool: 'Defy Death', amount: 1 },
                atLeastOne('heal', d(1, 8, '=con')),
              ]),
            ],
          },
        ],
      },
      missing: [
        'It rolls a die of its own beside the death save, and Spare the Dying heals nothing.',
      ],
    }),
    { level: 14, name: 'Indestructible Life', block: 'Healing', with: { range: 0, uses: 1 } },
  ],
}

const TENTACLE = 'Spectral tentacle'
const TENTACLE_DICE = d(byLevel({ 1: 1, 10: 2 }), 8)
const LASH: Step = {
  do: 'attack',
  bonus: formula('bonus'),
  reach: 1000,
  ignoresCover: true,
  hit: [damage(TENTACLE_DICE, 'cold'), effect('Chilled', { speed: -10, until: YOUR_NEXT_START })],
}

const FATHOMLESS: Subclass = {
  name: 'The Fathomless',
  aliases: ['Lurker in the Deep'],
  class: 'Warlock',
  level: 1,
  features: [
    alwaysPrepared('Patron Spells', {
      1: ['Thunderwave'],
      3: ['Gust of Wind', 'Silence'],
      5: ['Lightning Bolt', 'Sleet Storm'],
      7: ['Summon Elemental'],
      9: ['Arcane Hand', 'Cone of Cold'],
      10: ['Black Tentacles'],
    }),
    feature(1, 'Tentacle of the Deeps', {
      cost: 'bonus',
      magical: true,
      variants: [
        {
          name: 'Tentacle of the Deeps',
          uses: BY_PROFICIENCY,
          target: foe(70),
          opening: [effect(TENTACLE, { until: MINUTE, zone: { shape: cube(5) } })],
          steps: [LASH],
        },
        {
          name: 'Tentacle of the Deeps (strike)',
          target: foe(40, { from: TENTACLE }),
          opening: [{ do: 'moveZone', name: TENTACLE }],
          steps: [LASH],
        },
      ],
      missing: ['It ends in the square of the creature that it strikes.'],
    }),
    granting(6, 'Oceanic Soul', { resists: ['cold'] }),
    feature(6, 'Guardian Coil', {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [{ is: 'nearZone', name: TENTACLE, feet: 10 }],
      steps: [{ do: 'soften', dice: TENTACLE_DICE }],
      missing: ['It is the attacker, and not its victim, that must be near the tentacle.'],
    }),
    {
      ...withoutSlot(
        10,
        'Grasping Tentacles',
        ['Black Tentacles'],
        1,
        'Damage can still end the spell.',
      ),
      spellChange: onlyIf("spell.isCasting && spell.name == 'Black Tentacles'", {
        closing: [temporaryHp(flat('=level'))],
      }),
    },
    notPlayed(14, 'Fathomless Plunge', 'It can’t take its side out of the fight.'),
  ],
}

const GENIE_DAMAGE = formula<DamageType>('genieDamage')

function genie(
  name: string,
  genieDamage: DamageType,
  spells: Readonly<Record<number, string[]>>,
): Feature {
  return { ...alwaysPrepared(name, spells), values: { genieDamage } }
}

const GENIE: Subclass = {
  name: 'The Genie',
  aliases: ['Noble Genie'],
  class: 'Warlock',
  level: 1,
  choice: {
    options: [
      genie('Dao', 'bludgeoning', { 1: ['Sanctuary'], 3: ['Spike Growth'], 9: ['Wall of Stone'] }),
      genie('Djinni', 'thunder', {
        1: ['Thunderwave'],
        3: ['Gust of Wind'],
        5: ['Wind Wall'],
        7: ['Greater Invisibility'],
      }),
      genie('Efreeti', 'fire', {
        1: ['Burning Hands'],
        3: ['Scorching Ray'],
        5: ['Fireball'],
        7: ['Fire Shield'],
        9: ['Flame Strike'],
      }),
      genie('Marid', 'cold', {
        1: ['Fog Cloud'],
        3: ['Blur'],
        5: ['Sleet Storm'],
        9: ['Cone of Cold'],
      }),
    ],
  },
  features: [
    alwaysPrepared('Patron Spells', { 3: ['Phantasmal Force'], 7: ['Phantasmal Killer'] }),
    feature(1, "Genie's Wrath", {
      uses: ONCE_A_TURN,
      grants: {
        triggers: [
          { on: 'hits', when: [ON_OWN_TURN], steps: [extra(flat('=proficiency'), GENIE_DAMAGE)] },
        ],
      },
    }),
    feature(6, 'Elemental Gift', {
      ...bonusAction(effect('Borne aloft', { fly: 30, benefits: ['hovers'] })),
      uses: BY_PROFICIENCY,
      when: [not(having('Borne aloft'))],
      grants: { resists: [GENIE_DAMAGE] },
    }),
    withoutSlot(
      14,
      'Limited Wish',
      ['Heal', 'Chain Lightning', 'Disintegrate'],
      1,
      'It offers only three spells.',
    ),
  ],
}

const DREAD = 'Dreadful form'

function inDread(level: number, name: string, step: Step, ...missing: string[]): Feature {
  return feature(level, name, {
    cost: 'free',
    on: 'hits',
    uses: ONCE_A_TURN,
    when: [having(DREAD), ON_OWN_TURN],
    steps: [step],
    missing,
  })
}

const UNDEAD: Subclass = {
  name: 'The Undead',
  class: 'Warlock',
  level: 1,
  features: [
    alwaysPrepared('Patron Spells', {
      1: ['Bane', 'False Life'],
      3: ['Blindness/Deafness', 'Phantasmal Force'],
      7: ['Death Ward', 'Greater Invisibility'],
      9: ['Antilife Shell', 'Cloudkill'],
    }),
    feature(1, 'Form of Dread', {
      ...bonusAction(
        temporaryHp(d(1, 10, '=level')),
        effect(DREAD, { until: MINUTE, conditionImmune: ['frightened'] }),
      ),
      uses: BY_PROFICIENCY,
      when: [not(having(DREAD))],
    }),
    inDread(
      1,
      'Dreadful hit',
      afterwards(
        save('wis', '=dc', [
          effect('In dread', { conditions: ['frightened'], until: YOUR_NEXT_END }),
        ]),
      ),
    ),
    inDread(
      6,
      'Grave Touched',
      extra(d(1, 10), 'necrotic'),
      'Its added die is always a d10, and the rest of the damage keeps its type.',
    ),
    feature(10, 'Necrotic Husk', {
      uses: ONCE,
      grants: {
        resists: ['necrotic'],
        triggers: [
          {
            on: 'dropping',
            target: SELF,
            steps: [
              { do: 'survive' },
              onEach(foesAround(30), damage(d(2, 10, '=level'), 'necrotic')),
              EXHAUSTION,
            ],
          },
        ],
      },
      missing: ['It takes no Reaction, and its form makes it immune to nothing.'],
    }),
    notPlayed(14, 'Spirit Projection', 'Its spirit can’t leave its body.'),
  ],
}

export const WARLOCK_PATRONS: readonly Subclass[] = [
  HEXBLADE,
  CELESTIAL,
  GREAT_OLD_ONE,
  ARCHFEY,
  UNDYING,
  FATHOMLESS,
  GENIE,
  UNDEAD,
]
