// Examples for each pass, as TypeScript beside the optimized IR. Those in `keeps` are near misses that it must leave.

export const PARAMS = `{
  version: "v12", names: ["ab", "cd"], limit: undefined as number | undefined, one: 1, two: 2, table: { b: 1, a: 2 },
}`;

export const FUNCTIONS = `
function fits(text: string, glob: string) { return glob.endsWith("*") ? text.startsWith(glob.slice(0, -1)) : text.trim().toLowerCase().endsWith(glob) || text.length > 9; }
function label(text: string, tag: string) { return text.length > 3 ? tag + text.slice(0, 3) : text.toUpperCase() + tag; }
function parts(text: string) { return { head: text.length > 1 ? text.slice(0, 1) : "", tail: text.split("-").join("+") }; }
function price(count: number) { const gross = count * 3 + 1; return Math.max(gross, gross * gross - 7); }
function holds(operator: string, value: number) { switch (operator) { case "a": return value > 1; case "b": return value < 1; case "c": return value === 5; default: return false; } }`;

export const EXAMPLES = {
  specialize: {
    changes: [
      [
        "a pattern and a number in the parameters are evaluated",
        "if (/^v\\d+$/.test(params.version) && n > Number(params.version.slice(1))) deny(`over ${params.version}`);",
        `
        if less(12, object.spec.n):
          deny "over v12"`,
      ],
      [
        "a list keeps its name",
        'if (!params.names.includes(s)) deny("unknown");',
        `
        let names = ["ab", "cd"]
        if !includes(names, object.spec.s):
          deny "unknown"`,
      ],
      [
        "an absent parameter takes its branch",
        'if (params.limit !== undefined && n > params.limit) deny("over"); else deny("under");',
        `
        deny "under"`,
      ],
      [
        "a folded quotient is still finite",
        'if (Number.isFinite(params.one / params.two)) deny("finite");',
        `
        deny "finite"`,
      ],
      [
        "a folded quotient is no integer in a loop",
        "for (const one of [params.one / params.two, n]) if (Number.isInteger(one)) deny(one > 0 ? s : t);",
        `
        for one in [0.5, object.spec.n]:
          if one is integer:
          deny less(0, one) ? object.spec.s : object.spec.t`,
      ],
      [
        "keys keep the order of the defaults",
        "deny(Object.keys(params.table).join());",
        `
        deny "b,a"`,
      ],
    ],
    keeps: [],
  },
  removeDeadEffects: {
    changes: [
      [
        "a failure that the parameters rule out",
        'if (matchesPattern(params.version, s)) deny("matches");',
        `
        if matches("v12", object.spec.s):
          deny "matches"`,
      ],
    ],
    keeps: [],
  },
  applyFacts: {
    changes: [
      [
        "a value that a test has decided",
        'const level = n > 0 ? "high" : undefined; if (level !== undefined) deny(`is ${level}`);',
        `
        if less(0, object.spec.n):
          deny "is high"`,
      ],
      [
        "a failure inside a loop over the same object",
        "const table = nested?.inner; for (const key of Object.keys(table ?? {})) if (table!.flag) deny(key);",
        `
        for key in inputKeys(object.spec.nested.inner):
          if object.spec.nested.inner.flag == true:
          deny key`,
      ],
    ],
    keeps: [
      [
        "a value that is also used where the test has not passed",
        "const size = n > 0 ? s.trim() : t.trim(); if (n > 0) deny(size); if (k > 0) deny(size);",
        `
        let size = less(0, object.spec.n) ? trim(object.spec.s) : trim(object.spec.t)
        if less(0, object.spec.n):
          deny size
        if less(0, object.spec.k):
          deny size`,
      ],
    ],
  },
  shareSubexpressions: {
    changes: [
      [
        "loops that differ only in their variables",
        'if (words.some((a) => a.startsWith(s))) deny("first"); if (n > 0 && words.some((b) => b.startsWith(s))) deny("second");',
        `
        let #1 = some(for a in object.spec.words if startsWith(a, object.spec.s))
        if #1:
          deny "first"
        if less(0, object.spec.n):
          if #1:
          deny "second"`,
      ],
    ],
    keeps: [
      [
        "loops that use their variables differently",
        "deny(words.flatMap((a) => counts.map((b) => `${a}${b}`)).join()); deny(words.flatMap((a) => counts.map((b) => `${b}${a}`)).join());",
        `
        let item = [joinTexts(a, text(b)) for b in object.spec.counts]
        let item#3 = [joinTexts(text(b#2), a#2) for b#2 in object.spec.counts]
        deny join([item#2 for a in object.spec.words for item#2 in item], ",")
        deny join([item#4 for a#2 in object.spec.words for item#4 in item#3], ",")`,
      ],
    ],
  },
  unrollConstantLoops: {
    changes: [
      [
        "what is computed from each item",
        'if (params.names.some((name) => s.startsWith(name.toUpperCase()))) deny("prefix");',
        `
        if startsWith(object.spec.s, "AB") || startsWith(object.spec.s, "CD"):
          deny "prefix"`,
      ],
      [
        "patterns that are all valid",
        "for (const name of params.names) if (matchesPattern(name, s)) deny(name);",
        `
        let names = ["ab", "cd"]
        for name in names:
          if matches(name, object.spec.s):
          deny name`,
      ],
    ],
    keeps: [
      [
        "a pattern that is not valid",
        'for (const name of [...params.names, "("]) if (matchesPattern(name, s)) deny(name);',
        `
        for name in ["ab", "cd", "("]:
          if contains(name, "(?<") || !isPattern(name):
          fail
        for name in ["ab", "cd", "("]:
          if matches(name, object.spec.s):
          deny name`,
      ],
    ],
  },
  specializeCalls: {
    changes: [
      [
        "a constant argument",
        "for (const word of words) if (fits(word, params.version) || fits(word + s, params.version)) deny(word);",
        `
        function fits(text) = endsWith(lower(trim(text)), "v12") || less(9, textLength(text))
        for word in object.spec.words:
          if fits(word) || fits(joinTexts(word, object.spec.s)):
          deny word`,
      ],
    ],
    keeps: [
      [
        "different constants that decide nothing",
        'for (const word of words) deny(label(word, "a") + label(word, "b"));',
        `
        function label(text, tag) = less(3, textLength(text)) ? joinTexts(tag, textSlice(text, 0, 3)) : joinTexts(upper(text), tag)
        function label#2(text#2, tag#2) = less(3, textLength(text#2)) ? joinTexts(tag#2, textSlice(text#2, 0, 3)) : joinTexts(upper(text#2), tag#2)
        for word in object.spec.words:
          deny joinTexts(label(word, "a"), label#2(word, "b"))`,
      ],
    ],
  },
  removeUnreadFields: {
    changes: [
      [
        "a field that no caller reads",
        "for (const word of words) deny(parts(word).head + parts(word + s).head);",
        `
        function parts(text) = {head: less(1, textLength(text)) ? textSlice(text, 0, 1) : ""}
        for word in object.spec.words:
          deny joinTexts(parts(word).head, parts(joinTexts(word, object.spec.s)).head)`,
      ],
    ],
    keeps: [],
  },
  inlineCalls: {
    changes: [
      [
        "a formula that is called once",
        "for (const count of counts) { const cost = price(count); if (cost > 9) deny(`${cost}`); }",
        `
        let gross = add(multiply(count, 3), 1)
        let cost = max([gross, subtract(multiply(gross, gross), 7)])
        for count in object.spec.counts:
          if less(9, cost):
          deny text(cost)`,
      ],
    ],
    keeps: [],
  },
  parseDigits: {
    changes: [
      [
        "digits after a prefix",
        'if (/^v1\\.[1-9]?\\d$/.test(s) && Number(s.slice(3)) < 25) deny("old");',
        `
        if matches("^v1\\\\.[1-9]?\\\\d$", object.spec.s):
          if less(parseDigits(textSlice(object.spec.s, 3)), 25):
          deny "old"`,
      ],
      [
        "leading zeros and a sign",
        "if (/^-?\\d{1,3}$/.test(s)) deny(`${Number(s)}`);",
        `
        if matches("^-?\\\\d{1,3}$", object.spec.s):
          deny text(parseDigits(object.spec.s))`,
      ],
      [
        "a group",
        "const found = /^v(\\d{1,2})\\./.exec(s); if (found) deny(`${parseInt(found[1], 10) + 1}`);",
        `
        let #1 = item(submatches("^v(\\\\d{1,2})\\\\.", object.spec.s, 1), 0)
        if !(#1 is undefined):
          deny text(add(parseDigits(item(#1, 1)), 1))`,
      ],
      [
        "any number of digits, compared with a constant",
        'if (/^\\d+$/.test(s) && Number(s) > 5) deny("many");',
        `
        if matches("^\\\\d+$", object.spec.s):
          if !matches("^0*\\\\d{1,15}$", object.spec.s) || less(5, parseDigits(object.spec.s)):
          deny "many"`,
      ],
    ],
    keeps: [
      [
        "any number of digits, which can be Infinity",
        'if (/^\\d+$/.test(s) && !Number.isFinite(Number(s))) deny("infinite");',
        `
        if matches("^\\\\d+$", object.spec.s):
          if !(parseNumber(object.spec.s) is integer|decimal):
          deny "infinite"`,
      ],
      [
        "a pattern that allows more than digits",
        'if (/^\\d{1,3}|x$/.test(s) && Number(s) > 5) deny("a"); if (/^\\d{0,3}$/.test(t) && Number(t) > 5) deny("b");',
        `
        if matches("^\\\\d{1,3}|x$", object.spec.s):
          if less(5, parseNumber(object.spec.s)):
          deny "a"
        if matches("^\\\\d{0,3}$", object.spec.t):
          if less(5, parseNumber(object.spec.t)):
          deny "b"`,
      ],
      [
        "a number that is also used where the test has not passed",
        'const value = Number(s); if (/^\\d{1,3}$/.test(s) && value > 5) deny("a"); if (Number.isNaN(value)) deny("b");',
        `
        let value = parseNumber(object.spec.s)
        if matches("^\\\\d{1,3}$", object.spec.s):
          if less(5, value):
          deny "a"
        if value is nan:
          deny "b"`,
      ],
    ],
  },
  canonicalizeIdioms: {
    changes: [
      [
        "indexOf as membership",
        'if (words.indexOf(s) === -1) deny("missing"); if (s.indexOf(t) >= 0) deny("inside");',
        `
        if !includes(object.spec.words, object.spec.s):
          deny "missing"
        if contains(object.spec.s, object.spec.t):
          deny "inside"`,
      ],
      [
        "find and filter as tests",
        'const owner = items.find((item) => item.on); const big = counts.filter((count) => count > 3); if (owner !== undefined && big.length === 0) deny("both");',
        `
        let owner = some(for item in object.spec.items if item.on == true)
        let big = some(for count in object.spec.counts if less(3, count))
        if owner:
          if !big:
          deny "both"`,
      ],
      [
        "tests along an access path",
        'if (nested !== undefined && nested.inner !== undefined && nested.inner.text === "a") deny("a");',
        `
        if object.spec.nested.inner.text == "a":
          deny "a"`,
      ],
      [
        "a switch as independent cases",
        "for (const word of words) if (holds(word, n)) deny(word);",
        `
        function holds(operator, value) = (operator == "a" && less(1, value)) || (operator == "b" && less(value, 1)) || (operator == "c" && value == 5)
        for word in object.spec.words:
          if holds(word, object.spec.n):
          deny word`,
      ],
      [
        "an exit from an inner loop",
        "for (const item of items) for (const word of words) { if (word === item.name) break; deny(word); }",
        `
        for item in object.spec.items:
          for i, word in object.spec.words:
          if !some(for i#2, word#2 in object.spec.words if less(i#2, i) if word#2 == item.name):
          if !(word == item.name):
          deny word`,
      ],
      [
        "the order of findings",
        "for (const word of words.toSorted()) deny(word);",
        `
        for word in object.spec.words:
          deny word`,
      ],
    ],
    keeps: [
      [
        "an exit from a loop that runs once",
        "for (const word of words) { if (word === s) break; deny(word); }",
        `
        let last_word_index = item([i#2 for i#2, word#2 in object.spec.words if word#2 == object.spec.s], 0)
        for i, word in object.spec.words:
          if lessOrEqual(i, last_word_index ?? i):
          if !(word == object.spec.s):
          deny word`,
      ],
      [
        "a position other than none",
        'if (words.indexOf(s) > 0) deny("later");',
        `
        if less(0, item([i for i, word in object.spec.words if word == object.spec.s], 0) ?? -1):
          deny "later"`,
      ],
      [
        "find among items that can be undefined",
        'if (items.map((item) => item.size).find((size) => size !== 1) === undefined) deny("none");',
        `
        let #1 = item([item#2.size for item#2 in object.spec.items if !(item#2.size == 1)], 0)
        if !some(for item in object.spec.items if !(item.size == 1)) || #1 is undefined:
          deny "none"`,
      ],
      [
        "a list that is also printed",
        "const big = counts.filter((count) => count > 3); if (big.length > 0) deny(big.join());",
        `
        let big = [count for count in object.spec.counts if less(3, count)]
        if less(0, length(big)):
          deny join([text(item) for item in big], ",")`,
      ],
    ],
  },
  cheapTestsFirst: {
    changes: [
      [
        "a field of the request before a loop",
        'for (const word of words) if (nested?.inner?.text === "a") deny(word);',
        `
        if object.spec.nested.inner.text == "a":
          for word in object.spec.words:
          deny word`,
      ],
    ],
    keeps: [
      [
        "a field of several types, which an earlier test may have narrowed",
        'for (const word of words) if (typeof port === "string" && port.length > 0) deny(word);',
        `
        for word in object.spec.words:
          if object.spec.port is string:
          if less(0, textLength(object.spec.port)):
          deny word`,
      ],
    ],
  },
};
