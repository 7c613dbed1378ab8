import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'
import { CONTENT_POLICY } from '../formats/content-policy.ts'
import { refuse } from '../formats/refusal.ts'
import { print } from './terminal.ts'

/** A browser keeps a library for each port, so the usual one never changes by itself. */
export const USUAL_PORT = 4520

const LOOPBACK = '127.0.0.1'

export async function serve({ port }: { port: number }): Promise<void> {
  // It lists the app's files once, and answers for nothing else.
  const files = sirv(fileURLToPath(new URL('../app', import.meta.url)), {
    etag: true,
    maxAge: 0,
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`)
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  const server = createServer(files).listen(port, LOOPBACK)
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) =>
    refuse(
      '',
      code === 'EADDRINUSE'
        ? `Port ${port} is in use, perhaps by Encounter Lab itself. Give another with --port.`
        : message,
    ),
  )
  print([`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`])
}
