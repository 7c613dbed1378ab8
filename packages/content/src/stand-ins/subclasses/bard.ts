import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { ROUNDS_IN_A_MINUTE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import {
  ally,
  area,
  atLeastOne,
  cone,
  d,
  damage,
  effect,
  endsOn,
  extra,
  foe,
  foesAround,
  having,
  heal,
  ITS_NEXT_END,
  LEAVE,
  lift,
  MINUTE,
  madeWith,
  markThisTurn,
  NEGATE,
  not,
  OTHER,
  onEach,
  onSelf,
  onVictim,
  PRONE,
  provided,
  rollOnTable,
  save,
  saveEnds,
  saveForHalf,
  temporaryHp,
  YOUR_NEXT_START,
} from '../../builders.ts'
import { companionSheet, summon } from '../../companion.ts'
import {
  bonusAction,
  feature,
  granting,
  noncombat,
  notPlayed,
  ON_OWN_TURN,
  ONCE,
  ONCE_A_TURN,
  spend,
} from '../../feature-builders.ts'
import { type Amount, byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { underYour } from '../../spells/parts.ts'
import { BARD, BARDIC_INSPIRATION, COULD_TURN, DIE, INSPIRATION } from '../../srd/classes/bard.ts'
import { EXTRA_ATTACK } from '../../srd/common.ts'
import {
  AT_LEAST_ONE,
  ATTACK_AND_CANTRIP,
  alwaysPrepared,
  attackAfterSpell,
  BEGUILES,
  changingSpells,
  spellAttack,
  usuallyCasting,
} from './caster-parts.ts'

const IS_INSPIRED = underYour('Inspired')
const INSPIRING = { spends: spend(INSPIRATION) }

const GLAMOUR: Subclass = {
  name: 'College of Glamour',
  aliases: ['Glamor'],
  class: 'Bard',
  features: [
    alwaysPrepared('College Spells', { 3: ['Charm Person', 'Mirror Image'], 6: ['Command'] }),
    changingSpells(
      3,
      'Beguiling Magic',
      `spell.takesSlot && ${BEGUILES}`,
      { closing: [{ do: 'use', options: ['Beguiling Magic'] }] },
      {
        cost: 'granted',
        uses: ONCE,
        target: foe(60),
        steps: [
          save('wis', '=dc', [
            effect('Beguiled', {
              conditions: ['frightened'],
              until: MINUTE,
              triggers: [saveEnds('wis', '=dc')],
            }),
          ]),
        ],
        missing: ['It always frightens, and no Bardic Inspiration brings its use back.'],
      },
    ),
    feature(3, 'Mantle of Inspiration', {
      ...bonusAction(temporaryHp(d(2, '=bardicDie'))),
      ...INSPIRING,
      target: ally(60, { count: formula(AT_LEAST_ONE), when: [not({ is: 'itself' })] }),
      missing: ['It gives nobody a move, and rolls two dice in place of doubling one.'],
    }),
    {
      level: 6,
      name: 'Mantle of Majesty',
      changes: { freeCastings: [{ spell: 'Command', pool: '{name}', cost: 'bonus' }] },
      spellChange: onlyIf("spell.name == 'Command' && !spell.takesSlot", {
        closing: [effect('Majestic', { concentration: true })],
      }),
      ability: {
        resources: [{ name: '{name}', count: ROUNDS_IN_A_MINUTE }],
        missing: [
          'It can take the mantle up again after losing Concentration, and the Charmed still save.',
        ],
      },
    },
    feature(14, 'Unbreakable Majesty', {
      ...bonusAction(
        effect('Unbreakable', {
          until: MINUTE,
          needsSource: 'able',
          triggers: [
            {
              on: 'hit',
              target: OTHER,
              steps: [
                provided(
                  [not({ is: 'under', names: ['Awed'] })],
                  [markThisTurn('Awed'), save('cha', '=dc', [NEGATE])],
                ),
              ],
            },
          ],
        }),
      ),
      uses: ONCE,
    }),
  ],
}

const WHISPERS: Subclass = {
  name: 'College of Whispers',
  class: 'Bard',
  features: [
    feature(3, 'Psychic Blades', {
      cost: 'free',
      on: 'hits',
      when: [madeWith('weapon'), ON_OWN_TURN],
      uses: ONCE_A_TURN,
      ...INSPIRING,
      steps: [extra(d(byLevel({ 3: 2, 5: 3, 10: 5, 15: 8 }), 6), 'psychic')],
    }),
    noncombat(3, 'Words of Terror'),
    noncombat(6, 'Mantle of Whispers'),
    feature(14, 'Shadow Lore', {
      cost: 'action',
      magical: true,
      uses: ONCE,
      target: foe(30),
      steps: [
        save('wis', '=dc', [
          effect('Blackmailed', {
            conditions: ['charmed'],
            hindrances: ['noAttacks'],
            blockedByImmunityTo: 'charmed',
            triggers: [endsOn('damaged')],
          }),
        ]),
      ],
    }),
  ],
}

/** Few that would be better than its weapon, turn after turn. */
const FIGHTING_MAGIC = usuallyCasting(
  BARD,
  [
    ...['Healing Word', 'Faerie Fire', 'Heroism', 'Hideous Laughter', 'Cure Wounds', 'Hold Person'],
    ...['Mirror Image', 'Hypnotic Pattern', 'Mass Healing Word', 'Greater Invisibility'],
    ...['Dimension Door', 'Hold Monster', 'Mass Cure Wounds', 'Irresistible Dance'],
    ...['Power Word Stun', 'Power Word Heal'],
  ],
  ['True Strike', 'Light'],
)

const VALOR: Subclass = {
  name: 'College of Valor',
  aliases: ['Valour'],
  class: 'Bard',
  usual: { armor: 'medium', shield: true, weapons: ['Rapier'] },
  magic: FIGHTING_MAGIC,
  features: [
    feature(3, 'Combat Inspiration', {
      grants: {
        triggers: [
          {
            on: 'allyHit',
            when: [COULD_TURN],
            steps: [
              onVictim(
                provided([IS_INSPIRED], [{ do: 'guard', by: 0, dice: DIE }, lift('Inspired')]),
              ),
            ],
          },
        ],
      },
      missing: ['The die adds to AC without a Reaction, and never to damage.'],
    }),
    {
      name: 'Martial Training',
      changes: { armorTraining: ['medium', 'shield'] },
      weaponChange: { trained: true },
    },
    ATTACK_AND_CANTRIP,
    attackAfterSpell('Battle Magic'),
  ],
}

function flourishes(label: string, sides: string, cost: Partial<Variant>): Variant[] {
  const die = d(1, `=${sides}`)
  const guard = effect('Defensive Flourish', {
    ac: formula(`ceil(${sides} / 2)`),
    until: YOUR_NEXT_START,
  })
  const beside = foesAround(5, { count: 1, when: [not(underYour('Flourished at'))] })
  return Object.entries({
    defensive: [onSelf(guard)],
    slashing: [markThisTurn('Flourished at'), onEach(beside, damage(die, 'slashing'))],
  }).map(([kind, steps]) => ({
    name: `Blade Flourish (${kind}${label})`,
    on: 'hits',
    when: [madeWith('weapon'), ON_OWN_TURN],
    ...cost,
    steps: [extra(die), ...steps],
  }))
}

const SWORDS: Subclass = {
  name: 'College of Swords',
  aliases: ['Blades'],
  class: 'Bard',
  usual: { priorities: ['dex', 'cha', 'con', 'wis', 'int', 'str'], weapons: ['Rapier'] },
  magic: FIGHTING_MAGIC,
  features: [
    {
      name: 'Bonus Proficiencies',
      changes: { armorTraining: ['medium'] },
      weaponChange: onlyIf(
        "includes(['Scimitar', 'Rapier', 'Shortsword', 'Longsword'], weapon.name)",
        { trained: true },
      ),
    },
    { name: 'Fighting Style', feat: 'Dueling' },
    feature(3, 'Blade Flourish', {
      cost: 'free',
      uses: ONCE_A_TURN,
      grants: { speed: 10 },
      variants: [
        ...flourishes('', 'bardicDie', INSPIRING),
        ...flourishes(', d6', '6', {}).map((variant) => onlyIf('level >= 14', variant)),
      ],
      missing: [
        'It is always 10 feet faster, its AC rises by half the die, and no flourish pushes.',
      ],
    }),
    { ...EXTRA_ATTACK, level: 6 },
  ],
}

const ELOQUENCE: Subclass = {
  name: 'College of Eloquence',
  class: 'Bard',
  features: [
    feature(3, 'Unsettling Words', {
      ...bonusAction({ do: 'guard', by: 0, dice: DIE }),
      ...INSPIRING,
      on: 'foePassesSave',
      when: [ON_OWN_TURN, COULD_TURN, { is: 'within', feet: 60 }],
      missing: ['It is spent after the roll, and only in the Bard’s turn.'],
    }),
    notPlayed(6, 'Unfailing Inspiration', 'A die that does not turn the roll is lost.'),
    feature(14, 'Infectious Inspiration', {
      resources: [{ name: INSPIRATION, count: formula(AT_LEAST_ONE) }],
      missing: ['It has more dice to give, in place of passing one on with a Reaction.'],
    }),
  ],
}

const DANCING_ITEM = companionSheet({
  name: 'Dancing Item',
  size: 'medium',
  types: ['construct'],
  ac: 16,
  hp: formula('10 + 5 * level'),
  speeds: { walk: 30, fly: 30, hover: true },
  scores: { str: 18, dex: 14, con: 16, int: 4, wis: 10, cha: 6 },
  immune: ['poison', 'psychic'],
  conditionImmune: ['charmed', 'exhaustion', 'frightened', 'poisoned'],
  abilities: [
    {
      name: 'Slam',
      cost: 'action',
      steps: [
        {
          do: 'attack',
          bonus: formula('bonus'),
          reach: 5,
          hit: [damage(d(1, 10, '=proficiency'), 'force')],
        },
      ],
    },
  ],
})

const CREATION: Subclass = {
  name: 'College of Creation',
  class: 'Bard',
  features: [
    feature(3, 'Mote of Potential', {
      grants: {
        triggers: [
          {
            on: 'allyFailsSave',
            when: [IS_INSPIRED, COULD_TURN],
            steps: [atLeastOne('temporaryHp', d(1, '=bardicDie', '=cha'))],
          },
        ],
      },
      missing: ['The mote does nothing for an attack or a check.'],
    }),
    feature(6, 'Animating Performance', {
      grants: {
        triggers: [
          {
            on: 'fightStart',
            steps: [
              summon(DANCING_ITEM, {
                name: 'Animated',
                quiet: true,
                needsSource: 'alive',
                after: [LEAVE],
              }),
            ],
          },
        ],
      },
      missing: [
        'The item is animated before each fight, acts without a Bonus Action, and changes nobody’s speed.',
      ],
    }),
  ],
}

const IS_UNENCUMBERED = "armor == 'none' && !shield"
const { resources: _, ...INSPIRE } = BARDIC_INSPIRATION.ability as Partial<Ability>

const DANCE: Subclass = {
  name: 'College of Dance',
  class: 'Bard',
  usual: { armor: 'none', weapons: ['Dagger'] },
  features: [
    {
      name: 'Dazzling Footwork',
      changes: onlyIf(IS_UNENCUMBERED, { baseAc: formula('10 + dex + cha') }),
      weaponChange: onlyIf(`weapon.unarmed && ${IS_UNENCUMBERED}`, { score: 'dex', dice: DIE }),
    },
    feature(
      3,
      'Agile Strikes',
      onlyIf(IS_UNENCUMBERED, {
        ...INSPIRE,
        steps: [...(INSPIRE.steps ?? []), { do: 'use', options: ['Unarmed Strike'] }],
      }),
    ),
    notPlayed(6, 'Inspiring Movement', 'It can’t move itself and an ally as a Reaction.'),
    feature(6, 'Tandem Footwork', {
      grants: {
        rolls: [{ on: ['initiative'], bonus: DIE, aura: 30 }],
        triggers: [{ on: 'fightStart', steps: [{ do: 'spend', pool: INSPIRATION, amount: 1 }] }],
      },
      missing: ['It is used in every fight, and each ally rolls a die of its own.'],
    }),
    feature(14, 'Leading Evasion', {
      grants: { benefits: ['evasion'] },
      missing: ['It shares its Evasion with nobody.'],
    }),
  ],
}

const bardicDice = (count: number, plus: Amount = 0): Dice => d(count, '=bardicDie', plus)

/** From the highest face down, each with the least face that gives it. */
const TALES: readonly (readonly [number, string, Targeting, ...Step[]])[] = [
  [
    12,
    'Mind-Bender',
    foe(30),
    save('int', '=dc', [
      damage(bardicDice(3), 'psychic'),
      effect('Mind bent', { conditions: ['stunned'], until: ITS_NEXT_END }),
    ]),
  ],
  [11, 'Angel', ally(30), heal(bardicDice(2, '=cha'))],
  [10, 'Dragon', area(cone(30)), saveForHalf('dex', '=dc', damage(bardicDice(4), 'fire'))],
  [9, 'Brute', foesAround(30), saveForHalf('str', '=dc', damage(bardicDice(3), 'thunder'), PRONE)],
  [
    7,
    'Beguiler',
    foe(30),
    save('wis', '=dc', [
      damage(bardicDice(2), 'psychic'),
      effect('Beguiled', { conditions: ['incapacitated'], until: ITS_NEXT_END }),
    ]),
  ],
  [3, 'Beloved Friends', ally(30, { count: 2 }), temporaryHp(bardicDice(1, '=cha'))],
  [1, 'Renowned Duelist', foe(30), spellAttack(30, damage(bardicDice(2, '=cha'), 'force'))],
]

const taleOf = (name: string): string => `Tale of the ${name}`

const NEXT_TALE = rollOnTable(
  '=bardicDie',
  TALES.map(([face, name]) => [face, effect(taleOf(name))]),
)

const SPIRITS: Subclass = {
  name: 'College of Spirits',
  class: 'Bard',
  features: [
    alwaysPrepared('Guiding Whispers', { 3: ['Guidance'] }),
    feature(3, 'Tales from Beyond', {
      cost: 'action',
      magical: true,
      ...INSPIRING,
      variants: TALES.map(([face, name, target, ...steps]) =>
        onlyIf(`bardicDie >= ${face}`, {
          name: `Tales from Beyond (${name})`,
          when: [having(taleOf(name))],
          target,
          steps,
          closing: [lift(taleOf(name)), ...NEXT_TALE],
        }),
      ),
      missing: [
        'Seven of the twelve tales stand for all, and learning the next takes no Bonus Action.',
      ],
    }),
    granting(3, 'First tale', { triggers: [{ on: 'fightStart', steps: NEXT_TALE }] }),
    changingSpells(
      6,
      'Spiritual Focus',
      'spell.isCasting && spell.isOfClass',
      { damage: { amount: 3 }, healing: 3 },
      {
        missing: ['It adds 3 and not 1d6 to a spell’s damage or healing.'],
      },
    ),
    notPlayed(14, 'Mystical Connection', 'It rolls only once for a tale.'),
  ],
}

export const BARD_COLLEGES: readonly Subclass[] = [
  GLAMOUR,
  WHISPERS,
  VALOR,
  SWORDS,
  ELOQUENCE,
  CREATION,
  DANCE,
  SPIRITS,
]
