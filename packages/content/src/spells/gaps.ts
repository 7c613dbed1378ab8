/** What is missing from the spells that take effect only in part. */
export const GAPS: Readonly<Record<string, string>> = {
  'Arcane Hand': 'The hand only punches, and can’t be hurt.',
  'Calm Emotions': 'It only guards allies against charm and fear.',
  Contagion: 'The sickness lasts four turns, hampers Wisdom saves, and allows no further save.',
  'Dimension Door': 'It takes nobody along, and goes only to a place in view.',
  'Dispel Evil and Good': 'It frees nobody from an enchantment.',
  "Dragon's Breath": 'Only the caster can get the breath.',
  'Gust of Wind':
    'The wind stays where it was first blown, slows in both directions, and clears no fog.',
  'Heat Metal': 'It heats armour, and not weapons.',
  'Plant Growth': 'The growth is ordinary difficult terrain, for foes alone.',
  Polymorph: 'It only turns a foe into a harmless beast, until that is hurt.',
  'Resilient Sphere': 'It only encloses foes, who leave the map meanwhile.',
  Suggestion: 'The suggestion is always to stand aside.',
  Telekinesis: 'It only pushes creatures away and holds them.',
  'Wall of Fire': 'The wall is always a ring that burns inward, and hides nothing.',
  'Wall of Ice': 'It chills those on whom it is raised, and leaves no wall.',
  Web: 'The webs don’t burn.',
  'Wind Wall': 'It batters a line from the caster, and leaves no wall.',
}
