import ts from "typescript";

/**
 * The types that casts give to fields that the input's declared type lacks. Different branches may cast a field
 * differently, so it may have any of these types, and all of them must be known before it is first read.
 */
export class Casts {
  /** True if a cast was found after its field had been read, so the policy must be compiled again. */
  needsRecompile = false;
  private readonly types = new Map<string, Set<ts.Type>>();

  add(path: string, type: ts.Type, isRead: boolean): void {
    const known = this.types.get(path) ?? new Set();
    if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown) || known.has(type)) return;
    this.types.set(path, known.add(type));
    this.needsRecompile ||= isRead;
  }

  at(path: string): ts.Type[] {
    return [...(this.types.get(path) ?? [])];
  }

  keysBelow(path: string): string[] {
    return [...this.types.keys()].flatMap((other) => {
      const key = other.slice(path.length + 1);
      return other.startsWith(`${path}\0`) && !key.includes("\0") ? [key] : [];
    });
  }
}
