/** How many bytes the string takes in UTF-8, which is how the API server measures it. */
export function utf8Bytes(text: string): number {
  const beyondOneByte = text.replace(/[^\u0080-\u{10ffff}]+/gu, "");
  const threeBytes = beyondOneByte.replace(/[^\u0800-\uffff]+/gu, "");
  // A character of four bytes already has the length 2.
  return text.length + beyondOneByte.length + threeBytes.length;
}

/** How many bytes the base64 string decodes to. */
export function decodedBytes(base64: string): number {
  return Math.floor((base64.replace(/[=\r\n]+/g, "").length * 3) / 4);
}
