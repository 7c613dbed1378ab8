import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { chequeredPng } from '@encounter-lab/testing/pictures.ts'
import { WARDEN_RECORDS, WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect } from '@playwright/test'
import { awaitChoice } from './fifth.ts'
import {
  downloaded,
  draw,
  drop,
  enter,
  field,
  goTo,
  openFile,
  paste,
  pick,
  simulated,
} from './lab.ts'
import {
  button,
  cellOf,
  expectAccessible,
  expectNoOverflow,
  log,
  PHONE,
  saved,
  test,
} from './page.ts'

test.describe.configure({ timeout: 180_000 })

const BANDITS = {
  name: 'Bandits',
  distance: 10,
  party: [{ class: 'Fighter', level: 2, count: 2 }],
  foes: [{ monster: 'Bandit', count: 8 }],
}
const PARTY = [
  'Name\tClass\tSubclass\tLevel\tAC\tHP',
  'Tank\tFighter\tEmber Knight\t4\t18\t40',
  'Healer\tCleric\t\t4\t18\t31',
  'Scout\tRanger\t\t4\t15\t32',
  'Wizard\tWizard\t\t4\t12\t22',
].join('\n')
const BOSS = WARDEN_TEXT.replace('Hit Points 85', 'Hit Points 170').replace(
  'piercing damage.',
  '$& It hums a tune that curdles milk.',
)
const CAVE = JSON.stringify({
  resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 14, y: 10 }, pixels_per_grid: 10 },
  line_of_sight: [
    [
      { x: 9, y: 9 },
      { x: 9, y: 11 },
    ],
  ],
  portals: [],
  image: chequeredPng(140, 100).toString('base64'),
})
const SLOW = { timeout: 90_000 }

const details = (page, name) =>
  page.getByRole('listitem', { name }).getByRole('button', { name: 'Details' }).click()
const cli = (...args) =>
  execFileSync(process.execPath, ['../cli/scripts/cli.js', ...args], { encoding: 'utf8' })
for (const device of ['desktop', 'phone']) {
  test.describe(`on a ${device}`, () => {
    if (device === 'phone') test.use(PHONE)

    test('will the boss kill someone: import, build, simulate, watch a wipe, take over, adjust, compare and keep', async ({
      page,
    }) => {
      const dialog = page.getByRole('dialog')
      await page.goto('/#/build')
      await enter(page, 'Encounter', 'Saturday')
      await page.getByRole('link', { name: 'Import' }).click()
      await paste(page, PARTY)
      await expect(page.getByRole('listitem', { name: 'Tank' })).toContainText(
        /AC 18 · 40 HP.*Ember Knight/,
      )
      await button(page, 'Review Scout').click()
      await paste(page, BOSS)
      await drop(page, 'Cave.dd2vtt', CAVE)
      await expect(page.getByRole('status')).toHaveText('Read 1 monster, 4 heroes and 1 map.')
      const boss = page.getByRole('listitem', { name: 'Bog Warden' })
      await expect(boss).toContainText(/2014 rules.*1 caveat/)
      await expect(
        boss.getByRole('group', { name: 'Bite' }).locator('.marked-text mark'),
      ).toHaveText('It hums a tune that curdles milk')
      await enter(
        boss.getByRole('group', { name: 'Cudgel' }),
        'Text, as a stat block words it',
        'Melee Weapon Attack: +8 to hit, reach 10 ft., one target. Hit: 22 (4d8 + 4) bludgeoning damage.',
      )
      await expect(
        boss.getByRole('group', { name: 'Cudgel' }).locator('.understood'),
      ).toContainText(/Automated.*\+8.*4d8/)
      await expectAccessible(page)
      await expectNoOverflow(page)
      await enter(boss, 'Name', 'Boss Warden')
      await button(page, 'Keep and add to encounter').click()

      await details(page, 'Wizard')
      await enter(dialog, 'Level 2 slots spent', '3')
      await pick(dialog, 'Add an extra', 'A reaction that lessens damage')
      await expectAccessible(page)
      await button(page, 'Close').click()

      await expect(field(page, 'Width')).toHaveValue('14')
      await draw(page, 'Wall', [6.5, 0.5], [6.5, 2.5])
      await draw(page, 'Door', [6, 3], [6, 5])
      await draw(page, 'Place', [1.5, 5.5])
      await expect(cellOf(page, 'Tank')).toHaveAccessibleName(/^\(1,5\)/)
      await button(page, 'Undo').click()
      await expect(cellOf(page, 'Tank')).toBeHidden()
      await expect(page.getByRole('region', { name: 'Estimate' })).toContainText(
        /High.*\d+% anyone is lost/,
      )
      await expectAccessible(page)
      await expectNoOverflow(page)

      await goTo(page, 'Simulate')
      const before = await simulated(page)
      await expect(
        page.getByRole('table', { name: 'Risk by hero' }).getByRole('row', { name: /Scout/ }),
      ).toContainText(/\d+%/)
      await expect(page.getByRole('region', { name: 'Caveats' })).toContainText(
        /2014 stat block.*Ember Knight.*curdles milk.*Wizard, Ward/,
      )
      await expect(page.getByText(/^From \d+% to .?\d+%, in/)).toBeVisible(SLOW)
      await expectAccessible(page)
      await expectNoOverflow(page)
      await button(page, 'Pin as baseline').click()

      await button(page, 'Open: A wipe').click()
      await expect(page.getByRole('status')).toContainText('paused')
      const timeline = page.getByRole('slider', { name: 'Timeline' })
      await timeline.fill(await timeline.getAttribute('max'))
      await expect(page.getByRole('status')).toHaveText('Defeat')
      await timeline.fill('3')
      await button(page, 'Take over').click()
      await awaitChoice(page)

      await goTo(page, 'Build')
      await details(page, 'Boss Warden')
      await enter(dialog, 'Hit points', '50')
      await button(page, 'Close').click()
      await goTo(page, 'Simulate')
      expect((await simulated(page)).anyLost.rate).toBeLessThan(before.anyLost.rate / 2)
      await expect(page.getByRole('listitem').filter({ hasText: 'Anyone is lost' })).toContainText(
        `Baseline ${(100 * before.anyLost.rate).toFixed(1)}%: −`,
        SLOW,
      )

      await saved(page)
      await page.reload()
      await expect(button(page, 'Unpin the baseline')).toBeVisible()
      await goTo(page, 'Library')
      for (const [shelf, name] of [
        ['Encounters', 'Saturday'],
        ['Parties', 'Tank'],
        ['Monsters', 'Boss Warden'],
        ['Maps', 'Cave'],
        ['Fights', 'Saturday'],
      ])
        await expect(page.getByRole('region', { name: shelf }).getByRole('listitem')).toContainText(
          [name],
        )
      await expectAccessible(page)
      await expectNoOverflow(page)
    })

    test('balance it and hand it over: import, vary the party, tune, and send a link that gives the same figures', async ({
      page,
      browser,
    }) => {
      await openFile(page, BANDITS)
      await page.getByRole('link', { name: 'Import' }).click()
      const jab = {
        name: 'Jab',
        entries: ['{@atkr m} {@hit 3}, reach 5 ft. {@h}3 ({@damage 1d6}) Piercing damage.'],
      }
      const monster = Array.from({ length: 21 }, (_, at) => ({
        ...WARDEN_RECORDS['5etools'],
        ...{ name: `Sprout ${at}`, hp: 9 },
        ...(at === 7 && { ac: undefined, hp: undefined }),
        ...(at % 2 === 0 && { action: [jab], legendary: [], trait: [], resist: [] }),
      }))
      await field(page, 'Pick files').setInputFiles({
        name: 'sprouts.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify({ _meta: {}, monster })),
      })
      await expect(page.getByRole('status')).toHaveText('Read 20 monsters.')
      await expect(page.locator('main')).toContainText(
        /monster\[7\] \(Sprout 7\): It has no Armor Class and no Hit Points.*9 from 2014 and 11 from 2024/,
      )
      await button(page, 'Keep').click()
      await expect(page.getByRole('status')).toContainText('Your library now has 20 monsters')
      await goTo(page, 'Build')
      await button(page, 'Add monsters').click()
      await button(page, 'Add Sprout 20').click()
      await button(page, 'Close').click()
      await goTo(page, 'Simulate')
      expect((await simulated(page)).anyLost.rate).toBeGreaterThan(0.3)
      await button(page, 'Fill in the grid').click()
      const grid = page.getByRole('table', { name: /party size/ })
      await expect(grid).not.toContainText('…', SLOW)
      const risks = (await grid.getByRole('cell').allInnerTexts()).map((text) =>
        Number(text.replace(/\D/g, '')),
      )
      expect([risks.length, risks[0] > 90, risks.at(-1) < 10]).toEqual([20, true, true])

      await enter(page, 'Percent', '20')
      await button(page, 'Find changes').click()
      await page.getByRole('button', { name: /^Apply: Bandit ×/ }).click(SLOW)
      const tuned = await simulated(page)
      expect(tuned.anyLost.rate).toBeLessThan(0.22)

      await button(page, 'Share').click()
      await expect(field(page, 'Link')).toHaveValue(/#\/shared\//)
      await expectAccessible(page)
      const friend = await browser.newPage()
      await friend.goto(await field(page, 'Link').inputValue())
      expect(JSON.parse(`${await downloaded(friend, 'JSON')}`)).toEqual(tuned)
      await friend.close()
    })
  })
}

test('an example can be simulated at once, and replaces no work', async ({ page }) => {
  await page.goto('/#/simulate')
  await enter(page, 'Encounter', 'Half done')
  await saved(page)
  await expectAccessible(page)
  await pick(page, 'Start from an example', 'Troll Bridge')
  await button(page, 'Save').click()
  expect((await simulated(page)).anyLost.rate).toBeCloseTo(
    READY_MADE.find(({ name }) => name === 'Troll Bridge').measured.anyLost,
    1,
  )
  await saved(page)
  await goTo(page, 'Library')
  await expect(
    page.getByRole('region', { name: 'Encounters' }).getByRole('listitem'),
  ).toContainText(['Troll Bridge', 'Half done'])
})

test('a creature is made from one of the bestiary, and from nothing', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/#/build')
  await button(page, 'Remove Rogue').click()
  await pick(page, 'Add a hero', 'Ranger')
  await pick(page, 'Everyone’s level', '4')
  await button(page, 'Add monsters').click()
  await field(page, 'Search').fill('young green')
  await button(page, 'Look at Young Green Dragon').click()
  await expectAccessible(page)
  await button(page, 'Make your own from this').click()
  await enter(dialog, 'Hit points', '170')
  await pick(dialog, 'Add an ability', 'Regeneration')
  await expect(dialog.getByRole('group', { name: 'Regeneration' })).toContainText('Automated')
  await expectAccessible(page)
  await button(page, 'Close').click()
  await button(page, 'Add monsters').click()
  await button(page, 'New creature').click()
  await button(page, 'Close').click()
  await expect(page.getByRole('region', { name: 'Foes' })).toContainText(/170 HP.*New creature/)
  await expect(page.getByRole('listitem', { name: 'Ranger' }).locator('option:checked')).toHaveText(
    '4',
  )
})

test('the page and the command line give the same figures, and the same fight', async ({
  page,
}) => {
  const encounter = {
    party: ['Cleric', 'Monk', 'Wizard'].map((name) => ({ class: name, level: 3 })),
    foes: [{ monster: 'Ettin' }, { monster: 'Ghoul' }],
  }
  const path = test.info().outputPath('mine.json')
  writeFileSync(path, JSON.stringify(encounter))
  await openFile(page, encounter)
  await goTo(page, 'Simulate')
  await enter(page, 'Seed', '7')
  const { timing, ...figures } = JSON.parse(
    cli('simulate', path, '--json', '--runs', '1000', '--seed', '7'),
  )
  expect(await simulated(page)).toEqual(figures)

  await button(page, 'Open: The narrowest win').click()
  const timeline = page.getByRole('slider', { name: 'Timeline' })
  await timeline.fill(await timeline.getAttribute('max'))
  expect(cli('fight', path, '--seed', '7', '--run', `${figures.samples.narrow.run}`)).toContain(
    `${await downloaded(page, 'Save')}`,
  )
})

test('a million fights can be worked beside, and cancelled with their figures so far', async ({
  page,
}) => {
  await openFile(page, BANDITS)
  await goTo(page, 'Simulate')
  await pick(page, 'Number of fights', '1,000,000')
  await expect(page.getByText(/^\d+,\d+ of 1,000,000 fights/)).toBeVisible(SLOW)
  await button(page, 'Share').click()
  await button(page, 'Close').click()
  await button(page, 'Cancel').click()
  await expect(page.getByText(/of 1,000,000 fights, cancelled/)).toBeVisible()
  await expect(page.getByRole('list', { name: 'Figures' })).toContainText(/Party wins \d/)
})

test('a name stays text on every screen, in the log and in CSV', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>'
  await openFile(page, {
    name: markup,
    party: [{ class: 'Rogue', level: 1, name: '=1+1' }],
    foes: [{ monster: 'Wolf', name: markup }],
  })
  const expectText = async (within) => {
    await expect(within).toContainText(markup)
    await expect(page.locator('img')).toHaveCount(0)
  }
  await expectText(page.getByRole('region', { name: 'Foes' }))
  await goTo(page, 'Simulate')
  await pick(page, 'Number of fights', '1,000')
  expect(`${await downloaded(page, 'CSV')}`).toMatch(/^down,"'=1\+1",0\.\d+/m)
  await expectText(page.getByRole('table', { name: 'Damage and resources' }))
  await button(page, 'Play it').click()
  await expectText(log(page))
  await goTo(page, 'Library')
  await expectText(page.getByRole('region', { name: 'Encounters' }))
})

test('two tabs, a shared link and a deletion lose nothing, and a backup moves it all', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await openFile(page, BANDITS)
  await expect(page).toHaveURL(/#\/build\/\w/)
  await button(page, 'Share').click()
  await expect(field(page, 'Link')).toHaveValue(/shared/)
  const link = await field(page, 'Link').inputValue()
  await button(page, 'Close').click()
  const other = await context.newPage()
  await other.goto(page.url())
  await field(other, 'Encounter').waitFor()
  await enter(page, 'Encounter', 'First tab')
  await expect(field(other, 'Encounter')).toHaveValue('First tab')
  await enter(other, 'Encounter', 'Second tab')
  await expect(field(page, 'Encounter')).toHaveValue('Second tab')
  await other.goto(link)
  await expect(field(other, 'Encounter')).toHaveValue('Bandits')
  await enter(other, 'Encounter', 'From a link')
  await expect(other.getByText('Saved', { exact: true })).toBeVisible()
  await other.close()

  await goTo(page, 'Library')
  const names = (on) => on.getByRole('region', { name: 'Encounters' }).locator('b')
  const all = ['From a link', 'Second tab']
  await expect(names(page)).toHaveText(all)
  await button(page, 'Delete').first().click()
  await expect(names(page)).toHaveText(all.slice(1))
  await button(page, 'Undo').click()
  await expect(names(page)).toHaveText(all)

  const elsewhere = await browser.newPage()
  await elsewhere.goto(`${baseURL}/#/library`)
  await expect(elsewhere.getByRole('status')).toContainText('Nothing is here yet')
  await field(elsewhere, 'Restore').setInputFiles({
    name: 'backup.zip',
    mimeType: 'application/zip',
    buffer: await downloaded(page, 'Back up'),
  })
  await expect(names(elsewhere)).toHaveText(all)
  await elsewhere.getByRole('searchbox').fill('Dragon')
  await expect(elsewhere.getByRole('status')).toContainText('Nothing here has that name')
  await elsewhere.close()
})

test('Back leads through the screens that were visited', async ({ page }) => {
  await openFile(page, BANDITS)
  for (const screen of ['Simulate', 'Play', 'Library']) await goTo(page, screen)
  for (const screen of ['Play', 'Simulate', 'Build']) {
    await page.goBack()
    await expect(page.getByRole('link', { name: screen, exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    )
  }
  await expect(field(page, 'Encounter')).toHaveValue('Bandits')
})
