/** Rejects if the worker fails to load or stops, since its answers would then never come. */
export function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) =>
    worker.addEventListener('error', () => {
      const error = new Error('A worker has stopped. Reload the page to start it again.')
      reportError(error)
      reject(error)
    }),
  )
}
