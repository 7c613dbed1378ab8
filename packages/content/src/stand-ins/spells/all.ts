import type { Spell } from '../../spells/book.ts'
import { CANTRIP_STAND_INS } from './cantrips.ts'
import { CONTROL_STAND_INS } from './control.ts'
import { DAMAGE_STAND_INS } from './damage.ts'
import { ARCANE, spell } from './stand-in.ts'
import { SUMMON_STAND_INS } from './summons.ts'
import { WARD_STAND_INS } from './wards.ts'
import { WEAPON_STAND_INS } from './weapons.ts'

/** Listed so that a hero who has one is not said to lack anything. */
const OUT_OF_COMBAT: readonly Spell[] = [
  spell('Beast Bond', [1, 'Divination', 'Druid Ranger', 'VSM']),
  spell('Beast Sense', [2, 'Divination', 'Druid Ranger', 'S']),
  spell('Borrowed Knowledge', [2, 'Divination', 'Bard Cleric Warlock Wizard', 'VSM']),
  spell('Catnap', [3, 'Enchantment', 'Artificer Bard Sorcerer Wizard', 'SM']),
  spell('Ceremony', [1, 'Abjuration', 'Cleric Paladin', 'VSM']),
  spell('Control Flames', [0, 'Transmutation', 'Druid Sorcerer Wizard', 'S']),
  spell('Distort Value', [1, 'Illusion', `Bard ${ARCANE}`, 'V']),
  spell('Encode Thoughts', [0, 'Enchantment', 'Wizard', 'S']),
  spell('Feign Death', [3, 'Necromancy', 'Bard Cleric Druid Wizard', 'VSM']),
  spell('Friends', [0, 'Enchantment', `Bard ${ARCANE}`, 'SM']),
  spell('Mold Earth', [0, 'Transmutation', 'Druid Sorcerer Wizard', 'S']),
  spell('Shape Water', [0, 'Transmutation', 'Druid Sorcerer Wizard', 'S']),
  spell('Skywrite', [2, 'Transmutation', 'Artificer Bard Druid Wizard', 'VS']),
  spell('Snare', [1, 'Abjuration', 'Artificer Druid Ranger Wizard', 'SM']),
  spell('Telepathy', [8, 'Divination', 'Wizard', 'VSM']),
]

export const OTHER_SPELLS: readonly Spell[] = [
  ...CANTRIP_STAND_INS,
  ...CONTROL_STAND_INS,
  ...DAMAGE_STAND_INS,
  ...SUMMON_STAND_INS,
  ...WARD_STAND_INS,
  ...WEAPON_STAND_INS,
  ...OUT_OF_COMBAT,
]
