/** Only a terminal gets colour, unless FORCE_COLOR asks for it. NO_COLOR turns it off anywhere. */
export function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return stream.isTTY ? stream.hasColors() : Boolean(FORCE_COLOR) && FORCE_COLOR !== '0';
}
