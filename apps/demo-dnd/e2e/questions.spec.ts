import { expect } from '@playwright/test'
import { button, log, press, test } from './page.ts'
import { creature, FIRST, LAST, play, SIZES, tooltip, use } from './staged.ts'

test.describe.configure({ timeout: 120_000 })

const MAP = { width: 14, height: 8 }

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options)

    test('an attack that is turned away asks for another target', async ({ page }) => {
      const triggers = [{ on: 'targeted', steps: [{ do: 'divert' }] }]
      await play(page, {
        map: MAP,
        creatures: [creature('Warded', { name: 'Ward', cost: 'passive', grants: { triggers } })],
        party: [{ class: 'Fighter', level: 1, weapons: ['Mace'], at: [2, 2], ...FIRST }],
        foes: [
          { monster: 'Warded', at: [3, 2], ...LAST },
          { monster: 'Ogre', at: [2, 3], ...LAST },
        ],
      })
      await use(page, 'Mace', 'Warded')
      await expect(page.getByRole('status')).toHaveText('Mace: choose another target')
      await expect(tooltip(page)).toContainText('It was turned away from Warded')
      await expect(page.locator('[data-purpose="valid target"]')).toHaveAccessibleName(/Ogre/)
      await expect(button(page, 'Give up')).toBeVisible()
      await press(page, 'Enter')
      await expect(log(page)).toContainText(/Fighter (hits|misses|critically hits) Ogre/)
    })

    test('a readied spell is paid for at once, and not again', async ({ page }) => {
      await play(page, {
        map: { width: 40, height: 4 },
        party: [{ class: 'Wizard', level: 1, spells: ['Magic Missile'], at: [0, 1], ...FIRST }],
        foes: [{ monster: 'Ogre', at: [27, 1], ...LAST }],
      })
      const slots = page.getByRole('list', { name: 'Left to spend' }).getByRole('img').first()
      await expect(slots).toHaveAccessibleName('2 of 2 left')
      await button(page, 'Magic Missile').click()
      await button(page, 'Hold ready').click()
      await expect(tooltip(page)).toContainText('cast and paid for now')
      await button(page, 'Confirm').click()
      await expect(slots).toHaveAccessibleName('1 of 2 left')
      await button(page, 'End turn').click()
      const answer = page.getByRole('alertdialog').getByRole('button', { name: /Magic Missile/ })
      await expect(answer).toContainText('the spell is paid for')
      await answer.click()
      await expect(page.getByRole('status')).toContainText('Magic Missile: target 2 of 3')
      await expect(slots).toHaveAccessibleName('1 of 2 left')
    })

    test('an optional rider is asked about by name', async ({ page }) => {
      await play(page, {
        map: MAP,
        party: [{ class: 'Fighter', level: 5, weapons: ['Warhammer'], at: [2, 2], ...FIRST }],
        foes: [{ monster: 'Wolf', at: [3, 2], overrides: { initiative: -90, ac: 0, hp: 500 } }],
      })
      // Only a 1 misses.
      await expect(async () => {
        await use(page, 'Warhammer', 'Wolf')
        await expect(page.getByRole('status')).toHaveText(/Fighter: use .*Push.* on Wolf\?/, {
          timeout: 3000,
        })
      }).toPass({ timeout: 15_000 })
      await press(page, 'Enter')
      await expect(log(page)).toContainText('Wolf is pushed to (5,2)')
    })

    test('a failed death save is put to its reaction with its roll', async ({ page }) => {
      const penalty = { count: 0, sides: 1, bonus: 9 }
      const doom = {
        name: 'Doom',
        cost: 'passive',
        grants: { rolls: [{ on: ['deathSave'], penalty }] },
      }
      const luck = {
        name: 'Luck',
        cost: 'free',
        uses: { count: 1 },
        on: 'failsSave',
        steps: [{ do: 'reroll' }],
      }
      await play(page, {
        map: { width: 40, height: 4 },
        creatures: [creature('Victim', doom, luck)],
        // One in ten passes even so, which is why there are several.
        party: [
          { class: 'Fighter', level: 1, at: [0, 0], ...FIRST },
          ...[1, 2, 3, 4].map((x) => ({ monster: 'Victim', hp: 0, deathSaves: true, at: [x, 1] })),
        ],
        foes: [{ monster: 'Zombie', at: [39, 1], ...LAST }],
      })
      const prompt = page.getByRole('alertdialog', { name: /Luck\?/ })
      await expect(async () => {
        if (await button(page, 'End turn').isVisible()) await button(page, 'End turn').click()
        await expect(prompt).toBeVisible({ timeout: 1000 })
      }).toPass({ timeout: 20_000 })
      await expect(prompt).toContainText(/death save.*d20/)
      await prompt.getByRole('button', { name: /Luck/ }).click()
      await expect(log(page)).toContainText('uses Luck')
    })
  })
}
