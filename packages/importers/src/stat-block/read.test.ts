import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { summarizeAbility } from '@encounter-lab/lab/text/abilities/creature.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { DUMMY } from '@encounter-lab/testing/arena.ts'
import { describe, expect, test } from 'vitest'
import { findStatBlocks, parseStatBlock } from '../monsters/text/split.ts'
import { readEntry } from './entry.ts'
import { readStatBlock } from './sheet.ts'

const BLOCK = `
## Marsh Lurker

_Large Monstrosity (Titan), Unaligned_

**AC** 14 **Initiative** −1 (9) <br>
**HP** 68 (8d10 + 24) <br>
**Speed** 20 ft., Fly 40 ft. (hover), Swim 30 ft. <br>

<table><tr>
<td><strong>STR</strong></td><td>18</td><td>+4</td><td>+6</td>
<td><strong>DEX</strong></td><td>8</td><td>−1</td><td>−1</td>
<td><strong>CON</strong></td><td>16</td><td>+3</td><td>+3</td>
<td><strong>INT</strong></td><td>3</td><td>−4</td><td>−4</td>
<td><strong>WIS</strong></td><td>12</td><td>+1</td><td>+1</td>
<td><strong>CHA</strong></td><td>5</td><td>−3</td><td>−3</td>
</tr></table>

**Skills** Stealth +3, Survival +5<br>
**Resistances** Cold, Fire while it is wet<br>
**Immunities** Poison; Poisoned, Prone<br>
**Senses** Darkvision 90 ft.; Passive Perception 11<br>
**CR** 1/2 (XP 100; PB +2)

### Traits

**_Gills._** The lurker can breathe in mud.

### Actions

**_Multiattack._** The lurker makes two Paw attacks. It can replace one attack with a use of Belch.

**_Paw._** _Melee Attack Roll:_ +6, reach 10 ft. _Hit:_ 11 (2d6 + 4) Slashing damage plus 2 (1d4) Cold damage.

**_Belch (Recharge 5–6)._** _Constitution Saving Throw:_ DC 13, each creature in a 15-foot Cone. _Failure:_ The target has the Poisoned condition until the end of the lurker’s next turn.

### Legendary Actions

_Legendary Action Uses: 2 (5 in Lair)._

**_Swat._** The lurker makes one Paw attack.
`

const read = (text) => readStatBlock(parseStatBlock(findStatBlocks(text)[0])).sheet
const levelOf = (ability) =>
  supportOf(withSpells({ ...DUMMY, abilities: [ability] }).abilities[0]).level
const readAbility = (text, cost = 'action', title = 'Trick') =>
  readEntry({ cost, title, text }, { names: ['Paw', 'Horn'], formSpeeds: {} }, 'the lurker')

describe('a stat block', () => {
  test('gives its numbers', () => {
    expect(read(BLOCK)).toMatchObject({
      name: 'Marsh Lurker',
      size: 'large',
      types: ['monstrosity', 'titan'],
      ac: 14,
      hp: 68,
      initiative: -1,
      cr: 0.5,
      xp: 100,
      speeds: { walk: 20, fly: 40, hover: true, swim: 30 },
      scores: { str: 18, dex: 8, con: 16, int: 3, wis: 12, cha: 5 },
      saves: { str: 6, dex: -1, con: 3, int: -4, wis: 1, cha: -3 },
      skills: { stealth: 3 },
      senses: { darkvision: 90 },
      resistant: ['cold'],
      immune: ['poison'],
      conditionImmune: ['poisoned', 'prone'],
      legendary: { uses: 2, inLair: 5 },
    })
  })

  test('gives its abilities, and reports a resistance with an unknown qualifier', () => {
    expect(
      read(BLOCK).abilities.map((one) => [one.name, levelOf(one), describeAbility(one).join(' ')]),
    ).toEqual([
      ['Resistances', 'ignored', ''],
      ['Gills', 'noncombat', ''],
      [
        'Multiattack',
        'automated',
        'This creature uses Paw twice. Alternatively, it uses Paw once and Belch once.',
      ],
      [
        'Paw',
        'automated',
        'Melee attack: +6 to hit, reach 10 ft. On a hit, the target takes 2d6 + 4 slashing damage plus 1d4 cold damage.',
      ],
      [
        'Belch',
        'automated',
        'This recharges on a 5–6. Each creature in a 15 ft cone makes a DC 13 Constitution saving throw. On a failure, the target is Poisoned until the end of this creature’s next turn.',
      ],
      ['Swat', 'automated', 'This creature can use Paw.'],
    ])
  })

  test('reads the same with Windows line ends', () => {
    expect(read(BLOCK.replaceAll('\n', '\r\n'))).toEqual(read(BLOCK))
  })

  test('ignores an ability of over 1,000 dice, and says why', () => {
    const paw = read(BLOCK.replace('2d6', '1001d6')).abilities.find(({ name }) => name === 'Paw')
    expect(supportOf(paw)).toEqual({
      level: 'ignored',
      note: expect.stringContaining('limit of 1,000 dice'),
    })
  })
})

const HIT = 'Melee Attack Roll: +5, reach 5 feet. Hit: 7 (1d8 + 3) Piercing damage'
const SAVE = 'Wisdom Saving Throw: DC 12, one creature § can see within 40 feet. Failure:'

const UNDERSTOOD = [
  [`${HIT}.`],
  [`${HIT}. If the target is Small or smaller, it has the Grappled condition (escape DC 11).`],
  [`${HIT}, or 2 (1d4) Piercing damage if § is Bloodied.`],
  [
    `${SAVE} 3 Psychic damage, and the target is pushed 15 feet straight away from §. Success: Half damage.`,
  ],
  [
    `${SAVE} The target has the Stunned condition for 2 minutes. While Stunned, the target can't teleport.`,
  ],
  ['§ makes one Paw attack and three Horn attacks.', 'action', 'Multiattack'],
  ['§ flies up to half its Speed, and it makes one Horn attack.', 'legendary'],
  ['§ has Advantage on saving throws while it is Bloodied.', 'passive'],
  ['§ regains 3 Hit Points at the start of each of its turns.', 'passive'],
  [
    'Trigger: § is hit by an attack roll. Response: § adds 4 to its AC against that attack, possibly causing it to miss.',
    'reaction',
  ],
]

test.each(UNDERSTOOD)(
  'unknown words inserted anywhere stop this from counting as automated: %s',
  (text, cost, title) => {
    expect(levelOf(readAbility(text, cost, title))).toBe('automated')
    const positions = [...text.matchAll(/[ .]|$/g)].map(({ index }) => index)
    for (const extra of [
      ' glimmeringly',
      ', and the moon turns green',
      '. The moon turns green.',
    ]) {
      for (const at of positions) {
        const changed = text.slice(0, at) + extra + text.slice(at)
        const ability = readAbility(changed, cost, title)
        expect([changed, levelOf(ability)]).toEqual([
          changed,
          expect.stringMatching(/approximated|ignored/),
        ])
      }
    }
  },
)

test('a condition whose end is not understood does not last for good', () => {
  const ability = readAbility(`${HIT}, and the target has the Paralyzed condition until dawn.`)
  expect(allSteps(ability).at(-1)).toMatchObject({
    effect: { until: { edge: 'end', of: 'bearer' } },
  })
  expect(ability.missing?.[0]).toBe('Not understood: “until dawn”.')
})

test('what comes before an unknown clause still counts, and the note quotes the rest', () => {
  expect(summarizeAbility(readAbility(`${HIT}, and § steals a boot.`))).toEqual({
    name: 'Trick',
    support: 'approximated',
    toHit: 5,
    averageDamage: 7,
    note: 'Not understood: “and the lurker steals a boot”.',
  })
})

test.each([
  [
    'an unknown "if" clause',
    `${HIT}. If the target is left-handed, it has the Paralyzed condition.`,
  ],
  [
    'a save for unknown targets',
    `${HIT}. Wisdom Saving Throw: DC 9, each uncle. Failure: The target has the Paralyzed condition.`,
  ],
])('with %s, the effect is left out', (_, text) => {
  expect(readAbility(text).steps).toEqual(readAbility(`${HIT}.`).steps)
})

test('an unknown limit in the title is reported', () => {
  expect(levelOf(readAbility(`${HIT}.`, 'action', 'Trick (Tuesdays Only)'))).toBe('approximated')
})

test.each([
  ['§ can breathe in mud.', 'noncombat'],
  ['While in sunlight, § has Disadvantage on saving throws.', 'automated'],
  ['§ can breathe underwater, and its bite deals 9 more damage.', 'ignored'],
  ['§ can breathe in mud. Its gaze turns milk sour.', 'ignored'],
  ['§ casts Detect Magic or Fireball, requiring no Material components.', 'automated'],
])('only text with no effect in a fight counts as noncombat: %s', (text, level) => {
  expect(levelOf(readAbility(text, 'passive'))).toBe(level)
})
