import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { Parser } from 'htmlparser2'

const DEEPEST = 100

export interface XmlElement {
  readonly tag: string
  readonly attributes: Readonly<Record<string, string>>
  readonly children: XmlElement[]
  /** Its own words, and those of any markup among them. */
  text: string
  /** False where the file is cut short or a closing tag is lost. */
  isClosed: boolean
}

/** Every element of this tag, at any depth. Entities that a file declares are not expanded. */
export function elementsIn(xml: string, wanted: string): XmlElement[] {
  const found: XmlElement[] = []
  const open: XmlElement[] = []
  const handlers: ConstructorParameters<typeof Parser>[0] = {
    onopentag(tag, attributes) {
      const element = { tag, attributes, children: [], text: '', isClosed: false }
      open.at(-1)?.children.push(element)
      if (tag === wanted) found.push(element)
      if (open.push(element) > DEEPEST)
        throwInputError('', `This is nested past the limit of ${DEEPEST} levels.`)
    },
    ontext(words) {
      const element = open.at(-1)
      if (element) element.text += words
    },
    onclosetag(_tag, isImplied) {
      const [element, parent] = [open.pop(), open.at(-1)]
      if (element) element.isClosed = !isImplied
      if (parent) parent.text += element?.text
    },
  }
  new Parser(handlers, { xmlMode: true }).end(xml)
  return found
}

export const childrenOf = ({ children }: XmlElement, wanted: string): XmlElement[] =>
  children.filter(({ tag }) => tag === wanted)

/** The format repeats an element for each paragraph, and some files do for each save or skill. */
export function textAt(element: XmlElement, tag: string, separator = ', '): string {
  return childrenOf(element, tag)
    .map(({ text }) => text.trim())
    .filter(Boolean)
    .join(separator)
}
