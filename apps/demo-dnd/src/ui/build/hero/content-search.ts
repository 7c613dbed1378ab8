// Finds whatever can be added to a hero, in the encounter's packs, the library's and ours.

import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { ARMORS, WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import { classesOf, HIGHEST_LEVEL, levelOf } from '@encounter-lab/content/heroes/plan.ts'
import type { Content, Origin } from '@encounter-lab/content/packs/content.ts'
import { type ItemChoice, itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import {
  lookUp,
  namesOf,
  normalizedName,
  optionsIn,
  speciesIn,
  spellIn,
  subclassIn,
} from '@encounter-lab/content/packs/lookup.ts'
import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { nearest } from '@encounter-lab/lab/files/input-error.ts'
import { isSamePack, uncheckedContentWith, withPacks } from '@encounter-lab/lab/heroes/own-packs.ts'
import { matcherFor } from '../../search.ts'
import { withChoice, withFeat } from './feat-edits.ts'
import {
  chosenFor,
  including,
  takesSeveral,
  withClassChanged,
  withClasses,
  withOptions,
  withShield,
  withSpells,
  withWeapon,
} from './hero-edits.ts'
import { type HeroChange, type HeroView, viewOf } from './hero-view.ts'

export interface Found {
  readonly name: string
  /** What it is, such as "Level 3 spell". */
  readonly kind: string
  /** "Stand-in", or the name of the user's pack. */
  readonly source: string | undefined
  /** The pack of the user's that it is in. */
  readonly pack: Pack | undefined
  /** All that it goes by. */
  readonly names: readonly string[]
  /** It would give the hero another class, which is seldom what is meant. */
  readonly isAnotherClass?: boolean
  readonly add: (view: HeroView) => ListedCombatant
}

interface Entry {
  readonly name: string
  readonly aliases?: readonly string[] | undefined
  readonly origin?: Origin
}

const MOST_FOUND = 12

function classIndexIn({ hero, content }: HeroView, name: string): number {
  const wanted = lookUp(content.classes, name)
  return classesOf(hero).findIndex((one) => wanted && lookUp(content.classes, one.class) === wanted)
}

function withSubclass(view: HeroView, className: string, subclass: string): ListedCombatant {
  const at = classIndexIn(view, className)
  return at >= 0
    ? withClassChanged(view.hero, at, { subclass })
    : withClasses(view.hero, [
        ...classesOf(view.hero),
        { class: className, level: SUBCLASS_LEVEL, subclass },
      ])
}

function withOption(view: HeroView, choiceName: string, option: string): ListedCombatant {
  const choice = view.features.find(({ name, offered }) => offered && name === choiceName)
  if (!choice) return view.hero
  return takesSeveral(choice)
    ? withOptions(view, choice, including(chosenFor(choice, view.features), option))
    : withChoice(view, choice, option)
}

/** "+1 Longsword" for a +1 Weapon, in a form that a file reads back as the same. */
function itemName(content: Content, { item, base, copies }: ItemChoice, typed: string): string {
  const guesses = base
    ? [item.name.replace(/Weapon|Sword|Axe|Armor/, base), `${item.name} (${base})`]
    : [item.name]
  const readsBack = (name: string): boolean => {
    const read = itemIn(content, name)
    return read?.item === item && read.base === base && read.copies === copies
  }
  return guesses.map((name) => (copies ? `${name} x${copies}` : name)).find(readsBack) ?? typed
}

export class ContentSearch {
  private readonly view: HeroView
  private readonly packs: readonly Pack[]
  private readonly content: Content
  private readonly all: readonly Found[]

  constructor(view: HeroView, library: readonly Pack[]) {
    this.view = view
    this.packs = withPacks(view.file.packs, library) ?? []
    this.content = uncheckedContentWith(this.packs)
    const seen = new Set<string>()
    this.all = this.candidates().filter(({ kind, name }) => {
      const key = `${kind} ${normalizedName(name)}`
      return !seen.has(key) && seen.add(key)
    })
  }

  /** Those that hold the words, the best first. */
  find(text: string): Found[] {
    const key = normalizedName(text)
    if (!key) return []
    const matches = matcherFor(text)
    const rankOf = ({ names }: Found): number => {
      const keys = names.map(normalizedName)
      if (keys.some((one) => one.startsWith(key))) return 0
      if (names.some(matches)) return 1
      return keys.some((one) => one.includes(key)) ? 2 : Number.POSITIVE_INFINITY
    }
    const partial = this.all
      .map((found) => ({ found, rank: rankOf(found) + (found.isAnotherClass ? 3 : 0) }))
      .filter(({ rank }) => Number.isFinite(rank))
      .sort(
        (one, other) => one.rank - other.rank || one.found.name.length - other.found.name.length,
      )
      .map(({ found }) => found)
    return [...new Set([...this.named(text), ...partial])].slice(0, MOST_FOUND)
  }

  /** Those that are spelt nearly alike. */
  guess(text: string): Found[] {
    const near = nearest(
      text,
      this.all.flatMap(({ names }) => names),
    )
    return [...new Set(near.flatMap((name) => this.named(name)))].filter(
      ({ isAnotherClass }) => !isAnotherClass,
    )
  }

  /** Those that a file would take this name for. */
  named(text: string): Found[] {
    const { content } = this
    const key = normalizedName(text)
    const species = speciesIn(content, text)
    const item = itemIn(content, text)
    const others = [
      spellIn(content, text)?.name,
      !item?.base && !item?.copies && item?.item.name,
      ...content.classes.map(({ name }) => subclassIn(content, name, text)?.name),
    ]
    const exact = this.all.filter(
      ({ name, names }) =>
        others.includes(name) || names.some((one) => normalizedName(one) === key),
    )
    return [
      ...(item?.base || item?.copies
        ? [this.itemOf({ ...item.item, name: itemName(content, item, text.trim()) })]
        : []),
      ...(species?.lineage && exact.length === 0
        ? [this.speciesOf({ ...species.species, name: species.lineage })]
        : []),
      ...exact.sort((one, other) => Number(!!one.isAnotherClass) - Number(!!other.isAnotherClass)),
    ]
  }

  /** With the packs of the library that they are in. */
  add(all: readonly Found[]): HeroChange {
    let { view } = this
    for (const { pack, add } of all) {
      const file = { ...view.file, packs: withPacks(view.file.packs, pack && [pack]) }
      view = viewOf(file, add(viewOf(file, view.hero)))
    }
    return { hero: view.hero, packs: view.file.packs }
  }

  private found(entry: Entry, kind: string, add: Found['add']): Found {
    const { origin } = entry
    const pack = origin?.check ? this.packs[Number(origin.path[1])] : undefined
    const isInEncounter = pack && this.view.file.packs?.some((one) => isSamePack(one, pack))
    const source = pack
      ? `${pack.name}${isInEncounter ? '' : ', in your library'}`
      : origin?.caveat && 'Stand-in'
    return { name: entry.name, names: namesOf(entry), kind, source, pack, add }
  }

  private itemOf(entry: Entry): Found {
    return this.found(entry, 'Magic item', (now) => {
      const weapon = lookUp(WEAPONS, itemIn(now.content, entry.name)?.base ?? '')
      const hero = weapon && !now.hero.weapons ? withWeapon(now, weapon) : now.hero
      return { ...hero, items: [...(hero.items ?? []), entry.name] }
    })
  }

  private speciesOf(entry: Entry): Found {
    return this.found(entry, 'Species', ({ hero, features }) => {
      const lineages = features.flatMap(
        ({ kind, feature }) => (kind === 'species' && feature.choice?.options) || [],
      )
      const options = hero.options?.filter((name) => !lookUp(lineages, name))
      return { ...hero, species: entry.name, options: options?.length ? options : undefined }
    })
  }

  private classCandidates(): Found[] {
    const { view, content } = this
    const room = HIGHEST_LEVEL - levelOf(view.hero)
    const has = (name: string): boolean => classIndexIn(view, name) >= 0
    const subclasses = content.subclasses
      .filter((one) => has(one.class) || room >= SUBCLASS_LEVEL)
      .map((one): Found => {
        const kind = `${one.class} subclass${has(one.class) ? '' : `, with ${SUBCLASS_LEVEL} levels of it`}`
        return {
          ...this.found(one, kind, (now) => withSubclass(now, one.class, one.name)),
          isAnotherClass: !has(one.class),
        }
      })
    const classes = content.classes
      .filter(({ name }) => room > 0 && !has(name))
      .map((one) =>
        this.found(one, 'Another class', (now) =>
          classIndexIn(now, one.name) >= 0
            ? now.hero
            : withClasses(now.hero, [...classesOf(now.hero), { class: one.name, level: 1 }]),
        ),
      )
    return [...subclasses, ...classes]
  }

  private candidates(): Found[] {
    const { view, content } = this
    const shield = this.found({ name: 'Shield' }, 'Armour', (now) => withShield(now, true))
    const isCaster = view.classes.some(({ magic }) => magic)
    return [
      // For a caster, the spell of that name comes first.
      ...(isCaster ? [] : [shield]),
      ...this.classCandidates(),
      ...content.feats.map((feat) => this.found(feat, 'Feat', (now) => withFeat(now, feat.name))),
      ...view.features.flatMap(({ name, offered, origin, kind }) =>
        (kind === 'species' ? [] : (offered?.options ?? []))
          .filter(({ feat }) => !feat)
          .map((option) =>
            this.found({ ...option, origin }, name, (now) => withOption(now, name, option.name)),
          ),
      ),
      ...content.spells.map((spell) =>
        this.found(spell, spell.level === 0 ? 'Cantrip' : `Level ${spell.level} spell`, (now) =>
          withSpells(now, including(now.spells, spell.name)),
        ),
      ),
      ...WEAPONS.map((weapon) => this.found(weapon, 'Weapon', (now) => withWeapon(now, weapon))),
      ...ARMORS.map(({ name }) =>
        this.found({ name, aliases: [name.replace(' Armor', '')] }, 'Armour', ({ hero }) => ({
          ...hero,
          armor: name,
        })),
      ),
      shield,
      ...content.items.map((item) => this.itemOf(item)),
      ...content.species.flatMap((species) => {
        const lineages = optionsIn(species.features).filter(({ name }) =>
          name.endsWith(` ${species.name}`),
        )
        return [species, ...lineages].map((one) =>
          this.speciesOf({ ...one, origin: species.origin }),
        )
      }),
    ]
  }
}
