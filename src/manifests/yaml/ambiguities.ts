// Refuses syntax that js-yaml and kubectl both accept but read differently. Each form could hide a field from the
// policies, and nobody writes one on purpose.
import { COLLECTION_STYLE, type Event, EVENT_ID, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { Unreadable } from "../unreadable";

/** To kubectl these characters end a line, and therefore also end a comment. */
export function ambiguousLineBreak(text: string): Unreadable | undefined {
  const offset = text.search(/[\u0085\u2028\u2029]/);
  if (offset === -1) return undefined;
  const escape = `\\u${text.charCodeAt(offset).toString(16).padStart(4, "0")}`;
  const reason = `YAML readers disagree on whether this character ends a line; remove it, or write "${escape}"`;
  return new Unreadable(reason, offset);
}

export function ambiguousNode(text: string, events: readonly Event[]): Unreadable | undefined {
  let openBrackets = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      if (openBrackets > 0) openBrackets--;
      continue;
    }
    if (event.type === EVENT_ID.ALIAS) continue;
    if (event.anchorStart !== -1 && /[^\w-]/.test(text.slice(event.anchorStart, event.anchorEnd))) {
      const reason =
        'an anchor\'s name may hold only letters, digits, "-" and "_"; quote a string that begins with "&"';
      return new Unreadable(reason, event.anchorStart - 1);
    }
    if (event.type !== EVENT_ID.SCALAR) {
      if (event.style === COLLECTION_STYLE.FLOW) openBrackets++;
    } else if (openBrackets > 0 && event.style === SCALAR_STYLE.PLAIN && event.valueStart !== -1) {
      const error = ambiguousInBrackets(text, event);
      if (error !== undefined) return error;
    }
  }
  return undefined;
}

function ambiguousInBrackets(text: string, { valueStart, valueEnd }: ScalarEvent): Unreadable | undefined {
  if (text[valueStart] === "?") {
    return new Unreadable('inside brackets, kubectl takes "?" as the start of a key; quote this string', valueStart);
  }
  if (/^:[,\]}]/.test(text.slice(valueEnd, valueEnd + 2))) {
    return new Unreadable("kubectl takes this colon as part of the word before it; add a space after it", valueEnd);
  }
  return undefined;
}
