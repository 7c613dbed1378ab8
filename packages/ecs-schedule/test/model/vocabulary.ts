/** What the model's worlds are made of. Observers are registered in this order. */
export const TRAITS = {
  Tag: {},
  Num: { a: 0, b: 1 },
  Ref: { to: null },
  Box: { items: [] },
  Needy: {},
  Template: {},
}

export const RELATIONS = {
  ChildOf: { exclusive: true, autoDestroy: 'source' },
  Likes: { store: { a: 0 } },
  Owns: { autoDestroy: 'target' },
  PartOf: { autoDestroy: 'source' },
}

/** Needy requires Num. */
export const REQUIRES = { Needy: 'Num' }

export const KEYS = [...Object.keys(TRAITS), ...Object.keys(RELATIONS)]

/** Each change reader's terms, and the keys whose changes it reports. */
export const CHANGE_READERS = {
  nums: { terms: [{ key: 'Num' }, { not: [{ key: 'Tag' }] }], follows: ['Num'] },
  mixed: {
    terms: [{ or: [{ key: 'Likes', target: '*' }, { key: 'Box' }] }],
    follows: ['Likes', 'Box'],
  },
}
