# JavaScript's values, arrays and objects. `undefined` is represented by null, like a missing field in Kubernetes.
package gatewright.js

# Represents JavaScript's `null`, which must differ from `undefined`.
nil := {"\u0000": "null"}

# A value's type, as the compiler names it. A number that JSON cannot hold is a set of one [numerator, denominator].
kind(value) := "integer" if {
	is_number(value)
	value % 1 == 0
} else := "decimal" if {
	is_number(value)
} else := "undefined" if {
	is_null(value)
} else := "null" if {
	value == nil
} else := type_name(value) if {
	not is_set(value)
} else := "nan" if {
	[0, 0] in value
} else := "infinity" if {
	max(value)[1] == 0
} else := "quotient"

# `value ?? fallback`
or_else(value, fallback) := value if {
	value != null
} else := fallback

# `holder?.a?.b ?? fallback`, for a key or a list of keys.
get(holder, path, fallback) := value if {
	value := object.get(holder, path, fallback)
	value != null
} else := fallback

# `holder?.a?.b !== undefined`
has(holder, path) if object.get(holder, path, null) != null

# `(holder?.a?.b ?? []).length`
size(holder, path) := count(items) if {
	items := object.get(holder, path, [])
	items != null
} else := 0

# `items[index] ?? fallback`
item_or(items, index, fallback) := value if {
	value := items[index]
	value != null
} else := fallback

# `items[index]`
item(items, index) := value if {
	value := items[index]
} else := null

# `items.at(index)`
at(items, index) := item(items, count(items) + index) if {
	index < 0
} else := item(items, index)

# Resolves a position as slice() does: a negative one counts from the end, and the result is within bounds.
position(index, length) := max([0, length + index]) if {
	index < 0
} else := min([index, length])

# `items.slice(from, to)`
slice(items, from, to) := array.slice(items, position(from, count(items)), position(to, count(items)))

# `items.slice(from)`
slice_from(items, from) := array.slice(items, position(from, count(items)), count(items))

# 0, 1, 2 and so on, up to but not including `length`.
range(length) := numbers.range(0, length - 1) if {
	length > 0
} else := []

# `[...new Set(items)]`
distinct(items) := items if {
	count({value | some value in items}) == count(items)
} else := [value |
	some i, value in items
	not value in array.slice(items, 0, i)
]

# The values of [key, value] pairs, in the order of their keys. Equal keys keep their order.
sort_by_key(pairs) := [pairs[ranked[1]][1] | some ranked in sort([[pair[0], i] | some i, pair in pairs])]

# `{ ...under, ...over }`. object.union alone would also merge nested objects.
merge(under, over) := object.union(object.remove(under, object.keys(over)), over)

# `Object.keys(holder)`, as if the keys had been inserted in sorted order.
map_keys(holder) := property_order(sort([key | some key, _ in holder]))

# Like map_keys, but a null field counts as absent.
keys(holder) := property_order(sort([key | some key, value in holder; value != null]))

is_array_index(key) if {
	regex.match(`^(0|[1-9]\d{0,9})$`, key)
	to_number(key) < 4294967295
}

# JavaScript lists the keys that are array indexes first, in numerical order.
property_order(names) := names if {
	not regex.match(`(?m)^\d+$`, concat("\n", names))
} else := array.concat(
	sort_by_key([[to_number(key), key] | some key in names; is_array_index(key)]),
	[key | some key in names; not is_array_index(key)],
)

# The API server reads a null item as the zero value of its type.
filled_list(items, zero) := [or_else(value, zero) | some value in items] if {
	is_array(items)
	null in items
} else := items

# The API server reads a null in a map as the zero value of its type.
filled_map(entries, zero) := {key: or_else(value, zero) | some key, value in entries} if {
	is_object(entries)
	null in entries
} else := entries

# `filled_map(holder.a.b, zero)[key]`, for the path ["a", "b", key].
map_value(holder, path, zero) := value if {
	value := object.get(holder, path, null)
	value != null
} else := zero if {
	is_null(object.get(holder, path, false))
} else := null
