import { printParseErrorCode, visit } from 'jsonc-parser'
import type { z } from 'zod'
import { hint, InputError, type Problem, quoted, throwInputError } from './input-error.ts'

/** No honest file comes near it, and it keeps recursion safe. */
const DEEPEST = 100

/** Refuses at the first slip of syntax, and at a key that would silently replace an earlier one. */
export function checkSyntax(text: string): void {
  const keys: Set<string>[] = []
  const at = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`
  const descend = (_offset: number, _length: number, line: number, column: number): undefined => {
    if (keys.push(new Set()) > DEEPEST)
      throwInputError(at(line, column), `This is nested past the limit of ${DEEPEST} levels.`)
  }
  const ascend = (): unknown => keys.pop()
  visit(
    text,
    {
      onObjectBegin: descend,
      onArrayBegin: descend,
      onObjectEnd: ascend,
      onArrayEnd: ascend,
      onObjectProperty(key, _offset, _length, line, column) {
        if (keys.at(-1)?.has(key))
          throwInputError(at(line, column), `The key ${quoted(key)} is given twice.`)
        keys.at(-1)?.add(key)
      },
      onError(code, offset, length, line, column) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found =
          length > 0 ? `at ${quoted(text.slice(offset, offset + length))}` : 'where the file ends'
        throwInputError(at(line, column), `This is not valid JSON: ${cause} ${found}.`)
      },
    },
    { disallowComments: true },
  )
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throwInputError('', 'The file is empty.')
  try {
    return JSON.parse(text)
  } catch (error) {
    checkSyntax(text)
    return throwInputError('', `This is not valid JSON: ${(error as Error).message}`)
  }
}

export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '')
}

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
}

/** Stands back where a schema has words of its own. */
function messageOf(issue: z.core.$ZodRawIssue): string | undefined {
  const { code, input } = issue
  if (input === undefined) return 'This is missing.'
  if (code === 'invalid_type') return `This must be ${KINDS[issue.expected] ?? issue.expected}.`
  if (code === 'invalid_value') {
    return `${quoted(String(input))} is not allowed here.${hint(String(input), issue.values.map(String))}`
  }
  if (code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {})
    return issue.keys
      .slice(0, 3)
      .map((key) => `The key ${quoted(key)} is unknown.${hint(key, known)}`)
      .join(' ')
  }
  if (code !== 'too_big' && code !== 'too_small') return undefined
  const bound = code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`
  const unit = { array: ' items', string: ' characters' }[issue.origin as string]
  return unit ? `This must have ${bound}${unit}.` : `This must be ${bound}.`
}

const MOST_PROBLEMS = 10

/** Its issues are worded for the file's author. */
export function safeConform<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.ZodSafeParseResult<z.output<Schema>> {
  return schema.safeParse(value, { error: messageOf })
}

export function conform<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  /** The keys that lead to the value. */
  within: readonly PropertyKey[] = [],
): z.output<Schema> {
  const result = safeConform(schema, value)
  if (result.success) return result.data
  const problems = result.error.issues
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }): Problem => ({ where: pathText([...within, ...path]), message }))
  throw new InputError(problems)
}
