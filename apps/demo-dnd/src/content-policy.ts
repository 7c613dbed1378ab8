/**
 * Nothing from another host, and no code made from text. The built page and the server both state
 * it.
 */
export const CONTENT_POLICY =
  "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
