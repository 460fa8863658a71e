// The globals that a policy has beyond ES2023. A project that has neither @types/node nor the DOM library gets them
// with `"types": ["gatewright/globals"]`.

/// <reference lib="es2024.collection" />
/// <reference lib="es2024.object" />

declare function structuredClone<T>(value: T): T;

interface Console {
  log(...data: unknown[]): void;
  info(...data: unknown[]): void;
  warn(...data: unknown[]): void;
  error(...data: unknown[]): void;
  debug(...data: unknown[]): void;
}

declare var console: Console;

declare function atob(base64: string): string;
declare function btoa(text: string): string;

type BufferEncoding = "utf8" | "utf-8" | "base64" | "base64url" | "hex" | "latin1" | "binary" | "ascii";

/** Node's Buffer. Only the members that read it compile. */
interface Buffer extends Uint8Array<ArrayBuffer> {
  subarray(start?: number, end?: number): Buffer;
  slice(start?: number, end?: number): Buffer;
  indexOf(sought: string | number | Uint8Array, start?: number): number;
  includes(sought: string | number | Uint8Array, start?: number): boolean;
  map(change: (byte: number, index: number, all: this) => number): Buffer;
  filter(test: (byte: number, index: number, all: this) => unknown): Buffer;
  readUInt8(offset?: number): number;
  readUInt16BE(offset?: number): number;
  readUInt16LE(offset?: number): number;
  readUInt32BE(offset?: number): number;
  readUInt32LE(offset?: number): number;
  readUIntBE(offset: number, count: number): number;
  readUIntLE(offset: number, count: number): number;
  readInt8(offset?: number): number;
  readInt16BE(offset?: number): number;
  readInt16LE(offset?: number): number;
  readInt32BE(offset?: number): number;
  readInt32LE(offset?: number): number;
  readIntBE(offset: number, count: number): number;
  readIntLE(offset: number, count: number): number;
  readBigUInt64BE(offset?: number): bigint;
  readBigUInt64LE(offset?: number): bigint;
  readBigInt64BE(offset?: number): bigint;
  readBigInt64LE(offset?: number): bigint;
  readUint8(offset?: number): number;
  readUint16BE(offset?: number): number;
  readUint16LE(offset?: number): number;
  readUint32BE(offset?: number): number;
  readUint32LE(offset?: number): number;
  readUintBE(offset: number, count: number): number;
  readUintLE(offset: number, count: number): number;
  readBigUint64BE(offset?: number): bigint;
  readBigUint64LE(offset?: number): bigint;
  equals(other: Uint8Array): boolean;
  toString(encoding?: BufferEncoding, start?: number, end?: number): string;
}

declare var Buffer: {
  from(text: string, encoding?: BufferEncoding): Buffer;
  from(bytes: readonly number[] | Uint8Array): Buffer;
  concat(parts: readonly Uint8Array[]): Buffer;
  byteLength(text: string | Buffer, encoding?: BufferEncoding): number;
};

interface TextEncoder {
  encode(text?: string): Uint8Array;
}

declare var TextEncoder: new () => TextEncoder;

interface TextDecoder {
  decode(bytes: Uint8Array): string;
}

declare var TextDecoder: new (encoding?: "utf-8" | "utf8", options?: { fatal?: boolean }) => TextDecoder;

/** The part of URLSearchParams that compiles. */
interface URLSearchParams extends Iterable<[string, string]> {
  readonly size: number;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  set(name: string, value: string): void;
  sort(): void;
  keys(): Iterable<string>;
  values(): Iterable<string>;
  entries(): Iterable<[string, string]>;
  forEach(visit: (value: string, name: string) => void): void;
  toString(): string;
}

declare var URLSearchParams: new (
  query?: string | Iterable<readonly string[]> | Record<string, string>,
) => URLSearchParams;

/** The part of URL that compiles. */
interface URL {
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  readonly searchParams: URLSearchParams;
  hash: string;
  toString(): string;
  toJSON(): string;
}

declare var URL: {
  new (url: string | URL, base?: string | URL): URL;
  canParse(url: string | URL, base?: string | URL): boolean;
};

interface ErrorConstructor {
  /** Does nothing, because a policy has no stack traces. */
  captureStackTrace(error: object, constructor?: abstract new (...args: never[]) => unknown): void;
}
