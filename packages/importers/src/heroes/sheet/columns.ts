import { normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { SCORE_NAMES, SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'

/** Each field's headings, in lower case and without spaces. */
const HEADINGS = {
  name: 'name names character characters charactername char charname pc pcname hero heroname adventurer',
  player: 'player playername',
  class:
    'class classes characterclass classlevel classlevels classandlevel classlvl levelclass raceclass speciesclass classsubclass',
  subclass: 'subclass subclasses archetype',
  level: 'level levels lvl lv lev characterlevel totallevel',
  species: 'species race ancestry lineage speciesrace racespecies',
  ac: 'ac armorclass',
  hp: 'hp hps hitpoints health hpcurrentmax currentmaxhp',
  maxHp: 'maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum totalhp',
  hpLeft: 'currenthp hpcurrent curhp currhp hpleft currenthitpoints hitpointscurrent hitpointsleft',
  temporaryHp: 'temphp hptemp temporaryhp temphitpoints temporaryhitpoints',
  speed: 'speed spd movement move walkingspeed',
  initiative: 'initiative init initiativebonus initbonus initiativemodifier initiativemod initmod',
  armor: 'armor armorworn armortype',
  shield: 'shield',
  weapons: 'weapons weapon mainweapon meleeweapon rangedweapon attacks',
  spells: 'spells spell cantrips preparedspells spellsprepared spellsknown knownspells',
  feats: 'feats feat',
  features:
    'features traits classfeatures fightingstyle fightingstyles invocations eldritchinvocations metamagic maneuvers manoeuvres options',
  items: 'magicitems magicitem items attuneditems',
  resistant: 'resistances resistance damageresistances',
  potions: 'potions healingpotions potionsofhealing',
  /** Recognised only to tell a list of monsters from a party. */
  cr: 'cr challenge challengerating',
}

export type Field = keyof typeof HEADINGS | Score

const FIELDS = new Map<string, Field>([
  ...Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.split(' ').map((heading) => [heading, field as Field] as const),
  ),
  ...SCORES.flatMap((score) =>
    [score, normalizedName(SCORE_NAMES[score])].flatMap((heading) => [
      [heading, score] as const,
      [`${heading}score`, score] as const,
    ]),
  ),
])

const LONGEST_HEADING = 40

/** "Weapon 2", "Speed (ft)" and "Armour Class (AC)" count too, but not "Str (mod)". */
export function fieldOf(heading: string): Field | undefined {
  if (heading === '' || heading.length > LONGEST_HEADING) return undefined
  const plain = heading.replace(
    /\((?:ft\.?|feet|s|es|ac|hp)\)|(?<=weapon|spell|feat|item) ?#?\d+$|^(?:level \d|\d\w\w.level) (?=spells)/i,
    '',
  )
  return FIELDS.get(normalizedName(plain))
}
