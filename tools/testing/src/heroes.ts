import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'

interface HeroInEncounter extends Sheet {
  readonly speed: number
  readonly caveats: readonly string[]
}

/** A hero as an encounter has it, with its features' bonuses in its AC and speed. */
export function heroInEncounter(listed: ListedCombatant): HeroInEncounter {
  const { setup, caveats } = encounterOf({ party: [listed], foes: [{ monster: 'Rat' }] })
  const { sheet, acBonus, speedBonus } = new CompiledCreature(setup.sheets[0] as Sheet, [])
  return { ...sheet, ac: sheet.ac + acBonus, speed: sheet.speeds.walk + speedBonus, caveats }
}

type Json = Record<string, unknown>

export function foundryItem(
  type: string,
  name: string,
  system: Json = {},
  effects: Json[] = [],
): Json {
  return { _id: name.replace(/\W/g, ''), type, name, system, effects }
}

/** A fighter of level 3, with 10 + 6 + 7 hit points before its Constitution of 14. */
export function foundryActor(items: Json[] = [], attributes: Json = {}): Json {
  const scores = { str: 16, dex: 16, con: 14, int: 8, wis: 12, cha: 10 }
  const abilities = Object.entries(scores).map(([score, value]) => [
    score,
    { value, proficient: +['str', 'con'].includes(score) },
  ])
  const fighter = foundryItem('class', 'Fighter', {
    ...{ identifier: 'fighter', levels: 3, hd: { denomination: 'd10' }, source: { rules: '2024' } },
    advancement: [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 7 } }],
  })
  return {
    name: 'Tarn',
    type: 'character',
    system: {
      abilities: Object.fromEntries(abilities),
      attributes: { ac: { calc: 'default' }, hp: { max: null }, ...attributes },
    },
    items: items.some(({ type }) => type === 'class') ? items : [fighter, ...items],
  }
}

export const INITIATIVE_PLAYER = {
  ...{ Name: 'Odile', Type: 'Wood Elf Ranger', Challenge: '5', Player: 'player' },
  HP: { Value: 41, Notes: '' },
  AC: { Value: 17, Notes: '(studded leather)' },
  Abilities: { Str: 10, Dex: 18, Con: 14, Int: 8, Wis: 14, Cha: 10 },
  ...{ InitiativeModifier: 1, Speed: ['35 ft.', 'climb 20 ft.'], DamageResistances: ['Cold'] },
  Saves: [{ Name: 'Dex', Modifier: 8 }],
  Traits: [
    {
      Name: 'Spellcasting',
      Content: 'She casts with Wisdom.\n1st level: Cure Wounds, Thorn Volley',
    },
    { Name: 'Archery', Content: '' },
    { Name: 'Owl Friend', Content: '' },
  ],
  Actions: [{ Name: 'Longbow', Content: '' }],
}
