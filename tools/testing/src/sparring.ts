import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import seedrandom from 'seedrandom'
import { action, allScores, DUMMY } from './arena.ts'

const MAPS: readonly object[] = [
  { width: 14, height: 10 },
  { width: 9, height: 9, light: 'dark', ceiling: 20 },
  {
    rows: [
      '......#.......',
      '......#..~~...',
      '..............',
      '......#.......',
      '..#...#.......',
      '......#.......',
      '..............',
      '..............',
      '..............',
      '......#.......',
    ],
    doors: [{ line: [6, 2, 6, 3] }],
  },
  { width: 9, height: 9 },
]

const DAMAGE_TYPES = ['Slashing', 'Fire', 'Cold', 'Acid', 'Lightning', 'Radiant']

/**
 * A little of everything that monsters' traits respond to: melee and ranged attacks, magic and
 * Concentration.
 */
function abilitiesOf(damage: string): Ability[] {
  const blast = `Dexterity Saving Throw: DC 17, one creature § can see within 60 feet. Failure: ${damage}. Success: Half damage.`
  const ward = { name: 'Ward', ac: 2, concentration: true } as const
  return [
    action('Blow', `Melee Attack Roll: +9, reach 5 feet. Hit: ${damage}.`),
    action('Shot', `Ranged Attack Roll: +7, range 80 feet. Hit: ${damage}.`),
    { ...action('Blast', blast), magical: true, verbal: true },
    action(
      'Blink (Recharge 6)',
      '§ teleports up to 20 feet to an unoccupied space it can see.',
      'bonus',
    ),
    { name: 'Ward', cost: 'bonus', steps: [{ do: 'effect', effect: ward }] },
    {
      name: 'Mend',
      cost: 'bonus',
      uses: { count: 3 },
      target: { aim: 'creature', side: 'allies', range: 60 },
      steps: [{ do: 'heal', dice: { count: 1, sides: 6, bonus: 0 } }],
    },
  ]
}

/**
 * One or two of a monster against three opponents of about its strength, who vary with the seed.
 */
export function sparringSetup(monster: Sheet, seed: number): Setup {
  const random = seedrandom.alea(`${monster.name}/${seed}`)
  const pick = <Item>(items: readonly Item[]): Item =>
    items[Math.floor(random() * items.length)] as Item
  const partners = ['Ash', 'Birch', 'Cedar'].map((name): Sheet => {
    const damage = `1d6 + ${Math.ceil(monster.hp / pick([4, 8, 16]))} ${pick(DAMAGE_TYPES)} damage`
    return {
      ...DUMMY,
      name,
      size: pick(['small', 'medium']),
      hp: 10 + Math.ceil(monster.hp * pick([0.3, 1, 2])),
      ac: 10 + Math.floor(monster.cr / 2),
      saves: allScores(pick([0, 0, 1 + Math.floor(monster.cr / 2)])),
      abilities: abilitiesOf(damage),
    }
  })
  const isGiant = monster.size === 'gargantuan'
  return encounterOf({
    map: isGiant ? { width: 20, height: 12 } : MAPS[seed % MAPS.length],
    distance: pick([15, 40]),
    creatures: [monster, ...partners],
    party: partners.map(({ name }) => ({ monster: name, deathSaves: true })),
    foes: [{ monster: monster.name, count: pick([1, 2]) }],
  }).setup
}
