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
