import { expect } from '@playwright/test'
import { enter, field, goTo, inRow, openFile, pick } from './lab.ts'
import { button, expectAccessible, initiativeOf, press, test } from './page.ts'
import { aimed, creature, FIRST, LAST, onSelf, play, SIZES, tiles, use } from './staged.ts'

test.describe.configure({ timeout: 120_000 })

const harm = (name: string, bonus: number): object =>
  aimed(name, { do: 'damage', parts: [{ dice: { count: 0, sides: 1, bonus }, type: 'force' }] })

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options)

    test('the bar, the keys, the token and the card follow a change of form', async ({ page }) => {
      const shift = onSelf('Shift', { form: { creature: 'Brown Bear', keeps: 'type' } })
      await play(page, {
        map: { width: 10, height: 8 },
        creatures: [creature('Shifter', shift, harm('Smite', 20))],
        party: [{ monster: 'Shifter', at: [2, 2], ...FIRST }],
        foes: [
          { monster: 'Wolf', at: [4, 2], secondPhase: { monster: 'Dire Wolf', hp: 77 }, ...LAST },
        ],
      })
      await use(page, 'Smite', 'Wolf')
      await expect(initiativeOf(page, 'Wolf')).toContainText('77/77')
      const token = page.locator('.token[data-side=party]')
      const icon = await token.locator('.portrait').innerHTML()
      await use(page, 'Shift')
      await expect(tiles(page).first()).toHaveText('Bite')
      await expect(button(page, 'Smite')).toHaveCount(0)
      await expect(token).toHaveCSS('--span', '2')
      expect(await token.locator('.portrait').innerHTML()).not.toBe(icon)
      await press(page, '1')
      await expect(button(page, 'Bite')).toHaveAttribute('aria-pressed', 'true')
      for (const [name, form] of [
        ['Shifter', 'Brown Bear'],
        ['Wolf', 'Dire Wolf'],
      ]) {
        await initiativeOf(page, name).click()
        await expect(page.getByRole('dialog')).toContainText(`Form${form}`)
        await button(page, 'Close').click()
      }
    })

    test('a Druid takes a chosen form, and leaves it', async ({ page }) => {
      await play(page, {
        map: { width: 10, height: 8 },
        party: [{ class: 'Druid', level: 4, forms: ['Ape'], at: [2, 2], ...FIRST }],
        foes: [{ monster: 'Zombie', at: [9, 7], ...LAST }],
      })
      await expect(button(page, 'Leave Wild Shape')).toHaveCount(0)
      await use(page, 'Wild Shape')
      await expect(initiativeOf(page, 'Druid')).toContainText('Ape form')
      await expect(tiles(page).first()).toHaveText('Fist')
      await expect(button(page, 'Entangle')).toHaveCount(0)
      await initiativeOf(page, 'Druid').click()
      await expect(page.getByRole('dialog')).toContainText('FormApe')
      await button(page, 'Close').click()
      await button(page, 'End turn').click()
      await use(page, 'Leave Wild Shape')
      await expect(button(page, 'Fist')).toHaveCount(0)
    })

    test('the tactics finish for a dying hero, and the summary names who is lost', async ({
      page,
    }) => {
      const stone = aimed('Gaze', {
        do: 'effect',
        effect: { name: 'Stone', conditions: ['petrified'] },
      })
      await play(page, {
        map: { width: 12, height: 8 },
        creatures: [creature('Host', stone, harm('Smite', 30))],
        party: [
          { monster: 'Host', at: [2, 2], ...FIRST },
          { class: 'Fighter', level: 3, at: [2, 4], hp: 20, ...LAST },
          { class: 'Rogue', level: 3, at: [1, 3], ...LAST },
        ],
        foes: [{ monster: 'Wolf', at: [8, 2], ...LAST }],
      })
      await use(page, 'Gaze', 'Rogue')
      await use(page, 'Smite', 'Fighter')
      await use(page, 'Smite', 'Wolf')
      await expect(page.getByRole('region', { name: 'Aftermath' })).toContainText(
        'Turns go on while Fighter is dying',
      )
      await expectAccessible(page)
      await button(page, 'Let the tactics finish').click()
      const summary = page.getByRole('region', { name: 'Summary' })
      await expect(summary.getByRole('row', { name: /Rogue/ })).toContainText('Lost: petrified')
      await button(page, 'Fight again').click()
      await expect(button(page, 'End turn')).toBeVisible()
    })

    test('a hero made a monster changes sides, is lost, and is the user’s again after a restart', async ({
      page,
    }) => {
      await play(page, {
        map: { width: 12, height: 8 },
        creatures: [
          creature('Host', harm('Smite', 500)),
          creature('Tempter', aimed('Tempt', { do: 'defect' })),
        ],
        party: [
          { monster: 'Host', at: [2, 2], ...FIRST },
          { class: 'Rogue', level: 3, at: [2, 4], ...LAST },
        ],
        foes: [{ monster: 'Tempter', at: [8, 2], overrides: { initiative: 40 } }],
      })
      const runBy = (side: string) =>
        page.getByRole('region', { name: 'This fight' }).getByLabel(side)
      await runBy('Foes').selectOption('You')
      await button(page, 'End turn').click()
      await use(page, 'Tempt', 'Rogue')
      await expect(initiativeOf(page, 'Rogue')).toContainText('Changed sides')
      await expect(page.locator('.token[data-side=foes]')).toHaveCount(2)
      await runBy('Foes').selectOption('Smart')
      await expect(page.getByRole('status')).toHaveText("Host's turn")
      await use(page, 'Smite', 'Tempter')
      await use(page, 'Smite', 'Rogue')
      await expect(page.getByRole('row', { name: /Rogue/ })).toContainText('Lost: made a monster')
      await button(page, 'Fight again').click()
      await expect(runBy('Party').locator('option:checked')).toHaveText('You')
    })

    test('Build sets a second phase, hiding and forms, and shows what a hero gets', async ({
      page,
    }) => {
      await openFile(page, {
        party: [
          { class: 'Druid', level: 4, feats: ['Magic Initiate (Wizard)'] },
          { class: 'Fighter', level: 4 },
        ],
        foes: [{ monster: 'Basilisk' }, { monster: 'Wolf' }],
      })
      await inRow(page, 'Druid', 'Details').click()
      await page.locator('summary', { hasText: /^Feats/ }).click()
      await expect(page.getByRole('list', { name: 'Feats' })).toContainText(
        /Magic Initiate \(Wizard\).*Shield/,
      )
      await pick(page, 'Add to Beast forms', 'Wolf (CR 1/4)')
      await expect(page.getByRole('group', { name: 'Beast forms' }).getByRole('button')).toHaveText(
        'Wolf (CR 1/4) ×',
      )
      await field(page, 'Starts with Heroic Inspiration').uncheck()
      await button(page, 'Close').click()
      await expect(page.getByRole('listitem', { name: 'Druid' })).toContainText('has spent some')

      await inRow(page, 'Wolf', 'Details').click()
      await field(page, 'Second phase').check()
      await pick(page, 'New stat block', 'Dire Wolf')
      await expect(field(page, 'New hit points')).toHaveAttribute('placeholder', '22')
      await enter(page, 'New hit points', '40')
      await field(page, 'Starts hidden').check()
      await expectAccessible(page)
      await button(page, 'Close').click()
      const foes = page.getByRole('region', { name: 'Foes' })
      await expect(foes.getByRole('listitem', { name: 'Wolf' })).toContainText(
        'hidden · has a second phase',
      )
      await field(foes, 'All start hidden').check()
      await expect(foes.getByRole('listitem', { name: 'Basilisk' })).toContainText('hidden')
      await expect(page.getByRole('region', { name: 'Estimate' })).toContainText(
        /% anyone is lost.*Lost: dead \(\d+%\)/,
      )

      await goTo(page, 'Simulate')
      await expect(page.getByRole('list', { name: 'Figures' })).toContainText(
        /Anyone is lost.*Lost: dead/,
      )
      await expect(page.getByRole('table', { name: 'Risk by hero' })).toContainText('Is lost')
    })
  })
}
