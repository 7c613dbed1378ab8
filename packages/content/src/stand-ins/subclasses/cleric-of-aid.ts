// The domains that guard and guide their side.

import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  alliesAround,
  anyOf,
  atLeastOne,
  d,
  END,
  effect,
  endsOn,
  flat,
  foe,
  having,
  heal,
  IN_GLOOM,
  IS_DOWN,
  MINUTE,
  markThisTurn,
  not,
  ofType,
  provided,
  save,
  THIS_TURN,
  temporaryHp,
  within,
  YOUR_NEXT_END,
} from '../../builders.ts'
import {
  ANY_FAILURE,
  advantageOn,
  BY_PROFICIENCY,
  bonusAction,
  changing,
  closeBy,
  feature,
  granting,
  notPlayed,
  ONCE,
} from '../../feature-builders.ts'
import { byLevel, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Subclass } from '../../packs/schema.ts'
import { DIVINITY } from '../../srd/classes/cleric.ts'
import { alwaysPrepared, BY_MODIFIER, changingSpells } from './caster-parts.ts'
import { armedWith, channelled, domainSpells } from './cleric-parts.ts'

const KNOWLEDGE: Subclass = {
  name: 'Knowledge Domain',
  class: 'Cleric',
  features: [
    domainSpells({
      3: ['Command', 'Mind Spike'],
      5: ['Dispel Magic'],
      7: ['Banishment', 'Confusion'],
      9: ['Synaptic Static'],
    }),
    changing(3, 'Mind Magic', { freeCastings: [{ spell: 'Mind Spike', pool: DIVINITY }] }),
    changing(6, 'Unfettered Mind', { saves: ['int'] }),
    feature(17, 'Divine Foreknowledge', {
      ...bonusAction(
        effect('Foreknowing', { rolls: [{ on: ['attack', 'save', 'check'], edge: 'advantage' }] }),
      ),
      uses: ONCE,
    }),
  ],
}

const GRAVE: Subclass = {
  name: 'Grave Domain',
  class: 'Cleric',
  level: 1,
  features: [
    domainSpells({
      1: ['Spare the Dying', 'Bane', 'False Life'],
      3: ['Ray of Enfeeblement'],
      5: ['Revivify', 'Vampiric Touch'],
      7: ['Blight', 'Death Ward'],
      9: ['Antilife Shell'],
    }),
    changingSpells(
      1,
      'Circle of Mortality',
      "spell.name == 'Spare the Dying'",
      { cost: 'bonus' },
      {
        grants: {
          triggers: [
            {
              on: 'casts',
              target: { aim: 'all', side: 'allies', when: [IS_DOWN] },
              steps: [
                effect('At death’s door', {
                  quiet: true,
                  until: THIS_TURN,
                  benefits: ['maxHealing'],
                }),
              ],
            },
          ],
        },
      },
    ),
    channelled(2, 'Path to the Grave', {
      target: foe(30),
      steps: [
        effect('Marked for the grave', {
          until: YOUR_NEXT_END,
          triggers: [
            {
              on: 'threatened',
              when: [{ is: 'attack' }, { is: 'byAlly' }],
              steps: [{ do: 'vulnerable', types: DAMAGE_TYPES }, END],
            },
          ],
        }),
      ],
    }),
    feature(6, "Sentinel at Death's Door", {
      cost: 'reaction',
      on: 'allyThreatened',
      uses: BY_MODIFIER,
      when: [{ is: 'critical' }, { is: 'victimWithin', feet: 30 }],
      steps: [{ do: 'halve' }],
      missing: ['It halves a Critical Hit’s damage, and does not make it an ordinary hit.'],
    }),
    feature(17, 'Keeper of Souls', {
      uses: { count: 1, recharge: 1 },
      grants: {
        triggers: [
          {
            on: 'foeDrops',
            when: [within(60)],
            target: alliesAround(60, { count: 1, when: [{ is: 'hurt' }] }),
            steps: [heal(flat(15))],
          },
        ],
      },
      missing: ['Every foe counts as having 15 Hit Point Dice.'],
    }),
  ],
}

const ARCANA: Subclass = {
  name: 'Arcana Domain',
  aliases: ['Arcane'],
  class: 'Cleric',
  level: 1,
  features: [
    domainSpells({ 1: ['Magic Missile'], 3: ['Magic Weapon'], 5: ['Dispel Magic'] }),
    alwaysPrepared('Arcane Initiate', { 1: ['Fire Bolt', 'Ray of Frost'] }),
    channelled(2, 'Arcane Abjuration', {
      target: foe(30, { when: [ofType('celestial', 'elemental', 'fey', 'fiend')] }),
      steps: [
        save('wis', '=dc', [
          provided(
            [{ is: 'cr', atLeast: byLevel({ 2: 0, 5: 1, 8: 2, 11: 3, 14: 4, 17: 5 }) }],
            [
              effect('Abjured', {
                hindrances: ['fleeing', 'noAttacks', 'noReactions'],
                until: MINUTE,
                triggers: [endsOn('damaged')],
              }),
            ],
            [effect('Sent away', { hindrances: ['banished'], until: MINUTE })],
          ),
        ]),
      ],
    }),
    notPlayed(6, 'Spell Breaker', 'Its healing ends no spell.'),
    alwaysPrepared('Arcane Mastery', {
      17: ['Chain Lightning', 'Finger of Death', 'Maze', 'Meteor Swarm'],
    }),
  ],
}

const TWILIT = 'In twilight'

const TWILIGHT: Subclass = {
  name: 'Twilight Domain',
  class: 'Cleric',
  level: 1,
  usual: armedWith('Warhammer'),
  features: [
    domainSpells({
      1: ['Faerie Fire', 'Sleep'],
      3: ['Moonbeam', 'See Invisibility'],
      5: ['Aura of Vitality'],
      7: ['Aura of Life', 'Greater Invisibility'],
      9: ['Circle of Power', 'Mislead'],
    }),
    {
      ...changing(1, 'Eyes of Night', { senses: { darkvision: 300 } }),
      ability: { missing: ['It shares its darkvision with nobody.'] },
    },
    granting(1, 'Vigilant Blessing', { rolls: [advantageOn('initiative')] }),
    channelled(2, 'Twilight Sanctuary', {
      when: [not(having(TWILIT))],
      target: alliesAround(60),
      steps: [
        effect(TWILIT, {
          until: MINUTE,
          needsSource: 'able',
          ac: onlyIf('level >= 17', 2),
          triggers: [
            { on: 'turnEnd', when: [within(30)], steps: [temporaryHp(d(1, 6, '=level'))] },
          ],
        }),
      ],
      missing: ['It ends no charm or fear, and from level 17 its cover reaches past the sphere.'],
    }),
    feature(6, 'Steps of Night', {
      ...bonusAction(effect('Night flight', { until: MINUTE, fly: 'speed' })),
      uses: BY_PROFICIENCY,
      when: [anyOf(IN_GLOOM, having(TWILIT))],
    }),
  ],
}

const EMBOLDENED = 'Emboldened this turn'

const BONDED = effect('Bonded', {
  triggers: ANY_FAILURE.map((on) => ({
    on,
    when: [closeBy(4), not({ is: 'under', names: [EMBOLDENED] })],
    steps: [{ do: 'boost', by: 0, dice: d(1, 4) }, markThisTurn(EMBOLDENED)],
  })),
})

const PEACE: Subclass = {
  name: 'Peace Domain',
  aliases: ['Unity'],
  class: 'Cleric',
  level: 1,
  features: [
    domainSpells({
      1: ['Heroism', 'Sanctuary'],
      3: ['Aid', 'Warding Bond'],
      5: ['Beacon of Hope'],
      7: ['Aura of Purity', 'Resilient Sphere'],
      9: ['Greater Restoration'],
    }),
    feature(1, 'Emboldening Bond', {
      grants: {
        triggers: [
          {
            on: 'fightStart',
            target: { aim: 'all', side: 'allies', count: formula('proficiency') },
            steps: [BONDED],
          },
        ],
      },
      missing: [
        'The bond is made before each fight, and the bonded need not stay near each other.',
      ],
    }),
    channelled(2, 'Balm of Peace', {
      target: alliesAround(15),
      steps: [atLeastOne('heal', d(2, 6, '=modifier'))],
      missing: ['It heals the allies within 15 feet, in place of those that it walks past.'],
    }),
    notPlayed(6, 'Protective Bond', 'None of the bonded takes damage for another.'),
  ],
}

export const DOMAINS_OF_AID: readonly Subclass[] = [KNOWLEDGE, GRAVE, ARCANA, TWILIGHT, PEACE]
