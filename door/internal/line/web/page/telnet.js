// The little of telnet that the game asks of a terminal.

const iac = 255, sb = 250, se = 240, will = 251, doIt = 253;
const echo = 1, suppressGoAhead = 3, windowSize = 31;

export const greeting = Uint8Array.of(iac, doIt, echo, iac, doIt, suppressGoAhead, iac, will, windowSize);

/** @param {{cols: number, rows: number}} size */
export function sizeReport({ cols, rows }) {
  const size = [cols >> 8, cols & 255, rows >> 8, rows & 255].flatMap((byte) => (byte === iac ? [iac, iac] : byte));
  return Uint8Array.of(iac, sb, windowSize, ...size, iac, se);
}

/**
 * The server sends its commands in messages of their own, and UTF-8 has no such byte.
 * @param {Uint8Array} message
 */
export function isCommand(message) {
  return message[0] === iac;
}
