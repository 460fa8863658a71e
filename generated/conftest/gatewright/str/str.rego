# JavaScript's strings. It counts UTF-16 code units where Rego counts code points.
package gatewright.str

import data.gatewright.js

spaces := concat("", [
	"\t\n\u000b\f\r \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a",
	"\u2028\u2029\u202f\u205f\u3000\ufeff",
])

trimmed(text) := trim(text, spaces)

# How many of the characters take two code units.
wide_count(text) := count(regex.find_all_string_submatch_n(`[\x{10000}-\x{10FFFF}]`, text, -1))

# `text.length`
length(text) := count(text) + wide_count(text)

cut(text, from, to) := substring(text, start, max([0, js.position(to, count(text)) - start])) if {
	start := js.position(from, count(text))
}

# `text.slice(from, to)`. Wide characters are doubled to be cut, and half of one becomes U+FFFD.
slice(text, from, to) := cut(text, from, to) if {
	wide_count(text) == 0
} else := concat("", [undoubled(cut(part, 0, halves)), undoubled(cut(part, halves, count(part)))]) if {
	doubled := concat("", [character | some character in split(text, ""); some _ in js.range(length(character))])
	part := cut(doubled, from, to)
	halves := wide_count(cut(doubled, 0, from)) % 2
}

undoubled(text) := concat("", [single(unit, twin, half) |
	some [unit, twin, half] in regex.find_all_string_submatch_n(
		`(?s)([\x{10000}-\x{10FFFF}]){2}|([\x{10000}-\x{10FFFF}])|.`,
		text, -1,
	)
])

single(unit, twin, half) := twin if {
	twin != ""
} else := "\ufffd" if {
	half != ""
} else := unit

# `text.slice(from)`
slice_from(text, from) := slice(text, from, 2 * count(text))

# `"".padEnd(wanted, fill)`
padding(wanted, fill) := slice(concat("", [fill | some _ in js.range(wanted)]), 0, max([0, wanted]))
