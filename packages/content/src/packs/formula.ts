// Formulas are parsed and then walked. They reach nothing but their scope, and are never run as code.

import jsep from 'jsep'
import { PackError } from './pack-error.ts'

/** What the names in a formula stand for: plain data, and functions that it may call. */
export type Scope = Readonly<Record<string, unknown>>

const LONGEST_FORMULA = 500
/** Joining a text to itself, again and again, would fill the memory. */
const LONGEST_TEXT = 2000

function numberOf(value: unknown): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value)
  throw new PackError(`${JSON.stringify(value) ?? 'Nothing'} is not a number.`)
}

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])

const FUNCTIONS: Scope = {
  min: (...values: unknown[]) => Math.min(...values.map(numberOf)),
  max: (...values: unknown[]) => Math.max(...values.map(numberOf)),
  floor: (value: unknown) => Math.floor(numberOf(value)),
  ceil: (value: unknown) => Math.ceil(numberOf(value)),
  count: (list: unknown) => listOf(list).length,
  first: (list: unknown, count: unknown) => listOf(list).slice(0, numberOf(count)),
  includes: (list: unknown, item: unknown) => listOf(list).includes(item),
}

function sum(left: unknown, right: unknown): number | string {
  if (typeof left !== 'string' || typeof right === 'object') return numberOf(left) + numberOf(right)
  const text = `${left}${right}`
  if (text.length > LONGEST_TEXT) throw new PackError('It makes too long a text.')
  return text
}

const OPERATORS = new Map<string, (left: unknown, right: unknown) => unknown>([
  ['+', sum],
  ['-', (left, right) => numberOf(left) - numberOf(right)],
  ['*', (left, right) => numberOf(left) * numberOf(right)],
  ['/', (left, right) => numberOf(left) / numberOf(right)],
  ['<', (left, right) => numberOf(left) < numberOf(right)],
  ['>', (left, right) => numberOf(left) > numberOf(right)],
  ['<=', (left, right) => numberOf(left) <= numberOf(right)],
  ['>=', (left, right) => numberOf(left) >= numberOf(right)],
  ['==', (left, right) => left === right],
  ['!=', (left, right) => left !== right],
])

function refuse(message: string): never {
  throw new PackError(message)
}

function lookUp(name: string, scope: Scope): unknown {
  if (Object.hasOwn(scope, name)) return scope[name]
  return Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : refuse(`"${name}" has no meaning here.`)
}

function valueOfBinary({ operator, left, right }: jsep.BinaryExpression, scope: Scope): unknown {
  const first = valueOfNode(left, scope)
  if (operator === '&&') return first && valueOfNode(right, scope)
  if (operator === '||') return first || valueOfNode(right, scope)
  const apply = OPERATORS.get(operator) ?? refuse(`"${operator}" is not allowed in a formula.`)
  return apply(first, valueOfNode(right, scope))
}

function valueOfMember(
  { object, property, computed }: jsep.MemberExpression,
  scope: Scope,
): unknown {
  const owner = valueOfNode(object, scope)
  const key = String(computed ? valueOfNode(property, scope) : property.name)
  const isData = typeof owner === 'object' && owner !== null
  return isData && Object.hasOwn(owner, key) ? (owner as Scope)[key] : undefined
}

function valueOfCall({ callee, arguments: given }: jsep.CallExpression, scope: Scope): unknown {
  const call = callee.type === 'Identifier' && lookUp(String(callee.name), scope)
  if (typeof call !== 'function') refuse('It calls something that is no function.')
  return call(...given.map((one) => valueOfNode(one, scope)))
}

function valueOfNode(expression: jsep.Expression, scope: Scope): unknown {
  const node = expression as jsep.CoreExpression
  switch (node.type) {
    case 'Literal':
      return node.value
    case 'Identifier': {
      const value = lookUp(node.name, scope)
      return typeof value === 'function' ? refuse(`"${node.name}" needs brackets after it.`) : value
    }
    case 'ArrayExpression':
      return node.elements.flatMap((item) => (item ? [valueOfNode(item, scope)] : []))
    case 'UnaryExpression': {
      const value = valueOfNode(node.argument, scope)
      if (node.operator === '!') return !value
      return node.operator === '-'
        ? 0 - numberOf(value)
        : refuse(`"${node.operator}" lacks a left side.`)
    }
    case 'BinaryExpression':
      return valueOfBinary(node, scope)
    case 'ConditionalExpression':
      return valueOfNode(valueOfNode(node.test, scope) ? node.consequent : node.alternate, scope)
    case 'MemberExpression':
      return valueOfMember(node, scope)
    case 'CallExpression':
      return valueOfCall(node, scope)
    default:
      return refuse('It is not one formula.')
  }
}

const parsed = new Map<string, jsep.Expression>()

export function parseFormula(text: string): jsep.Expression {
  if (text.length > LONGEST_FORMULA)
    refuse(`This formula is past the limit of ${LONGEST_FORMULA} characters.`)
  try {
    const expression = parsed.get(text) ?? jsep(text)
    parsed.set(text, expression)
    return expression
  } catch (error) {
    return refuse(`The formula "${text}" can’t be read: ${(error as Error).message}.`)
  }
}

export function evaluate(text: string, scope: Scope): unknown {
  const expression = parseFormula(text)
  try {
    return valueOfNode(expression, scope)
  } catch (error) {
    if (!(error instanceof PackError)) throw error
    return refuse(`The formula "${text}" fails. ${error.message}`)
  }
}
