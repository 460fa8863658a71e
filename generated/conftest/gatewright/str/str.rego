# JavaScript's strings. JavaScript counts UTF-16 code units, whereas Rego counts code points.
package gatewright.str

import data.gatewright.js

spaces := concat("", [
	"\t\n\u000b\f\r \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a",
	"\u2028\u2029\u202f\u205f\u3000\ufeff",
])

# In OPA 1.10, which Gatekeeper 3.21 embeds, split(text, "") never returns.
characters(text) := [found[0] | some found in regex.find_all_string_submatch_n(`(?s).`, text, -1)]

# `text.split(separator)`
pieces_of(text, separator) := characters(text) if {
	separator == ""
} else := split(text, separator)

trimmed(text) := trim(text, spaces)

# The number of characters that take two UTF-16 code units.
wide_count(text) := count(regex.find_all_string_submatch_n(`[\x{10000}-\x{10FFFF}]`, text, -1))

# `text.length`
length(text) := count(text) + wide_count(text)

cut(text, from, to) := substring(text, start, max([0, js.position(to, count(text)) - start])) if {
	start := js.position(from, count(text))
}

# `text.slice(from, to)`. Characters of two code units are doubled before slicing, and half of one becomes U+FFFD.
slice(text, from, to) := substring(text, 0, max([0, count(text) + to])) if {
	from == 0
	to < 0
	not regex.match(`[\x{10000}-\x{10FFFF}]`, text)
} else := cut(text, from, to) if {
	wide_count(text) == 0
} else := concat("", [undoubled(cut(part, 0, halves)), undoubled(cut(part, halves, count(part)))]) if {
	doubled := concat("", [character | some character in characters(text); some _ in js.range(length(character))])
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
slice_from(text, from) := substring(text, min([from, count(text)]), -1) if {
	from >= 0
	not regex.match(`[\x{10000}-\x{10FFFF}]`, text)
} else := slice(text, from, 2 * count(text))

# `text.indexOf(part)`
index_of(text, part) := 0 if {
	part == ""
} else := length(substring(text, 0, indexof(text, part))) if {
	contains(text, part)
} else := -1

# `"".padEnd(wanted, fill)`
padding(wanted, fill) := slice(concat("", [fill | some _ in js.range(wanted)]), 0, max([0, wanted]))

# Replaces each `$` token of a replacement string that is a key of `tokens`. The longest token wins.
expand(template, tokens) := concat("", [expand_token(token, tokens) |
	some [token] in regex.find_all_string_submatch_n(`\$(?:\d\d?|[$&\x60'])?|[^$]+`, template, -1)
])

expand_token(token, tokens) := tokens[token] if {
	token in object.keys(tokens)
} else := concat("", [tokens[substring(token, 0, 2)], substring(token, 2, -1)]) if {
	substring(token, 0, 2) in object.keys(tokens)
} else := token

replacement(template, before, old, after) := expand(template, {"$$": "$", "$&": old, "$`": before, "$'": after})

# `text.replace(old, template)`
replace_first(text, old, template) := concat("", [before, replacement(template, before, old, after), after]) if {
	contains(text, old)
	before := slice(text, 0, index_of(text, old))
	after := substring(text, count(before) + count(old), -1)
} else := text

# `Buffer.byteLength(text)`
utf8_length(text) := bits.rsh(count(trim_right(base64.encode(text), "=")) * 3, 2)
