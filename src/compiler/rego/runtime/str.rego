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

trimmed_start(text) := trim_left(text, spaces)

trimmed_end(text) := trim_right(text, spaces)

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

# `text.lastIndexOf(part)`
last_index_of(text, part) := (length(text) - length(part)) - index_of(strings.reverse(text), strings.reverse(part)) if {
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

# An empty search string also matches at both ends.
parts(text, old) := array.concat(array.concat([""], characters(text)), [""]) if {
	old == ""
} else := split(text, old)

# `text.replaceAll(old, template)`
replace_all(text, old, template) := concat(template, parts(text, old)) if {
	not contains(template, "$")
} else := concat("", array.concat([pieces[0]], replaced)) if {
	pieces := parts(text, old)
	replaced := [concat("", [replacement(template, before, old, after), pieces[i + 1]]) |
		some i in js.range(count(pieces) - 1)
		before := concat(old, array.slice(pieces, 0, i + 1))
		after := concat(old, js.slice_from(pieces, i + 1))
	]
}

escaped(character) := {"\"": `\"`, `\`: `\\`, "\b": `\b`, "\f": `\f`, "\n": `\n`, "\r": `\r`, "\t": `\t`}[character] if {
	contains("\"\\\b\f\n\r\t", character)
} else := trim(json.marshal(character), `"`) if {
	character < " "
} else := character

# `JSON.stringify(text)`
quote(text) := concat("", [`"`, concat("", [escaped(character) | some character in characters(text)]), `"`])

collation_order := "\t\n\u000b\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"

letter_weight(character) := indexof(collation_order, lower(character)) if {
	contains(collation_order, lower(character))
} else := lower(character)

# Strings are compared by their letters first, and by case only if those are equal.
collation_key(text) := [
	[letter_weight(character) | some character in characters(text)],
	[(character != lower(character)) | some character in characters(text)],
]

# `left.localeCompare(right)`
locale_compare(left, right) := -1 if {
	collation_key(left) < collation_key(right)
} else := count([1 | collation_key(left) > collation_key(right)])

base64_digits := "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

# `[...Buffer.from(encoded, "base64")]`
base64_bytes(encoded) := [byte |
	digits := [indexof(base64_digits, digit) | some digit in characters(trim_right(encoded, "="))]
	some i, digit in digits
	shift := 2 * (i % 4)
	shift > 0
	byte := (bits.lsh(digits[i - 1], shift) % 256) + bits.rsh(digit, 6 - shift)
]

# `Buffer.byteLength(text)`
utf8_length(text) := bits.rsh(count(trim_right(base64.encode(text), "=")) * 3, 2)

# `character.codePointAt(0)`, from the character's UTF-8.
code_point(character) := 32 + indexof(printable, character) if {
	contains(printable, character)
} else := sum([bits.lsh(bits.and(byte, masks[i]), 6 * ((count(bytes) - i) - 1)) |
	bytes := base64_bytes(base64.encode(character))
	masks := [[127], [31, 63], [15, 63, 63], [7, 63, 63, 63]][count(bytes) - 1]
	some i, byte in bytes
])

printable := " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

# `String.fromCodePoint(point)`. Wasm misreads some pairs of escapes, so four bytes of UTF-8 are spelled in base64.
from_code_point(point) := json.unmarshal(concat("", [`"\u`, substring(format_int(65536 + point, 16), 1, 4), `"`])) if {
	point >= 0
	point < 65536
	bits.rsh(point, 11) != 27
} else := base64.decode(concat("", array.concat([substring(base64_digits, i, 1) | some i in digits], ["=="]))) if {
	point >= 65536
	point < 1114112
	digits := [
		60 + bits.rsh(point, 20),
		(8 + (16 * (bits.rsh(point, 18) % 4))) + (bits.rsh(point, 16) % 4),
		2 + (4 * (bits.rsh(point, 12) % 16)),
		bits.rsh(point, 6) % 64,
		32 + (bits.rsh(point, 2) % 16),
		16 * (point % 4),
	]
} else := "\ufffd"
