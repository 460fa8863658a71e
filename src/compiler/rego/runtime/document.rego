# Operations on a whole JSON value. A null field is absent, so the key of one can record something about its object:
# the position of another key in the parsed text, or the place of the object itself.
package gatewright.document

import data.gatewright.js
import data.gatewright.numeral
import data.gatewright.str

# An array has no keys, so one that must record its place is wrapped in an object, under this key.
items_key := "\u0000items"

is_wrapper(value) if {
	is_array(value[items_key])
	count([1 | some field in value; field != null]) == 1
}

form(value) := "array" if {
	is_wrapper(value)
} else := js.kind(value)

# A null field that records the position of a key. Both are JSON text.
position_field(quoted_key, position) := concat("", [
	`"\u0000`, json.marshal(1000000000 + position), substring(quoted_key, 1, -1),
	":null,",
])

# `Object.keys(holder)`, for an object from the input or from JSON.parse.
keys(holder) := js.property_order(array.concat(js.distinct(written), others)) if {
	positions := sort([name | some name, _ in holder; startswith(name, "\u00001")])
	written := [key | some name in positions; key := substring(name, 11, -1); holder[key] != null]
	known := {key | some key in written}
	others := sort([key | some key, value in holder; value != null; not key in known])
}

steps(value) := js.range(count(value)) if {
	is_array(value)
} else := js.range(count(value[items_key])) if {
	is_wrapper(value)
} else := keys(value) if {
	js.kind(value) == "object"
} else := []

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

# [indexes, path, part] for each part, in depth-first order. An index is a step's position among those of its holder.
ordered_parts(value) := sort([[indexes, path, part] |
	some [path, part] in unordered
	indexes := [index_at[array.slice(path, 0, depth + 1)] | some depth, _ in path]
]) if {
	unordered := parts(value)
	index_at := {array.concat(path, [step]): i | some [path, part] in unordered; some i, step in steps(part)}
}

# The SDK's `walk`.
entries(value) := [{"path": path, "value": part} | some [_, path, part] in ordered_parts(value)]

# Reduces an array or an object to its form, which is wrapped so that it differs from a string.
label(part) := [form(part)] if {
	form(part) in {"array", "object"}
} else := part

labels(value) := sort([[path, label(part)] | some [path, part] in parts(value)])

# The SDK's `deepEqual`. Two values that differ only in their null fields are equal too.
equal_values(left, right) if {
	left == right
} else := labels(left) == labels(right)

quoted(text) := str.quote(text) if {
	regex.match(`["\\\x00-\x1f]`, text)
} else := concat("", [`"`, text, `"`])

# OPA keeps the spelling of a number such as 1.50.
number_text(number) := trim_right(trim_right(numeral.plain(number), "0"), ".") if {
	regex.match(`\.\d*0$`, numeral.plain(number))
} else := numeral.plain(number)

opening(part) := quoted(part) if {
	is_string(part)
} else := number_text(part) if {
	is_number(part)
} else := json.marshal(part) if {
	is_boolean(part)
} else := object.get({"array": "[", "object": "{"}, form(part), "null")

line_break(gap, indentation, depth) := concat("", ["\n", indentation, concat("", [gap | some _ in js.range(depth)])]) if {
	gap != ""
} else := ""

# What precedes a part: a comma unless it is the first, a line break, and its key if it has one.
lead_in(indexes, path, gap, indentation) := concat("", [comma, line_break(gap, indentation, count(path)), key]) if {
	count(path) > 0
	comma := concat("", ["," | js.at(indexes, -1) > 0])
	colon := concat("", [" " | gap != ""])
	key := concat("", [concat("", [quoted(step), ":", colon]) | step := js.at(path, -1); is_string(step)])
} else := ""

# `JSON.stringify(value, null, gap)`, on a line that starts with `indentation`. A string sorts after any index, so
# each closing bracket follows the parts inside it.
stringify(value, gap, indentation) := concat("", [text | some [_, text] in sort(array.concat(opened, closed))]) if {
	value != null
	listed := ordered_parts(value)
	filled := {array.slice(path, 0, count(path) - 1) | some [_, path, _] in listed; count(path) > 0}
	opened := [[indexes, concat("", [lead_in(indexes, path, gap, indentation), opening(part)])] |
		some [indexes, path, part] in listed
	]
	closed := [[array.concat(indexes, [""]), concat("", [before, bracket])] |
		some [indexes, path, part] in listed
		bracket := {"array": "]", "object": "}"}[form(part)]
		before := concat("", [line_break(gap, indentation, count(path)) | path in filled])
	]
} else := null

located_token(token, field) := concat("", ["{", field, ","]) if {
	token == "{"
} else := concat("", ["{", field, "}"]) if {
	token == "{}"
} else := concat("", ["{", field, `,"\u0000items":[`]) if {
	token == "["
} else := "]}" if {
	token == "]"
} else := token

# The value in which each array and object records its place, so that it equals nothing but itself.
located(value, place) := json.unmarshal(concat("", pieces)) if {
	prefix := trim_suffix(json.marshal(concat("", ["\u0000@", place, "/"])), `"`)
	tokens := regex.find_all_string_submatch_n(
		`\{"\\u0000":"null"\}|\{\}?|[\[\]]|(?:"(?:[^"\\]|\\.)*"|[^"{\[\]])+`,
		replace(json.marshal(value), `"\u0000items":`, `"\ufffditems":`), -1,
	)
	pieces := [located_token(token, concat("", [prefix, json.marshal(i), `":null`])) | some i, [token] in tokens]
}
