/** What the model's worlds are made of. Observers are registered in this order. */
export const TRAITS = {
  Tag: {},
  Num: { a: 0, b: 1 },
  Ref: { to: null },
  Box: { items: [] },
  Needy: {},
  Template: {},
  Mine: { a: 0 },
}

export const RELATIONS = {
  ChildOf: { exclusive: true, autoDestroy: 'source' },
  Likes: { store: { a: 0 } },
  Owns: { autoDestroy: 'target' },
  PartOf: { autoDestroy: 'source' },
  Watches: { exclusive: true, local: true },
}

export const LOCAL = ['Mine', 'Watches']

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

/** The terms of each follower, and the keys whose changes it reports. */
export const FOLLOWERS = {
  scene: { terms: [{ key: 'Num' }, { not: [{ key: 'Tag' }] }], follows: ['Num'] },
  links: {
    terms: [
      {
        or: ['Likes', 'Watches']
          .map((key) => ({ key, target: '*' }))
          .concat({ key: 'Box' }, { key: 'Mine' }),
      },
    ],
    follows: ['Likes', 'Watches', 'Box', 'Mine'],
  },
}
