import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'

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

/** Wording that the stat block reader understands, for the user to change. */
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
