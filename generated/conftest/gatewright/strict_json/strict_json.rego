# JSON.parse. In Wasm, json.is_valid accepts invalid JSON such as `[1,]` and `01`, so the input is checked here first.
package gatewright.strict_json

import data.gatewright.js
import data.gatewright.numeral

item_text(value) := "" if {
	js.kind(value) in {"undefined", "null", "array"}
} else := text_of_leaf(value)

text_of_leaf(value) := "[object Object]" if {
	js.kind(value) == "object"
} else := numeral.text(value)

# `String(value)`, for any JSON value. Nested arrays are printed as if they were flattened.
text(value) := concat(",", [item_text(leaf) | some [_, leaf] in sort(leaves)]) if {
	is_array(value)
	leaves := [[path, part] |
		walk(value, [path, part])
		count([step | some step in path; is_string(step)]) == 0
		count([1 | is_array(part); count(part) > 0]) == 0
	]
} else := text_of_leaf(value)
