/** How many bytes the string takes in UTF-8, which is how the API server measures it. */
export function utf8Bytes(text: string): number {
  return Buffer.byteLength(text);
}

/** How many bytes the base64 string decodes to. */
export function decodedBytes(base64: string): number {
  return Math.floor((base64.replace(/[=\r\n]+/g, "").length * 3) / 4);
}
