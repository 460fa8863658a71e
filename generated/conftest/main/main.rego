# conftest's entry point. All policies share one `deny` and one `warn`, because each rule name slows conftest down.
package main

import data.gatewright.frame
import data.gatewright.review

deny contains result if {
	some result in results("deny")
}

warn contains result if {
	some result in results("warn")
}

# With --combine, the input is an array of the files' documents, and conftest names no file itself.
results(rule) := {in_file(result, review.string_at(entry, "path", "")) |
	some entry in input
	is_object(entry.contents)
	some result in file_results(rule) with input as entry.contents
} if {
	is_array(input)
} else := file_results(rule)

in_file(result, file) := object.union(result, {
	"msg": concat(": ", [file, result.msg]),
	"file": file,
	"_loc": {"file": file},
})

file_results(rule) := {result |
	some item in items
	some result in document_results(rule) with input as item
} if {
	is_list(input)
} else := document_results(rule)

document_results(rule) := {result |
	some [policy, enforcement, message] in frame.findings(rule)
	name := review.string_at(review.metadata, "name", review.string_at(review.metadata, "generateName", ""))
	qualified := trim_left(concat("/", [review.string_at(review.metadata, "namespace", ""), name]), "/")
	result := {
		"msg": concat("", [review.kind_name, " ", qualified, ": ", message]),
		"policy": policy,
		"enforcement": enforcement,
		"message": message,
		"kind": review.kind_name,
		"name": name,
	}
}

is_list(document) if {
	endswith(document.kind, "List")
	is_array(document.items)
}

# The items of a typed list such as a PodList may omit their kind.
typed(item, list) := object.union(item, {
	"apiVersion": review.string_at(item, "apiVersion", review.string_at(list, "apiVersion", "")),
	"kind": review.string_at(item, "kind", trim_suffix(list.kind, "List")),
}) if {
	list.kind != "List"
} else := item

lists contains input

# Finds Lists nested in Lists. `walk` is slow, so it runs only if the document has one.
lists contains list if {
	count([item | some item in input.items; is_list(item)]) > 0
	walk(input, [path, list])
	is_list(list)
	every i, step in path {
		leads_to_item(input, array.slice(path, 0, i), step)
	}
}

leads_to_item(_, path, _) if count(path) % 2 == 1

leads_to_item(document, path, "items") if is_list(object.get(document, path, null))

items contains typed(item, list) if {
	some list in lists
	some item in list.items
	is_object(item)
	not is_list(item)
}
