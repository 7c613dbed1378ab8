import { nameIn } from '@encounter-lab/importers/stat-block/title/read.ts'
import { FOES_AROUND } from '@encounter-lab/lab/ability-form/targets.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'

type Template = (others: readonly Ability[]) => Ability

function template(
  cost: Cost,
  title: string,
  text: string | ((attack: string) => string),
): Template {
  return (others) => {
    const attack = others.find(({ steps }) => steps?.[0]?.do === 'attack')?.name ?? 'Strike'
    return {
      name: title,
      cost,
      source: { title, text: typeof text === 'string' ? text : text(attack) },
    }
  }
}

const FIRE: Step = {
  do: 'damage',
  parts: [{ dice: { count: 2, sides: 6, bonus: 0 }, type: 'fire' }],
}

/** What a new ability starts as, for the user to change in its fields or in its text. */
export const TEMPLATES = {
  'Melee attack': template(
    'action',
    'Strike',
    'Melee Attack Roll: +4, reach 5 ft. Hit: 7 (1d10 + 2) Slashing damage.',
  ),
  'Ranged attack': template(
    'action',
    'Shot',
    'Ranged Attack Roll: +4, range 60/240 ft. Hit: 6 (1d8 + 2) Piercing damage.',
  ),
  'Attack that grapples': template(
    'action',
    'Grab',
    'Melee Attack Roll: +4, reach 10 ft. Hit: 5 (1d6 + 2) Bludgeoning damage. If the target is a Medium or smaller creature, it has the Grappled condition (escape DC 12).',
  ),
  Multiattack: template(
    'action',
    'Multiattack',
    (attack) => `This creature makes two ${attack} attacks.`,
  ),
  'Breath or blast': template(
    'action',
    'Blast (Recharge 5-6)',
    'Dexterity Saving Throw: DC 12, each creature in a 30-foot Cone. Failure: 14 (4d6) Fire damage. Success: Half damage.',
  ),
  'Save against a condition': template(
    'bonus',
    'Glare',
    'Wisdom Saving Throw: DC 12, one creature this creature can see within 30 feet. Failure: The target has the Frightened condition until the end of its next turn.',
  ),
  Reaction: (): Ability => ({
    name: 'Backlash',
    cost: 'reaction',
    on: 'struck',
    when: [{ is: 'melee' }],
    steps: [FIRE],
  }),
  Aura: (): Ability => ({
    name: 'Aura',
    cost: 'passive',
    grants: { triggers: [{ on: 'turnEnd', target: FOES_AROUND, steps: [FIRE] }] },
  }),
  Spells: template(
    'action',
    'Spellcasting',
    'This creature casts one of the following spells, using Wisdom as the spellcasting ability (spell save DC 13): At Will: Sacred Flame 1/Day Each: Hold Person, Fireball',
  ),
  'Spells with slots': template(
    'passive',
    'Spellcasting',
    'This creature is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 13). Cantrips (at will): sacred flame 1st level (4 slots): bless, guiding bolt 2nd level (2 slots): hold person',
  ),
  Regeneration: template(
    'passive',
    'Regeneration',
    'This creature regains 5 Hit Points at the start of each of its turns.',
  ),
  'Magic resistance': template(
    'passive',
    'Magic Resistance',
    'This creature has Advantage on saving throws against spells and other magical effects.',
  ),
  'Legendary resistance': template(
    'passive',
    'Legendary Resistance (3/Day)',
    'If this creature fails a saving throw, it can choose to succeed instead.',
  ),
  'Legendary action': template(
    'legendary',
    'Lash Out',
    (attack) => `This creature makes one ${attack} attack.`,
  ),
  'Lair action': template(
    'lair',
    'Tremor',
    'Dexterity Saving Throw: DC 13, each enemy within 60 feet. Failure: The target has the Prone condition.',
  ),
} satisfies Record<string, Template>

/** With a number after its name if that is taken, since abilities refer to each other by name. */
export function newAbility(kind: keyof typeof TEMPLATES, others: readonly Ability[]): Ability {
  const ability = TEMPLATES[kind](others)
  const { source } = ability
  const usual = nameIn(ability.name)
  // The reader knows these two by their names.
  if (/^(Multiattack|Spellcasting)$/.test(usual)) return ability
  let name = usual
  for (let number = 2; others.some((other) => other.name === name); number++)
    name = `${usual} ${number}`
  return {
    ...ability,
    name,
    ...(source && { source: { ...source, title: source.title.replace(usual, name) } }),
  }
}
