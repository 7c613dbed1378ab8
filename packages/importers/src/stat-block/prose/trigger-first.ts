const TRAILING =
  /(?<=^|\. )(§(?:'s)? [^.]{3,200}?),? ((?:when|whenever|while|if|as long as|each time) [^.,]{3,150})(?=\.|$)/g

/** "§ does this when that" as "When that, § does this", which is the order that triggers are read in. */
export const withTriggerFirst = (text: string): string => text.replace(TRAILING, '$2, $1')
