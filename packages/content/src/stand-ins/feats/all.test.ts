import { testScenarios } from '@encounter-lab/testing/scenarios.ts'
import { expect } from 'vitest'
import { damage, flat, saveForHalf } from '../../builders.ts'
import { buildHero } from '../../heroes/build.ts'
import {
  can,
  fight,
  hero,
  hurts,
  inflicts,
  powersOf,
  taken,
  zapped,
  zapper,
} from '../../heroes/scenarios/arena.test.support.ts'
import { attack, attacked, declining } from '../martial.test.support.ts'

// Its Proficiency Bonus is 3. It has +7 to hit by Strength, AC 17 and 34 hit points.
const fighter = (feat, weapons = ['Maul'], more = {}) =>
  hero('Fighter', 5, {
    subclass: 'None',
    scores: { str: 18, dex: 16, con: 10, int: 10, wis: 10, cha: 14 },
    feats: [feat].flat(),
    weapons,
    without: ['Weapon Mastery'],
    ...more,
  })
const shielded = (feat, weapon = 'Mace') => fighter(feat, [weapon], { shield: true })
const wizard = (feat, more = {}) =>
  hero('Wizard', 5, { subclass: 'None', feats: [feat], spells: ['Fire Bolt', 'Blur'], ...more })
const WEAK = { hp: 1 }
const at = (arena, name = 'e') => arena.get(name).x
const has = (A, pattern) => expect(powersOf(fight(A)).join('\n')).toMatch(pattern)

testScenarios([], {
  'Great Weapon Master': {
    'adds its Proficiency Bonus to a Heavy weapon on its own turn': () => {
      const A = fighter('Great Weapon Master', ['Maul', 'Mace'])
      expect(['Maul', 'Mace'].map((weapon) => taken(attack(fight(A), weapon, 15)))).toEqual([9, 5])
      expect(taken(fight(A).roll(15).move('e', 4, 0))).toBe(6)
    },
    'attacks again after a Critical Hit or a kill, without that bonus': () => {
      const after = (face, e = {}) =>
        attack(fight(fighter('Great Weapon Master'), 'fAe', { e }), 'Maul', face)
      expect(
        [after(15), after(20), after(15, WEAK)].map((arena) => can(arena, 'Maul (Hew)', 'f')),
      ).toEqual([false, true, true])
      expect(taken(after(20).roll(15).use('A', 'Maul (Hew)', 'f'), 'f')).toBe(6)
    },
  },
  Sharpshooter: {
    'is not hampered by cover or a foe beside it': () =>
      expect(
        ['Sharpshooter', []].map((feat) =>
          taken(attack(fight(fighter(feat, ['Shortbow']), 'A.fe g...'), 'Shortbow', 4, 1)),
        ),
      ).toEqual([4, 0]),
  },
  Sentinel: {
    'stops one that disengages': () => {
      const arena = fight(fighter('Sentinel')).use('e', 'Disengage').roll(15).move('e', 5, 0)
      expect([taken(arena), at(arena)]).toEqual([6, 1])
    },
    'strikes one that hits an ally, and not itself': () =>
      expect(
        ['B', 'A'].map((target) => taken(attacked(fighter('Sentinel'), [19, 15], target))),
      ).toEqual([6, 0]),
  },
  'Polearm Master': {
    'follows its attack with the haft': () => {
      const arena = fight(fighter('Polearm Master', ['Glaive']))
      expect(can(arena, 'Glaive (Pole Strike)', 'e')).toBe(false)
      expect(
        taken(attack(arena, 'Glaive', 1).roll(15, 20).use('A', 'Glaive (Pole Strike)', 'e')),
      ).toBe(8)
    },
    'strikes one that comes into reach': () =>
      expect(
        taken(
          fight(fighter('Polearm Master', ['Glaive']), 'A....e')
            .roll(15)
            .move('e', 2, 0),
        ),
      ).toBe(5),
  },
  'Dual Wielder': {
    'adds its modifier to the second weapon only with the fighting style': () => {
      const dealt = (feats) =>
        taken(
          attack(
            attack(fight(fighter(feats, ['Longsword', 'Rapier'])), 'Longsword', 1),
            'Rapier (Dual Wielder)',
            15,
          ),
        )
      expect([['Dual Wielder'], ['Dual Wielder', 'Two-Weapon Fighting']].map(dealt)).toEqual([1, 5])
    },
  },
  'Crossbow Expert': {
    'shoots twice, beside a foe': () => {
      const arena = attack(
        fight(fighter('Crossbow Expert', ['Light Crossbow'])),
        'Light Crossbow',
        15,
      )
      expect(taken(attack(arena, 'Light Crossbow', 15))).toBe(8)
    },
  },
  Gunner: {
    'shoots twice, beside a foe': () =>
      expect(
        taken(attack(attack(fight(fighter('Gunner', ['Pistol'])), 'Pistol', 15), 'Pistol', 15)),
      ).toBe(8),
  },
  'Shield Master': {
    'knocks a foe down after a hit': () =>
      expect(attack(fight(shielded('Shield Master')), 'Mace', 15).conditions('e')).toEqual([
        'prone',
      ]),
    'takes nothing after a Dexterity save that succeeds': () => {
      const hurt = ([score, face]) =>
        taken(
          zapped(shielded('Shield Master'), saveForHalf(score, 15, damage(flat(10), 'fire')), face),
          'A',
        )
      expect(
        [
          ['dex', 19],
          ['dex', 2],
          ['con', 19],
        ].map(hurt),
      ).toEqual([0, 10, 5])
    },
  },
  'Defensive Duelist': {
    'turns a hit, and the next': () => {
      const arena = fight(fighter('Defensive Duelist', ['Rapier']), 'eAf').roll(15, 15)
      expect(taken(arena.use('e', 'Sword', 'A').use('f', 'Sword', 'A'), 'A')).toBe(0)
    },
  },
  Charger: {
    'adds a die after a run of 10 feet': () =>
      expect(
        ['A..e', '.A.e'].map((drawing) =>
          taken(attack(fight(fighter('Charger'), drawing).move('A', 2, 0), 'Maul', 15)),
        ),
      ).toEqual([7, 6]),
  },
  Crusher: {
    'pushes, and a Critical Hit leaves the foe open': () => {
      const arena = attack(fight(fighter('Crusher')), 'Maul', 20)
      expect([at(arena), arena.effects('e')]).toEqual([2, ['Reeling']])
    },
  },
  Slasher: {
    'slows, and a Critical Hit spoils the foe’s attacks': () => {
      const arena = attack(fight(fighter('Slasher', ['Greatsword'])), 'Greatsword', 20)
      expect([arena.get('e').speed, taken(arena.roll(19, 2).use('e', 'Sword', 'A'), 'A')]).toEqual([
        20, 0,
      ])
    },
  },
  Piercer: {
    'rolls again, and adds to a Critical Hit': () =>
      expect(
        [[15, 1, 20], [20]].map((faces) =>
          taken(attack(fight(fighter('Piercer', ['Rapier'])), 'Rapier', ...faces)),
        ),
      ).toEqual([12, 10]),
  },
  Poisoner: {
    'poisons with one hit': () => {
      const arena = attack(fight(fighter('Poisoner')), 'Maul', 15)
      expect([taken(attack(arena, 'Maul', 15)), arena.conditions('e')]).toEqual([14, ['poisoned']])
    },
  },
  'Martial Adept': {
    'has one die, or adds one to others': () => {
      const arena = attack(fight(fighter('Martial Adept')), 'Maul', 15)
      expect([arena.conditions('e'), arena.left('A', 'Superiority Dice')]).toEqual([['prone'], 0])
      expect(
        fight(fighter(['Martial Adept', 'Superior Technique'])).left('A', 'Superiority Dice'),
      ).toBe(2)
    },
  },
  Dueling: {
    'adds 2 in one hand': () =>
      expect(
        ['Longsword', 'Maul'].map((weapon) =>
          taken(attack(fight(fighter('Dueling', [weapon])), weapon, 15, 20)),
        ),
      ).toEqual([14, 11]),
  },
  Protection: {
    'spoils each attack on the ally': () => {
      const arena = fight(shielded('Protection'), 'Ae Bf').roll(19, 2, 19, 2)
      expect(taken(arena.use('e', 'Sword', 'B').use('f', 'Sword', 'B'), 'B')).toBe(0)
    },
  },
  Interception: {
    'lessens a hit on an ally only': () =>
      expect(
        ['B', 'A'].map((who) => taken(attacked(fighter('Interception'), [19], who), who)),
      ).toEqual([0, 4]),
  },
  'Blind Fighting': {
    'attacks as well while Blinded': () =>
      expect(
        taken(attack(zapped(fighter('Blind Fighting'), inflicts('blinded'), 1), 'Maul', 15)),
      ).toBe(6),
  },
  'Thrown Weapon Fighting': {
    'adds 2 to a throw': () =>
      expect(
        ['A..e', 'Ae'].map((drawing) =>
          taken(
            attack(fight(fighter('Thrown Weapon Fighting', ['Javelin']), drawing), 'Javelin', 15),
          ),
        ),
      ).toEqual([7, 5]),
  },
  'Unarmed Fighting': {
    'rolls a d8, and harms one that it holds': () => {
      expect(taken(attack(fight(fighter('Unarmed Fighting')), 'Unarmed Strike', 15, 20))).toBe(12)
      expect(
        taken(
          attack(fight(fighter('Unarmed Fighting')), 'Grapple')
            .endTurn()
            .turnOf('A'),
        ),
      ).toBe(1)
    },
  },
  Lucky: {
    'spends points on attacks, on defence and on saves': () => {
      expect(taken(attack(fight(fighter('Lucky')), 'Maul', 1, 15))).toBe(6)
      expect(taken(attacked(fighter('Lucky'), [19, 2]), 'A')).toBe(0)
      const arena = zapped(fighter('Lucky'), inflicts('blinded'), 2, 19)
      expect([arena.conditions('A'), arena.left('A', 'Luck Points')]).toEqual([[], 2])
    },
  },
  Tough: {
    'adds 2 hit points a level': () => expect(fight(fighter('Tough')).get('A').max).toBe(44),
  },
  Healer: {
    'heals an ally': () =>
      expect(fight(fighter('Healer'), 'ABe', { B: WEAK }).use('A', 'Healer', 'B').get('B').hp).toBe(
        5,
      ),
  },
  'Tavern Brawler': {
    'rolls a d4 and pushes': () => {
      const arena = attack(fight(fighter('Tavern Brawler')), 'Unarmed Strike', 15, 20)
      expect([taken(arena), at(arena)]).toEqual([8, 2])
    },
  },
  Musician: {
    'gives an ally one reroll': () => {
      const arena = fight(fighter('Musician'), 'ABe').roll(2, 15).use('B', 'Sword', 'e')
      expect([taken(arena), arena.effects('B')]).toEqual([4, []])
    },
  },
  'War Caster': {
    'casts a spell in place of an Opportunity Attack': () => {
      const A = wizard('War Caster', { spells: ['Shocking Grasp'], weapons: ['Club'] })
      expect(taken(declining(fight(A), 'Club').roll(15).move('e', 4, 0))).toBe(2)
    },
    'keeps Concentration with Advantage': () => {
      const arena = fight(wizard('War Caster'), 'Ae', { e: zapper(hurts(1, 'fire')) }).use(
        'A',
        'Blur',
      )
      expect(arena.roll(1, 19).use('e', 'Zap', 'A').effects('A')).toContain('Blur')
    },
  },
  'Spell Sniper': {
    'reaches further, and casts beside a foe': () => {
      expect(can(fight(wizard('Spell Sniper'), `A${'.'.repeat(30)}e`), 'Fire Bolt', 'e')).toBe(true)
      expect(taken(attack(fight(wizard('Spell Sniper')), 'Fire Bolt', 15))).toBe(2)
    },
  },
  'Elemental Adept': {
    'ignores Resistance to the chosen type': () => {
      const dealt = (options) =>
        taken(
          attack(
            fight(wizard('Elemental Adept', { options }), 'A..e', {
              e: { sheet: { resistant: ['fire'] } },
            }),
            'Fire Bolt',
            15,
          ),
        )
      expect([undefined, ['Elemental Adept (Cold)']].map(dealt)).toEqual([2, 1])
    },
  },
  'Mage Slayer': {
    'passes one mental save': () =>
      expect(
        ['wis', 'con'].map((score) =>
          zapped(fighter('Mage Slayer'), inflicts('blinded', 15, score), 2).conditions('A'),
        ),
      ).toEqual([[], ['blinded']]),
    'breaks Concentration': () => {
      const arena = fight(fighter('Mage Slayer'), 'Ae', {
        e: wizard('Tough', { spells: ['Fire Bolt', 'Haste'] }),
      }).use('e', 'Haste', 'e')
      expect(attack(arena, 'Maul', 19, 1, 1, 19, 1).effects('e')).not.toContain('Haste')
    },
  },
  'Fey Touched': {
    'gives Misty Step and the chosen spell': () =>
      has(fighter('Fey Touched', ['Maul'], { options: ['Fey Touched (Hex)'] }), /Hex.*Misty Step/s),
  },
  Telekinetic: {
    'moves a foe': () =>
      expect(at(attack(fight(fighter('Telekinetic')), 'Telekinetic push'))).toBe(2),
  },
  'Metamagic Adept': {
    'has 2 points, and no option twice': () => {
      expect(fight(wizard('Metamagic Adept')).left('A', 'Sorcery Points')).toBe(2)
      const { abilities } = buildHero(hero('Sorcerer', 5, { feats: ['Metamagic Adept'] }))
      expect(
        abilities.find(({ metamagic }) => metamagic).metamagic.map(({ name }) => name),
      ).toEqual(['Quickened', 'Careful'])
    },
  },
  Resilient: {
    'adds to the chosen save': () =>
      expect(
        fight(fighter('Resilient', ['Maul'], { options: ['Resilient (Wisdom)'] })).get('A').sheet
          .saves.wis,
      ).toBe(3),
  },
  Mobile: {
    'leaves one that it has attacked in safety': () => {
      const left = (arena) => taken(arena.roll(19).move('A', 0, 0), 'A')
      const start = () => fight(fighter('Mobile'), '.......Ae')
      expect([attack(start(), 'Maul', 1), start()].map(left)).toEqual([0, 4])
    },
  },
  Speedy: {
    'spoils an Opportunity Attack': () =>
      expect(taken(fight(fighter('Speedy'), '...Ae').roll(19, 2).move('A', 0, 0), 'A')).toBe(0),
  },
  'Heavy Armor Master': {
    'takes its Proficiency Bonus off a hit': () =>
      expect(taken(attacked(fighter('Heavy Armor Master'), [19]), 'A')).toBe(1),
  },
  'Medium Armor Master': {
    'adds a third point of Dexterity': () =>
      expect(
        fight(fighter('Medium Armor Master', ['Maul'], { armor: 'Breastplate' })).get('A').status
          .armorClass,
      ).toBe(17),
  },
  'Inspiring Leader': {
    'starts its allies with temporary hit points': () => {
      const arena = fight(fighter('Inspiring Leader'), 'ABe', { e: zapper(hurts(10, 'fire')) })
      expect(taken(arena.use('e', 'Zap', 'B'), 'B')).toBe(3)
    },
  },
  Durable: {
    'heals by its class’s die': () =>
      expect(
        fight(fighter('Durable', ['Maul'], WEAK))
          .roll(20)
          .use('A', 'Durable')
          .get('A').hp,
      ).toBe(11),
  },
  'Elven Accuracy': {
    'rolls three dice, but not by Strength': () => {
      const dealt = (weapon) => {
        const arena = fight(fighter('Elven Accuracy', [weapon], { scores: { str: 14, dex: 18 } }))
        return taken(attack(attack(arena, 'Shove down', 1), weapon, 1, 1, 15))
      }
      expect(['Rapier', 'Mace'].map(dealt)).toEqual([5, 0])
    },
  },
  'Flames of Phlegethos': {
    'burns one that hits it after a fire spell': () => {
      const arena = declining(
        attack(fight(wizard('Flames of Phlegethos')), 'Fire Bolt', 15, 15),
        'Shield',
      )
      expect(taken(arena.roll(19).use('e', 'Sword', 'A'))).toBe(3)
    },
  },
  'Second Chance': {
    'has a hit rolled again': () =>
      expect(taken(attacked(fighter('Second Chance'), [19, 2]), 'A')).toBe(0),
  },
  'Fade Away': {
    'vanishes when hurt': () =>
      expect(attacked(fighter('Fade Away'), [19]).conditions('A')).toEqual(['invisible']),
  },
  'Strike of the Giants': {
    'adds a die once a turn': () =>
      expect(
        taken(attack(attack(fight(fighter('Strike of the Giants')), 'Maul', 15), 'Maul', 15)),
      ).toBe(13),
  },
  'Boon of Fortitude': {
    'adds its Constitution to healing': () => {
      const A = fighter('Boon of Fortitude', ['Maul'], {
        ...WEAK,
        scores: { con: 16 },
        without: ['Tactical Shift'],
      })
      expect(fight(A).use('A', 'Second Wind').get('A').hp).toBe(10)
    },
  },
  'Boon of Recovery': {
    'comes back from a deadly blow at half': () =>
      expect(zapped(fighter('Boon of Recovery'), hurts(40, 'fire')).get('A').hp).toBe(17),
  },
})
