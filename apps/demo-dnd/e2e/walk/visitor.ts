import { WARDEN_TEXT } from '@encounter-lab/testing/warden.ts'
import { expect, type Page } from '@playwright/test'
import seedrandom from 'seedrandom'
import { downloaded, field } from '../lab.ts'
import { type LibraryEntry, markControl, storedEntries, tourTabs } from './in-page.ts'
import { type Gesture, rowsFor, unexpectedChanges } from './model.ts'

const WORDS = ['Ogre', 'Fighter', 'wolves', '=1+1', 'Ærin <b>', '']
const NUMBERS = ['0', '1', '3', '12', '-12', '18', '']
const PASTES = [WARDEN_TEXT, 'Name,Class,Level\nAsh,Bard,3\nElm,Monk,3\nOak,Druid,lots', 'Nothing']
const KEYS = ['e', 's', 'u', 'Escape', 'ArrowRight']

/** The Library lists so many of a kind before it is asked for more. */
const MAX_LISTED = 60

type Done = Pick<Gesture, 'label' | 'row'>

/** One random visit. It checks storage after each gesture, and the tabs after each step. */
export class Visitor {
  readonly trail: string[] = []
  private readonly random: () => number
  private readonly isTouch: boolean
  private page: Page
  private other: Page | undefined
  private entries: LibraryEntry[] = []
  private lastPress = { x: 0, y: 0 }

  constructor(page: Page, seed: number, isTouch: boolean) {
    this.page = page
    this.random = seedrandom.alea(`${seed}`)
    this.isTouch = isTouch
  }

  /** A few gestures, and more while a dialog is open, since the tabs can't be reached from one. */
  async step(mostGestures: number): Promise<void> {
    const gestures = Math.min(mostGestures, this.pick([1, 1, 2, 3]))
    for (let left = gestures; left > 0; left--) await this.gesture()
    const dialogs = (): Promise<number> => this.page.locator('dialog[open]').count()
    for (let left = 5; left > 0 && (await dialogs()); left--) await this.gesture()
    while (await dialogs()) await this.checked(() => this.press('Escape'))
    const isFiltered = await this.page.evaluate(
      () => !!document.querySelector<HTMLInputElement>('.library [type=search]')?.value,
    )
    const { fault, listed } = await this.page.evaluate(tourTabs)
    expect(fault).toBeUndefined()
    const rows = rowsFor(this.entries)
    if (!isFiltered && rows.length <= MAX_LISTED) expect(listed.sort()).toEqual(rows.sort())
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item
  }

  private get addresses(): string[] {
    return [this.page.url(), this.other?.url() ?? '']
  }

  private gesture(): Promise<void> {
    const dice = this.random()
    if (dice < 0.04) return this.checked(() => this.goBack())
    if (dice < 0.07) return this.checked(() => this.reload())
    if (dice < 0.1) return this.checked(() => this.changeTabs())
    if (dice < 0.11) return this.checked(() => this.restore())
    if (dice < 0.15) return this.checked(() => this.press(this.pick(KEYS)))
    return this.checked(() => this.useControl())
  }

  private async checked(act: () => Promise<Done | undefined>): Promise<void> {
    const addresses = this.addresses
    const screen = new URL(this.page.url()).hash.split('/')[1] ?? ''
    const done = await act()
    if (!done) return
    this.trail.push(`${screen}: ${done.label}${done.row ? ` (${done.row})` : ''}`)
    await this.page.waitForFunction(
      () =>
        document.querySelector('main:not([aria-busy])') &&
        !/Reading…|Saving…/.test(
          document.querySelector('.import-bar, .save-state')?.textContent ?? '',
        ),
    )
    const before = this.entries
    await expect(async () => {
      this.entries = await this.page.evaluate(storedEntries)
      const gesture = { ...done, screen, addresses: [...addresses, ...this.addresses] }
      expect(unexpectedChanges(gesture, before, this.entries)).toEqual([])
      await this.checkSaveState()
    }).toPass({ timeout: 5000 })
    expect(await this.page.locator('.error-recovery').allInnerTexts()).toEqual([])
  }

  /** "Saved" is shown just when storage holds the encounter that is. */
  private async checkSaveState(): Promise<void> {
    const shown = await this.page.evaluate(() => ({
      state: document.querySelector('.save-state')?.textContent,
      name: document.querySelector<HTMLInputElement>('.editor-bar input')?.value,
      entries:
        document.querySelector('.sides') && document.querySelectorAll('.side > ul > li').length,
    }))
    if (!shown.state) return
    const stored = this.entries.find(({ id }) => this.page.url().includes(`/${id}`))
    expect(shown.state).toBe(stored ? 'Saved' : 'Save')
    if (stored)
      expect(stored).toMatchObject({
        isDeleted: false,
        name: shown.name,
        entries: shown.entries ?? stored.entries,
      })
  }

  private async press(key: string): Promise<Done | undefined> {
    const isTyping = await this.page.evaluate(() =>
      document.activeElement?.matches('input, textarea, select'),
    )
    if (isTyping && key !== 'Escape') return undefined
    await this.page.keyboard.press(key)
    const row = await this.page.evaluate(
      () => document.activeElement?.closest('.library li')?.ariaLabel,
    )
    return { label: `the key ${key}`, row: row ?? undefined }
  }

  private async goBack(): Promise<Done> {
    const from = this.page.url()
    await this.page.goBack()
    // At the start of the history, Back stays where it is or leaves the app.
    const now = this.page.url()
    if (!now.startsWith('http') || (now !== from && this.random() < 0.3)) {
      await this.page.goForward()
      // `goForward` returns at any change of address, and a saved draft's address shortens itself.
      await expect(this.page).toHaveURL(from)
    }
    return { label: 'Back' }
  }

  private async reload(): Promise<Done> {
    const from = this.page.url()
    await this.page.reload()
    await this.page.locator('main:not([aria-busy])').waitFor()
    expect(this.page.url()).toBe(from)
    return { label: 'Reload' }
  }

  private async changeTabs(): Promise<Done> {
    const isNew = !this.other || this.random() < 0.3
    if (isNew) {
      await this.other?.close()
      this.other = await this.page.context().newPage()
      await this.other.goto(this.pick([this.page.url(), '/']))
    }
    ;[this.page, this.other] = [this.other as Page, this.page]
    await this.page.bringToFront()
    return { label: isNew ? 'A second tab' : 'The other tab' }
  }

  /** A backup that was made just now has nothing to add. */
  private async restore(): Promise<Done | undefined> {
    // A fight in the other tab can go on by itself, and so change after the backup.
    if (this.other?.url().includes('#/play')) return undefined
    if (!(await this.page.locator('.library:not(:has(dialog))').count())) return undefined
    await this.page.locator('.library progress').waitFor({ state: 'detached' })
    const buffer = await downloaded(this.page, 'Back up')
    await this.page.locator('.library progress').waitFor({ state: 'detached' })
    await field(this.page, 'Restore').setInputFiles({ name: 'a.zip', mimeType: '', buffer })
    await expect(this.page.getByRole('alert')).toContainText('Restored 0 things')
    return { label: 'Restoring' }
  }

  private async useControl(): Promise<Done | undefined> {
    const control = await this.page.evaluate(markControl, Array.from({ length: 4 }, this.random))
    if (!control) return undefined
    try {
      if (control.kind === 'text') await this.type(control.label)
      else if (control.kind === 'select') await this.choose()
      else await this.click(control, this.random() < 0.25)
    } catch (error) {
      // A fight that goes on by itself can take a field away before it is used.
      const isField = control.kind === 'text' || control.kind === 'select'
      if (!isField || (await this.page.locator('[data-walk]:enabled').count())) throw error
    }
    return control
  }

  private async choose(): Promise<void> {
    const marked = this.page.locator('[data-walk]')
    const indexes = await marked
      .locator('option:enabled')
      .evaluateAll((options: HTMLOptionElement[]) => options.map(({ index }) => index))
    if (indexes.length > 0) await marked.selectOption({ index: this.pick(indexes) })
  }

  private async type(label: string): Promise<void> {
    const marked = this.page.locator('[data-walk]')
    const isNumber = await marked.evaluate((box) => box.matches('[type=number], .hit-points'))
    const isImport = label === 'Text to import'
    await marked.fill(this.pick(isImport ? PASTES : isNumber ? NUMBERS : WORDS))
    await marked.blur()
  }

  private async click({ x, y }: { x: number; y: number }, isDouble: boolean): Promise<void> {
    const { page, lastPress } = this
    this.lastPress = { x, y }
    if (!this.isTouch) return page.mouse.click(x, y, { clickCount: isDouble ? 2 : 1, delay: 15 })
    // It would otherwise be the second half of a double tap.
    if (Math.hypot(x - lastPress.x, y - lastPress.y) < 40) await page.waitForTimeout(450)
    await Promise.all(Array.from({ length: isDouble ? 2 : 1 }, () => page.touchscreen.tap(x, y)))
  }
}
