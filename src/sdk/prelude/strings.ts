/** `text.substr(start, length)` */
export function substr(text: string, start: number, length: number): string {
  return text.slice(start).slice(0, Math.max(0, length));
}
