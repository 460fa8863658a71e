# Operations on a whole JSON value. A null field is absent, so the key of one can record something about its object:
# the position of another key in the parsed text, or the place of the object itself.
package gatewright.document

import data.gatewright.js

# An array has no keys, so one that must record its place is wrapped in an object, under this key.
items_key := "\u0000items"

is_wrapper(value) if {
	is_array(value[items_key])
	count([1 | some field in value; field != null]) == 1
}

form(value) := "array" if {
	is_wrapper(value)
} else := js.kind(value)

is_hidden(step, value) if {
	is_string(step)
	is_null(value)
}

is_hidden(step, value) if [step, value] == ["\u0000", "null"]

is_hidden(step, value) if {
	step == items_key
	is_array(value)
}

# [path, part] for a value and for everything in it, in any order.
parts(value) := [[[step | some step in path; step != items_key], part] |
	walk(value, [path, part])
	not is_hidden(js.at(path, -1), part)
]
