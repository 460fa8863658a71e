# JSON.parse. In Wasm, json.is_valid accepts invalid JSON such as `[1,]` and `01`, so the input is checked here first.
package gatewright.strict_json

import data.gatewright.document
import data.gatewright.js
import data.gatewright.numeral
import data.gatewright.str

# The last alternative matches any character that is not part of a valid token.
tokens(text) := regex.find_all_string_submatch_n(
	concat("|", [
		`[ \t\n\r]+`,
		`("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")`,
		`(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)`,
		`((?s:.))`,
	]),
	text, -1,
)

# Reduces a token to its role in the grammar. Strings are numbered, so that no object key is repeated.
outline(token, i) := concat("", [`"`, json.marshal(i), `"`]) if {
	token[1] != ""
} else := "0" if {
	token[2] != ""
} else := token[3] if {
	contains("{}[],:", token[3])
} else := "!"

shape(token) := "s" if {
	token[1] != ""
} else := outline(token, 0)

is_valid(text) := sort(str.characters(json.marshal(json.unmarshal(skeleton)))) == sort(str.characters(skeleton)) if {
	shapes := concat("", [shape(token) | some token in tokens(text)])
	not regex.match(`!|^$|^[\]},:]|[\[{,:]$|[s0\]}][s0\[{]|[,:][\]},:]|[\[{][,:]|[^s]:|\{[^s}]|\{s[^:]|:s:`, shapes)
	skeleton := concat("", [outline(token, i) | some i, token in tokens(text)])
	json.is_valid(skeleton)
} else := false

# Replaces lone surrogates, on which Wasm aborts.
well_formed(quoted) := concat("", [[piece, `\ufffd`][count([1 | half != ""])] |
	some [piece, half] in regex.find_all_string_submatch_n(
		`(?is)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.|[^\\]+`,
		quoted, -1,
	)
])

canonical(token) := well_formed(token[1]) if {
	token[1] != ""
} else := `{"\u0000": "null"}` if {
	token[2] == "null"
} else := numeral.plain(number) if {
	token[2] != ""
	number := numeral.parse(token[2])
	is_number(number)
} else := token[0]

# Rego's objects are unordered, so each key comes with a field that records its position.
parse(text) := json.unmarshal(concat("", pieces)) if {
	is_valid(text)
	written := [canonical(token) | some token in tokens(text); trim_space(token[0]) != ""]
	pieces := [concat("", [position, piece]) |
		some i, piece in written
		position := concat("", [document.position_field(piece, i) | written[i + 1] == ":"])
	]
}

item_text(value) := "" if {
	document.form(value) in {"undefined", "null", "array"}
} else := text_of_leaf(value)

text_of_leaf(value) := "[object Object]" if {
	js.kind(value) == "object"
} else := numeral.text(value)

# `String(value)`, for any JSON value. Nested arrays are printed as if they were flattened.
text(value) := concat(",", [item_text(leaf) | some [_, leaf] in sort(leaves)]) if {
	is_array(value)
	listed := [[path, part] | some [path, part] in document.parts(value); count([1 | some step in path; is_string(step)]) == 0]
	holders := {array.slice(path, 0, count(path) - 1) | some [path, _] in listed; count(path) > 0}
	leaves := [[path, part] |
		some [path, part] in listed
		not path in holders
	]
} else := text_of_leaf(value)
