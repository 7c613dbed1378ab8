// The Wizard's subclasses that follow no one school of magic.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { ABLE } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Size } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  atMost,
  d,
  damage,
  EXHAUSTION,
  effect,
  emanation,
  endsOn,
  extra,
  flat,
  foe,
  foesAround,
  having,
  IS_DOWN,
  IS_FOE,
  ITS_NEXT_START,
  MINUTE,
  madeWith,
  NEGATE,
  not,
  onEach,
  onSelf,
  SEES_IT,
  save,
  saveForHalf,
  within,
  YOUR_NEXT_END,
  YOUR_NEXT_START,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  changing,
  closeBy,
  feature,
  hasLeft,
  notPlayed,
  ONCE,
  slotPoolBy,
  spend,
  times,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../packs/schema.ts'
import { CONCENTRATION_FOR_A_MINUTE } from '../../spells/spell.ts'
import { WIZARD } from '../../srd/classes/wizard.ts'
import {
  AT_LEAST_ONE,
  ATTACK_AND_CANTRIP,
  attackAfterSpell,
  BY_MODIFIER,
  changingSpells,
  HELPING,
  HINDERING,
  usuallyCasting,
  whileConcentrating,
} from './caster-parts.ts'

const quickWitted = (name: string): Feature => changing(2, name, { initiative: formula('int') })
const HALF_LEVEL_OF_FORCE = damage(flat('=floor(level / 2)'), 'force')
const SHROUD = onlyIf('level >= 14', onEach(foesAround(60, { count: 3 }), HALF_LEVEL_OF_FORCE))

const WAR_MAGIC: Subclass = {
  name: 'War Magic',
  aliases: ['War', 'War Mage', 'War Wizard'],
  class: 'Wizard',
  level: 2,
  features: [
    feature(2, 'Arcane Deflection', {
      cost: 'reaction',
      variants: [
        {
          name: 'Arcane Deflection',
          on: 'hit',
          when: [closeBy(2)],
          steps: [{ do: 'guard', by: 2 }, SHROUD],
        },
        {
          name: 'Arcane Deflection',
          on: 'failsSave',
          when: [closeBy(4)],
          steps: [{ do: 'boost', by: 4 }, SHROUD],
        },
      ],
      missing: ['It can still cast spells other than cantrips on its next turn.'],
    }),
    quickWitted('Tactical Wit'),
    feature(6, 'Power Surge', {
      cost: 'free',
      on: 'wounds',
      uses: ONCE,
      when: [{ is: 'spell' }, IS_FOE, not(IS_DOWN)],
      steps: [HALF_LEVEL_OF_FORCE],
      missing: ['Ending a spell gives it no new surge.'],
    }),
    changingSpells(
      10,
      'Durable Magic',
      'spell.isCasting && spell.concentrates',
      {
        closing: [
          whileConcentrating('Fortified by magic', {
            ac: 2,
            rolls: [{ on: ['save'], bonus: flat(2) }],
          }),
        ],
      },
      { builtIn: 'Adds 2 to its AC and its saves while it concentrates on a spell.' },
    ),
  ],
}

const SINGING = 'In Bladesong'
const IS_BLADE = 'weapon.melee && !weapon.twoHanded && !weapon.heavy'

const BLADESINGER: Subclass = {
  name: 'Bladesinger',
  aliases: ['Bladesinging', 'Blade Singer', 'Bladesong'],
  class: 'Wizard',
  usual: { weapons: ['Rapier'] },
  magic: usuallyCasting(
    WIZARD,
    [
      ...['Mage Armor', 'Shield', 'False Life', 'Hideous Laughter', 'Blur', 'Mirror Image'],
      ...['Misty Step', 'Haste', 'Counterspell', 'Fireball', 'Conjure Minor Elementals'],
      ...['Greater Invisibility', 'Steel Wind Strike', 'Hold Monster', 'Power Word Stun'],
    ],
    ['Booming Blade', 'True Strike', 'Light'],
  ),
  features: [
    {
      name: 'Bladesong',
      weaponChange: onlyIf(IS_BLADE, { trained: true, score: 'int' }),
      ability: onlyIf<Partial<Ability>>(
        "includes(['none', 'light'], armor) && !shield",
        {
          ...bonusAction(
            effect(SINGING, {
              until: MINUTE,
              needsSource: 'able',
              ac: formula(AT_LEAST_ONE),
              speed: 10,
              rolls: [{ on: ['concentration'], bonus: flat(`=${AT_LEAST_ONE}`) }],
            }),
          ),
          uses: BY_MODIFIER,
          when: [not(having(SINGING))],
          missing: ['It attacks by Intelligence outside the song too, and may wear light armour.'],
        },
        { builtIn: 'It can’t start the song with a shield, or in medium or heavy armour.' },
      ),
    },
    ATTACK_AND_CANTRIP,
    feature(10, 'Song of Defense', {
      cost: 'reaction',
      variants: forEach('slot', '=first(slotLevels(), 5)', {
        name: 'Song of Defense (level {slot} slot)',
        on: 'threatened',
        when: [having(SINGING)],
        spends: spend(slotPoolBy('slot')),
        steps: [{ do: 'soften', dice: flat('=5 * slot') }],
      }),
      missing: ['It spends no slot above level 5.'],
    }),
    attackAfterSpell('Song of Victory'),
  ],
}

const CHRONURGY: Subclass = {
  name: 'Chronurgy Magic',
  aliases: ['Chronurgy', 'Chronurgist'],
  class: 'Wizard',
  level: 2,
  features: [
    feature(2, 'Chronal Shift', {
      cost: 'reaction',
      uses: times(2),
      variants: [...HELPING, ...HINDERING].map((on) => ({
        name: 'Chronal Shift',
        on,
        when: [within(30), SEES_IT],
        steps: [{ do: 'reroll' }],
      })),
    }),
    quickWitted('Temporal Awareness'),
    feature(6, 'Momentary Stasis', {
      cost: 'action',
      magical: true,
      uses: BY_MODIFIER,
      target: foe(60, { when: [atMost('large')] }),
      steps: [
        save('con', '=dc', [
          effect('In stasis', {
            conditions: ['incapacitated'],
            hindrances: ['noSpeed'],
            until: YOUR_NEXT_END,
            triggers: [endsOn('damaged')],
          }),
        ]),
      ],
    }),
    notPlayed(10, 'Arcane Abeyance', 'It stores no spell for later.'),
    feature(14, 'Convergent Future', {
      cost: 'reaction',
      when: [within(60), SEES_IT, not({ is: 'condition', conditions: ['exhaustion'], self: true })],
      variants: [
        {
          name: 'Convergent Future',
          on: 'allyFailsSave',
          steps: [{ do: 'succeed' }, onSelf(EXHAUSTION)],
        },
        {
          name: 'Convergent Future',
          on: 'foePassesSave',
          steps: [{ do: 'setFace', face: 1 }, onSelf(EXHAUSTION)],
        },
      ],
      missing: ['It decides only saves, and only while it has no Exhaustion.'],
    }),
  ],
}

const SCRIBES: Subclass = {
  name: 'Order of Scribes',
  aliases: ['Scribe'],
  class: 'Wizard',
  level: 2,
  features: [
    {
      name: 'Awakened Spellbook',
      changes: {
        metamagic: [
          { name: 'Rewritten to force', option: 'transmuted', type: 'force', spends: [] },
        ],
      },
      ability: {
        missing: [
          'It only turns elemental or poison damage to force, and can do so for any spell.',
        ],
      },
    },
    notPlayed(6, 'Manifest Mind', 'No spell comes from the book’s mind.'),
    {
      ...changing(10, 'Master Scrivener', {
        freeCastings: [{ spell: 'Scorching Ray', pool: '{name}', level: 3 }],
      }),
      ability: {
        resources: [{ name: '{name}', count: 1 }],
        missing: ['Its scroll always holds Scorching Ray.'],
      },
    },
    feature(14, 'One with the Word', {
      cost: 'reaction',
      on: 'threatened',
      uses: ONCE,
      when: [not({ is: 'blow', atMost: 20 })],
      steps: [NEGATE],
      missing: ['It is kept for a blow of more than 20, and costs it no spells.'],
    }),
  ],
}

const ATTRACTION = 'Violent Attraction'

const GRAVITURGY: Subclass = {
  name: 'Graviturgy Magic',
  aliases: ['Graviturgy', 'Graviturgist'],
  class: 'Wizard',
  level: 2,
  features: [
    feature(2, 'Adjust Density', {
      cost: 'action',
      magical: true,
      target: foe(30, { when: [atMost(byLevel<Size>({ 2: 'large', 10: 'huge' }))] }),
      steps: [
        effect('Heavier', {
          ...CONCENTRATION_FOR_A_MINUTE,
          speed: -10,
          rolls: [advantageOn('save', { score: 'str' })],
        }),
      ],
      missing: ['It makes nobody lighter.'],
    }),
    changingSpells(
      6,
      'Gravity Well',
      'spell.isCasting',
      { onHit: [{ do: 'push', feet: 5, upTo: true }] },
      {
        missing: ['It moves only a creature that a spell attack hits, and only away.'],
      },
    ),
    feature(10, ATTRACTION, {
      resources: [{ name: ATTRACTION, count: formula(AT_LEAST_ONE) }],
      grants: {
        triggers: [
          {
            on: 'fightStart',
            target: { aim: 'all', side: 'allies' },
            steps: [
              effect('Weighted blows', {
                quiet: true,
                triggers: [
                  {
                    on: 'hits',
                    when: [
                      madeWith('weapon'),
                      within(60),
                      ABLE,
                      hasLeft(ATTRACTION),
                      not(having('Has added weight')),
                    ],
                    steps: [
                      extra(d(1, 10)),
                      onSelf(
                        { do: 'spend', pool: ATTRACTION, amount: 1 },
                        effect('Has added weight', {
                          hindrances: ['noReactions'],
                          until: YOUR_NEXT_START,
                        }),
                      ),
                    ],
                  },
                ],
              }),
            ],
          },
        ],
      },
      missing: ['It is used on its side’s first weapon hit in each round, and never on a fall.'],
    }),
    feature(14, 'Event Horizon', {
      cost: 'action',
      magical: true,
      uses: ONCE,
      target: foesAround(30),
      opening: [
        effect('Event Horizon', {
          ...CONCENTRATION_FOR_A_MINUTE,
          zone: {
            shape: emanation(30),
            side: 'foes',
            difficult: true,
            on: ['start'],
            steps: [
              saveForHalf(
                'str',
                '=dc',
                damage(d(2, 10), 'force'),
                effect('Pinned', { hindrances: ['noSpeed'], until: ITS_NEXT_START }),
              ),
            ],
          },
        }),
      ],
      missing: ['A foe that saves moves at half speed, and not a third.'],
    }),
  ],
}

export const WIZARD_TRADITIONS: readonly Subclass[] = [
  WAR_MAGIC,
  BLADESINGER,
  CHRONURGY,
  SCRIBES,
  GRAVITURGY,
]
