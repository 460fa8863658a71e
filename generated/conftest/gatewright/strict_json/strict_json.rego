# JSON.parse. In Wasm, json.is_valid accepts invalid JSON such as `[1,]` and `01`, so the input is checked here first.
package gatewright.strict_json

import data.gatewright.document
import data.gatewright.js
import data.gatewright.numeral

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
