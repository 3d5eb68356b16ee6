// xterm's 256 colours, with a VGA card's for the first 16.

const vga = "000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff".split(" ");
const levels = [0, 95, 135, 175, 215, 255];

export const palette = Array.from({ length: 256 }, (_, n) => {
  if (n < 16) return `#${vga[n]}`;
  const grey = 8 + 10 * (n - 232);
  const rgb = n < 232 ? [36, 6, 1].map((step) => levels[Math.floor((n - 16) / step) % 6]) : [grey, grey, grey];
  return `rgb(${rgb.join(" ")})`;
});
