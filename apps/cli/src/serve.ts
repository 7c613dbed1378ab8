import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { CONTENT_POLICY } from 'demo-dnd/content-policy.ts'
import sirv from 'sirv'
import { print } from './terminal.ts'

/** A browser keeps a library for each port, so the usual one never changes by itself. */
export const USUAL_PORT = 4520

const LOOPBACK = '127.0.0.1'

/** It lists the folder's files once, and answers for nothing else. No request can end it. */
export function fileServer(folder: string): Server {
  const files = sirv(folder, {
    etag: true,
    maxAge: 0,
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`)
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  return createServer((request, response) => {
    // HTTP lets a server ignore a range. The app asks for none, and sirv misreads several kinds.
    delete request.headers.range
    // sirv leaves a file's errors unhandled, as when an update has removed it.
    response.on('pipe', (file) => file.on('error', () => response.destroy()))
    files(request, response)
  })
}

export async function serve({ port }: { port: number }): Promise<void> {
  const folder = fileURLToPath(new URL('../app', import.meta.url))
  const server = fileServer(folder).listen(port, LOOPBACK)
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) =>
    throwInputError(
      '',
      code === 'EADDRINUSE'
        ? `Port ${port} is in use, perhaps by Encounter Lab itself. Give another with --port.`
        : message,
    ),
  )
  print([`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`])
}
