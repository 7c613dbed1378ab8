import { expect, type Locator, type Page } from '@playwright/test'
import { awaitChoice } from './fifth.ts'
import { openFile } from './lab.ts'
import { button, PHONE, press } from './page.ts'

// Fights that are set up to show one thing, whatever the dice.

export const SIZES = { desktop: {}, phone: PHONE }

export const FIRST = { overrides: { initiative: 90 } }
export const LAST = { overrides: { initiative: -90 } }

const scores = (value: number): object =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((score) => [score, value]))

export function creature(name: string, ...abilities: object[]): object {
  return {
    ...{ name, size: 'medium', types: ['humanoid'], cr: 0, xp: 0, proficiency: 2 },
    ...{ ac: 10, hp: 100, initiative: 0, speeds: { walk: 30 } },
    ...{ scores: scores(10), saves: scores(0), abilities },
  }
}

/** A free ability that always works on a creature in view. */
export function aimed(name: string, ...steps: object[]): object {
  return { name, cost: 'free', target: { aim: 'creature', range: 100 }, steps }
}

export function onSelf(name: string, effect: object): object {
  return { name, cost: 'free', steps: [{ do: 'effect', effect: { name, ...effect } }] }
}

export async function play(page: Page, encounter: object): Promise<void> {
  await openFile(page, encounter)
  await button(page, 'Play it').click()
  await page.getByLabel('Speed').selectOption('Instant')
  await awaitChoice(page)
  await page.getByRole('grid').focus()
}

export const tiles = (page: Page): Locator => page.locator('.tiles').getByRole('button')
export const tooltip = (page: Page): Locator => page.locator('.tooltip')

/** Chooses a tile, picks a target with Tab if one is named, and confirms. */
export async function use(page: Page, ability: string, target?: string): Promise<void> {
  if ((await button(page, ability).getAttribute('aria-pressed')) !== 'true')
    await button(page, ability).click()
  if (target) {
    await expect(async () => {
      await press(page, 'Tab')
      await expect(tooltip(page)).toContainText(target, { timeout: 200 })
    }).toPass({ intervals: [0], timeout: 10_000 })
  }
  await button(page, 'Confirm').click()
}

export const arrows = (direction: string, count: number): string[] =>
  Array(count).fill(`Arrow${direction}`)
