import { expect, type Locator, type Page } from '@playwright/test'
import { draw, enter, field, goTo, openFile, pick } from './lab.ts'
import { button, cellOf, expectAccessible, initiativeOf, log, press, test } from './page.ts'
import {
  aimed,
  arrows,
  creature,
  FIRST,
  LAST,
  onSelf,
  play,
  SIZES,
  tiles,
  tooltip,
  use,
} from './staged.ts'

test.describe.configure({ timeout: 120_000 })

const CAVE = [
  '################',
  '#......#.......#',
  '#..^^..#...!!..#',
  '#..^^......!!..#',
  '#..........!!..#',
  '#.__...#.......#',
  '#.__...#..%%%..#',
  '#......#..%%.~~#',
  '################',
]

/** What the light layer draws on a square. */
function lightDrawnOn(page: Page, x: number, y: number): Promise<string | undefined> {
  return page
    .locator('.light-layer path')
    .evaluateAll(
      (paths: SVGPathElement[], point) =>
        paths.find((path) => path.isPointInFill(point))?.dataset.light,
      { x: x + 0.5, y: y + 0.5 },
    )
}

const lamps = (page: Page): Locator => page.locator('.board use')

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options)

    test('a torch lights the way, a move warns of fire, and a dropped torch burns on', async ({
      page,
    }) => {
      await play(page, {
        map: {
          rows: CAVE,
          light: 'dark',
          ground: 'cave',
          lamps: [{ at: [14.5, 1.5], bright: 5, dim: 10 }],
        },
        party: [{ class: 'Fighter', level: 3, weapons: ['Greatsword'], at: [2, 3], ...FIRST }],
        foes: [
          { monster: 'Ogre', at: [5, 3], ...LAST },
          { monster: 'Wolf', at: [14, 5], hidden: true, ...LAST },
        ],
      })
      const drawn = (): Promise<unknown[]> =>
        Promise.all(
          [
            [2, 1],
            [9, 3],
            [14, 1],
            [13, 7],
          ].map(([x, y]) => lightDrawnOn(page, x, y)),
        )
      expect(await drawn()).toEqual(['bright', 'dim', 'bright', 'dark'])
      await expect(page.locator('.token[data-concealment=hidden]')).toHaveCount(1)
      await press(page, ...arrows('Right', 2))
      await expect(tooltip(page)).toContainText('Takes 2d6 fire damage on the way')
      await expect(tooltip(page)).toContainText('Bright light · fire, 2d6 damage')
      await expectAccessible(page)
      await press(page, 'Enter')
      await expect(log(page)).toContainText('burning ground')

      await use(page, 'Greatsword')
      await expect(page.locator('.dropped')).toHaveCount(1)
      await press(page, 'ArrowLeft', 'ArrowRight')
      expect(await lightDrawnOn(page, 2, 1)).toBe('bright')
    })

    test('the torch is on the bar only out of bright light, and Darkness is drawn by day', async ({
      page,
    }) => {
      const fight = (light: string): object => ({
        map: { width: 16, height: 10, light },
        party: [{ class: 'Wizard', level: 3, spells: ['Darkness'], at: [2, 3], ...FIRST }],
        foes: [{ monster: 'Ogre', at: [9, 3], ...LAST }],
      })
      await play(page, fight('sunlit'))
      await expect(page.locator('.light-layer')).toHaveCount(0)
      await expect(tiles(page).filter({ hasText: /torch/i })).toHaveCount(0)
      await use(page, 'Darkness')
      await expect.poll(() => lightDrawnOn(page, 9, 3)).toBe('dark')
      expect(await lightDrawnOn(page, 2, 3)).toBe('sunlit')

      await play(page, fight('dim'))
      await use(page, 'Light a torch')
      await expect.poll(() => lightDrawnOn(page, 3, 3)).toBe('bright')
      await expect(button(page, 'Light a torch')).toHaveCount(0)
    })

    test('a pit, a burrow and a dropped weapon show, and their ways out come first', async ({
      page,
    }) => {
      const shove = aimed('Heave', { do: 'disarm' }, { do: 'push', feet: 5 })
      await play(page, {
        map: { rows: CAVE, ground: 'sand' },
        creatures: [
          {
            ...creature('Digger', shove, onSelf('Fade', { benefits: ['ethereal'] })),
            speeds: { walk: 30, burrow: 30 },
          },
        ],
        party: [
          { monster: 'Digger', at: [5, 5], ...FIRST },
          { class: 'Fighter', level: 3, at: [4, 5], overrides: { initiative: 50 } },
          { monster: 'Digger', name: 'Spirit', at: [6, 2], overrides: { initiative: 25 } },
        ],
        foes: [{ monster: 'Ogre', at: [8, 1], ...LAST }],
      })
      await use(page, 'Heave', 'Fighter')
      await expect(cellOf(page, /Fighter.*10 ft down/)).toHaveCount(1)
      await expect(tiles(page).first()).toHaveText('Burrow')
      await press(page, '1', 'Enter')
      await expect(page.locator('.token[data-concealment=underground]')).toHaveCount(1)
      await expect(tiles(page).first()).toHaveText('Emerge')
      await expect(button(page, 'Burrow')).toHaveCount(0)

      await press(page, 'e')
      await expect(page.getByRole('status')).toHaveText("Fighter's turn")
      await press(page, 'ArrowRight')
      await expect(tooltip(page)).toContainText('It has to climb out first')
      await expect(tooltip(page)).toContainText(/Fighter’s \w+ lies here/)
      await button(page, 'Stand up').click()
      await use(page, 'Dash')
      await expect(tiles(page).first()).toHaveText('Climb out')
      await use(page, 'Climb out')
      await expect(initiativeOf(page, 'Fighter')).not.toContainText('Down a pit')
      await expect(button(page, 'Climb out')).toHaveCount(0)

      await press(page, 'e')
      await use(page, 'Fade')
      await expect(page.locator('.token[data-concealment=ethereal]')).toHaveCount(1)
    })

    test('hazards and lamps are drawn in Build, and outlast a resize, Undo and a link', async ({
      page,
    }) => {
      await openFile(page, {
        map: { width: 16, height: 10 },
        party: [{ class: 'Fighter', level: 3, at: [1, 1] }],
        foes: [{ monster: 'Ogre', at: [12, 1] }],
      })
      const readout = page.locator('.tool-settings p')
      await draw(page, 'Pit', [2.5, 6.5], [3.5, 7.5])
      await pick(page, 'Depth of all pits', '20 ft')
      await expect(readout).toContainText('pit, 20 ft deep')
      await draw(page, 'Chasm', [7.5, 4.5], [8.5, 9.5])
      await draw(page, 'Acid', [11.5, 6.5], [13.5, 7.5])
      await draw(page, 'Fire', [4.5, 2.5], [5.5, 3.5])
      await enter(page, 'Fire damage', 'lots')
      await expect(page.getByRole('region', { name: 'Estimate' })).toContainText('is not dice')
      await enter(page, 'Fire damage', '4d10')
      await expect(readout).toContainText('fire, 4d10 damage')

      await pick(page, 'Light', 'Darkness')
      await draw(page, 'Lamp', [14.5, 8.5])
      await draw(page, 'Lamp', [14.5, 8.5])
      await expect(lamps(page)).toHaveCount(0)
      await enter(page, 'Bright, ft', '10')
      await enter(page, 'Then dim, ft', '10')
      await draw(page, 'Lamp', [3.5, 4.5])
      await page.getByRole('grid').focus()
      await press(page, ...arrows('Right', 9), 'Enter')
      await expect(readout).toContainText('Bright light · lamp, 10 + 10 ft')
      await expectAccessible(page)

      await enter(page, 'Width', '20')
      await expect(lamps(page)).toHaveCount(2)
      await draw(page, 'Erase', [12.5, 4.5])
      await expect(lamps(page)).toHaveCount(1)
      await button(page, 'Undo').click()
      await button(page, 'Share').click()
      await expect(field(page, 'Link')).toHaveValue(/shared/)
      await page.goto(await field(page, 'Link').inputValue())
      await expect(page.getByRole('list', { name: 'Figures' })).toBeVisible()
      await goTo(page, 'Build')
      await expect(lamps(page)).toHaveCount(2)
      expect(await Promise.all([3, 6, 8, 19].map((x) => lightDrawnOn(page, x, 5)))).toEqual([
        'bright',
        'dim',
        'dark',
        'dark',
      ])
    })
  })
}
