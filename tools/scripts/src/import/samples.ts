import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { readImport } from '@encounter-lab/importers/read.ts'
import { heroSummary } from '@encounter-lab/importers/summary.ts'
import { type CreatureSummary, summarize } from '@encounter-lab/lab/text/abilities/creature.ts'

const RED = 'Adult Red Dragon'
const GOBLIN = 'Goblin 15 7 0.25 2, Scimitar 4 5, Shortbow 4 5'
const WARRIOR = 'Goblin Warrior 15 10 0.25 2, Scimitar 4 5, Shortbow 4 5'
const OLD_MAGE = 'Mage 12 40 6 2, Spellcasting 6 DC14, Dagger 5 4'
const NEW_MAGE = 'Mage 15 81 6 2, Arcane Burst 6 16, Spellcasting DC14'
const OLD_RED = `${RED} 19 256 17 0, Bite 14 26, Claw 14 15, Tail 14 17, Fire Breath DC21 63, Wing Attack DC22 15`
const NEW_RED = `${RED} 19 256 17 12, Rend 14 18, Fire Breath DC21 59, Spellcasting 12 DC20`
const ABOLETH = 'Aboleth 17 135 10 -1, Tail 9 15'
const CENTAUR = 'Centaur 12 45 2 2, Pike 6 9, Hooves 6 11, Longbow 4 6'

/**
 * Model-labelled from the files. A creature is its name, AC, hit points, CR and initiative, then
 * abilities with their bonus, DC and damage. A hero has its level for a CR, and its saves and
 * slots too. A map is its size and doors.
 */
const EXPECTED: Readonly<Record<string, readonly string[]>> = {
  '5e-bits-json/2024-monsters.json': [
    'Aboleth 17 150 10 -1, Tentacle 9 12',
    'Adult Black Dragon 19 195 14 2',
    'Adult Blue Dragon 19 212 16 0',
  ],
  '5e-bits-json/adult-red-dragon.json': [OLD_RED],
  '5e-bits-json/goblin.json': [GOBLIN],
  '5e-bits-json/mage.json': [OLD_MAGE],
  '5etools-json/adult-red-dragon.json': [NEW_RED],
  '5etools-json/goblin-warrior.json': [WARRIOR],
  '5etools-json/mage.json': [NEW_MAGE],
  'beyond-json/monk-8.json': ['Sample Monk 17 67 8 5, saves 4 8 6 0 2 0, Quarterstaff 10 11'],
  'critterdb-json/fire-giant.json': ['Fire Giant 18 162 9 -1, Greatsword 11 28, Rock 11 29'],
  'fight-club-xml/six-monsters.xml': [
    'Lich 17 135 21 3, Spellcasting 12 DC20, Paralyzing Touch 12 DC18 10, Disrupt Life DC18 21',
    'Troll 15 84 5 1, Bite 7 7, Claw 7 11',
    OLD_RED,
    OLD_MAGE,
    GOBLIN,
    'Swarm of Rats 10 24 0.25 0, Bites 2 7',
  ],
  'foundry-actor-json/adult-red-dragon.json': [OLD_RED],
  'foundry-actor-json/akra-dragonborn-cleric.json': [
    'Akra (Dragonborn Cleric) 16 9 1 0, saves 3 0 1 -1 4 1, slots 2, Mace 5 6, Guiding Bolt 4 14',
  ],
  'foundry-actor-json/akra-level-5.json': [
    'Akra 18 38 5 -1, saves 1 -1 2 2 7 3, slots 4 3 2, Mace 4 4, Guiding Bolt 7 14, Sacred Flame DC15 9',
  ],
  'foundry-actor-json/beiro-level-11.json': [
    'Beiro 17 80 11 2, saves 0 7 3 2 0 10, slots 4 3 3 3 2 1, Dagger 6 4, Starry Wisp 9 13, Vicious Mockery DC17 10',
  ],
  'foundry-actor-json/krusk-level-11.json': [
    'Krusk 23 92 11 3, saves 7 1 4 2 7 8, slots 4 3 3, Warhammer 10 14, Javelin 9 12',
  ],
  'foundry-actor-json/merric-level-17.json': [
    'Merric 17 209 17 2, saves 11 2 11 -1 0 1, Halberd 11 17, Warhammer 14 13, Trident 11 DC19 10',
  ],
  'foundry-actor-json/morthos-level-17.json': [
    'Morthos 19 155 17 2, saves 0 2 10 1 -1 11, slots 4 3 3 3 2 1 1 1 1, Fire Bolt 14 22, Fireball DC19 28',
  ],
  'foundry-actor-json/goblin.json': [GOBLIN],
  'foundry-actor-json/mage.json': [OLD_MAGE],
  'homebrewery-md/centaur-legacy.md': [CENTAUR],
  'homebrewery-md/centaur-v3.md': [CENTAUR],
  'improved-initiative-json/adult-red-dragon.json': [`${OLD_RED}, Lair Action 1 DC15 21`],
  'improved-initiative-json/goblin.json': [GOBLIN],
  'improved-initiative-json/mage.json': [OLD_MAGE],
  'improved-initiative-json/sample_players.json': [
    'Gregorr 17 12 1 -1',
    'Shem 18 11 1 -1',
    'Underfoot 14 9 1 3',
    'Ellumyr 12 8 1 2',
  ],
  'map-image/fire-room.preview.png': ['a grid to align'],
  'map-image/north-rooms.preview.png': ['a grid to align'],
  'obsidian-md/basic-5e-layout.md': [
    'Ancient Black Dragon 22 367 21 2, Spellcasting 9 DC17, Bite 15 28, Acid Breath DC22 67, Wing Attack DC23 15',
  ],
  'open5e-v1-json/aboleth.json': [ABOLETH],
  'open5e-v1-json/page-srd-only.json': [ABOLETH, 'Acolyte 10 9 0.25 0, Club 2 2', OLD_RED],
  'open5e-v2-json/ancient.json': [
    'Ancient Red Dragon 22 546 24 0, Bite 17 35, Fire Breath DC24 91, Wing Attack DC25 17',
  ],
  'open5e-v2-json/goblin.json': [GOBLIN],
  'open5e-v2-json/guard.json': ['Guard 16 11 0.125 1, Spear 3 4'],
  'text-2014/bugbear.txt': ['Bugbear 16 27 1 2, Morningstar 4 11, Javelin 4 9'],
  'text-2014/ghost.txt': ['Ghost 11 45 4 1, Withering Touch 5 17, Horrifying Visage DC13'],
  'text-2014/glabrezu.txt': [
    'Glabrezu 17 157 9 2, Innate Spellcasting DC16, Pincer 9 16, Fist 9 7',
  ],
  'text-2014/lich.txt': [
    'Lich 17 135 21 3, Spellcasting 12 DC20, Paralyzing Touch 12 DC18 10, Disrupt Life DC18 21',
  ],
  'text-2024/adult-red-dragon.txt': [
    NEW_RED,
    'Fiery Rays is there twice',
    'Spellcasting is there twice',
  ],
  'text-2024/goblin-warrior-and-boss.txt': [WARRIOR, 'Goblin Boss 17 21 1 2, Scimitar 4 5'],
  'text-2024/mage.txt': [NEW_MAGE],
  'text-2024/young-red-dragon.txt': [
    'Young Red Dragon 18 178 10 4, Rend 10 16, Fire Breath DC17 56',
  ],
  'uvtt/azheim-meeting.dd2vtt': ['8 by 8 with 0 doors'],
  'uvtt/chamber-of-echoing-grief.dd2vtt': ['10 by 10 with 0 doors'],
  'uvtt/red-tower-base.dd2vtt': ['10 by 12 with 4 doors'],
}

const spaced = (...parts: (string | number | undefined)[]): string =>
  parts.filter((part) => part !== undefined).join(' ')

function factsOf({ name, ac, hp, cr, initiative, abilities }: CreatureSummary): string[] {
  return [
    spaced(name, ac, hp, cr, initiative),
    ...abilities.map((one) =>
      spaced(one.name, one.toHit, one.saveDc && `DC${one.saveDc}`, one.averageDamage),
    ),
  ]
}

function faultsIn(folder: string, path: string): string[] {
  const { creatures, heroes, maps, errors } = readImport(readFileSync(join(folder, path)), path)
  const found = [
    ...creatures.map(({ sheet, notes }) => [
      ...factsOf(summarize(withSpells(sheet))),
      ...notes.map((note) => note.split(',')[0]),
    ]),
    ...heroes
      .map(heroSummary)
      .map((hero) => [
        ...factsOf(hero),
        spaced('saves', ...Object.values(hero.saves)),
        spaced('slots', ...hero.slots),
      ]),
    ...maps.map(({ map, needsAlignment }) => [
      needsAlignment
        ? 'a grid to align'
        : `${map.width} by ${map.height} with ${map.doors?.length ?? 0} doors`,
    ]),
  ]
  const missing = (EXPECTED[path] ?? ['figures to check']).flatMap((line) => {
    const wanted = line.split(', ')
    const facts = found.find((one) => one.includes(wanted[0] ?? '')) ?? []
    return wanted.filter((fact) => !facts.includes(fact))
  })
  return [
    ...errors.map(({ message }) => message),
    ...missing.map((fact) => `expected ${fact}`),
  ].map((fault) => `${path}: ${fault}`)
}

export function checkSamples(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\/.*\./.test(path),
  )
  console.log(`${paths.length} sample files.`)
  return paths.flatMap((path) => faultsIn(folder, path))
}
