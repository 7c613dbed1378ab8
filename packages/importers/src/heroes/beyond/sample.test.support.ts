type Json = Record<string, unknown>

export const modifier = (
  type: string,
  subType: string,
  value: number | null,
  more: Json = {},
): Json => ({
  ...{ type, subType, value, restriction: '', statId: null, componentId: 1 },
  ...more,
})

export const item = (name: string, definition: Json = {}, more: Json = {}): Json => ({
  ...{ id: name, equipped: true, quantity: 1, isAttuned: false },
  definition: { name, canEquip: true, grantedModifiers: [], ...definition },
  ...more,
})

export const feature = (id: number, name: string, requiredLevel = 1, description = ''): Json => ({
  definition: { id, name, requiredLevel, description },
})

/** Its feature 1 comes at level 1, and its feature 2 at level 12. */
export function heroClass(name: string, level: number, hitDice: number, more: Json = {}): Json {
  return {
    ...{ id: 7, level, isStartingClass: true },
    definition: {
      name,
      hitDice,
      classFeatures: [{ id: 1 }, { id: 2 }],
      sources: [{ sourceId: 145 }],
    },
    classFeatures: [feature(1, 'Proficiencies'), feature(2, 'Ability Score Improvement', 12)],
    ...more,
  }
}

/** A dwarf fighter of level 4, with Dexterity 16, Constitution 14 and 30 hit points rolled. */
export function beyondCharacter(more: Json = {}): Json {
  return {
    name: 'Tarn',
    stats: [15, 16, 14, 8, 12, 10].map((value, at) => ({ id: at + 1, value })),
    ...{ baseHitPoints: 30, removedHitPoints: 0, preferences: { hitPointType: 2 } },
    race: { fullName: 'Dwarf', sizeId: 4, weightSpeeds: { normal: { walk: 30, fly: 0 } } },
    classes: [heroClass('Fighter', 4, 10, { subclassDefinition: { name: 'Champion' } })],
    ...{ inventory: [], modifiers: {} },
    ...more,
  }
}
