/** An error in parsing. The message never quotes the input, which may be a Secret's. */
export class Unreadable extends Error {
  override readonly name = "Unreadable";

  /** The offset in the text that was being parsed. */
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(reason);
    this.offset = offset;
  }
}
