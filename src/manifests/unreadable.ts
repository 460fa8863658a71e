/** Why some text cannot be read. The message never quotes the text, which may be a Secret's. */
export class Unreadable extends Error {
  override readonly name = "Unreadable";

  /** Into the text that was being read. */
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(reason);
    this.offset = offset;
  }
}
