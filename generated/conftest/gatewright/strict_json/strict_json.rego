# JSON.parse. In Wasm, json.is_valid accepts `[1,]`, `01` and more, so the text is checked here first.
package gatewright.strict_json

import data.gatewright.js
import data.gatewright.numeral

item_text(value) := "" if {
	js.kind(value) in {"undefined", "null", "array"}
} else := text_of_leaf(value)

text_of_leaf(value) := "[object Object]" if {
	js.kind(value) == "object"
} else := numeral.text(value)

# `String(value)`, of any JSON value. Arrays inside arrays print as if they were flat.
text(value) := concat(",", [item_text(leaf) | some [_, leaf] in sort(leaves)]) if {
	is_array(value)
	leaves := [[path, part] |
		walk(value, [path, part])
		count([step | some step in path; is_string(step)]) == 0
		count([1 | is_array(part); count(part) > 0]) == 0
	]
} else := text_of_leaf(value)
