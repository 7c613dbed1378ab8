import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { grappleSteps } from '@encounter-lab/rules-5e/schema/standard.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { afterwards, madeWith, not } from '../builders.ts'
import {
  advantageOn,
  builtIn,
  changing,
  feature,
  ON_OWN_TURN,
  ONCE_A_TURN,
} from '../feature-builders.ts'
import { UNARMED_STRIKE } from '../heroes/wielded.ts'
import type { WeaponChange } from '../packs/changes.ts'
import { formula, onlyIf } from '../packs/placeholders.ts'
import type { Feat, Raise } from '../packs/schema.ts'
import { EPIC_BOONS } from './epic-boons.ts'

const MAGIC_INITIATE = 'Magic Initiate'

/** Each list has a free casting of its own. That of the first goes by the feat's plain name. */
function initiate(
  list: string,
  cantrips: readonly string[],
  usual: string,
  earlier: readonly string[],
): Feat {
  const name = `${MAGIC_INITIATE} (${list})`
  const hasEarlier = [
    'false',
    ...earlier.map((other) => `has('${MAGIC_INITIATE} (${other})')`),
  ].join(' || ')
  const spell = `=listedSpell(1, '${list}') || '${usual}'`
  const pool = onlyIf(hasEarlier, name, MAGIC_INITIATE)
  return {
    name,
    changes: { prepared: [...cantrips, spell], freeCastings: [{ spell, pool }] },
    ability: { resources: [{ name: pool, count: 1 }] },
  }
}

const GRAPPLE_DC = formula('8 + proficiency + wrestling')

const GRAPPLER: Feat = {
  level: 4,
  name: 'Grappler',
  replacesImprovement: true,
  raises: [{ among: ['str', 'dex'], by: 1, most: 20 }],
  ability: {
    cost: 'free',
    on: 'hits',
    uses: ONCE_A_TURN,
    when: [
      ON_OWN_TURN,
      { is: 'by', names: [UNARMED_STRIKE.name] },
      { is: 'swung', tags: ['unarmed'], self: true },
      not({ is: 'twoSizesLarger' }),
    ],
    steps: [afterwards(...grappleSteps(GRAPPLE_DC))],
    grants: {
      benefits: ['dragsFreely'],
      rolls: [
        advantageOn('attack', {
          when: [{ is: 'condition', conditions: ['grappled'], mine: true }],
        }),
      ],
    },
    missing: ['It drags even a larger creature at full speed.'],
  },
}

const ONE_POINT: Raise = { among: SCORES, by: 1, most: 20 }

const style = (name: string, text: string, weaponChange: WeaponChange): Feat => ({
  ...builtIn(1, name, text),
  weaponChange,
})

/** With the fighting styles. */
export const FEATS: readonly Feat[] = [
  {
    name: 'Alert',
    changes: { initiative: formula('proficiency') },
    ability: { missing: ['It never swaps its initiative.'] },
  },
  initiate('Cleric', ['Spare the Dying', 'Light'], 'Healing Word', []),
  initiate('Druid', ['Starry Wisp', 'Druidcraft'], 'Healing Word', ['Cleric']),
  initiate('Wizard', ['Ray of Frost', 'Light'], 'Shield', ['Cleric', 'Druid']),
  feature(1, 'Savage Attacker', {
    uses: ONCE_A_TURN,
    grants: {
      triggers: [
        { on: 'hits', when: [madeWith('weapon'), { is: 'heldWeapon' }], steps: [{ do: 'savage' }] },
      ],
    },
  }),
  changing(1, 'Skilled', { skills: { count: 3 } }),
  {
    level: 4,
    name: 'Ability Score Improvement',
    replacesImprovement: true,
    raises: [ONE_POINT, ONE_POINT],
  },
  GRAPPLER,
  style(
    'Archery',
    'Adds 2 to its attack rolls with ranged weapons.',
    onlyIf('weapon.ranged', { bonus: 2 }),
  ),
  feature(
    1,
    'Defense',
    onlyIf<Partial<Ability>>(
      "armor != 'none'",
      { bodily: true, grants: { ac: 1 } },
      { builtIn: 'Adds nothing to its AC without armour.' },
    ),
  ),
  style(
    'Great Weapon Fighting',
    'With a melee weapon in both hands, no damage die counts as less than 3.',
    onlyIf('!weapon.ranged', { least: 3 }),
  ),
  style('Two-Weapon Fighting', 'Adds its modifier to the extra attack of a Light weapon.', {
    addsModifierToExtraAttack: true,
  }),
  ...EPIC_BOONS,
]
