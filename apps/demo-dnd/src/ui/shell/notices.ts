import { Store } from '../../storage/store.ts'

export interface Notice {
  readonly text: string
  /** A way to take back or follow up what it tells of. */
  readonly action?: { readonly label: string; readonly run: () => unknown }
  /** It stays until it is dismissed. */
  readonly isPersistent?: boolean
}

const SHOWN_MILLISECONDS = 12_000

/** The latest thing that the user has to be told, on whichever screen. */
class Notices extends Store {
  current: Notice | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  show(notice: Notice | undefined): void {
    clearTimeout(this.timer)
    this.current = notice
    if (notice && !notice.isPersistent)
      this.timer = setTimeout(() => this.show(undefined), SHOWN_MILLISECONDS)
    this.changed()
  }
}

export const notices = new Notices()
