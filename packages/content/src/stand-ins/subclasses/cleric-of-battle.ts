// The domains that deal more damage, or wear heavy armour.

import type { Hindrance } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  atMost,
  DISARM,
  d,
  damage,
  ELEMENTS,
  effect,
  endsOn,
  extra,
  flat,
  foesAround,
  having,
  MINUTE,
  not,
  ofType,
  onVictim,
  SEES_IT,
  save,
  saveForHalf,
  teleport,
  temporaryHp,
  WEAPON_DAMAGE,
  within,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  advantageOn,
  bonusAction,
  closeBy,
  feature,
  flying,
  granting,
  notPlayed,
} from '../../feature-builders.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { DIVINITY } from '../../srd/classes/cleric.ts'
import { AT_LEAST_ONE, BY_MODIFIER, changingSpells, deals } from './caster-parts.ts'
import { armedWith, channelled, domainSpells } from './cleric-parts.ts'

const TEMPEST: Subclass = {
  name: 'Tempest Domain',
  aliases: ['Storm'],
  class: 'Cleric',
  level: 1,
  usual: armedWith('Warhammer'),
  features: [
    domainSpells({
      1: ['Fog Cloud', 'Thunderwave'],
      3: ['Gust of Wind', 'Shatter'],
      5: ['Call Lightning', 'Sleet Storm'],
      7: ['Ice Storm'],
      9: ['Destructive Wave', 'Insect Plague'],
    }),
    {
      name: 'Wrath of the Storm',
      block: 'Reaction that harms an attacker',
      with: { dc: '=dc', uses: `=${AT_LEAST_ONE}` },
    },
    changingSpells(
      2,
      'Destructive Wrath',
      `spell.isMagical && ${deals('lightning', 'thunder')}`,
      { maximizesDamage: true, optional: { name: 'Destructive Wrath', pool: DIVINITY } },
      {
        builtIn:
          'Can spend a Channel Divinity for the highest damage of a lightning or thunder spell.',
        missing: ['It works on a spell’s other damage too, and not on Wrath of the Storm.'],
      },
    ),
    feature(6, 'Thunderbolt Strike', {
      cost: 'free',
      on: 'wounds',
      when: [{ is: 'damage', types: ['lightning'] }, atMost('large'), not({ is: 'dead' })],
      steps: [{ do: 'push', feet: 10 }],
    }),
    flying(17, 'Stormborn', 'speed'),
  ],
}

const IN_HEAVY_ARMOR = "armor == 'heavy'"

const FORGE: Subclass = {
  name: 'Forge Domain',
  class: 'Cleric',
  level: 1,
  usual: armedWith('Warhammer'),
  features: [
    domainSpells({
      1: ['Searing Smite'],
      3: ['Heat Metal', 'Magic Weapon'],
      5: ['Elemental Weapon', 'Protection from Energy'],
      7: ['Wall of Fire'],
      9: ['Animate Objects'],
    }),
    {
      name: 'Blessing of the Forge',
      choice: {
        options: [
          feature(
            1,
            'Blessed armor',
            onlyIf("armor != 'none'", { grants: { ac: 1 }, bodily: true }),
          ),
          {
            name: 'Blessed weapon',
            weaponChange: onlyIf('weapon.name == weapons[0]', {
              bonus: 1,
              damage: 1,
              tags: ['enchanted'],
            }),
          },
        ],
      },
    },
    granting(6, 'Soul of the Forge', { resists: ['fire'], ac: onlyIf(IN_HEAVY_ARMOR, 1) }),
    feature(17, 'Saint of Forge and Fire', {
      grants: { immune: ['fire'], mundane: onlyIf(IN_HEAVY_ARMOR, [{ types: WEAPON_DAMAGE }]) },
    }),
  ],
}

const LIGHT: Subclass = {
  name: 'Light Domain',
  class: 'Cleric',
  features: [
    domainSpells({
      3: ['Burning Hands', 'Faerie Fire', 'Scorching Ray', 'See Invisibility'],
      5: ['Daylight', 'Fireball'],
      7: ['Wall of Fire'],
      9: ['Flame Strike'],
    }),
    channelled(3, 'Radiance of the Dawn', {
      target: foesAround(30),
      steps: [saveForHalf('con', '=dc', damage(d(2, 10, '=level'), 'radiant'))],
      missing: ['It ends no magical darkness.'],
    }),
    feature(3, 'Warding Flare', {
      cost: 'reaction',
      on: 'allyTargeted',
      uses: BY_MODIFIER,
      when: [within(30), SEES_IT],
      steps: [
        { do: 'edge', edge: 'disadvantage' },
        onlyIf('level >= 6', onVictim(temporaryHp(d(2, 6, '=modifier')))),
      ],
    }),
    feature(17, 'Corona of Light', {
      cost: 'action',
      magical: true,
      uses: BY_MODIFIER,
      target: foesAround(60),
      opening: [effect('Corona', { until: MINUTE, glow: 90, glowBright: 60, sunlight: true })],
      steps: [
        effect('In the corona', {
          until: MINUTE,
          rolls: [
            {
              on: ['save'],
              edge: 'disadvantage',
              when: [{ is: 'inflicts', conditions: [], types: ['fire', 'radiant'] }],
            },
          ],
        }),
      ],
      missing: ['It hampers the foes that are in its light as it starts, wherever they go.'],
    }),
  ],
}

const WAR: Subclass = {
  name: 'War Domain',
  class: 'Cleric',
  usual: { ...armedWith('Maul'), shield: false },
  features: [
    domainSpells({
      3: ['Guiding Bolt', 'Magic Weapon', 'Shield of Faith', 'Spiritual Weapon'],
      5: ["Crusader's Mantle", 'Spirit Guardians'],
      7: ['Fire Shield', 'Freedom of Movement'],
      9: ['Hold Monster', 'Steel Wind Strike'],
    }),
    channelled(3, 'Guided Strike', {
      cost: 'free',
      on: 'misses',
      when: [closeBy(10)],
      steps: [{ do: 'boost', by: 10 }],
      variants: [
        {
          name: 'Guided Strike (ally)',
          cost: 'reaction',
          on: 'allyMisses',
          when: [closeBy(10), within(30), not({ is: 'itself' })],
          steps: [{ do: 'boost', by: 10 }],
        },
      ],
    }),
    {
      name: 'War Priest',
      block: 'Bonus-action attack',
      with: { afterAttack: false, uses: `=${AT_LEAST_ONE}` },
    },
    {
      level: 6,
      name: "War God's Blessing",
      changes: {
        freeCastings: ['Shield of Faith', 'Spiritual Weapon'].map((spell) => ({
          spell,
          pool: DIVINITY,
        })),
      },
      spellChange: onlyIf(
        "includes(['Shield of Faith', 'Spiritual Weapon'], spell.name) && spell.isCasting && !spell.takesSlot",
        { withoutConcentration: true },
      ),
    },
    granting(17, 'Avatar of Battle', { resists: WEAPON_DAMAGE }),
  ],
}

const DEATH: Subclass = {
  name: 'Death Domain',
  class: 'Cleric',
  level: 1,
  usual: { weapons: ['Rapier'], options: ['Divine Strike'] },
  features: [
    domainSpells({
      1: ['Chill Touch', 'False Life', 'Ray of Sickness'],
      3: ['Blindness/Deafness', 'Ray of Enfeeblement'],
      5: ['Vampiric Touch'],
      7: ['Blight', 'Death Ward'],
      9: ['Antilife Shell', 'Cloudkill'],
    }),
    changingSpells(
      1,
      'Reaper',
      "spell.school == 'Necromancy' && spell.isCasting && spell.level <= (level >= 17 ? 5 : 0)",
      { secondTarget: 5 },
      {
        builtIn:
          'Its necromancy cantrips, and from level 17 such spells up to level 5, can take two creatures that are side by side.',
      },
    ),
    channelled(2, 'Touch of Death', {
      cost: 'free',
      on: 'hits',
      when: [{ is: 'melee' }],
      steps: [extra(flat('=5 + 2 * level'), 'necrotic')],
    }),
    granting(6, 'Inescapable Destruction', {
      rolls: [{ on: ['damage'], ignoresResistance: ['necrotic'] }],
    }),
  ],
}

const TRICKERY: Subclass = {
  name: 'Trickery Domain',
  aliases: ['Trickster'],
  class: 'Cleric',
  features: [
    domainSpells({
      3: ['Charm Person', 'Invisibility', 'Pass without Trace'],
      5: ['Hypnotic Pattern'],
      7: ['Confusion', 'Dimension Door'],
      9: ['Dominate Person'],
    }),
    granting(3, 'Blessing of the Trickster', {
      rolls: [advantageOn('check', { skill: 'stealth' })],
    }),
    channelled(3, 'Invoke Duplicity', {
      ...bonusAction(
        effect('Duplicate', {
          until: MINUTE,
          needsSource: 'able',
          rolls: [advantageOn('attack', { when: [within(5)] })],
        }),
      ),
      when: [not(having('Duplicate'))],
      missing: [
        'The duplicate has no space: it distracts any foe beside the Cleric, and no spell comes from it.',
      ],
    }),
    feature(6, "Trickster's Transposition", {
      ...bonusAction(teleport(30)),
      when: [having('Duplicate')],
    }),
    notPlayed(17, 'Improved Duplicity', 'The duplicate helps no ally.'),
  ],
}

const NATURE: Subclass = {
  name: 'Nature Domain',
  class: 'Cleric',
  level: 1,
  usual: armedWith('Quarterstaff'),
  features: [
    domainSpells({
      1: ['Shillelagh', 'Animal Friendship'],
      3: ['Barkskin', 'Spike Growth'],
      5: ['Plant Growth', 'Wind Wall'],
      7: ['Dominate Beast', 'Grasping Vine'],
      9: ['Insect Plague'],
    }),
    channelled(2, 'Charm Animals and Plants', {
      target: foesAround(30, { when: [ofType('beast', 'plant')] }),
      steps: [
        save('wis', '=dc', [
          effect('Befriended', {
            conditions: ['charmed'],
            hindrances: [onlyIf<Hindrance>('level >= 17', 'dominated', 'noAttacks')],
            blockedByImmunityTo: 'charmed',
            until: MINUTE,
            triggers: [endsOn('damaged')],
          }),
        ]),
      ],
    }),
    feature(6, 'Dampen Elements', {
      cost: 'reaction',
      on: 'allyThreatened',
      when: [
        { is: 'victimWithin', feet: 30 },
        { is: 'damage', types: ELEMENTS },
      ],
      steps: [{ do: 'halve' }],
      missing: ['It halves all of a blow that has other damage too.'],
    }),
  ],
}

const ORDER: Subclass = {
  name: 'Order Domain',
  // Without its title words, nothing is left of the name.
  aliases: ['Order', 'Domain of Order'],
  class: 'Cleric',
  level: 1,
  usual: armedWith('Mace'),
  features: [
    domainSpells({
      1: ['Command', 'Heroism'],
      3: ['Hold Person'],
      5: ['Mass Healing Word', 'Slow'],
      7: ['Compulsion'],
      9: ['Dominate Person'],
    }),
    notPlayed(1, 'Voice of Authority', 'Its spells give no ally an attack.'),
    channelled(2, "Order's Demand", {
      target: foesAround(30),
      steps: [
        save('wis', '=dc', [
          effect('Cowed', {
            conditions: ['charmed'],
            until: YOUR_NEXT_END,
            triggers: [endsOn('damaged')],
          }),
          DISARM,
        ]),
      ],
    }),
    changingSpells(
      6,
      'Embodiment of the Law',
      "spell.takesSlot && spell.school == 'Enchantment' && spell.cost == 'action'",
      { cost: 'bonus', optional: { name: 'Embodiment of the Law', pool: '{name}' } },
      {
        resources: [{ name: '{name}', count: formula(AT_LEAST_ONE) }],
        builtIn: 'Can cast an enchantment from a slot as a Bonus Action.',
      },
    ),
    notPlayed(17, "Order's Wrath", 'Its strikes curse nobody.'),
  ],
}

export const DOMAINS_OF_BATTLE: readonly Subclass[] = [
  TEMPEST,
  FORGE,
  LIGHT,
  WAR,
  DEATH,
  TRICKERY,
  NATURE,
  ORDER,
]
