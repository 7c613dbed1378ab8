import type { IDBPTransaction } from 'idb'
import { database, type Schema, type StoreName } from './database.ts'
import { settlePictures } from './pictures.ts'

export const STORES: StoreName[] = ['records', 'fights', 'definitions', 'moments', 'pictures']

export type Writing = IDBPTransaction<Schema, StoreName[], 'readwrite'>

export type Keep = (request: Promise<unknown>) => void

export async function beginWriting(): Promise<Writing> {
  return (await database()).transaction(STORES, 'readwrite')
}

/**
 * Writes, and with that stores or frees the pictures concerned. A write that throws at once would
 * otherwise leave those before it to be committed.
 */
export async function allOrNothing(
  transaction: Writing,
  write: (keep: Keep) => void,
): Promise<void> {
  const done = transaction.done.catch(() => undefined)
  try {
    // A request that fails also fails the transaction, which reports it.
    write((request) => void request.catch(() => undefined))
    await settlePictures(transaction)
  } catch (error) {
    const cause = transaction.error ?? error
    try {
      transaction.abort()
    } catch {
      // It has failed by itself.
    }
    await done
    throw cause
  }
  await transaction.done
}
