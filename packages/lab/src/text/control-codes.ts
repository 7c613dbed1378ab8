/** Control codes, line breaks and direction overrides in a user's text are shown, and never obeyed. */
export function escapeControlCodes(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
