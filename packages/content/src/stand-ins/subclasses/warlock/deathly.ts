// Patrons of shadow and undeath.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  afterwards,
  atLeastOne,
  chance,
  d,
  damage,
  END,
  EXHAUSTION,
  effect,
  extra,
  flat,
  foe,
  foesAround,
  having,
  heal,
  IS_DOWN,
  MINUTE,
  NEGATE,
  not,
  ofType,
  onEach,
  onSelf,
  provided,
  regain,
  SELF,
  save,
  temporaryHp,
  YOUR_NEXT_END,
} from '../../../builders.ts'
import {
  BY_PROFICIENCY,
  bonusAction,
  feature,
  granting,
  hasLeft,
  notPlayed,
  ON_OWN_TURN,
  ONCE,
  ONCE_A_TURN,
} from '../../../feature-builders.ts'
import { onlyIf } from '../../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../../packs/schema.ts'
import { underYour } from '../../../spells/parts.ts'
import { WARLOCK } from '../../../srd/classes/warlock.ts'
import { alwaysPrepared, usuallyCasting } from '../caster-parts.ts'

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

export const HEXBLADE: Subclass = {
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

const UNDETERRED = 'Undeterred'

export const UNDYING: Subclass = {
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

export const UNDEAD: Subclass = {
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
