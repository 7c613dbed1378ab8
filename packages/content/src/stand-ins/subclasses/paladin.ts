import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import {
  ally,
  area,
  atLeastOne,
  d,
  damage,
  effect,
  emanation,
  flat,
  foe,
  foesAround,
  heal,
  keptUp,
  MINUTE,
  not,
  onSelf,
  SELF,
  save,
  saveEnds,
  saveForHalf,
  THIS_TURN,
  temporaryHp,
  WEAPON_DAMAGE,
} from '../../builders.ts'
import {
  advantageAgainst,
  advantageOn,
  bonusAction,
  changing,
  closeBy,
  feature,
  granting,
  notPlayed,
  spend,
} from '../../feature-builders.ts'
import { byLevel, forEach, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Feature, Subclass } from '../../packs/schema.ts'
import { DIVINITY } from '../../srd/classes/paladin.ts'
import { alwaysPrepared, BY_MODIFIER } from './caster-parts.ts'

const AURA_FEET = byLevel({ 1: 10, 18: 30 })

const channelled = (name: string, ability: Partial<Ability>): Feature =>
  feature(3, name, { cost: 'action', magical: true, spends: spend(DIVINITY), ...ability })

function aura(name: string, zone: Omit<ZoneSpec, 'shape'>): Feature {
  return granting(7, name, {
    triggers: keptUp(`${name}, raised`, {
      quiet: true,
      zone: { shape: emanation(AURA_FEET), ...zone },
    }),
  })
}

function alliesAura(name: string, gift: Partial<EffectSpec>): Feature {
  return aura(name, {
    side: 'allies',
    inside: { name: `In the ${name}`, quiet: true, tied: true, ...gift },
  })
}

/** What it becomes, once, at level 20. */
function highestForm(name: string, form: Partial<EffectSpec>): Feature {
  return feature(20, name, {
    ...bonusAction(effect(name, { until: MINUTE, ...form })),
    uses: { count: 1 },
  })
}

const FRIGHTEN = save('wis', '=dc', [
  effect('Cowed', {
    conditions: ['frightened'],
    until: MINUTE,
    triggers: [saveEnds('wis', '=dc')],
  }),
])

const strikeBack = (when: Test[]): Partial<Ability> => ({
  cost: 'reaction',
  when,
  steps: [{ do: 'use', options: forEach('weapon', '=meleeWeapons', '{weapon}'), sameTarget: true }],
})

const VOW = 'Sworn enemy'

const VENGEANCE: Subclass = {
  name: 'Oath of Vengeance',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Bane', "Hunter's Mark"],
      5: ['Hold Person', 'Misty Step'],
      9: ['Haste', 'Protection from Energy'],
      13: ['Banishment', 'Dimension Door'],
      17: ['Hold Monster'],
    }),
    channelled('Vow of Enmity', {
      cost: 'free',
      target: foe(30),
      when: [not({ is: 'holding', names: [VOW], self: true })],
      steps: [
        effect(VOW, {
          until: MINUTE,
          limit: 1,
          rolls: [advantageOn('attacked', { with: 'source' })],
        }),
      ],
      missing: ['The vow doesn’t pass to another foe for free.'],
    }),
    granting(7, 'Relentless Avenger', {
      triggers: [
        {
          on: 'hits',
          when: [{ is: 'opportunity' }],
          steps: [effect('Halted', { hindrances: ['noSpeed'], until: THIS_TURN })],
        },
      ],
    }),
    feature(15, 'Soul of Vengeance', {
      cost: 'reaction',
      variants: (['struck', 'missed'] as const).map((on) => ({
        name: 'Soul of Vengeance',
        on,
        ...strikeBack([
          { is: 'under', names: [VOW], mine: true },
          { is: 'within', feet: 5 },
        ]),
      })),
    }),
    highestForm('Avenging Angel', {
      fly: 60,
      zone: { shape: emanation(30), side: 'foes', on: ['start'], steps: [FRIGHTEN] },
    }),
  ],
}

const ANCIENTS: Subclass = {
  name: 'Oath of the Ancients',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Ensnaring Strike'],
      5: ['Misty Step', 'Moonbeam'],
      9: ['Plant Growth', 'Protection from Energy'],
      13: ['Ice Storm', 'Stoneskin'],
    }),
    channelled("Nature's Wrath", {
      target: foesAround(15),
      steps: [
        save('str', '=dc', [
          effect('Held by vines', {
            conditions: ['restrained'],
            until: MINUTE,
            triggers: [saveEnds('str', '=dc')],
          }),
        ]),
      ],
    }),
    alliesAura('Aura of Warding', { resists: ['necrotic', 'psychic', 'radiant'] }),
    feature(15, 'Undying Sentinel', {
      uses: { count: 1 },
      grants: {
        triggers: [
          {
            on: 'dropping',
            when: [not({ is: 'massive' })],
            steps: [{ do: 'survive' }, onSelf(heal(flat('=3 * level')))],
          },
        ],
      },
    }),
    highestForm('Elder Champion', { triggers: [{ on: 'turnStart', steps: [heal(flat(10))] }] }),
  ],
}

const CONQUEST: Subclass = {
  name: 'Oath of Conquest',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Armor of Agathys', 'Command'],
      5: ['Hold Person', 'Spiritual Weapon'],
      9: ['Bestow Curse', 'Fear'],
      13: ['Dominate Beast', 'Stoneskin'],
      17: ['Cloudkill', 'Dominate Person'],
    }),
    channelled('Conquering Presence', { target: foesAround(30), steps: [FRIGHTEN] }),
    channelled('Guided Strike', {
      cost: 'free',
      on: 'misses',
      when: [closeBy(10)],
      steps: [{ do: 'boost', by: 10 }],
    }),
    aura('Aura of Conquest', {
      side: 'foes',
      when: [{ is: 'condition', conditions: ['frightened'], mine: true }],
      on: ['start'],
      steps: [
        damage(flat('=floor(level / 2)'), 'psychic'),
        effect('Rooted by fear', { hindrances: ['noSpeed'], until: THIS_TURN }),
      ],
    }),
    granting(15, 'Scornful Rebuke', {
      triggers: [{ on: 'struck', steps: [damage(flat('=max(1, cha)'), 'psychic')] }],
    }),
    highestForm('Invincible Conqueror', { resists: DAMAGE_TYPES }),
  ],
}

const CROWN: Subclass = {
  name: 'Oath of the Crown',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Command', 'Compelled Duel'],
      5: ['Warding Bond'],
      9: ['Aura of Vitality', 'Spirit Guardians'],
      13: ['Banishment', 'Guardian of Faith'],
    }),
    channelled('Turn the Tide', {
      cost: 'bonus',
      target: area(emanation(30), undefined, { side: 'allies', when: [{ is: 'bloodied' }] }),
      steps: [atLeastOne('heal', d(1, 6, '=cha'))],
    }),
    notPlayed(7, 'Divine Allegiance', 'It takes no damage in an ally’s place.'),
    granting(15, 'Unyielding Spirit', { rolls: [advantageAgainst('paralyzed', 'stunned')] }),
    highestForm('Exalted Champion', {
      resists: WEAPON_DAMAGE,
      rolls: [
        advantageOn('save', { score: 'wis', aura: 30 }),
        advantageOn('deathSave', { aura: 30 }),
      ],
    }),
  ],
}

const REDEMPTION: Subclass = {
  name: 'Oath of Redemption',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Sanctuary', 'Sleep'],
      5: ['Calm Emotions', 'Hold Person'],
      9: ['Counterspell', 'Hypnotic Pattern'],
      13: ['Resilient Sphere', 'Stoneskin'],
      17: ['Hold Monster', 'Wall of Force'],
    }),
    channelled('Rebuke the Violent', {
      cost: 'reaction',
      on: 'allyHit',
      when: [{ is: 'within', feet: 30 }, not({ is: 'atOwner' })],
      steps: [saveForHalf('wis', '=dc', damage(d('=proficiency', 8), 'radiant'))],
      missing: ['It deals a typical amount, and not what the attacker dealt.'],
    }),
    notPlayed(7, 'Aura of the Guardian', 'It takes no damage in an ally’s place.'),
    granting(15, 'Protective Spirit', {
      triggers: [
        { on: 'turnEnd', when: [{ is: 'bloodied' }], steps: [heal(d(1, 6, '=floor(level / 2)'))] },
      ],
    }),
  ],
}

const OATHBREAKER: Subclass = {
  name: 'Oathbreaker',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Hellish Rebuke', 'Inflict Wounds'],
      5: ['Crown of Madness', 'Darkness'],
      9: ['Bestow Curse'],
      13: ['Blight', 'Confusion'],
      17: ['Contagion', 'Dominate Person'],
    }),
    channelled('Dreadful Aspect', { target: foesAround(30), steps: [FRIGHTEN] }),
    {
      level: 7,
      name: 'Aura of Hate',
      weaponChange: onlyIf('weapon.melee', { damage: formula('max(1, cha)') }),
    },
    feature(15, 'Supernatural Resistance', { grants: { mundane: [{ types: WEAPON_DAMAGE }] } }),
    highestForm('Dread Lord', {
      zone: {
        shape: emanation(30),
        side: 'foes',
        when: [{ is: 'condition', conditions: ['frightened'], mine: true }],
        on: ['start'],
        steps: [damage(d(4, 10), 'psychic')],
      },
    }),
  ],
}

const GLORY: Subclass = {
  name: 'Oath of Glory',
  aliases: ['Oath of Heroism'],
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Guiding Bolt', 'Heroism'],
      5: ['Enhance Ability', 'Magic Weapon'],
      9: ['Haste', 'Protection from Energy'],
      13: ['Freedom of Movement'],
    }),
    channelled('Inspiring Smite', {
      cost: 'free',
      on: 'hasCast',
      when: [{ is: 'by', names: ['Divine Smite'] }],
      target: SELF,
      steps: [temporaryHp(d(2, 8, '=level'))],
      missing: ['It keeps all the temporary hit points for itself.'],
    }),
    alliesAura('Aura of Alacrity', { speed: 10 }),
    feature(15, 'Glorious Defense', {
      cost: 'reaction',
      on: 'allyHit',
      uses: BY_MODIFIER,
      when: [{ is: 'victimWithin', feet: 10 }, closeBy('=max(1, cha)')],
      steps: [{ do: 'guard', by: formula('max(1, cha)') }],
    }),
  ],
}

const WATCHERS: Subclass = {
  name: 'Oath of the Watchers',
  class: 'Paladin',
  features: [
    alwaysPrepared('Oath spells', {
      5: ['Moonbeam', 'See Invisibility'],
      9: ['Counterspell'],
      13: ['Aura of Life', 'Banishment'],
      17: ['Hold Monster'],
    }),
    channelled("Watcher's Will", {
      target: ally(30, { count: formula('1 + max(1, cha)') }),
      steps: [
        effect('Watchful', {
          until: MINUTE,
          rolls: (['int', 'wis', 'cha'] as const).map((score) => advantageOn('save', { score })),
        }),
      ],
    }),
    granting(7, 'Aura of the Sentinel', {
      rolls: [{ on: ['initiative'], bonus: flat('=proficiency'), aura: AURA_FEET }],
    }),
  ],
}

const NOBLE_GENIES: Subclass = {
  name: 'Oath of the Noble Genies',
  class: 'Paladin',
  usual: {
    priorities: ['dex', 'cha', 'con', 'wis', 'str', 'int'],
    armor: 'none',
    weapons: ['Rapier', 'Dagger'],
  },
  features: [
    alwaysPrepared('Oath spells', {
      3: ['Chromatic Orb'],
      5: ['Mirror Image'],
      9: ['Fly'],
      13: ['Conjure Minor Elementals'],
    }),
    changing(
      3,
      "Genie's Splendor",
      onlyIf("armor == 'none'", { baseAc: formula('10 + dex + cha') }),
    ),
    alliesAura('Aura of Elemental Shielding', { resists: ['fire'] }),
  ],
}

export const PALADIN_OATHS: readonly Subclass[] = [
  VENGEANCE,
  ANCIENTS,
  CONQUEST,
  CROWN,
  REDEMPTION,
  OATHBREAKER,
  GLORY,
  WATCHERS,
  NOBLE_GENIES,
]
